// The Node worker: loads one plugin, and acts on the host's frames.
"use strict";

const { pathToFileURL } = require("node:url");
const { newCache } = require("./boot.js");
const effects = require("./effects.js");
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
 * @property {import("./rows.js").Code & { debugPort: number | null }} code
 * @property {import("./rows.js").Load["context"]} context
 * @property {number} maxArgs
 * @property {number} maxResult
 */

/** @type {Promise<void> | undefined} */
let loading;
let isDebugged = false;

/** @param {Load} settings */
async function load(settings) {
  [limits.maxArgs, limits.maxResult] = [settings.maxArgs, settings.maxResult];
  const { code, context: { pluginDir } } = settings;
  const baseUrl = new URL(".", pathToFileURL(code.main)).href;
  try {
    version.checkForDsh();
    sources.setPluginDir(pluginDir);
    version.checkForPlugin(pluginDir);
    modules.installHooks(pluginDir, code.package);
    isDebugged = code.debugPort !== null;
    if (code.debugPort !== null) require("./debugging.js").awaitDebugger(code.debugPort);
    const pending = await startRows({ ...code, context: { ...settings.context, baseUrl } });
    const missing = notInstalled(code);
    if (missing && !pending) wire.warnOnce(`${missing.reason}: ${missing.hint}`);
    if (effects.areFound()) wire.send("hasEffects");
    wire.send(pending ? { pending: missing ?? pending } : "ready");
  } catch (error) {
    wire.send({ loadFailed: whyFailed(error, code) });
  }
}

/**
 * @param {unknown} error
 * @param {import("./rows.js").Code} code
 */
function whyFailed(error, code) {
  const [failure, missing] = [require("./errors.js").describe(error), notInstalled(code)];
  if (missing) return { ...missing, reason: `${missing.reason}; ${failure.reason}` };
  if (!code.harness) return failure;
  if (/^Cannot find \w+ '@deepseek-ai\//.test(failure.reason)) return { ...failure, hint: toInstall(code) };
  const inert = code.harness.inert.filter((name) => require("./inert.js").collect().has(name));
  if (inert.length > 0) failure.hint ??= `it may have tripped over what is inert in dsh: ${inert.join(", ")}`;
  return failure;
}

/**
 * Such a package has been tried on the small runtime, which may be all that it had when it was added.
 * @param {import("./rows.js").Code} code
 */
function notInstalled(code) {
  const missing = Object.entries(code.harness?.missing ?? {});
  if (missing.length === 0) return undefined;
  // So that a running host loads it again once they are there.
  for (const [, path] of missing) wire.send({ imported: { path } });
  const reason = `it needs ${missing.map(([it]) => it).join(", ")}, which dsh has yet to install`;
  return { reason, hint: toInstall(code) };
}

/** @param {import("./rows.js").Code} code */
function toInstall({ name }) {
  return `run \`dsh plugin update ${name} --locked\``;
}

async function unload() {
  await loading;
  requests.abortAll();
  await root.dispose();
  const compiled = newCache();
  if (compiled) ask("cache", compiled);
  if (isDebugged) require("./debugging.js").dismissDebugger();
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
