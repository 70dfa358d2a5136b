// Registers the handlers that are not tools, each with the definition that `dsh.h` gives its kind.
"use strict";

const { current, follow } = require("./current.js");
const handlers = require("./handlers.js");
const requests = require("./requests.js");
const { fail, isLoaded } = require("./scope.js");
const { warnOnce } = require("./wire.js");

/**
 * @typedef {import("./context.js").Scope} Scope
 * @typedef {import("./call.js").Exec} Exec
 * @typedef {(args: any, exec: Exec) => unknown} Run Gets and answers what the header says.
 * @typedef {{ tools?: string[], timeoutMs?: number }} HookOptions
 */

const GUARDS = ["tool.before", "tool.after"];

/**
 * @param {Scope} scope
 * @param {import("./handlers.js").Handler["kind"]} kind
 * @param {{ name?: string, event?: string, timeoutMs?: number, [key: string]: unknown }} told
 * @param {Run} run
 * @param {() => unknown} [forget]
 */
function add(scope, kind, told, run, forget) {
  follow();
  const { name = "", event = name, timeoutMs } = told;
  /** @type {Run} */
  const execute = async (args, exec) => (await run(args, exec)) ?? null;
  const isGuard = kind === "hook" && GUARDS.includes(event);
  const isListener = kind === "hook" && !isGuard && event !== "step.before";
  if (isGuard && isLoaded()) {
    warnOnce("it adds a guard after its load, which lapses whenever it restarts; add it in `apply`");
  }
  const handler = { kind, isGuard, isListener, definition: { name: event, execute } };
  const definition = { ...told, timeoutMs: timeoutMs && Math.ceil(timeoutMs) };
  return handlers.add(scope, handler, definition, forget);
}

/**
 * @param {Scope} scope
 * @param {string} event
 * @param {HookOptions | undefined} options The host refuses any key that it does not know.
 * @param {Run} run
 */
function addHook(scope, event, options, run) {
  return add(scope, "hook", { ...options, event }, run);
}

/**
 * A hook whose answer is not read.
 * @type {typeof addHook}
 */
function addListener(scope, event, options, run) {
  return addHook(scope, event, options, async (args, exec) => {
    await run(args, exec);
    // A listener often starts a request without awaiting it, which would end with this call.
    await requests.allMadeFor(current()?.id);
  });
}

/**
 * For a listener whose arguments have no place for the count.
 * @param {string} event
 * @param {{ lost?: number }} args
 */
function warnOfLoss(event, { lost }) {
  if (lost) warnOnce(`its listener for \`${event}\` has fallen behind, and has lost events`);
}

/**
 * Fails the load for a mistake in a registration.
 * @param {unknown} isSound
 * @param {string} message
 */
function demand(isSound, message) {
  if (!isSound) throw fail(new TypeError(message));
}

module.exports = { add, addHook, addListener, demand, warnOfLoss };
