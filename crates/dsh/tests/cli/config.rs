//! Settings, and secrets.

use serde_json::{Value, json};

use crate::harness::{Dsh, PROFILE, Plugin, Run};

const SECRET: &str = "sesame-1234";

fn configurable() -> Plugin {
    let retries = json!({ "type": "integer", "minimum": 0 });
    Plugin::lab("lab").preset("greeting", "Hello").setting("retries", retries)
}

fn with_token() -> Plugin {
    Plugin::lab("lab").setting("token", json!({ "type": "string", "secret": true }))
}

fn config(dsh: &Dsh) -> Value {
    dsh.call("context", json!({})).value()["config"].take()
}

#[test]
fn settings_are_typed_by_the_manifest_and_fall_back_to_defaults() {
    let dsh = Dsh::with(configurable());
    assert_eq!(config(&dsh), json!({ "greeting": "Hello" }));
    dsh.run(["plugin", "config", "lab", "greeting=42", "retries=3"]).success();
    assert_eq!(config(&dsh), json!({ "greeting": "42", "retries": 3 }));
    dsh.run(["plugin", "config", "lab", "--unset", "greeting"]).success();
    assert_eq!(config(&dsh), json!({ "greeting": "Hello", "retries": 3 }));
}

#[test]
fn config_alone_shows_the_settings() {
    let dsh = Dsh::with(configurable());
    dsh.run(["plugin", "config", "lab"]).success().says("greeting").says("Hello");
    assert_eq!(
        dsh.run(["plugin", "config", "lab", "--json"]).success().json()["greeting"],
        "Hello"
    );
}

#[test]
fn a_bad_setting_is_refused_and_nothing_is_saved() {
    let dsh = Dsh::with(configurable());
    let before = dsh.read(PROFILE);
    dsh.run(["plugin", "config", "lab", "greeting=Hi", "retries=many"]).fails_with("retries");
    dsh.run(["plugin", "config", "lab", "retries=-1"]).fails_with("retries");
    dsh.run(["plugin", "config", "lab", "greting=Hi"]).fails_with("greeting");
    assert_eq!(dsh.read(PROFILE), before);
}

#[test]
fn a_setting_that_stops_the_plugin_loading_is_not_saved() {
    let dsh = Dsh::with(Plugin::lab("lab").preset("apply", "succeed"));
    dsh.run(["plugin", "config", "lab", "apply=fail"]).fails_with("the lab is closed");
    assert_eq!(dsh.plugin("lab")["status"], "active");
}

#[test]
fn a_required_setting_must_be_given_at_add() {
    let dsh = Dsh::new();
    let lab = Plugin::lab("lab").setting("city", json!({ "type": "string", "required": true }));
    dsh.add(lab).fails_with("city").warns("--set");
    dsh.run(["plugin", "add", "./lab", "--set", "city=上海"]).success();
    dsh.run(["plugin", "config", "lab", "--unset", "city"]).fails_with("required");
    assert_eq!(config(&dsh), json!({ "city": "上海" }));
}

#[test]
fn a_secret_reaches_the_plugin_and_is_never_printed() {
    let dsh = Dsh::new();
    let setting = format!("token={SECRET}");
    for args in [
        &["add", &dsh.create(with_token()), "--set", &setting][..],
        &["config", "lab", &setting],
        &["config", "lab"],
        &["info", "lab"],
        &["list"],
    ] {
        dsh.run([&["plugin"], args].concat()).success().never_says(SECRET);
        dsh.run([&["plugin", "--json"], args].concat()).success().never_says(SECRET);
    }
    assert_eq!(config(&dsh)["token"], SECRET);
}

#[test]
fn a_list_of_secrets_is_hidden_item_by_item_even_under_a_mistyped_key() {
    let tokens = json!({ "type": "array", "secret": true });
    let dsh = Dsh::with(Plugin::lab("lab").setting("tokens", tokens));
    dsh.run(["plugin", "config", "lab", &format!("tokens=[\"{SECRET}\"]")]).success();
    for key in ["tokens", "token"] {
        dsh.edit(crate::harness::PROFILE, "tokens:", &format!("{key}:"));
        dsh.run(["plugin", "info", "lab"]).success().never_says(SECRET);
        let failure = dsh.call("fail", json!({ "message": format!("bad {SECRET}") }));
        failure.says("bad").never_says(SECRET);
    }
}

#[test]
fn a_secret_is_hidden_in_what_a_plugin_reports() {
    let dsh = Dsh::with(with_token().preset("apply", "succeed"));
    dsh.run(["plugin", "config", "lab", &format!("token={SECRET}")]).success();
    dsh.call("fail", json!({ "message": format!("bad {SECRET}") })).says("bad").never_says(SECRET);
    dsh.call("segfault", json!({ "text": format!("bad {SECRET}") })).says("bad").never_says(SECRET);
    dsh.call("log", json!({ "text": format!("bad {SECRET}") })).says("bad").never_says(SECRET);
    dsh.run(["plugin", "config", "lab", "apply=fail"]).fails_with("closed").never_says(SECRET);
}

