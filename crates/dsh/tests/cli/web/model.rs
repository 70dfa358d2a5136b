//! A model that is set up from a page.

use std::os::unix::fs::PermissionsExt;

use serde_json::{Value, json};

use crate::harness::{Dsh, Model, PROFILE, Plugin, Reply, Web, assert_mentions};

const KEY: &str = "sk-0123456789abcdefghij";
const KEYS: &str = "home/keys.yml";

fn at(model: &Model) -> Value {
    json!({ "provider": "vllm", "baseUrl": model.url(), "name": "mock", "key": format!(" {KEY}\n") })
}

#[test]
fn a_saved_key_is_private_and_serves_the_terminal_too_but_only_its_own_server() {
    let (own, other) = (Model::new(["1", "2"].map(Reply::text)), Model::new([Reply::text("3")]));
    let dsh = Dsh::new();
    let web = dsh.web();
    web.send("PUT", "/api/model", at(&own)).is(200);
    assert_eq!(dsh.path(KEYS).metadata().unwrap().permissions().mode() & 0o077, 0);
    assert!(!dsh.read(PROFILE).contains(KEY));
    dsh.run(["run", "hi"]).success();
    assert_eq!(own.last().headers["authorization"], format!("Bearer {KEY}"));

    dsh.run(["run", "hi", "--base-url", &other.url()]).success();
    assert!(!other.last().headers.contains_key("authorization"));
    web.send("DELETE", "/api/model/key", "").is(200);
    dsh.run(["run", "hi"]).success();
    assert!(!own.last().headers.contains_key("authorization") && !dsh.read(KEYS).contains(KEY));
}

#[test]
fn no_route_gives_a_key_back() {
    let echoed = || Reply::error(401, &format!("{KEY} is wrong"));
    let model = Model::new([echoed(), Reply::call("echo", json!({ "text": KEY })), echoed()]);
    let dsh = Dsh::with(Plugin::lab("lab"));
    let web = dsh.web();
    let mut said = web.send("PUT", "/api/model", at(&model)).is(200).text();
    let checks = web.post("/api/model/check", "").json();
    assert_eq!(checks[1]["code"], "KEY_REFUSED");
    let session = web.begin_session(&format!("my key is {KEY}"));
    said += &json!([checks, web.finished(&session)]).to_string();
    for path in [
        "/api/status",
        "/api/model",
        "/api/sessions",
        "/api/log",
        "/api/calls",
        &format!("{session}/requests/2"),
    ] {
        said += &web.get(path).is(200).text();
    }
    for damaged in [
        format!("keys: {KEY}"),
        format!("keys:\n  a: [{KEY}]"),
        format!("{KEY}\n"),
        format!("keys: {{a: \"{KEY}"),
    ] {
        dsh.write(KEYS, damaged);
        let status = web.get("/api/status").json();
        assert_mentions(status["modelProblem"]["message"].as_str().unwrap(), "keys.yml");
        said += &(status.to_string() + &web.get("/api/model").text());
    }
    assert!(!said.contains(KEY), "{said}");
}

#[test]
fn a_variable_comes_before_a_saved_key_and_a_password_in_an_address_stays_hidden() {
    let (dsh, model) = (Dsh::new(), Model::new([Reply::text("hi")]));
    let address = model.url().replace("//", "//me:hunter2@");
    let mut command = dsh.command(["web"]);
    let web =
        Web::start(command.env("DEEPSEEK_BASE_URL", &address).env("DEEPSEEK_API_KEY", "mine"));
    let shown = web.get("/api/model").json();
    assert!(!shown.to_string().contains("hunter2"));
    let wanted =
        json!({ "provider": "deepseek", "baseUrl": shown["providers"][0]["baseUrl"], "key": KEY });
    assert_eq!(web.send("PUT", "/api/model", wanted).json()["keyVariable"], "DEEPSEEK_API_KEY");
    assert_mentions(&dsh.read(PROFILE), &address);
}

#[test]
fn a_slip_is_refused_at_its_field_and_saves_nothing() {
    let (dsh, model) = (Dsh::new(), Model::new([]));
    let web = dsh.web();
    for (field, slip) in
        [("provider", "nobody"), ("baseUrl", "ftp://a"), ("baseUrl", ""), ("key", "sk-密钥")]
    {
        let mut wanted = at(&model);
        wanted[field] = slip.into();
        let refusal: Value = web.send("PUT", "/api/model", wanted).is(400).text().parse().unwrap();
        assert_eq!(refusal["error"]["problems"][0]["path"], field);
    }
    assert!(!dsh.path(PROFILE).exists() && !dsh.path(KEYS).exists());
}
