// `agent.ctx`, where DeepSeek Harness takes what is for one session alone. dsh takes only guards.
"use strict";

const { guarding, restricting } = require("./guards.js");
const { refusePolicy } = require("./handlers.js");
const { addHook } = require("./registry.js");
const { root } = require("./scope.js");
const { warnOnce } = require("./wire.js");

/**
 * @typedef {import("./agents.js").AnyAgent} Agent
 * @typedef {import("./registry.js").Run} Run
 */

/** @type {WeakMap<Agent, Set<Run>>} */
const guards = new WeakMap();
/** @type {unknown} One serves every session, or each call would pay for all of them. */
let hook;

/**
 * @param {Agent} agent
 * @param {Run} guard
 */
function addGuard(agent, guard) {
  hook ??= addHook(root, "tool.before", {}, judge);
  const own = guards.get(agent) ?? new Set();
  guards.set(agent, own.add(guard));
  return () => own.delete(guard);
}

/** @type {Run} */
async function judge(args, exec) {
  for (const guard of guards.get(exec.agent) ?? []) {
    const refusal = await guard(args, exec);
    if (refusal) return refusal;
  }
  return null;
}

/** @param {string} what */
function ignore(what) {
  warnOnce(`\`agent.ctx.${what}\` does nothing: in dsh, register it on \`ctx\`, for every session`);
  return () => {};
}

/** @param {Agent} agent */
function contextOf(agent) {
  return {
    tools: {
      guard: (/** @type {() => unknown} */ check) => addGuard(agent, guarding(check)),
      restrict: (/** @type {object} */ filter) => addGuard(agent, restricting(filter)),
      register: () => ignore("tools.register"),
    },
    systemPrompt: {
      section: () => ignore("systemPrompt.section"),
      context: () => ignore("systemPrompt.context"),
    },
    effect: (/** @type {() => unknown} */ setUp) => setUp(),
    on(/** @type {string} */ event) {
      const what = `on("${event}")`;
      if (!/execute$|^tool\.(before|after)$|request$|-intent$/.test(event)) return ignore(what);
      throw refusePolicy(`agent.ctx.${what}`);
    },
  };
}

module.exports = { contextOf };
