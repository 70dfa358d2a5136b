//! Help, wrong usage, and the wording of the errors that people meet most.

use insta::assert_snapshot;
use serde_json::json;

use crate::harness::{Dsh, Plugin};

#[test]
fn help() {
    let dsh = Dsh::new();
    for command in [
        "",
        "plugin",
        "plugin add",
        "plugin eval",
        "plugin grant",
        "profile",
        "tool",
        "tool call",
        "model",
        "model use",
        "run",
        "chat",
        "code",
        "session",
    ] {
        let help = dsh.run(command.split_whitespace().chain(["--help"]));
        let name = format!("help {command}").trim().replace(' ', "_");
        assert_snapshot!(name, help.success().stdout, &format!("dsh {command} --help"));
    }
}

#[test]
fn errors() {
    let dsh = Dsh::new();
    let tool = json!({ "name": "greet", "parameters": { "name": { "type": "string", "required": true } } });
    dsh.add(Plugin::defining("greeter", [&tool])).success();
    dsh.create(Plugin::defining("rival", [&tool]));
    dsh.create(Plugin::lab("unquoted").yaml("dependencies:\n  greeter: >=1.0.0"));
    dsh.write("unbuilt/cordis.yml", "{name: unbuilt, version: 1, main: dist/unbuilt}");
    let commands = [
        "plugin add ./unbuilt",
        "plugin add ./unquoted",
        "plugin add ./rival",
        "plugin remove greetr",
        "plugin list --profile absent",
        "tool call gret",
        "tool call greet",
    ];
    let transcripts = commands.map(|command| {
        format!("$ dsh {command}\n{}", dsh.transcript(dsh.run(command.split(' ')).exits(1)))
    });
    assert_snapshot!(transcripts.join("\n"));
}

#[test]
fn wrong_usage_exits_with_2() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    for command in [
        "",
        "frobnicate",
        "plugin",
        "plugin add",
        "plugin list --nope",
        "plugin config lab novalue",
        "tool call",
        "tool call echo a=1 stray",
        "completions nosuchshell",
    ] {
        assert_eq!(dsh.run(command.split_whitespace()).exits(2).stdout, "", "{command}");
    }
}

#[test]
fn the_version_is_printed() {
    Dsh::new().run(["--version"]).success().says(env!("CARGO_PKG_VERSION"));
}

#[test]
fn completions_know_the_commands() {
    for shell in ["bash", "zsh", "fish"] {
        Dsh::new().run(["completions", shell]).success().says("disable").never_says("__worker");
    }
    // They also know them after `dsh help`.
    let fish = Dsh::new().run(["completions", "fish"]);
    fish.says("using_subcommand help; and __fish_seen_subcommand_from plugin\" -f -a \"disable\"");
}
