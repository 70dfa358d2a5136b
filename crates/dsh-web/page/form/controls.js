// The controls that each edit one value. An empty one is an absent value.

import { compact, isNumber, pretty, tryParse } from "../json.js";
import { h, isEnter } from "../parts/dom.js";
import { t } from "../words/index.js";
import { mark } from "./problems.js";

const CONCEALED = /** @type {const} */ ({ type: "password", autocomplete: "new-password" });

/**
 * @typedef {object} Subject
 * @property {Schema} schema
 * @property {boolean} isSecret
 * @property {boolean} [isRequired]
 * @property {any} value
 * @property {(value: any) => void} set
 */

/** @param {unknown} value */
export const plain = (value) => (typeof value === "string" ? value : compact(value));

/** The list of what may be typed into `control`. @param {Schema} schema @param {Element} control */
export function suggestions({ suggestions: texts }, control) {
  if (!Array.isArray(texts)) return undefined;
  control.setAttribute("list", `${control.id}-list`);
  return h("datalist", { id: `${control.id}-list` }, ...texts.map((text) => new Option(text)));
}

/** @param {Subject} subject @param {string} absence What having no value means. */
export function controlFor(subject, absence) {
  const { schema, value } = subject;
  const options = schema.enum ?? (schema.type === "boolean" ? [true, false] : undefined);
  if (options) return choice(subject, options, absence);
  const isAbsent = value === undefined;
  if (schema.type === "string" && (isAbsent || typeof value === "string")) return text(subject);
  if (["number", "integer"].includes(schema.type) && (isAbsent || isNumber(value))) {
    return number(subject);
  }
  return json(subject);
}

/** @param {Subject} subject @param {unknown[]} allowed @param {string} absence */
function choice({ schema, value, isRequired, set }, allowed, absence) {
  const isGiven = (/** @type {unknown} */ option) => compact(option) === compact(value);
  const options = isRequired && value !== undefined ? [...allowed] : [undefined, ...allowed];
  if (!options.some(isGiven)) options.push(value);
  const labels = options.map((option) => {
    if (option === undefined) return absence || t.unset;
    return schema.enumNames?.[allowed.indexOf(option)] ?? plain(option);
  });
  const select = h("select", "", ...labels.map((label) => new Option(label)));
  select.selectedIndex = options.findIndex(isGiven);
  select.onchange = () => set(options[select.selectedIndex]);
  return select;
}

/** @param {Subject} subject */
function text({ schema, isSecret, value = "", set }) {
  const properties = { value, spellcheck: false };
  const input = isSecret || schema.suggestions
    ? h("input", { ...properties, ...(isSecret && CONCEALED) })
    : h("textarea", { ...properties, rows: 1 });
  input.oninput = () => set(input.value || undefined);
  input.onkeydown = (event) => {
    if (!isEnter(event)) return;
    event.preventDefault();
    input.form?.requestSubmit();
  };
  return input;
}

/**
 * People also write `007`, `+5`, `.5`, `5.` and, with a Chinese keyboard, `５`.
 * @param {string} typed
 */
function asJsonNumber(typed) {
  const parts = /^(?:\+|(-))?(?=\.?\d)0*(\d*)(?:(\.\d+)|\.)?(e[+-]?\d+)?$/i;
  const matched = parts.exec(typed.normalize("NFKC"));
  const [whole, sign = "", digits, fraction = "", power = ""] = matched ?? [];
  return whole && JSON.rawJSON(`${sign}${digits || 0}${fraction}${power}`);
}

/** @param {Subject} subject */
function number({ isSecret, value, set }) {
  const input = h("input", { value: compact(value), ...(isSecret && CONCEALED) });
  input.oninput = () => {
    const typed = input.value.trim();
    // Anything else is sent as text, for the host to refuse in its own words.
    set(asJsonNumber(typed) ?? (typed || undefined));
  };
  return input;
}

/** @param {Subject} subject */
function json({ isSecret, value, set }) {
  const input = isSecret
    ? h("input", { value: compact(value), ...CONCEALED })
    : h("textarea", { value: pretty(value), spellcheck: false, className: "code", rows: 2 });
  input.oninput = () => {
    const parsed = tryParse(input.value);
    const isBad = parsed === undefined && input.value.trim() !== "";
    input.setCustomValidity(isBad ? t.badJson : "");
    if (isBad) complain();
    else set(parsed);
  };
  const complain = () => input.parentElement && mark(input.parentElement, input.validationMessage);
  // The browser then refuses to send the form, and goes to this field.
  input.oninvalid = complain;
  return input;
}
