//! `profile.yml` and `state.yml`, as people type them.

use serde_json::{Value, json};

use crate::harness::{Dsh, PROFILE, Plugin, Run};

/// Three lines, so what follows begins on line 4.
const LAB: &str = "plugins:\n- name: lab\n  source: ../../../lab\n";

fn with_profile(text: &str) -> Dsh {
    let proxy = json!({ "type": "object", "properties": { "host": { "type": "string" } } });
    let lab = (Plugin::lab("lab").preset("greeting", "Hello").setting("proxy", proxy))
        .setting("loud", json!({ "type": "boolean" }))
        .setting("codes", json!({ "type": "array", "items": { "type": "string" } }));
    let dsh = Dsh::with(lab);
    dsh.write(PROFILE, text);
    dsh
}

fn config(dsh: &Dsh) -> Value {
    dsh.call("context", json!({})).never_says("warning").value()["config"].take()
}

#[track_caller]
fn assert_one_warning(run: &Run, place: &str, meaning: &str) {
    run.success().warns(&format!("{place}\n")).warns(meaning);
    assert_eq!(run.stderr.matches(place).count(), 1, "{run}");
}

#[test]
fn a_key_that_does_nothing_gets_its_line_and_its_likely_meaning() {
    let dsh = with_profile("");
    for (lines, line, meaning) in [
        ("policy:\n\u{a0}\u{a0}echo: deny", 5, "no-break space (U+00A0)"),
        ("policy:\n\u{3000}echo: deny", 5, "full-width space (U+3000)"),
        ("policy:\necho: deny", 5, "under a top-level `policy:`"),
        ("policy:\n  ecoh: deny", 5, "did you mean `echo`?"),
        ("policy:\n  lab: deny", 5, "lab is a plugin"),
        ("  config:\n    greeting: #ff0000", 5, "`#` begins a comment"),
        ("policy:\n  echo: deny\n  echo: allow", 6, "on line 5"),
        ("  policy: {echo: deny}", 4, "`policy` belongs at the top level"),
        ("polcy: {}", 4, "did you mean `policy`?"),
        ("owner: me", 4, "the keys here are: format, plugins"),
        ("callMs: 5", 4, "belongs under `limits:`"),
        ("limits:\n  call_ms: 5", 5, "did you mean `callMs`?"),
        ("model:\n  temperature: 0", 5, "under `options:`"),
        ("  enabled: false", 4, "`disabled: true`"),
        ("  disable: true", 4, "did you mean `disabled`?"),
        ("  greeting: Hi", 4, "under `config:`"),
        ("  origin: {from: a, pin: b, disabled: true}", 4, "belongs in a plugin's entry"),
        ("  config:\n    Greeting: Hi", 5, "did you mean `greeting`?"),
        ("  config:\n    disabled: true", 5, "beside the plugin's `config`"),
        ("  config:\n    proxy:\n      hots: a", 6, "did you mean `host`?"),
        ("  config:\n    greeting: “Hi”", 5, "curly quote"),
        ("  config:\n    greeting: !env NAME", 5, "`!env` is a YAML tag"),
    ] {
        dsh.write(PROFILE, format!("{LAB}{lines}\n"));
        let run = dsh.run(["tool", "call", "version"]);
        assert_one_warning(&run, &format!("profile.yml, line {line}"), meaning);
    }
}

#[test]
fn every_command_that_reads_the_profile_warns_once() {
    let dsh = with_profile(&format!("owner: me\n{LAB}"));
    for command in [
        "plugin list --json",
        "plugin info lab",
        "plugin config lab",
        "plugin config lab greeting=Hi",
        "plugin check ./lab",
        "plugin disable lab",
        "plugin enable lab",
        "tool list",
        "tool deny echo",
        "profile list",
        "profile use default",
        "profile create copy --from default",
        "mcp",
        "plugin add ./lab",
        "plugin remove lab",
    ] {
        let run = dsh.run(command.split(' '));
        assert_eq!(run.stderr.matches("unknown key `owner`").count(), 1, "{run}");
        assert!(!run.stdout.contains("owner"), "{run}");
    }
}

#[test]
fn a_file_full_of_strays_does_not_flood_the_terminal() {
    let dsh = Dsh::new();
    dsh.write(PROFILE, (0..1000).map(|n| format!("key{n}: 1\n")).collect::<String>());
    dsh.run(["plugin", "list"]).success().warns("`key49`").warns("more").never_says("`key50`");
}

