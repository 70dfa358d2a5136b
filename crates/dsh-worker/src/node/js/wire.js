// Frames to and from the host, as `dsh-wire` lays them out.
"use strict";

const { parse } = require("./json.js");
const { open } = require("./socket.js");

const MAX_TEXT = 16 * 1024;
const LEVELS = { error: 1, warn: 2, info: 3, debug: 4 };

/** @type {import("./socket.js").Channel | undefined} Gone once it is closed. */
let socket;
// A plugin may replace it, or its test tools may.
const { exit } = process;

/**
 * @param {string | object} header
 * @param {string | Uint8Array} body
 */
function encode(header, body) {
  const json = JSON.stringify(header);
  const [headerBytes, bodyBytes] = [Buffer.byteLength(json), Buffer.byteLength(body)];
  const frame = Buffer.allocUnsafe(8 + headerBytes + bodyBytes);
  frame.writeUInt32LE(headerBytes, 0);
  frame.writeUInt32LE(bodyBytes, 4);
  frame.write(json, 8);
  if (typeof body === "string") frame.write(body, 8 + headerBytes);
  else frame.set(body, 8 + headerBytes);
  return frame;
}

/**
 * @param {string | object} header
 * @param {string | Uint8Array} [body]
 */
function send(header, body = "") {
  socket?.write(encode(header, body));
}

/** @param {(kind: string, fields: any, body: Buffer) => void} receive */
function listen(receive) {
  /** @type {Buffer[]} */
  let chunks = [];
  let [held, needed] = [0, 8];
  socket = open(Number(process.argv[2]), (chunk) => {
    chunks.push(chunk);
    held += chunk.length;
    // Joined only once a frame is whole, so that a large one is copied once.
    if (held < needed) return;
    let bytes = chunks.length === 1 ? chunk : Buffer.concat(chunks);
    while (bytes.length >= (needed = frameLength(bytes))) {
      const bodyStart = 8 + bytes.readUInt32LE(0);
      const header = parse(bytes.toString("utf8", 8, bodyStart));
      const [kind, fields] = typeof header === "string" ? [header] : Object.entries(header)[0];
      receive(kind, fields, bytes.subarray(bodyStart, needed));
      bytes = bytes.subarray(needed);
    }
    [chunks, held] = [bytes.length > 0 ? [bytes] : [], bytes.length];
  });
}

/** @param {Buffer} bytes */
function frameLength(bytes) {
  return bytes.length < 8 ? 8 : 8 + bytes.readUInt32LE(0) + bytes.readUInt32LE(4);
}

/** Exits once everything has been sent. */
function close() {
  socket?.end(() => exit(0));
  socket = undefined;
}

/**
 * Makes a plugin's text fit for a header, even on a Node too old to have `toWellFormed`.
 * @param {unknown} value
 */
function text(value) {
  return String(value).slice(0, MAX_TEXT).replace(/\p{Surrogate}/gu, "\uFFFD");
}

/**
 * @param {keyof typeof LEVELS} level
 * @param {string} message
 */
function log(level, message) {
  send({ log: { level: LEVELS[level], text: text(message) } });
}

/** @type {Set<string>} */
const warned = new Set();

/** @param {string} message */
function warnOnce(message) {
  if (!warned.has(message)) log("warn", message);
  warned.add(message);
}

module.exports = { close, encode, listen, log, send, text, warnOnce };
