// `ctx`: what `apply` gets.
"use strict";

const { apply } = require("./apply.js");
const effects = require("./effects.js");
const events = require("./events.js");
const offered = require("./offered.js");
const { root } = require("./scope.js");
const services = require("./services.js");
const { toolsFor } = require("./tools.js");
const { log, warnOnce } = require("./wire.js");

/**
 * @typedef {typeof root} Scope
 * @typedef {{ pluginDir?: string, dataDir?: string, workspace?: string, baseUrl?: string }} Folders
 */

const LEVELS = /** @type {const} */ (["error", "warn", "info", "debug"]);
/** @type {WeakMap<object, { scope: Scope, made: Record<string, object> }>} By each `ctx`. */
const offers = new WeakMap();

class Context {
  /**
   * @param {Scope} scope
   * @param {Folders & { root?: object }} parent
   */
  constructor(scope = root, parent = {}) {
    this.pluginDir = parent.pluginDir;
    this.dataDir = parent.dataDir;
    this.workspace = parent.workspace;
    this.baseUrl = parent.baseUrl;
    /** @type {object} */
    this.root = parent.root ?? this;
    this.reflect = this;
    this.tools = toolsFor(scope);
    this.logger = loggerFor("");
    // Bound, so that they can be taken apart from `ctx`.
    /** @param {() => unknown} setUp */
    this.effect = (setUp) => awaitable(scope.effect(() => effects.run(setUp)));
    /** @type {(plugin: any, config?: unknown) => object} */
    this.plugin = (plugin, config) => mount({ scope, ctx: this }, plugin, config);
    /** @type {(inject: unknown, apply: Function) => object} */
    this.inject = (inject, apply) => this.plugin({ inject, apply });
    /** @type {(name: string, value: unknown) => unknown} */
    this.provide = (name, value) => scope.effect(() => services.provide(name, value));
    /** @type {(name: string, value: unknown) => void} */
    this.set = (name, value) => void services.provided.set(name, value);
    /** @type {(name: string) => unknown} */
    this.get = (name) => {
      const isOurs = services.BUILT_IN.includes(name) || offered.isOffered(name);
      return isOurs ? Reflect.get(this, name) : services.provided.get(name);
    };
    offers.set(this, { scope, made: {} });
    Object.assign(this, events.methodsFor(scope));
  }

  /** @param {object} [own] */
  extend(own) {
    return Object.assign(Object.create(this), own);
  }
}

Object.setPrototypeOf(Context.prototype, new Proxy({}, { get: serviceProperty }));

/** @type {(target: object, name: string | symbol, receiver: Context) => unknown} */
function serviceProperty(target, name, receiver) {
  if (typeof name === "symbol" || name in target) return Reflect.get(target, name, receiver);
  if (services.provided.has(name)) return services.provided.get(name);
  if (offered.isOffered(name)) return offeredTo(receiver, name);
  // Promises, JSON and module wrappers probe for these.
  if (!/^(then$|toJSON$|_)/.test(name)) warnOnce(`it uses \`ctx.${name}\`, which dsh does not have`);
  return undefined;
}

/**
 * @param {object} ctx A context, or an object that a plugin has derived from one.
 * @param {string} name
 * @returns {object}
 */
function offeredTo(ctx, name) {
  const own = offers.get(ctx);
  if (!own) return offeredTo(Object.getPrototypeOf(ctx), name);
  return (own.made[name] ??= offered.make(name, own.scope));
}

/**
 * Applies a plugin once its services are there.
 * @param {{ scope: Scope, ctx: Folders }} parent
 * @param {any} plugin
 * @param {unknown} config
 * @param {{ inject?: unknown }} [row] Given if the whole plugin waits for this part.
 */
function mount(parent, plugin, config, row) {
  if (typeof plugin?.apply !== "function") {
    throw new TypeError("a plugin must be a function, or export one named `apply`");
  }
  /** @type {Promise<unknown> | undefined} */
  let applied;
  const needs = [plugin.inject, row?.inject].flatMap(services.requiredBy);
  const dispose = parent.scope.effect((scope) => {
    const setUp = (/** @type {Scope} */ own) => {
      const failed = (/** @type {unknown} */ error) => {
        services.setAside(part, error);
        return own.dispose();
      };
      try {
        const result = effects.note(apply(plugin, new Context(own, parent.ctx), config));
        return result instanceof Promise ? result.catch(failed) : result;
      } catch (error) {
        return failed(error);
      }
    };
    const start = () => void (applied = scope.effect(setUp).ready);
    const part = { name: plugin.name ?? "", plugin, needs, isRow: Boolean(row), start };
    return services.startWhenReady(part);
  });
  return thenable({ dispose }, applied, { dispose });
}

/**
 * @param {string} prefix
 * @returns {Function}
 */
function loggerFor(prefix) {
  /** @type {(level: (typeof LEVELS)[number], ...args: unknown[]) => void} */
  const write = (level, ...args) => log(level, prefix + require("node:util").format(...args));
  const writers = LEVELS.map((level) => [level, write.bind(undefined, level)]);
  return Object.assign((name = "") => loggerFor(name && `${name}: `), Object.fromEntries(writers));
}

/**
 * `await ctx.effect(setUp)` gives the disposer once the set-up is done.
 * @param {ReturnType<Scope["effect"]>} effect
 */
function awaitable(effect) {
  return thenable(() => effect(), effect.ready, () => effect());
}

/**
 * @template {object} T
 * @param {T} handle
 * @param {Promise<unknown> | undefined} ready
 * @param {unknown} value
 */
function thenable(handle, ready, value) {
  /** @type {Promise<unknown>["then"]} */
  const then = (done, failed) => Promise.resolve(ready).then(() => value).then(done, failed);
  // oxlint-disable-next-line unicorn/no-thenable -- plugins await these handles
  return Object.assign(handle, { then });
}

module.exports = { Context, mount };
