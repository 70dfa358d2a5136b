// What takes the place of each of DeepSeek Harness's services that is inert here.
"use strict";

const { isPlugins } = require("./bridges.js");
const { current } = require("./current.js");
const inert = require("./inert.js");

/** Methods that hand something over, and give a disposer. */
const REGISTERS = /^(add|attach|handle|intercept|on|register|tap|use|watch)([A-Z]|$)/;
const LISTS = /^(entries|keys|list|roots|values)([A-Z]|$)/;

/**
 * Stands in for a service, or for a member of one. It takes what it is given and has nothing, so
 * that the plugin loads; but whoever waits for an answer is told.
 * @param {string} path
 * @returns {Function}
 */
function standIn(path) {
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

/**
 * @param {any} ctx
 * @param {string[]} names
 */
function offerInert(ctx, names) {
  const { get, provide } = Object.getPrototypeOf(ctx.reflect);
  const standIns = new Set(names);
  for (const name of names) ctx.provide(name, standIn(name));
  /**
   * Code that only looks for a service is ready to do without, and fares better so.
   * @type {(this: any, name: string, strict?: boolean) => unknown}
   */
  ctx.reflect.get = function (name, strict) {
    if (!standIns.has(name) || injects(this.ctx.fiber, name)) return get.call(this, name, strict);
    if (isPlugins(this.ctx)) inert.note(name);
    return undefined;
  };
  /**
   * A plugin may bring its own of any service, meant for all of DeepSeek Harness.
   * @type {(this: any, name: string, ...rest: unknown[]) => unknown}
   */
  ctx.reflect.provide = function (name, ...rest) {
    const key = this.ctx[Symbol.for("cordis.isolate")][name];
    const owner = this.store[key]?.fiber;
    if (owner && isPlugins(this.ctx) && !isPlugins(owner.ctx)) {
      delete this.store[key];
      delete owner.store[name];
      standIns.delete(name);
      inert.note(name);
    }
    return provide.call(this, name, ...rest);
  };
}

/**
 * @param {any} fiber
 * @param {string} name
 * @returns {boolean}
 */
function injects(fiber, name) {
  return name in fiber.inject || (Boolean(fiber.runtime) && injects(fiber.parent.fiber, name));
}

module.exports = { offerInert };
