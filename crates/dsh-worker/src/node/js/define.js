// `defineTool`, and the schema functions that come with it. dsh itself does the schema work.
"use strict";

const { stringify } = require("./json.js");
const { ask } = require("./parent.js");

class ToolArgsError extends Error {
  name = "ToolArgsError";
  code = "INVALID_ARGS";

  /** @param {string[]} violations */
  constructor(violations) {
    super(violations.join("; "));
    this.violations = violations;
  }
}

class JsonSchemaError extends Error {
  name = "JsonSchemaError";
  code = "UNSUPPORTED_SCHEMA";

  /** @param {string[]} violations */
  constructor(violations) {
    super(violations.join("; "));
    this.violations = violations;
  }
}

class ToolOutputError extends Error {
  name = "ToolOutputError";
  code = "INVALID_TOOL_OUTPUT";

  /**
   * @param {string} tool
   * @param {string[]} violations
   */
  constructor(tool, violations) {
    super(`${tool}: ${violations.join("; ")}`);
    this.violations = violations;
  }
}

/**
 * @param {unknown} spec
 * @returns {Record<string, unknown>}
 */
function valueSchemaSpecToJsonSchema(spec) {
  try {
    return ask("expand", stringify(spec));
  } catch (error) {
    throw new JsonSchemaError([Object(error).message]);
  }
}

/**
 * A parameter called `type` has a schema for its value, so a string there marks a whole schema.
 * @param {Record<string, unknown>} [spec]
 */
function parameterSchemaSpecToJsonSchema(spec = {}) {
  const isWhole = typeof spec.type === "string";
  return valueSchemaSpecToJsonSchema(isWhole ? spec : { type: "object", properties: spec });
}

/**
 * @param {unknown} schema
 * @param {unknown} value
 * @returns {string[]} What is wrong with the value.
 */
function validateJsonSchemaValue(schema, value) {
  return ask("validate", stringify([schema, value]));
}

/**
 * @param {Record<string, unknown>} spec
 * @param {unknown} args
 */
function validateArgs(spec, args) {
  return validateJsonSchemaValue(parameterSchemaSpecToJsonSchema(spec), args);
}

/** @param {unknown} schema */
function assertSupportedJsonSchema(schema) {
  valueSchemaSpecToJsonSchema(schema);
}

/** @param {{ type?: unknown }} schema */
function assertObjectJsonSchema(schema) {
  if (schema?.type !== "object") throw new JsonSchemaError(['the root must have "type": "object"']);
  assertSupportedJsonSchema(schema);
}

/**
 * @param {import("./tools.js").Definition} options
 * @returns {import("./tools.js").Definition}
 */
function defineTool(options) {
  const { parameters, inputSchema, output, execute } = options;
  const tool = { ...options };
  try {
    if (!inputSchema) tool.parameters = parameterSchemaSpecToJsonSchema(parameters);
    if (output?.schema) {
      tool.output = { ...output, schema: valueSchemaSpecToJsonSchema(output.schema) };
    }
  } catch (error) {
    throw new TypeError(`tool \`${options.name}\`: ${Object(error).message}`, { cause: error });
  }
  if (typeof execute !== "function") return tool;
  tool.execute = async function (args, exec) {
    // The host has checked a call's own arguments, but one tool may also run another directly.
    const isChecked = exec && args === Reflect.get(exec, "arguments");
    const violations = isChecked ? [] : validateJsonSchemaValue(inputSchema ?? tool.parameters, args);
    if (violations.length > 0) throw new ToolArgsError(violations);
    return execute.call(this, args, exec);
  };
  return tool;
}

module.exports = {
  assertObjectJsonSchema,
  assertSupportedJsonSchema,
  defineTool,
  JsonSchemaError,
  parameterSchemaSpecToJsonSchema,
  RUN_CODE_NAME: "run_code",
  TOOL_ABORTED: "ABORTED",
  TOOL_ABORTED_BEFORE_DISPATCH: "ABORTED_BEFORE_DISPATCH",
  ToolArgsError,
  ToolOutputError,
  validateArgs,
  validateJsonSchemaValue,
  valueSchemaSpecToJsonSchema,
};
