//! Which server is asked, in which dialect, and with which key.

use serde_json::json;

use super::{ask, done, is_on_disk, lab, latest, resume, stored};
use crate::harness::{Dsh, Model, PROFILE, Plugin, Quirk, Reply, Run};

const KEY: &str = "sk-made-up-for-these-tests";

/// Runs a turn as a user for whom `deepseek` stands in for DeepSeek.
fn run_with_key(dsh: &Dsh, deepseek: &Model, options: &[&str]) -> Run {
    let mut command = dsh.command(["run", "go"].iter().chain(options));
    command.env("DEEPSEEK_BASE_URL", deepseek.url()).env("DEEPSEEK_API_KEY", KEY);
    Run::of(command.env("OTHER_KEY", "other"))
}

fn key_sent_to(model: &Model) -> Option<String> {
    model.last().headers.remove("authorization")
}

#[test]
fn deepseek_is_the_default_and_gets_nothing_but_the_key() {
    let deepseek = Model::new([done()]);
    run_with_key(&Dsh::new(), &deepseek, &[]).success();
    let request = deepseek.last();
    assert_eq!(request.path, "/v1/chat/completions");
    assert_eq!(request.body["model"], "deepseek-flash");
    assert_eq!(key_sent_to(&deepseek), Some(format!("Bearer {KEY}")));
    let names: Vec<_> = request.headers.keys().map(String::as_str).collect();
    assert_eq!(names.join(" "), "accept authorization content-length content-type host user-agent");
    assert_eq!(request.headers["user-agent"], "dsh");
}

#[test]
fn with_nothing_set_up_the_error_shows_both_ways() {
    // Were dsh to ask the default address after all, the request would end at this proxy.
    let proxy = Model::new([]);
    let dsh = Dsh::new();
    let mut command = dsh.command(["run", "go"]);
    command.env("HTTPS_PROXY", proxy.url()).env_remove("NO_PROXY").env_remove("no_proxy");
    Run::of(&mut command).fails_with("DEEPSEEK_API_KEY").warns("--base-url");
    assert!(proxy.requests().is_empty());
}

#[test]
fn a_session_stays_with_its_model_until_another_is_named() {
    let (dsh, proxy) = (Dsh::new(), Model::new([]));
    let (local, other) = (Model::new([done(), done(), done()]), Model::new([done(), done()]));
    let run = |options: &[&str]| {
        let mut command = dsh.command(["run", "go"].iter().chain(options));
        command.env("HTTPS_PROXY", proxy.url()).env_remove("NO_PROXY").env_remove("no_proxy");
        Run::of(command.env("DEEPSEEK_API_KEY", KEY).env("OTHER_KEY", "other")).success();
    };
    let url = local.url().replace("//", "//me:hush@");
    run(&["--base-url", &url, "--model", "small", "--api-key-env", "OTHER_KEY"]);
    let id = latest(&dsh);
    for (options, name) in [(&[][..], "small"), (&["--model", "large"], "large")] {
        run(&[&["--session", &id], options].concat());
        assert_eq!(local.last().body["model"], name);
        assert_eq!(key_sent_to(&local).unwrap(), "Bearer other");
    }
    run(&["--session", &id, "--base-url", &other.url()]);
    run(&["--session", &id]);
    assert_eq!([&local, &other, &proxy].map(|model| model.requests().len()), [3, 2, 0]);
    assert_eq!(key_sent_to(&other), None);
    assert!(!is_on_disk(&dsh, "hush"));
}

#[test]
fn deepseeks_key_goes_to_no_other_provider() {
    let (dsh, deepseek, other) = (Dsh::new(), Model::new([]), Model::new([done(), done()]));
    run_with_key(&dsh, &deepseek, &["--base-url", &other.url(), "--model", "qwen"]).success();
    assert_eq!((key_sent_to(&other), &other.last().body["model"]), (None, &json!("qwen")));
    dsh.use_model(&other, "");
    run_with_key(&dsh, &deepseek, &[]).success();
    assert_eq!(key_sent_to(&other), None);
    run_with_key(&dsh, &deepseek, &["--api-key-env", "DEEPSEEK_API_KEY"])
        .fails_with("only to DeepSeek");
    assert_eq!((other.requests().len(), deepseek.requests().len()), (2, 0));
}

