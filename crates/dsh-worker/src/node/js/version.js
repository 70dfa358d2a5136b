// Whether this Node is one that dsh and the plugin can run on.
"use strict";

const { existsSync } = require("node:fs");
const { join } = require("node:path");
const { ask } = require("./parent.js");
const { readText } = require("./sources.js");
const { warnOnce } = require("./wire.js");

const HINT = "install a newer Node.js, and put it first on PATH";

function checkForDsh() {
  if (parseInt(process.versions.node) >= 20) return;
  const message = `JavaScript plugins need Node 20 or later, and PATH has ${process.version}`;
  throw { message, hint: HINT };
}

/** @param {string} pluginDir */
function checkForPlugin(pluginDir) {
  const range = wantedBy(join(pluginDir, "package.json"));
  if (typeof range !== "string") return;
  const [version] = process.versions.node.split("-");
  const fit = ask({ fit: { version, range } });
  const message = `\`engines.node\` in its package.json is ${range}, and PATH has Node ${version}`;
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

module.exports = { checkForDsh, checkForPlugin };
