// All that the plugin has registered with the host, of every kind.
"use strict";

const { unregisters } = require("./effects.js");
const { stringify } = require("./json.js");
const { fail, isLoaded } = require("./scope.js");
const wire = require("./wire.js");

/**
 * @typedef {import("./context.js").Scope} Scope
 * @typedef {import("./tools.js").Definition} Definition
 *
 * @typedef {object} Handler
 * @property {"tool" | "hook" | "prompt" | "skill" | "command" | "resource"} kind
 * @property {Definition} definition How to run it. Every kind is run as a tool is.
 * @property {boolean} [isGuard]
 * @property {boolean} [isListener]
 */

/** @type {Map<number, Handler & { unregister: () => unknown }>} */
const byId = new Map();
let lastId = 0;

/**
 * @param {Scope} scope
 * @param {Handler} handler
 * @param {object} told The definition that the host gets.
 * @param {() => unknown} [forget] Runs when it ends, whoever ends it.
 */
function add(scope, handler, told, forget) {
  const [id, json] = [++lastId, stringify(told, wellFormed)];
  const unregister = scope.effect(() => () => {
    byId.delete(id);
    forget?.();
    wire.send({ unregister: { handler: id } });
  });
  unregisters.add(unregister);
  byId.set(id, { ...handler, unregister });
  wire.send({ register: { handler: id, kind: handler.kind } }, json);
  return unregister;
}

/** @type {(holder: unknown, key: string, value: unknown) => unknown} */
function wellFormed(_holder, _key, value) {
  return typeof value === "string" ? value.toWellFormed() : value;
}

/**
 * The host has turned down one that came after the load, and has said why.
 * @param {number} id
 */
function refuse(id) {
  const handler = byId.get(id);
  handler?.unregister();
  if (handler?.isGuard) refusePolicy("added after the load");
}

/**
 * A plugin that believes it is protecting something must not run as if it were. After the load it
 * loses only its tools, since its other guards must go on holding.
 * @param {string} what
 */
function refusePolicy(what) {
  const message = `it installs a guard or policy hook (${what}) that dsh would not enforce`;
  for (const { kind, unregister } of byId.values()) {
    if (kind === "tool" && isLoaded()) unregister();
  }
  return fail(Object.assign(new Error(message), { hint: "use this package on DeepSeek Harness" }));
}

function hasGuards() {
  return [...byId.values()].some(({ isGuard }) => isGuard);
}

module.exports = { add, byId, hasGuards, refuse, refusePolicy };
