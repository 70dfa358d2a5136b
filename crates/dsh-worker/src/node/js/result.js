// A tool's value as JSON. `JSON.stringify` alone would turn NaN into null and a Map into {}.
"use strict";

class InvalidOutput extends Error {
  code = "INVALID_TOOL_OUTPUT";
}

/**
 * @this {unknown}
 * @param {string} key
 * @param {any} value
 */
function check(key, value) {
  switch (typeof value) {
    case "string":
      // Cutting a string short often splits an emoji, and half of one is not valid in UTF-8.
      return value.toWellFormed();
    case "boolean":
      return value;
    case "number":
      if (Number.isFinite(value)) return value;
      break;
    case "undefined":
      // An optional field that is not set.
      if (key !== "" && !Array.isArray(this)) return value;
      break;
    case "object":
      if (value === null || Array.isArray(value) || kindOf(value) === "Object") return value;
  }
  const isPlain = typeof value === "number" || value === undefined;
  const what = isPlain ? value : `of type ${kindOf(value)}`;
  throw new Error(`${key === "" ? "it" : `\`${key}\``} is ${what}`);
}

/** @param {unknown} value */
function kindOf(value) {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

/** @param {unknown} value */
function encodeResult(value) {
  try {
    return JSON.stringify(value, check);
  } catch (error) {
    throw new InvalidOutput(`the result is not JSON: ${Object(error).message}`);
  }
}

module.exports = { encodeResult, InvalidOutput };
