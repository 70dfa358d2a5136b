//! What a plugin hears of a session, adds to it, and asks of the model and the user.

use super::*;
use crate::harness::assert_mentions;

fn call_then_done(tool: &str) -> [Reply; 2] {
    [Reply::call(tool, json!({})), Reply::text("done")]
}

/// How often the model's last request has `text`.
fn times_sent(model: &Model, text: &str) -> usize {
    json!(model.last().messages()).to_string().matches(text).count()
}

#[test]
fn context_comes_before_a_step_and_is_not_repeated() {
    let (dsh, model) = conversing(
        "let branch = 'main';
        const names = new WeakMap();
        tool(ctx, 'leave', (_, { agent }) => (branch = 'topic', agent.inject('It has left.'), 1));
        ctx.systemPrompt.context({ name: 'git', order: 1, text: () => `On ${branch}.` });
        ctx.systemPrompt.context({ name: 'os', order: 2, text: 'On Linux.' });
        ctx.on('agent/session-start', ({ agent }) => { names.set(agent, 'Ada'); agent.inject('Welcome.'); });
        ctx.on('agent/pre-step', async ({ agent, turn, step }, next) => {
            const { messages } = await next();
            const text = `${names.get(agent)} at ${turn}.${step} after ${messages.length}.`;
            return { kind: 'enter', messages: [...messages, { content: [{ type: 'text', text }] }] };
        });",
        call_then_done("leave"),
    );
    dsh.run(["run", "onwards"]).success().never_says("warning");
    assert_mentions(&json!(model.requests()[0].messages()).to_string(), "Welcome.");
    let steps = ["Ada at 1.1 after 1.", "Ada at 1.2 after 0."];
    let others = ["onwards", "On main.", "On topic.", "On Linux.", "Welcome.", "It has left."];
    for text in steps.into_iter().chain(others) {
        assert_eq!(times_sent(&model, text), 1, "{text}");
    }
}

#[test]
fn a_step_that_a_plugin_would_stop_or_rewrite_goes_ahead_with_a_warning() {
    let (dsh, model) = conversing(
        "ctx.on('agent/pre-step', () => ({ kind: 'reject' }));
        ctx.on('agent/pre-step', () => ({ kind: 'enter', messages: [] }));",
        [Reply::text("done")],
    );
    let run = dsh.run(["run", "onwards"]);
    run.success().warns("cannot reject a step").warns("cannot change what the user has said");
    assert_eq!(times_sent(&model, "onwards"), 1);
}

#[test]
fn listeners_hear_a_turn_in_order_and_can_read_its_session() {
    let (dsh, _model) = conversing(
        "const heard = [];
        tool(ctx, 'one', () => 1);
        ctx.on('agent/session-start', () => heard.push('start'));
        ctx.on('agent/created', ({ agent }) => heard.push(ctx.agents.get(agent.id) === agent));
        ctx.on('session/event', (_, { type, data }) => heard.push(data.reason?.kind ?? type));
        ctx.on('turn.end', ({ session, text }) => {
            // It is not awaited.
            ctx.sessions.read(session).then((records) => {
                ctx.logger.warn(heard.join(' '), text, records.at(-1).text);
            });
        });",
        call_then_done("one"),
    );
    let mut chat = dsh.spawn(["chat"]);
    chat.send("go\n");
    chat.wait_for(
        "true start turn/start user/message assistant/message tool/call tool/result \
        assistant/message completed done done",
    );
}

#[test]
fn a_plugin_streams_from_the_model_and_a_failure_is_the_last_chunk() {
    let (dsh, model) = conversing(
        "tool(ctx, 'think', async () => {
            const chunks = [];
            const messages = [{ role: 'user', content: [{ type: 'text', text: 'Why?' }] }];
            for await (const chunk of ctx.llm.stream({ model: 'other', system: 'Be wise.', messages })) {
                chunks.push(chunk.text ?? chunk.reason?.kind ?? chunk.type);
            }
            return chunks;
        });",
        [Reply::text("Because."), Reply::error(402, "no balance")],
    );
    let chunks = dsh.call("think", json!({})).warns("ignores `model`").value();
    assert_eq!(chunks, json!(["block-start", "Because.", "block-end", "usage", "stop"]));
    assert_eq!(model.last().roles(), "system user");
    assert_eq!(ask(&dsh, "think"), json!(["error"]));
}

#[test]
fn a_tool_asks_the_user_or_learns_that_nobody_is_there() {
    let dsh = Dsh::with(applying(
        "const { userQuestions } = ctx;
        tool(ctx, 'order', async (_, exec) => {
            const count = await exec.ask('How many?', { type: 'integer' });
            const options = [{ label: 'tea' }, { label: 'coffee' }];
            const { answers } = await userQuestions.ask({ questions: [{ id: 'q', question: 'Of what?', options }] });
            return `${count + 1} of ${answers[0].selected}`;
        }, { isConcurrencySafe: true });",
    ));
    dsh.call("order", json!({})).error("DENIED");
    let mut terminal = dsh.on_terminal("tool call order");
    terminal.wait_for("How many?");
    terminal.send("2\r");
    terminal.wait_for("Of what?");
    terminal.send("coffee\r");
    terminal.wait_for("3 of coffee");
}
