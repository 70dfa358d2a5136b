//! The Rust SDK, through `fixtures/rust` and the example plugins.

mod registry;

use std::fs;

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::harness::{Dsh, Plugin, Run, assert_mentions, repository};

fn fixture() -> Plugin {
    Plugin::rust("fixture", "rust-fixture")
}

fn definition(dsh: &Dsh, tool: &str) -> Value {
    dsh.run(["tool", "show", tool, "--json"]).success().json()
}

#[test]
fn a_type_gives_the_parameters() {
    let dsh = Dsh::with(fixture());
    let parameters = &definition(&dsh, "greet")["parameters"];
    assert_eq!(parameters["required"], json!(["name"]));
    assert_eq!(parameters["properties"]["name"]["description"], "Who to greet.");
    let twice = dsh.run(["--json", "tool", "call", "greet", "name=世界", "times=2"]).value();
    assert_eq!(twice, "Hello, 世界!Hello, 世界!");
    assert_mentions(&dsh.call("greet", json!({ "times": 1 })).error("INVALID_ARGS"), "name");
}

#[test]
fn the_short_form_gives_the_parameters() {
    let dsh = Dsh::with(fixture());
    assert_eq!(dsh.call("short", json!({ "a": 1 })).value(), json!({ "a": 1 }));
    assert_mentions(&dsh.call("short", json!({})).error("INVALID_ARGS"), "a: required");
}

#[test]
fn options_reach_the_host() {
    let dsh = Dsh::with(fixture());
    let annotations = json!({
        "title": "Greeter",
        "readOnlyHint": true,
        "idempotentHint": true,
        "destructiveHint": false,
        "openWorldHint": false,
    });
    assert_eq!(definition(&dsh, "greet")["annotations"], annotations);
    assert_mentions(&dsh.call("misshapen", json!({})).error("INVALID_TOOL_OUTPUT"), "object");
    assert_mentions(&dsh.call("time_out", json!({})).error("TOOL_TIMEOUT"), "20");
}

#[test]
fn numbers_and_key_order_survive() {
    let dsh = Dsh::with(fixture());
    let args = json!({ "unsigned": u64::MAX, "signed": i64::MIN, "double": 0.1 + 0.2 });
    for tool in ["numbers", "echo"] {
        assert_eq!(dsh.call(tool, args.clone()).value().to_string(), args.to_string());
    }
    let relayed = dsh.call("relay", json!({ "tool": "echo", "args": args })).value();
    assert_eq!(relayed["value"].to_string(), args.to_string());
}

#[test]
fn nan_and_infinity_are_refused_at_any_depth() {
    let dsh = Dsh::with(fixture());
    let mcp = dsh.mcp();
    for (tool, code, place, half) in [
        ("bare", "INVALID_TOOL_OUTPUT", "the result", json!(0.5)),
        (
            "nested",
            "INVALID_TOOL_OUTPUT",
            "deep[0]",
            json!({ "deep": [{ "Small": { "n": 0.5 } }] }),
        ),
        ("literal", "INVALID_TOOL_OUTPUT", "src/lib.rs:", json!({ "deep": [{ "n": 0.5 }] })),
        (
            "sent",
            "TOOL_FAILED",
            "`echo` gave INVALID_ARGS",
            json!({ "deep": [{ "Small": { "n": 0.5 } }] }),
        ),
    ] {
        assert_eq!(mcp.call(tool, json!({ "a": 1, "b": 2 })).value(), half);
        for (a, shown) in [(0, "NaN is not"), (-1, "-inf is not")] {
            let message = mcp.call(tool, json!({ "a": a, "b": 0 })).error(code);
            assert_mentions(&message, shown);
            assert_mentions(&message, place);
        }
    }
}

#[test]
fn a_format_that_clients_do_not_know_becomes_a_range_or_words() {
    let expected = json!({
        "byte": { "type": ["integer", "null"], "minimum": 0, "maximum": 255 },
        "counts": { "type": "array", "items": { "type": "integer", "minimum": 0, "maximum": u32::MAX } },
        "size": { "type": "integer", "minimum": 0 },
        "offset": { "type": "integer", "format": "int64" },
        "address": { "type": "string", "description": "Where it is. (format: ip)" },
    });
    assert_eq!(definition(&Dsh::with(fixture()), "widths")["parameters"]["properties"], expected);
}

