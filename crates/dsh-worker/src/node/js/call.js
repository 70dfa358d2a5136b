// One call from the host, to a handler of any kind, from its arguments to its answer.
"use strict";

const { agentFor } = require("./agents.js");
const { failure, images, render } = require("./content.js");
const { within } = require("./current.js");
const { limits, tooLarge } = require("./limits.js");
const requests = require("./requests.js");
const { encodeResult } = require("./result.js");
const wire = require("./wire.js");

/**
 * @typedef {import("./tools.js").Definition} Definition
 * @typedef {ReturnType<Call["exec"]>} Exec
 */

class Call {
  /** @type {AbortController | undefined} Made on demand, since that is slow and few tools ask. */
  #controller;
  #resultBytes = 0;
  #isCancelled = false;
  isOver = false;

  /**
   * @param {number} id
   * @param {import("./handlers.js").Handler} handler
   * @param {unknown} args
   * @param {string} [session]
   */
  constructor(id, { kind, definition }, args, session) {
    this.agent = agentFor(session);
    this.id = id;
    this.isTool = kind === "tool";
    this.isCommand = kind === "command";
    this.definition = definition;
    this.args = args;
    this.isExclusive = !isConcurrencySafe(definition, args);
  }

  async run() {
    const [call, exec] = [this.id, this.exec()];
    try {
      const value = await within(this, () => this.definition.execute(this.args, exec));
      const json = encodeResult(value);
      const rendering = render(this.definition, exec, value);
      if (rendering) this.#send({ render: { call } }, rendering.text);
      for (const ref of rendering?.refs ?? []) {
        exec.attach(ref.mediaType, (await images.read?.(ref))?.data ?? "");
      }
      this.#send({ complete: { call } }, json);
    } catch (thrown) {
      wire.send({ fail: { call, error: failure(this.definition, exec, thrown) } });
    }
    this.isOver = true;
    if (this.#isCancelled) wire.send({ ended: { call } });
  }

  cancel() {
    this.#isCancelled = true;
    this.#abortController().abort();
    wire.send({ noticed: { call: this.id } });
  }

  #abortController() {
    return (this.#controller ??= new AbortController());
  }

  /** The second argument of `execute`. */
  exec() {
    const [call, signal] = [this.id, () => this.#abortController().signal];
    const callId = `${process.pid}-${call}`;
    return {
      agent: this.agent,
      callId,
      rootCallId: callId,
      name: this.definition.name,
      arguments: this.args,
      token: { call },
      get signal() {
        return signal();
      },
      /** @type {(done: number, total?: number, message?: string) => void} */
      progress(done, total = 0, message = "") {
        [done, total] = [done, total].map((count) => (Number.isFinite(count) ? count : 0));
        wire.send({ progress: { call, progress: { done, total, message: wire.text(message) } } });
      },
      /** @type {(mediaType: string, bytes: Uint8Array | string) => void} */
      attach: (media, bytes) =>
        this.#send({ content: { call, block: { file: { media: wire.text(media) } } } }, bytes),
      /** @type {(name: string, args?: unknown) => Promise<unknown>} */
      async callTool(name, args) {
        const { ok, value, text, error } = await requests.callTool(name, args, call);
        if (!ok) throw Object.assign(new Error(error.message), error);
        // Only an object can carry it, and its JSON stays the tool's own.
        const canCarry = text !== undefined && Object(value) === value && !("_text" in Object(value));
        return canCarry ? Object.defineProperty(value, "_text", { value: text }) : value;
      },
      /** @type {(message: string, schema?: object) => Promise<unknown>} */
      ask: (message, schema) => requests.ask("user.ask", { message, schema }, call),
      info: () => requests.ask("call.info", {}, call),
      deferContext: () => wire.warnOnce("`exec.deferContext` does nothing in dsh"),
      concludeTurn: () => wire.warnOnce("`exec.concludeTurn` does nothing in dsh"),
    };
  }

  /**
   * @param {object} header
   * @param {string | Uint8Array} body
   */
  #send(header, body) {
    this.#resultBytes += Buffer.byteLength(body);
    if (this.#resultBytes > limits.maxResult) throw tooLarge("a result", limits.maxResult);
    wire.send(header, body);
  }
}

/**
 * @param {Definition} definition
 * @param {unknown} args
 */
function isConcurrencySafe(definition, args) {
  const declared = definition.isConcurrencySafe;
  try {
    return (typeof declared === "function" ? declared.call(definition, args) : declared) === true;
  } catch {
    return false;
  }
}

module.exports = { Call, isConcurrencySafe };
