// JSON that changes no value. JavaScript's own rounds a large integer, writes NaN as null, and a Map
// as {}. Node 20 can neither see a number's text nor write a BigInt, so those cross as marked strings.
"use strict";

/** Every shorter integer is safe. */
const LONG_INTEGER = /(?:^|[\s:,[-])\d{16}/;
/** With the quotes and escapes that tell whether it is in a string. `{16,}` would fill V8's stack. */
const LONG_INTEGER_OR_QUOTE = /\\.|"|(?<![\d.eE+-])(-?\d{16}\d*)(?:\.0+)?(?![\d.eE])/g;

/**
 * An integer that a number would change is a BigInt.
 * @param {string} text
 * @returns {any}
 */
function parse(text) {
  if (!LONG_INTEGER.test(text)) return JSON.parse(text);
  let [mark, isInString] = ["", false];
  const marked = text.replace(LONG_INTEGER_OR_QUOTE, (token, digits) => {
    if (token === '"') isInString = !isInString;
    if (isInString || !digits || fitsNumber(digits)) return token;
    return `"${(mark ||= newMark())}${digits}"`;
  });
  if (!mark) return JSON.parse(text);
  return JSON.parse(marked, (_, value) =>
    typeof value === "string" && value.startsWith(mark) ? BigInt(value.slice(mark.length)) : value,
  );
}

/**
 * A number may print as these digits without being this integer, and the other way round.
 * @param {string} digits
 */
function fitsNumber(digits) {
  return `${Number(digits)}` === digits && BigInt(Number(digits)) === BigInt(digits);
}

/** No data can have guessed it. */
function newMark() {
  return `${require("node:crypto").randomUUID()}:`;
}

/**
 * `JSON.stringify`, with each BigInt as its digits.
 * @param {unknown} value
 * @param {typeof refuseLoss} [check]
 * @returns {string}
 */
function stringify(value, check) {
  let mark = "";
  const text = JSON.stringify(value, function (key, item) {
    if (typeof item === "bigint") return `${(mark ||= newMark())}${item}`;
    return check ? check(this, key, item) : item;
  });
  return mark ? text.replace(new RegExp(`"${mark}(-?\\d+)"`, "g"), "$1") : text;
}

/**
 * Throws unless JSON can hold all of the value.
 * @param {unknown} value
 */
function stringifyWhole(value) {
  return stringify(value, refuseLoss);
}

/**
 * @param {any} holder
 * @param {string} key
 * @param {any} value
 * @returns {unknown}
 */
function refuseLoss(holder, key, value) {
  switch (typeof value) {
    case "string":
      // Cutting a string short often splits an emoji, and half of one is not valid in UTF-8.
      return value.toWellFormed();
    case "boolean":
      return value;
    case "number":
      if (Number.isFinite(value)) return value;
      throw loss(key, value);
    case "undefined":
      // An optional field that is not set.
      if (key !== "" && !Array.isArray(holder)) return value;
      throw loss(key, value);
    case "object":
      if (value === null && holder[key] instanceof Date) throw loss(key, "an invalid Date");
      if (value === null || Array.isArray(value) || kindOf(value) === "Object") return value;
  }
  throw loss(key, `of type ${kindOf(value)}`);
}

/**
 * @param {string} key
 * @param {unknown} what
 */
function loss(key, what) {
  return new Error(`${key === "" ? "it" : `\`${key}\``} is ${what}`);
}

/** @param {unknown} value */
function kindOf(value) {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

module.exports = { parse, stringify, stringifyWhole };
