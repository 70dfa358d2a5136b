// The bundled tools under DeepSeek Harness's names, which are what a published guard looks for.
"use strict";

const { ownText } = require("./sources.js");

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

/** @type {Set<string> | undefined} Those of dsh's names and of the aliases that the plugin spells out. */
let spelled;
/** @type {string | undefined} */
let settings;

/** @param {unknown[]} given A package's rows and settings. */
function useAliases(given) {
  settings = require("./json.js").stringify(given);
}

/** @param {string} name */
function isSpelled(name) {
  if (!spelled) {
    const [own, aliases] = [Object.keys(ALIASES), Object.values(ALIASES).map(([alias]) => alias)];
    // The aliases are common words, and count only as strings.
    const names = RegExp(`\\b(${own.join("|")})\\b|(?<=["'\`])(${aliases.join("|")})(?=["'\`])`, "g");
    spelled = new Set((settings + ownText()).match(names));
  }
  return spelled.has(name);
}

/**
 * How the plugin is to see a call, if not only as it is. One that spells out dsh's name for the tool
 * knows where it runs. The arguments keep dsh's names too.
 * @param {string} tool
 * @param {Record<string, unknown>} args
 */
function asInHarness(tool, args) {
  if (settings === undefined || !Object.hasOwn(ALIASES, tool)) return undefined;
  const [name, parameters] = ALIASES[tool];
  if (isSpelled(tool) && !isSpelled(name)) return undefined;
  const renamed = Object.keys(parameters).filter((own) => own in args);
  const more = Object.fromEntries(renamed.map((own) => [parameters[own], args[own]]));
  return { name, args: { ...args, ...more }, knowsBoth: isSpelled(tool) };
}

/**
 * @param {string} name
 * @returns {string[]} The tools of dsh's that a package may mean by it.
 */
function meantBy(name) {
  return settings === undefined ? [] : Object.keys(ALIASES).filter((tool) => ALIASES[tool][0] === name);
}

module.exports = { asInHarness, meantBy, useAliases };
