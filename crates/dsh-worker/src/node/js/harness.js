// The runtime of a package that needs more than `context.js` gives: the real cordis, from the store.
"use strict";

const { join } = require("node:path");
const { startBacked } = require("./backed.js");
const { bridge, isPlugins } = require("./bridges.js");
const effects = require("./effects.js");
const { errorOf, watchFibers, written } = require("./fibers.js");
const { importShared, share } = require("./modules.js");
const { isLoaded, root } = require("./scope.js");
const { requiredBy } = require("./services.js");
const { offerInert } = require("./standins.js");
const { supplied } = require("./supplied.js");
const { log } = require("./wire.js");

/**
 * @typedef {object} Harness
 * @property {string} folder The npm project that holds DeepSeek Harness's packages.
 * @property {Record<string, string>} missing Those that it lacks, and the file that marks each.
 * @property {Record<string, string[]>} services Those to start, and the packages of each.
 * @property {string[]} inert
 * @property {boolean} needsWholeTools
 */

const TOOLS = "@deepseek-ai/dsh-tools";

/** @type {Set<string>} The services that may be read without being waited for. */
const optional = new Set();

/**
 * @param {import("./rows.js").Load} load
 * @param {Harness} harness
 * @returns {Promise<import("./rows.js").Runtime>}
 */
async function open(load, harness) {
  share(harness.folder);
  const cordis = await importShared("@deepseek-ai/cordis");
  if (harness.needsWholeTools) await completeTools();
  const ctx = newRoot(cordis, load);
  const top = bridge(ctx, cordis, await startBacked(ctx, load, harness.services));
  offerInert(ctx, harness.inert);
  return {
    ctx: top,
    mount: (plugin, config, row) => mount(top, plugin, config, row),
    waiting: watchFibers(ctx, harness.inert),
    provided: () => provided(ctx),
  };
}

/** Adds the real package's other exports to those that dsh supplies. */
async function completeTools() {
  const own = supplied.get(TOOLS) ?? {};
  Object.assign(own, { ...(await importShared(TOOLS)), ...own });
}

/**
 * @param {any} cordis
 * @param {import("./rows.js").Load} load
 */
function newRoot({ Context, Logger }, { context: { config: _config, ...folders } }) {
  const ctx = Object.assign(new Context(), folders);
  ctx.provide("dshHomePath", (/** @type {string[]} */ ...parts) => join(folders.dataDir, ...parts));
  const exporter = {
    levels: { default: 3 },
    /** @param {any} message */
    export(message) {
      const write = (level = message.type) => log(level, Logger.format(exporter, message));
      if (isLoaded() || !(message.args[0] instanceof Error)) return write();
      // What fails a part during the load is reported with the load.
      queueMicrotask(() => write(errorOf(message.fiber.deref()) ? "debug" : message.type));
    },
  };
  ctx.logger.exporter(exporter);
  /** @type {(own: any, name: string, error: unknown, next: () => unknown) => unknown} */
  const read = (own, name, _error, next) => (optional.has(name) ? own.get(name) : next());
  ctx.on("internal/get", read);
  root.effect(() => () => ctx.fiber.dispose());
  return ctx;
}

/**
 * @param {any} ctx
 * @param {any} plugin
 * @param {unknown} config
 * @param {import("./rows.js").Row} row
 */
function mount(ctx, plugin, config, row) {
  const apply = typeof plugin === "function" ? plugin : callerOf(plugin);
  written.set(apply, plugin);
  // Only the small runtime has these, on which the package may have run before.
  for (const name of plugin.inject?.optional ?? []) optional.add(name);
  const inject = [plugin.inject, row.inject].flatMap(requiredBy);
  const { dispose } = ctx.plugin({ apply, inject, name: plugin.name, Config: plugin.Config }, config);
  // Before the services that it may use as it ends.
  root.effect(() => dispose);
}

/**
 * cordis would give `apply` another `this`. It ignores what a plain function returns, but from any
 * other it takes only an effect.
 * @param {{ apply: Function }} plugin
 * @returns {(ctx: object, config: unknown) => unknown}
 */
function callerOf(plugin) {
  const effectIn = (/** @type {any} */ it) => (typeof it === "function" || it?.next ? it : undefined);
  return (ctx, config) => {
    const result = effects.note(plugin.apply(ctx, config));
    return result instanceof Promise ? result.then(effectIn) : effectIn(result);
  };
}

/**
 * @param {any} ctx
 * @returns {string[]} The services that the plugin itself offers.
 */
function provided(ctx) {
  const all = Reflect.ownKeys(ctx.reflect.store).map((key) => ctx.reflect.store[key]);
  return all.filter(({ fiber }) => isPlugins(fiber.ctx)).map(({ name }) => name);
}

module.exports = { open };
