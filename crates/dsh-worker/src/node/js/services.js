// The services that a plugin offers to its own parts, and the parts that wait for them.
"use strict";

const { hasGuards } = require("./handlers.js");
const offered = require("./offered.js");
const { isLoaded, track } = require("./scope.js");

/**
 * @typedef {{ name: string, plugin: any, isRow: boolean }} Named
 * @typedef {Named & { needs: string[], start: () => void }} Part
 * @typedef {Named & { lacks: string[] }} Waiting
 */

const BUILT_IN = ["tools", "logger"];
/** @type {Map<string, unknown>} */
const provided = new Map();
/** @type {Set<Part>} */
const waiting = new Set();

/** @param {string} name */
function has(name) {
  return BUILT_IN.includes(name) || provided.has(name) || offered.isOffered(name);
}

/**
 * @param {string} name
 * @param {unknown} value
 */
function provide(name, value) {
  // A plugin's own service may take the place of one that is offered.
  if (BUILT_IN.includes(name) || provided.has(name)) {
    throw new Error(`the service \`${name}\` is provided twice`);
  }
  provided.set(name, value);
  // Not at once: a `Service` offers itself before its own constructor has run.
  track(Promise.resolve().then(startWhatIsReady));
  return () => provided.delete(name);
}

/**
 * @param {Part} part
 * @returns {(() => unknown) | void} What ends the wait, if there is one.
 */
function startWhenReady(part) {
  part.needs.forEach(offered.expect);
  if (part.needs.every(has)) return part.start();
  waiting.add(part);
  return () => waiting.delete(part);
}

/**
 * A part that has called a method that dsh lacks fares as if it lacked the whole service. But no
 * guard may go missing with it.
 * @param {Part} part
 * @param {any} error What its `apply` has thrown, and is thrown again if it is anything else.
 */
function setAside(part, error) {
  if (typeof error?.lacks !== "string" || isLoaded() || hasGuards()) throw error;
  waiting.add({ ...part, needs: [error.lacks] });
}

function startWhatIsReady() {
  for (const part of waiting) {
    if (part.needs.every(has) && waiting.delete(part)) part.start();
  }
}

/**
 * @param {any} inject A list of names, a map from them, or `{required, optional}`.
 * @returns {string[]}
 */
function requiredBy(inject) {
  if (Object(inject) !== inject || Array.isArray(inject)) return [inject ?? []].flat();
  if ([inject.required, inject.optional].some(Array.isArray)) return inject.required ?? [];
  return Object.keys(inject).filter((name) => inject[name]?.required !== false);
}

/** @returns {Waiting[]} */
function stillWaiting() {
  return [...waiting].map((part) => ({ ...part, lacks: part.needs.filter((name) => !has(name)) }));
}

module.exports = { BUILT_IN, provide, provided, requiredBy, setAside, startWhenReady, stillWaiting };
