// The `exec` that a hook gets for the call that it watches. Plugins keep state under that object,
// its `token` or its `callId`, so all the hooks of one call get the same.
"use strict";

const { stringify } = require("./json.js");
const { writtenName } = require("./tools.js");

/**
 * @typedef {object} Watched
 * @property {string} key
 * @property {Record<string, any>} exec
 * @property {number} stage
 * @property {Set<unknown>} seenBy
 * @property {boolean} isBusy
 */

const STAGES = ["before", "after", "result"];
/** Nothing says that a call has had its last hook, so the oldest are forgotten. */
const [MAX_CALLS, MAX_CHARS] = [256, 4 << 20];

/** @type {Watched[]} */
const recent = [];
let [heldChars, lastId] = [0, 0];

/**
 * @param {"before" | "after" | "result"} stageName
 * @param {(exec: object, args: any) => unknown} look
 * @returns {import("./registry.js").Run}
 */
function watching(stageName, look) {
  const stage = STAGES.indexOf(stageName);
  return async (args, own) => {
    const call = find(args, stage, look);
    // These belong to this run of the hook, so that a request has it for its parent.
    const { agent, ask, callTool, info } = own;
    Object.assign(call.exec, { agent, ask, callTool, info });
    Object.defineProperty(call.exec, "signal", { configurable: true, get: () => own.signal });
    call.exec.token.call = own.token.call;
    Object.assign(call, { stage, isBusy: true }).seenBy.add(look);
    try {
      return await look(call.exec, args);
    } finally {
      call.isBusy = false;
    }
  };
}

/**
 * The host does not name a call, so it is known by what it is made of. Two that are alike in all of
 * that may change places.
 * @param {any} args
 * @param {number} stage
 * @param {unknown} hook
 */
function find({ tool, plugin, arguments: given, caller }, stage, hook) {
  const key = stringify([tool, caller, given]);
  const known = recent.findLast(
    (call) => call.key === key && call.stage <= stage && !call.isBusy && !call.seenBy.has(hook),
  );
  if (known) return known;
  const callId = `${process.pid}-w${++lastId}`;
  const exec = { callId, rootCallId: callId, token: {}, name: writtenName(tool), plugin, caller };
  // Frozen, since a change to them would reach nobody.
  Object.defineProperty(exec, "arguments", { enumerable: true, value: freeze(given) });
  return remember({ key, exec, stage, seenBy: new Set(), isBusy: false });
}

/** @param {Watched} call */
function remember(call) {
  recent.push(call);
  heldChars += call.key.length;
  while (recent.length > 1 && (recent.length > MAX_CALLS || heldChars > MAX_CHARS)) {
    heldChars -= recent.shift()?.key.length ?? 0;
  }
  return call;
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

module.exports = { freeze, watching };
