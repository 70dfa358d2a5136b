// When each call starts. A tool that is not safe for concurrency runs while no other tool does.
"use strict";

const { Call } = require("./call.js");
const { current } = require("./current.js");
const { parse } = require("./json.js");
const wire = require("./wire.js");

/** @typedef {InstanceType<typeof Call>} Queued */

/** @type {Map<number, Queued>} In order of arrival. */
const queued = new Map();
/** @type {Map<number, Queued>} */
const running = new Map();
/** @type {Map<number, Queued>} Handlers of other kinds. A tool may be waiting for one, or one for it. */
const beside = new Map();
/** @type {Queued | undefined} The running call that no other may join. */
let alone;

/**
 * @param {{ call: number, nested?: boolean, session?: string }} invocation
 * @param {import("./handlers.js").Handler | undefined} handler
 * @param {Buffer} body
 */
function begin({ call: id, nested, session }, handler, body) {
  if (!handler) {
    const error = { code: "UNKNOWN_TOOL", message: "it was unregistered" };
    return wire.send({ fail: { call: id, error } });
  }
  const args = parse(body.toString());
  if (handler.kind !== "tool") {
    return startBeside(new Call(id, handler, args, args.session ?? args.caller?.session ?? session));
  }
  const call = new Call(id, handler, args, session);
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

/** @param {Queued} call */
async function startBeside(call) {
  beside.set(call.id, call);
  await call.run();
  beside.delete(call.id);
}

/** @param {number} id */
function cancel(id) {
  const call = running.get(id) ?? beside.get(id);
  if (call) return call.cancel();
  queued.delete(id);
  startSoon();
  wire.send({ ended: { call: id } });
}

/** The call on whose behalf the running code makes a request, or 0. */
function parentCall() {
  const call = current();
  if (call && !call.isOver) return call.id;
  if (call && !call.isTool) return 0;
  // With no parent, a call would queue behind the one that is most likely waiting for it.
  return alone?.id ?? 0;
}

module.exports = { begin, cancel, parentCall };
