// What a plugin can use without installing it.
"use strict";

const { Context } = require("./context.js");
const define = require("./define.js");

/** The base of a class that offers itself as `ctx[name]`. */
class Service {
  static init = Symbol.for("cordis.init");

  /**
   * @param {InstanceType<typeof Context>} ctx
   * @param {string} name
   */
  constructor(ctx, name) {
    this.ctx = ctx;
    this.name = name;
    ctx.provide(name, this);
  }
}

/** @type {Map<string, object>} These take the place of an installed copy. */
const supplied = new Map([
  ["@deepseek-ai/dsh-core", { Context, Service, ...define }],
  ["@deepseek-ai/dsh-tools", { ...define }],
  // These hold only types.
  ["@deepseek-ai/dsh-tools/presentation", {}],
  ["@deepseek-ai/dsh-tools/types", {}],
]);

/** @type {Map<string, object>} These stand in when there is none. */
const fallbacks = new Map([["@deepseek-ai/cordis", { Context, Service }]]);

// DeepSeek Harness's own packages use it, and Node 20 lacks it.
Promise.withResolvers ??= () => {
  /** @type {any} */
  const parts = {};
  parts.promise = new Promise((resolve, reject) => Object.assign(parts, { resolve, reject }));
  return parts;
};

module.exports = { fallbacks, supplied };
