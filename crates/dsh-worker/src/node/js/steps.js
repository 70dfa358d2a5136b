// What a plugin puts before the model ahead of a request: `agent/pre-step` and `agent.inject`.
"use strict";

const { sessionless } = require("./agents.js");
const { joinBlocks } = require("./content.js");
const { paragraphs, textOf, userMessage } = require("./messages.js");
const { addHook } = require("./registry.js");
const { root } = require("./scope.js");
const { log, warnOnce } = require("./wire.js");

/**
 * @typedef {import("./agents.js").AnyAgent} Agent
 * @typedef {import("./context.js").Scope} Scope
 * @typedef {(exec: import("./registry.js").Exec) => Promise<string> | string} Source
 */

/** @type {WeakMap<Agent, string[]>} What waits for each session's next step. */
const inboxes = new WeakMap();
/** @type {Map<Source, number>} What the one shared hook reads, and how many hold each. */
const sources = new Map();
/** @type {(() => unknown) | undefined} */
let unhook;

/**
 * Has `source` asked for context before each step, until `scope` ends.
 * @param {Scope} scope
 * @param {Source} source
 */
function hold(scope, source) {
  return scope.effect(() => {
    unhook ??= addHook(root, "step.before", {}, gather);
    sources.set(source, (sources.get(source) ?? 0) + 1);
    return () => release(source);
  });
}

/** @param {Source} source */
function release(source) {
  const holders = (sources.get(source) ?? 1) - 1;
  if (holders > 0) sources.set(source, holders);
  else sources.delete(source);
  if (sources.size > 0) return;
  unhook?.();
  unhook = undefined;
}

/** @type {import("./registry.js").Run} */
async function gather(_, exec) {
  return asContext(await Promise.all([...sources.keys()].map((source) => source(exec))));
}

/** @param {string[]} texts */
function asContext(texts) {
  const context = paragraphs(texts);
  return context ? { context } : null;
}

/** @type {Source} */
function takeInbox({ agent }) {
  return paragraphs(inboxes.get(agent)?.splice(0) ?? []);
}

/**
 * With the hook there from the load, what is injected is in time for a session's first step.
 * @param {Scope} scope
 */
function expectInjections(scope) {
  hold(scope, takeInbox);
}

/**
 * @param {Agent} agent
 * @param {import("./messages.js").Message} message
 */
function inject(agent, message) {
  if (agent === sessionless) return warnOnce("`agent.inject` does nothing outside a conversation");
  inboxes.set(agent, [...(inboxes.get(agent) ?? []), textOf(message)]);
  if (!sources.has(takeInbox)) expectInjections(root);
}

/** @type {import("./hooks.js").Attach} */
function onPreStep(scope, listener, options) {
  /** @type {WeakMap<Agent, number>} */
  const turns = new WeakMap();
  return addHook(scope, "step.before", options, async ({ step, prompt }, { agent, signal }) => {
    const turn = (turns.get(agent) ?? 0) + (step === 1 ? 1 : 0) || 1;
    turns.set(agent, turn);
    const messages = step === 1 ? [userMessage(prompt)] : [];
    const next = async () => ({ kind: "enter", messages });
    const decision = await listener({ agent, messages, turn, step, signal }, next);
    return asContext(addedBy(decision, step === 1 ? prompt : undefined));
  });
}

/**
 * @param {any} decision
 * @param {string | undefined} prompt What the listener was given.
 */
function addedBy(decision, prompt) {
  if (decision?.kind === "reject") throw new Error("dsh cannot reject a step, so it goes ahead");
  if (decision?.kind !== "enter") {
    throw new Error("a listener for `agent/pre-step` must return `next()`, or a `kind` of `enter`");
  }
  const blocks = decision.messages.flatMap((/** @type {any} */ { content }) => content);
  /** @type {string[]} */
  const texts = blocks.map((/** @type {any} */ block) => joinBlocks(block.type ? [block] : block));
  if (prompt !== undefined && !texts.includes(prompt)) {
    log("warn", "`agent/pre-step` cannot change what the user has said: the model gets that too");
  }
  return texts.filter((text) => text !== prompt);
}

module.exports = { expectInjections, hold, inject, onPreStep };
