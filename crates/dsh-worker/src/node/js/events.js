// `ctx.on` and its kin. An event stays between the parts of one plugin, unless it is the host's.
"use strict";

const { refusePolicy } = require("./handlers.js");

/** DeepSeek Harness's events whose listeners can guard a call or a model, and which dsh lacks. */
const POLICY = /^(llm\/stream|tools\/execute|fs\/\w+-intent)$/;
/** Those that steer the agent. A plugin for dsh has no reason to ask, and a package may live without. */
const STEERING = ["agent/request", "approval/request", "tools/code-dispatch-log"];
/** How the names of a host's events begin. */
const HOST = `agent agents approval command commands compaction credentials dispose fs goal hmr
  internal job jobs llm loader ready session sessions settings skill skills step subagent
  system-prompt tool tools turn workflow workspace`.split(/\s+/);

/** @typedef {(...args: any[]) => any} Listener */

/** @type {Map<string | symbol, { listener: Listener }[]>} */
const listeners = new Map();

/**
 * @param {import("./context.js").Scope} scope
 * @param {string | symbol} name
 * @param {Listener} listener
 * @param {any} options
 * @returns {boolean} Whether the host will run it.
 */
function attachToHost(scope, name, listener, options) {
  const event = String(name);
  const inert = require("./inert.js");
  if (POLICY.test(event) || (STEERING.includes(event) && !inert.isCollecting())) throw refusePolicy(event);
  if (!HOST.includes(event.split(/[/:.]/)[0])) return false;
  if (require("./hooks.js").attach(scope, event, listener, options)) return true;
  inert.note(event, `it listens for \`${event}\`, which dsh never emits`);
  return false;
}

/** @type {(...args: Parameters<typeof attachToHost>) => () => unknown} */
function add(scope, name, listener, options) {
  attachToHost(scope, name, listener, options);
  const first = options === true || options?.prepend;
  const [entry, others] = [{ listener }, listeners.get(name) ?? []];
  listeners.set(name, first ? [entry, ...others] : [...others, entry]);
  return () => listeners.set(name, listeners.get(name)?.filter((other) => other !== entry) ?? []);
}

/**
 * @param {any[]} args The event's name and arguments, perhaps after a value for `this`.
 * @returns {Listener[]} Each takes any further arguments.
 */
function prepare(args) {
  const [self, name, ...rest] = Object(args[0]) === args[0] ? args : [undefined, ...args];
  return (listeners.get(name) ?? []).map(({ listener }) => listener.bind(self, ...rest));
}

/** @param {unknown} result */
function endsTheEvent(result) {
  return result !== undefined && result !== null && result !== false;
}

/** @type {Record<string, Listener>} */
const dispatch = {
  emit: (...args) => prepare(args).forEach((run) => run()),
  parallel: async (...args) => void (await Promise.all(prepare(args).map(async (run) => run()))),
  bail(...args) {
    for (const run of prepare(args)) {
      const result = run();
      if (endsTheEvent(result)) return result;
    }
  },
  async serial(...args) {
    for (const run of prepare(args)) {
      const result = await run();
      if (endsTheEvent(result)) return result;
    }
  },
  waterfall(...args) {
    const steps = [...prepare(args.slice(0, -1)), args.at(-1)];
    /** @type {Listener} */
    const next = () => steps.shift()?.(next);
    return next();
  },
};

/** @param {import("./context.js").Scope} scope */
function methodsFor(scope) {
  /** @type {(name: string | symbol, listener: Listener, options?: any) => () => unknown} */
  const on = (name, listener, options) =>
    scope.effect((own) => add(own, name, listener, options));
  /** @type {typeof on} */
  const once = (name, listener, options) => {
    const off = on(name, (...args) => (off(), listener(...args)), options);
    return off;
  };
  return { on, once, ...dispatch };
}

module.exports = { attachToHost, methodsFor, STEERING };
