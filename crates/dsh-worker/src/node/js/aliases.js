// The bundled tools under DeepSeek Harness's names, which are what a published guard looks for.
"use strict";

const { sources } = require("./sources.js");

/** @type {Record<string, [name: string, parameters: Record<string, string>]>} */
const ALIASES = {
  file_edit: ["edit", {
    path: "file_path",
    oldText: "old_string",
    newText: "new_string",
    replaceAll: "replace_all",
  }],
  file_list: ["glob", { glob: "pattern" }],
  file_read: ["read", { path: "file_path", startLine: "offset" }],
  file_search: ["grep", { glob: "include" }],
  file_write: ["write", { path: "file_path" }],
  http_fetch: ["web_fetch", {}],
  shell_run: ["bash", { background: "run_in_background" }],
};

/** @type {Set<string> | undefined} The tools that go by their alias for this plugin. */
let aliased;
/** @type {string | undefined} */
let settings;

/** @param {unknown[]} given A package's rows and settings. */
function useAliases(given) {
  settings = require("./json.js").stringify(given);
}

/**
 * A package that spells out one of dsh's names knows where it runs.
 * @param {string} tool
 */
function isAliased(tool) {
  if (settings === undefined) return false;
  if (!aliased) {
    const names = Object.keys(ALIASES);
    const spelled = [settings, ...sources.values()].join().match(RegExp(`\\b(${names.join("|")})\\b`, "g"));
    aliased = new Set(names.filter((name) => !spelled?.includes(name)));
  }
  return aliased.has(tool);
}

/**
 * A call as the plugin is to see it. The arguments keep dsh's names too.
 * @param {string} tool
 * @param {Record<string, unknown>} given
 */
function asInHarness(tool, given) {
  if (!isAliased(tool)) return undefined;
  const [name, parameters] = ALIASES[tool];
  const renamed = Object.entries(parameters).filter(([own]) => own in given);
  return { name, given: { ...given, ...Object.fromEntries(renamed.map(([own, as]) => [as, given[own]])) } };
}

/**
 * @param {string} name
 * @returns {string[]} The tools of dsh's that a package may mean by it.
 */
function meantBy(name) {
  return settings === undefined ? [] : Object.keys(ALIASES).filter((tool) => ALIASES[tool][0] === name);
}

module.exports = { asInHarness, meantBy, useAliases };
