//! What is listed without a start, and what starts all the same.

use super::*;
use crate::harness::{Run, assert_mentions};

#[test]
fn a_call_starts_only_its_plugin_and_clients_hear_nothing_of_it() {
    let dsh = with([plain("one"), plain("two")]);
    add_server(&dsh, "far");
    let mcp = dsh.mcp();
    assert_eq!(mcp.tools(), ["far_a", "one", "two"]);
    mcp.call("mistyped", json!({})).error("UNKNOWN_TOOL");
    assert_eq!((dsh.processes().len(), dsh.journal().len()), (1, 0));
    for tool in ["two", "far_a", "two", "far_a"] {
        ask(&mcp, tool);
    }
    assert_eq!(["one", "two", "far"].map(|name| dsh.starts_of(name)), [0, 1, 1]);
    finish_unannounced(mcp);
}

#[test]
fn an_effect_in_any_language_or_a_hook_makes_a_plugin_start_at_once() {
    let js = |name: &str, more: &str| {
        let register = format!("ctx.tools.register({{ name: '{name}', execute: () => 1 }})");
        Plugin::script(name, "a.mjs", format!("export const apply = (ctx) => ({register}{more});"))
    };
    let python = |name: &str, more: &str| {
        let tool = format!("from dsh import tool\n@tool\ndef {name}() -> int:\n    return 1\n");
        Plugin::script(name, "a.py", tool + more)
    };
    let dsh = with([
        js("js", ""),
        js("js_effect", ", ctx.effect(() => () => {}), null"),
        js("js_disposer", ", () => {}"),
        python("py", ""),
        python("py_effect", "def apply(ctx):\n    ctx.effect(lambda: None)\n"),
        Plugin::prefixed("c_effect"),
        Plugin::handling("listener", [tool("heard", 1), hook("tool.result", &[], "null")]),
    ]);
    let mcp = dsh.mcp();
    for eager in ["js_effect", "js_disposer", "py_effect", "c_effect", "listener"] {
        mcp.wait_for_log(&format!("Loaded {eager} "));
    }
    mcp.finish().success().never_says("Loaded js ").never_says("Loaded py ");
}

#[test]
fn the_manifest_overrides_the_default_and_the_entry_overrides_the_manifest() {
    let lab = Plugin::prefixed("lab").yaml("start: lazy");
    let dsh = with([lab, plain("keen").yaml("start: eager"), plain("held").yaml("start: eager")]);
    wish(&dsh, "held", "start: lazy");
    let mcp = dsh.mcp();
    assert!(mcp.tools().contains(&"lab_echo".into()));
    mcp.wait_for_log("Loaded keen");
    assert_eq!(dsh.journal(), ["keen apply "]);
    wish(&dsh, "lab", "start: eager");
    dsh.wait_for_journal("lab_apply");
    assert_eq!(dsh.starts_of("held"), 0);
    finish_unannounced(mcp);
}

#[test]
fn a_wrong_value_is_refused_at_its_line() {
    let dsh = Dsh::new();
    dsh.add(plain("one").yaml("start: late")).fails_with("lazy").warns("line 5");
    dsh.add(plain("one").yaml("idleMs: 0")).fails_with("idleMs").warns("line 5");
}

#[test]
fn a_lazy_plugins_commands_resources_and_sections_are_listed_without_a_start() {
    let offers = |name: &str| {
        let about = |key: &str, value: &str| json!({ "name": name, key: value });
        let handlers = [
            handler("prompt", about("text", &format!("Use {name}.")), ""),
            handler("command", about("description", "Greets."), json!({ "prompt": "Hi." })),
            handler("resource", about("uri", &format!("memo://{name}")), json!("A memo.")),
        ];
        Plugin::handling(name, handlers).yaml("start: lazy")
    };
    let dsh = with(["one", "two", "three"].map(offers));
    let mcp = Mcp::uninitialized(&mut dsh.command(["mcp"]));
    assert_eq!(mcp.initialize("2025-11-25")["instructions"], "Use one.\n\nUse two.\n\nUse three.");
    let send = |method, params| mcp.reply(mcp.request(method, params)).result();
    assert_eq!(send("prompts/list", json!({}))["prompts"][2]["name"], "three");
    assert_eq!(send("resources/list", json!({}))["resources"][2]["uri"], "memo://three");
    dsh.run(["tool", "list"]).success();
    assert_eq!(dsh.journal().len(), 0);
    assert_mentions(&send("prompts/get", json!({ "name": "one" })).to_string(), "Hi.");
    assert_mentions(&send("resources/read", json!({ "uri": "memo://two" })).to_string(), "A memo.");
    assert_eq!(["one", "two", "three"].map(|name| dsh.starts_of(name)), [1, 1, 0]);
    finish_unannounced(mcp);
}

