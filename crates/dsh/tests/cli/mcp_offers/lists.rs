use super::*;

fn notice(list: &str) -> String {
    format!("notifications/{list}/list_changed")
}

#[test]
fn a_client_is_told_only_of_the_lists_that_have_changed() {
    let skill =
        handler("skill", json!({ "name": "ship", "description": "It.", "text": "Go." }), "");
    for way in [Way::OlderStdio, Way::NewestStdio] {
        let dsh =
            with([tool("one", 1), skill.clone(), command("old", "null"), resource("old://", 1)]);
        let client = Client::start(&dsh, way);
        let mcp = client.stdio();
        if client.is_newest {
            let all = json!({ "toolsListChanged": true, "promptsListChanged": true, "resourcesListChanged": true });
            mcp.request("subscriptions/listen", client.signed(json!({ "notifications": all })));
            mcp.notice("notifications/subscriptions/acknowledged");
        }
        let count = |list: &str, member: &str| {
            client.result(&format!("{list}/list"), json!({}))[member].as_array().unwrap().len()
        };
        assert_eq!([count("tools", "tools"), count("prompts", "prompts")], [2, 1]);

        dsh.add(Plugin::handling("more", [command("new", "null")])).success();
        mcp.notice(notice("prompts"));
        assert_eq!(count("prompts", "prompts"), 2);
        dsh.create(Plugin::handling(
            "more",
            [command("new", json!({ "text": "as it was listed" }))],
        ));
        mcp.wait_for_log("Reloaded more");

        let template = json!({ "uriTemplate": "new://{id}", "name": "new" });
        dsh.add(Plugin::handling("notes", [handler("resource", template, 1)])).success();
        mcp.notice(notice("resources"));
        assert_eq!(count("resources/templates", "resourceTemplates"), 1);
        let left = client.stop();
        assert!(!left.success().stdout.contains("list_changed"), "{left}");
    }
}

#[test]
fn a_subscription_gets_only_what_it_asks_for() {
    let dsh = Dsh::new();
    let client = Client::start(&dsh, Way::NewestStdio);
    let wanted = json!({ "notifications": { "resourcesListChanged": true } });
    client.stdio().request("subscriptions/listen", client.signed(wanted));
    client.stdio().notice("notifications/subscriptions/acknowledged");
    dsh.add(Plugin::handling("all", [tool("one", 1), command("go", 1), resource("a://", 1)]))
        .success();
    client.stdio().notice(notice("resources"));
    let left = client.stop();
    assert!(!left.success().stdout.contains("list_changed"), "{left}");
}
