// What the host is told of a package besides its handlers: what is inert, and its settings.
"use strict";

const handlers = require("./handlers.js");
const { collect } = require("./inert.js");
const { stringify } = require("./json.js");
const { guessCredentials, noteSchema, options } = require("./options.js");
const { ownText } = require("./sources.js");
const { send } = require("./wire.js");

/** @typedef {import("./rows.js").Load} Load */

/** @param {Load} load */
function begin({ package: own, harness }) {
  const inert = collect();
  if (own?.hasClient) inert.add("dsh.client");
  for (const name of Object.keys(harness?.missing ?? {})) inert.add(`${name} (not installed)`);
}

/**
 * @param {Load} load
 * @param {import("./rows.js").Row} row
 * @param {{ Config?: unknown }} plugin
 */
function noteRow({ package: own }, { id }, { Config }) {
  noteSchema(Config, id && own?.rows.length !== 1 ? `${id}.` : "");
}

/** @param {Load} load */
function finish({ harness }) {
  if (harness?.services.credentials) guessCredentials();
  const inert = collect();
  // Only a command can begin a turn, and a timer that tries would find out too late for anyone.
  const hasCommand = [...handlers.byId.values()].some(({ kind }) => kind === "command");
  if (!hasCommand && ownText().includes(".followup(")) inert.add("agent.followup");
  send({ remarks: { inert: [...inert].sort() } }, stringify(Object.fromEntries(options)));
}

module.exports = { begin, finish, noteRow };
