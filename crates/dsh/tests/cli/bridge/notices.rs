//! A server's logs, and its word that a resource has changed.

use serde_json::{Value, json};

use super::{REVISIONS, talkative};
use crate::harness::{Mcp, Run, wait_until};
use crate::mcp_offers::client::{Client, Way};

const LOG: &str = "notifications/message";
const UPDATED: &str = "notifications/resources/updated";

fn next_level(mcp: &Mcp) -> Value {
    mcp.notice(LOG)["params"]["level"].take()
}

#[test]
fn logs_reach_the_client_at_its_level_in_a_call_and_after_it() {
    let dsh = talkative("older", "");
    let mcp = dsh.mcp();
    mcp.call("log", json!({})).value();
    assert_eq!([(); 3].map(|()| next_level(&mcp)), ["debug", "info", "error"]);
    mcp.reply(mcp.request("logging/setLevel", json!({ "level": "info" }))).result();
    dsh.wait_for_journal("level info");
    mcp.call("log", json!({ "later": "now" })).value();
    dsh.write("now", "");
    assert_eq!([(); 2].map(|()| next_level(&mcp)), ["info", "error"]);
    mcp.finish().never_says(LOG);
}

#[test]
fn a_client_of_the_newest_revision_gets_only_the_logs_that_it_asks_for() {
    for dsh in REVISIONS.map(|revision| talkative(revision, "")) {
        let client = Client::start(&dsh, Way::NewestStdio);
        client.call("log").value();
        let (mcp, mut params) = (client.stdio(), client.signed(json!({ "name": "log" })));
        params["_meta"]["io.modelcontextprotocol/logLevel"] = "error".into();
        mcp.reply(mcp.request("tools/call", params)).value();
        assert_eq!(next_level(mcp), "error");
        client.stop().never_says(LOG);
    }
}

#[test]
fn a_log_has_no_secrets_and_with_no_client_goes_to_stderr() {
    let dsh = talkative("older", "");
    dsh.edit("talkative/cordis.yml", "cwd: ..,", "cwd: .., env: {API_KEY: {env: MY_KEY}}");
    let mcp = Mcp::start(dsh.command(["mcp"]).env("MY_KEY", "hunter22"));
    mcp.call("log", json!({})).value();
    assert_eq!(
        mcp.notice(LOG)["params"]["data"],
        json!({ "level": "debug", "secret": "********" })
    );
    let mut call = dsh.command(["tool", "call", "log"]);
    let run = Run::of(call.env("MY_KEY", "hunter22"));
    run.warns(r#""level":"error""#).never_says("hunter22").never_says(r#""level":"info""#);
}

#[test]
fn a_subscription_outlasts_a_reload_and_a_crash_until_it_is_ended() {
    for dsh in REVISIONS.map(|revision| talkative(revision, "")) {
        let (mcp, book) = (dsh.mcp(), json!({ "uri": "book://one" }));
        let subscriptions =
            || dsh.journal().iter().filter(|it| *it == "subscribed book://one").count();
        let touch = |uri| mcp.call("touch", json!({ "uri": uri })).value();
        mcp.reply(mcp.request("resources/subscribe", book.clone())).result();
        touch("page://1");
        touch("book://one");
        assert_eq!(mcp.notice(UPDATED)["params"], book);

        dsh.run(["plugin", "reload", "talkative"]).success();
        assert_eq!(mcp.notice(UPDATED)["params"], book, "it may have changed meanwhile");
        mcp.call("quit", json!({})).error("PLUGIN_CRASHED");
        mcp.notice(UPDATED);
        wait_until("the third subscription", || subscriptions() == 3);
        touch("book://one");
        mcp.notice(UPDATED);

        dsh.clear_journal();
        mcp.reply(mcp.request("resources/unsubscribe", book)).result();
        dsh.wait_for_journal("unsubscribed book://one");
        touch("book://one");
        mcp.finish().success().never_says(UPDATED);
    }
}

#[test]
fn a_client_of_the_newest_revision_listens_for_updates() {
    for dsh in REVISIONS.map(|revision| talkative(revision, "")) {
        let client = Client::start(&dsh, Way::NewestStdio);
        let wanted =
            json!({ "notifications": { "resourceSubscriptions": ["film://1", "page://7"] } });
        let listening = client.stdio().request("subscriptions/listen", client.signed(wanted));
        dsh.wait_for_journal("subscribed page://7");
        let touch = json!({ "name": "touch", "arguments": { "uri": "page://7" } });
        client.send("tools/call", touch).value();
        assert_eq!(client.stdio().notice(UPDATED)["params"]["uri"], "page://7");
        client.stdio().cancel(listening);
        dsh.wait_for_journal("unsubscribed page://7");
    }
}
