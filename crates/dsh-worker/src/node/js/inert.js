// What a plugin uses of DeepSeek Harness, and that has no effect here.
"use strict";

const { isLoaded } = require("./scope.js");
const { warnOnce } = require("./wire.js");

/** @type {Set<string> | undefined} Kept only for a package. */
let names;

/** The user cannot mend a package, so what its load shows goes into its status, and not the log. */
function collect() {
  return (names ??= new Set());
}

function isCollecting() {
  return Boolean(names);
}

/**
 * @param {string} name
 * @param {string} warning For when it is too late for the plugin's status.
 */
function note(name, warning = `it uses \`${name}\`, which has no effect in dsh`) {
  if (names && !isLoaded()) names.add(name);
  else if (!names?.has(name)) warnOnce(warning);
}

module.exports = { collect, isCollecting, note };
