// first-tool's addition, as a server on the official TypeScript MCP SDK.
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { z } from 'zod';

const server = new McpServer({ name: 'adder', version: '1.0.0' });
const tool = { description: 'Adds two numbers.', inputSchema: { a: z.number(), b: z.number() } };
server.registerTool('math_add_calc', tool, ({ a, b }) => {
  const value = { result: a + b, formula: `${a} + ${b} = ${a + b}` };
  return { content: [{ type: 'text', text: JSON.stringify(value) }], structuredContent: value };
});
await server.connect(new StdioServerTransport());
