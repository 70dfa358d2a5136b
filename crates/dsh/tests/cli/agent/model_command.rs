//! `dsh model`, and where keys and headers go.

use serde_json::{Value, json};

use super::{done, is_on_disk};
use crate::harness::{Dsh, Format, Model, PROFILE, Reply, Run, assert_mentions};

const KEY: &str = "sk-made-up-for-these-tests";

fn with_keys<'a>(dsh: &Dsh, args: impl IntoIterator<Item = &'a str>) -> Run {
    let names = ["OPENAI_API_KEY", "ANTHROPIC_API_KEY", "DEEPSEEK_API_KEY", "MY_KEY"];
    Run::of(dsh.command(args).envs(names.map(|name| (name, KEY))))
}

fn got_the_key(model: &Model) -> bool {
    model.last().headers.values().any(|value| value.contains(KEY))
}

fn weather() -> Reply {
    Reply::call("get_weather", json!({ "city": "Paris" }))
}

#[test]
fn each_provider_is_set_up_by_its_name() {
    let dsh = Dsh::new();
    for (provider, site, api, key) in [
        ("deepseek", "api.deepseek.com", "chat", "DEEPSEEK_API_KEY"),
        ("OpenAI", "api.openai.com", "responses", "OPENAI_API_KEY"),
        ("anthropic", "api.anthropic.com", "anthropic", "ANTHROPIC_API_KEY"),
        ("gemini", "googleapis.com", "chat", "GEMINI_API_KEY"),
        ("openrouter", "openrouter.ai", "chat", "OPENROUTER_API_KEY"),
        ("qwen", "aliyuncs.com", "chat", "DASHSCOPE_API_KEY"),
        ("kimi", "moonshot", "chat", "MOONSHOT_API_KEY"),
        ("glm", "bigmodel.cn", "chat", "ZAI_API_KEY"),
        ("ollama", "localhost:11434", "chat", ""),
        ("llama.cpp", "localhost:8080", "chat", ""),
        ("llamacpp", "localhost:8080", "chat", ""),
        ("vllm", "localhost:8000", "chat", ""),
    ] {
        let run = dsh.run(["model", "use", provider, "模型", "--json"]);
        let chosen = run.success().warns(key).json();
        assert_eq!((&chosen["api"], &chosen["name"]), (&json!(api), &json!("模型")));
        assert_eq!(run.stderr.is_empty(), key.is_empty());
        assert_mentions(&dsh.read(PROFILE), site);
    }
    dsh.run(["model", "use", "claude"]).exits(2).warns("anthropic, gemini");
    dsh.run(["model", "use", "ollama", "--base-url", "nowhere"]).fails_with("not a base URL");
}

#[test]
fn what_was_set_for_one_server_stays_with_it() {
    let (dsh, first, second) = (Dsh::new(), Model::answering(|_| done()), Model::new([done()]));
    let settings = "apiKeyEnv: MY_KEY, headers: {X-Team: a}, options: {seed: 1}, system: Be brief.";
    dsh.use_model(&first, settings);
    with_keys(&dsh, ["model", "use", "vllm", "other", "--base-url", &first.url()])
        .success()
        .never_says("warning");
    with_keys(&dsh, ["run", "go"]).success();
    assert!(got_the_key(&first) && first.last().body["seed"] == 1);

    let moving = with_keys(&dsh, ["model", "use", "openai", "--base-url", &second.url()]);
    moving.success().warns("model.apiKeyEnv, model.headers, model.options");
    moving.warns("OPENAI_API_KEY is not sent to this server");
    with_keys(&dsh, ["run", "go"]).success();
    assert!(!got_the_key(&second) && !second.last().headers.contains_key("x-team"));
    assert_eq!(second.last().outline(), ["system: Be brief.", "user: go"]);
}

