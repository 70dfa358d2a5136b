// The small pieces that every view is made of.

import { t } from "../words/index.js";
import { button, fill, h } from "./dom.js";

/** @typedef {import("./dom.js").Child} Child */

/** @param {string} text */
export const command = (text) => h("pre", "command", text);

/** One word of a shell command. @param {string} text */
export const quote = (text) => `'${text.replaceAll("'", String.raw`'\''`)}'`;

/** @param {string} text */
export const badge = (text, tone = "") => h("span", `badge ${tone}`, text);

/** @param {string} label @param {() => string} text */
export function copyButton(label, text, className = "") {
  const element = button(label, copy, className);
  async function copy() {
    // There is no clipboard on a plain-HTTP address other than this machine's.
    if (!navigator.clipboard) return void prompt(label, text());
    await navigator.clipboard.writeText(text());
    element.textContent = t.copied;
    setTimeout(() => (element.textContent = label), 1500);
  }
  return element;
}

/** A folded section whose body is built when it is first opened. */
export function fold(
  /** @type {string} */ className,
  /** @type {Child[]} */ summary,
  /** @type {() => Child[]} */ body,
) {
  const content = h("div", "fold-body");
  const details = h("details", className, h("summary", "", ...summary), content);
  details.addEventListener("toggle", () => fill(content, ...body()), { once: true });
  return details;
}

/** @param {string} label @param {string} [help] */
export function checkbox(label, help, checked = false) {
  const box = h("input", { type: "checkbox", checked });
  const element = h("label", "check", box, h("span", "", label, help && h("small", "", help)));
  return { box, element };
}

/** Facts by name. One with no value is left out. @param {[string, Child][]} rows */
export function facts(rows) {
  const cells = rows.flatMap(([key, fact]) => (fact ? [h("dt", "", key), h("dd", "", fact)] : []));
  return h("dl", "facts", ...cells);
}

/**
 * In a narrow window it scrolls sideways. Each row's first cell heads it.
 * @param {string} label @param {string[]} heading @param {Child[][]} rows
 */
export function table(label, heading, rows) {
  const head = h("tr", "", ...heading.map((text) => h("th", { scope: "col" }, text)));
  const line = (/** @type {Child[]} */ [first, ...rest]) =>
    h("tr", "", h("th", { scope: "row" }, first), ...rest.map((cell) => h("td", "", cell)));
  const whole = h("table", "", h("thead", "", head), h("tbody", "", ...rows.map(line)));
  return h("div", { className: "table card", role: "group", ariaLabel: label, tabIndex: 0 }, whole);
}

/**
 * Text that may be long enough to scroll, and so takes the focus.
 * @param {string} className @param {Child[]} parts
 */
export const block = (className, ...parts) => h("pre", { className, tabIndex: 0 }, ...parts);

/** At this length any text fits in a query to the host. @param {string} label */
export const searchBox = (label) =>
  h("input", { type: "search", placeholder: label, ariaLabel: label, maxLength: 1000 });
