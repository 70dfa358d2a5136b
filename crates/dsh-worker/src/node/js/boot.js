// The script that Node is given. It runs the other modules, from V8's cache of them if it can.
"use strict";

const { closeSync, readFileSync } = require("node:fs");
const { Script } = require("node:vm");

const [source, cachedData] = process.argv.slice(4).map(Number).map((fd) => {
  const bytes = readFileSync(fd);
  closeSync(fd);
  return bytes;
});
const script = new Script(source.toString(), { filename: "dsh-worker.js", cachedData });
/** @type {Record<string, (require: Function, module: object) => void>} */
const modules = script.runInThisContext();
/** @type {Map<string, { exports?: unknown }>} */
const loaded = new Map([["./boot.js", module]]);

/** @param {string} name */
function link(name) {
  if (!name.startsWith("./")) return require(name);
  if (!loaded.has(name)) {
    const linked = {};
    loaded.set(name, linked);
    modules[name.slice(2)](link, linked);
  }
  return loaded.get(name)?.exports;
}

/** What V8 has compiled by now, unless the cache had served. */
function newCache() {
  return script.cachedDataRejected ? script.createCachedData() : undefined;
}

/**
 * Code that `vm` runs cannot import by itself.
 * @param {string} specifier
 */
function importModule(specifier) {
  return import(specifier);
}

module.exports = { filename: __filename, importModule, newCache };
link("./main.js");
