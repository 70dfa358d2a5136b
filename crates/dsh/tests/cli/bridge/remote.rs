//! A server at a URL.

use serde_json::json;

use super::{SERVER, add, create, scripted_site, two_and_three, user};
use crate::harness::{Dsh, Mcp, Plugin, Running, assert_mentions};
use crate::mcp_http::{Replica, TOKEN};

#[test]
fn another_dsh_is_a_plugin_by_its_url() {
    let (inner, dsh) = (user(), Dsh::new());
    let remote = Replica::start(&inner, "127.0.0.1:0", &[]);
    dsh.run(["plugin", "add", "--mcp", "remote", "--", &remote.url()]).fails_with("MCP server");
    let headers = json!({ "Authorization": { "env": "TEAM_TOKEN", "prefix": "Bearer " } });
    let folder = create(
        &dsh,
        "remote",
        &format!("mcp: {}", json!({ "url": remote.url(), "headers": headers })),
    );
    let mcp = Mcp::start(dsh.command(["mcp", "--plugin", &folder]).env("TEAM_TOKEN", TOKEN));
    assert_eq!(mcp.call("get_sum", two_and_three()).value(), "It is 5.");
    mcp.call("evolve", json!({})).value();
    while !mcp.tools().contains(&"evolved".into()) {
        mcp.wait_for_list_change();
    }
    let call = mcp.begin("hang", json!({}));
    remote.process.wait_for("hanging");
    mcp.cancel(call);
    remote.process.wait_for("told to stop");
    let address = remote.client.address.clone();
    remote.stop().success();
    mcp.call("get_sum", two_and_three()).error("PLUGIN_UNAVAILABLE");
    let _restarted = Replica::start(&inner, &address, &[]);
    while !mcp.tools().contains(&"evolve".into()) {
        mcp.wait_for_list_change();
    }
    assert_eq!(mcp.call("get_sum", two_and_three()).value(), "It is 5.");
    mcp.finish().success().never_says(TOKEN);
}

/// The fixture on HTTP, with sessions. `refusal` is how it answers one that it doesn't know.
fn serve(dsh: &Dsh, refusal: &str) -> Running {
    dsh.write("server.mjs", SERVER);
    Running::start(dsh.program("node").args(["server.mjs", "http", refusal]))
}

#[test]
fn a_session_is_kept_until_the_server_forgets_it_and_then_replaced() {
    for refusal in ["gone", "text", "no-id", "same-id", "other-id"] {
        let dsh = Dsh::new();
        let server = serve(&dsh, refusal);
        dsh.run(["plugin", "add", "--mcp", "older", "--", &server.first_line()]).success();
        let mcp = dsh.mcp();
        let session = mcp.call("session", json!({})).value();
        let absent = mcp.call("read_file", json!({ "path": "absent" })).error("TOOL_FAILED");
        assert_mentions(&absent, "ENOENT");
        assert_eq!(mcp.call("session", json!({})).value(), session);
        mcp.call("restart", json!({})).value();
        // Only a 404 says for certain that the call has not run.
        if refusal != "gone" {
            let error = mcp.call("get_sum", two_and_three()).error("PLUGIN_UNAVAILABLE");
            assert_mentions(&error, "no session");
        }
        assert_eq!(mcp.call("get_sum", two_and_three()).value(), "It is 5.", "{refusal}");
    }
}

#[test]
fn an_error_gives_its_cause_and_not_the_secrets_in_the_url() {
    let dsh = Dsh::new();
    let server = serve(&dsh, "text");
    let site = server.first_line().trim().replace("//", "//me:hunter2@");
    let add = |path| {
        dsh.run(["plugin", "add", "--mcp", "far", "--", &format!("{site}{path}?key=hunter2")])
    };
    add("absent").fails_with("404").never_says("hunter2").never_says("rmcp");
    add("mcp").success().never_says("hunter2");
    let mcp = dsh.mcp();
    mcp.call("get_sum", two_and_three()).value();
    server.signal(rustix::process::Signal::KILL);
    let _ = server.finish();
    let error = mcp.call("get_sum", two_and_three()).error("PLUGIN_UNAVAILABLE");
    assert!(error.contains("refused") && !error.contains("hunter2"), "{error}");
    mcp.finish().never_says("hunter2");
    add("other").fails_with("refused").never_says("hunter2").never_says("rmcp");
}

