// What the `dsh` process above this one does on request: see `requests.rs`.
"use strict";

const { readSync, writeSync } = require("node:fs");
const { parse } = require("./json.js");
const { encode } = require("./wire.js");

const channel = Number(process.argv[3]);

/** @param {number} length */
function read(length) {
  const bytes = Buffer.allocUnsafe(length);
  for (let at = 0; at < length; ) {
    const count = readSync(channel, bytes, at, length - at, null);
    if (count === 0) throw new Error("dsh has gone");
    at += count;
  }
  return bytes;
}

/**
 * Waits for the answer, and throws a refusal.
 * @param {string | object} request
 * @param {string | Uint8Array} [body]
 * @returns {any}
 */
function ask(request, body = "") {
  const frame = encode(request, body);
  for (let at = 0; at < frame.length; ) at += writeSync(channel, frame, at);
  const answer = parse(read(read(8).readUInt32LE(0)).toString());
  if ("Err" in answer) throw new Error(answer.Err);
  return answer.Ok;
}

module.exports = { ask };
