// A form for a JSON Schema. An edit changes only its own part of the value, so whatever the form
// cannot show survives. An empty field is an absent value.

import { button, fill, h, iconButton, isEnter } from "./dom.js";
import { compact, isNumber, isObject, pretty, tryParse } from "./json.js";
import { t } from "./words.js";

/** A schema may refer to itself, so from here on a value is edited as JSON. */
const MAX_DEPTH = 4;
/** What the server sends in place of a secret. */
const HIDDEN = "********";
const CONCEALED = /** @type {const} */ ({ type: "password", autocomplete: "new-password" });

/**
 * @typedef {object} Slot A place in the value.
 * @property {Schema} root
 * @property {Schema} schema
 * @property {string} path As the server names it in a problem.
 * @property {number} depth
 * @property {any} value
 * @property {(value: any) => void} set
 */

let lastId = 0;

/**
 * @param {Schema} schema @param {Record<string, unknown>} value
 * @param {(value: Record<string, unknown>) => void} onEdit
 */
export function fields(schema, value, onEdit) {
  const set = (/** @type {any} */ edited) => onEdit(edited ?? {});
  const root = schema;
  return members({ root, schema: simplify(schema, root), path: "", depth: 0, value, set });
}

/** Puts each problem at its field, or at the nearest one that holds it. */
export function markProblems(/** @type {Element} */ form, /** @type {Problem[]} */ problems) {
  const all = [...form.querySelectorAll("div")].filter((div) => div.dataset.path !== undefined);
  const found = /** @type {Map<Element, string[]>} */ (new Map());
  for (const { path, message } of problems) {
    const field = all.findLast(({ dataset }) =>
      [".", "["].some((next) => `${path}.`.startsWith(dataset.path + next)),
    );
    const where = field?.dataset.path === path ? "" : `${path}: `;
    if (field) found.set(field, [...(found.get(field) ?? []), where + t.problem(message)]);
  }
  for (const field of all) mark(field, found.get(field)?.join("\n") ?? "");
}

/** @param {Element} field @param {string} message */
function mark(field, message) {
  const [control, problem] = [...field.children].slice(-2);
  control.ariaInvalid = message ? "true" : null;
  problem.textContent = message;
}

/** Follows a local `$ref`, and reads "this or null" as "this". @returns {Schema} */
function simplify(/** @type {unknown} */ given, /** @type {Schema} */ root) {
  let schema = isObject(given) ? given : {};
  const forms = (schema.anyOf ?? schema.oneOf)?.filter(
    (/** @type {Schema} */ form) => form?.type !== "null",
  );
  if (forms?.length === 1) schema = { ...forms[0], ...schema };
  if (typeof schema.$ref === "string" && schema.$ref.startsWith("#")) {
    const target = schema.$ref.split("/").slice(1).reduce((at, key) => at?.[key], root);
    schema = { ...target, ...schema };
  }
  const types = [schema.type].flat().filter((type) => type !== "null");
  return { ...schema, type: types.length === 1 ? types[0] : undefined };
}

/** @param {Slot} slot */
function members(slot) {
  let object = slot.value ?? {};
  const rows = Object.entries(slot.schema.properties ?? {}).map(([key, schema]) =>
    field(key, slot.schema.required?.includes(key), {
      root: slot.root,
      schema: simplify(schema, slot.root),
      path: slot.path ? `${slot.path}.${key}` : key,
      depth: slot.depth + 1,
      value: Object.hasOwn(object, key) ? object[key] : undefined,
      set(value) {
        object = { ...object, [key]: value };
        if (value === undefined) delete object[key];
        slot.set(Object.keys(object).length > 0 ? object : undefined);
      },
    }),
  );
  return h("div", { className: "fields", role: "group" }, ...rows);
}

/** @param {string} name @param {boolean} isRequired @param {Slot} slot @returns {HTMLElement} */
function field(name, isRequired, slot) {
  const { type, description } = slot.schema;
  const isHidden = slot.schema.secret === true && slot.value === HIDDEN;
  const control = controlFor(isHidden ? replacing(slot) : slot);
  const remove = () => {
    slot.set(undefined);
    const blank = field(name, isRequired, { ...slot, value: undefined });
    element.replaceWith(blank);
    blank.querySelector("label")?.control?.focus();
  };
  control.id = `field-${++lastId}`;
  control.ariaLabel = slot.path;
  control.setAttribute("aria-describedby", `${control.id}-help ${control.id}-problem`);
  const label = h(
    "label",
    { htmlFor: control.id },
    h("code", "", name),
    h("span", "type", type ? t.typeName(type) : "JSON"),
    isRequired && h("span", "required", t.required),
    isHidden && button(t.remove, remove, "quiet push"),
  );
  const help = description && h("p", { id: `${control.id}-help`, className: "help" }, description);
  const problem = h("p", { id: `${control.id}-problem`, className: "problem" });
  const element = h("div", "field", label, help, control, problem);
  element.dataset.path = slot.path;
  return element;
}

