// The plugin's calls to tools, which go through the host's pipeline.
"use strict";

const { stringifyWhole } = require("./json.js");
const { limits, tooLarge } = require("./limits.js");
const wire = require("./wire.js");

/** @typedef {{ ok: boolean, value?: unknown, text?: string, error?: any }} Outcome */

const UNLOADING = { ok: false, error: { code: "ABORTED", message: "the plugin is unloading" } };

/** @type {Map<number, (outcome: Outcome) => void> | undefined} Gone once the plugin unloads. */
let pending = new Map();
let lastId = 0;

/**
 * @param {string} name
 * @param {unknown} args
 * @param {number} parent The call that this one is made for, or 0.
 * @returns {Promise<Outcome>}
 */
async function send(name, args = {}, parent = 0) {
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
  const method = { callTool: { name: wire.text(name) } };
  wire.send({ request: { request: ++lastId, parent, method } }, json);
  return new Promise((resolve) => pending?.set(lastId, resolve));
}

/**
 * @param {number} id
 * @param {Outcome} outcome
 */
function finish(id, outcome) {
  pending?.get(id)?.(outcome);
  pending?.delete(id);
}

function abortAll() {
  pending?.forEach((resolve) => resolve(UNLOADING));
  pending = undefined;
}

module.exports = { abortAll, finish, send };
