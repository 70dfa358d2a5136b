// first-tool's addition, as a plugin for DeepSeek Harness.
import { defineTool } from '@deepseek-ai/dsh-tools';

export const inject = ['tools'];

export function apply(ctx) {
  const number = { type: 'number', required: true };
  const properties = { result: number, formula: { type: 'string', required: true } };
  ctx.tools.register(defineTool({
    name: 'math_add_calc',
    description: 'Adds two numbers.',
    parameters: { a: number, b: number },
    output: {
      schema: { type: 'object', properties, additionalProperties: false },
      render: (_args, value) => [{ type: 'text', text: JSON.stringify(value) }],
    },
    execute: async ({ a, b }) => ({ result: a + b, formula: `${a} + ${b} = ${a + b}` }),
  }));
}
