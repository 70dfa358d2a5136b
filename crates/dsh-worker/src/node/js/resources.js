// `ctx.resources`: what an MCP client can list and read. DeepSeek Harness has no such service.
"use strict";

const { add, demand } = require("./registry.js");

/**
 * @typedef {import("./context.js").Scope} Scope
 * @typedef {{ name: string, mimeType?: string, read: (uri: string, exec: object) => unknown }} Resource
 */

/**
 * @param {Scope} scope
 * @param {Resource} resource
 */
function register(scope, resource) {
  const { read, ...told } = resource ?? {};
  demand(typeof read === "function", "a resource needs a `read` function");
  return add(scope, "resource", told, async ({ uri }, exec) => {
    const content = await resource.read(uri, exec);
    if (typeof content === "string") return content;
    if (!(content instanceof Uint8Array)) throw new Error("`read` must give a string or bytes");
    return exec.attach(resource.mimeType ?? "application/octet-stream", content);
  });
}

/** @param {Scope} scope */
function resourcesFor(scope) {
  return { register: register.bind(undefined, scope) };
}

module.exports = { resourcesFor };
