// The services that run on DeepSeek Harness's own packages, each set up for this one plugin.
"use strict";

const { join } = require("node:path");
const { images } = require("./content.js");
const { follow } = require("./current.js");
const inert = require("./inert.js");
const { importShared } = require("./modules.js");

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
  async attachments(ctx, modules, load) {
    await plainly(ctx, modules, load);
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
  },
  async storageDomain(ctx, [module, ...rest], load) {
    await start("storage", ctx, rest, load);
    await ctx.plugin(module, { backend: "json" });
  },
  subprocess: plainly,
  timer: plainly,
  web: (ctx, [module]) =>
    ctx.plugin(noting(module.default, "web", ["registerFetchProvider", "registerSearchProvider"])),
};

/**
 * A service in which those methods are noted, since what they add reaches only this plugin.
 * @param {any} Base
 * @param {string} service
 * @param {string[]} methods
 */
function noting(Base, service, methods) {
  const Noting = class extends Base {};
  for (const method of methods) {
    Noting.prototype[method] = function (/** @type {unknown[]} */ ...args) {
      inert.note(`${service}.${method}`);
      return Base.prototype[method].apply(this, args);
    };
  }
  return Noting;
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

module.exports = { noting, startBacked };
