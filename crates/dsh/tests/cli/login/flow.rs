//! Logging in and out.

use rustix::process::Signal;
use serde_json::{Value, json};

use super::{LOG_IN, User, browse, request};
use crate::harness::{Dsh, Plugin, Running, assert_mentions, wait_until};

#[test]
fn a_server_is_pending_until_the_user_logs_in_and_after_they_log_out() {
    let user = User::new();
    user.add(&[]).success().says("(pending)").warns(LOG_IN);
    assert_mentions(&user.dsh.reason("notes", "pending"), LOG_IN);
    assert_mentions(&user.call("look").error("UNKNOWN_TOOL"), LOG_IN);
    user.log_in(&[]).success().says("Logged in to notes in profile default: blurt, change, look");
    assert_eq!(user.call("look").value(), "seen");

    user.dsh.run(["plugin", "logout", "notes"]).success().says("Logged out of notes");
    assert!(user.files().is_empty());
    assert_eq!([user.seen("access"), user.seen("refresh")], [json!({}), json!({})]);
    assert_mentions(&user.dsh.reason("notes", "pending"), LOG_IN);
    assert_mentions(&user.call("look").error("PLUGIN_UNAVAILABLE"), LOG_IN);
    user.dsh.run(["plugin", "logout", "notes"]).success().says("Not logged in");
}

#[test]
fn a_running_host_follows_a_login_and_a_logout() {
    let user = User::pending();
    let mcp = user.dsh.mcp();
    let miss = mcp.call("look", json!({})).error("UNKNOWN_TOOL");
    assert_mentions(&miss, &format!("notes is pending: it needs a login: {LOG_IN}"));
    user.log_in(&[]).success();
    while mcp.tools().is_empty() {
        mcp.wait_for_list_change();
    }
    assert_eq!(mcp.call("look", json!({})).value(), "seen");
    user.dsh.run(["plugin", "logout", "notes"]).success();
    assert_mentions(&mcp.call("look", json!({})).error("PLUGIN_UNAVAILABLE"), LOG_IN);
}

#[test]
fn a_host_that_has_only_listed_a_server_gets_it_back_after_its_login_has_ended() {
    let user = User::logged_in();
    let mcp = user.dsh.mcp();
    assert_eq!(mcp.tools().len(), 3);
    user.set(json!({ "access": {}, "refresh": {} }));
    assert_mentions(&mcp.call("look", json!({})).error("PLUGIN_UNAVAILABLE"), LOG_IN);
    user.log_in(&[]).success();
    wait_until("the tool to work", || mcp.call("look", json!({})).try_value().is_ok());
}

#[test]
fn a_call_that_lacks_a_scope_has_the_next_login_ask_for_it() {
    let user = User::logged_in();
    assert_eq!(user.asked("scope"), "read");
    let refusal = user.call("change").error("PLUGIN_UNAVAILABLE");
    assert_mentions(&refusal, &format!("lacks the scope `write`: {LOG_IN}"));
    user.log_in(&[]).success().warns("allow read, write");
    assert_eq!(user.call("change").value(), "changed");
    user.log_in(&["--scope", "read"]).success();
    assert_eq!(user.asked("scope"), "read");
}

#[test]
fn a_server_may_want_a_login_only_for_calls() {
    let user = User::new();
    user.set(json!({ "isOpen": true }));
    user.add(&[]).success().says("look");
    assert_mentions(&user.call("look").error("PLUGIN_UNAVAILABLE"), LOG_IN);
    user.log_in(&[]).success();
    assert_eq!(user.call("look").value(), "seen");
}

