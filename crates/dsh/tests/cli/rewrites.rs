//! A command changes only its own part of a file.

use serde_json::json;

use crate::harness::{Dsh, PROFILE, Plugin, assert_mentions};

const TYPED: &str = "# 我的配置
limits: {callMs: 90000}  # slow machine

plugins:
    # the main one
    - source: '../../../lab'
      name: lab
      config:
          greeting: Hi   # short
          # colour: red

policy:
    version: allow
    echo: ask  # for now
# the end
";

fn typed(text: impl AsRef<[u8]>) -> Dsh {
    let dsh = Dsh::new();
    dsh.create(Plugin::lab("lab").preset("greeting", "Hello").preset("colour", "blue"));
    dsh.create(Plugin::prefixed("other").preset("greeting", "Hello"));
    dsh.write(PROFILE, text);
    dsh
}

#[test]
fn each_command_changes_its_own_lines_and_no_others() {
    for (command, old, new) in [
        ("plugin config lab greeting=你好", "Hi   #", "你好   #"),
        ("plugin config lab colour=1", "short\n", "short\n          colour: \"1\"\n"),
        ("plugin disable lab", "red\n", "red\n      disabled: true\n"),
        ("plugin enable lab", "", ""),
        ("tool deny echo", "ask", "deny"),
        ("tool deny context", "now\n", "now\n    context: deny\n"),
        ("plugin add ./other", "red\n", "red\n    - name: other\n      source: HERE/other\n"),
    ] {
        for line_end in ["\n", "\r\n"] {
            let dsh = typed(TYPED.replace('\n', line_end));
            dsh.run(command.split(' ')).success().never_says("warning");
            let new = new.replace("HERE/", dsh.path("").to_str().unwrap());
            let expected = TYPED.replacen(old, &new, 1).replace('\n', line_end);
            assert_eq!(dsh.read(PROFILE), expected, "{command}");
        }
    }
}

#[test]
fn removing_a_setting_or_a_plugin_deletes_no_comment() {
    for command in ["plugin config lab --unset greeting", "plugin remove lab"] {
        let dsh = typed(TYPED);
        dsh.run(command.split(' ')).success();
        let comments = |text: &str| -> Vec<String> {
            text.lines().filter_map(|line| Some(line.split_once('#')?.1.to_owned())).collect()
        };
        assert_eq!(comments(&dsh.read(PROFILE)), comments(TYPED));
        assert!(!dsh.read(PROFILE).contains("greeting"));
    }
}

#[test]
fn a_copy_of_a_profile_has_its_comments() {
    let dsh = typed(TYPED);
    dsh.run(["profile", "create", "copy", "--from", "default"]).success();
    assert_eq!(dsh.read("home/profiles/copy/profile.yml"), TYPED);
}

#[test]
fn a_change_to_one_plugin_does_not_reach_another_that_shares_its_settings() {
    let shared = "plugins:
- {name: lab, source: ../../../lab, config: &both {greeting: Hi}} # first
- name: other
  source: ../../../other
  config:
    <<: *both # second
";
    for (command, greetings) in [
        ("plugin config lab greeting=Yo", ["Yo", "Hi"]),
        ("plugin config other greeting=Yo", ["Hi", "Yo"]),
        ("plugin config lab --unset greeting", ["Hello", "Hi"]),
        ("plugin config other --unset greeting", ["Hi", "Hello"]),
    ] {
        let dsh = typed(shared);
        dsh.run(command.split(' ')).success();
        let greeting = |tool| dsh.call(tool, json!({})).value()["config"]["greeting"].take();
        assert_eq!(["context", "other_context"].map(greeting), greetings, "{command}");
        assert_mentions(&dsh.read(PROFILE), "# first");
        assert_mentions(&dsh.read(PROFILE), "# second");
    }
}

#[test]
fn a_file_that_notepad_saved_as_unicode_is_rewritten_as_utf_8() {
    let utf_16: Vec<_> =
        format!("\u{feff}{TYPED}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [utf_16, format!("\u{feff}{TYPED}").into_bytes()] {
        let dsh = typed(bytes);
        dsh.run(["tool", "deny", "echo"]).success();
        assert_eq!(dsh.read(PROFILE), TYPED.replace("ask", "deny"));
    }
}
