// What the plugin asks of the host: calls to tools, and the methods of `dsh.h`.
"use strict";

const { stringifyWhole } = require("./json.js");
const { limits, tooLarge } = require("./limits.js");
const wire = require("./wire.js");

/** @typedef {{ ok: boolean, value?: unknown, text?: string, error?: any }} Outcome */
/** @typedef {{ parent: number, answered: Promise<Outcome>, resolve: (outcome: Outcome) => void }} Open */

const UNLOADING = { ok: false, error: { code: "ABORTED", message: "the plugin is unloading" } };

/** @type {Map<number, Open> | undefined} Gone once the plugin unloads. */
let pending = new Map();
let lastId = 0;

/**
 * @param {string | object} method
 * @param {unknown} args
 * @param {number} parent The call that this one is made for, or 0.
 * @returns {Promise<Outcome>}
 */
async function send(method, args, parent) {
  let json;
  try {
    json = stringifyWhole(args);
  } catch (error) {
    const message = `the arguments are not JSON: ${Object(error).message}`;
    return { ok: false, error: { code: "INVALID_ARGS", message } };
  }
  if (!pending) return UNLOADING;
  if (Buffer.byteLength(json) > limits.maxArgs) {
    return { ok: false, error: tooLarge("arguments", limits.maxArgs) };
  }
  wire.send({ request: { request: ++lastId, parent, method } }, json);
  const { promise: answered, resolve } = Promise.withResolvers();
  pending.set(lastId, { parent, answered, resolve });
  return answered;
}

/**
 * @param {string} name
 * @param {unknown} args
 * @param {number} parent
 */
function callTool(name, args = {}, parent = 0) {
  return send({ callTool: { name: wire.text(name) } }, args, parent);
}

/**
 * Gives the value of one of the host's methods, and rejects with a failure's `code`.
 * @param {"call.info" | "user.ask" | "model.complete" | "session.read"} method
 * @param {object} params
 * @param {number} parent
 * @param {AbortSignal} [signal] Ends the wait. The request itself ends with its parent.
 * @returns {Promise<any>}
 */
function ask(method, params, parent, signal) {
  return new Promise((resolve, reject) => {
    const abort = () => settle({ ok: false, error: { code: "ABORTED", message: "it was cancelled" } });
    const settle = (/** @type {Outcome} */ { ok, value, error }) => {
      signal?.removeEventListener("abort", abort);
      if (ok) resolve(value);
      else reject(Object.assign(new Error(error.message), error));
    };
    if (signal?.aborted) return abort();
    signal?.addEventListener("abort", abort);
    send(method, params, parent).then(settle);
  });
}

/**
 * Waits until that call has no request open.
 * @param {number | undefined} call
 */
async function allMadeFor(call) {
  // A map's iterator also reaches what is added on the way.
  for (const { parent, answered } of pending?.values() ?? []) {
    if (parent === call) await answered.then(() => new Promise(setImmediate));
  }
}

/**
 * @param {number} id
 * @param {Outcome} outcome
 */
function finish(id, outcome) {
  pending?.get(id)?.resolve(outcome);
  pending?.delete(id);
}

function abortAll() {
  pending?.forEach(({ resolve }) => resolve(UNLOADING));
  pending = undefined;
}

module.exports = { abortAll, allMadeFor, ask, callTool, finish };
