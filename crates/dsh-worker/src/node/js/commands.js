// `ctx.commands`: what a person runs as /NAME.
"use strict";

const { current } = require("./current.js");
const { paragraphs, textOf } = require("./messages.js");
const { add, demand } = require("./registry.js");
const { log, warnOnce } = require("./wire.js");

/**
 * @typedef {import("./context.js").Scope} Scope
 *
 * @typedef {object} Command
 * @property {string} name
 * @property {string} description
 * @property {{ hint?: string, images?: boolean }} [input]
 * @property {number} [timeoutMs]
 * @property {(invocation: object) => any} handler
 */

/** @type {Map<string, Command>} */
const byName = new Map();
/** @type {WeakMap<object, string[]>} What each running command has for the model. */
const prompts = new WeakMap();

/**
 * @param {Scope} scope
 * @param {Command} command
 */
function register(scope, command) {
  const { name, description, input, timeoutMs, handler } = command ?? {};
  demand(
    typeof name === "string" && typeof description === "string" && typeof handler === "function",
    "a command needs a `name`, a `description` and a `handler` function",
  );
  demand(!byName.has(name), `command \`${name}\` is registered twice`);
  if (input?.images) warnOnce(`its command \`${name}\` takes images, which dsh does not give it`);
  const told = { name, description, hint: input?.hint, timeoutMs };
  const dispose = add(scope, "command", told, run.bind(undefined, command), () => byName.delete(name));
  byName.set(name, command);
  return dispose;
}

/**
 * @param {Command} command
 * @param {{ input: string }} args
 * @param {import("./registry.js").Exec} exec
 */
async function run(command, { input }, { agent, signal, callId, ask, callTool, info }) {
  /** @type {string[]} */
  const sent = [];
  prompts.set(current() ?? {}, sent);
  // DeepSeek Harness leaves the space after the name in.
  const typed = { input, rawInput: input && ` ${input}`, attachments: [] };
  const given = await command.handler({ ...typed, commandId: callId, agent, signal, ask, callTool, info });
  const result = typeof given === "string" ? { text: given } : (given ?? {});
  if (result.kind === "error") throw new Error(result.text);
  const prompt = paragraphs([...sent, result.prompt]);
  if (!prompt) return { text: result.text ?? "" };
  // The host takes one or the other.
  if (result.text) log("info", result.text);
  return { prompt };
}

/**
 * Only a command can begin a turn.
 * @param {string} method
 * @param {import("./messages.js").Message} message
 */
function sendPrompt(method, message) {
  const call = current();
  const sent = call && !call.isOver ? prompts.get(call) : undefined;
  if (sent) sent.push(textOf(message));
  else warnOnce(`\`agent.${method}\` does nothing in dsh, except while a command runs`);
}

/** @param {Scope} scope */
function commandsFor(scope) {
  return {
    register: register.bind(undefined, scope),
    list: () => [...byName.values()].map(({ name, description, input }) => ({ name, description, input })),
    find: (/** @type {unknown} */ _agent, /** @type {string} */ name) => byName.get(name),
  };
}

module.exports = { commandsFor, sendPrompt };
