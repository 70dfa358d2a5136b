// Usage: node client.mjs DSH PACKAGE REVISION STORY [ARGUMENT...]
// Plays a story against `dsh mcp` with an official client, and prints what the client saw as JSON.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { promisify } from "node:util";

const [dsh, name, revision, story, ...rest] = process.argv.slice(2);
const isV1 = name === "@modelcontextprotocol/sdk";
const { Client } = await import(isV1 ? `${name}/client/index.js` : name);
const { StdioClientTransport } = await import(`${name}/${isV1 ? "client/stdio.js" : "stdio"}`);

const lists = new EventEmitter();
const following = (list) => ({
  debounceMs: 0,
  onChanged: (error, items) => (error ? lists.emit("error", error) : lists.emit(list, items)),
});
const options = {
  capabilities: { elicitation: { form: {} } },
  listChanged: { tools: following("tools"), prompts: following("prompts"), resources: following("resources") },
};
if (revision >= "2026-07-28") options.versionNegotiation = { mode: { pin: revision } };
const client = new Client({ name: "test", version: "1" }, options);

const SAMPLES = { string: "Ada", integer: 36, boolean: true };
const forms = [];
const elicit = isV1 ? (await import(`${name}/types.js`)).ElicitRequestSchema : "elicitation/create";
client.setRequestHandler(elicit, (request) => {
  forms.push(request.params.message);
  const fields = Object.entries(request.params.requestedSchema.properties);
  const filled = fields.map(([key, field]) => [key, field.enum?.[0] ?? SAMPLES[field.type]]);
  return { action: "accept", content: Object.fromEntries(filled) };
});

function call(tool, args = {}, how = {}) {
  const params = { name: tool, arguments: args };
  return isV1 ? client.callTool(params, undefined, how) : client.callTool(params, how);
}

// The test that runs this script holds the deadline.
async function waitForJournal(line) {
  const lines = () => readFileSync("journal", { encoding: "utf8", flag: "a+" }).split("\n");
  while (!lines().includes(line)) await setTimeout(5);
}

async function toolsAfter(...command) {
  const [[tools]] = await Promise.all([once(lists, "tools"), promisify(execFile)(dsh, command)]);
  return tools.map((tool) => tool.name);
}

const stories = {
  // Calls whatever a search has put first.
  async search(query, args) {
    const { tools } = await client.listTools();
    const [best] = (await call("find_tools", { query })).structuredContent.tools;
    const result = await call("call_tool", { name: best.name, arguments: JSON.parse(args) });
    return { tools, best, result, forms };
  },

  async code(code) {
    const { tools } = await client.listTools();
    return { tools, result: await call("run_code", { code, description: "A test." }), forms };
  },

  list: () => client.listTools(),

  async call(tool, args) {
    // A client checks a result against the output schema only of a tool that it has listed.
    await client.listTools();
    return call(tool, JSON.parse(args));
  },

  // These clients drop a report that they read along with the result, so that is held back.
  async progress() {
    const reports = new EventEmitter();
    const reported = once(reports, "report");
    const result = call("begin", {}, { onprogress: (report) => reports.emit("report", report) });
    const [report] = await reported;
    await call("finish");
    return { report, result: await result };
  },

  async cancel() {
    const abort = new AbortController();
    const refused = assert.rejects(call("sleep", { ms: 600_000 }, { signal: abort.signal }));
    await waitForJournal("sleeping");
    abort.abort();
    await refused;
    await waitForJournal("cancelled");
    return call("echo", { after: "cancel" });
  },

  async change(folder, plugin) {
    await client.listTools();
    const added = await toolsAfter("plugin", "add", folder);
    const removed = await toolsAfter("plugin", "remove", plugin);
    return { added, removed };
  },

  // Adds the plugin of `fixtures/js/offers.mjs`, and uses all that it offers.
  async offers(folder, plugin) {
    const listed = async (...command) => {
      const notices = ["tools", "prompts", "resources"].map((list) => once(lists, list));
      await promisify(execFile)(dsh, command);
      const [, [prompts], [resources]] = await Promise.all(notices);
      return { prompts, resources };
    };
    await client.listTools();
    const added = await listed("plugin", "add", folder);
    const read = async (uri) => (await client.readResource({ uri })).contents;
    return {
      instructions: client.getInstructions(),
      added,
      templates: (await client.listResourceTemplates()).resourceTemplates,
      messages: (await client.getPrompt({ name: "greet", arguments: { input: "Hello" } })).messages,
      contents: [...(await read("note://today")), ...(await read("picture://7"))],
      unknown: await read("nothing://").catch((error) => error.message),
      survey: (await call("survey")).structuredContent,
      forms,
      removed: await listed("plugin", "remove", plugin),
    };
  },

  // Swaps a plugin's code with another version of it, and calls until that one answers.
  async reload(main, other) {
    const answers = [];
    const ask = async () => answers.push((await call("version")).content[0].text);
    await ask();
    // The client lists again when it is told, and fails if it has closed by then.
    const listed = once(lists, "tools");
    const old = readFileSync(main);
    writeFileSync(main, readFileSync(other));
    writeFileSync(other, old);
    while (answers.at(-1) === answers[0]) await ask();
    await listed;
    return { answers, forms };
  },
};

// A message that the client cannot read or did not expect is reported here, and nowhere else.
const complaints = [];
client.onerror = (error) => complaints.push(error);

const serving = ["search", "code"].includes(story) ? ["mcp", "--tools", story] : ["mcp"];
const transport = new StdioClientTransport({ command: dsh, args: serving, env: process.env });
let agreed;
transport.setProtocolVersion = (version) => (agreed = version);
await client.connect(transport);
assert.equal(isV1 ? agreed : client.getNegotiatedProtocolVersion(), revision);
assert.equal(client.getServerVersion().name, "dsh");

const seen = await stories[story](...rest);
await client.close();
assert.deepEqual(complaints, []);
console.log(JSON.stringify(seen));