#[test]
fn an_error_keeps_its_causes_and_its_code() {
    let dsh = Dsh::with(fixture());
    assert_eq!(dsh.call("fail", json!({})).error("TOOL_FAILED"), "cannot save: disk full");
    assert_eq!(dsh.call("deny", json!({})).error("DENIED"), "cannot open: not yours");
}

#[test]
fn a_panic_fails_only_its_call() {
    let dsh = Dsh::with(fixture());
    for tool in ["panic_now", "panic_later", "panic_blocking"] {
        let error = dsh.call("survive", json!({ "tool": tool, "args": {} })).value();
        assert_eq!(error, json!({ "code": "TOOL_FAILED", "message": "panicked: broke" }));
    }
}

#[test]
fn a_failed_apply_gives_its_reason_and_undoes_its_effects() {
    let dsh = Dsh::new();
    dsh.add(fixture().preset("apply", "fail")).fails_with("cannot connect: no database");
    assert_eq!(dsh.journal(), ["disposed"]);
    dsh.add(fixture().preset("apply", "panic")).fails_with("panicked: apply broke");
    dsh.add(fixture().preset("apply", "call")).fails_with("no tool can be called during `apply`");
}

#[test]
fn a_configuration_of_the_wrong_type_fails_the_load() {
    let plugin = fixture().setting("apply", json!({ "type": "integer", "default": 1 }));
    Dsh::new().add(plugin).fails_with("cannot read the configuration");
}

#[test]
fn a_tool_that_is_ready_stays_on_the_entry_thread() {
    assert_eq!(Dsh::with(fixture()).call("on_entry_thread", json!({})).value(), true);
}

#[test]
fn a_blocking_tool_holds_up_no_other_call() {
    assert_eq!(Dsh::with(fixture()).call("blocked", json!({})).value(), "through");
}

