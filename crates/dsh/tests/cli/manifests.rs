//! `cordis.yml`, as people write it.

use std::fs;

use crate::harness::{Dsh, PROFILE, Plugin, compile, repository};

fn with_manifest(text: impl Into<Vec<u8>>) -> Plugin {
    Plugin::lab("lab").file("cordis.yml", text)
}

#[test]
fn an_untidy_manifest_loads_like_a_clean_one() {
    let text = "\u{feff}---\r\n# 注释\r\nname: lab # mine\r\nversion: 1.0\r\n\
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
