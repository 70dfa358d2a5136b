//! Hooks, prompt sections, skills, commands, resources and requests.

use super::*;
use crate::harness::{Model, Plugin, Reply};
use crate::hooks::guide::{assert_works_as_the_guide_says, example};

#[test]
fn the_guides_example_works() {
    let dsh = Dsh::new();
    dsh.write("house.py", example("python"));
    assert_works_as_the_guide_says(&dsh, "house.py");
}

#[test]
fn guards_judge_while_a_tool_is_busy_and_fail_closed() {
    let dsh = Dsh::with(Plugin::lab("lab"));
    let source = "@hook('tool.before', tools='echo')
        def before(event): return {'deny': 'no'} if 'a' in event['arguments'] else None
        @hook('tool.after', tools=['echo'])
        async def after(event): return {'value': [event['outcome']['value']]}
        @hook('tool.before', tools=['version'])
        def broken(): 1 / 0
        @tool
        def busy(call: Call):
            print('busy', file=open('journal', 'a'), flush=True)
            while not call.cancelled: pass";
    add(&dsh, source).success().says("3 hooks");
    let mcp = dsh.mcp();
    let busy = mcp.begin("busy", json!({}));
    dsh.wait_for_journal("busy");
    assert_mentions(&mcp.call("echo", json!({ "a": 1 })).error("DENIED"), "no");
    assert_eq!(mcp.call("echo", json!({ "b": 1 })).value(), json!([{ "b": 1 }]));
    assert_mentions(&mcp.call("version", json!({})).error("DENIED"), "ZeroDivisionError");
    mcp.cancel(busy);
}

#[test]
fn a_plugin_takes_part_in_a_conversation() {
    let dsh = with(
        "@prompt(order=1)
        def style(session): return f'This is {session}.'
        @hook('step.before')
        def remind(event): return {'context': f'Step {event[\"step\"]}.'}
        @hook('turn.end')
        def ended(event): print(event['ending'], file=open('journal', 'a'), flush=True)
        @tool
        async def consult(call: AsyncCall):
            session = (await call.info())['session']
            reply = await call.complete([{'role': 'user', 'content': 'Well?'}])
            return [reply['text'], len(await call.read_session(session)) > 0]
        @tool
        def question(call: Call): return call.ask('Sure?', {'type': 'boolean'})",
    );
    let replies = [Reply::call("consult", json!({})), Reply::text("aside"), Reply::text("done")];
    let model = Model::new(replies);
    dsh.use_model(&model, "");
    let report = dsh.run(["run", "--json", "go"]).success().json();
    assert_eq!(report["calls"][0]["outcome"]["value"], json!(["aside", true]));
    let (last, session) = (model.last(), report["session"].as_str().unwrap());
    assert_eq!(last.messages()[0]["content"], format!("This is {session}."));
    assert_mentions(&json!(last.messages()).to_string(), "Step 2.");
    assert_eq!(dsh.journal(), ["answered"]);

    assert_mentions(&dsh.call("question", json!({})).error("DENIED"), "nobody to ask");
    let mut terminal = dsh.on_terminal("tool call question");
    terminal.wait_for("Sure?");
    terminal.send("y\n");
    terminal.finish().success().says("true");
}

#[test]
fn commands_and_resources_reach_a_client() {
    let dsh = with(
        "@command
        def shout(text): return text.upper()
        @resource('note://{day}/{+path}')
        def note(path: str, day: str, uri): return f'{day} {path} {uri}'
        @resource('logo://it', mime_type='image/gif')
        async def logo(): return b'GIF89a'",
    );
    let mcp = dsh.mcp();
    let result = |method, params| mcp.reply(mcp.request(method, params)).result();
    let read = |uri: &str| result("resources/read", json!({ "uri": uri }))["contents"][0].take();
    assert_eq!(read("note://%E4%B8%80/a/b")["text"], "一 a/b note://%E4%B8%80/a/b");
    assert_eq!(read("logo://it")["blob"], "R0lGODlh");
    let got = result("prompts/get", json!({ "name": "shout", "arguments": { "input": "hi" } }));
    assert_eq!(got["messages"][0]["content"]["text"], "HI");
}
