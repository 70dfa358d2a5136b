//! JavaScript plugins that need packages from the npm registry.

use std::env;
use std::process::Command;

use serde_json::json;

use super::{installed, patiently};
use crate::harness::{Dsh, Plugin, Run};

#[track_caller]
fn tsc(dsh: &Dsh) -> Run {
    let tsc = dsh.path("word-count/node_modules/.bin/tsc");
    Run::of(dsh.program(tsc.to_str().unwrap()).current_dir(dsh.path("word-count")))
}

/// Runs dsh with the certificates that the registry may need.
#[track_caller]
fn online(dsh: &Dsh, args: &[&str]) -> Run {
    let certificates = env::vars_os().filter(|(name, _)| name == "NODE_EXTRA_CA_CERTS");
    Run::of(dsh.command(args).envs(certificates))
}

const INFERRED: &str = r#"
import { defineTool } from "@deepseek-ai/dsh-core";

defineTool({
  name: "typed",
  description: "",
  parameters: {
    needed: { type: "number", required: true },
    optional: { type: "string", required: false },
    mode: { type: "string", enum: ["a", "b"], required: true },
    rows: { type: "array", required: true, items: {
      type: "object", properties: { on: { type: "boolean", required: true } } } },
    either: { oneOf: [{ type: "integer" }, { type: "null" }], required: true },
  },
  execute(args) {
    const all: [number, string | undefined, "a" | "b", boolean, number | null] =
      [args.needed, args.optional, args.mode, args.rows[0].on, args.either];
    // @ts-expect-error
    const text: string = args.needed;
    // @ts-expect-error
    const present: string = args.optional;
    // @ts-expect-error
    const other = args.mode === "c";
    // @ts-expect-error
    return [all, text, present, other, args.undeclared];
  },
});
"#;

const EXTENSIONS: &str = r#"
import type { Context } from "@deepseek-ai/dsh-core";

export function apply(ctx: Context) {
  ctx.tools.guard(({ arguments: args }) => {
    if (String(args.path).endsWith(".env")) return "it holds secrets";
  }, { tools: ["file_*"], timeoutMs: 500 });
  ctx.on("tools/pre-execute", async (call, next) => {
    const isSure: boolean = await call.ask("Sure?", { type: "boolean" });
    return isSure ? next() : { kind: "deny", reason: await call.ask("Why not?") };
  });
  ctx.on("tools/post-execute", (_, result, next) =>
    result.isError ? next() : { kind: "accept", value: [result.value] });
  ctx.on("turn.end", ({ ending }) => ctx.logger.info(ending));
  ctx.on("my/own", (count: number) => count);
  ctx.systemPrompt.section({ name: "style", text: ({ agent }) => agent.session.header.cwd });
  ctx.skills.register({ name: "release", description: "How to release.", content: "Tag it." });
  ctx.skills.registerProvider(() => ({
    name: "files",
    list: () => [{ name: "a", description: "A.", file: "a.md" }],
    get: ({ file }) => ({ content: file }),
  }));
  ctx.commands.register({ name: "fix", description: "", handler: ({ input }) => ({ prompt: input }) });
  ctx.resources.register({ uriTemplate: "note://{id}", name: "note", read: (uri) => uri });
  // @ts-expect-error
  ctx.tools.guard(() => false);
  // @ts-expect-error
  ctx.on("tools/pre-execute", () => {});
  // @ts-expect-error
  ctx.skills.register({ name: "empty", description: "" });
}
"#;

#[test]
#[ignore = "needs the npm registry: run .ci/outside"]
fn add_builds_the_typescript_example_and_then_a_plain_tsc_infers_arguments() {
    let dsh = Dsh::new();
    let folder = dsh.create(Plugin::word_count());
    let package = dsh.read("word-count/package.json");
    online(&dsh, &["plugin", "add", &folder]).success().says("word_count");
    assert_eq!(dsh.call("word_count", json!({ "text": "one two" })).value()["words"], 2);
    assert_eq!(dsh.read("word-count/package.json"), package);
    dsh.write("word-count/src/typed.ts", INFERRED);
    dsh.write("word-count/src/extensions.ts", EXTENSIONS);
    tsc(&dsh).success();
}