#[test]
fn cancelling_drops_a_future_and_tells_a_blocking_tool() {
    let dsh = Dsh::with(fixture());
    for (args, started, ended) in [
        (["hang", "{}"], "hanging", "hang dropped"),
        (["relay", r#"{"tool": "hang", "args": {}}"#], "hanging", "hang dropped"),
        (["spin", "{}"], "spinning", "spin cancelled"),
    ] {
        dsh.clear_journal();
        let call = dsh.spawn(["tool", "call"].into_iter().chain(args));
        dsh.wait_for_journal(started);
        call.signal(Signal::INT);
        call.finish().exits(130);
        assert_eq!(dsh.journal(), [started, ended]);
    }
}

#[test]
fn a_calling_tool_gets_the_attachments_but_not_the_blame() {
    let dsh = Dsh::with(fixture());
    let drawn = dsh.call("relay", json!({ "tool": "draw", "args": {} })).value();
    assert_eq!(drawn["attachments"][0]["mediaType"], "image/png");
    assert_eq!(dsh.read(drawn["attachments"][0]["path"].as_str().unwrap()), "pixels");
    let message = dsh.call("relay", json!({ "tool": "greet", "args": {} })).error("TOOL_FAILED");
    assert_mentions(&message, "`greet` gave INVALID_ARGS");
}

#[test]
fn a_tool_can_be_registered_late_and_unregistered() {
    let seen = Dsh::with(fixture()).call("come_and_go", json!({})).value();
    assert_eq!(seen, json!(["here", "UNKNOWN_TOOL"]));
}

#[test]
fn tasks_run_until_unload_undoes_everything_in_reverse() {
    let dsh = Dsh::with(fixture().preset("apply", "effects"));
    dsh.clear_journal();
    let run = dsh.call("background", json!({}));
    assert_eq!(run.value(), "Hello, task!");
    run.warns("a tick failed: panicked: tick broke").warns("effect: panicked: dispose broke");
    assert_eq!(dsh.journal(), ["unregistered", "last disposed", "task dropped", "first disposed"]);
}

#[test]
fn a_plugin_has_its_folders_and_a_log() {
    let dsh = Dsh::with(fixture());
    let folders = dsh.call("folders", json!({})).value();
    assert_eq!(folders["plugin"], json!(dsh.path("fixture")));
    assert_eq!(folders["workspace"], json!(dsh.path("fixture").parent()));
    assert!(dsh.path(folders["data"].as_str().unwrap()).starts_with(dsh.path("home")));
    let run = dsh.call("log", json!({}));
    run.success().warns("error: first").warns("warning: second").warns("third");
    run.never_says("fourth");
}

#[test]
fn a_changed_library_gives_its_new_version() {
    let dsh = Dsh::with(fixture());
    assert_eq!(dsh.call("version", json!({})).value(), "0001");
    let (old, new) = (b"rust-fixture-build-0001", b"rust-fixture-build-0002");
    let mut library = fs::read(dsh.path("fixture/dist/libplugin.so")).unwrap();
    let at = library.windows(old.len()).position(|bytes| bytes == old).unwrap();
    library[at..][..new.len()].copy_from_slice(new);
    dsh.write("fixture/dist/libplugin.so", library);
    assert_eq!(dsh.call("version", json!({})).value(), "0002");
}

#[test]
fn the_timer_example_reads_its_period_and_stops_at_unload() {
    let manifest = fs::read_to_string(repository().join("plugins/timer/cordis.yml")).unwrap();
    let manifest = manifest.replace("dist/timer", "dist/plugin");
    let dsh = Dsh::with(Plugin::rust("timer", "timer").file("cordis.yml", manifest));
    dsh.run(["plugin", "config", "dsh-plugin-timer", "periodMs=3600000"]).success();
    let run = dsh.call("timer_ticks", json!({}));
    assert_eq!(run.value(), json!({ "ticks": 0, "periodMs": 3_600_000 }));
    run.warns("timer started").warns("timer stopped");
}

#[test]
fn the_first_tool_keeps_integers_exact_and_needs_no_tzdata() {
    let dsh = Dsh::with(Plugin::first_tool());
    let sum = dsh.call("math_add_calc", json!({ "a": 9_007_199_254_740_993_u64, "b": 2 })).value();
    assert_eq!(sum["formula"], "9007199254740993 + 2 = 9007199254740995");
    let mut call = dsh.command(["tool", "call", "query_current_time", "timezone=Europe/London"]);
    let time = Run::of(call.env("TZDIR", dsh.path("nowhere"))).success().json();
    assert_eq!(time["timezone"], "Europe/London");
}

#[test]
fn an_integer_may_be_written_with_a_point() {
    let call = Dsh::with(fixture()).call("greet", json!({ "name": "a", "times": 2.0 }));
    assert_eq!(call.value(), "Hello, a!Hello, a!");
}

/// Builds `fixtures/c/lesser_host.c`, and gives its path.
fn lesser_host(dsh: &Dsh) -> String {
    let mut cc = dsh.program("cc");
    cc.arg(repository().join("crates/dsh/tests/fixtures/c/lesser_host.c"));
    cc.arg("-I").arg(repository().join("crates/dsh-abi/include")).args(["-o", "host", "-ldl"]);
    Run::of(&mut cc).success();
    dsh.path("host").to_str().unwrap().to_owned()
}

#[test]
fn on_a_host_without_the_registry_a_guard_fails_and_says_to_upgrade() {
    let dsh = Dsh::new();
    let library = format!("{}/dist/libplugin.so", dsh.create(fixture()));
    let (host, size) = (lesser_host(&dsh), (12 * size_of::<usize>()).to_string());
    let apply = |config| Run::of(dsh.program(&host).args([&*library, &size, config]));
    apply("{}").success().says("status 0");
    let refused = apply(r#"{"apply": "registry"}"#);
    refused.success().says("status 4").warns("level 1: cannot register the hook `tool.before`");
    refused.warns("upgrade dsh");
}

#[test]
fn a_plugin_reads_no_more_of_the_hosts_table_than_its_size_says() {
    let dsh = Dsh::new();
    let library = format!("{}/dist/libfirst_tool.so", dsh.create(Plugin::first_tool()));
    let host = lesser_host(&dsh);
    let apply = |fields: usize| {
        let size = (fields * size_of::<usize>()).to_string();
        Run::of(dsh.program(&host).args([&library, &size]))
    };
    for fields in 1..12 {
        apply(fields).success().says("status 4, 0 tools").warns("ABI version 1");
    }
    for fields in [12, 13, 40] {
        apply(fields).success().says("status 0, 2 tools");
    }
}