#[test]
fn a_stray_key_of_the_state_file_is_warned_of() {
    let dsh = Dsh::new();
    dsh.write("home/state.yml", "# mine\nProfile: web\n");
    for command in ["plugin list", "profile current", "profile use web"] {
        let run = dsh.run(command.split(' '));
        assert_one_warning(&run, "state.yml, line 2", "did you mean `profile`?");
    }
    assert_eq!(dsh.read("home/state.yml"), "# mine\nProfile: web\nprofile: web\n");
}

#[test]
fn a_slip_that_stops_the_reading_is_named_with_its_line() {
    let dsh = Dsh::new();
    for (text, line, cause) in [
        ("policy:\n  echo：deny\n", 2, "`：`"),
        ("policy：\n  echo: deny\n", 1, "`：`"),
        ("policy:\n  echo:deny\n", 2, "no space"),
        ("policy:\n  \u{a0}echo: deny\n", 2, "U+00A0"),
        ("policy:\n  echo: deny\u{3000}\n", 2, "U+3000"),
        ("policy:\n\techo: deny\n", 2, "not tabs"),
        ("policy:\n  echo: DENY\n", 2, "did you mean `deny`?"),
        ("limits:\n  callMs: １００\n", 2, "full-width"),
        ("plugins:\n- name: a\n  Source: a\n", 3, "did you mean `source`?"),
        ("plugins:\n- name: a\n  source: \"C:\\Users\"\n", 3, "single quotes"),
        ("format: 1\nplugins: []\n- name: a\n  source: a\n", 3, "delete the `[]` on line 2"),
        ("plugins: []\n  - name: a\n    source: a\n", 2, "delete the `[]` on line 1"),
    ] {
        dsh.write(PROFILE, text);
        dsh.run(["plugin", "list"]).fails_with(cause).warns(&format!("profile.yml, line {line}\n"));
    }
    dsh.write(PROFILE, b"plugins:\n# \xc4\xe3\xba\xc3\n");
    dsh.run(["plugin", "list"]).fails_with("not UTF-8").warns("line 2");
}

#[test]
fn values_are_read_as_they_were_meant() {
    for spelling in
        ["12345", "1.10", "0x1F", "1e3", "007", "True", "no", "123456789012345678901234"]
    {
        let settings = format!("{{greeting: {spelling}, codes: [{spelling}], loud: yes}}");
        let dsh = with_profile(&format!("{LAB}  disabled: no\n  config: {settings}\n---\n"));
        let meant = json!({ "greeting": spelling, "codes": [spelling], "loud": true });
        assert_eq!(config(&dsh), meant);
        let changed = dsh.run(["plugin", "config", "lab", "loud=true", "--json"]);
        assert_eq!(changed.success().json(), meant);
    }
}

#[test]
fn a_source_may_start_from_the_users_home() {
    let dsh = with_profile("plugins:\n- name: lab\n  source: ~/lab\n");
    let run = |args: &[&str]| Run::of(dsh.command(args).env("HOME", dsh.path("")));
    run(&["tool", "call", "echo"]).success();
    run(&["plugin", "disable", "lab"]).success();
    assert_eq!(dsh.read(PROFILE), "plugins:\n- name: lab\n  source: ~/lab\n  disabled: true\n");
}

#[test]
fn a_merge_key_brings_in_what_the_map_lacks() {
    let defaults = "defaults: &defaults {greeting: Hi, loud: true}\nrules: &rules {echo: deny}\n";
    let own = "  config:\n    loud: false\n    <<: *defaults\npolicy:\n  <<: [*rules]\n";
    let dsh = with_profile(&format!("{defaults}{LAB}{own}"));
    assert_eq!(config(&dsh), json!({ "greeting": "Hi", "loud": false }));
    dsh.run(["tool", "call", "echo"]).fails_with("denied");
}

#[test]
fn a_plugin_that_is_listed_twice_is_reported_and_can_be_removed() {
    let dsh = with_profile(&format!("{LAB}- name: lab\n  source: elsewhere\n"));
    dsh.add(Plugin::prefixed("other")).success();
    let run = dsh.run(["tool", "call", "other_echo"]);
    assert_one_warning(&run, "profile.yml, line 4", "lab is listed twice, and only line 2 counts");
    assert_eq!(dsh.names("plugin"), ["lab", "other"]);
    dsh.run(["plugin", "remove", "lab"]).success();
    dsh.run(["plugin", "list"]).success().says("other").never_says("lab");
}