#[test]
fn no_key_follows_a_changed_address() {
    let model = Model::answering(|_| done());
    let address = format!("model.baseUrl={}", model.url());
    let other = "model.baseUrl=http://127.0.0.1:1";
    for set_up in [
        &["model", "use", "openai"][..],
        &["model", "use", "anthropic"],
        &["model", "use", "deepseek"],
        &["profile", "set", other, "model.apiKeyEnv=MY_KEY"],
        &["profile", "set", other, r#"model.headers.Authorization={"env":"MY_KEY"}"#],
    ] {
        let dsh = Dsh::new();
        with_keys(&dsh, set_up.iter().copied()).success();
        with_keys(&dsh, ["run", "go", "--base-url", &model.url()]).success();
        assert!(!got_the_key(&model), "{set_up:?}");
        dsh.run(["profile", "set", &address]).success();
        with_keys(&dsh, ["run", "go"]).success();
        assert!(!got_the_key(&model), "{set_up:?}");
    }
    let dsh = Dsh::new();
    dsh.run(["profile", "set", &address, "model.apiKeyEnv=MY_KEY"]).success().never_says("warning");
    with_keys(&dsh, ["run", "go"]).success();
    assert!(got_the_key(&model));
}

#[test]
fn a_header_may_come_from_a_variable_and_is_then_kept_secret() {
    let (dsh, model) = (Dsh::new(), Model::new([Reply::error(401, &format!("{KEY} is wrong"))]));
    dsh.use_model(&model, "headers: {X-Version: 2, api-key: {env: MY_KEY, prefix: 'Token '}}");
    with_keys(&dsh, ["run", KEY]).fails_with("is wrong").never_says(KEY);
    let headers = model.last().headers;
    assert_eq!((&*headers["x-version"], &headers["api-key"]), ("2", &format!("Token {KEY}")));
    let other = Model::new([done()]);
    Run::of(dsh.command(["run", KEY, "--base-url", &other.url()]).env("MY_KEY", KEY)).success();
    assert_eq!(other.last().outline(), ["user: ********"]);
    assert!(!is_on_disk(&dsh, KEY));
    dsh.run(["run", "go"]).fails_with("MY_KEY, which is not set");
    dsh.run(["profile", "set", "model.headers.X-Bad=a\nb"]).fails_with("cannot be a header");
    dsh.run(["profile", "set", r#"model.headers.a={"env":"DEEPSEEK_API_KEY"}"#]).success();
    with_keys(&dsh, ["run", "go"]).fails_with("only to DeepSeek");
}

#[test]
fn list_shows_what_the_server_has() {
    for format in Format::ALL {
        let (dsh, model) = (Dsh::new(), Model::new([]));
        dsh.use_model(&model, &format!("name: b, apiKeyEnv: MY_KEY, api: {}", format.name()));
        with_keys(&dsh, ["model", "list"]).fails_with("404");
        let rows = json!([{ "id": "b", "max_input_tokens": 9000 }, { "id": "a\u{1b}[2J" }]);
        model.serves("/v1/models", json!({ "data": rows }));
        with_keys(&dsh, ["model", "list"]).success().says("9000").says("in use").never_says("\x1b");
        let listed = with_keys(&dsh, ["model", "list", "--json"]).success().json();
        assert_eq!(listed[1], json!({ "name": "b", "contextTokens": 9000 }));
        assert!(model.gets()[0].headers.values().any(|value| value.contains(KEY)));
    }
}

#[test]
fn check_makes_one_call_and_sends_its_result_back() {
    for format in Format::ALL {
        let (dsh, model) = (Dsh::new(), Model::new([weather(), Reply::text("Sunny.")]));
        model.serves("/v1/models", json!({ "data": [{ "id": "m", "context_length": 4096 }] }));
        let check =
            ["model", "check", "--base-url", &model.url(), "--api", format.name(), "--model=m"];
        dsh.run(check).success().says("Paris").says("Sunny.").says("4096 tokens").says("small");
        assert_mentions(&model.last().results()[0], "21");
        assert_eq!(dsh.run(["session", "list", "--json"]).json(), json!([]));
    }
}

#[test]
fn check_says_what_to_change() {
    let last =
        |run: Run| -> Value { run.exits(1).json().as_array().unwrap().last().unwrap().clone() };
    let dsh = Dsh::new();
    assert_mentions(&last(dsh.run(["model", "check", "--json"])).to_string(), "dsh model use");
    for (script, check, advice) in [
        (vec![Reply::error(401, "Who?")], "reply", "--api-key-env"),
        (vec![Reply::error(404, "model 'm' not found")], "reply", "dsh model list"),
        (vec![Reply::error(400, "m does not support tools")], "reply", "calls tools"),
        (vec![Reply::text("It may be sunny.")], "tool call", "--jinja"),
        (vec![Reply::call("get_weather", json!({}))], "tool call", "calls tools"),
        (vec![weather(), Reply::error(402, "Pay")], "tool result", "balance"),
    ] {
        let model = Model::new(script);
        let failed = last(dsh.run(["model", "check", "--json", "--base-url", &model.url()]));
        assert_eq!((&failed["check"], &failed["ok"]), (&json!(check), &json!(false)));
        assert_mentions(failed["hint"].as_str().unwrap(), advice);
    }
}
