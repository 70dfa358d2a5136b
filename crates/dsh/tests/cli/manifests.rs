//! `cordis.yml`, as people write it.

use std::fs;

use serde_json::json;

use crate::harness::{Dsh, PROFILE, Plugin, compile, repository};

fn with_manifest(text: impl Into<Vec<u8>>) -> Plugin {
    Plugin::lab("lab").file("cordis.yml", text)
}

#[test]
fn an_untidy_manifest_loads_like_a_clean_one() {
    let text = "\u{feff}---\r\n# 注释\r\nname: 'lab'#mine\r\nversion: 1.0\r\n\
                description: 实验室\r\nmain: dist/plugin\r\ndependencies:\r\n";
    let dsh = Dsh::new();
    dsh.add(with_manifest(text)).success().never_says("warning");
    let row = dsh.plugin("lab");
    assert_eq!([&row["version"], &row["description"], &row["status"]], ["1.0", "实验室", "active"]);
}

#[test]
fn the_example_manifest_loads_without_an_unknown_key() {
    let example = fs::read(repository().join("cordis.yml.example")).unwrap();
    let plugin = with_manifest(example).file("dist/libexample.so", compile("lab", &[]));
    let dsh = Dsh::new();
    dsh.add(plugin).success().never_says("unknown key");
    dsh.run(["tool", "call", "echo"]).success();
}

#[test]
fn an_unquoted_range_gets_its_line_and_the_advice_to_quote_it() {
    let lab = Plugin::lab("lab").yaml("dependencies:\n  \"@deepseek-ai/dsh-core\": >=0.20.0");
    Dsh::new().add(lab).fails_with("line 5").warns("cordis.yml").warns("quote");
}

#[test]
fn a_missing_key_is_named() {
    let lines = ["name: lab", "version: 1.0.0", "main: dist/plugin"];
    for key in ["name", "version", "main"] {
        let rest: Vec<_> = lines.into_iter().filter(|line| !line.starts_with(key)).collect();
        Dsh::new().add(with_manifest(rest.join("\n"))).fails_with(&format!("`{key}`"));
    }
}

#[test]
fn a_malformed_manifest_is_refused_with_its_place() {
    let texts: [&[u8]; 5] = [
        b"",
        b"just words",
        b"name: [",
        b"name: \xff",
        b"{name: lab, version: soon, main: dist/plugin}",
    ];
    for text in texts {
        Dsh::new().add(with_manifest(text)).fails_with("cordis.yml").warns("hint:");
    }
}

#[test]
fn a_plugin_name_that_could_leave_its_folder_is_refused() {
    for name in ["../x", "a/b", "", "@scope/..", "/x"] {
        let dsh = Dsh::new();
        dsh.add(Plugin::lab(name).folder("lab")).fails_with("`name`");
        assert!(!dsh.path(PROFILE).exists() && !dsh.path("home/data").exists());
    }
}

#[test]
fn an_unknown_key_is_a_warning_with_the_nearest_known_one() {
    let added = Dsh::new().add(Plugin::lab("lab").yaml("descripton: typo"));
    added.success().warns("warning").warns("descripton").warns("description");
}

#[test]
fn main_may_leave_out_the_prefix_and_the_suffix() {
    for main in ["dist/plugin", "dist/plugin.so", "dist/libplugin", "./dist/libplugin.so"] {
        Dsh::new().add(with_manifest(format!("{{name: lab, version: 1, main: {main}}}"))).success();
    }
}

#[test]
fn a_stray_key_at_any_depth_gets_its_line_and_its_likely_meaning() {
    for (lines, line, meaning) in [
        ("config:\n  pin:\n    type: string\n    secrit: true", 7, "`secret`?"),
        ("config:\n  a: {items: {properties: {b: {Default: 1}}}}", 5, "`default`?"),
        ("network: true", 4, "belongs under `permissions:`"),
        ("settings: {}", 4, "`config`?"),
        ("tools: []", 4, "code registers them"),
        ("env: [A_KEY，B_KEY]", 4, "full-width comma"),
        ("description: “实验室”", 4, "curly quote"),
    ] {
        let dsh = Dsh::new();
        let place = format!("cordis.yml, line {line}");
        for run in [dsh.add(Plugin::lab("lab").yaml(lines)), dsh.run(["tool", "call", "echo"])] {
            run.success().warns(&place).warns(meaning);
            assert_eq!(run.stderr.matches("warning").count(), 1, "{run}");
        }
    }
}

