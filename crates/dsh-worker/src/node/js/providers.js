// DeepSeek Harness's own `llm`, with the profile's model as its one provider.
"use strict";

const inert = require("./inert.js");
const { llmFor } = require("./llm.js");

const PROFILE = { provider: "dsh", model: "profile" };
const ADDING = ["registerAdapter", "registerConfigurableProviders", "registerModelDiscovery"];

/** @param {any} module `@deepseek-ai/dsh-llm` */
function llmOver({ LlmAdapter, LlmRuntime }) {
  const { complete, stream } = llmFor();

  class Profile extends LlmAdapter {
    /** @param {string} provider */
    async listModels(provider) {
      return [await this.resolveModel(provider, PROFILE.model)];
    }

    /** @type {(provider: string, id: string) => Promise<object>} */
    async resolveModel(provider, id) {
      return { provider, id, name: "The profile's model", inputModalities: ["text"] };
    }

    /** @param {import("./llm.js").Question & typeof PROFILE} question */
    stream(question) {
      const { provider, model: _model, ...plain } = question;
      return stream(provider === PROFILE.provider ? plain : question);
    }
  }

  class Llm extends LlmRuntime {
    /** @param {unknown} ctx */
    constructor(ctx) {
      super(ctx);
      super.registerAdapter([PROFILE.provider], new Profile());
      this.complete = complete;
    }

    /** @param {string} provider One that the plugin has not added itself means the profile's. */
    registration(provider) {
      return super.registration(this.adapters.has(provider) ? provider : PROFILE.provider);
    }

    /** @param {any} question */
    stream(question) {
      return this.adapters.has(question.provider) ? super.stream(question) : stream(question);
    }
  }

  // What these add serves the plugin's own requests, and never the host's.
  for (const method of ADDING) {
    Llm.prototype[method] = function (/** @type {unknown[]} */ ...args) {
      inert.note(`llm.${method}`);
      return LlmRuntime.prototype[method].apply(this, args);
    };
  }
  return Llm;
}

module.exports = { llmOver, PROFILE };
