// A call's arguments, as a person has to read them to judge it.

import { compact, isObject, pretty, tryParse } from "../json.js";
import { h } from "../parts/dom.js";
import { block, fold } from "../parts/pieces.js";
import { t } from "../words/index.js";

const SHORT = 200;
/** Characters that would hide or reorder text. */
const UNSEEN = /((?![\n\t])[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\u{e0100}-\u{e01ef}])/u;
/** Past this, a mark for each such character would freeze the page. */
const MAX_READABLE = 1 << 20;

/** With a marked escape for each of those. @param {string} text */
export function legible(text) {
  const escape = (/** @type {string} */ unseen) =>
    unseen === "\r" ? "\\r" : `\\u${unseen.codePointAt(0)?.toString(16).padStart(4, "0")}`;
  const whole = h("span");
  for (const [at, part] of text.split(UNSEEN).entries()) {
    whole.append(at % 2 ? h("mark", "", escape(part)) : part);
  }
  return whole;
}

/** @param {Edit} edit */
function diff({ lines }) {
  const shown = block("diff");
  for (const line of lines) {
    const tag = /** @type {const} */ ({ "-": "del", "+": "ins" })[line[0]] ?? "span";
    shown.append(h(tag, "", legible(`${line[0]} ${line.slice(1).replace(/\n$/, "")}`)));
  }
  return shown;
}

/** All that the `edits` do not show. @param {Record<string, any>} args @param {Edit[]} edits */
function besides(args, edits) {
  const shown = new Set(edits.flatMap(({ paths }) => paths));
  const rest = (/** @type {Record<string, any>} */ object, /** @type {string} */ prefix) =>
    Object.entries(object).filter(([key]) => !shown.has(prefix + key));
  return rest(args, "").flatMap(([key, value]) => {
    const isEdit = (/** @type {unknown} */ item, /** @type {number} */ at) =>
      isObject(item) && Object.keys(item).length > 0 && rest(item, `${key}[${at}].`).length === 0;
    const isShown = Array.isArray(value) && value.length > 0 && value.every(isEdit);
    return isShown ? [] : [{ key, value }];
  });
}

/** The short ones come first, so that a file's path is in sight above its text. */
export function argumentParts(/** @type {Approval} */ { arguments: json, edits }) {
  const args = json.length <= MAX_READABLE && tryParse(json);
  const exact = () => [block("code", json)];
  if (!isObject(args) || Object.keys(args).length === 0) return exact();
  const [short, long] = [h("dl", "facts"), h("div", "long")];
  for (const { key, value } of besides(args, edits)) {
    const isText = typeof value === "string" && value.trim() !== "";
    const line = isText ? value : compact(value);
    if (line.length <= SHORT && !line.includes("\n")) {
      short.append(h("dt", "", legible(key)), h("dd", "", legible(line)));
      continue;
    }
    const size = isText && h("small", "", ` ${t.lineCount(value.trimEnd().split("\n").length)}`);
    const text = legible(isText ? value : pretty(value));
    long.append(h("h3", "", legible(key), size), block("code", text));
  }
  for (const edit of edits) long.append(h("h3", "", edit.paths.join(" → ")), diff(edit));
  const filled = [short, long].filter((part) => part.hasChildNodes());
  return [...filled, fold("aside", [t.exactJson], exact)];
}
