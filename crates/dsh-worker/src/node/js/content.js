// What a model reads: a value's rendering, or a failure.
"use strict";

const { stringify } = require("./json.js");
const { InvalidOutput } = require("./result.js");
const { placeOf } = require("./sources.js");
const wire = require("./wire.js");

/** @typedef {import("./tools.js").Definition} Definition */

/** The codes that a thrown error may choose with its `code`. */
const CODES = new Set([
  "ABORTED",
  "DENIED",
  "INVALID_ARGS",
  "INVALID_TOOL_OUTPUT",
  "LIMIT_EXCEEDED",
  "TOOL_TIMEOUT",
  "UNKNOWN_TOOL",
]);

/** What the engine throws at a mistake in the code. Any other error is the tool's own word. */
const FAULTS = [TypeError, ReferenceError, RangeError, SyntaxError, URIError];

/** @type {{ read?: (ref: object) => Promise<{ data: Uint8Array }> }} Set with `ctx.attachments`. */
const images = {};

/**
 * The text to read in place of the value, if the tool gives any, and the images to go with it.
 * @param {Definition} definition
 * @param {{ arguments: unknown }} exec
 * @param {unknown} value
 */
function render(definition, exec, value) {
  try {
    const content = definition.output?.render?.(exec.arguments, value);
    const final = definition.finalizeContent?.(exec, { isError: false, value, content }) ?? content;
    if (final === undefined) return undefined;
    if (!images.read || typeof final === "string") return { text: joinBlocks(final), refs: [] };
    /** @type {any[]} */
    const shown = final.filter((block) => block.type === "image" && "attachment" in block);
    const text = joinBlocks(final.filter((block) => !shown.includes(block)));
    return { text, refs: shown.map(({ attachment }) => attachment) };
  } catch (error) {
    const cause = `${Object(error).message ?? error}${placeOfFault(error)}`;
    throw new InvalidOutput(`\`output.render\` failed: ${cause}`);
  }
}

/**
 * @param {Definition} definition
 * @param {object} exec
 * @param {any} thrown
 */
function failure(definition, exec, thrown) {
  try {
    const message = messageOf(thrown) + placeOfFault(thrown);
    const result = { isError: true, error: { message }, content: blocksOf(message) };
    const final = joinBlocks(definition.finalizeContent?.(exec, result) ?? message);
    if (thrown?.stack) wire.log("debug", thrown.stack);
    const code = CODES.has(thrown?.code) ? thrown.code : "TOOL_FAILED";
    return { code, message: wire.text(final) };
  } catch {
    return { code: "TOOL_FAILED", message: "the tool threw something that cannot be shown" };
  }
}

/** @param {unknown} thrown */
function placeOfFault(thrown) {
  return FAULTS.some((fault) => thrown instanceof fault) ? placeOf(thrown) : "";
}

/**
 * With its causes, since "fetch failed" alone helps nobody.
 * @param {any} thrown
 * @returns {string}
 */
function messageOf(thrown, depth = 0) {
  const message = textOf(thrown?.message ?? thrown);
  const causes = thrown instanceof AggregateError ? thrown.errors.slice(0, 3) : [thrown?.cause];
  const told = causes.filter((cause) => cause && depth < 3).map((cause) => messageOf(cause, depth + 1));
  const untold = told.filter((cause) => !message.includes(cause)).join("; ");
  return [message, untold].filter(Boolean).join(": ") || String(thrown?.name ?? "it gave no reason");
}

/** @param {import("./tools.js").Block[] | string} blocks */
function joinBlocks(blocks) {
  if (typeof blocks === "string") return blocks;
  return blocks.map(({ type, text }) => text ?? `[a block of type ${type} is left out]`).join("\n");
}

/**
 * An outcome in DeepSeek Harness's form.
 * @param {import("./requests.js").Outcome} outcome
 */
function resultOf({ ok, value, text, error }) {
  const content = blocksOf(ok ? (text ?? value) : error.message);
  if (ok) return { isError: false, value, content };
  return { isError: true, error: { message: error.message, info: { code: error.code } }, content };
}

/** @param {unknown} value */
function blocksOf(value) {
  return [{ type: "text", text: textOf(value) }];
}

/** @param {unknown} value */
function textOf(value) {
  return typeof value === "string" ? value : (stringify(value) ?? String(value));
}

module.exports = { blocksOf, failure, images, joinBlocks, render, resultOf };
