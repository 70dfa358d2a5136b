// The runtime of a package that needs more than `context.js` gives: the real cordis, from the store.
"use strict";

const { join } = require("node:path");
const { pathToFileURL } = require("node:url");
const { startBacked } = require("./backed.js");
const { bridge, isPlugins } = require("./bridges.js");
const { hasGuards } = require("./handlers.js");
const inert = require("./inert.js");
const { importShared, share } = require("./modules.js");
const { isLoaded, root, track } = require("./scope.js");
const { requiredBy } = require("./services.js");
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
/** A fiber's `state`. */
const [PENDING, FAILED] = [0, 3];
/** DeepSeek Harness waits for rows alone, so a lesser part may take for ever. */
const PART_MS = 2000;

/**
 * @param {import("./rows.js").Load} load
 * @param {Harness} harness
 * @returns {Promise<import("./rows.js").Runtime>}
 */
async function open(load, harness) {
  share(harness.folder);
  const cordis = await importShared("@deepseek-ai/cordis");
  if (harness.needsWholeTools) {
    Object.assign(supplied.get(TOOLS) ?? {}, { ...(await importShared(TOOLS)), ...supplied.get(TOOLS) });
  }
  const { config: _config, ...folders } = load.context;
  const ctx = Object.assign(new cordis.Context(), folders, { baseUrl: new URL(".", pathToFileURL(load.main)).href });
  root.effect(() => () => ctx.fiber.dispose());
  forwardLog(ctx, cordis);
  const top = bridge(ctx, cordis, await startBacked(ctx, load, harness.services));
  ctx.provide("dshHomePath", (/** @type {string[]} */ ...parts) => join(folders.dataDir, ...parts));
  offerInert(ctx, harness.inert);

  /** @type {Set<any>} The plugin's own, of which `rows` are those that the whole of it waits for. */
  const fibers = new Set();
  /** @type {Set<any>} */
  const rows = new Set();
  ctx.on("internal/plugin", (/** @type {any} */ fiber) => {
    if (!isPlugins(fiber.ctx) || fiber.uid === null) return;
    for (const name of harness.inert) if (name in fiber.inject) inert.note(name);
    if (!isLoaded()) fibers.add(fiber);
  });
  ctx.on("internal/status", (/** @type {any} */ fiber) => {
    if (isLoaded() || !fiber.inertia) return;
    const patience = new Promise((resolve) => setTimeout(resolve, PART_MS).unref());
    track(fiber.parent.fiber === ctx.fiber ? fiber.inertia : Promise.race([fiber.inertia, patience]));
  });

  return {
    ctx: top,
    mount(plugin, config, row) {
      const inject = [plugin.inject, row.inject].flatMap(requiredBy);
      const [apply, name] = typeof plugin === "function" ? [plugin] : [plugin.apply, plugin.name];
      const { ctx: own } = top.plugin({ apply, name: name ?? apply.name, inject, Config: plugin.Config }, config);
      rows.add(own.fiber);
      root.effect(() => own.fiber.dispose);
    },
    waiting: () => [...fibers].flatMap((fiber) => holdUp(fiber, rows.has(fiber), harness.inert)),
    provided: () => provided(ctx),
  };
}

/**
 * @param {any} fiber
 * @param {boolean} isRow
 * @param {string[]} inertServices
 * @returns {import("./services.js").Waiting[]} It, unless it runs. Throws if it has failed.
 */
function holdUp(fiber, isRow, inertServices) {
  const [part, needs] = [{ name: fiber.runtime.name ?? "", plugin: fiber.runtime.callback, isRow }, Object.keys(fiber.inject)];
  if (fiber.state === PENDING) {
    return [{ ...part, lacks: needs.filter((name) => fiber.ctx.get(name) === undefined) }];
  }
  if (fiber.state !== FAILED) return [];
  const error = Reflect.get(fiber, "_error");
  // As in `services.js`, no guard may go missing with a part.
  if (hasGuards()) throw error;
  if (typeof error?.lacks === "string") return [{ ...part, lacks: [error.lacks] }];
  // A part that serves the page may trip over a stand-in, and loses nothing by it.
  if (!isRow && needs.some((name) => inertServices.includes(name))) return [];
  if (error?.name !== "ValidationError") throw error;
  throw { message: error.message.replace(/\n\s*-/g, ""), hint: require("./apply.js").CONFIG_HINT };
}

/**
 * @param {any} ctx
 * @returns {string[]} The services that the plugin itself offers.
 */
function provided(ctx) {
  const all = Reflect.ownKeys(ctx.reflect.store).map((key) => ctx.reflect.store[key]);
  return all.filter(({ fiber }) => isPlugins(fiber.ctx)).map(({ name }) => name);
}

/**
 * @param {any} ctx
 * @param {string[]} names
 */
function offerInert(ctx, names) {
  const { get, provide } = Object.getPrototypeOf(ctx.reflect);
  const standIns = new Map(names.map((name) => [name, ctx.provide(name, inert.standIn(name))]));
  /**
   * Code that only looks for a service is ready to do without, and fares better so.
   * @type {(this: any, name: string, strict?: boolean) => unknown}
   */
  ctx.reflect.get = function (name, strict) {
    if (!standIns.has(name) || injects(this.ctx.fiber, name)) return get.call(this, name, strict);
    if (isPlugins(this.ctx)) inert.note(name);
    return undefined;
  };
  /**
   * A plugin may bring its own, meant for all of DeepSeek Harness.
   * @type {(this: any, name: string, ...rest: unknown[]) => unknown}
   */
  ctx.reflect.provide = function (name, ...rest) {
    const withdraw = standIns.get(name);
    if (standIns.delete(name)) withdraw();
    if (withdraw) inert.note(name);
    return provide.call(this, name, ...rest);
  };
}

/**
 * @param {any} fiber
 * @param {string} name
 * @returns {boolean}
 */
function injects(fiber, name) {
  return name in fiber.inject || (Boolean(fiber.runtime) && injects(fiber.parent.fiber, name));
}

/**
 * @param {any} ctx
 * @param {any} cordis
 */
function forwardLog(ctx, { Logger }) {
  const exporter = {
    levels: { default: 3 },
    /** @param {any} message */
    export(message) {
      const write = (level = message.type) => log(level, Logger.format(exporter, message));
      if (isLoaded() || !(message.args[0] instanceof Error)) return write();
      // What fails the load is reported once, as its reason.
      const isFatal = () => Reflect.has(Object(Reflect.get(message.fiber.deref() ?? {}, "_error")), "message");
      queueMicrotask(() => write(isFatal() ? "debug" : message.type));
    },
  };
  ctx.logger.exporter(exporter);
}

module.exports = { open };
