// An MCP server behind the TypeScript SDK's OAuth routes and its example provider. It prints its URL.

import { once } from "node:events";

import { DemoInMemoryAuthProvider } from "@modelcontextprotocol/sdk/examples/server/demoInMemoryOAuthProvider.js";
import { requireBearerAuth } from "@modelcontextprotocol/sdk/server/auth/middleware/bearerAuth.js";
import { mcpAuthRouter } from "@modelcontextprotocol/sdk/server/auth/router.js";
import { createMcpExpressApp } from "@modelcontextprotocol/sdk/server/express.js";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";

const app = createMcpExpressApp();
const listener = app.listen(0, "127.0.0.1");
await once(listener, "listening");
const url = new URL(`http://127.0.0.1:${listener.address().port}/mcp`);
const provider = new DemoInMemoryAuthProvider((resource) => String(resource) === url.href);
app.use(mcpAuthRouter({ provider, issuerUrl: new URL(url.origin), resourceServerUrl: url, scopesSupported: ["tools"] }));
app.post("/mcp", requireBearerAuth({ verifier: provider }), async (request, response) => {
  const server = new McpServer({ name: "guarded", version: "1" });
  server.registerTool("scopes", {}, ({ authInfo }) => ({ content: [{ type: "text", text: authInfo.scopes.join() }] }));
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
  await server.connect(transport);
  await transport.handleRequest(request, response, request.body);
});
console.log(url.href);
