// DeepSeek Harness's messages, to and from the plain text that the host deals in.
"use strict";

const { blocksOf, joinBlocks } = require("./content.js");

/** @typedef {string | { role?: string, content: import("./tools.js").Block[] | string }} Message */

let lastId = 0;

/**
 * @param {"user" | "assistant"} role
 * @param {object[]} content
 * @param {object} source
 */
function message(role, content, source) {
  return { id: `${process.pid}-m${++lastId}`, role, content, source };
}

/** @param {string} text */
function userMessage(text) {
  return message("user", blocksOf(text), { kind: "user" });
}

/** @param {Message} given */
function textOf(given) {
  return joinBlocks(typeof given === "string" ? given : given.content);
}

/** @param {(string | undefined)[]} texts */
function paragraphs(texts) {
  return texts.filter(Boolean).join("\n\n");
}

module.exports = { message, paragraphs, textOf, userMessage };
