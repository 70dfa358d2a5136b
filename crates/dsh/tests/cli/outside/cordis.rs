//! Packages that run on DeepSeek Harness's real cordis and services, confined, on each Node.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs};

use serde_json::{Value, json};

use super::{installed, patiently};
use crate::harness::{Dsh, Model, Plugin, Reply, Run, assert_mentions, repository, wait_until};

const SHARED: &str = "home/data/store/harness-0.1.0-rc.8";
const DATA: &str = "home/data/profiles/default/pkg";
const TOOL: &str = "const tool = (ctx, name, execute, more) =>
    ctx.tools.register({ name, description: name, execute, ...more });";
const PIXEL: &str = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

/// A home in which npm has installed every service, since that takes seconds.
static STOCKED: LazyLock<PathBuf> = LazyLock::new(|| {
    let source = "import { ToolRuntime } from '@deepseek-ai/dsh-tools';
        import '@deepseek-ai/dsh-home-paths';
        export const inject = ['agentDefaultModel', 'attachments', 'credentials', 'fs', 'llm',
            'sandboxPolicy', 'settings', 'shell', 'storageDomain', 'timer', 'web'];
        export const apply = (ctx) => void ctx.web.registerSearchProvider;";
    let home = Path::new(env!("CARGO_TARGET_TMPDIR")).join("stocked");
    let _ = fs::remove_dir_all(&home);
    let dsh = Dsh::new();
    let mut add = dsh.command(["plugin", "add", &dsh.create(Plugin::package("all", source))]);
    add.envs(env::vars_os().filter(|(name, _)| name == "NODE_EXTRA_CA_CERTS"));
    patiently(add.env("DSH_HOME", home.join("home")));
    let files = dsh.files(home.join(SHARED).to_str().unwrap());
    let is_copy = |file: &&PathBuf| file.ends_with("cosmokit/package.json");
    assert_eq!(files.iter().filter(is_copy).count(), 1);
    home
});

/// A user who has those already.
fn user() -> Dsh {
    let dsh = Dsh::new();
    fs::create_dir_all(dsh.path("home/data/store")).unwrap();
    fs::create_dir_all(dsh.path("project")).unwrap();
    patiently(dsh.program("cp").arg("-a").arg(STOCKED.join(SHARED)).arg(dsh.path(SHARED)));
    dsh
}

#[track_caller]
fn add(dsh: &Dsh, source: &str, flags: &[&str]) -> Run {
    let folder = dsh.create(Plugin::package("pkg", format!("{source}\n{TOOL}")));
    let run = dsh.run([&["plugin", "add", &folder, "--sandbox"], flags].concat());
    run.never_says("Installing");
    run
}

fn with(source: &str, flags: &[&str]) -> Dsh {
    let dsh = user();
    add(&dsh, source, flags).success();
    dsh
}

fn call(dsh: &Dsh, tool: &str) -> Run {
    dsh.run(["tool", "call", tool, "--json", "--workspace", "project"])
}

/// Tries the one on PATH, conda's 22 and the newest, each named by the profile.
fn on_each_node(dsh: &Dsh, check: impl Fn()) {
    for node in ["node".into(), installed("conda/nodejs-22/bin/node"), installed("bin/node")] {
        dsh.run(["profile", "set", &format!("node={}", node.display())]).success();
        check();
    }
}

#[test]
#[ignore = "needs the npm registry: run .ci/outside"]
fn a_package_gets_all_of_cordis_and_of_the_packages_that_it_imports() {
    let dsh = with(
        "import { Context, Service } from '@deepseek-ai/cordis';
        import Tools, { TOOL_RUNTIME_SCHEDULER, defineTool } from '@deepseek-ai/dsh-tools';
        import { dshHomePath } from '@deepseek-ai/dsh-home-paths';
        import { createRequire } from 'node:module';
        class Clock extends Service { static provide = 'clock'; hour = 9; }
        export async function apply(ctx) {
            await ctx.inject([], () => {}).await();
            await ctx.plugin(Clock);
            tool(ctx, 'probe', () => [
                Context.is(ctx), ctx.fiber.state, ctx.get('clock').hour, ctx.extend({ a: 1 }).a,
                ctx.isolate('clock').get('clock') ?? 'none', ctx.baseUrl.endsWith('/pkg/'),
                createRequire(import.meta.url)('@deepseek-ai/dsh-tools/package.json').version,
                [typeof Tools, typeof TOOL_RUNTIME_SCHEDULER, typeof defineTool].join(),
                dshHomePath() === ctx.dataDir,
            ]);
        }",
        &[],
    );
    let all = json!([true, 2, 9, 1, "none", true, "0.1.0-rc.8", "function,symbol,function", true]);
    on_each_node(&dsh, || assert_eq!(call(&dsh, "probe").value(), all));
}

