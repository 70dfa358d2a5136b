// Node's inspector, for `--inspect`.
"use strict";

const inspector = require("node:inspector");
const { ask } = require("./parent.js");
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

/** Node would wait for it to disconnect, so the watchdog ends this after the plugin's last listener. */
function dismissDebugger() {
  process.on("exit", () => ask("end"));
}

module.exports = { awaitDebugger, dismissDebugger };
