// What a plugin uses of DeepSeek Harness, and that has no effect here.
"use strict";

const { current, follow } = require("./current.js");
const { isLoaded } = require("./scope.js");
const { warnOnce } = require("./wire.js");

/** Methods that hand something over, and give a disposer. */
const REGISTERS = /^(add|attach|handle|intercept|on|register|tap|use|watch)([A-Z]|$)/;
const LISTS = /^(entries|keys|list|roots|values)([A-Z]|$)/;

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

/**
 * Stands in for a service, or for a member of one. It takes what it is given and has nothing, so
 * that the plugin loads; but whoever waits for an answer is told.
 * @param {string} path
 * @returns {Function}
 */
function standIn(path) {
  follow();
  const refuseIfAwaited = () => {
    const call = current();
    if (!call || call.isOver || !(call.isTool || call.isCommand)) return;
    throw new Error(`it needs \`${path}\` of DeepSeek Harness, which is inert in dsh`);
  };
  return new Proxy(() => {}, {
    apply() {
      refuseIfAwaited();
      const method = path.slice(path.lastIndexOf(".") + 1);
      if (REGISTERS.test(method)) return () => {};
      return LISTS.test(method) ? [] : undefined;
    },
    get(own, key) {
      if (key === Symbol.toPrimitive || key === "toJSON") return () => (refuseIfAwaited(), "");
      if (key === Symbol.iterator) return () => (refuseIfAwaited(), [].values());
      if (typeof key === "symbol" || key === "then") return undefined;
      // What the plugin has put there, and what every function has.
      return key in own ? Reflect.get(own, key) : standIn(`${path}.${key}`);
    },
  });
}

module.exports = { collect, isCollecting, note, standIn };
