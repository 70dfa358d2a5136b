// `ctx.tools`: the plugin's registrations.
"use strict";

const { isConcurrencySafe } = require("./call.js");
const { blocksOf } = require("./content.js");
const { parameterSchemaSpecToJsonSchema } = require("./define.js");
const { refusePolicy } = require("./events.js");
const { stringify } = require("./json.js");
const { exclusiveCall } = require("./queue.js");
const requests = require("./requests.js");
const { fail } = require("./scope.js");
const wire = require("./wire.js");

/**
 * @typedef {{ type: string, text?: string }} Block
 * @typedef {(args: unknown, value: unknown) => Block[] | string} Render
 *
 * @typedef {object} Definition
 * @property {string} name
 * @property {string} [title]
 * @property {string} [description]
 * @property {Record<string, unknown>} [parameters] The short form, or a whole JSON Schema.
 * @property {object} [inputSchema]
 * @property {object} [outputSchema]
 * @property {{ schema?: object, render?: Render }} [output]
 * @property {number} [timeoutMs]
 * @property {object} [annotations]
 * @property {(args: unknown, exec: object) => unknown} execute
 * @property {boolean | ((args: unknown) => unknown)} [isConcurrencySafe]
 * @property {(exec: object, result: object) => Block[] | undefined} [finalizeContent]
 *
 * @typedef {{ name: string, definition: Definition, unregister: () => unknown }} Tool
 */

/** @type {Map<number, Tool>} */
const byId = new Map();
/** @type {Map<string, Tool>} */
const byName = new Map();
let lastId = 0;
/** @type {(name: string) => string} */
let nameFor = (name) => name;

/** DeepSeek Harness takes names such as `getTime` and `get-time`, which become `get_time`. */
function adaptNames() {
  nameFor = (name) =>
    name.replace(/(?<=[a-z\d])(?=[A-Z])|[-.]/g, "_").toLowerCase().replace(/^(?=[\d_])/, "tool_");
}

/**
 * @param {string} name
 * @param {Definition} definition
 */
function toJson(name, definition) {
  const { description, parameters, inputSchema, output, ...rest } = definition;
  const isWhole = typeof parameters?.type === "string";
  // For the host to notice a schema that is under a mistyped key.
  const others = Object.entries(rest).filter(([key]) => /^(param|input)/.test(key));
  return stringify({
    ...Object.fromEntries(others),
    name,
    title: rest.title,
    description: description?.toWellFormed(),
    ...(isWhole ? { inputSchema: parameters } : { parameters, inputSchema }),
    outputSchema: output?.schema ?? rest.outputSchema,
    timeoutMs: rest.timeoutMs && Math.ceil(rest.timeoutMs),
    annotations: annotationsOf(definition),
  });
}

/**
 * The host orders a model's calls before it has their arguments, so it hears only of a tool that is
 * safe with any.
 * @param {Definition} definition
 */
function annotationsOf(definition) {
  const { annotations, isConcurrencySafe: declared } = definition;
  const takesArgs = typeof declared === "function" && declared.length > 0;
  const isSafe = !takesArgs && isConcurrencySafe(definition, undefined);
  return isSafe ? { concurrencySafeHint: true, ...annotations } : annotations;
}

/**
 * @param {import("./context.js").Scope} scope
 * @param {Definition} definition
 */
function register(scope, definition) {
  if (typeof definition?.name !== "string" || typeof definition.execute !== "function") {
    throw fail(new TypeError("a tool needs a `name` and an `execute` function"));
  }
  const name = nameFor(definition.name);
  if (byName.has(name)) throw fail(new Error(`tool \`${name}\` is registered twice`));
  if (name !== definition.name) {
    wire.warnOnce(`its tool \`${definition.name}\` is offered as \`${name}\``);
  }
  const [id, json] = [++lastId, toJson(name, definition)];
  const unregister = scope.effect(() => () => {
    byId.delete(id);
    byName.delete(name);
    wire.send({ unregister: { handler: id } });
  });
  const tool = { name, definition, unregister };
  byId.set(id, tool);
  byName.set(name, tool);
  wire.send({ register: { handler: id, kind: "tool" } }, json);
  return unregister;
}

/** @param {Tool} tool */
function schemaOf({ name, definition: { description, parameters, inputSchema } }) {
  const schema = inputSchema ?? parameterSchemaSpecToJsonSchema(parameters);
  return { name, description, parameters: schema };
}

/**
 * A call in DeepSeek Harness's form, which never rejects.
 * @param {{ name: string, arguments?: unknown, parent?: { call?: number } }} request
 */
async function execute({ name, arguments: args, parent }) {
  // With no parent it would queue behind the call that is most likely waiting for it.
  const caller = parent?.call ?? exclusiveCall();
  const { ok, value, text, error } = await requests.send(nameFor(name), args, caller);
  const content = blocksOf(ok ? (text ?? value) : error.message);
  if (ok) return { isError: false, value, content };
  return { isError: true, error: { message: error.message, info: { code: error.code } }, content };
}

/** @param {import("./context.js").Scope} scope */
function toolsFor(scope) {
  const refuse = (/** @type {string} */ method) => () => {
    throw refusePolicy(`ctx.tools.${method}`);
  };
  return {
    register: (/** @type {Definition} */ definition) => register(scope, definition),
    get: (/** @type {string} */ name) => byName.get(nameFor(name))?.definition,
    schemas: () => [...byName.values()].map(schemaOf),
    execute,
    guard: refuse("guard"),
    restrict: refuse("restrict"),
  };
}

module.exports = { adaptNames, byId, toolsFor };
