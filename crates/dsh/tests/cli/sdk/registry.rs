//! Handlers and requests, through `fixtures/rust/src/registry.rs`.

use serde_json::json;

use super::fixture;
use crate::harness::{Dsh, Model, Reply, assert_mentions};

fn user() -> Dsh {
    Dsh::with(fixture().preset("apply", "registry"))
}

#[test]
fn a_guard_gives_each_of_its_answers() {
    let dsh = user();
    let mcp = dsh.mcp();
    let greet = |name| mcp.call("greet", json!({ "name": name }));
    assert_eq!(greet("Ada").value(), "Hello, Ada!");
    assert_mentions(&greet("deny").error("DENIED"), "greet of fixture from Mcp");
    assert_mentions(&greet("ask").error("DENIED"), "it is rude");
    assert_mentions(&greet("panic").error("DENIED"), "panicked: broke");
    assert_mentions(&mcp.call("fail", json!({})).error("TOOL_FAILED"), "disk full, it says");
    assert_mentions(&mcp.call("draw", json!({})).error("DENIED"), "image/png");

    let args = r#"{"a":"mine","n":0.12345678901234567890123}"#;
    let replaced = dsh.run(["tool", "call", "echo", args, "--json"]);
    assert_eq!(replaced.says("0.12345678901234567890123").value()[1], "mine");
}

#[test]
fn a_turn_has_the_sections_the_skills_and_the_context_and_is_heard() {
    let dsh = user();
    let load = |name| ("load_skill", json!({ "name": name }));
    let model = Model::new([
        Reply::calls([load("bake"), load("brew"), ("recall", json!({}))]),
        Reply::text("a summary"),
        Reply::text("done"),
    ]);
    dsh.use_model(&model, "");
    dsh.run(["run", "breakfast"]).success();

    let [first, asked, last] = &model.requests()[..] else { panic!("not three requests") };
    let system = first.messages()[0]["content"].as_str().unwrap();
    assert_mentions(system, "In a session.\n\nBe brief.");
    assert_mentions(system, "Brews tea.");
    assert_eq!((asked.roles().as_str(), &asked.body["max_tokens"]), ("system user", &json!(9)));
    assert_mentions(&asked.messages()[1].to_string(), "breakfast");
    assert_eq!(last.results(), ["Knead.", "Steep.", "a summary"]);
    assert_mentions(&last.messages().last().unwrap().to_string(), "context for breakfast");

    let journal = dsh.journal();
    assert!(journal.iter().any(|line| line.starts_with("record {") && line.contains("breakfast")));
    for line in ["start Run", "recall true 0", "end Answered Some(\"done\")"] {
        assert!(journal.contains(&line.to_owned()), "{line} is not in {journal:#?}");
    }
}

#[test]
fn an_mcp_client_gets_the_command_and_the_resources() {
    let dsh = user();
    let mcp = dsh.mcp();
    let ask = |method, params| mcp.reply(mcp.request(method, params)).result();
    let review = ask("prompts/get", json!({ "name": "review", "arguments": { "input": "a.rs" } }));
    assert_eq!(review["messages"][0]["content"]["text"], "Review a.rs.");
    assert_mentions(&ask("prompts/get", json!({ "name": "review" })).to_string(), "name a file");
    assert_eq!(ask("resources/list", json!({}))["resources"][0]["title"], "Logo");
    let read = |uri| ask("resources/read", json!({ "uri": uri }))["contents"][0].take();
    assert_eq!(read("art://logo")["blob"], "cGl4ZWxz");
    assert_eq!(read("note://7")["text"], "at note://7");
}

#[test]
fn a_type_gives_the_question_to_the_user() {
    let dsh = user();
    let mcp = crate::harness::Mcp::uninitialized(&mut dsh.command(["mcp"]));
    let client = json!({ "name": "test", "version": "1" });
    let offers = json!({ "elicitation": {} });
    let hello =
        json!({ "protocolVersion": "2025-11-25", "capabilities": offers, "clientInfo": client });
    mcp.reply(mcp.request("initialize", hello)).result();
    mcp.notify("notifications/initialized", json!({}));

    let call = mcp.begin("order", json!({}));
    let question = mcp.notice("elicitation/create");
    let form = &question["params"]["requestedSchema"];
    assert_eq!(form["required"], json!(["size"]));
    assert_eq!(form["properties"]["topping"]["enum"], json!(["Large", "Small"]));
    let answer = json!({ "action": "accept", "content": { "size": "Small", "count": 2 } });
    mcp.send_line(json!({ "jsonrpc": "2.0", "id": question["id"], "result": answer }).to_string());
    assert_eq!(mcp.reply(call).value(), json!({ "size": "Small", "topping": null, "count": 2 }));
}
