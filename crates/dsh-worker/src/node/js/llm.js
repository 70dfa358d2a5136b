// `ctx.llm`: the profile's model, which the host asks on the plugin's behalf.
"use strict";

const { textOf } = require("./messages.js");
const { parentCall } = require("./queue.js");
const requests = require("./requests.js");
const { warnOnce } = require("./wire.js");

/**
 * @typedef {object} Question
 * @property {{ role: string, content: import("./tools.js").Block[] | string }[]} messages
 * @property {string} [system]
 * @property {number} [maxTokens]
 * @property {unknown[]} [tools]
 * @property {AbortSignal} [signal]
 */

const IGNORED = ["provider", "model", "reasoningEffort", "temperature", "stop"];

/**
 * @param {Question} question
 * @returns {Promise<{ text: string, usage: { input: number, output: number } | null }>}
 */
async function complete(question) {
  const { system, maxTokens, tools, signal } = question;
  if (tools?.length) throw unsupported("tools");
  const ignored = IGNORED.filter((key) => Reflect.get(question, key) !== undefined);
  if (ignored.length > 0) {
    warnOnce(`\`ctx.llm\` asks the profile's model as it is, and ignores \`${ignored.join("`, `")}\``);
  }
  const messages = question.messages.map(plain);
  if (system) messages.unshift({ role: "system", content: system });
  return requests.ask("model.complete", { messages, maxTokens }, parentCall(), signal);
}

/** @param {Question["messages"][number]} message */
function plain({ role, content }) {
  if (typeof content === "string") return { role, content };
  const blocks = content.filter(({ type }) => type !== "reasoning");
  const other = blocks.find(({ type }) => type !== "text");
  if (other) throw unsupported(`a block of type ${other.type}`);
  return { role, content: textOf({ content: blocks }) };
}

/** @param {string} what */
function unsupported(what) {
  const message = `\`ctx.llm\` takes only text in dsh, and not ${what}`;
  // A caller of `stream` may never look at why it has finished.
  warnOnce(message);
  return Object.assign(new Error(message), { code: "INVALID_ARGS" });
}

/**
 * The whole answer comes as one piece. As in DeepSeek Harness, a failure is the last chunk.
 * @param {Question} question
 */
async function* stream(question) {
  let answer;
  try {
    answer = await complete(question);
  } catch (error) {
    const { message, code = "TOOL_FAILED" } = Object(error);
    const kind = code === "ABORTED" ? "aborted" : "error";
    yield { type: "finish", reason: { kind, failure: { message, code } } };
    return;
  }
  const { text, usage } = answer;
  yield { type: "block-start", index: 0, blockType: "text" };
  yield { type: "text-delta", index: 0, text };
  yield { type: "block-end", index: 0, block: { type: "text", text } };
  if (usage) yield { type: "usage", usage: { inputTokens: usage.input, outputTokens: usage.output } };
  yield { type: "finish", reason: { kind: "stop" } };
}

function llmFor() {
  return { complete, stream };
}

module.exports = { llmFor };
