use super::*;

#[test]
fn resources_and_templates_are_listed_apart_and_read() {
    let note = json!({ "uri": "note://today", "name": "today", "mimeType": "text/markdown" });
    let template = json!({ "uriTemplate": "note://{day}", "name": "day" });
    let dsh = with([
        handler("resource", note.clone(), json!("# \"Today\"")),
        handler("resource", template.clone(), "attach image/png abc"),
        resource("broken://", "fail no luck"),
    ]);
    for way in EVERY_WAY {
        let client = Client::start(&dsh, way);
        let listed = client.result("resources/list", json!({}));
        assert_eq!(listed["resources"], json!([note, { "uri": "broken://", "name": "it" }]));
        let listed = client.result("resources/templates/list", json!({}));
        assert_eq!(listed["resourceTemplates"], json!([template]));

        let read = |uri| client.result("resources/read", json!({ "uri": uri }))["contents"].take();
        let text =
            json!({ "uri": "note://today", "mimeType": "text/markdown", "text": "# \"Today\"" });
        assert_eq!(read("note://today"), json!([text]));
        let blob = json!({ "uri": "note://monday", "mimeType": "image/png", "blob": "YWJj" });
        assert_eq!(read("note://monday"), json!([blob]));
        assert_eq!(dsh.handled("offers", "ran")[1], json!({ "uri": "note://monday" }));

        let unknown = client.error("resources/read", json!({ "uri": "note://a/b" }));
        assert_eq!(unknown["code"], if client.is_newest { -32602 } else { -32002 });
        assert_eq!(unknown["data"]["uri"], "note://a/b");
        let broken = client.error("resources/read", json!({ "uri": "broken://" }));
        assert_eq!(
            [&broken["code"], &broken["message"]],
            [&json!(-32603), &json!("TOOL_FAILED: no luck")]
        );
    }
}

#[test]
fn what_a_strict_client_would_refuse_is_left_out_of_a_listing() {
    let icon = json!({ "src": "data:image/png;base64,", "sizes": ["48x48"], "theme": "dark" });
    let odd = json!({
        "uri": "odd://", "name": "odd", "timeoutMs": 5000,
        "annotations": { "audience": ["robots"], "priority": 7, "lastModified": "2026-02-30T00:00:00Z" },
        "icons": [{ "url": "a" }, { "src": "a", "sizes": "48x48" }, { "src": "a", "theme": "red" }, icon],
    });
    let sound =
        json!({ "audience": ["user"], "priority": 0.3, "lastModified": "2026-01-02T03:04:05Z" });
    let plain = json!({ "uri": "plain://", "name": "plain", "annotations": sound });
    let dsh = with([odd, plain.clone()].map(|it| handler("resource", it, "null")));
    let listed = Client::start(&dsh, Way::OlderStdio).result("resources/list", json!({}));
    let odd = json!({ "uri": "odd://", "name": "odd", "annotations": {}, "icons": [icon] });
    assert_eq!(listed["resources"], json!([odd, plain]));
}
