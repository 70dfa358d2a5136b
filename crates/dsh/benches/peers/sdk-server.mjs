// first-tool's addition, as a server on the official TypeScript MCP SDK. With the argument `http`
// it serves that in the SDK's fastest way: a session for each client, and JSON in place of events.
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { z } from 'zod';

function adder() {
  const server = new McpServer({ name: 'adder', version: '1.0.0' });
  const tool = { description: 'Adds two numbers.', inputSchema: { a: z.number(), b: z.number() } };
  server.registerTool('math_add_calc', tool, ({ a, b }) => {
    const value = { result: a + b, formula: `${a} + ${b} = ${a + b}` };
    return { content: [{ type: 'text', text: JSON.stringify(value) }], structuredContent: value };
  });
  return server;
}

async function serveHttp() {
  // Only here, so that they do not slow the start on stdio.
  const { createServer } = await import('node:http');
  const { json } = await import('node:stream/consumers');
  const sdk = await import('@modelcontextprotocol/sdk/server/streamableHttp.js');
  const sessions = new Map();
  async function newSession() {
    const transport = new sdk.StreamableHTTPServerTransport({
      sessionIdGenerator: () => crypto.randomUUID(),
      onsessioninitialized: (id) => void sessions.set(id, transport),
      enableJsonResponse: true,
    });
    await adder().connect(transport);
    return transport;
  }
  const server = createServer(async (request, response) => {
    const transport = sessions.get(request.headers['mcp-session-id']) ?? (await newSession());
    await transport.handleRequest(request, response, await json(request));
  });
  server.listen(0, '127.0.0.1', () => {
    const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
    console.log(JSON.stringify({ url: `http://127.0.0.1:${port}/mcp`, token: 'none' }));
  });
}

await (process.argv[2] === 'http' ? serveHttp() : adder().connect(new StdioServerTransport()));
