//! Which tool definitions are accepted, and how they are published.

use serde_json::{Value, json};

use crate::harness::{Dsh, Plugin, Run};

fn add(tools: &[Value]) -> Run {
    Dsh::new().add(Plugin::defining("mirror", tools))
}

fn published(tool: Value) -> Value {
    let dsh = Dsh::with(Plugin::defining("mirror", [tool]));
    dsh.run(["tool", "list", "--json"]).success().json()[0]["parameters"].take()
}

#[test]
fn a_name_must_suit_every_model_api() {
    add(&[json!({ "name": "a".repeat(64) }), json!({ "name": "a_1" })]).success();
    for name in ["", "Upper", "1st", "_x", "with-dash", "工具", &"a".repeat(65)] {
        add(&[json!({ "name": name })]).fails_with("not a tool name");
    }
    add(&[json!({ "name": "run_code" })]).fails_with("reserved");
}

#[test]
fn one_refused_tool_fails_the_load_even_if_the_plugin_ignores_it() {
    add(&[json!({ "name": "same" }), json!({ "name": "same" })]).fails_with("same").warns("twice");
    Dsh::new()
        .add(Plugin::defining("mirror", [r#"{"name": "fine"}"#, "{"]))
        .fails_with("malformed");
}

#[test]
fn a_bad_definition_is_refused_naming_the_tool_and_the_cause() {
    for (mut tool, cause) in [
        (json!({ "parameters": { "a": { "type": "float" } } }), "float"),
        (json!({ "parameters": { "a": "string" } }), "expected a schema"),
        (json!({ "parameters": { "a": { "type": "string", "pattern": "(" } } }), "pattern"),
        (json!({ "parameters": {}, "inputSchema": { "type": "object" } }), "both"),
        (json!({ "inputSchema": { "type": "array" } }), "object"),
        (json!({ "outputSchema": { "minimum": "one" } }), "outputSchema"),
        (json!({ "annotations": { "readOnlyHint": "yes" } }), "readOnlyHint"),
    ] {
        tool["name"] = json!("culprit");
        add(&[tool]).fails_with(cause).warns("culprit");
    }
}

#[test]
fn a_ref_never_reaches_a_file() {
    let dsh = Dsh::new();
    dsh.write("schema.json", r#"{"type": "string"}"#);
    let uri = format!("file://{}", dsh.path("schema.json").display());
    let tool = json!({ "name": "t", "parameters": { "a": { "$ref": uri } } });
    dsh.add(Plugin::defining("mirror", [tool])).fails_with("schema.json");
}

#[test]
fn a_ref_never_reaches_a_url() {
    let server = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    server.set_nonblocking(true).unwrap();
    let uri = format!("http://{}/schema.json", server.local_addr().unwrap());
    add(&[json!({ "name": "t", "parameters": { "a": { "$ref": uri } } })])
        .fails_with("schema.json");
    assert!(server.accept().is_err(), "dsh connected");
}

#[test]
fn no_parameters_and_any_json_are_published_as_object_schemas() {
    assert_eq!(published(json!({ "name": "t" })), json!({ "type": "object", "properties": {} }));
    let any = published(json!({ "name": "t", "parameters": { "a": { "type": "json" } } }));
    assert_eq!(any["properties"]["a"], json!({}));
}

#[test]
fn a_parameter_may_be_named_like_a_keyword() {
    let text = json!({ "type": "string", "required": true });
    let parameters = json!({ "type": text, "required": text, "properties": text });
    let schema = published(json!({ "name": "t", "parameters": parameters }));
    assert_eq!(schema["required"], json!(["type", "required", "properties"]));
    assert_eq!(schema["properties"]["required"], json!({ "type": "string" }));
}

#[test]
fn a_full_schema_is_published_as_it_was_given() {
    let schema = json!({
        "type": "object",
        "properties": { "size": { "$ref": "#/$defs/size" } },
        "required": ["size"],
        "additionalProperties": false,
        "$defs": { "size": { "enum": ["s", "m"] } },
    });
    assert_eq!(published(json!({ "name": "t", "inputSchema": schema })), schema);
}

#[test]
fn a_schema_under_a_mistyped_key_is_refused() {
    for key in ["input_schema", "paramters"] {
        let tool = json!({ "name": "t", key: { "type": "object" } });
        add(std::slice::from_ref(&tool)).fails_with(key);
        let source = format!(
            "export const apply = (ctx) => ctx.tools.register({{ ...{tool}, execute() {{}} }})"
        );
        Dsh::new().add(Plugin::script("js", "index.mjs", source)).fails_with(key);
    }
    add(&[json!({ "name": "t", "outputSchema": {}, "future": {} })]).success();
}

/// Asserts that a parameter with each schema takes the first value and refuses the second.
#[track_caller]
fn assert_divides(root: &Value, cases: &[(Value, Value, Value)]) {
    let tool = |(n, (a, ..)): (usize, &(Value, Value, Value))| {
        let mut schema = root.clone();
        (schema["type"], schema["properties"]) = (json!("object"), json!({ "a": a }));
        json!({ "name": format!("t{n}"), "inputSchema": schema, "outputSchema": schema })
    };
    let dsh = Dsh::with(Plugin::defining("mirror", cases.iter().enumerate().map(tool)));
    let mcp = dsh.mcp();
    for (n, (schema, good, bad)) in cases.iter().enumerate() {
        let call = |a| mcp.call(&format!("t{n}"), json!({ "a": a })).try_value();
        assert_eq!(call(good), Ok(json!({ "a": good })), "{schema} in {root}");
        let is_refused = call(bad).is_err_and(|error| error.starts_with("INVALID_ARGS"));
        assert!(is_refused, "{schema} in {root} took {bad}");
    }
}

#[test]
fn nullable_lets_a_null_through_and_nothing_else() {
    let word = json!({ "$ref": "#/$defs/word" });
    let cases = [
        json!({ "type": "string" }),
        json!({ "type": ["string", "boolean"] }),
        json!({ "type": "string", "enum": ["s", "m"] }),
        json!({ "const": "s" }),
        word.clone(),
        json!({ "type": "string", "allOf": [word] }),
        json!({ "anyOf": [word, { "type": "boolean" }] }),
        json!({ "oneOf": [word, { "type": "null" }] }),
    ];
    let mut cases = Vec::from(cases.map(|mut schema| {
        schema["nullable"] = json!(true);
        (schema, Value::Null, json!(1))
    }));
    let items = |nullable| json!({ "items": { "type": "string", "nullable": nullable } });
    cases.extend([
        (items(true), json!([null]), json!([1])),
        (items(false), json!([""]), json!([null])),
    ]);
    assert_divides(&json!({ "nullable": true, "$defs": { "word": { "type": "string" } } }), &cases);
    let short = json!({ "nullable": { "type": "string", "nullable": true, "required": true } });
    let schema = published(json!({ "name": "t", "parameters": short }));
    assert_eq!(schema["properties"], json!({ "nullable": { "type": ["string", "null"] } }));
}

#[test]
fn a_schema_of_an_older_draft_means_what_it_did_there() {
    let (word, number) = (json!({ "type": "string" }), json!({ "type": "number" }));
    let named = |key: &str, id: &str| json!({ "items": { "$ref": id }, "definitions": { "w": { key: id, "type": "string" } } });
    let cases = [
        (json!({ "minimum": 0, "exclusiveMinimum": true }), json!(1), json!(0)),
        (json!({ "maximum": 0, "exclusiveMaximum": false }), json!(0), json!(1)),
        (json!({ "exclusiveMaximum": 0 }), json!(-1), json!(0)),
        (json!({ "items": [word, number] }), json!(["a", 1, true]), json!([1, "a"])),
        (json!({ "items": [word], "additionalItems": false }), json!(["a"]), json!(["a", "b"])),
        (json!({ "items": [word], "additionalItems": number }), json!(["a", 1]), json!(["a", "b"])),
        (json!({ "dependencies": { "x": ["y"] } }), json!({ "x": 1, "y": 2 }), json!({ "x": 1 })),
        (
            json!({ "id": "list", "items": { "$ref": "#/definitions/word" } }),
            json!([""]),
            json!([1]),
        ),
        (json!({ "$id": "#/properties/a", "type": "string" }), json!(""), json!(1)),
        (named("id", "#w"), json!([""]), json!([1])),
        (named("$id", "#w"), json!([""]), json!([1])),
        (named("id", "urn:example:w"), json!([""]), json!([1])),
    ];
    let mut root = json!({ "definitions": { "word": word } });
    assert_divides(&root, &cases);
    for draft in [
        "http://json-schema.org/draft-04/schema#",
        "http://json-schema.org/draft-06/schema#",
        "https://json-schema.org/draft-07/schema",
        "https://json-schema.org/draft/2019-09/schema",
        "https://json-schema.org/draft/2020-12/schema",
        "urn:example:a-draft-of-our-own",
    ] {
        root["$schema"] = json!(draft);
        assert_divides(&root, &cases);
    }
}
