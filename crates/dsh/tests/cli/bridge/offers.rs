//! A server's prompts, resources, completions and instructions.

use serde_json::json;

use super::{REVISIONS, talkative};
use crate::harness::{Model, Reply, assert_mentions};
use crate::mcp_offers::client::{Client, EVERY_WAY};

#[test]
fn what_a_server_offers_reaches_every_client_as_it_was() {
    for dsh in REVISIONS.map(|revision| talkative(revision, "")) {
        for client in EVERY_WAY.map(|way| Client::start(&dsh, way)) {
            assert_eq!(client.hello["instructions"], "Read the books first.");
            let arguments = json!([{ "name": "city", "required": true }, { "name": "season" }]);
            let trip =
                json!({ "name": "plan-trip", "title": "Plan a trip", "arguments": arguments });
            let listed = client.result("prompts/list", json!({}));
            assert_eq!(listed["prompts"], json!([trip, { "name": "ask_me" }]));
            let given = json!({ "name": "plan-trip", "arguments": { "city": "杭州" } });
            let prompt = client.result("prompts/get", given);
            assert_eq!(prompt["description"], "A trip.");
            assert_eq!(prompt["messages"][0]["content"]["text"], "Visit 杭州 in any season.");
            let picture = json!({ "type": "image", "mimeType": "image/png", "data": "AQID" });
            assert_eq!(prompt["messages"][1], json!({ "role": "assistant", "content": picture }));
            let refusal = client.error("prompts/get", json!({ "name": "plan-trip" }));
            assert_eq!(refusal, json!({ "code": -32602, "message": "a city is required" }));

            let book = json!({ "uri": "book://one", "name": "One", "mimeType": "text/plain" });
            assert_eq!(client.result("resources/list", json!({}))["resources"], json!([book]));
            let templates = client.result("resources/templates/list", json!({}));
            assert_eq!(templates["resourceTemplates"][0]["uriTemplate"], "page://{number}");
            for uri in ["book://one", "page://7", "book://hidden"] {
                let cover = json!({ "uri": format!("{uri}/cover"), "mimeType": "image/png", "blob": "AQID" });
                let read = client.result("resources/read", json!({ "uri": uri }));
                assert_eq!(read["contents"], json!([{ "uri": uri, "text": "那" }, cover]));
            }
            let refusal = client.error("resources/read", json!({ "uri": "film://one" }));
            assert_mentions(refusal["message"].as_str().unwrap(), "there is no resource");

            for (subject, completed) in [
                (json!({ "type": "ref/prompt", "name": "ask_me" }), "ask me 1"),
                (json!({ "type": "ref/resource", "uri": "page://{number}" }), "page://{number} 1"),
            ] {
                let asked = json!({ "ref": subject, "argument": { "name": "it", "value": "1" } });
                let result = client.result("completion/complete", asked);
                assert_eq!(result["completion"]["values"], json!([completed]));
            }
            client.stop().success();
        }
    }
}

#[test]
fn a_change_to_its_prompts_and_resources_is_followed() {
    for dsh in REVISIONS.map(|revision| talkative(revision, "")) {
        let mcp = dsh.mcp();
        mcp.tools();
        mcp.call("grow", json!({})).value();
        mcp.notice("notifications/prompts/list_changed");
        mcp.notice("notifications/resources/list_changed");
        let listed = |method| mcp.reply(mcp.request(method, json!({}))).result().to_string();
        assert_mentions(&listed("prompts/list"), "later");
        assert_mentions(&listed("resources/list"), "book://two");
    }
}

#[test]
fn a_prefix_starts_its_prompts_too_and_only_picks_its_tools() {
    let dsh = talkative("older", "prefix: lib, only: [known_*, lib_ask, absent]");
    assert_eq!(dsh.names("tool"), ["lib_ask", "lib_known_roots"]);
    let checked = dsh.run(["plugin", "list", "--verify"]);
    checked.warns("`absent` of `only` matches none").warns("skipping a prompt that cannot be read");
    let info = dsh.run(["plugin", "info", "talkative", "--json"]).json();
    let trip =
        json!({ "name": "lib_plan-trip", "description": "Plan a trip", "hint": "city [season]" });
    assert_eq!(info["commands"][0], trip);
    dsh.edit("talkative/cordis.yml", "absent", "'[open'");
    assert_mentions(&dsh.reason("talkative", "failed"), "must be a glob");
}

#[test]
fn a_prompt_is_a_command_in_chat_whose_model_has_the_instructions() {
    let (dsh, model) = (talkative("older", ""), Model::new([Reply::text("Enjoy.")]));
    dsh.use_model(&model, "");
    let mut chat = dsh.spawn(["chat"]);
    chat.send("/plan-trip\n/plan-trip 'New York' season=May\n");
    chat.finish().says("Enjoy.").says("it takes `city [season]`");
    let request = model.last().body.to_string();
    assert_mentions(&request, "Read the books first.");
    assert_mentions(&request, r"Visit New York in May.\n\n[assistant]\n[a file is left out]");
}

#[test]
fn a_link_to_a_new_resource_can_be_read_at_once() {
    let dsh = talkative("older", "");
    let mcp = dsh.mcp();
    for uri in (0..20).map(|n| format!("new{n}://it")) {
        mcp.call("publish", json!({ "uri": uri })).result();
        mcp.reply(mcp.request("resources/read", json!({ "uri": uri }))).result();
    }
}
