//! Commands, in `dsh chat`.

use super::*;
use crate::harness::handler;

fn command(name: &str, action: impl ToString) -> Handler {
    let definition =
        json!({ "name": name, "description": format!("Does {name}."), "hint": "FILE" });
    handler("command", definition, action)
}

#[test]
fn a_command_shows_text_or_sends_a_prompt_and_is_in_the_help() {
    let dsh = guarded([
        command("show-it", json!({ "text": "shown \u{1b}[2J" })),
        command("审查", json!({ "prompt": "review it" })),
        command("bad", "fail oops"),
        command("help", "crash"),
    ]);
    let model = with_model(&dsh, [done()]);
    let mut chat = dsh.spawn(["chat"]);
    chat.send("/help\n/show-it  a b \n/bad\n/show-ti\n/审查\n");
    let run = chat.finish();
    run.fails_with("/bad: TOOL_FAILED: oops").warns("there is no command `/show-ti`");
    run.warns("/show-it FILE  Does show-it. (guard)").never_says("Does help").never_says("\x1b[2J");
    assert!(run.stdout.starts_with("shown ") && run.stdout.ends_with("done\n"), "{run}");
    assert_eq!(model.last().messages(), [json!({ "role": "user", "content": "review it" })]);
    let session = dsh.run(["session", "list", "--json"]).json()[0]["id"].take();
    assert_eq!(dsh.handled("guard", "ran")[0], json!({ "input": "a b", "session": session }));
}

#[test]
fn a_command_can_read_a_session_that_has_yet_to_begin() {
    let dsh = guarded([command("recap", "note request session.read args")]);
    let _model = with_model(&dsh, []);
    let mut chat = dsh.spawn(["chat"]);
    chat.send("/recap\n");
    chat.finish().success();
    assert_eq!(dsh.handled("guard", "got")[0]["value"], json!([]));
}

#[test]
fn tab_completes_a_command_even_a_new_one_and_ctrl_c_stops_it() {
    let dsh = guarded([command("linger", "hang")]);
    let _model = with_model(&dsh, []);
    let mut chat = dsh.on_terminal("chat");
    chat.wait_for("\x1b[?2004h");
    chat.send("/lin\t\r");
    crate::harness::wait_until("it to run", || !dsh.handled("guard", "ran").is_empty());
    chat.send("\x03");
    chat.wait_for("Stopped.");
    dsh.create(Plugin::handling("guard", [command("wave", json!({ "text": "hello there" }))]));
    chat.wait_for("eloaded guard");
    chat.send("/help\r");
    chat.wait_for("Does wave.");
    chat.send("/wa\t\r");
    chat.wait_for("hello there");
}
