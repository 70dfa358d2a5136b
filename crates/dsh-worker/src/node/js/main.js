// The Node worker: loads one plugin, and acts on the host's frames.
"use strict";

const { newCache } = require("./boot.js");
const { limits } = require("./limits.js");
const modules = require("./modules.js");
const { ask } = require("./parent.js");
const queue = require("./queue.js");
const requests = require("./requests.js");
const { startRows } = require("./rows.js");
const { root } = require("./scope.js");
const tools = require("./tools.js");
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
  try {
    checkVersion();
    modules.installHooks(settings.context.pluginDir);
    const services = await startRows({ ...settings.code, context: settings.context });
    wire.send(services.length > 0 ? { lacks: { services } } : "ready");
  } catch (error) {
    wire.send({ loadFailed: require("./errors.js").describe(error) });
  }
}

function checkVersion() {
  if (parseInt(process.versions.node) >= 20) return;
  const message = `JavaScript plugins need Node 20 or later, and PATH has ${process.version}`;
  throw { message, hint: "install a newer Node.js, and put it on PATH" };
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
const handlers = {
  source: ({ path }, body) => modules.keep(path, body),
  load: (settings) => (loading = load(settings)),
  invoke: (fields, args) => queue.begin(fields, tools.byId.get(fields.handler), args),
  cancel: ({ call }) => queue.cancel(call),
  done: ({ request }, outcome) => requests.finish(request, JSON.parse(outcome.toString())),
  refuse: ({ handler }) => tools.byId.get(handler)?.unregister(),
  unload,
};

wire.listen((kind, fields, body) => handlers[kind](fields, body));
