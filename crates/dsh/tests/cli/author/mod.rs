//! An author's cases, what a model makes of them, and the rest of the edit loop.

mod calls;
mod choices;
pub mod debugging;
mod progress;
mod settings;
mod suggestions;

use serde_json::{Value, json};

use crate::harness::{Dsh, Model, Plugin, Request};

const CASES: &str = "dsh.test.yml";

/// A plugin whose `clock` has that description, and which notes in the journal if it is ever called.
fn clock(description: &str, cases: &str) -> Plugin {
    let source = format!(
        "import {{ appendFileSync }} from 'node:fs';
        export function apply(ctx) {{
          const zone = {{ type: 'string', default: 'UTC', description: 'A time zone' }};
          const execute = () => appendFileSync('journal', 'called\\n');
          ctx.tools.register({{ name: 'clock', description: {}, parameters: {{ zone }}, execute }});
        }}",
        json!(description)
    );
    Plugin::script("clock", "index.mjs", source).file(CASES, cases)
}

/// An author of that plugin, whose profile has the `model` and a tool `calendar`.
fn author(model: &Model, description: &str, cases: &str) -> Dsh {
    let calendar = json!({ "name": "calendar", "description": "Lists the meetings of a day" });
    let dsh = Dsh::with(Plugin::defining("calendar", [calendar]));
    dsh.use_model(model, "name: mock");
    dsh.create(clock(description, cases));
    dsh
}

/// What the user has said in it.
fn said(request: &Request) -> String {
    let lines = request.outline();
    lines.iter().find_map(|line| line.strip_prefix("user: ")).unwrap().to_owned()
}

/// One field of each of a report's cases.
fn column(report: &Value, key: &str) -> Value {
    report["cases"].as_array().unwrap().iter().map(|case| case[key].clone()).collect()
}
