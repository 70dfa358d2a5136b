// A tool's value as JSON.
"use strict";

const { stringifyWhole } = require("./json.js");

class InvalidOutput extends Error {
  code = "INVALID_TOOL_OUTPUT";
}

/** @param {unknown} value */
function encodeResult(value) {
  try {
    return stringifyWhole(value);
  } catch (error) {
    throw new InvalidOutput(`the result is not JSON: ${Object(error).message}`);
  }
}

module.exports = { encodeResult, InvalidOutput };
