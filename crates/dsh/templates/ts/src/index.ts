import { type Context, defineTool } from "@deepseek-ai/dsh-core";

const greet = defineTool({
  name: "greet",
  description: "Greets a person by name. Call it when the user asks to say hello to someone.",
  parameters: {
    name: {
      type: "string",
      required: true,
      description: "The name of the person to greet, such as Ada.",
    },
  },
  output: {
    schema: {
      type: "object",
      properties: {
        greeting: { type: "string", required: true, description: "The sentence to say to them." },
      },
    },
  },
  annotations: { readOnlyHint: true },
  isConcurrencySafe: true,
  execute: ({ name }) => ({ greeting: `Hello, ${name}!` }),
});

export function apply(ctx: Context) {
  ctx.tools.register(greet);
}