#[test]
fn a_url_that_is_down_at_the_start_is_tried_again() {
    let (inner, dsh) = (user(), Dsh::with(Plugin::lab("lab")));
    let remote = Replica::start(&inner, "127.0.0.1:0", &["--no-auth"]);
    let (address, url) = (remote.client.address.clone(), remote.url());
    dsh.run(["plugin", "add", "--mcp", "remote", "--prefix", "far", "--", &url]).success();
    remote.stop().success();
    dsh.clear_cache();
    let mcp = dsh.mcp();
    mcp.wait_for_log("cannot load remote");
    assert_eq!(mcp.call("version", json!({})).value(), 1);
    let _remote = Replica::start(&inner, &address, &["--no-auth"]);
    mcp.wait_for_log("Loaded remote");
    assert_eq!(mcp.call("far_get_sum", two_and_three()).value(), "It is 5.");
}

#[test]
fn nothing_waits_for_a_retry_that_hangs() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    let server = serve(&dsh, "text");
    let url = server.first_line();
    dsh.run(["plugin", "add", "--mcp", "remote", "--prefix", "far", "--", &url]).success();
    let dependent = Plugin::defining("dependent", [json!({ "name": "extra" })]);
    dsh.add(dependent.yaml("dependencies: {remote: '*'}")).success();
    dsh.limit("applyMs: 600000");
    dsh.write("down", "");
    dsh.clear_cache();
    let mcp = dsh.mcp();
    mcp.wait_for_log("cannot load remote");
    dsh.write("down", "hang");
    server.wait_for("hanging");
    mcp.call("nothing", json!({})).error("UNKNOWN_TOOL");
    assert!(mcp.tools().contains(&"echo".into()));
}

#[test]
fn a_tools_own_error_is_not_taken_for_a_lost_session() {
    let dsh = Dsh::new();
    let server = serve(&dsh, "no-ping");
    dsh.run(["plugin", "add", "--mcp", "older", "--", &server.first_line()]).success();
    let absent = dsh.call("read_file", json!({ "path": "absent" }));
    assert_mentions(&absent.error("TOOL_FAILED"), "ENOENT");
}

#[test]
fn a_redirect_is_followed_only_within_the_origin() {
    let dsh = Dsh::new();
    let [site, other] = [(); 2].map(|()| scripted_site(&dsh, "json", &json!([{ "name": "t" }])));
    let add_at = |path: &str| {
        let server = json!({ "url": site.first_line() + path, "headers": { "X-Key": "mine" } });
        add(&dsh, "far", &format!("mcp: {server}"))
    };
    add_at(&format!("307?to={}", other.first_line())).fails_with("same origin");
    add_at("302?to=/mcp/").fails_with("302");
    add_at("307").fails_with("307");
    add_at("308?to=/307?to=/mcp/").success();
    assert_eq!(dsh.mcp().call("t", json!({ "a": 1 })).value()["params"]["arguments"]["a"], 1);
    site.wait_for("asked with mine");
    other.signal(rustix::process::Signal::KILL);
    other.finish().never_says("asked");
}

#[test]
fn an_argument_is_repeated_in_a_header_where_its_schema_asks() {
    let region = json!({ "type": "string", "x-mcp-header": "Region" });
    let tool = json!({ "name": "t", "parameters": { "region": region } });
    let (inner, dsh) = (Dsh::with(Plugin::defining("mirror", [tool])), Dsh::new());
    let remote = Replica::start(&inner, "127.0.0.1:0", &["--no-auth"]);
    dsh.run(["plugin", "add", "--mcp", "remote", "--", &remote.url()]).success();
    // The other dsh refuses a call that lacks the header.
    assert_eq!(dsh.call("t", json!({ "region": "eu" })).value(), json!({ "region": "eu" }));
}
