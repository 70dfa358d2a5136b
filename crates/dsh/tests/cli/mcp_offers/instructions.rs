use super::*;
use crate::harness::Mcp;

fn section(name: &str, order: i32, action: impl ToString) -> Handler {
    handler("prompt", json!({ "name": name, "order": order }), action)
}

#[test]
fn sections_and_skills_are_the_instructions() {
    let dsh = with([
        section("late", 2, json!("Say \"so\".")),
        handler("prompt", json!({ "name": "early", "text": "Be brief." }), ""),
        handler(
            "skill",
            json!({ "name": "ship", "description": "To release.", "text": "Tag it." }),
            "",
        ),
    ]);
    for way in EVERY_WAY {
        let client = Client::start(&dsh, way);
        let text = client.hello["instructions"].as_str().unwrap();
        assert!(text.starts_with("Be brief.\n\nSay \"so\".\n\n# Skills"), "{text}");
        assert!(text.ends_with("- ship: To release."), "{text}");
        let load = json!({ "name": "load_skill", "arguments": { "name": "ship" } });
        assert_eq!(client.send("tools/call", load).value(), "Tag it.");
    }
}

#[test]
fn with_nothing_to_say_there_are_none() {
    let dsh = with([section("silent", 0, "null")]);
    for way in EVERY_WAY {
        assert_eq!(Client::start(&dsh, way).hello.get("instructions"), None);
    }
}

#[test]
fn a_section_that_hangs_is_left_out_and_the_handshake_is_still_answered_first() {
    let dsh =
        with([section("stuck", 0, "hang"), section("sound", 1, json!("Hi.")), tool("one", 1)]);
    let info = json!({ "name": "test", "version": "1" });
    let hello = json!({ "protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": info });
    let requests = [
        json!({ "jsonrpc": "2.0", "id": 1, "method": "initialize", "params": hello }),
        json!({ "jsonrpc": "2.0", "id": 2, "method": "tools/call", "params": { "name": "one" } }),
    ];
    let mut mcp = dsh.spawn(["mcp"]);
    mcp.send(requests.map(|it| format!("{it}\n")).concat());
    let run = mcp.finish();
    let printed = run.success().warns("`stuck` of offers is left out").stdout.lines();
    let replies = Vec::from_iter(printed.map(|line| line.parse::<Value>().unwrap()));
    assert_eq!(replies[0]["result"]["instructions"], "Hi.");
    assert_eq!(replies[1]["result"]["content"][0]["text"], "1");
}

#[test]
fn a_plugin_that_does_not_load_costs_the_handshake_only_its_own_sections() {
    let dsh = with([section("sound", 0, json!("Hi."))]);
    dsh.limit("applyMs: 600000");
    let source = "export const apply = () => new Promise(() => setInterval(() => {}, 1000));";
    let stuck = dsh.create(Plugin::script("stuck", "index.mjs", source));
    let mcp = Mcp::uninitialized(&mut dsh.command(["mcp", "--plugin", &stuck]));
    assert_eq!(mcp.initialize("2025-11-25")["instructions"], "Hi.");
    mcp.wait_for_log("still loading");
}
