//! A slow or dead server holds up nobody else.

use super::*;

/// `slow` comes first in the profile, and no deadline will end its start.
fn with_a_slow_server() -> Dsh {
    let dsh = Dsh::new();
    dsh.limit("applyMs: 600000");
    add_server(&dsh, "slow");
    dsh.add(plain("sound")).success();
    dsh.write("slow.slow", "");
    dsh
}

#[test]
fn others_are_listed_and_called_while_a_call_waits_for_its_server() {
    let dsh = with_a_slow_server();
    let mcp = dsh.mcp();
    let waiting = mcp.begin("slow_a", json!({}));
    dsh.wait_for_journal("slow apply ");
    ask(&mcp, "sound");
    assert_eq!(mcp.tools(), ["slow_a", "sound"]);
    mcp.call("mistyped", json!({})).error("UNKNOWN_TOOL");
    remove(&dsh, "slow.slow");
    mcp.reply(waiting).value();
}

#[test]
fn one_that_was_never_listed_is_announced_when_it_arrives() {
    let dsh = with_a_slow_server();
    dsh.clear_cache();
    let mcp = dsh.mcp();
    ask(&mcp, "sound");
    assert_eq!(mcp.tools(), ["sound"]);
    mcp.wait_for_log("slow is still loading");
    let single = dsh.spawn(["tool", "list"]);
    wait_until("the command to wait too", || dsh.starts_of("slow") == 2);
    remove(&dsh, "slow.slow");
    mcp.wait_for_list_change();
    assert_eq!(mcp.tools(), ["slow_a", "sound"]);
    single.finish().success().says("slow_a");
}

#[test]
fn a_listing_that_outlasts_the_host_is_neither_empty_nor_announced() {
    let dsh = Dsh::new();
    let command = handler("command", json!({ "name": "say", "description": "" }), "null");
    let resource = handler("resource", json!({ "name": "notes", "uri": "note://all" }), "null");
    dsh.add(Plugin::handling("sound", [tool("sound", "echo"), command, resource])).success();
    add_server(&dsh, "slow");
    dsh.run(["plugin", "disable", "slow"]).success();
    dsh.limit("drainMs: 1");
    dsh.clear_cache();
    let (mcp, lists) = (dsh.mcp(), ["tools", "prompts", "resources"]);
    let list = |name| mcp.request(&format!("{name}/list"), json!({}));
    let before = lists.map(|name| mcp.reply(list(name)).result());
    dsh.write("slow.slow", "");
    dsh.edit(PROFILE, "disabled: true", "disabled: false");
    dsh.wait_for_journal("slow apply ");
    let waiting = lists.map(list);
    mcp.close_stdin();
    for (id, before) in waiting.into_iter().zip(before) {
        let reply = mcp.reply(id).0;
        let is_refused = reply["error"]["message"].to_string().contains("shutting down");
        assert!(is_refused || reply["result"] == before, "{reply}");
    }
    assert_eq!(mcp.finish().success().stdout, "");
}

#[test]
fn one_that_cannot_start_stays_listed_in_the_next_host_too_and_a_later_call_tries_again() {
    let dsh = Dsh::new();
    add_server(&dsh, "far");
    dsh.write("far.broken", "");
    dsh.mcp().call("far_a", json!({})).error("PLUGIN_UNAVAILABLE");
    let mcp = dsh.mcp();
    mcp.call("far_a", json!({})).error("PLUGIN_UNAVAILABLE");
    assert_eq!(mcp.tools(), ["far_a"]);
    remove(&dsh, "far.broken");
    wait_until("the pause to end", || mcp.call("far_a", json!({})).try_value().is_ok());
    finish_unannounced(mcp);
}

#[test]
fn new_plugins_take_turns_and_one_listing_has_them_all() {
    let (dsh, turns) = (Dsh::new(), std::thread::available_parallelism().unwrap().get().max(4));
    let entry = |n| {
        let name = format!("p{n}");
        dsh.create(Plugin::handling(&name, [handler("await", json!("gate"), ""), tool(&name, 1)]));
        json!({ "name": name, "source": dsh.path(&name) })
    };
    let count = 4 * turns;
    dsh.write(PROFILE, json!({ "plugins": Vec::from_iter((0..count).map(entry)) }).to_string());
    let mcp = Mcp::uninitialized(&mut dsh.command(["mcp"]));
    wait_until("the first turns", || dsh.journal().len() >= turns);
    assert!(dsh.processes().len() < count);
    dsh.write("gate", "");
    mcp.initialize("2025-11-25");
    assert_eq!(mcp.tools().len(), count);
    wait_for_no_workers(&dsh);
}
