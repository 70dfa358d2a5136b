// The services that run on DeepSeek Harness's own packages, each set up for this one plugin.
"use strict";

const { join } = require("node:path");
const { images } = require("./content.js");
const { follow } = require("./current.js");
const { importShared } = require("./modules.js");
const { track } = require("./scope.js");

/**
 * @typedef {import("./rows.js").Load} Load
 * @typedef {(ctx: any, modules: any[], load: Load) => unknown} Start
 */

/** @type {Start} */
const plainly = (ctx, [module]) => ctx.plugin(module.default);

/** @type {Record<string, Start>} The host says which packages each one gets. */
const STARTS = {
  agentDefaultModel: (ctx, [module]) =>
    ctx.isolate("settings").plugin(module.default, require("./providers.js").PROFILE),
  approval: (ctx) => ctx.provide("approval", require("./questions.js").approvalFor()),
  async attachments(ctx, [module]) {
    await ctx.plugin(require("./images.js").imagesOver(module.default));
    images.read = (ref) => ctx.attachments.readImage(ref);
  },
  credentials: (ctx, [module], load) =>
    ctx.plugin(require("./settings.js").credentialsOver(module.default, load)),
  fs: plainly,
  llm: (ctx, [module]) => ctx.plugin(require("./providers.js").llmOver(module)),
  sandboxPolicy(ctx, [module]) {
    // dsh's sandbox is what holds the plugin, so the model is told nothing, and no session differs.
    const Policy = class extends module.default {
      overrideOf() {}
    };
    return ctx.isolate("systemPrompt").plugin(Policy, { mode: "workspace-write" });
  },
  settings: (ctx, [module], load) =>
    ctx.plugin(require("./settings.js").settingsOver(module.default, load)),
  async shell(ctx, [module, ...rest], load) {
    await start("subprocess", ctx, rest, load);
    await ctx.isolate("settings").plugin(module.default);
  },
  async storage(ctx, [hub, json], load) {
    await ctx.plugin(hub.default);
    await ctx.plugin(json, { root: join(load.context.dataDir, "storages") });
    require("./turns.js").shareStore(ctx.storage.backend.get("json").kv, load.context.dataDir);
  },
  async storageDomain(ctx, [module, ...rest], load) {
    await start("storage", ctx, rest, load);
    await ctx.plugin(module, { backend: "json" });
  },
  subprocess: plainly,
  timer: plainly,
  web: plainly,
  webTools(ctx, [module]) {
    offerOnDemand(ctx, "registerFetchProvider", "web_fetch", [module, { search: false }]);
    offerOnDemand(ctx, "registerSearchProvider", "web_search", [module, { fetch: false }]);
  },
};

/**
 * A provider serves a tool of DeepSeek Harness's, which so becomes one of the plugin's.
 * @param {any} ctx
 * @param {string} method Of `ctx.web`.
 * @param {string} tool
 * @param {[module: object, config: object]} row What registers that tool.
 */
function offerOnDemand(ctx, method, tool, row) {
  const register = Object.getPrototypeOf(ctx.web)[method];
  /** @type {Promise<unknown> | undefined} */
  let offering;
  ctx.web[method] = function (/** @type {unknown} */ provider) {
    // The plugin may be about to register a tool of that name itself.
    offering ??= new Promise(setImmediate).then(() => ctx.tools.get(tool) ?? ctx.plugin(...row));
    track(offering);
    return register.call(this, provider);
  };
}

/** @type {(name: string, ...args: Parameters<Start>) => Promise<void>} */
async function start(name, ctx, modules, load) {
  if (!ctx.get(name)) await STARTS[name](ctx, modules, load);
}

/**
 * @param {any} ctx
 * @param {Load} load
 * @param {Record<string, string[]>} services
 * @returns {Promise<string[]>} Their names.
 */
async function startBacked(ctx, load, services) {
  follow();
  for (const [name, packages] of Object.entries(services)) {
    await start(name, ctx, await Promise.all(packages.map(importShared)), load);
  }
  return Object.keys(services);
}

module.exports = { startBacked };
