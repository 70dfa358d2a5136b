// When each call starts. One that is not safe for concurrency runs while no other does.
"use strict";

const { Call } = require("./call.js");
const { parse } = require("./json.js");
const wire = require("./wire.js");

/** @typedef {InstanceType<typeof Call>} Queued */

/** @type {Map<number, Queued>} In order of arrival. */
const queued = new Map();
/** @type {Map<number, Queued>} */
const running = new Map();
/** @type {Queued | undefined} The running call that no other may join. */
let alone;

/**
 * @param {{ call: number, nested?: boolean, session?: string }} invocation
 * @param {import("./tools.js").Tool | undefined} tool
 * @param {Buffer} args
 */
function begin({ call: id, nested, session }, tool, args) {
  if (!tool) {
    const error = { code: "UNKNOWN_TOOL", message: "the tool was unregistered" };
    return wire.send({ fail: { call: id, error } });
  }
  const call = new Call(id, tool.definition, parse(args.toString()), session);
  // Its parent may be the very call that it would wait for.
  if (nested) return start(call);
  queued.set(id, call);
  startSoon();
}

/** After the frames at hand, since one of them may be a cancellation. */
function startSoon() {
  Promise.resolve().then(startQueued);
}

function startQueued() {
  for (const call of queued.values()) {
    if (alone || (call.isExclusive && running.size > 0)) return;
    queued.delete(call.id);
    if (call.isExclusive) alone = call;
    start(call);
  }
}

/** @param {Queued} call */
async function start(call) {
  running.set(call.id, call);
  await call.run();
  running.delete(call.id);
  if (alone === call) alone = undefined;
  startQueued();
}

/** @param {number} id */
function cancel(id) {
  const call = running.get(id);
  if (call) return call.cancel();
  queued.delete(id);
  startSoon();
  wire.send({ ended: { call: id } });
}

/** The id of the call that is running alone, if any is. */
function exclusiveCall() {
  return alone?.id;
}

module.exports = { begin, cancel, exclusiveCall };
