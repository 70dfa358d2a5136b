// A tool call in a conversation: one row, which unfolds to its arguments and its result.

import { compact, isObject, tryParse } from "../json.js";
import { button, h } from "../parts/dom.js";
import {
  attachments, commandFailure, outcomeParts, textBlock, valueBlock,
} from "../parts/outcome.js";
import { fold } from "../parts/pieces.js";
import { state } from "../state.js";
import { replay } from "../tools/view.js";
import { duration, t } from "../words/index.js";

const PREVIEW_LENGTH = 200;
const LONG = 100;
const INNER_SHOWN = 10;

/** @param {unknown} value */
function preview(value) {
  const pair = (/** @type {[string, unknown]} */ [key, item]) => `${key}: ${compact(item)}`;
  if (!isObject(value)) return compact(value).slice(0, PREVIEW_LENGTH);
  // A file's text must not push its path out of the row.
  const isLong = (/** @type {string} */ text) => Number(text.length > LONG);
  const pairs = Object.entries(value).map(pair).toSorted((a, b) => isLong(a) - isLong(b));
  return pairs.join(", ").slice(0, PREVIEW_LENGTH);
}

/** @typedef {{outcome: Outcome, text?: string, span: Span}} Result */

/** @param {Result} result */
function gistOf({ outcome, text: told }) {
  const { error, cut, text, value } = outcome;
  if (error?.details?.guard) return `${t.refusedBy(error.details.guard)} · ${error.message}`;
  if (error) return `${t.callFailure(error.code)}: ${error.message}`;
  const said = cut ? (told ?? t.tooLarge) : text || preview(value);
  return [commandFailure(outcome), said].filter(Boolean).join(" · ");
}

/** A plugin may have a tool of the same name as one of dsh's. @param {string} name */
function isListed(name) {
  return state.tools.some((tool) => tool.name === name);
}

/** A call through `call_tool` shows as a call of the tool that it names. @param {Call} call */
function unwrapped({ name, arguments: json }) {
  const args = name === "call_tool" && !isListed(name) && tryParse(json);
  if (typeof args?.name !== "string") return { name, json };
  const inner = args.arguments ?? {};
  return { name: args.name, json: typeof inner === "string" ? inner : compact(inner) };
}

/** @param {string} name @param {string} json @param {Result} [result] */
function row(name, json, result) {
  const args = tryParse(json);
  const outcome = result?.outcome;
  const program = name === "run_code" && typeof args?.code === "string" ? args : undefined;
  const isSearch = name === "find_tools" && !isListed(name);
  const tone = outcome && (outcome.error ? "bad" : commandFailure(outcome) ? "warn" : "good");
  const gist = result && gistOf(result);
  const summary = [
    h("i", `dot ${tone ?? ""}`),
    h("code", "", program ? t.program : name),
    h("span", "given", program ? String(program.description ?? "") : preview(args ?? json)),
    h("small", result ? "" : "pending", result ? duration(result.span.ms) : t.unfinished),
    gist && h("span", `gist ${tone}`, gist.slice(0, PREVIEW_LENGTH)),
  ];
  return fold("call", summary, () => [
    h("h2", "", program ? t.program : t.arguments),
    program ? textBlock(program.code) : valueBlock(args ?? json),
    outcome && h("h2", "", t.result),
    ...(outcome ? outcomeParts(outcome, result.text) : []),
    !program && !isSearch && button(t.replay, () => replay(name, json)),
  ]);
}

/** @param {Call} call @param {(name: string) => string} urlOf */
export function callRows(call, urlOf) {
  const [{ name, json }, { inner = [], result }] = [unwrapped(call), call];
  const rows = inner.map((made) => row(made.name, compact(made.arguments), made));
  const rest = rows.splice(INNER_SHOWN);
  const more = h("details", "aside", h("summary", "", t.andMore(rest.length)), ...rest);
  return h(
    "div",
    "calls card",
    row(name, json, result),
    rows.length > 0 && h("div", "inner", ...rows, rest.length > 0 && more),
    attachments(result?.attachments, urlOf),
  );
}