#[test]
fn a_row_can_be_appended_to_a_profile_with_no_plugins() {
    let dsh = Dsh::new();
    dsh.create(Plugin::lab("lab"));
    for emptying in [["profile", "create", "default"], ["plugin", "remove", "lab"]] {
        dsh.run(emptying).success();
        dsh.write(PROFILE, dsh.read(PROFILE) + "- name: lab\n  source: ../../../lab\n");
        dsh.run(["tool", "call", "echo"]).success();
    }
}

#[test]
fn a_file_that_dsh_does_not_read_gets_a_note() {
    for (file, note) in [
        ("cordis.patch.yml", "does not read cordis.patch.yml"),
        ("profile.yaml", "reads profile.yml, not profile.yaml"),
    ] {
        let dsh = Dsh::new();
        dsh.write(format!("home/profiles/default/{file}"), "[]");
        assert_one_warning(&dsh.run(["tool", "list"]), &format!("default/{file}"), note);
        assert_one_warning(&dsh.add(Plugin::lab("lab")), &format!("default/{file}"), note);
        dsh.write(format!("home/profiles/work/{file}"), "[]");
        dsh.run(["tool", "list", "--profile", "work"]).fails_with(note);
    }
}

#[test]
fn a_setting_is_exact_or_refused() {
    let text = json!({ "type": "string", "nullable": true, "default": "D" });
    let rows = json!({ "type": "array", "items": { "properties": { "x": { "default": 1 } } } });
    let lab = Plugin::lab("lab").setting("n", json!({ "type": "number" }));
    let dsh = Dsh::with(lab.setting("text", text).setting("rows", rows));
    for wide in
        ["n=18446744073709551617", "n=-9223372036854775809", "rows=[1,99999999999999999999]"]
    {
        dsh.run(["plugin", "config", "lab", wide]).fails_with("more than 64 bits");
    }
    dsh.run(["plugin", "config", "lab", "text=18446744073709551617"]).success();
    dsh.write(PROFILE, format!("{LAB}  config: {{n: .inf}}\n"));
    dsh.run(["plugin", "list"]).says("n: expected number");
    dsh.write(PROFILE, format!("{LAB}  config: {{text: null, rows: [{{}}]}}\n"));
    assert_eq!(config(&dsh), json!({ "text": null, "rows": [{ "x": 1 }] }));
}

fn package() -> Plugin {
    let source = "export const inject = ['tools']; export const apply = (ctx, config) =>
        void ctx.tools.register({ name: 'context', execute: () => ({ config }) })";
    let rows = "- insert:\n  - {id: main, name: lab, config: {db: {host: h, tags: [a]}}}\n";
    Plugin::package("lab", source).file("rows.yml", rows)
}

#[test]
fn a_packages_rows_stand_in_for_its_schema_at_any_depth() {
    let dsh = Dsh::with(package());
    for typed in ["db: {host: 1.10, tags: [7]}", "db.host: 1.10, db.tags: [7]"] {
        dsh.write(PROFILE, format!("{LAB}  config: {{{typed}}}\n"));
        assert_eq!(config(&dsh), json!({ "db": { "host": "1.10", "tags": ["7"] } }));
    }
    for typed in ["db: {Host: a}", "db.Host: a"] {
        dsh.write(PROFILE, format!("{LAB}  config: {{{typed}}}\n"));
        assert_one_warning(&dsh.run(["tool", "list"]), "line 4", "did you mean `host`?");
    }
    dsh.write(PROFILE, LAB);
    dsh.run(["plugin", "config", "lab", "DB=1"]).success().warns("did you mean `db`?");
}

#[test]
fn what_does_nothing_in_a_packages_own_key_gets_its_line() {
    for (own, meaning) in [
        (r#"{"bundle": {"Patch": "rows.yml"}}"#, "did you mean `patch`?"),
        (r#"{"bundles": {"patch": "rows.yml"}}"#, "did you mean `bundle`?"),
        (r#"{"patch": "rows.yml"}"#, "its place is `dsh.bundle.patch`"),
        (r#"{"bundle": "rows.yml"}"#, "a map with `patch`"),
        (r#"{"bundle": {"patch": 5}}"#, "must be a path"),
    ] {
        for peer in ["@deepseek-ai/cordis", "other"] {
            let json = format!(
                "{{\"name\": \"lab\", \"type\": \"module\", \"main\": \"index.js\",\n\
                 \t\"dsh\": {own},\n\"peerDependencies\": {{\"{peer}\": \"*\"}}}}"
            );
            let dsh = Dsh::with(package());
            dsh.write("lab/package.json", json);
            dsh.run(["plugin", "config", "lab"]).warns("package.json, line 2").warns(meaning);
        }
    }
}