#[test]
fn a_setting_read_from_the_environment_is_never_stored() {
    let dsh = Dsh::with(with_token());
    let run = |args: &[&str]| Run::of(dsh.command(args).env("LAB_TOKEN", SECRET));
    run(&["plugin", "config", "lab", "token={env: LAB_TOKEN}"]).success();
    assert_eq!(run(&["tool", "call", "context"]).success().json()["config"]["token"], SECRET);
    for file in dsh.files("home") {
        assert!(
            !String::from_utf8_lossy(&std::fs::read(&file).unwrap()).contains(SECRET),
            "{file:?}"
        );
    }
    assert!(dsh.reason("lab", "failed").contains("LAB_TOKEN"));
}

#[test]
fn secret_variables_reach_only_a_plugin_that_names_them() {
    let dsh = Dsh::with(Plugin::lab("lab").yaml("env: [NAMED_TOKEN]"));
    let seen = |name: &str| {
        let mut call = dsh.command(["tool", "call", "env", &format!("name={name}")]);
        Run::of(call.env(name, "set")).success().json()
    };
    assert_eq!(["NAMED_TOKEN", "PLAIN"].map(seen), ["set", "set"]);
    for hidden in ["MY_API_KEY", "A_SECRET_B", "OTHER_TOKEN", "db_password"] {
        assert_eq!(seen(hidden), Value::Null, "{hidden}");
    }
}

#[test]
fn a_bad_default_is_the_manifests_fault() {
    let inner = json!({ "n": { "type": "integer", "default": "x" } });
    for setting in [
        json!({ "type": "integer", "default": "3" }),
        json!({ "enum": ["a"], "default": "b" }),
        json!({ "type": "object", "default": {}, "properties": inner }),
    ] {
        let run = Dsh::new().add(Plugin::lab("lab").setting("retries", setting));
        run.fails_with("default for retries").warns("cordis.yml, key `config`").never_says("--set");
    }
}

#[test]
fn secret_must_be_a_boolean_at_any_depth() {
    let loose = json!({ "type": "string", "secret": "yes" });
    for schema in
        [loose.clone(), json!({ "items": loose }), json!({ "properties": { "a": loose } })]
    {
        Dsh::new().add(Plugin::lab("lab").setting("pin", schema)).fails_with("true or false");
    }
}

#[test]
fn a_credential_among_gits_options_is_withheld_unless_the_manifest_names_it() {
    let source = "import { execSync } from 'node:child_process';
        const execute = () => `${execSync('git config --list; env')}`;
        export const apply = (ctx) => void ctx.tools.register({ name: 'run', execute });";
    let options = [
        (
            "http.https://example.com/.extraHeader".to_owned(),
            format!("Authorization: Bearer {SECRET}"),
        ),
        (format!("url.https://{SECRET}@example.com/.insteadOf"), "https://example.com/".into()),
        ("credential.helper".into(), format!("!f() {{ echo password={SECRET}; }}; f")),
        ("url.ssh://git@example.com/.insteadOf".into(), "work:".into()),
        ("user.signingKey".into(), "ABCD".into()),
    ];
    let run = |manifest: &str| {
        let dsh = Dsh::with(Plugin::script("js", "a.mjs", source).yaml(manifest));
        let mut call = dsh.command(["tool", "call", "run"]);
        call.env("GIT_CONFIG_COUNT", options.len().to_string());
        call.env("GIT_CONFIG_PARAMETERS", format!("'github.token'='{SECRET}'"));
        for (index, (key, value)) in options.iter().enumerate() {
            call.env(format!("GIT_CONFIG_KEY_{index}"), key);
            call.env(format!("GIT_CONFIG_VALUE_{index}"), value);
        }
        Run::of(&mut call)
    };
    run("").success().says("insteadof=work:").says("user.signingkey=ABCD").never_says(SECRET);
    run("env: [GIT_CONFIG_VALUE_0]").success().says(&format!("Bearer {SECRET}"));
}

#[test]
fn of_two_changes_at_once_that_apply_refuses_together_one_is_refused() {
    let source = "import fs from 'node:fs';
        export async function apply(ctx, { g, h }) {
          if (g && h) throw new Error('not both');
          if (g) console.error('trying g');
          while (g && !fs.existsSync('gate')) await new Promise((done) => setTimeout(done, 5));
        }";
    let text = json!({ "type": "string" });
    let plugin = Plugin::script("j", "j.mjs", source).setting("g", text.clone()).setting("h", text);
    let dsh = Dsh::with(plugin);
    dsh.limit("applyMs: 60000");
    let slower = dsh.spawn(["plugin", "config", "j", "g=on"]);
    slower.wait_for("trying g");
    dsh.run(["plugin", "config", "j", "h=on"]).success();
    dsh.write("gate", "");
    slower.finish().fails_with("not both");
    assert_eq!(dsh.run(["plugin", "config", "j", "--json"]).json(), json!({ "h": "on" }));
    assert_eq!(dsh.plugin("j")["status"], "active");
}
