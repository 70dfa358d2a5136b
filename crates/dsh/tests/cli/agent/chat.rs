//! `dsh chat`.

use rustix::process::Signal;
use serde_json::json;

use super::{chat, done, lab, latest, resume, stored};
use crate::harness::{Plugin, Reply, Running};

#[test]
fn lines_are_turns_of_one_session() {
    let (dsh, model) =
        lab([Reply::call("version", json!({})), Reply::text("一"), Reply::text("二")]);
    let run = chat(&dsh, "你好\n\nand then?\n/exit\nnever sent\n");
    run.success().warns("✓ version").warns(" ms ").warns("10 tokens in").warns(&latest(&dsh));
    assert_eq!(run.stdout, "一\n二\n");
    assert_eq!(model.last().roles(), "user assistant tool assistant user");
}

#[test]
fn text_is_shown_as_it_comes_and_kept_when_a_signal_ends_the_chat() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let (dsh, model) = lab([Reply::stream().say("So far").hold()]);
        let mut chat = dsh.spawn(["chat"]);
        chat.send("go\nnever sent\n");
        chat.wait_for("So far");
        chat.signal(signal);
        chat.finish().exits(130);
        assert_eq!(stored(&dsh)["entries"][1]["text"], "So far");
        assert_eq!(model.requests().len(), 1);
    }
}

#[test]
fn nohup_still_keeps_a_turn_going() {
    let (dsh, model) = lab([Reply::stream().say("So far").hold().say(", so good").end("stop")]);
    let run = Running::start(dsh.program("nohup").args([&dsh.binary, "run", "go"]));
    model.wait_for_requests(1);
    run.signal(Signal::HUP);
    model.release();
    run.finish().success().says("So far, so good");
}

#[test]
fn a_chat_goes_on_after_a_failure_and_reports_it_at_the_end() {
    let (dsh, model) = lab([Reply::error(402, "no balance"), done()]);
    let run = chat(&dsh, "one\n/hlep\n/usr/bin is what?\n");
    run.fails_with("no balance").warns("there is no command `/hlep`").says("done");
    assert_eq!(model.last().roles(), "user user");
}

#[test]
fn commands_attach_an_image_and_begin_a_new_session() {
    let (dsh, model) = lab([done(), done()]);
    dsh.write("my photo.gif", "GIF89a");
    chat(&dsh, "/help\n/tools\n/image 'my photo.gif'\nlook\n/new\nhello\n")
        .success()
        .warns("\necho\n");
    assert_eq!(model.requests()[0].images().len(), 1);
    assert_eq!(model.last().roles(), "user");
    assert_eq!(model.last().tools(), dsh.names("tool"));
}

#[test]
fn a_tool_added_during_a_chat_is_announced_and_can_be_taken_in() {
    let (dsh, model) = lab([done(), done(), done()]);
    let mut chat = dsh.spawn(["chat"]);
    chat.send("one\n");
    chat.wait_for("done");
    dsh.add(Plugin::defining("new", [json!({ "name": "fresh" })])).success();
    chat.wait_for("Listed new");
    chat.send("two\n/refresh\nthree\n");
    chat.finish().success().warns("added or changed: fresh");
    let offered =
        model.requests().iter().map(|it| it.tools().contains(&"fresh")).collect::<Vec<_>>();
    assert_eq!(offered, [false, false, true]);
}

#[test]
fn a_chat_sees_what_another_process_added_to_its_session() {
    let (dsh, model) = lab([done(), done(), done()]);
    let mut chat = dsh.spawn(["chat"]);
    chat.send("one\n");
    chat.wait_for("tokens in");
    resume(&dsh, &[]).success();
    chat.send("three\n");
    chat.finish().success();
    assert_eq!(model.last().roles(), "user assistant user assistant user");
}

#[test]
fn lines_that_are_typed_ahead_are_all_answered() {
    let (dsh, model) = lab([done(), done(), Reply::text("the last")]);
    let mut chat = dsh.on_terminal("chat");
    chat.wait_for("\x1b[?2004h");
    chat.send("one\rtwo\rthree\r");
    chat.wait_for("the last");
    assert_eq!(model.last().roles(), "user assistant user assistant user");
}

#[test]
fn ctrl_z_hands_the_terminal_back_and_fg_goes_on_editing() {
    for job in ["\"$BINARY\" chat", "(\"$BINARY\" chat; true)"] {
        let (dsh, model) = lab([Reply::text("answered")]);
        let mut shell = dsh.shell_on_terminal(&format!(
            "set -m; stty -g >before; {job}; stty -g >stopped; stty sane; echo suspended; fg"
        ));
        shell.wait_for("\x1b[?2004h");
        shell.send("world\x1a");
        shell.wait_for("\x1b[?2004lsuspended");
        assert_eq!(dsh.read("stopped"), dsh.read("before"));
        shell.wait_for("> world");
        // Ctrl-A goes to the start of the line, and is seen before Enter only in raw mode.
        shell.send("\x01hello ");
        shell.wait_for("> hello world");
        shell.send("\r");
        shell.wait_for("answered");
        assert_eq!(model.last().roles(), "user");
    }
}
