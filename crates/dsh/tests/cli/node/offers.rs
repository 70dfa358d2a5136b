//! Prompt sections, skills, commands and resources.

use super::*;
use crate::harness::{assert_mentions, wait_until};

fn system_message(model: &Model) -> String {
    model.last().messages()[0]["content"].as_str().unwrap().into()
}

#[test]
fn sections_reach_the_model_in_order_and_one_that_fails_is_a_warning() {
    let (dsh, model) = conversing(
        "const { section, variable } = ctx.systemPrompt;
        section({ name: 'b', order: 2, text: 'Serve {{user}} in {{cwd}}.' });
        section({ name: 'a', order: 1, text: 'Be brief.' });
        section({ name: 'c', order: 3, text: ({ agent }) => `This is ${agent.id}.` });
        section({ name: 'd', order: 4, text: '{{nobody}}' });
        section({ name: 'e', order: 0, text: 'Gone.' })();
        variable('user', () => 'Ada');",
        [Reply::text("done")],
    );
    let report = dsh.run(["run", "--json", "go"]).success().warns("{{nobody}}").json();
    let (folder, session) = (dsh.path("js"), report["session"].as_str().unwrap());
    let cwd = folder.parent().unwrap().display();
    let expected = format!("Be brief.\n\nServe Ada in {cwd}.\n\nThis is {session}.");
    assert_eq!(system_message(&model), expected);
}

#[test]
fn a_model_is_told_of_skills_and_loads_them() {
    let loads = ["fixed", "found"].map(|name| ("load_skill", json!({ "name": name })));
    let (dsh, model) = conversing(
        "ctx.skills.register({ name: 'fixed', description: 'Fixes.', whenToUse: 'If broken.', content: 'Mend it.' });
        ctx.skills.registerProvider(() => ({
            name: 'slow',
            list: () => new Promise((give) => setTimeout(give, 20, [
                { name: 'found', description: 'Finds.', locator: 'here' },
                { name: 'a bad name', description: '' },
                { name: 'private', description: '', invocation: { modelInvocable: false, userInvocable: true } },
            ])),
            get: async ({ locator }) =>
                ({ content: `Look ${locator}.`, resourceBase: { kind: 'directory', path: '/base' } }),
        }));
        ctx.skills.registerProvider(() => ({ name: 'broken', list() { throw 'no disk'; }, get() {} }));",
        [Reply::calls(loads), Reply::text("done")],
    );
    dsh.run(["run", "go"]).success().warns("no disk").warns("`a bad name`");
    let (system, results) = (system_message(&model), model.last().results());
    assert!(system.contains("If broken.") && system.contains("Finds."), "{system}");
    assert!(!system.contains("private") && !system.contains("Mend it."), "{system}");
    assert_eq!(
        results,
        ["Mend it.", "Look here.\n\nRelative paths in this skill start from /base"]
    );
    let info = dsh.run(["plugin", "info", "js", "--json"]).success().json();
    assert_eq!(info["commands"][0]["name"], "private");
}

#[test]
fn a_provider_lists_again_when_it_is_invalidated() {
    let dsh = Dsh::with(applying(
        "let name = 'old';
        ctx.skills.registerProvider(({ invalidate }) => {
            tool(ctx, 'rename', () => (name = 'new', invalidate(), 1));
            return { name: 'p', list: async () => [{ name, description: name }], get: (it) => ({ content: it.name }) };
        });",
    ));
    let mcp = dsh.mcp();
    let has = |name: &str| mcp.call("load_skill", json!({ "name": name })).try_value().is_ok();
    assert!(has("old"));
    mcp.call("rename", json!({})).value();
    wait_until("the new skill is there", || has("new"));
    assert!(!has("old"));
}

#[test]
fn a_command_shows_text_sends_a_prompt_or_fails() {
    let (dsh, model) = conversing(
        "const command = (name, handler) => ctx.commands.register({ name, description: name, handler });
        command('show', ({ rawInput }) => ({ kind: 'success', text: `[${rawInput}]` }));
        command('fix', ({ input }) => ({ prompt: `Fix ${input}.` }));
        command('plan', async ({ agent }) => {
            await new Promise(setImmediate);
            agent.followup({ role: 'user', content: [{ type: 'text', text: 'Make a plan.' }] });
            return { kind: 'success' };
        });
        command('refuse', () => ({ kind: 'error', text: 'not today' }));",
        [Reply::text("fixed"), Reply::text("planned")],
    );
    let mut chat = dsh.spawn(["chat"]);
    chat.send("/show a b\n/fix it\n/plan\n/refuse\n");
    let run = chat.finish();
    assert_mentions(&dsh.transcript(run.warns("not today")), "[ a b]");
    let last = model.last();
    let said = [0, 2].map(|index| &last.messages()[index]["content"]);
    assert_eq!(said, ["Fix it.", "Make a plan."]);
}

#[test]
fn a_resource_is_text_or_bytes() {
    let dsh = Dsh::with(applying(
        "ctx.resources.register({ uriTemplate: 'note://{id}', name: 'note', read: (uri) => `At ${uri}` });
        ctx.resources.register({ uri: 'logo://it', name: 'logo', mimeType: 'image/gif', read: () => Buffer.from('GIF89a') });",
    ));
    let mcp = dsh.mcp();
    let read = |uri: &str| {
        mcp.reply(mcp.request("resources/read", json!({ "uri": uri }))).result()["contents"][0]
            .take()
    };
    assert_eq!(read("note://7")["text"], "At note://7");
    assert_eq!(read("logo://it")["blob"], "R0lGODlh");
}
