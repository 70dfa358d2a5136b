use std::os::unix::fs::symlink;

use dsh_sdk::prelude::*;
use dsh_sdk::serde_json;
use dsh_sdk::testing::{Setup, TestPlugin};

fn guard() -> Setup {
    TestPlugin::setup().beside("tests/echo").env("HOME", "/home/someone")
}

fn is_denied(plugin: &TestPlugin, tool: &str, args: Value) -> bool {
    let outcome = plugin.call(tool, args);
    outcome.inspect_err(|error| assert_eq!(error.code, Code::Denied, "{error}")).is_err()
}

fn masked(plugin: &TestPlugin, value: impl Serialize) -> Value {
    plugin.value("echo", json!({ "it": value }))["it"].take()
}

/// What dsh prints, whether or not it succeeds.
fn run(plugin: &TestPlugin, args: &[&str]) -> String {
    let output = plugin.dsh().args(args).output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[track_caller]
fn assert_mentions(text: &str, words: &str) {
    assert!(text.contains(words), "expected {words:?} in {text:?}");
}

#[test]
fn a_path_is_known_however_it_is_written() {
    let paths = [".env*", "~/.ssh/**", "config/*.pem", "My 文件/", "/srv/{a,b}"];
    let rule = json!({ "deny": ["file_*", "shell_run"], "paths": paths, "except": ".env.example" });
    let plugin = guard().set("rules", json!([rule])).load();
    let (env, workspace) = (plugin.write(".env", ""), plugin.workspace());
    symlink(".env", workspace.join("innocent")).unwrap();
    symlink("/home/someone/.ssh", workspace.join("keys")).unwrap();
    symlink("circle", workspace.join("circle")).unwrap();
    symlink(&env, plugin.write("a/b", "").with_file_name(".env.example")).unwrap();
    let (env, url) = (env.to_str().unwrap(), format!("file://{}/%2Eenv", workspace.display()));

    let denied = [
        ["./a/../.env", env, ".ENV.local", "deep/er/.env", "../workspace/config/a.pem"],
        ["~/.ssh", "/home/someone//.ssh/id", "~/x/../.ssh/id", "my 文件/a", "/srv/b/c"],
        ["innocent", "missing/../innocent", "keys/new", "a/.env.example", &url],
    ];
    for path in denied.concat() {
        assert!(is_denied(&plugin, "file_read", json!({ "path": path })), "{path}");
    }
    for path in ["env", ".env.example", "config/b/a.pem", "a/config/a.pem", ".ssh/id", "circle", ""]
    {
        assert!(!is_denied(&plugin, "file_read", json!({ "path": path })), "{path}");
    }
    for (tool, args, denied) in [
        ("file_write", json!({ "renames": [{ "from": "a" }, { "to": ".env" }] }), true),
        ("file_write", json!({ "files": { ".env": "A=1" } }), true),
        ("file_write", json!({ "path": ".gitignore", "content": ".env" }), false),
        ("shell_run", json!({ "command": "ls && sh -c 'cat <.env'" }), true),
        ("shell_run", json!({ "command": "cat \"$HOME\"/.ssh/id|wc" }), true),
        ("shell_run", json!({ "command": "ls My\\ 文件" }), true),
        ("shell_run", json!({ "command": "env; cat .env.example" }), false),
        ("echo", json!({ "path": ".env" }), false),
    ] {
        assert_eq!(is_denied(&plugin, tool, args.clone()), denied, "{args}");
    }

    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..100 {
        let detours = ["./", "a/../", "gone/deeper/../../", ".//", "../workspace/"];
        let detour: String = (0..random.usize(..6)).map(|_| detours[random.usize(..5)]).collect();
        let (end, denied) = random.choice([("config/a.pem", true), ("a.pem", false)]).unwrap();
        let path = detour + end;
        assert_eq!(is_denied(&plugin, "file_read", json!({ "path": path })), denied, "{path}");
    }
}

#[test]
fn a_rule_can_keep_a_tool_in_the_workspace() {
    let rule = json!({ "deny": "file_write", "paths": "/", "except": "$WORKSPACE" });
    let plugin = guard().set("rules", json!([rule])).load();
    for (path, denied) in [("a/b", false), (".", false), ("../workspace2", true), ("~/a", true)] {
        assert_eq!(is_denied(&plugin, "file_write", json!({ "path": path })), denied, "{path}");
    }
}

#[test]
fn a_pattern_is_found_in_the_arguments_that_the_rule_names() {
    let rules = json!([
        { "ask": "shell_run", "pattern": "sudo" },
        { "deny": "shell_run", "pattern": r"^git\s+push", "arguments": "command", "reason": "No" },
        { "deny": "echo", "pattern": "^true$", "arguments": "force", "paths": "a" },
        { "deny": "fail" },
    ]);
    let plugin = guard().set("rules", rules).load();
    let both = json!({ "command": "sudo true\nGIT  push" });
    let reason = plugin.error("shell_run", both, Code::Denied);
    assert_mentions(&reason, r"No (rule 2: `command` matches `^git\s+push`)");
    for (tool, args, denied) in [
        ("shell_run", json!({ "steps": [{ "command": ["git", "push"] }] }), true),
        ("shell_run", json!({ "command": "git pull", "note": "git push" }), false),
        ("echo", json!({ "force": [true, "a"] }), true),
        ("echo", json!({ "force": true }), false),
        ("fail", json!({}), true),
    ] {
        assert_eq!(is_denied(&plugin, tool, args.clone()), denied, "{args}");
    }
}

#[test]
fn an_unclear_setting_is_refused_by_name() {
    let plugin = TestPlugin::load();
    let set = |setting: String| run(&plugin, &["plugin", "config", "dsh-plugin-guard", &setting]);
    for (rule, cause) in [
        (json!({ "deny": "a", "path": ".env" }), "there is no key `path`"),
        (json!({ "deny": "a", "ask": "b" }), "either `deny` or `ask`"),
        (json!({ "deny": "a, b" }), "matches no tool"),
        (json!({ "deny": "a", "paths": [] }), "`paths` is empty"),
        (json!({ "deny": "a", "pattern": null }), "`pattern` takes text"),
        (json!({ "deny": "a", "pattern": "(" }), "unclosed group"),
        (json!({ "deny": "a", "pattern": "\u{8}rm" }), "single quotes"),
        (json!({ "deny": "a", "paths": "[a" }), "the path `[a`"),
        (json!({ "deny": "a", "paths": "!a" }), "with `except`"),
        (json!({ "deny": "a", "paths": "a\\b" }), "with `/` between"),
        (json!({ "deny": "a", "arguments": "b" }), "it has neither"),
    ] {
        let said = set(format!("rules={}", json!([{ "ask": "a" }, rule])));
        assert_mentions(&said, &format!("rule 2, {rule}"));
        assert_mentions(&said, cause);
    }
    assert_mentions(&set(r#"secrets=["long enough", "no"]"#.into()), "secret 2: it has fewer");
    let withheld = set(r#"secrets=[{"env": "MY_TOKEN"}]"#.into());
    assert_mentions(&withheld, "dsh plugin grant dsh-plugin-guard --env MY_TOKEN");
}

#[test]
fn it_hooks_only_what_its_settings_need_and_shows_no_secret() {
    let rules = json!([{ "deny": "file_*", "paths": "a" }, { "ask": ["shell_run", "file_*"] }]);
    let plugin = TestPlugin::setup().set("rules", rules).set("maskKeys", false).load();
    let info = || run(&plugin, &["plugin", "info", "dsh-plugin-guard", "--json"]);
    let hooks = || serde_json::from_str::<Value>(&info()).unwrap()["hooks"].take();
    let before = json!({ "event": "tool.before", "tools": ["file_*", "shell_run"] });
    assert_eq!(hooks(), json!([before]));
    let settings = [r#"secrets=["hunter2"]"#, r#"maskTools=["http_*"]"#];
    let said = run(&plugin, &[&["plugin", "config", "dsh-plugin-guard"], &settings[..]].concat());
    assert_eq!(hooks(), json!([before, { "event": "tool.after", "tools": ["http_*"] }]));
    let shown = said + &info() + &run(&plugin, &["plugin", "info", "dsh-plugin-guard"]);
    assert!(!shown.contains("hunter2"), "{shown}");
    assert_eq!(plugin.check(), [] as [Value; 0]);
}

#[test]
fn a_secret_is_masked_wherever_it_is_in_an_outcome() {
    let secrets = json!(["hunter2", "ter2000", "pä\"ß/\\😀", "48151623", { "env": "DATABASE" }]);
    let plugin = guard().set("secrets", secrets).env("DATABASE", "from\nafar\n").load();
    let value =
        json!({ "hunter2": ["a hunter2000!", 48151623], "ter2000": "from\r\nafar", "n": 1 });
    let hidden =
        json!({ "[masked 1]": ["a [masked]!", "[masked]"], "[masked 2]": "[masked]", "n": 1 });
    assert_eq!(masked(&plugin, value), hidden);
    assert_eq!(
        masked(&plugin, r#"{"a": "p\u00E4\"\u00df\/\\\ud83d\ude00\n"}"#),
        r#"{"a": "[masked]\n"}"#
    );
    let said = plugin.call("say", json!({ "text": "it is hunter2" })).unwrap();
    assert_eq!((said.value, said.text), (json!("said"), Some("it is [masked]".into())));
    let failure = plugin.error("fail", json!({ "message": "bad hunter2" }), Code::ToolFailed);
    assert_eq!(failure, "bad [masked]");
    let large = "hunter2 ".repeat(20_000);
    assert_eq!(masked(&plugin, &large), large.replace("hunter2", "[masked]"));

    // Whatever surrounds it, and however often that is written as JSON, only the secret changes.
    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..200 {
        let pieces = ["\\", "\"", "\n", "\\u", "d83d", "世", "😀", "\0", ":", " ", "1", "§", "§"];
        let text: String = (0..random.usize(..12)).map(|_| pieces[random.usize(..13)]).collect();
        let mut forms = ["pä\"ß/\\😀", "[masked]"].map(|it| text.replace('§', it));
        for _ in 0..random.usize(..3) {
            forms = forms.map(|form| json!(form).to_string());
        }
        assert_eq!(masked(&plugin, &forms[0]), forms[1], "{:?}", forms[0]);
    }
}

#[test]
fn keys_in_well_known_formats_are_masked_and_their_lookalikes_are_not() {
    let plugin = guard().load();
    // They are put together here, so that no scanner takes this file for a leak.
    let key = |start: &str, length| format!("{start}{}", &"A1B2".repeat(30)[..length]);
    let [begin, end] = ["BEGIN", "END"].map(|word| format!("-----{word} RSA PRIVATE KEY-----"));
    for key in [
        key("sk-", 32),
        key("sk-ant-api03-", 90),
        key("AKIA", 16),
        key("ghp_", 36),
        key("xoxb-1234-", 24),
        key("AIza", 35),
        [key("eyJ", 17), key("eyJ", 30), key("", 43)].join("."),
        format!("{begin}\r\n{}\r\n{}\r\nAB==\r\n{end}", key("", 64), key("", 64)),
        format!("{begin}\nProc-Type: 4,ENCRYPTED\n\n{}", key("", 64)),
    ] {
        assert_eq!(masked(&plugin, format!("KEY={key};")), "KEY=[masked];");
        assert_eq!(masked(&plugin, json!(format!("\n{key}")).to_string()), r#""\n[masked]""#);
    }
    let prose = format!("{begin} begins one; sk-learn-is-a-library-for-machine-learning; ");
    let harmless = prose + &key("task-", 40) + " " + &key("", 64);
    assert_eq!(masked(&plugin, &harmless), harmless);
}
