import { type Context, defineTool } from "@deepseek-ai/dsh-core";
import { tally, wordsOf } from "./words.js";

export function apply(ctx: Context, config: { locale: string }) {
  ctx.tools.register(
    defineTool({
      name: "word_count",
      description: "Counts the words of a text. Call it when a length must be exact.",
      parameters: {
        text: { type: "string", required: true, description: "The text to count" },
        top: { type: "integer", minimum: 0, description: "How many frequent words to list" },
      },
      annotations: { readOnlyHint: true },
      isConcurrencySafe: true,
      execute({ text, top = 0 }) {
        const words = wordsOf(text, config.locale);
        return { words: words.length, frequent: tally(words).slice(0, top) };
      },
      output: {
        render: (_, { words, frequent }) =>
          [`${words} words`, ...frequent.map(({ word, count }) => `${word}: ${count}`)].join("\n"),
      },
    }),
  );
}
