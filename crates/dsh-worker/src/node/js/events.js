// Events between the parts of one plugin. dsh emits none of its own.
"use strict";

const { fail, isLoaded, root } = require("./scope.js");
const { warnOnce } = require("./wire.js");

/** DeepSeek Harness's events whose listeners can refuse or alter something. */
const POLICY = [
  "agent/pre-step",
  "agent/request",
  "approval/request",
  "llm/stream",
  "tools/code-dispatch-log",
  "tools/execute",
  "tools/post-execute",
  "tools/pre-execute",
];
/** How the names of its other events begin. */
const HOST = `agent agents approval command commands compaction credentials dispose fs goal hmr
  internal job jobs llm loader ready session sessions settings skill skills subagent system-prompt
  tool tools turn workflow workspace`.split(/\s+/);

/** @typedef {(...args: any[]) => any} Listener */

/** @type {Map<string | symbol, { listener: Listener }[]>} */
const listeners = new Map();

/**
 * A plugin that believes it is protecting something must not run as if it were.
 * @param {string} what
 */
function refusePolicy(what) {
  const message = `it installs a guard or policy hook (${what}) that dsh would not enforce`;
  if (isLoaded()) root.dispose();
  return fail(Object.assign(new Error(message), { hint: "use this package on DeepSeek Harness" }));
}

/**
 * @param {string | symbol} name
 * @param {Listener} listener
 * @param {boolean} first
 */
function add(name, listener, first) {
  const event = String(name);
  if (POLICY.includes(event) || /^fs\/\w+-intent$/.test(event)) throw refusePolicy(event);
  if (HOST.includes(event.split(/[/:.]/)[0])) {
    warnOnce(`it listens for \`${event}\`, which dsh never emits`);
  }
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
    scope.effect(() => add(name, listener, options === true || Boolean(options?.prepend)));
  /** @type {typeof on} */
  const once = (name, listener, options) => {
    const off = on(name, (...args) => (off(), listener(...args)), options);
    return off;
  };
  return { on, once, ...dispatch };
}

module.exports = { methodsFor, refusePolicy };