#[test]
fn a_profiles_key_goes_only_to_the_profiles_server() {
    let (dsh, own, other) = (Dsh::new(), Model::new([done()]), Model::new([done()]));
    let deepseek = Model::new([]);
    dsh.use_model(&own, "apiKeyEnv: OTHER_KEY");
    run_with_key(&dsh, &deepseek, &[]).success();
    assert_eq!(key_sent_to(&own).unwrap(), "Bearer other");
    run_with_key(&dsh, &deepseek, &["--base-url", &other.url()]).success();
    assert_eq!(key_sent_to(&other), None);
    dsh.run(["run", "go"]).fails_with("OTHER_KEY, which is not set");
}

#[test]
fn a_redirect_is_not_followed() {
    let other = Model::new([]);
    let deepseek = Model::new([Reply::error(307, "moved").header("Location", &other.url())]);
    run_with_key(&Dsh::new(), &deepseek, &[]).fails_with("307");
    assert!(other.requests().is_empty());
}

#[test]
fn the_key_is_not_stored_even_if_a_tool_or_the_server_repeats_it() {
    let dsh = Dsh::with(Plugin::lab("trusted").yaml("env: [DEEPSEEK_API_KEY]"));
    dsh.add(Plugin::prefixed("p")).success();
    let read = json!({ "name": "DEEPSEEK_API_KEY" });
    let calls = Reply::calls([("env", read.clone()), ("p_env", read)]);
    let deepseek = Model::new([calls, Reply::error(401, &format!("{KEY} is wrong"))]);
    let run = run_with_key(&dsh, &deepseek, &[]);
    run.fails_with("check the key in DEEPSEEK_API_KEY").never_says(KEY);
    assert_eq!(deepseek.last().results(), ["********", "null"]);
    assert!(is_on_disk(&dsh, "is wrong") && !is_on_disk(&dsh, KEY));
}

#[test]
fn reasoning_is_always_stored_and_sent_to_those_who_want_it() {
    let thought = || Reply::stream().think("Hmm").say("Hi").end("stop");
    for (quirk, setting, sent, requests) in [
        (Quirk::DemandsReasoning, "sendReasoning: true", json!("Hmm"), 2),
        (Quirk::DemandsReasoning, "", json!("Hmm"), 3),
        (Quirk::RejectsReasoning, "", json!(null), 2),
        (Quirk::RejectsReasoning, "sendReasoning: true", json!(null), 3),
    ] {
        let (dsh, model) =
            (Dsh::with(Plugin::lab("lab")), Model::new([thought(), done()]).with(quirk));
        dsh.use_model(&model, setting);
        ask(&dsh);
        resume(&dsh, &[]).success();
        assert_eq!(stored(&dsh)["entries"][1]["reasoning"], "Hmm");
        assert_eq!(model.last().messages()[1]["reasoning_content"], sent);
        assert_eq!(model.requests().len(), requests);
    }
}

#[test]
fn deepseek_gets_reasoning_back_at_the_first_try() {
    let deepseek =
        Model::new([Reply::call("echo", json!({})), done()]).with(Quirk::DemandsReasoning);
    run_with_key(&Dsh::with(Plugin::lab("lab")), &deepseek, &[]).success();
    assert_eq!(deepseek.requests().len(), 2);
}

#[test]
fn a_format_1_profile_with_a_model_stays_readable_and_survives_a_rewrite() {
    let (dsh, model) = (Dsh::new(), Model::new([done()]));
    dsh.write(PROFILE, include_str!("../format-1/model.yml").replace("MOCK_URL", &model.url()));
    dsh.add(Plugin::lab("lab")).success();
    run_with_key(&dsh, &Model::new([]), &[]).success().never_says("warning");
    let request = model.last();
    assert_eq!(
        (&request.body["model"], &request.body["temperature"]),
        (&json!("小模型"), &json!(0))
    );
    assert_eq!(request.messages()[0], json!({ "role": "system", "content": "Be brief." }));
    assert_eq!(key_sent_to(&model).unwrap(), "Bearer other");
}

#[test]
fn mistakes_in_the_settings_are_named() {
    let (dsh, _model) = lab([done()]);
    dsh.run(["run", "go", "--base-url", "not a URL"]).fails_with("is not a base URL");
    dsh.run(["run", "go", "--api-key-env", KEY]).fails_with("name of a variable").never_says(KEY);
    dsh.run(["run", "go", "--tools", "all"]).exits(2).warns("native, code or both");
    dsh.edit(PROFILE, "model: {", "model: {nane: x, ");
    dsh.run(["run", "go"]).success().warns("nane").warns("`name`");
    dsh.edit(PROFILE, "nane: x", "headers: {a: {env: A, prefx: b}}");
    dsh.run(["profile", "set", "model.contextTokens=8k"])
        .fails_with("such as 8000")
        .warns("`prefix`");
}
