//! The definitions of `run_code`, `find_tools` and `call_tool`.

use std::num::NonZeroU64;
use std::sync::{Arc, LazyLock};

use dsh_tool::{Definition, Schema, ToolName, export};
use serde_json::{Value, json};

/// Every request carries these two, so they are short. They never change, so a prompt stays cached.
pub(crate) static FIND_TOOLS: LazyLock<Arc<Definition>> = LazyLock::new(|| {
    constant(json!({
        "name": ToolName::FIND_TOOLS,
        "description": "Searches the many other tools that you have. Use it before you say that \
            you cannot do something. Gives the best matches, with their input schemas.",
        "parameters": {
            "query": { "type": "string", "required": true, "description": "What the tool should do." },
            "limit": { "type": "integer", "minimum": 1, "maximum": 50 },
        },
        "annotations": { "readOnlyHint": true },
        // A search has its own waits, and a short `limits.callMs` must not cut off its fallback.
        "timeoutMs": 60_000,
    }))
});

static CALL_TOOL: LazyLock<Arc<Definition>> = LazyLock::new(|| {
    constant(json!({
        "name": ToolName::CALL_TOOL,
        "description": "Calls a tool that `find_tools` has given, with arguments that fit its schema.",
        "inputSchema": {
            "type": "object",
            "properties": { "name": { "type": "string" }, "arguments": { "type": "object" } },
            "required": ["name"],
        },
    }))
});

pub(crate) fn for_search() -> Vec<Arc<Definition>> {
    vec![FIND_TOOLS.clone(), CALL_TOOL.clone()]
}

pub(crate) fn constant(json: Value) -> Arc<Definition> {
    Arc::new(Definition::parse(json.to_string().as_bytes()).expect("a constant definition"))
}

/// What a call of `run_code` is checked against. Models often leave `description` out, and nothing
/// needs it.
pub(crate) static CHECKED: LazyLock<Arc<Definition>> = LazyLock::new(|| {
    let code = [("code".into(), json!({ "type": "string", "required": true }))];
    let input_schema =
        Schema::from_short_form(code.into_iter().collect()).expect("a constant schema");
    // A program has a clock of its own, which stands still while a person is being asked.
    Arc::new(Definition { input_schema, timeout_ms: Some(NonZeroU64::MAX), ..offered(&[]) })
});

/// `run_code` as a model is shown it, with the declarations of `tools`.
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
