// The events that `ctx.on` turns into hooks: DeepSeek Harness's, and those of `dsh.h` as they are.
"use strict";

const guards = require("./guards.js");
const { addHook, addListener, demand } = require("./registry.js");
const sessions = require("./sessions.js");
const steps = require("./steps.js");
const { warnOnce } = require("./wire.js");

/**
 * @typedef {import("./registry.js").HookOptions} HookOptions
 * @typedef {(...args: any[]) => any} Listener
 * @typedef {(scope: import("./context.js").Scope, listener: Listener, options: HookOptions) => any} Attach
 */

/** @type {(add: typeof addHook, event: string) => Attach} */
const plain = (add, event) => (scope, listener, options) => add(scope, event, options, listener);

/** @type {Record<string, Attach>} */
const EVENTS = {
  "tools/pre-execute": guards.onPreExecute,
  "tools/post-execute": guards.onPostExecute,
  "tools/result": guards.onResult,
  "agent/pre-step": steps.onPreStep,
  "session/created": sessions.onStart("session/created"),
  "agent/created": sessions.onStart("agent/created"),
  "agent/session-start": sessions.onStart("agent/session-start"),
  "agent/turn-stopping": sessions.onTurnStopping,
  "session/event": sessions.onEvent,
  "tool.before": plain(addHook, "tool.before"),
  "tool.after": plain(addHook, "tool.after"),
  "step.before": plain(addHook, "step.before"),
  "tool.result": plain(addListener, "tool.result"),
  "session.start": plain(addListener, "session.start"),
  "session.record": plain(addListener, "session.record"),
  "turn.end": plain(addListener, "turn.end"),
};

/**
 * @param {import("./context.js").Scope} scope
 * @param {string} event
 * @param {Listener} listener
 * @param {any} options
 * @returns {boolean} Whether dsh has such an event.
 */
function attach(scope, event, listener, options) {
  if (!Object.hasOwn(EVENTS, event)) return false;
  demand(typeof listener === "function", `a listener for \`${event}\` must be a function`);
  // Every hook is global here. The order is of no account where each one can only refuse.
  const { prepend, global: _global, ...own } = options === true ? { prepend: true } : { ...options };
  if (prepend && event !== "tools/pre-execute") {
    warnOnce(`\`prepend\` does nothing for \`${event}\`: hooks run in the order of the profile`);
  }
  EVENTS[event](scope, listener, own);
  return true;
}

module.exports = { attach };