#[test]
fn clients_are_told_if_the_started_server_offers_something_else() {
    let dsh = Dsh::new();
    add_server(&dsh, "far");
    dsh.write("tools.json", r#"[{"name":"a"},{"name":"b"}]"#);
    let mcp = dsh.mcp();
    assert_eq!(mcp.tools(), ["far_a"]);
    ask(&mcp, "far_a");
    mcp.wait_for_list_change();
    assert_eq!(mcp.tools(), ["far_a", "far_b"]);
    assert_eq!(dsh.mcp().tools(), ["far_a", "far_b"]);
}

#[test]
fn a_change_refreshes_the_listing_and_leaves_nothing_running() {
    let dsh = with([plain("one")]);
    let mcp = dsh.mcp();
    assert_eq!(mcp.tools(), ["one"]);
    dsh.create(Plugin::handling("one", [tool("renamed", 1)]));
    mcp.wait_for_list_change();
    assert_eq!(mcp.tools(), ["renamed"]);
    wait_for_no_workers(&dsh);
    dsh.run(["plugin", "config", "one", r#"script=tool|{"name":"set"}|2"#]).success();
    wait_until("the setting", || mcp.tools() == ["set"]);
    dsh.run(["plugin", "reload", "one"]).success().says("Reloaded one");
    wait_for_no_workers(&dsh);
    assert_eq!(ask(&mcp, "set"), 2);
}

#[test]
fn dependencies_start_first_and_are_stopped_too_after_a_listing() {
    let dsh = with([plain("base"), plain("top").needs("base", "*")]);
    dsh.clear_cache();
    let mcp = dsh.mcp();
    assert_eq!(mcp.tools(), ["base", "top"]);
    wait_for_no_workers(&dsh);
    dsh.clear_journal();
    ask(&mcp, "top");
    assert_eq!(dsh.journal()[..2], ["base apply ", "top apply "]);
}

#[test]
fn a_lazy_guard_starts_for_the_calls_that_it_matches_and_fails_closed() {
    let guard = Plugin::handling("guard", [hook("tool.before", &["one"], "null")]);
    let dsh = with([plain("one"), plain("two"), guard.yaml("start: lazy")]);
    dsh.write("guard.broken", "");
    let mcp = dsh.mcp();
    ask(&mcp, "two");
    assert_eq!(dsh.starts_of("guard"), 0);
    assert_mentions(&mcp.call("one", json!({})).error("DENIED"), "out of order");
    remove(&dsh, "guard.broken");
    wait_until("the guard to mend", || mcp.call("one", json!({})).try_value().is_ok());
    assert_eq!(dsh.handled("one", "ran").len(), 1);
}

#[test]
fn a_large_profile_is_listed_as_it_is_now_and_follows_changes() {
    let dsh = Dsh::new();
    let folders = (0..40).map(|n| dsh.create(plain(&format!("p{n:02}"))));
    dsh.run(["plugin".into(), "add".into()].into_iter().chain(folders)).success();
    // No file shows that this one can no longer load.
    dsh.write("scripted.mjs", include_str!("../../fixtures/js/scripted.mjs"));
    dsh.write("tools.json", r#"[{"name":"needy"}]"#);
    let env = json!({ "WORD": { "env": "WORD" } });
    let server = json!({ "command": "node", "args": ["scripted.mjs"], "cwd": "..", "env": env });
    dsh.write("needy/cordis.yml", format!("name: needy\nversion: 1.0.0\nmcp: {server}"));
    Run::of(dsh.command(["plugin", "add", "./needy"]).env("WORD", "x")).success();
    dsh.create(Plugin::handling("p00", [tool("edited", 1)]));
    dsh.clear_journal();
    let mcp = dsh.mcp();
    assert_eq!(mcp.tools()[0], "edited");
    ask(&mcp, "p39");
    mcp.wait_for_log("cannot load needy");
    assert_eq!(mcp.tools().len(), 40);
    dsh.create(Plugin::handling("p20", [tool("added", 1)]));
    wait_until("the change", || mcp.tools()[0] == "added");
    assert_eq!(["p01", "p39"].map(|name| dsh.starts_of(name)), [0, 1]);
}
