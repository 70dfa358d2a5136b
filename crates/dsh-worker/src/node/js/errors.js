// A failed load, as a reason with a file and a line.
"use strict";

const { unescape } = require("node:querystring");
const { sources } = require("./modules.js");
const { ask } = require("./parent.js");
const { text } = require("./wire.js");

/**
 * @param {any} error
 * @returns {{ reason: string, hint?: string }}
 */
function describe(error) {
  const kind = error instanceof Error && error.name !== "Error" ? `${error.name}: ` : "";
  const [message] = String(error?.message ?? error).split("\nRequire stack:");
  const place = placeIn(String(error?.stack));
  const syntaxError = !place && error instanceof SyntaxError && findSyntaxError();
  const reason = syntaxError || `${kind}${message}${place ? ` (${place})` : ""}`;
  return { reason: text(reason), hint: error?.hint ? text(error.hint) : hintFor(message) };
}

/**
 * The innermost place in the plugin's own files.
 * @param {string} stack
 */
function placeIn(stack) {
  const decoded = stack.replace(/file:\/\/(\S+)/g, (_, path) => unescape(path));
  for (const line of decoded.split("\n")) {
    for (const path of sources.keys()) {
      const number = parseInt(line.split(`${path}:`)[1]);
      if (number) return `${path}:${number}`;
    }
  }
  return undefined;
}

/** Node doesn't say where an ES module's syntax error is. */
function findSyntaxError() {
  try {
    for (const [path, bytes] of sources) {
      if (!path.endsWith(".json")) ask({ compile: { path } }, bytes);
    }
  } catch (error) {
    return Object(error).message;
  }
}

/** @param {string} message */
function hintFor(message) {
  const missing = /^Cannot find (?:package|module) '([^./][^']*)'/.exec(message)?.[1];
  if (!missing) return undefined;
  return text(`list ${missing} in the plugin's package.json, then run \`dsh plugin build\``);
}

module.exports = { describe };
