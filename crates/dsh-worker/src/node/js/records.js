// A session's records as the events of DeepSeek Harness's `session/event`.
"use strict";

const { blocksOf } = require("./content.js");
const { message, userMessage } = require("./messages.js");

/** @typedef {[type: string, data: object]} Happening */

/** @type {Record<string, object>} By the `ending` of a turn. */
const REASONS = {
  answered: { kind: "completed" },
  cancelled: { kind: "aborted", reason: { kind: "user" } },
  failed: { kind: "error", error: { code: "UNKNOWN", message: "the turn has failed" } },
};

/** Follows one session. It counts from the first record that it is given. */
class Chronicle {
  #seq = 0;
  #turn = 0;
  #step = 0;
  /** @type {string[]} Of the latest reply. A result names its call by its place there. */
  #callIds = [];

  /** @param {any} record */
  ofRecord(record) {
    if (record.kind === "user") return this.#stamp(this.#user(record));
    if (record.kind === "assistant") return this.#stamp(this.#assistant(record));
    if (record.kind === "result") return this.#stamp(this.#result(record));
    return [];
  }

  /** @param {string} ending */
  ofEnding(ending) {
    return this.#stamp([["turn/end", { turn: this.#turn, reason: REASONS[ending] }]]);
  }

  /**
   * @param {{ text: string }} record
   * @returns {Happening[]}
   */
  #user({ text }) {
    [this.#turn, this.#step] = [this.#turn + 1, 0];
    return [["turn/start", { turn: this.#turn }], ["user/message", userMessage(text)]];
  }

  /**
   * @param {{ text: string, reasoning: string, calls: any[], usage: any }} record
   * @returns {Happening[]}
   */
  #assistant({ text, reasoning, calls, usage }) {
    const place = { turn: this.#turn, step: ++this.#step };
    this.#callIds = calls.map(({ id }) => id);
    const content = [
      ...(reasoning ? [{ type: "reasoning", text: reasoning }] : []),
      ...(text ? blocksOf(text) : []),
      ...calls.map((call) => ({ type: "tool-call", ...call })),
    ];
    const used = usage ? { usage: { inputTokens: usage.input, outputTokens: usage.output } } : {};
    const said = message("assistant", content, { kind: "model" });
    /** @type {Happening[]} */
    const asked = calls.map(({ id, ...call }) => ["tool/call", { ...place, callId: id, ...call }]);
    return [["assistant/message", { ...place, message: said, ...used }], ...asked];
  }

  /**
   * @param {{ index: number, result: { text: string, outcome: any } }} record
   * @returns {Happening[]}
   */
  #result({ index, result: { text, outcome } }) {
    const [callId, isError] = [this.#callIds[index], !outcome.ok];
    const block = { type: "tool-result", toolCallId: callId, content: blocksOf(text), isError };
    const told = message("user", [block], { kind: "tool", callId });
    const failed = isError ? { error: { name: "Error", code: outcome.error?.code } } : {};
    return [["tool/result", { turn: this.#turn, step: this.#step, message: told, ...failed }]];
  }

  /** @param {Happening[]} happenings */
  #stamp(happenings) {
    return happenings.map(([type, data]) => ({ type, seq: this.#seq++, time: Date.now(), data }));
  }
}

module.exports = { Chronicle };