#[test]
#[ignore = "needs the npm registry: run .ci/outside"]
fn what_a_part_registers_is_the_hosts_and_ends_with_it() {
    let dsh = with(
        "export const inject = ['tools', 'timer'];
        export function apply(ctx) {
            const part = ctx.inject(['skills', 'commands', 'systemPrompt'], (own) => {
                own.on('tools/pre-execute', (it, next) => it.name === 'barred' ? { kind: 'deny', reason: 'no' } : next());
                own.skills.register({ name: 'release', description: 'How.', content: 'Tag it.' });
                own.commands.register({ name: 'hi', description: 'Greets.', handler: () => ({ text: 'hello' }) });
                own.systemPrompt.section({ name: 'style', text: 'Be brief.' });
            });
            tool(ctx, 'barred', async () => (await ctx.timeout(1), 'ran'));
            tool(ctx, 'end', async () => (await part.dispose(), null));
            ctx.effect(() => () => console.log('undone'));
        }",
        &[],
    );
    let info = dsh.run(["plugin", "info", "pkg", "--json"]).success().json();
    assert_eq!([&info["commands"][0]["name"], &info["prompts"][0]["name"]], ["hi", "style"]);
    let mcp = dsh.mcp();
    assert_mentions(
        &mcp.call("load_skill", json!({ "name": "release" })).result().to_string(),
        "Tag it.",
    );
    mcp.call("barred", json!({})).error("DENIED");
    mcp.call("end", json!({})).result();
    wait_until("the guard has gone", || mcp.call("barred", json!({})).try_value().is_ok());
    assert!(!mcp.tools().contains(&"load_skill".into()));
    dsh.edit("pkg/index.js", "'end'", "'renamed'");
    wait_until("it has reloaded", || mcp.tools().contains(&"renamed".into()));
    mcp.wait_for_log("undone");
}

const SETTINGS: &str = "import z from '@deepseek-ai/schemastery';
    import { credentialRef } from '@deepseek-ai/dsh-credentials';
    export const inject = ['settings', 'credentials'];
    export function apply(ctx) {
        const db = z.object({ host: z.string().default('h'), port: z.number().default(1) });
        const own = ctx.settings.register('notes', z.object({ size: z.number().default(5).description('How many.'), db }));
        ctx.settings.register('other', z.object({ ref: z.string().default('OTHER_ID') }));
        const token = credentialRef('NOTES_TOKEN');
        tool(ctx, 'read', async () => [own.get(), (await ctx.credentials.resolve(token))?.value.length ?? 0]);
        tool(ctx, 'resize', async () => (await own.update({ size: 6 }), null));
        tool(ctx, 'move', async () => (await own.update({ db: { port: 3 } }), null));
        tool(ctx, 'log_in', async () => (await ctx.credentials.set(token, 'new'), null));
    }";

fn stands_at(size: u32, host: &str, port: u32, token: usize) -> Value {
    json!([{ "size": size, "db": { "host": host, "port": port } }, token])
}

#[test]
#[ignore = "needs the npm registry: run .ci/outside"]
fn settings_and_credentials_are_the_profiles_over_what_the_plugin_saves() {
    let dsh = with(SETTINGS, &[]);
    let config = |words: &[&str]| dsh.run([&["plugin", "config", "pkg"], words].concat());
    config(&[]).success().says("notes.size").says("How many.").says("NOTES_TOKEN");
    config(&[]).says("\nOTHER_ID ");
    assert_eq!(call(&dsh, "read").warns("NOTES_TOKEN={env:").value(), stands_at(5, "h", 1, 0));
    config(&["notes.db.host=given"]).success();
    for tool in ["resize", "log_in"] {
        call(&dsh, tool).value();
    }
    assert_eq!(call(&dsh, "read").value(), stands_at(6, "given", 1, 3));
    assert!(!dsh.read(format!("{DATA}/dsh-settings.json")).contains("given"));

    config(&["size=9", "NOTES_TOKEN=s3cret-token"]).success();
    config(&[]).success().never_says("s3cret");
    assert_eq!(call(&dsh, "read").value(), stands_at(9, "given", 1, 12));
    for tool in ["resize", "log_in"] {
        assert_mentions(&call(&dsh, tool).error("TOOL_FAILED"), "dsh plugin config pkg");
    }
    config(&["size=many"]).fails_with("size");

    let web = dsh.web();
    let edit = json!({ "set": { "notes.db": { "port": 2 } }, "unset": ["size"] });
    let saved = web.send("PATCH", "/api/plugins/pkg/config", edit);
    assert!(!saved.is(200).text().contains("s3cret"));
    assert_eq!(saved.json()["settings"]["properties"]["notes.size"]["type"], "number");
    assert_eq!(call(&dsh, "read").value(), stands_at(6, "given", 2, 12));
}

