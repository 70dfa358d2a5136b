// The client of a conformance scenario: a user who adds the server to dsh, logs in when told to,
// and calls its tools through `dsh mcp`. Usage: conforming.mjs DSH URL

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";

const [binary, url] = process.argv.slice(2);
const scenario = process.env.MCP_CONFORMANCE_SCENARIO;
const context = JSON.parse(process.env.MCP_CONFORMANCE_CONTEXT ?? "{}");
const env = { ...process.env, DSH_HOME: resolve(mkdtempSync("home-")), SECRET: context.client_secret };

/** Gives what the command has written to stderr, and visits each link that it prints. */
async function dsh(...args) {
  const child = spawn(binary, args, { env });
  createInterface(child.stdout).on("line", (line) => line.startsWith("http") && fetch(line));
  const [said, [status]] = await Promise.all([text(child.stderr), once(child, "close")]);
  if (status && !wantsLogin(said)) throw new Error(said);
  return said;
}

const wantsLogin = (said) => said.includes("`dsh plugin login server`");

function logIn() {
  const own = ["--client-id", context.client_id, "--client-secret-env", "SECRET"];
  const document = ["--client-metadata", "https://conformance-test.local/client-metadata.json"];
  return dsh("plugin", "login", "server", "--no-open", ...(context.client_id ? own : document));
}

/** Gives every reply. */
async function callTools() {
  const child = spawn(binary, ["mcp"], { env, stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const send = (message) => child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  const replies = [];
  async function ask(method, params) {
    send({ id: replies.length, method, params });
    for (;;) {
      const message = JSON.parse((await lines.next()).value);
      if (message.method === "elicitation/create") send({ id: message.id, result: accept(message.params) });
      if (!message.method) return replies.push(message) && message.result;
    }
  }
  const clientInfo = { name: "conforming", version: "1" };
  await ask("initialize", { protocolVersion: "2025-11-25", capabilities: { elicitation: {} }, clientInfo });
  send({ method: "notifications/initialized" });
  for (const call of callsOf((await ask("tools/list")).tools)) await ask("tools/call", call);
  child.stdin.end();
  await once(child, "close");
  return JSON.stringify(replies);
}

/** As a user who leaves a form as it is, and ticks what is to be confirmed. */
function accept({ requestedSchema }) {
  const fields = Object.entries(requestedSchema.properties);
  return { action: "accept", content: Object.fromEntries(fields.map(([name, it]) => [name, it.default ?? true])) };
}

function callsOf(tools) {
  if (context.toolCalls) return context.toolCalls;
  if (scenario === "json-schema-2020-12-preservation") {
    const schema = tools.find(({ name }) => name === "json_schema_2020_12_tool").inputSchema;
    return [{ name: "json_schema_echo", arguments: { schema } }];
  }
  const samples = { number: 2, string: "text" };
  return tools.map(({ name, inputSchema: { required = [], properties } }) => {
    return { name, arguments: Object.fromEntries(required.map((key) => [key, samples[properties[key].type]])) };
  });
}

// Many of these run at once.
mkdirSync(`${env.DSH_HOME}/profiles/default`, { recursive: true });
writeFileSync(`${env.DSH_HOME}/profiles/default/profile.yml`, "limits: {applyMs: 120000, callMs: 120000}");
let said = await dsh("plugin", "add", "--mcp", "server", "--", url);
for (let logins = 0; ; logins++) {
  if (!wantsLogin(said)) said = await callTools();
  console.log(said);
  if (!wantsLogin(said)) break;
  if (logins === 2) throw new Error("it still wants a login");
  said = await logIn();
}
