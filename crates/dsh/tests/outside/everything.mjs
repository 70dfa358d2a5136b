// Usage: node everything.mjs (URL | COMMAND [ARGUMENT...])
// Uses all of server-everything with the official client, and prints what the client saw as JSON.

import { EventEmitter, once } from "node:events";

import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import * as types from "@modelcontextprotocol/sdk/types.js";

const [command, ...args] = process.argv.slice(2);
const capabilities = { roots: { listChanged: true }, sampling: {}, elicitation: { form: {}, url: {} } };
const client = new Client({ name: "test", version: "1" }, { capabilities });
const [seen, notices] = [{ asked: [], complaints: [] }, new EventEmitter()];
client.onerror = (error) => error.name === "AbortError" || seen.complaints.push(String(error));

const answering = (schema, result) =>
  client.setRequestHandler(schema, ({ params: { _meta, ...params } }) => seen.asked.push(params) && result(params));
answering(types.CreateMessageRequestSchema, () => ({ role: "assistant", model: "m", content: { type: "text", text: "Hi." } }));
answering(types.ElicitRequestSchema, ({ mode }) => ({ action: "accept", ...(mode !== "url" && { content: { name: "Ada" } }) }));
client.setRequestHandler(types.ListRootsRequestSchema, () => ({ roots: [{ uri: "file:///project", name: "那" }] }));
client.setNotificationHandler(types.ResourceUpdatedNotificationSchema, ({ params }) => notices.emit("updated", params));
client.setNotificationHandler(types.ResourceListChangedNotificationSchema, () => notices.emit("resources"));
client.setNotificationHandler(types.LoggingMessageNotificationSchema, ({ params }) => {
  if (/level.message/.test(params.data)) notices.emit("log", Object.keys(params));
});

const isUrl = command.startsWith("http");
await client.connect(
  isUrl ? new StreamableHTTPClientTransport(new URL(command)) : new StdioClientTransport({ command, args, env: process.env }),
);
const failure = ({ code, data }) => ({ code, data: data?.elicitations?.map((it) => it.url) });
const see = async (key, promise) => (seen[key] = await promise.catch(failure));

seen.instructions = client.getInstructions();
seen.server = client.getServerVersion().name;
seen.capabilities = client.getServerCapabilities();
const { tools } = await client.listTools();
const plain = (name) => name.replaceAll("-", "_");
seen.tools = Object.fromEntries(tools.map(({ name, ...tool }) => [plain(name), tool]));
const call = (name, given = {}, options = {}) =>
  client.callTool({ name: tools.find((it) => plain(it.name) === name).name, arguments: given }, undefined, options);

await see("prompts", client.listPrompts());
await see("templates", client.listResourceTemplates());
await see("resources", client.listResources());
for (const uri of [...seen.resources.resources.map((it) => it.uri), "demo://resource/dynamic/text/7", "demo://absent"]) {
  await see(`read ${uri}`, client.readResource({ uri }));
}
for (const [name, given] of [
  ["simple-prompt"],
  ["args-prompt", { city: "杭州" }],
  ["args-prompt", {}],
  ["resource-prompt", { resourceType: "Text", resourceId: "1" }],
]) {
  await see(`get ${name} ${JSON.stringify(given)}`, client.getPrompt({ name, arguments: given }));
}
const [team, text] = [{ type: "ref/prompt", name: "completable-prompt" }, seen.templates.resourceTemplates[0].uriTemplate];
const context = { arguments: { department: "Sales" } };
await see("names", client.complete({ ref: team, argument: { name: "name", value: "" }, context }));
await see("ids", client.complete({ ref: { type: "ref/resource", uri: text }, argument: { name: "resourceId", value: "3" } }));

const link = { url: "https://example.com/", elicitationId: "1" };
for (const [name, given] of [
  ["echo", { message: "那🙂" }],
  ["get_sum", { a: 2, b: 3 }],
  ["get_annotated_message", { messageType: "error", includeImage: true }],
  ["get_resource_links", { count: 2 }],
  ["get_resource_reference", {}],
  ["get_structured_content", { location: "Chicago" }],
  ["get_tiny_image", {}],
  ["get_roots_list", {}],
  ["trigger_sampling_request", { prompt: "Say hi." }],
  ["trigger_elicitation_request", {}],
  ["trigger_url_elicitation", link],
  ["trigger_url_elicitation", { ...link, errorPath: true }],
]) {
  await see(`call ${name} ${JSON.stringify(given)}`, call(name, given));
}

// The client drops a report that it reads along with the result, so only the first is sure.
const onprogress = (report) => (seen.progress ??= report);
await call("trigger_long_running_operation", { duration: 0.6, steps: 2 }, { onprogress });
seen.complaints = seen.complaints.filter((it) => !it.includes("progress notification for an unknown token"));

const listed = once(notices, "resources");
const { content } = await call("gzip_file_as_resource", { name: "a.gz", data: "data:text/plain;base64,YQ==" });
await see("read a new resource", client.readResource({ uri: content[0].uri }));
await listed;

const [updated, logged] = [once(notices, "updated"), once(notices, "log")];
const uri = seen.resources.resources[0].uri;
await see("subscribe", client.subscribeResource({ uri }));
await call("toggle_subscriber_updates");
await see("update", updated);
await see("unsubscribe", client.unsubscribeResource({ uri }));
await see("level", client.setLoggingLevel("debug"));
await call("toggle_simulated_logging");
await see("log", logged);
await call("toggle_simulated_logging");
await call("toggle_subscriber_updates");

console.log(JSON.stringify(seen).replaceAll(/created at [^"]+/g, "created"));
await client.close();
