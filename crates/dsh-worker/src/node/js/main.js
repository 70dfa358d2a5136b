// The Node worker: loads one plugin, and acts on the host's frames.
"use strict";

const { newCache } = require("./boot.js");
const handlers = require("./handlers.js");
const json = require("./json.js");
const { limits } = require("./limits.js");
const modules = require("./modules.js");
const { ask } = require("./parent.js");
const queue = require("./queue.js");
const requests = require("./requests.js");
const { startRows } = require("./rows.js");
const { root } = require("./scope.js");
const sources = require("./sources.js");
const version = require("./version.js");
const wire = require("./wire.js");

/**
 * @typedef {object} Load
 * @property {import("./rows.js").Code} code
 * @property {import("./rows.js").Load["context"]} context
 * @property {number} maxArgs
 * @property {number} maxResult
 */

/** @type {Promise<void> | undefined} */
let loading;

/** @param {Load} settings */
async function load(settings) {
  [limits.maxArgs, limits.maxResult] = [settings.maxArgs, settings.maxResult];
  const { pluginDir } = settings.context;
  try {
    version.checkForDsh();
    sources.setPluginDir(pluginDir);
    version.checkForPlugin(pluginDir);
    modules.installHooks(pluginDir);
    const services = await startRows({ ...settings.code, context: settings.context });
    wire.send(services.length > 0 ? { lacks: { services } } : "ready");
  } catch (error) {
    wire.send({ loadFailed: require("./errors.js").describe(error) });
  }
}

async function unload() {
  await loading;
  requests.abortAll();
  await root.dispose();
  const compiled = newCache();
  if (compiled) ask("cache", compiled);
  wire.close();
}

/** @type {Record<string, (fields: any, body: Buffer) => unknown>} */
const actions = {
  source: ({ path }, body) => sources.keep(path, body),
  load: (settings) => (loading = load(settings)),
  invoke: (fields, args) => queue.begin(fields, handlers.byId.get(fields.handler), args),
  cancel: ({ call }) => queue.cancel(call),
  done: ({ request }, outcome) => requests.finish(request, json.parse(outcome.toString())),
  refuse: ({ handler }) => handlers.refuse(handler),
  unload,
};

wire.listen((kind, fields, body) => actions[kind](fields, body));
