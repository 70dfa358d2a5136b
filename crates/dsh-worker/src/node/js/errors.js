// A failed load, as a reason with a file and a line.
"use strict";

const { ask } = require("./parent.js");
const { placeOf, sources } = require("./sources.js");
const { blameAge } = require("./version.js");
const { text } = require("./wire.js");

/**
 * @param {any} error
 * @returns {{ reason: string, hint?: string }}
 */
function describe(error) {
  const kind = error instanceof Error && error.name !== "Error" ? `${error.name}: ` : "";
  const [message] = String(error?.message ?? error).split("\nRequire stack:");
  const [place, age] = [placeOf(error), blameAge(message)];
  if (age) return { reason: text(age.lead + message + place), hint: age.hint };
  const syntaxError = !place && error instanceof SyntaxError && findSyntaxError();
  const reason = syntaxError || `${kind}${message}${place}`;
  return { reason: text(reason), hint: error?.hint ? text(error.hint) : hintFor(message) };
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
