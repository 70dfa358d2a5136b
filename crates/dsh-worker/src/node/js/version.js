// Whether this Node is one that dsh and the plugin can run on.
"use strict";

const { existsSync } = require("node:fs");
const { join } = require("node:path");
const { ask } = require("./parent.js");
const { readText } = require("./sources.js");
const { warnOnce } = require("./wire.js");

const HINT = "install a newer Node.js; put it first on PATH, or run `dsh profile set node=PATH`";
/** The one that DeepSeek Harness runs on. */
const NEWEST = 24;
const IN_USE = `${process.argv0 === "node" ? "PATH has" : "the profile names"} Node ${process.versions.node}`;

function checkForDsh() {
  if (parseInt(process.versions.node) >= 20) return;
  const message = `JavaScript plugins need Node 20 or later, and ${IN_USE}`;
  throw { message, hint: HINT };
}

/** @param {string} pluginDir */
function checkForPlugin(pluginDir) {
  const range = wantedBy(join(pluginDir, "package.json"));
  if (typeof range !== "string") return;
  const [version] = process.versions.node.split("-");
  const fit = ask({ fit: { version, range } });
  const message = `\`engines.node\` in its package.json is ${range}, and ${IN_USE}`;
  if (fit === "tooOld") throw { message, hint: HINT };
  // What ran on an older Node nearly always runs on a newer one.
  if (fit === "unlisted") warnOnce(message);
}

/** @param {string} file */
function wantedBy(file) {
  try {
    return existsSync(file) && JSON.parse(readText(file)).engines?.node;
  } catch {
    // Node reports a damaged one itself, if it has a use for it.
    return undefined;
  }
}

/**
 * Node links a module's imports before it runs any of it.
 * @param {string} message Of a failed load.
 */
function blameAge(message) {
  const isLacking = /^No such built-in module|^The requested module 'node:/.test(message);
  if (!isLacking || parseInt(process.versions.node) >= NEWEST) return undefined;
  return { lead: `it needs a newer Node, and ${IN_USE}: `, hint: HINT };
}

module.exports = { blameAge, checkForDsh, checkForPlugin };
