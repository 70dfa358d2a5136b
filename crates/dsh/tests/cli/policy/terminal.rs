//! The prompt, on a terminal.

use super::*;
use crate::harness::Running;

/// dsh drops what was typed before it asks, so the question shows that it is safe to type.
#[track_caller]
fn answer(terminal: &mut Running, path: &str, keys: &str) {
    terminal.wait_for(&format!("\"path\": \"{path}\"\r\n}}\r\n[y] once"));
    terminal.send(keys);
}

#[test]
fn each_call_is_asked_about_until_one_is_approved_for_the_conversation() {
    let (dsh, model) = user_with_model(["a", "b", "c", "d", "e"].map(wipe));
    model.then([done()]);
    let mut run = dsh.on_terminal("run go");
    for (path, keys) in [("a", "y\n"), ("b", "n\n"), ("c", "\n"), ("d", "c\n")] {
        answer(&mut run, path, keys);
    }
    run.wait_for("done");
    run.finish().success().says("Run wipe, of risky?");
    let results = model.last().results();
    let denied: Vec<_> = results.iter().map(|result| result.contains("DENIED")).collect();
    assert_eq!(denied, [false, true, true, false, false]);
}

#[test]
fn a_chat_asks_about_the_calls_of_programs_and_of_other_tools() {
    let program = Reply::code(r#"return tools.wipe({path: "\u202eb\u200b"})"#);
    let (dsh, model) = user_with_model([Reply::call("call", relayed()), program, done()]);
    let mut chat = dsh.on_terminal("chat --tools both");
    chat.wait_for("\x1b[?2004h");
    chat.send("go\r");
    answer(&mut chat, "a", "y\n");
    answer(&mut chat, r"\u202eb\u200b", "y\n");
    chat.wait_for("done");
    let results = model.last().results();
    assert_eq!(results.len(), 2);
    assert!(results.iter().all(|result| result.contains(r#"{"path":"#)), "{results:?}");
}

#[test]
fn a_chat_lists_its_standing_approvals_which_end_on_request_or_with_their_rule() {
    let (dsh, model) = user_with_model([]);
    let mut chat = dsh.on_terminal("chat");
    let turn = |chat: &mut Running, path: &str| {
        model.then([wipe(path), Reply::text(&format!("wiped {path}"))]);
        chat.send("go\r");
        answer(chat, path, "c\n");
        chat.wait_for(&format!("wiped {path}"));
    };
    chat.wait_for("\x1b[?2004h");
    turn(&mut chat, "a");
    chat.send("/approvals\r");
    chat.wait_for("wipe, of risky, runs unasked");
    chat.send("/revoke wipr\r");
    chat.wait_for("you have not allowed `wipr`");
    chat.send("/revoke wipe\r");
    chat.wait_for("wipe needs approval again");
    turn(&mut chat, "b");
    set(&dsh, "ask", "wipe");
    chat.send("/approvals\r");
    chat.wait_for("No tool is allowed");
    turn(&mut chat, "c");
}

#[test]
fn ctrl_c_at_the_prompt_runs_nothing() {
    let (dsh, model) = user_with_model([wipe("a")]);
    let mut run = dsh.on_terminal("run go");
    answer(&mut run, "a", "\x03");
    run.wait_for("ABORTED");
    run.finish().exits(130);
    assert_eq!(model.requests().len(), 1);
}
