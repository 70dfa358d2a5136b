// The hooks on tool calls, in DeepSeek Harness's shapes. Each is a hook of its own on the host, so
// `next()` stands for "no objection" and none can overrule another.
"use strict";

const { meantBy } = require("./aliases.js");
const { joinBlocks, resultOf } = require("./content.js");
const { RUN_CODE_NAME } = require("./define.js");
const { freeze, judging, watching } = require("./executions.js");
const { paragraphs, textOf } = require("./messages.js");
const { addHook, addListener, demand, warnOfLoss } = require("./registry.js");
const { offeredName } = require("./tools.js");
const { warnOnce } = require("./wire.js");

/**
 * @typedef {import("./context.js").Scope} Scope
 * @typedef {import("./hooks.js").Attach} Attach
 * @typedef {{ allow?: string[], deny?: string[] }} Restriction
 */

/** @type {Attach} */
function guard(scope, check, options) {
  return addHook(scope, "tool.before", options, guarding(check));
}

/** @param {(exec: object) => unknown} check */
function guarding(check) {
  demand(typeof check === "function", "a guard must be a function");
  return judging(async (exec) => {
    const reason = await check(exec);
    if (reason === undefined || reason === null) return null;
    if (typeof reason !== "string") throw new Error("a guard must return a reason, or nothing");
    return { deny: reason };
  });
}

/**
 * @param {Scope} scope
 * @param {Restriction} filter
 */
function restrict(scope, filter) {
  const run = restricting(filter);
  if (filter.allow) return addHook(scope, "tool.before", {}, run);
  const tools = filter.deny?.flatMap(namesOf);
  return tools?.length ? addHook(scope, "tool.before", { tools }, run) : () => {};
}

/** @param {string} written */
function namesOf(written) {
  return [offeredName(written), ...meantBy(written)];
}

/**
 * @param {Restriction} [filter]
 * @returns {import("./registry.js").Run}
 */
function restricting({ allow, deny } = {}) {
  const lists = [allow, deny].filter((list) => list !== undefined);
  // A glob among the names would match nothing, and so deny nothing.
  const isName = (/** @type {unknown} */ name) => typeof name === "string" && /^[\w.-]+$/.test(name);
  demand(
    lists.length > 0 && lists.every((list) => Array.isArray(list) && list.every(isName)),
    "`ctx.tools.restrict` needs `allow` or `deny`, each a list of tools' names",
  );
  const [allowed, denied = []] = [allow, deny].map((list) => list?.flatMap(namesOf));
  return ({ tool, plugin }) => {
    // The calls that a program or a search leads to are held to the list, one by one.
    const onlyLeads = tool === RUN_CODE_NAME || (tool === "find_tools" && plugin === "dsh");
    const isAllowed = !allowed || allowed.includes(tool) || onlyLeads;
    return isAllowed && !denied.includes(tool) ? null : { deny: `\`${tool}\` is restricted` };
  };
}

/** @type {Attach} */
function onPreExecute(scope, listener, options) {
  const run = judging(async (exec) => {
    const decision = await listener(exec, async () => ({ kind: "allow" }));
    if (decision?.kind === "allow") return null;
    if (decision?.kind === "deny") return { deny: decision.reason ?? "it gave no reason" };
    if (decision?.kind === "ask") return { ask: decision.reason ?? "it gave no reason" };
    throw undecided("tools/pre-execute", "`allow`, `deny` or `ask`");
  });
  return addHook(scope, "tool.before", options, run);
}

/** @type {Attach} */
function onPostExecute(scope, listener, options) {
  const run = watching(async (exec, { outcome }) => {
    const result = freeze(resultOf(outcome));
    return amendment(await listener(exec, result, async () => ({ kind: "accept" })), result);
  });
  return addHook(scope, "tool.after", options, run);
}

/**
 * What a listener adds for the model goes at the end of the text that the model reads.
 * @param {any} decision
 * @param {{ content: import("./tools.js").Block[] }} result
 */
function amendment(decision, result) {
  const added = (decision?.additionalContexts ?? []).map(textOf);
  if (decision?.kind === "block") {
    return { block: paragraphs([joinBlocks(decision.feedback ?? "it gave no reason"), ...added]) };
  }
  if (decision?.kind !== "accept") throw undecided("tools/post-execute", "`accept` or `block`");
  if (decision.value !== undefined) {
    if (decision.content !== undefined) throw new Error("give `value` or `content`, and not both");
    if (added.length > 0) warnOnce("dsh drops the `additionalContexts` that come with a `value`");
    return { value: decision.value };
  }
  const { content = result.content } = decision;
  if (content === result.content && added.length === 0) return null;
  return { text: paragraphs([joinBlocks(content), ...added]) };
}

/** @type {Attach} */
function onResult(scope, listener, options) {
  const run = watching((exec, args) => {
    warnOfLoss("tools/result", args);
    return listener(exec, freeze(resultOf(args.outcome)));
  });
  return addListener(scope, "tool.result", options, run);
}

/**
 * @param {string} event
 * @param {string} kinds
 */
function undecided(event, kinds) {
  return new Error(`a listener for \`${event}\` must return \`next()\`, or a \`kind\` of ${kinds}`);
}

module.exports = { guard, guarding, onPostExecute, onPreExecute, onResult, restrict, restricting };