#[test]
#[ignore = "needs the npm registry: run .ci/outside"]
fn what_a_plugin_has_saved_in_format_1_opens_and_a_newer_format_is_refused() {
    let dsh = with(SETTINGS, &[]);
    for name in ["dsh-settings.json", "dsh-credentials.json"] {
        let frozen = repository().join("crates/dsh/tests/cli/format-1").join(name);
        dsh.write(format!("{DATA}/{name}"), fs::read(frozen).unwrap());
    }
    assert_eq!(call(&dsh, "read").value(), stands_at(7, "saved", 1, 11));
    dsh.edit(&format!("{DATA}/dsh-settings.json"), r#""format":1"#, r#""format":2"#);
    assert_mentions(&call(&dsh, "read").error("PLUGIN_UNAVAILABLE"), "it has format 2");
}

#[test]
#[ignore = "needs the npm registry: run .ci/outside"]
fn files_and_programs_stay_inside_the_permissions() {
    let source = "export const inject = ['fs', 'shell', 'sandboxPolicy'];
        export function apply(ctx) {
            tool(ctx, 'write', async (_, { agent }) => {
                const cwd = ctx.sandboxPolicy.resolve({ session: agent.session }).workspaceRoot;
                const file = await ctx.fs.resolve('note.txt', { cwd });
                await ctx.fs.writeText(file, '你好');
                return ctx.fs.readText(file);
            });
            tool(ctx, 'run', async () => (await ctx.shell.run(ctx.shell.resolve({ command: 'echo hi' }))).stdout.text);
        }";
    let dsh = user();
    add(&dsh, source, &[]).success().warns("--write '$WORKSPACE'").warns("--exec");
    call(&dsh, "write").error("TOOL_FAILED");
    call(&dsh, "run").error("TOOL_FAILED");
    assert!(!dsh.path("project/note.txt").exists());
    dsh.run(["plugin", "grant", "pkg", "--write", "$WORKSPACE", "--exec"]).success();
    on_each_node(&dsh, || {
        assert_eq!([call(&dsh, "write").value(), call(&dsh, "run").value()], ["你好", "hi\n"]);
    });
}

#[test]
#[ignore = "needs the npm registry: run .ci/outside"]
fn a_storage_domain_lasts_in_the_data_folder() {
    let dsh = with(
        "import { defineDomain, domainTable } from '@deepseek-ai/dsh-storage-domain';
        export const inject = ['storageDomain'];
        export async function apply(ctx) {
            const tables = { counts: domainTable({ parse: (it) => it, safeParse: (data) => ({ success: true, data }) }) };
            const counts = (await ctx.storageDomain.open(defineDomain({ name: 'mine', version: 1, tables }))).table('counts');
            tool(ctx, 'count', async () => (await counts.put('n', (counts.get('n') ?? 0) + 1), counts.get('n')));
            tool(ctx, 'put', async ({ key }) => (await counts.put(key, 0), [...counts.keys()].sort()));
        }",
        &[],
    );
    assert_eq!([call(&dsh, "count").value(), call(&dsh, "count").value()], [1, 2]);
    assert_eq!(dsh.files(&format!("{DATA}/storages")).len(), 1);
    let (first, second) = (dsh.mcp(), dsh.mcp());
    for (server, key) in [(&first, "a"), (&second, "b"), (&first, "c"), (&second, "d")] {
        server.call("put", json!({ "key": key })).result();
    }
    assert_eq!(
        dsh.call("put", json!({ "key": "e" })).value(),
        json!(["a", "b", "c", "d", "e", "n"])
    );
}

#[test]
#[ignore = "needs the npm registry: run .ci/outside"]
fn a_saved_image_goes_with_the_result() {
    let source = format!(
        "export const inject = ['attachments'];
        const image = {{ data: Buffer.from('{PIXEL}', 'base64'), mediaType: 'image/png' }};
        const render = (_, attachment) => [{{ type: 'text', text: 'here' }}, {{ type: 'image', attachment }}];
        export const apply = (ctx) => tool(ctx, 'draw', () => ctx.attachments.saveImage(image), {{ output: {{ render }} }});"
    );
    let dsh = with(&source, &[]);
    let result = dsh.mcp().call("draw", json!({})).result();
    assert_eq!(result["structuredContent"]["width"], 1);
    assert_eq!([&result["content"][0]["text"], &result["content"][1]["data"]], ["here", PIXEL]);
}

#[test]
#[ignore = "needs the npm registry: run .ci/outside"]
fn llm_is_the_profiles_model_whichever_provider_is_named() {
    let source = "export const inject = ['llm', 'agentDefaultModel'];
        export function apply(ctx) {
            ctx.llm.registerConfigurableProviders([{ provider: 'p', displayName: 'P', settingsNs: 'p', settingsPath: [] }]);
            tool(ctx, 'ask', async () => {
                const [texts, messages] = [[], [{ role: 'user', content: [{ type: 'text', text: 'Hi' }] }]];
                for (const route of [ctx.agentDefaultModel.currentSelection(), { provider: 'any', model: 'one' }]) {
                    await ctx.llm.resolveModelInfo(route.provider, route.model);
                    for await (const it of ctx.llm.stream({ ...route, messages })) texts.push(it.text ?? '');
                }
                return [texts.join(''), ctx.llm.listProviders().map(({ id }) => id)];
            });
        }";
    let (dsh, model) = (with(source, &["--model"]), Model::new(["a", "b"].map(Reply::text)));
    dsh.use_model(&model, "");
    assert_eq!(call(&dsh, "ask").value(), json!(["ab", ["dsh"]]));
    assert_eq!(dsh.plugin("pkg")["inert"], json!(["llm.registerConfigurableProviders"]));
}

#[test]
#[ignore = "needs the npm registry: run .ci/outside"]
fn a_search_provider_is_offered_as_the_harnesss_tool() {
    let dsh = with(
        "const search = async ({ query }) => ({ sources: [{ url: 'https://a.test/' + query }], truncated: false });
        export const inject = ['web'];
        export const apply = (ctx) => ctx.web.registerSearchProvider({ id: 'mine', available: () => true, search });",
        &[],
    );
    assert_eq!(dsh.names("tool"), ["web_search"]);
    assert_mentions(
        &dsh.call("web_search", json!({ "queries": ["cats"] })).value().to_string(),
        "a.test/cats",
    );
}

#[test]
#[ignore = "needs the npm registry: run .ci/outside"]
fn an_inert_service_lets_tools_load_and_fails_those_that_use_it() {
    let source = "export const inject = ['webServer'];
        export function apply(ctx) {
            ctx.effect(() => ctx.webServer.register({ path: '/a' }));
            ctx.inject(['sessionQuery'], (own) => own.sessionQuery.open().trips());
            /* tools */
        }";
    let dsh = with(source, &[]);
    assert_mentions(&dsh.reason("pkg", "pending"), "inert in dsh: sessionQuery, webServer");
    let tools = "tool(ctx, 'free', () => ctx.get('jobs') ?? 'without');
        tool(ctx, 'link', () => `http://localhost:${ctx.webServer.port}`);
        tool(ctx, 'serve', () => ctx.webServer.register({}));";
    add(&dsh, &source.replace("/* tools */", tools), &[])
        .success()
        .warns("sessionQuery, webServer");
    assert_eq!(call(&dsh, "free").warns("`jobs`").value(), "without");
    for tool in ["link", "serve"] {
        assert_mentions(&call(&dsh, tool).error("TOOL_FAILED"), "is inert in dsh");
    }
}

#[test]
#[ignore = "needs the npm registry: run .ci/outside"]
fn a_load_that_goes_wrong_says_why_once() {
    let dsh = user();
    for (source, why) in [
        ("export function apply(ctx) { ctx.fiber;\nnull.a; }", "index.js:2"),
        ("export function apply(ctx) { ctx.inject(['timer'], () => { throw Error('the part'); }); }", "the part"),
        ("export function apply(ctx) { ctx.fiber; try { ctx.on('tools/execute', () => {}); } catch {} }", "would not enforce"),
        (
            "import z from '@deepseek-ai/schemastery';
            export const Config = z.object({ size: z.number().required() }), apply = (ctx) => void ctx.fiber;",
            "$.size",
        ),
        (
            "export const apply = (ctx) => void ctx.inject(['jobs'], (it) => it.jobs.get().a && it.tools.guard(f));",
            "reading 'a'",
        ),
    ] {
        let run = add(&dsh, source, &[]);
        assert_eq!(run.fails_with(why).stderr.matches(why).count(), 1, "{}", run.stderr);
    }
    let tripping = "export const inject = ['goals'], apply = (ctx) => ctx.goals.get().id;";
    add(&dsh, tripping, &[]).fails_with("inert in dsh: goals");
    let rows = Plugin::package("pkg", "export const inject = ['mine', 'timer'], apply = () => {};")
        .file("a.js", "export const inject = ['nope'], apply = (ctx) => ctx.provide('mine', 1);")
        .file("rows.yml", "[{ name: ./a.js }, { name: pkg }]");
    dsh.add(rows).success().warns("the service `nope`, which").never_says("mine");
}

#[test]
#[ignore = "needs the npm registry: run .ci/outside"]
fn a_package_is_lazy_unless_it_has_an_effect() {
    let dsh = user();
    for (more, start) in [
        ("ctx.plugin(() => {})", "lazy"),
        ("ctx.interval(() => {}, 1000)", "eager"),
        ("ctx.effect(() => () => {})", "eager"),
    ] {
        let apply = format!("export function apply(ctx) {{ tool(ctx, 'one', () => 1); {more}; }}");
        add(&dsh, &format!("export const inject = ['tools', 'timer']; {apply}"), &[]).success();
        assert_eq!(dsh.run(["plugin", "info", "pkg", "--json"]).json()["start"], start, "{more}");
    }
}

#[test]
#[ignore = "needs the npm registry: run .ci/outside"]
fn one_workers_saving_undoes_nothing_of_anothers() {
    let dsh = with(SETTINGS, &[]);
    let mcp = dsh.mcp();
    mcp.call("read", json!({})).result();
    call(&dsh, "resize").value();
    mcp.call("move", json!({})).result();
    assert_eq!(call(&dsh, "read").value(), stands_at(6, "h", 3, 0));
}

#[test]
#[ignore = "needs the npm registry: run .ci/outside"]
fn what_ran_on_the_small_runtime_runs_on_cordis() {
    let dsh = with(
        "import { createRequire } from 'node:module';
        const load = createRequire(import.meta.url);
        export default { label: 'mine', inject: { required: ['tools'], optional: ['database'] }, apply(ctx) {
            const home = load('@deepseek-ai/dsh-home-paths').dshHomePath();
            tool(ctx, 'probe', () => [this.label, ctx.database ?? 'none', home === ctx.dataDir]);
            return { is: 'no effect' };
        } };",
        &[],
    );
    assert_eq!(call(&dsh, "probe").value(), json!(["mine", "none", true]));
}

#[test]
#[ignore = "needs the npm registry: run .ci/outside"]
fn a_packages_own_service_takes_the_place_of_any_other_for_it_alone() {
    let dsh = with(
        "export function apply(ctx) {
            for (const name of ['fs', 'sessions', 'webServer']) ctx.provide(name, { is: 'mine' });
            ctx.isolate('jobs').provide('jobs', {});
            ctx.inject(['fs', 'sessions', 'webServer', 'jobs'], (it) => {
                tool(it, 'whose', () => [it.fs.is, it.sessions.is, it.get('webServer').is]);
            });
        }",
        &[],
    );
    assert_eq!(call(&dsh, "whose").value(), json!(["mine", "mine", "mine"]));
    assert_eq!(dsh.plugin("pkg")["inert"], json!(["fs", "jobs", "sessions", "webServer"]));
    dsh.edit("pkg/index.js", "export", "import '@deepseek-ai/dsh-goal'; export");
    dsh.run(["plugin", "info", "pkg"]).says("dsh-goal").says("dsh plugin update pkg --locked");
}
