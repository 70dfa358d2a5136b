// Has dsh compile TypeScript. Only what a decorator means depends on `tsconfig.json`.
"use strict";

const { existsSync } = require("node:fs");
const { createRequire } = require("node:module");
const { dirname, join } = require("node:path");
const { ask } = require("./parent.js");
const { readText } = require("./sources.js");
const { warnOnce } = require("./wire.js");

/** Strings come first, so that they are passed over. */
const COMMENT = /("(?:[^"\\]|\\.)*")|\/\/.*|\/\*[^]*?\*\//g;
const LAST_COMMA = /("(?:[^"\\]|\\.)*")|,(?=\s*[\]}])/g;

/**
 * @param {string} path
 * @param {string} text
 * @param {string} pluginDir
 * @returns {string}
 */
function compile(path, text, pluginDir) {
  process.setSourceMapsEnabled(true);
  const { script, hasDecorators } = ask({ compile: { path } }, text);
  const config = hasDecorators && nearestConfig(dirname(path), pluginDir);
  return config ? ask({ compile: { path, options: optionsIn(config) } }, text).script : script;
}

/**
 * One above the plugin's folder would not travel with it.
 * @param {string} folder
 * @param {string} pluginDir
 */
function nearestConfig(folder, pluginDir) {
  for (; `${folder}/`.startsWith(`${pluginDir}/`); folder = dirname(folder)) {
    const file = join(folder, "tsconfig.json");
    if (existsSync(file)) return file;
  }
  return undefined;
}

/**
 * Its `compilerOptions`, over those of the files that it extends.
 * @param {string} file
 * @param {string[]} heirs The files that extend it.
 * @returns {object}
 */
function optionsIn(file, heirs = []) {
  if (heirs.includes(file)) throw new Error(`${file} extends itself`);
  const config = readConfig(file);
  const options = {};
  for (const name of [config.extends ?? []].flat()) {
    const base = findBase(file, name);
    if (base) Object.assign(options, optionsIn(base, [...heirs, file]));
    else warnOnce(`${file} extends ${name}, which is missing, so its options are not used`);
  }
  return { ...options, ...config.compilerOptions };
}

/** @param {string} file */
function readConfig(file) {
  const json = readText(file).replace(COMMENT, "$1").replace(LAST_COMMA, "$1");
  try {
    return Object(JSON.parse(json.trim() || "{}"));
  } catch (error) {
    throw new Error(`${file} is not JSON: ${Object(error).message}`, { cause: error });
  }
}

/**
 * @param {string} file
 * @param {string} name
 */
function findBase(file, name) {
  for (const candidate of [name, `${name}.json`, `${name}/tsconfig.json`]) {
    try {
      const found = createRequire(file).resolve(candidate);
      if (found.endsWith(".json")) return found;
    } catch {
      // It may be the next one.
    }
  }
  return undefined;
}

module.exports = { compile };
