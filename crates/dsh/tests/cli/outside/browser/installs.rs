//! Adding, importing, updating and removing plugins.

use serde_json::json;

use super::Page;
use crate::harness::{Dsh, PROFILE, assert_mentions};
use crate::web::{BUILDER, modest, waiting_build};

const MARKUP: &str = "<img src=x onerror=alert(1)>";

#[track_caller]
fn look_at(page: &Page, source: &str) {
    page.go("plugins/(add)");
    page.fill("Source", source);
    page.press("Enter");
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn a_plugin_gets_its_settings_and_a_sandbox_as_it_is_added_and_can_be_removed() {
    let dsh = Dsh::new();
    let token = json!({ "type": "string", "secret": true, "required": true, "minLength": 4 });
    let folder =
        dsh.create(modest().setting("token", token).yaml(&format!("description: '{MARKUP}'")));
    let page = Page::open(&dsh);
    look_at(&page, "./nowhere");
    page.see(".job .trouble", "nowhere");
    page.push("Dismiss");
    look_at(&page, &folder);
    page.see(".review", MARKUP);
    page.see(".review .notice", "it can do all that you can");
    page.step(&["reload"]);
    page.click("text=Confine it");
    for _ in 0..2 {
        page.fill("token", "abc");
        page.push("Accept and add");
        page.see("[data-path=token] > .problem", "4 characters");
    }
    page.audit("review-settings");
    page.fill("token", "abcd");
    page.push("Accept and add");
    page.click(".job a:text-is('lab')");
    page.see(".labels", "Confined");
    assert_mentions(&dsh.read(PROFILE), "token: abcd");

    page.click(".plugin > .title :text-is('Remove')");
    page.see("h1", "Add a plugin");
    assert_eq!(dsh.names("plugin"), [""; 0]);
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn a_long_install_shows_its_progress_and_can_be_cancelled() {
    let dsh = Dsh::new();
    let folder = dsh.create(waiting_build());
    let page = Page::open(&dsh);
    look_at(&page, &folder);
    page.see(".review", "A build runs its code");
    assert!(!dsh.path(BUILDER).exists());
    page.push("Accept and add");
    page.see(".job .progress", "compiling");
    page.audit("installing");
    page.push("Cancel");
    page.see(".job", "Cancelled");
    assert_eq!(dsh.names("plugin"), [""; 0]);
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn an_update_shows_what_more_it_asks_for() {
    let dsh = Dsh::new();
    let pack =
        |lab| _ = dsh.run(["plugin", "pack", &dsh.create(lab), "--out", "lab.tgz"]).success();
    pack(modest().yaml("permissions: {}"));
    let page = Page::open(&dsh);
    look_at(&page, "lab.tgz");
    page.push("Accept and add");
    page.click(".job a:text-is('lab')");
    page.push("Update");
    page.see(".job", "Up to date");
    page.push("Dismiss");

    pack(modest().yaml("permissions: {exec: true}"));
    page.push("Update");
    page.see(".review dt:text('Will not get') + dd", "Run programs");
    page.push("Accept and update");
    page.see(".job", "Updated");
    page.see(".trouble.bad", "It asks for more than it has");
    page.lose("text=still serving");
    page.go("tools/look");
    page.push("Run");
    page.see(".runner", "Succeeded");
    page.lose("text=Ran the old code");
    page.go("plugins/lab");
    page.push("Grant: Run programs");
    page.lose("text=Needs attention");
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn the_servers_that_are_ticked_are_imported_from_a_clients_file() {
    let dsh = Dsh::new();
    let everything = crate::outside::installed(
        "node_modules/@modelcontextprotocol/server-everything/dist/index.js",
    );
    let server =
        json!({ "command": "node", "args": [everything], "env": { "API_TOKEN": "hunter2" } });
    let unwanted = json!({ "command": "touch", "args": [dsh.path("ran")] });
    let servers =
        json!({ "everything": server, "unwanted": unwanted, "gone": { "command": "./gone" } });
    dsh.write(".cursor/mcp.json", json!({ "mcpServers": servers }).to_string());
    let page = Page::open(&dsh);
    page.go("plugins/(add)");
    page.click("li:has-text('Cursor') button");
    page.see(".review", "server-everything/dist/index.js");
    page.lose("text=hunter2");
    page.click(".proposal label:has-text('unwanted')");
    page.audit("import");
    page.push("Accept and import");
    page.see(".job .title:has-text('everything')", "Added");
    page.see(".job .title:has-text('gone')", "Failed");
    page.audit("imported");
    assert!(dsh.names("plugin") == ["everything"] && !dsh.path("ran").exists());
}
