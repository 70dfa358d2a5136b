//! `run_code`, as a tool's definition.

use std::num::NonZeroU64;
use std::sync::{Arc, LazyLock};

use dsh_tool::{Definition, Schema, ToolName, export};
use serde_json::json;

/// What a call is checked against. Models often leave `description` out, and nothing needs it.
pub(crate) static CHECKED: LazyLock<Arc<Definition>> = LazyLock::new(|| {
    let code = [("code".into(), json!({ "type": "string", "required": true }))];
    let input_schema =
        Schema::from_short_form(code.into_iter().collect()).expect("a constant schema");
    // A program has a clock of its own, which stands still while a person is being asked.
    Arc::new(Definition { input_schema, timeout_ms: Some(NonZeroU64::MAX), ..offered(&[]) })
});

/// What a model is shown, with the declarations of `tools`.
pub(crate) fn offered(tools: &[Arc<Definition>]) -> Definition {
    let description = format!(
        "Runs a TypeScript program that calls tools with `await tools.name(args)`. Write the body \
         of an async function, and `return` the result. You see only that and what you print with \
         `console.log`. Use `Promise.all` to call side by side. A failed call throws a \
         `ToolCallError` with a `code`. When a tool attaches files, its result has \
         `attachments: {{path, mediaType}}[]`, and a path can be the next tool's argument. Words \
         beside an object are in its hidden `_text`. An integer that a `number` would round is a \
         `bigint`. There are no imports, timers, files or network.\n\n{}",
        export::typescript(tools.iter().map(|tool| &**tool))
    );
    let text =
        |description| json!({ "type": "string", "required": true, "description": description });
    let parameters = [
        ("code".into(), text("The body of an async function.")),
        ("description".into(), text("What the program does, in a few words, for the user.")),
    ];
    Definition {
        name: ToolName::run_code(),
        title: None,
        description,
        input_schema: Schema::from_short_form(parameters.into_iter().collect())
            .expect("a constant schema"),
        output_schema: None,
        timeout_ms: None,
        annotations: Default::default(),
        is_relayed: false,
    }
}
