// Node's inspector, for `--inspect`.
"use strict";

const inspector = require("node:inspector");
const wire = require("./wire.js");

/** @param {number} port */
function awaitDebugger(port) {
  inspector.open(port, "127.0.0.1");
  const url = inspector.url();
  if (!url) throw new Error(`Node's inspector cannot listen on port ${port}`);
  const { host } = new URL(url);
  const ways = `attach your editor or chrome://inspect to ${host}, or run \`node inspect ${host}\``;
  wire.log("info", `Waiting for a debugger: ${ways}. It stops at breakpoints and \`debugger\` statements`);
  inspector.waitForDebugger();
}

/** Node would not exit while one is attached. */
function dismissDebugger() {
  inspector.close();
}

module.exports = { awaitDebugger, dismissDebugger };
