// Imports and applies a plugin's modules: its `main`, or each row of a DeepSeek Harness package.
"use strict";

const { createRequire } = require("node:module");
const { dirname, join } = require("node:path");
const { pathToFileURL } = require("node:url");
const { Context, mount } = require("./context.js");
const { importFrom } = require("./modules.js");
const { ask } = require("./parent.js");
const { finishLoad, root } = require("./scope.js");
const services = require("./services.js");
const { adaptNames } = require("./tools.js");
const { warnOnce } = require("./wire.js");

/**
 * @typedef {{ id?: string, name: string, config?: any, disabled?: any, inject?: any }} Row
 * @typedef {{ name: string, hasExports: boolean, rows: Row[] }} Package
 *
 * @typedef {object} Code
 * @property {string} main A script; or for a package, the file that holds its rows.
 * @property {Package | null} package
 *
 * @typedef {Code & { context: Required<import("./context.js").Folders> & { config: object } }} Load
 */

/**
 * @param {Load} load
 * @returns {Promise<string[]>} The services that the plugin waits for.
 */
async function startRows(load) {
  const { config, ...folders } = load.context;
  const top = { scope: root, ctx: new Context(root, folders) };
  if (load.package) adaptNames();
  for (const row of load.package?.rows ?? [{ name: load.main }]) {
    if (evaluate(row.disabled, load, top.ctx)) continue;
    const plugin = pluginIn(await importFrom(load.main, specifierOf(row, load)), row.name);
    const settings = override(evaluate(row.config, load, top.ctx), config, row, load.package?.rows ?? []);
    mount(top, plugin, settings, row);
  }
  await finishLoad();
  return services.lacked();
}

/**
 * @param {Row} row
 * @param {Load} load
 */
function specifierOf({ name }, { main, package: own, context }) {
  if (name.startsWith("/")) return pathToFileURL(name).href;
  // Node lets a package import itself by name only through `exports`.
  if (!own || own.hasExports || !`${name}/`.startsWith(`${own.name}/`)) return name;
  const path = join(context.pluginDir, name.slice(own.name.length) || "/");
  return pathToFileURL(createRequire(main).resolve(path)).href;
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
  const settings = Object.entries(given).flatMap(([key, value]) => {
    const target = rows.find(({ id }) => key.startsWith(`${id}.`));
    if (!target) return [[key, value]];
    return target === row ? [[key.slice(`${row.id}.`.length), value]] : [];
  });
  return settings.reduce((config, [key, value]) => withSetting(config, key, value), base ?? {});
}

/**
 * A dotted key is a path, unless the row has that very key.
 * @param {any} config
 * @param {string} key
 * @param {unknown} value
 * @returns {object}
 */
function withSetting(config, key, value) {
  const [first, ...rest] = key in Object(config) ? [key] : key.split(".");
  if (rest.length > 0) value = withSetting(config?.[first], rest.join("."), value);
  const changed = { [first]: value };
  return Array.isArray(config) ? Object.assign([...config], changed) : { ...config, ...changed };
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
  const names = { baseUrl: pathToFileURL(`${dirname(load.main)}/`).href, ctx, dshHomePath };
  try {
    return new Function(...Object.keys(names), `return (${expression}\n)`)(...Object.values(names));
  } catch (error) {
    throw { message: `cannot evaluate \`!!js ${expression}\` in ${load.main}: ${error}` };
  }
}

module.exports = { startRows };