#[test]
fn stray_keys_of_a_server_are_warned_of() {
    let text = "name: lab\nversion: 1\nmcp:\n  command: 'false'\n  arg: [a]\n  headers: {A: b}\n  \
                env: {A: {env: HOME, prefx: c}}\n";
    let dsh = Dsh::new();
    dsh.create(with_manifest(text));
    dsh.write(PROFILE, "plugins:\n- {name: lab, source: ../../../lab, config: {a: b}}\n");
    let run = dsh.run(["plugin", "config", "lab"]);
    run.success().warns("`config` does nothing for an MCP server");
    run.warns("line 5\nhint: did you mean `args`?").warns("`headers` does nothing");
    run.warns("line 7\nhint: did you mean `prefix`?");
}

#[test]
fn a_mistyped_key_that_is_required_or_grants_something_is_an_error_with_its_line() {
    let capital = with_manifest("name: lab\nversion: 1\nMain: dist/plugin\n");
    Dsh::new().add(capital).fails_with("no `main`").warns("`Main`").warns("line 3");
    let grant = Plugin::lab("lab").yaml("permissions:\n  netwrok: true");
    Dsh::new().add(grant).fails_with("line 5").warns("did you mean `network`?");
}

#[test]
fn what_a_chinese_keyboard_leaves_is_named_with_its_line() {
    let lines = ["name: lab", "version: 1.0.0", "# 说明：无", "main: dist/plugin"];
    for (slip, name) in [
        ("description：问候", "`：` (U+FF1A)"),
        ("description： 问候", "`：` (U+FF1A)"),
        ("description:\u{3000}问候", "U+3000"),
        ("description:问候", "no space"),
        ("＃ 注释", "`＃`"),
        ("\u{3000}", "U+3000"),
        ("env: 【A】", "`【`"),
        ("dependencies: {a: '1'， b: '2'}", "`，`"),
    ] {
        for at in 0..=lines.len() {
            let text = [&lines[..at], &[slip], &lines[at..]].concat().join("\r\n");
            let run = Dsh::new().add(with_manifest(text));
            run.fails_with(name).warns(&format!("cordis.yml, line {}\n", at + 1));
        }
    }
}

#[test]
fn a_manifest_under_a_near_name_is_named() {
    for name in ["cordis.yaml", "Cordis.yml", "cordis.yml.txt"] {
        let dsh = Dsh::new();
        let (lab, misnamed) = (dsh.create(Plugin::lab("lab")), format!("lab/{name}"));
        fs::rename(dsh.path("lab/cordis.yml"), dsh.path(&misnamed)).unwrap();
        for source in [&lab, &format!("{lab}/{name}")] {
            dsh.run(["plugin", "add", source]).fails_with(name).warns("rename it to cordis.yml");
        }
        fs::copy(dsh.path(misnamed), dsh.path("lab/cordis.yml")).unwrap();
        dsh.run(["plugin", "add", &lab]).success().warns(&format!("not {name}"));
    }
}

#[test]
fn declarations_are_read_as_they_were_meant() {
    let lines = "text: &text {type: string}\nconfig:\n  api: {<<: *text, default: 1.10}\n  \
                 pin: {<<: *text, secret: yes, default: 123456}\n---";
    let dsh = Dsh::new();
    dsh.add(Plugin::lab("lab").yaml(lines)).success().never_says("warning");
    let config = dsh.call("context", json!({})).value()["config"].take();
    assert_eq!(config, json!({ "api": "1.10", "pin": "123456" }));
    dsh.run(["plugin", "config", "lab"]).success().never_says("123456");
}

#[test]
fn the_rows_of_a_package_are_read_as_carefully() {
    let rows = "- insert:\n  - &row\n    name: pkg\n    confg: {}\n  - <<: *row\n    disabled: no\n  \
                config: {}\n---\n";
    let source = "export function apply() { console.error('applied'); }";
    let run = Dsh::new().add(Plugin::package("pkg", source).file("rows.yml", rows));
    run.success().warns("rows.yml, line 4\nhint: did you mean `config`?").warns("rows.yml, line 7");
    let count = |text| run.stderr.matches(text).count();
    assert_eq!([count("warning"), count("applied")], [2, 2], "{run}");
}
