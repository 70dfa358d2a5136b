// Imports and applies a plugin's modules: its `main`, or each row of a DeepSeek Harness package.
"use strict";

const { join } = require("node:path");
const { pathToFileURL } = require("node:url");
const { Context, mount } = require("./context.js");
const { importFrom } = require("./modules.js");
const { ask } = require("./parent.js");
const { withSettings } = require("./paths.js");
const { finishLoad, root } = require("./scope.js");
const services = require("./services.js");
const { adaptNames } = require("./tools.js");
const { whyIdle, whyPending } = require("./verdict.js");
const { warnOnce } = require("./wire.js");

/**
 * @typedef {{ id?: string, name: string, config?: any, disabled?: any, inject?: any }} Row
 *
 * @typedef {object} Package
 * @property {string} name
 * @property {boolean} hasExports
 * @property {boolean} hasClient
 * @property {string[]} companions
 * @property {Row[]} rows
 *
 * @typedef {object} Code
 * @property {string} name
 * @property {string} main A script; or for a package, the file that holds its rows.
 * @property {Package | null} package
 * @property {import("./harness.js").Harness | null} harness Given if it needs the real cordis.
 *
 * @typedef {Code & { context: Required<import("./context.js").Folders> & { config: object } }} Load
 *
 * @typedef {object} Runtime
 * @property {object} ctx
 * @property {(plugin: any, config: unknown, row: Row) => unknown} mount
 * @property {() => import("./services.js").Waiting[]} waiting The parts that do not run.
 * @property {() => string[]} provided The services that the plugin itself offers.
 */

/**
 * @param {Load} load
 * @returns {Promise<import("./verdict.js").Pending | undefined>}
 */
async function startRows(load) {
  const { package: own, harness } = load;
  const remarks = own && require("./remarks.js");
  if (own) {
    adaptNames();
    require("./aliases.js").useAliases([own.rows, load.context.config]);
  }
  remarks?.begin(load);
  const isInstalled = harness && Object.keys(harness.missing).length === 0;
  const runtime = isInstalled ? await require("./harness.js").open(load, harness) : small(load);
  for (const row of own?.rows ?? [{ name: load.main }]) {
    if (evaluate(row.disabled, load, runtime.ctx)) continue;
    const specifier = row.name.startsWith("/") ? pathToFileURL(row.name).href : row.name;
    const plugin = pluginIn(await importFrom(load.main, specifier), row.name);
    const base = evaluate(row.config, load, runtime.ctx);
    remarks?.noteRow(load, row, plugin);
    runtime.mount(plugin, override(base, load.context.config, row, own?.rows ?? []), row);
  }
  await finishLoad(() => Boolean(own && whyIdle(runtime)));
  const pending = whyPending(load, runtime);
  remarks?.finish(load);
  return pending;
}

/**
 * @param {Load} load
 * @returns {Runtime}
 */
function small({ context: { config: _config, ...folders } }) {
  const ctx = new Context(root, folders);
  return {
    ctx,
    mount: (plugin, config, row) => mount({ scope: root, ctx }, plugin, config, row),
    waiting: services.stillWaiting,
    provided: () => [...services.provided.keys()],
  };
}

/**
 * Named exports, a default export, or CommonJS compiled from either.
 * @param {any} exported
 * @param {string} name
 */
function pluginIn(exported, name) {
  const candidates = [exported.default?.default, exported.default, exported];
  const plugin = candidates.find((candidate) => typeof candidate?.apply === "function");
  if (!plugin) {
    throw { message: `${name} exports no \`apply\``, hint: "export a function `apply(ctx)`" };
  }
  // A default export may leave these to named ones.
  for (const key of ["inject", "Config"]) {
    if (!(key in plugin) && key in exported) Reflect.set(plugin, key, exported[key]);
  }
  return plugin;
}

/**
 * The user's settings over a row's. `ID.KEY` is for that row alone.
 * @param {unknown} base
 * @param {object} given
 * @param {Row} row
 * @param {Row[]} rows
 */
function override(base, given, row, rows) {
  /** @type {[string, unknown][]} */
  const settings = Object.entries(given).flatMap(([key, value]) => {
    const target = rows.find(({ id }) => key.startsWith(`${id}.`));
    if (!target) return [[key, value]];
    return target === row ? [[key.slice(`${row.id}.`.length), value]] : [];
  });
  return withSettings(base, settings);
}

/**
 * Runs each `!!js` expression in a value.
 * @param {any} value
 * @param {Load} load
 * @param {object} ctx
 * @returns {unknown}
 */
function evaluate(value, load, ctx) {
  if (Object(value) !== value) return value;
  if (Array.isArray(value)) return value.map((item) => evaluate(item, load, ctx));
  const expression = value["!!js"];
  if (typeof expression !== "string") {
    const fields = Object.entries(value).map(([key, item]) => [key, evaluate(item, load, ctx)]);
    return Object.fromEntries(fields);
  }
  for (const [, name] of expression.matchAll(/env\.(\w+)/g)) {
    if (name in process.env || !ask({ isSecret: { name } })) continue;
    warnOnce(`its row reads $${name}, which dsh withholds; give that setting as {env: ${name}}`);
  }
  const dshHomePath = (/** @type {string[]} */ ...parts) => join(load.context.dataDir, ...parts);
  const names = { baseUrl: load.context.baseUrl, ctx, dshHomePath };
  try {
    return new Function(...Object.keys(names), `return (${expression}\n)`)(...Object.values(names));
  } catch (error) {
    throw { message: `cannot evaluate \`!!js ${expression}\` in ${load.main}: ${error}` };
  }
}

module.exports = { startRows };
