// The plugin's own files. The host hears of each, to watch it and to keep it for a restart.
"use strict";

const { isUtf8 } = require("node:buffer");
const { readFileSync } = require("node:fs");
const { sep } = require("node:path");
const wire = require("./wire.js");

let pluginDir = "";
/** @type {Map<string, Buffer>} As they were first read. */
const sources = new Map();

/** @param {string} dir */
function setPluginDir(dir) {
  pluginDir = dir;
}

/**
 * After a crash the host sends the files that were serving, whatever is on disk by now.
 * @param {string} path
 * @param {Buffer} bytes
 */
function keep(path, bytes) {
  sources.set(path, bytes);
}

/** @param {string} path */
function isOwn(path) {
  const inner = path.startsWith(pluginDir + sep) ? path.slice(pluginDir.length) : path;
  return !inner.includes(`${sep}node_modules${sep}`);
}

/**
 * Any file's text. Another package's is taken as Node takes it, since the user cannot mend it.
 * @param {string} path
 */
function readText(path) {
  const bytes = sources.get(path) ?? readFileSync(path);
  if (isOwn(path)) {
    if (!sources.has(path)) wire.send({ imported: { path } }, bytes);
    sources.set(path, bytes);
    requireUtf8(path, bytes);
  }
  return bytes.toString().replace(/^\uFEFF/, "");
}

/**
 * @param {string} path
 * @param {Buffer} bytes
 */
function requireUtf8(path, bytes) {
  // A script begins in ASCII, which UTF-16 pads with zeros.
  const isUtf16 = bytes.subarray(0, 4).includes(0);
  if (!isUtf16 && isUtf8(bytes)) return;
  const encoding = isUtf16 ? "UTF-16" : "GBK or another legacy encoding";
  const error = new Error(`${path} is not UTF-8 text: it looks like ${encoding}`);
  throw Object.assign(error, { hint: "save it as UTF-8" });
}

/** All of them, to look for signs of what has not run. */
function ownText() {
  return [...sources.values()].join("\n");
}

/**
 * The error's innermost place in these files, to put after its message; or nothing.
 * @param {any} error
 */
function placeOf(error) {
  const { unescape } = require("node:querystring");
  const stack = String(error?.stack).replace(/file:\/\/(\S+)/g, (_, path) => unescape(path));
  for (const line of stack.split("\n")) {
    for (const path of sources.keys()) {
      const number = parseInt(line.split(`${path}:`)[1]);
      if (number) return ` (${path}:${number})`;
    }
  }
  return "";
}

module.exports = { isOwn, keep, ownText, placeOf, readText, setPluginDir, sources };
