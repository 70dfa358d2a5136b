// Whether the plugin has effects of its own, by which a running host decides when to start it.
"use strict";

/** @type {WeakSet<Function>} These only take a handler back, and plugins often return one. */
const unregisters = new WeakSet();
let isFound = false;
let isInCordis = () => false;

/**
 * @template T
 * @param {T} result What `apply`, or an effect's set-up, has returned.
 */
function note(result) {
  if (typeof result === "function") isFound ||= !unregisters.has(result);
  else if (result instanceof Promise) result.then(note, () => {});
  else if (Array.isArray(result)) result.forEach(note);
  else if (typeof Object(result).next === "function") isFound = true;
  return result;
}

/** @param {() => unknown} setUp Given to `ctx.effect`, so it is one even with nothing to undo. */
function run(setUp) {
  const result = note(setUp());
  isFound ||= result === undefined;
  return result;
}

/** @param {() => boolean} look The real cordis keeps its own account. */
function lookIn(look) {
  isInCordis = look;
}

module.exports = { areFound: () => isFound || isInCordis(), lookIn, note, run, unregisters };
