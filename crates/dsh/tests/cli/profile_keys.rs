//! `dsh profile set`.

use serde_json::json;

use crate::harness::{Dsh, Model, PROFILE, Plugin, Reply, Run, assert_mentions, wait_until};

fn set(dsh: &Dsh, line: &str) -> Run {
    dsh.run(["profile", "set"].into_iter().chain(line.split(' ')))
}

#[test]
fn a_model_is_set_up_with_no_editor_and_each_value_takes_its_keys_type() {
    let (dsh, model) = (Dsh::new(), Model::new([Reply::text("hi")]));
    let keys = "model.name=3.10 model.system=你好:#1 model.images=false model.options.temperature=0.5 \
        model.options.stop=[\"x\"] model.options.thinking.type=disabled";
    set(&dsh, &format!("model.baseUrl={} {keys}", model.url())).success().says("model.name");
    dsh.run(["run", "hello"]).success().says("hi");
    let body = model.last().body;
    let sent = ["model", "temperature", "stop", "thinking"].map(|key| &body[key]);
    assert_eq!(json!(sent), json!(["3.10", 0.5, ["x"], { "type": "disabled" }]));
    assert_mentions(body["messages"][0]["content"].as_str().unwrap(), "你好:#1");
}

#[test]
fn comments_and_all_the_rest_stay() {
    let dsh = Dsh::new();
    let text =
        "# Mine.\r\nformat: 1\r\nlimits:\r\n  callMs: 5 # 太短\r\n  steps: 3\r\nmine: true\r\n";
    dsh.write(PROFILE, text);
    set(&dsh, "limits.callMs=90000 --unset limits.steps").success();
    assert_eq!(dsh.read(PROFILE), text.replace("5 #", "90000 #").replace("  steps: 3\r\n", ""));
    set(&dsh, "sandbox=required limits.workerMemoryBytes=17179869184").success();
    assert_mentions(&dsh.read(PROFILE), "sandbox: required\r\n");
    set(&dsh, "--unset sandbox").success();
    assert!(!dsh.read(PROFILE).contains("sandbox"));
}

#[test]
fn a_mistake_is_refused_and_nothing_beside_it_is_saved() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    let before = dsh.read(PROFILE);
    for (mistake, cause) in [
        ("limits.callMS=1", "did you mean `callMs`"),
        ("callMs=1", "did you mean `limits.callMs`"),
        ("limits.callMs=-1", "a whole number from 0 to"),
        ("limits.callMs=1s", "a whole number from 0 to"),
        ("limits.callMs.more=1", "callMs"),
        (r#"limits={"step":1}"#, "did you mean `steps`"),
        ("limits.callMs=0", "would allow nothing"),
        ("limits.workerMemoryBytes=512", "in bytes"),
        ("model.name=", "--unset model.name"),
        ("sandbox=off", "`best-effort`"),
        ("policy.echo=maybe", "`deny`"),
        ("policy.Echo=deny", "not a tool name"),
        ("plugins.lab.disabled=true", "commands of their own"),
        ("format=2", "only dsh"),
        ("model.=x", "empty"),
        ("model.baseUrl=localhost:11434", "not a base URL"),
        ("model.apiKeyEnv=sk-0123456789", "not the name of a variable"),
        ("--unset limits.cal", "unknown key `cal`"),
    ] {
        set(&dsh, &format!("limits.steps=7 {mistake}")).fails_with(cause).never_says("sk-0123");
        assert_eq!(dsh.read(PROFILE), before);
    }
    dsh.run(["profile", "set"]).exits(2);
    set(&dsh, "--profile absent sandbox=required").fails_with("no profile `absent`");
}

#[test]
fn a_running_host_follows_it() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    let mcp = dsh.mcp();
    set(&dsh, "policy.echo=deny").success();
    wait_until("the rule", || !mcp.tools().contains(&"echo".into()));
}
