// JSON that keeps the digits of 64-bit integers, which a JavaScript number would round.

export const isSupported = "rawJSON" in JSON;

/** @param {string} text @returns {any} */
export function parse(text) {
  // A reviver is many times slower, and fifteen digits always fit.
  return /\d{16}/.test(text) ? JSON.parse(text, keepDigits) : JSON.parse(text);
}

/** @param {string} _key @param {unknown} value @param {{source: string}} [context] */
function keepDigits(_key, value, context) {
  const isRounded = typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER;
  return isRounded && context ? JSON.rawJSON(context.source) : value;
}

/** The value of `text`, or undefined if it is not JSON. @param {string} text */
export function tryParse(text) {
  try {
    return parse(text);
  } catch {
    return undefined;
  }
}

/** @param {unknown} value */
export const pretty = (value) => JSON.stringify(value, null, 2) ?? "";

/** @param {unknown} value */
export const compact = (value) => JSON.stringify(value) ?? "";

/** @param {unknown} value */
export const isNumber = (value) => typeof value === "number" || JSON.isRawJSON(value);

/** @param {unknown} value @returns {value is Record<string, any>} */
export function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !isNumber(value);
}

/** Never what an object inherits. @param {Record<string, any>} object @param {string} key */
export const memberOf = (object, key) => (Object.hasOwn(object, key) ? object[key] : undefined);

/** @param {Record<string, unknown>[]} objects */
export const keysOf = (...objects) => [...new Set(objects.flatMap(Object.keys))];

/** The order of members does not count. @param {unknown} a @param {unknown} b @returns {boolean} */
export function isSame(a, b) {
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, at) => isSame(item, b[at]));
  }
  if (!isObject(a) || !isObject(b)) return compact(a) === compact(b);
  return keysOf(a, b).every((key) => isSame(memberOf(a, key), memberOf(b, key)));
}
