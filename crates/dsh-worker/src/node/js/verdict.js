// Whether a plugin whose rows have been applied is of any use here.
"use strict";

const { STEERING } = require("./events.js");
const handlers = require("./handlers.js");
const { ownText } = require("./sources.js");
const { warnOnce } = require("./wire.js");

/**
 * @typedef {import("./services.js").Waiting} Waiting
 * @typedef {{ reason: string, hint: string, idle?: boolean }} Pending
 */

const SERVICES = "dsh offers `tools`, `logger`, `systemPrompt`, `skills`, `commands`, `resources`, " +
  "`llm`, `userQuestions`, `agents` and `sessions`";
const OWN_PROCESS = "each plugin has a process of its own, so a service reaches only the rows of its " +
  "own package: write one package whose rows name both";
const GUARDS = /\btools\.(guard|restrict)\(|["'`](tools\/(pre|post)-execute|tool\.(before|after))["'`]/;
const ELSEWHERE = "use this package on DeepSeek Harness";

/** @param {string[]} names */
function quoted(names) {
  return `\`${names.join("`, `")}\``;
}

/** Whether the plugin's code speaks of a guard. */
function mayGuard() {
  return GUARDS.test(ownText());
}

/**
 * The services that hold the whole plugin up. A part that it can do without gets a warning.
 * @param {Waiting[]} waiting
 */
function lacked(waiting) {
  const promised = waiting.flatMap(offersOf);
  // A guard that the code speaks of, and that is not there, may be in any part.
  const lacksGuard = waiting.length > 0 && !handlers.hasGuards() && mayGuard();
  const rows = waiting.filter((part) => part.isRow || lacksGuard || GUARDS.test(codeOf(part)));
  for (const { name, lacks } of rows.length === 0 ? waiting : []) {
    const which = name ? `its part \`${name}\`` : "a part of it";
    warnOnce(`${which} is off: dsh has no service ${quoted(lacks)}`);
  }
  const all = [...new Set(rows.flatMap(({ lacks }) => lacks))];
  const blamed = all.filter((name) => !promised.includes(name));
  return blamed.length > 0 ? blamed : all;
}

/**
 * @param {import("./rows.js").Load} load
 * @param {import("./rows.js").Runtime} runtime
 * @returns {Pending | undefined}
 */
function whyPending({ package: own }, runtime) {
  const services = lacked(runtime.waiting());
  if (services.length > 0) {
    const reason = `it needs the service ${quoted(services)}, which dsh lacks`;
    // A name with a dot is a method's.
    if (!own || services.every((name) => name.includes("."))) return { reason, hint: SERVICES };
    const from = own.companions.length > 0 ? own.companions.join(" or ") : "another plugin";
    return { reason: `${reason}; it may come from ${from}`, hint: OWN_PROCESS };
  }
  return own ? whyIdle(runtime) : undefined;
}

/**
 * @param {import("./rows.js").Runtime} runtime
 * @returns {Pending | undefined} Given if the package's whole purpose seems to be inert.
 */
function whyIdle(runtime) {
  const inert = require("./inert.js").collect();
  const all = [...handlers.byId.values()];
  if (all.some(({ kind, isGuard }) => kind === "tool" || isGuard)) return undefined;
  const steering = STEERING.filter((event) => inert.has(event));
  if (steering.length > 0) {
    const reason = `it works through ${quoted(steering)}, which is inert in dsh`;
    return { reason, hint: ELSEWHERE, idle: true };
  }
  // Listeners beside a page are there to feed it.
  const useful = all.filter(({ isListener }) => !(isListener && inert.has("dsh.client")));
  const idle = [...new Set([...inert, ...runtime.provided()])].sort();
  if (useful.length > 0 || idle.length === 0) return undefined;
  const hint = `unless a setting or a grant would have it offer more, ${ELSEWHERE}`;
  return { reason: `all that it offers is inert in dsh: ${idle.join(", ")}`, hint, idle: true };
}

/**
 * A part that has not run shows what it would do only in its text.
 * @param {Waiting} part
 */
function codeOf({ plugin }) {
  const code = [plugin.apply];
  for (let base = plugin; typeof base === "function"; base = Object.getPrototypeOf(base)) code.push(base);
  return code.join();
}

/** @param {Waiting} part */
function offersOf(part) {
  const named = codeOf(part).matchAll(/\b(?:provide\(|super\(\w+,)\s*["'`]([\w.]+)/g);
  return [part.plugin.provide ?? [], [...named].map(([, name]) => name)].flat();
}

module.exports = { mayGuard, whyIdle, whyPending };
