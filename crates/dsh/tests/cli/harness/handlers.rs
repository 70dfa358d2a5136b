//! Plugins with hooks and other handlers, from `fixtures/c/handlers.c`.
//!
//! | Action | Does |
//! |---|---|
//! | any JSON; `echo` | Answers with that; with its arguments. |
//! | empty | Nothing: the handler has no `execute`. |
//! | `fail TEXT`, `crash`, `hang` | What it says. |
//! | `await FILE` | Blocks until the file exists, and answers null. |
//! | `attach TYPE TEXT` | Attaches that, and answers null. |
//! | `call TOOL JSON`, `orphan TOOL JSON` | Calls a tool, with a parent or none, and answers with the outcome. |
//! | `request METHOD JSON` | The same for a request. `args` stands for its own arguments. |
//! | `note ACTION` | Writes the outcome of one of those to the journal, and answers null. |
//! | `if WORD ACTION` | Answers null unless its arguments hold the word. |
//! | `quietly ACTION` | Keeps its arguments out of the journal. |
//!
//! The kind `await` adds nothing: `apply` blocks there until the file that it names exists.

use serde_json::{Value, json};

use super::{Dsh, Plugin};

pub type Handler = (&'static str, Value, String);

pub fn handler(kind: &'static str, definition: Value, action: impl ToString) -> Handler {
    (kind, definition, action.to_string())
}

/// For every tool, if `tools` is empty.
pub fn hook(event: &str, tools: &[&str], action: impl ToString) -> Handler {
    match tools {
        [] => handler("hook", json!({ "event": event }), action),
        _ => handler("hook", json!({ "event": event, "tools": tools }), action),
    }
}

pub fn tool(name: &str, action: impl ToString) -> Handler {
    handler("tool", json!({ "name": name }), action)
}

impl Plugin {
    /// Its `apply` fails while the file `NAME.broken` exists.
    pub fn handling(name: &str, handlers: impl IntoIterator<Item = Handler>) -> Self {
        let line = |(kind, definition, action)| format!("{kind}|{definition}|{action}\n");
        Self::c(name, "handlers")
            .preset("label", name)
            .preset("unless", &format!("{name}.broken"))
            .preset("script", &String::from_iter(handlers.into_iter().map(line)))
    }
}

impl Dsh {
    /// What that plugin's handlers have been run with (`ran`), or have noted (`got`).
    pub fn handled(&self, plugin: &str, verb: &str) -> Vec<Value> {
        let (start, journal) = (format!("{plugin} {verb} "), self.journal());
        let lines = journal.iter().filter_map(|line| line.strip_prefix(&start));
        lines.filter_map(|json| serde_json::from_str(json).ok()).collect()
    }

    /// How often that plugin has been started.
    pub fn starts_of(&self, plugin: &str) -> usize {
        self.journal().iter().filter(|line| **line == format!("{plugin} apply ")).count()
    }
}