/** A saved secret's field is empty, and keeps it while it stays so. @param {Slot} slot */
function replacing(slot) {
  const set = (/** @type {unknown} */ typed) => slot.set(typed ?? HIDDEN);
  return { ...slot, schema: { ...slot.schema, default: HIDDEN }, value: undefined, set };
}

/** @param {Slot} slot @returns {HTMLElement} */
function controlFor(slot) {
  const { schema, value } = slot;
  const options = schema.enum ?? (schema.type === "boolean" ? [true, false] : undefined);
  if (options) return choice(slot, options);
  const isAbsent = value === undefined;
  if (schema.type === "string" && (isAbsent || typeof value === "string")) return text(slot);
  if (["number", "integer"].includes(schema.type) && (isAbsent || isNumber(value))) {
    return number(slot);
  }
  if (slot.depth < MAX_DEPTH) {
    if (schema.properties && (isAbsent || isObject(value))) return members(slot);
    if (schema.type === "array" && (isAbsent || Array.isArray(value))) return items(slot);
  }
  return json(slot);
}

/** @param {unknown} value */
const plain = (value) => (typeof value === "string" ? value : compact(value));

/** @param {Schema} schema */
function fallback(schema) {
  if (schema.default === HIDDEN) return t.secretSet;
  return "default" in schema ? t.defaultsTo(plain(schema.default)) : "";
}

/** @param {Slot} slot @param {unknown[]} allowed */
function choice({ schema, value, set }, allowed) {
  const isGiven = (/** @type {unknown} */ option) => compact(option) === compact(value);
  const options = [undefined, ...allowed];
  if (!options.some(isGiven)) options.push(value);
  const labels = options.map((option, at) => (at ? plain(option) : fallback(schema) || t.unset));
  const select = h("select", "", ...labels.map((label) => new Option(label)));
  select.selectedIndex = options.findIndex(isGiven);
  select.onchange = () => set(options[select.selectedIndex]);
  return select;
}

/** @param {Slot} slot */
function text({ schema, value = "", set }) {
  const properties = { value, placeholder: fallback(schema), spellcheck: false };
  const input = schema.secret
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

/** @param {Slot} slot */
function number({ schema, value, set }) {
  const input = h("input", { value: compact(value), placeholder: fallback(schema) });
  if (schema.secret) Object.assign(input, CONCEALED);
  input.oninput = () => {
    const typed = input.value.trim().replace(/^(-?)\./, "$10.");
    // Anything else is sent as text, for the host to refuse in its own words.
    set(isNumber(tryParse(typed)) ? JSON.rawJSON(typed) : typed || undefined);
  };
  return input;
}

/** @param {Slot} slot */
function json({ schema, value, set }) {
  const properties = { value: pretty(value), placeholder: fallback(schema), spellcheck: false };
  const input = h("textarea", { ...properties, className: "code", rows: 2 });
  input.oninput = () => {
    const parsed = tryParse(input.value);
    const isBad = parsed === undefined && input.value.trim() !== "";
    input.setCustomValidity(isBad ? t.badJson : "");
    if (input.parentElement) mark(input.parentElement, input.validationMessage);
    if (!isBad) set(parsed);
  };
  return input;
}

/** @param {Slot} slot */
function items(slot) {
  const element = h("div", { className: "fields items", role: "group" });
  const schema = simplify(slot.schema.items, slot.root);
  /** @type {unknown[]} */
  const values = [...(slot.value ?? [])];
  const blank = { string: "", object: {}, array: [] }[String(schema.type)] ?? null;
  const publish = () =>
    slot.set(values.length > 0 ? values.map((item) => item ?? blank) : undefined);

  /** @param {unknown} value @param {number} index */
  function row(value, index) {
    const set = (/** @type {unknown} */ edited) => {
      values[index] = edited;
      publish();
    };
    const place = { path: `${slot.path}[${index}]`, depth: slot.depth + 1 };
    const remove = iconButton("close", t.remove, () => {
      values.splice(index, 1);
      publish();
      render();
      add.focus();
    });
    const item = field(`[${index}]`, false, { ...slot, ...place, schema, value, set });
    return h("div", "item", item, remove);
  }

  const add = button(t.add, () => {
    values.push(undefined);
    publish();
    render();
    add.previousElementSibling?.querySelector("label")?.control?.focus();
  }, "quiet");
  const render = () => fill(element, ...values.map(row), add);
  render();
  return element;
}
