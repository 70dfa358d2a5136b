// `ctx.systemPrompt`: sections of the system message, and context that may change between steps.
"use strict";

const { cwd } = require("./agents.js");
const { paragraphs } = require("./messages.js");
const { add, demand } = require("./registry.js");
const steps = require("./steps.js");
const { warnOnce } = require("./wire.js");

/**
 * @typedef {import("./context.js").Scope} Scope
 * @typedef {import("./registry.js").Exec} Exec
 * @typedef {(assembly: object) => unknown} Provider
 * @typedef {{ name: string, order?: number, text: string | Provider, timeoutMs?: number }} Piece
 */

const VARIABLE = /^[a-z][a-z\d_]*$/;

/** @type {Map<string, Provider>} */
const variables = new Map();
/** @type {Map<string, Piece>} */
const contexts = new Map();
/** @type {WeakMap<object, Map<string, string>>} The text of each context, as each session last had it. */
const sent = new WeakMap();

/**
 * @param {string} what
 * @param {Piece} piece
 */
function check(what, piece) {
  const hasText = ["string", "function"].includes(typeof piece?.text);
  demand(typeof piece?.name === "string" && hasText, `a ${what} needs a \`name\` and a \`text\``);
  demand(Number.isFinite(piece.order ?? 0), `${what} \`${piece.name}\`: \`order\` must be a number`);
}

/**
 * @param {Scope} scope
 * @param {Piece & { complete?: boolean }} piece
 */
function section(scope, piece) {
  check("prompt section", piece);
  const { name, order, text, timeoutMs } = piece;
  if (piece.complete) warnOnce(`its section \`${name}\` joins the prompt, and cannot replace it`);
  // The host keeps a fixed text, and need not start the plugin for it.
  const fixed = typeof text === "string" && !text.includes("{{") ? text : undefined;
  return add(scope, "prompt", { name, order, text: fixed, timeoutMs }, (_, exec) => render(piece, exec));
}

/**
 * @param {Scope} scope
 * @param {Piece} piece
 */
function context(scope, piece) {
  check("prompt context", piece);
  demand(!contexts.has(piece.name), `prompt context \`${piece.name}\` is registered twice`);
  return scope.effect((own) => {
    steps.hold(own, changedContexts);
    contexts.set(piece.name, piece);
    return () => contexts.delete(piece.name);
  });
}

/**
 * A session keeps what it has been sent, so each text goes only when it has changed.
 * @param {Exec} exec
 */
async function changedContexts(exec) {
  const had = sent.get(exec.agent) ?? new Map();
  sent.set(exec.agent, had);
  const texts = [];
  for (const piece of [...contexts.values()].sort((a, b) => (a.order ?? 0) - (b.order ?? 0))) {
    try {
      const [text, before = ""] = [await render(piece, exec), had.get(piece.name)];
      if (text === before) continue;
      had.set(piece.name, text);
      const lead = `The context \`${piece.name}\` ${text ? "is now:\n" : "no longer applies."}`;
      texts.push(lead + text);
    } catch (error) {
      warnOnce(`its prompt context \`${piece.name}\` has failed: ${Object(error).message ?? error}`);
    }
  }
  return paragraphs(texts);
}

/**
 * @param {Scope} scope
 * @param {string} name
 * @param {Provider} provider
 */
function variable(scope, name, provider) {
  const isSound = VARIABLE.test(name) && typeof provider === "function";
  demand(isSound, `prompt variable \`${name}\` needs a name of a-z, 0-9 and _, and a function`);
  demand(!variables.has(name), `prompt variable \`${name}\` is registered twice`);
  return scope.effect(() => {
    variables.set(name, provider);
    return () => variables.delete(name);
  });
}

/**
 * @param {Piece} piece
 * @param {Exec} exec
 */
async function render(piece, { agent, signal }) {
  const assembly = { agent, scope: agent, signal };
  const text = (typeof piece.text === "function" ? await piece.text(assembly) : piece.text) ?? "";
  if (typeof text !== "string") throw new Error("its `text` must give a string");
  return text.replace(/\{\{([^{}]*)\}\}/g, (reference, name) => {
    const value = variables.get(name)?.(assembly) ?? (name === "cwd" ? cwd : undefined);
    if (value === undefined) throw new Error(`the variable ${reference} has no value`);
    return String(value);
  });
}

/** @param {Scope} scope */
function systemPromptFor(scope) {
  return {
    section: section.bind(undefined, scope),
    context: context.bind(undefined, scope),
    variable: variable.bind(undefined, scope),
  };
}

module.exports = { systemPromptFor };
