use serde_json::json;

use super::Page;
use crate::harness::{BINARY, Dsh, PROFILE, Plugin, Run, Web, assert_mentions};

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn a_hot_reload_appears_without_a_refresh_and_keeps_the_arguments() {
    let script = |description: &str| {
        let source = format!(
            "import {{ defineTool }} from '@deepseek-ai/dsh-core';
            export const apply = (ctx) => void ctx.tools.register(defineTool({{
                name: 'greet', description: '{description}',
                parameters: {{ who: {{ type: 'string' }} }},
                execute: ({{ who }}) => `{description} ${{who}}` }}));"
        );
        Plugin::script("greeter", "index.mjs", source)
    };
    let dsh = Dsh::with(script("Hello"));
    let page = Page::open(&dsh);
    page.fill("who", "Ada");
    page.push("Run");
    page.see(".result", "Hello Ada");
    dsh.create(script("Goodbye"));
    page.see(".description", "Goodbye");
    page.push("Run");
    page.see(".result", "Goodbye Ada");
    page.click(".runner a");
    page.see(".log", "reloaded");

    dsh.create(script("'"));
    page.see("nav .alarm", "Plugins");
    page.see(".links", "Needs attention");
    page.see(".plugin .notice", "still serving");
    page.go("tools/greet");
    page.see(".stale", "still serving");
    page.push("Run");
    page.see(".result", "Ran the old code");
    page.audit("stale");
    dsh.create(script("Welcome"));
    page.lose("nav .alarm, .stale");
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn a_crash_is_shown_and_the_next_call_works() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    let page = Page::open(&dsh);
    page.go("tools/segfault");
    page.push("Run");
    page.see(".result", "PLUGIN_CRASHED");
    page.go("plugins");
    page.see(".line.bad", "SIGSEGV");
    page.go("tools/version");
    page.push("Run");
    page.see(".result", "Succeeded");
    page.go("plugins/lab");
    page.see(".log", "restarted");
    page.see(".badge", "Active");
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn a_plugin_is_configured_disabled_and_enabled() {
    let secret = json!({ "type": "string", "secret": true });
    let dsh = Dsh::with(Plugin::lab("lab").preset("apply", "work").setting("token", secret));
    dsh.run(["plugin", "config", "lab", "token=hunter2"]).success();
    let page = Page::open(&dsh);
    page.go("plugins/lab");
    page.fill("apply", "fail");
    page.push("Save");
    page.see(".settings .trouble", "the lab is closed");
    page.fill("apply", "print");
    page.push("Save");
    page.see(".settings", "Saved.");
    page.has_focus(".settings .primary");
    page.see(".log", "printed by apply");
    assert_mentions(&dsh.read(PROFILE), "hunter2");

    page.push("Disable");
    page.see(".badge", "Disabled");
    page.push("Enable");
    page.see(".badge", "Active");
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn a_saved_secret_is_kept_replaced_or_removed_but_never_edited() {
    let secret = |kind| json!({ "type": kind, "secret": true });
    let lab = Plugin::lab("lab").setting("token", secret("string"));
    let dsh = Dsh::with(lab.setting("pin", secret("integer")));
    dsh.run(["plugin", "config", "lab", "token=hunter2", "pin=1234"]).success();
    let page = Page::open(&dsh);
    page.go("plugins/lab");
    let save = || {
        page.push("Save");
        page.see(".settings", "Saved.");
        dsh.read(PROFILE)
    };
    page.see("[aria-label=token][placeholder^=set]", "");
    assert_eq!([page.value("token"), page.value("pin")], ["", ""]);
    page.fill("token", "a slip");
    page.fill("token", "");
    page.fill("pin", "5678");
    let profile = save();
    assert_mentions(&profile, "token: hunter2");
    assert_mentions(&profile, "pin: 5678");
    assert_eq!(page.value("pin"), "");
    page.click("[data-path=token] button");
    assert!(!save().contains("token"));
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn a_plugin_of_the_command_line_is_in_the_copied_command_and_offers_only_what_works() {
    let dsh = Dsh::new();
    let folder = dsh.create(Plugin::lab("lab").folder("Ada's lab").preset("greeting", "Hello"));
    let web = Web::start(&mut dsh.command(["web", "--plugin", &folder]));
    let page = Page::at(web, json!({ "locale": "en-US" }));
    let run = |line: serde_json::Value| {
        let line = line.as_str().unwrap().replacen("dsh", BINARY, 1);
        Run::of(dsh.program("sh").args(["-c", &line])).success();
    };
    page.go("tools/version");
    page.push("Copy as command");
    page.see("button", "Copied");
    run(page.evaluate("copied"));

    page.go("plugins/lab");
    page.see(".plugin", "given with --plugin");
    page.lose("role=button[name=/Disable|Save/]");
    page.push("Add");
    page.push("Accept and add");
    page.click(".job a:text-is('lab')");
    page.fill("greeting", "Hi");
    page.push("Save");
    page.see(".settings", "Saved.");
}

#[test]
#[ignore = "needs a browser: run .ci/outside"]
fn permissions_are_granted_and_revoked_and_a_sleeping_plugin_says_so() {
    let dsh = Dsh::with(crate::web::modest().yaml("permissions: {exec: true}"));
    let page = Page::open(&dsh);
    let has = || dsh.run(["--json", "plugin", "info", "lab"]).json()["permissions"].take();
    page.go("plugins/lab");
    page.see(".labels", "Asleep until called");
    page.push("Revoke: Run programs");
    page.see(".permissions", "It asks for these too");
    assert_eq!(has()["exec"], false);

    page.click("text=Grant a permission");
    page.choose("Permission", "Reach a host");
    page.fill("Host", "two words");
    page.press("Enter");
    page.see(".permissions .trouble", "two words");
    page.fill("Host", "api.example.test:443");
    page.press("Enter");
    page.see(".permissions li", "Reach api.example.test:443");
    page.audit("permissions");
    page.push("Grant: Run programs");
    page.lose("text=It asks for these too");
    assert_eq!(
        [&has()["exec"], &has()["network"]],
        [&json!(true), &json!(["api.example.test:443"])]
    );

    page.web.post("/api/tools/look/call", "").is(200);
    page.see(".labels", "Active");
}
