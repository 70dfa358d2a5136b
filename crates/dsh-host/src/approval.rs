//! Asking a person: about a call, or for a plugin.

use std::sync::Arc;

use dsh_manifest::PluginName;
use dsh_tool::json::indent;
use dsh_tool::{CallError, Code, Form, RawJson, ToolName};
use futures_util::future::BoxFuture;
use serde_json::{Map, Value};

/// Arguments are shown on one line, if indenting would make them longer than this,
const MAX_INDENTED: usize = 1 << 20;
/// or this many times as long as they were.
const MAX_GROWTH: usize = 8;

/// Who is asked about a call and those made on its behalf, and by the plugins that they run in.
pub trait Person: Send + Sync {
    fn approve(&self, petition: Petition) -> Asking<Verdict>;

    /// The fields that they have filled in, or `None` if they decline.
    fn answer(&self, question: Question) -> Asking<Option<Map<String, Value>>>;
}

/// Dropping it takes the question back.
pub type Asking<T> = BoxFuture<'static, T>;

/// A plugin's `user.ask`.
#[derive(Clone, Debug)]
pub struct Question {
    pub plugin: PluginName,
    pub form: Arc<Form>,
    /// As in its [`Caller`](crate::Caller).
    pub reply_index: Option<usize>,
}

/// A call that waits for approval.
#[derive(Clone, Debug)]
pub struct Petition {
    pub tool: ToolName,
    pub plugin: PluginName,
    /// Exactly what the tool will get, as JSON to be shown.
    pub arguments: String,
    /// Why guards want it approved, each after its plugin's name. With any, the answer is for this
    /// call alone, and no standing approval counts.
    pub reasons: Vec<String>,
    /// Whether a plugin or a program makes the call, and so has begun to run.
    pub is_nested: bool,
    /// As in its [`Caller`](crate::Caller).
    pub reply_index: Option<usize>,
}

/// The arguments with an escape for each character that would hide or reorder text.
pub(crate) fn show(arguments: &RawJson) -> String {
    let mut indented = String::new();
    let room = MAX_INDENTED.min(MAX_GROWTH * arguments.as_str().len().max(512));
    let fits = indent(arguments.as_str(), |piece| {
        let fits = indented.len() + piece.len() <= room;
        fits.then(|| indented += piece).ok_or(())
    });
    let mut shown = String::new();
    for c in if fits.is_ok() { &indented } else { arguments.as_str() }.chars() {
        match c {
            '\u{7f}'..='\u{9f}'
            | '\u{ad}'
            | '\u{61c}'
            | '\u{200b}'..='\u{200f}'
            | '\u{2028}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}'
            | '\u{feff}'
            | '\u{e0000}'..='\u{e01ef}' => shown
                .extend(c.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}"))),
            _ => shown.push(c),
        }
    }
    shown
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Once,
    /// Also for this tool's later calls, if the front end keeps standing approvals.
    Conversation,
    Deny,
}

/// What has been agreed to before a call arrives. It covers that call, and not its children.
#[derive(Clone, Default)]
pub enum Consent {
    #[default]
    None,
    /// The caller asks its user about destructive tools, as an MCP client does.
    ToDefaults,
    /// The user has made this very call. A guard may still know of a reason to ask.
    Given,
    /// The user has approved it already, as a tool of this plugin.
    GivenFor(PluginName),
    /// The user has been asked already, and the call is to fail with this.
    Refused(CallError),
}

pub fn not_approved(tool: &str) -> CallError {
    Code::Denied.error(format!("the user did not approve this call of `{tool}`"))
}
