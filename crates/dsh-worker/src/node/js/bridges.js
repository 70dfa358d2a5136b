// dsh's own services and events, as the real cordis gives them to a plugin.
"use strict";

const { attachToHost } = require("./events.js");
const offered = require("./offered.js");
const { root } = require("./scope.js");
const { toolsFor } = require("./tools.js");

/** @typedef {import("./context.js").Scope} Scope */

/** Marks the plugin's contexts, as against those of DeepSeek Harness's services. */
const PLUGINS = Symbol("the plugin's");
/** cordis and those services emit these themselves. */
const LOCAL = /^(internal\/|settings\/|credentials\/|llm\/adapters-updated$)/;

/** @type {WeakMap<object, { scope: Scope, made: Record<string, any> }>} By fiber, while it runs. */
const owners = new WeakMap();

/** @param {any} ctx */
function isPlugins(ctx) {
  return ctx[PLUGINS] === true;
}

/**
 * What is registered with the host through `ctx` ends when its fiber does.
 * @param {any} ctx
 * @returns {{ scope: Scope, made: Record<string, any> }}
 */
function ownerOf(ctx) {
  const known = owners.get(ctx.fiber);
  if (known) return known;
  ctx.effect(() => root.effect((scope) => {
    owners.set(ctx.fiber, { scope, made: {} });
    return () => owners.delete(ctx.fiber);
  }), "dsh");
  return ownerOf(ctx);
}

/**
 * @param {any} ctx
 * @param {symbol} tracker Has cordis set `this.ctx` to the caller's.
 * @param {string} name
 * @param {(scope: Scope) => object} make
 */
function provide(ctx, tracker, name, make) {
  const methods = Object.keys(make(root)).map((method) => {
    /** @type {(this: any, ...args: unknown[]) => unknown} */
    const run = function (...args) {
      const { scope, made } = ownerOf(this?.ctx ?? ctx);
      return (made[name] ??= make(scope))[method](...args);
    };
    return [method, run];
  });
  ctx.provide(name, { ...Object.fromEntries(methods), [tracker]: { property: "ctx" } });
}

/**
 * @param {any} ctx The root.
 * @param {any} cordis
 * @param {string[]} taken The services that are there already.
 * @returns {any} The context to apply the plugin's rows in.
 */
function bridge(ctx, { symbols }, taken) {
  provide(ctx, symbols.tracker, "tools", toolsFor);
  for (const name of offered.NAMES.filter((name) => !taken.includes(name))) {
    provide(ctx, symbols.tracker, name, (scope) => offered.make(name, scope));
  }
  /** @type {(this: any, name: string, listener: () => unknown, options: object) => unknown} */
  const divert = function (name, listener, options) {
    if (!isPlugins(this) || LOCAL.test(String(name))) return undefined;
    let isHosts = false;
    const dispose = ownerOf(this).scope.effect((own) => {
      isHosts = attachToHost(own, name, listener, options);
    });
    // With no answer, cordis keeps the listener for the plugin's own events.
    return isHosts ? dispose : void dispose();
  };
  ctx.on("internal/listener", divert, { global: true });
  return ctx.extend({ [PLUGINS]: true });
}

module.exports = { bridge, isPlugins };