#[test]
#[ignore = "needs the npm registry: run .ci/outside"]
fn a_type_error_fails_the_build_and_writes_nothing() {
    let dsh = Dsh::new();
    let folder = dsh.create(Plugin::word_count());
    dsh.edit("word-count/src/index.ts", "wordsOf(text,", "wordsOf(top,");
    online(&dsh, &["plugin", "build", &folder]).fails_with("src/index.ts");
    assert!(!dsh.path("word-count/dist/index.js").exists());
}

#[test]
#[ignore = "needs the npm registry: run .ci/outside"]
fn dependencies_are_installed_and_their_scripts_run_only_if_building_is_allowed() {
    let source = "import isNumber from 'is-number'; import built from 'local';
        export function apply(ctx) {
            ctx.tools.register({ name: 'probe', execute: () => [isNumber('1'), built] });
        }";
    let dependencies = json!({ "is-number": "7.0.0", "local": "file:./local" });
    let script = "echo 'module.exports = true' > index.js";
    let local =
        json!({ "name": "local", "version": "1.0.0", "scripts": { "postinstall": script } });
    let plugin = Plugin::script("js", "index.mjs", source)
        .file("package.json", json!({ "dependencies": dependencies }).to_string())
        .file("local/package.json", local.to_string())
        .file("local/index.js", "module.exports = false");
    for (flags, is_built) in [(&[][..], false), (&["--allow-build"], true)] {
        let dsh = Dsh::new();
        let folder = dsh.create(plugin.clone());
        online(&dsh, &[&["plugin", "add", &folder], flags].concat()).success();
        assert_eq!(dsh.call("probe", json!({})).value(), json!([true, is_built]));
    }
}

#[test]
#[ignore = "needs the npm registry: run .ci/outside"]
fn a_package_may_use_the_real_schemastery_and_cordis() {
    let source = "import { Service } from '@deepseek-ai/cordis';
        import z from '@deepseek-ai/schemastery';
        export default class extends Service {
            static Config = z.object({ size: z.number().min(1).default(5) });
            constructor(ctx, config) {
                super(ctx, 'sizes');
                this.config = config;
                ctx.tools.register({ name: 'config', execute: () => ctx.sizes.config });
            }
        }";
    let dsh = Dsh::new();
    let folder = dsh.create(Plugin::package("pkg", source));
    let peers = r#""peerDependencies":{"@deepseek-ai/cordis":"^4"},"type""#;
    dsh.edit("pkg/package.json", r#""type""#, peers);
    online(&dsh, &["plugin", "add", &folder]).success();
    assert!(!dsh.path("pkg/node_modules").exists());
    dsh.run(["plugin", "config", "pkg", "size=0"]).fails_with("size");
    assert_eq!(dsh.call("config", json!({})).value(), json!({ "size": 5 }));
}

/// Runs this very test binary again, with that npm first on PATH.
#[test]
#[ignore = "needs npm 12: run .ci/outside"]
fn the_tests_that_run_npm_pass_on_npm_12() {
    let folders = [installed("npm/node_modules/.bin"), installed("bin")];
    let usual = env::var_os("PATH").unwrap();
    let path = env::join_paths(folders.into_iter().chain(env::split_paths(&usual))).unwrap();
    assert!(patiently(Command::new("npm").arg("--version").env("PATH", &path)).starts_with("12."));
    let mut tests = Command::new(env::current_exe().unwrap());
    let report = patiently(tests.args(["sources::npm", "sources::servers"]).env("PATH", path));
    assert!(!report.contains(" 0 passed"), "{report}");
}
