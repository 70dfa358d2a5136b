// The controls that each edit one value. An empty one is an absent value.

import { h, isEnter } from "./dom.js";
import { compact, isNumber, pretty, tryParse } from "./json.js";
import { t } from "./words.js";

const CONCEALED = /** @type {const} */ ({ type: "password", autocomplete: "new-password" });

/**
 * @typedef {object} Subject
 * @property {Schema} schema
 * @property {boolean} isSecret
 * @property {any} value
 * @property {(value: any) => void} set
 */

/** @param {unknown} value */
export const plain = (value) => (typeof value === "string" ? value : compact(value));

/** @param {Element} field @param {string} message */
export function mark(field, message) {
  const [control, problem] = [...field.children].slice(-2);
  control.ariaInvalid = message ? "true" : null;
  problem.textContent = message;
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
function choice({ value, set }, allowed, absence) {
  const isGiven = (/** @type {unknown} */ option) => compact(option) === compact(value);
  const options = [undefined, ...allowed];
  if (!options.some(isGiven)) options.push(value);
  const labels = options.map((option, at) => (at ? plain(option) : absence || t.unset));
  const select = h("select", "", ...labels.map((label) => new Option(label)));
  select.selectedIndex = options.findIndex(isGiven);
  select.onchange = () => set(options[select.selectedIndex]);
  return select;
}

/** @param {Subject} subject */
function text({ isSecret, value = "", set }) {
  const properties = { value, spellcheck: false };
  const input = isSecret
    ? h("input", { ...properties, ...CONCEALED })
    : h("textarea", { ...properties, rows: 1 });
  input.oninput = () => set(input.value || undefined);
  input.onkeydown = (event) => {
    if (!isEnter(event)) return;
    event.preventDefault();
    input.form?.requestSubmit();
  };
  return input;
}

/** @param {Subject} subject */
function number({ isSecret, value, set }) {
  const input = h("input", { value: compact(value), ...(isSecret && CONCEALED) });
  input.oninput = () => {
    const typed = input.value.trim().replace(/^(-?)\./, "$10.");
    // Anything else is sent as text, for the host to refuse in its own words.
    set(isNumber(tryParse(typed)) ? JSON.rawJSON(typed) : typed || undefined);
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
    if (input.parentElement) mark(input.parentElement, input.validationMessage);
    if (!isBad) set(parsed);
  };
  return input;
}
