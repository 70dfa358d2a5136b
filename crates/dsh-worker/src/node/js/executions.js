// The `exec` that a hook gets for the call that it watches. Plugins keep state under that object,
// its `token` or its `callId`, so all the hooks of one call get the same.
"use strict";

const { asInHarness } = require("./aliases.js");
const { stringify } = require("./json.js");
const { writtenName } = require("./tools.js");

/** Nothing says that a call has had its last hook, so the oldest are forgotten. */
const [MAX_CALLS, MAX_CHARS] = [256, 4 << 20];

/** @type {Map<number, { exec: Record<string, any>, chars: number }>} By the host's id. */
const recent = new Map();
let heldChars = 0;
/** @type {WeakMap<object, object>} The same call under dsh's name, for a plugin that knows both. */
const twins = new WeakMap();

/**
 * @param {(exec: object, args: any) => unknown} look
 * @returns {import("./registry.js").Run}
 */
function watching(look) {
  return (args, own) => {
    const exec = recent.get(args.id)?.exec ?? begin(args);
    // These belong to this run of the hook, so that a request has it for its parent.
    const { agent, ask, callTool, info } = own;
    Object.assign(exec, { agent, ask, callTool, info });
    Object.defineProperty(exec, "signal", { configurable: true, get: () => own.signal });
    exec.token.call = own.token.call;
    return look(exec, args);
  };
}

/**
 * Puts a call to a guard under each name that it may be looking for. The sternest answer holds.
 * @param {(exec: object) => Promise<{ deny?: string, ask?: string } | null>} judge
 */
function judging(judge) {
  return watching(async (exec) => {
    const [first, twin] = [await judge(exec), twins.get(exec)];
    if (!twin || first?.deny !== undefined) return first;
    return (await judge(twin)) ?? first;
  });
}

/** @param {any} args */
function begin({ id, tool, plugin, arguments: args, caller }) {
  const aliased = asInHarness(tool, args);
  const [name, given] = aliased ? [aliased.name, aliased.args] : [writtenName(tool), args];
  const callId = `${process.pid}-w${id}`;
  const exec = { callId, rootCallId: callId, token: {}, name, plugin, caller };
  // Frozen, since a change to them would reach nobody.
  Object.defineProperty(exec, "arguments", { enumerable: true, value: freeze(given) });
  if (aliased?.knowsBoth) twins.set(exec, Object.assign(Object.create(exec), { name: tool }));
  const chars = stringify(given).length;
  for (const [oldest, call] of recent) {
    if (recent.size < MAX_CALLS && heldChars + chars <= MAX_CHARS) break;
    recent.delete(oldest);
    heldChars -= call.chars;
  }
  recent.set(id, { exec, chars });
  heldChars += chars;
  return /** @type {Record<string, any>} */ (exec);
}

/**
 * @template T
 * @param {T} json
 */
function freeze(json) {
  /** @type {any[]} */
  const left = [json];
  while (left.length > 0) {
    for (const item of Object.values(Object.freeze(left.pop()) ?? {})) {
      if (typeof item === "object") left.push(item);
    }
  }
  return json;
}

module.exports = { freeze, judging, watching };
