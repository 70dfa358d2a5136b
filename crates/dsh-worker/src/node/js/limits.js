// The profile's limits on sizes. The host would end a worker that sent a frame past them.
"use strict";

const limits = { maxArgs: 0, maxResult: 0 };

/**
 * @param {string} what
 * @param {number} limit
 */
function tooLarge(what, limit) {
  const size = limit % 2 ** 20 === 0 ? `${limit / 2 ** 20} MiB` : `${limit} bytes`;
  return { code: "LIMIT_EXCEEDED", message: `${what} may not exceed ${size}` };
}

module.exports = { limits, tooLarge };
