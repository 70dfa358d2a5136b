// Which call the running code is part of, across `await`s.
"use strict";

/**
 * @typedef {object} Current
 * @property {number} id
 * @property {boolean} isTool
 * @property {boolean} [isCommand]
 * @property {boolean} isOver
 * @property {import("./agents.js").AnyAgent} [agent]
 */

/** @type {import("node:async_hooks").AsyncLocalStorage<Current> | undefined} */
let storage;

/** It slows every promise on Node 20 and 22, so it begins only once something depends on it. */
function follow() {
  storage ??= new (require("node:async_hooks").AsyncLocalStorage)();
}

/**
 * @template T
 * @param {Current} call
 * @param {() => T} work
 */
function within(call, work) {
  return storage ? storage.run(call, work) : work();
}

/**
 * Runs work that no call waits for, so that its requests do not end with one.
 * @template T
 * @param {() => T} work
 */
function apart(work) {
  return within({ id: 0, isTool: false, isOver: true }, work);
}

function current() {
  return storage?.getStore();
}

module.exports = { apart, current, follow, within };
