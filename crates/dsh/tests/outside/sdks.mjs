// Asks the server at a base URL through a provider's SDK, and prints what that makes of the stream.
// Usage: sdks.mjs chat|responses|anthropic URL

/**
 * @typedef {object} Reply
 * @property {string} text
 * @property {string} reasoning
 * @property {string[]} seals Signatures and encrypted reasoning, in order.
 * @property {[string, unknown][]} calls Each name with its arguments.
 * @property {number[]} usage All input, the cached part of it, and output.
 */

const [format, url] = process.argv.slice(2);
const options = { apiKey: "made-up", maxRetries: 0 };
const [model, messages] = ["first", [{ role: "user", content: "go" }]];

/** @param {{name: string, arguments: string}} call */
const parsed = (call) => [call.name, JSON.parse(call.arguments || "{}")];

async function openai() {
  const { OpenAI } = await import("openai");
  return new OpenAI({ ...options, baseURL: url });
}

/** @type {Record<string, () => Promise<Reply>>} */
const readers = {
  async chat() {
    const stream = (await openai()).chat.completions.stream({ model, messages });
    // Other providers have added these fields, so the SDK keeps only their latest piece.
    const deltas = [];
    stream.on("chunk", (chunk) => deltas.push(chunk.choices[0]?.delta ?? {}));
    const { choices, usage } = await stream.finalChatCompletion();
    const { cached_tokens: cached } = usage.prompt_tokens_details;
    return {
      text: choices[0].message.content,
      reasoning: deltas.map((delta) => delta.reasoning_content).join(""),
      seals: deltas.flatMap((delta) => delta.reasoning_details ?? []).map((detail) => detail.data),
      calls: choices[0].message.tool_calls.map((call) => parsed(call.function)),
      usage: [usage.prompt_tokens, cached, usage.completion_tokens],
    };
  },

  async responses() {
    const stream = (await openai()).responses.stream({ model, input: messages, store: false });
    const { output, output_text: text, usage, error } = await stream.finalResponse();
    if (error) throw new Error(error.message);
    const thoughts = output.filter((item) => item.type === "reasoning");
    return {
      text,
      reasoning: thoughts.flatMap((item) => item.summary.map((part) => part.text)).join(""),
      seals: thoughts.map((item) => item.encrypted_content),
      calls: output.filter((item) => item.type === "function_call").map(parsed),
      usage: [usage.input_tokens, usage.input_tokens_details.cached_tokens, usage.output_tokens],
    };
  },

  async anthropic() {
    const { Anthropic } = await import("@anthropic-ai/sdk");
    const client = new Anthropic({ ...options, baseURL: new URL(url).origin });
    const stream = client.messages.stream({ model, messages, max_tokens: 100 });
    const { content, usage } = await stream.finalMessage();
    const cached = usage.cache_read_input_tokens;
    const fresh = usage.input_tokens + usage.cache_creation_input_tokens;
    return {
      text: content.map((block) => block.text).join(""),
      reasoning: content.map((block) => block.thinking).join(""),
      seals: content.flatMap((block) => block.signature ?? block.data ?? []),
      calls: content.filter((block) => block.type === "tool_use").map((it) => [it.name, it.input]),
      usage: [fresh + cached, cached, usage.output_tokens],
    };
  },
};

console.log(JSON.stringify(await readers[format]()));