#[test]
fn an_imported_server_is_logged_in_to_at_the_url_that_its_variables_give() {
    let user = User::new();
    let dsh = |args: &[&str]| Running::start(user.dsh.command(args).env("SITE", &user.site));
    user.dsh.write("mcp.json", r#"{"mcpServers": {"notes": {"url": "${SITE}/mcp"}}}"#);
    dsh(&["plugin", "import", "mcp.json"]).finish().says("dsh plugin login notes");
    let login = dsh(&["plugin", "login", "notes", "--no-open"]);
    browse(&login.first_line());
    login.finish().success();
    dsh(&["tool", "call", "look"]).finish().success().says("seen");
}

#[test]
fn a_login_says_whose_tool_it_has_displaced() {
    let user = User::pending();
    user.dsh.add(Plugin::defining("later", [json!({ "name": "look" })])).success();
    user.log_in(&[]).success().warns("later and notes both register the tool `look`");
}

#[test]
fn a_server_that_wants_a_key_is_not_taken_for_one_with_a_login() {
    let user = User::new();
    user.set(json!({ "challenge": "Bearer realm=\"keys\"" }));
    user.add(&[]).fails_with("`mcp.headers`").never_says("plugin login");

    user.set(json!({ "challenge": null, "access": { "my-key": "" } }));
    let server = json!({ "url": user.site.clone() + "/mcp", "headers": { "authorization": "Bearer my-key" } });
    user.dsh.write("notes/cordis.yml", format!("name: notes\nversion: 1.0.0\nmcp: {server}"));
    user.dsh.run(["plugin", "add", "./notes"]).success();
    user.begin(&[]).finish().fails_with("credentials of its own");
    user.set(json!({ "access": {} }));
    assert_mentions(&user.call("look").error("PLUGIN_UNAVAILABLE"), "`mcp.headers`");
    Dsh::with(Plugin::lab("lab"))
        .run(["plugin", "login", "lab"])
        .fails_with("not an MCP server at a URL");
}

#[test]
fn the_browser_is_opened_and_a_program_is_told_in_json() {
    let User { dsh, .. } = &User::pending();
    dsh.write("browser", "printf '%s\\n' \"$1\" > opened.tmp; mv opened.tmp opened");
    let mut command = dsh.command(["plugin", "login", "notes", "--json"]);
    let login = Running::start(command.env("BROWSER", "absent-browser:sh browser"));
    let first: Value = serde_json::from_str(&login.first_line()).unwrap();
    wait_until("the browser", || dsh.path("opened").exists());
    assert_eq!(first, json!({ "url": dsh.read("opened").trim(), "scopes": ["read"] }));
    browse(first["url"].as_str().unwrap()).is(200);
    let last = login.finish().success().stdout.lines().last().unwrap().parse::<Value>().unwrap();
    let tools = ["blurt", "change", "look"];
    assert_eq!(last, json!({ "loggedIn": "notes", "profile": "default", "tools": tools }));
}

#[test]
fn a_login_that_is_given_up_leaves_the_last_one() {
    let user = User::logged_in();
    user.begin(&["--timeout", "0"]).finish().fails_with("did not come back within 0 s");
    let login = user.begin(&[]);
    login.first_line();
    login.signal(Signal::INT);
    login.finish().exits(130);
    assert_eq!(user.call("look").value(), "seen");
}

#[test]
fn only_the_answer_to_this_login_counts() {
    let user = User::pending();
    let login = user.begin(&[]);
    let back = request("GET", &login.first_line(), "").header("location").to_owned();
    request("GET", &back.replace("state=", "state=x"), "").is(400);
    request("GET", &back, "").is(200);
    login.finish().success();

    let words = "<script>\u{1b}[2J";
    for (redirect, cause) in [
        (json!({ "iss": null }), "as its issuer"),
        (json!({ "iss": "https://other.example", "error": "access_denied" }), "as its issuer"),
        (json!({ "code": "another" }), "invalid_grant"),
        (
            json!({ "error": "access_denied", "error_description": words }),
            "access_denied (<script>",
        ),
    ] {
        user.set(json!({ "redirect": redirect }));
        let login = user.begin(&[]);
        assert!(!browse(&login.first_line()).is(400).text().contains("script"));
        login.finish().fails_with(cause).never_says("\u{1b}");
    }
}

#[test]
fn unsafe_metadata_is_refused_before_any_link_is_shown() {
    let user = User::pending();
    for (metadata, resource, cause) in [
        (json!({ "issuer": "https://other.example" }), json!({}), "another issuer"),
        (json!({ "code_challenge_methods_supported": null }), json!({}), "PKCE"),
        (json!({ "authorization_endpoint": "javascript:0" }), json!({}), "only over https"),
        (json!({ "token_endpoint": "http://id.example/" }), json!({}), "only over https"),
        (json!({ "registration_endpoint": null }), json!({}), "--client-id"),
        (json!({}), json!({ "resource": "https://other.example" }), "another resource"),
    ] {
        user.set(json!({ "metadata": metadata, "resource": resource }));
        assert_eq!(user.begin(&[]).finish().fails_with(cause).stdout, "");
    }
}

#[test]
fn a_client_of_the_users_own_is_remembered_for_its_issuer() {
    let user = User::pending();
    user.begin(&["--client-id", "app", "--client-secret-env", "UNSET"])
        .finish()
        .fails_with("$UNSET");
    user.log_in(&["--client-id", "app"]).fails_with("invalid_client");
    user.log_in(&["--client-id", "app", "--client-secret-env", "APP_SECRET"]).success();
    user.log_in(&[]).success();
    assert_eq!(user.asked("client_id"), "app");
    let file = &user.files()[0];
    user.dsh.edit(file.to_str().unwrap(), "/id\"", "/former\"");
    user.begin(&[]).finish().fails_with("its client is registered at");

    let document = "https://app.example/client.json";
    user.log_in(&["--client-metadata", document]).success();
    assert_ne!(user.asked("client_id"), document);
    user.set(json!({ "metadata": { "client_id_metadata_document_supported": true } }));
    user.log_in(&["--client-metadata", document]).success();
    assert_eq!(user.asked("client_id"), document);
}
