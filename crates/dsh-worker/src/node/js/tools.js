// `ctx.tools`: the plugin's registrations.
"use strict";

const { isConcurrencySafe } = require("./call.js");
const { resultOf } = require("./content.js");
const { parameterSchemaSpecToJsonSchema } = require("./define.js");
const handlers = require("./handlers.js");
const { parentCall } = require("./queue.js");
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
 * @property {(args: any, exec: any) => unknown} execute
 * @property {boolean | ((args: unknown) => unknown)} [isConcurrencySafe]
 * @property {(exec: object, result: object) => Block[] | undefined} [finalizeContent]
 *
 * @typedef {{ name: string, definition: Definition }} Tool
 */

/** @type {Map<string, Tool>} */
const byName = new Map();
/** @type {(name: string) => string} */
let nameFor = (name) => name;

/** DeepSeek Harness takes names such as `getTime` and `get-time`, which become `get_time`. */
function adaptNames() {
  nameFor = (name) =>
    name.replace(/(?<=[a-z\d])(?=[A-Z])|[-.]/g, "_").toLowerCase().replace(/^(?=[\d_])/, "tool_");
}

/** @param {string} written */
function offeredName(written) {
  return nameFor(written);
}

/**
 * The name that this plugin knows a tool by.
 * @param {string} offered
 */
function writtenName(offered) {
  return byName.get(offered)?.definition.name ?? offered;
}

/**
 * @param {string} name
 * @param {Definition} definition
 */
function forHost(name, definition) {
  const { description, parameters, inputSchema, output, ...rest } = definition;
  const isWhole = typeof parameters?.type === "string";
  // For the host to notice a schema that is under a mistyped key.
  const others = Object.entries(rest).filter(([key]) => /^(param|input)/.test(key));
  return {
    ...Object.fromEntries(others),
    name,
    title: rest.title,
    description,
    ...(isWhole ? { inputSchema: parameters } : { parameters, inputSchema }),
    outputSchema: output?.schema ?? rest.outputSchema,
    timeoutMs: rest.timeoutMs && Math.ceil(rest.timeoutMs),
    annotations: annotationsOf(definition),
  };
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
  const told = forHost(name, definition);
  const unregister = handlers.add(scope, { kind: "tool", definition }, told, () => byName.delete(name));
  byName.set(name, { name, definition });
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
  return resultOf(await requests.callTool(nameFor(name), args, parent?.call ?? parentCall()));
}

/** @param {import("./context.js").Scope} scope */
function toolsFor(scope) {
  return {
    register: (/** @type {Definition} */ definition) => register(scope, definition),
    get: (/** @type {string} */ name) => byName.get(nameFor(name))?.definition,
    schemas: () => [...byName.values()].map(schemaOf),
    execute,
    /** @type {(check: () => unknown, options: object) => unknown} */
    guard: (check, options) => require("./guards.js").guard(scope, check, options),
    restrict: (/** @type {object} */ filter) => require("./guards.js").restrict(scope, filter),
  };
}

module.exports = { adaptNames, offeredName, toolsFor, writtenName };
