// A form for a JSON Schema. An edit changes only its own part of the value, so whatever the form
// cannot show survives. A new value or schema redraws only the fields that it changes, so whatever
// is being typed in the others survives too.

import { isObject, isSame, memberOf } from "../json.js";
import { button, fill, h, iconButton } from "../parts/dom.js";
import { t } from "../words/index.js";
import { controlFor, plain, suggestions } from "./controls.js";
import { mark } from "./problems.js";
import { simplify } from "./schema.js";

/** A schema may refer to itself, so from here on a value is edited as JSON. */
const MAX_DEPTH = 4;
/** @type {Record<string, unknown>} */
const BLANKS = { string: "", object: {}, array: [] };

/**
 * @typedef {object} Place
 * @property {Schema} root
 * @property {string} name Its key, or its index in brackets.
 * @property {string} path As the server names it in a problem.
 * @property {number} depth
 * @property {boolean} [isItem]
 * @property {Titles} [titleOf]
 * @typedef {(schema: Schema) => string | undefined} Titles What to call a field, if not its key.
 * @typedef {Place & import("./controls.js").Subject} Slot A place in the value, and what it holds.
 * @typedef {{element: HTMLElement, show(slot: Slot): void}} Part
 */

let lastId = 0;

/** What the server sends in place of a secret. @param {unknown} value */
const isMask = (value) => typeof value === "string" && /^\*{8}[\da-f]{16}$/.test(value);

/** @param {unknown} value */
const isBlank = (value) => Object.values(BLANKS).some((blank) => isSame(blank, value));

/** A setting such as `{env: NAME}`, which only says where its value is. @param {Slot} slot */
function isReference({ schema, value }) {
  if (schema.properties?.env) return false;
  return typeof value?.env === "string" && Object.keys(value).length === 1;
}

/** @param {(value: Record<string, unknown>) => void} onEdit @param {Titles} [titleOf] */
export function fields(onEdit, titleOf) {
  const { element, show } = members();
  const set = (/** @type {any} */ edited) => onEdit(edited ?? {});
  return {
    element,
    /** @param {Schema} root @param {Record<string, unknown>} value */
    show(root, value) {
      const schema = simplify(root, root);
      show({ root, schema, name: "", path: "", depth: 0, isSecret: false, value, set, titleOf });
    },
  };
}

/**
 * For the page's own forms, whose schemas have titles.
 * @param {Parameters<typeof fields>[0]} onEdit
 */
export const titledFields = (onEdit) => fields(onEdit, ({ title }) => title);

/** What a member or an item takes from its parent. @param {Slot} parent @param {unknown} given */
function below({ root, depth, isSecret }, given) {
  const schema = simplify(given, root);
  return { root, schema, depth: depth + 1, isSecret: isSecret || schema.secret === true };
}

/** @returns {Part} */
function members() {
  const element = h("div", { className: "fields", role: "group" });
  let rows = /** @type {Map<string, Part>} */ (new Map());

  /** @param {Slot} slot */
  function show(slot) {
    const { properties, required } = slot.schema;
    const old = rows;
    let object = slot.value ?? {};
    rows = new Map();
    for (const [key, schema] of Object.entries(properties ?? {})) {
      const row = old.get(key) ?? field();
      rows.set(key, row);
      row.show({
        ...below(slot, schema),
        name: key,
        path: slot.path ? `${slot.path}.${key}` : key,
        titleOf: slot.titleOf,
        isRequired: required?.includes(key),
        value: memberOf(object, key),
        set(value) {
          object = { ...object, [key]: value };
          if (value === undefined) delete object[key];
          // With no value at all, the default's members would be back.
          slot.set(isBlank(object) && !("default" in slot.schema) ? undefined : object);
        },
      });
    }
    if (isSame([...old.keys()], [...rows.keys()])) return;
    fill(element, ...[...rows.values()].map((row) => row.element));
  }

  return { element, show };
}

/** @param {Slot} slot */
function shapeOf(slot) {
  const { schema, value, depth } = slot;
  if (schema.enum || depth >= MAX_DEPTH || isReference(slot)) return "single";
  const isAbsent = value === undefined;
  if (!isBlank(schema.properties ?? {}) && (isAbsent || isObject(value))) return "members";
  return schema.type === "array" && (isAbsent || Array.isArray(value)) ? "items" : "single";
}

/** All that a field is drawn from, but for its value. @param {Slot} slot */
const lookOf = ({ schema, isRequired, isSecret, root }) =>
  [schema, isRequired, isSecret, root.$defs, root.definitions];

/** What it means that a field shows nothing. @param {Slot} slot */
function absence({ schema, value }) {
  if (isMask(value)) return t.secretSet;
  if (isBlank(value)) return t.blank;
  return "default" in schema ? t.defaultsTo(plain(schema.default)) : "";
}

/**
 * A value that typing cannot reach, since a blank field is an absent value or a kept secret.
 * @param {Slot} slot @returns {{label: string, value?: unknown} | undefined}
 */
function shortcut({ schema, value, isSecret, isItem, isRequired, titleOf }) {
  if (isItem || (titleOf?.(schema) && schema.type !== "array")) return undefined;
  const hasDefault = "default" in schema && !isBlank(schema.default);
  if (value !== undefined && (isSecret || isMask(value))) return { label: t.remove };
  if (isBlank(value)) return { label: hasDefault ? t.useDefault : t.leaveOut };
  // Most optional texts mean the same absent as empty, and need no button.
  if (value !== undefined || schema.enum) return undefined;
  if (schema.type === "string" && !hasDefault && !isRequired) return undefined;
  const blank = memberOf(BLANKS, schema.type);
  return blank === undefined ? undefined : { label: t.makeBlank, value: blank };
}

/** @param {Slot} slot */
function single(slot) {
  const { value: saved, set } = slot;
  if (!isMask(saved)) {
    const isSecret = slot.isSecret && !isReference(slot);
    return controlFor({ ...slot, isSecret }, absence({ ...slot, value: undefined }));
  }
  // A saved secret's field is empty, and keeps it while it stays so.
  const replace = (/** @type {unknown} */ typed) => set(typed === undefined ? saved : typed);
  return controlFor({ ...slot, isSecret: true, value: undefined, set: replace }, t.secretSet);
}

/** @returns {Part} */
function field() {
  const element = h("div", "field");
  const other = button("", takeShortcut, "quiet push");
  const key = h("code");
  /** With the value as it has been edited. @type {Slot} */
  let slot;
  /** @type {HTMLElement} */
  let control;
  /** @type {Part | undefined} */
  let group;
  let drawnAs = "";

  /** @param {unknown} value */
  function set(value) {
    slot = { ...slot, value };
    slot.set(value);
    mark(element, "");
    explain();
  }

  function takeShortcut() {
    set(shortcut(slot)?.value);
    draw();
    const inner = control.querySelector("input, textarea, select, .items > button");
    (inner instanceof HTMLElement ? inner : control).focus();
  }

  function explain() {
    key.textContent = slot.name;
    element.dataset.path = slot.path;
    control.ariaLabel = slot.titleOf?.(slot.schema) ?? slot.path;
    other.textContent = shortcut(slot)?.label ?? "";
    other.hidden = !other.textContent;
    control.setAttribute(control.matches("div") ? "data-absence" : "placeholder", absence(slot));
  }

  function draw() {
    const { schema: { type, description }, isRequired } = slot;
    const [shape, own, id] = [shapeOf(slot), { ...slot, set }, `field-${++lastId}`];
    group = shape === "single" ? undefined : (shape === "members" ? members : items)();
    group?.show(own);
    [control, drawnAs] = [group?.element ?? single(own), shape];
    const title = slot.titleOf?.(slot.schema);
    control.id = id;
    control.setAttribute("aria-describedby", `${id}-help ${id}-problem`);
    const label = h(
      "label",
      { htmlFor: id },
      title ? h("b", "", title) : key,
      !title && h("span", "type", type ? t.typeName(type) : "JSON"),
      isRequired && h("span", "required", t.required),
    );
    const help = description && h("p", { id: `${id}-help`, className: "help" }, description);
    const problem = h("p", { id: `${id}-problem`, className: "problem" });
    const offered = suggestions(slot.schema, control);
    fill(element, h("div", "caption", label, other), help, offered, control, problem);
    explain();
  }

  /** @param {Slot} next */
  function show(next) {
    const last = slot;
    slot = next;
    if (!last || !isSame(lookOf(last), lookOf(next))) return draw();
    const isSameValue = isSame(last.value, next.value);
    if (!isSameValue && (drawnAs !== "members" || shapeOf(next) !== drawnAs)) return draw();
    // An item moves up when one before it is removed.
    if (!isSameValue || last.path !== next.path) group?.show({ ...next, set });
    explain();
  }

  return { element, show };
}

/** Each item keeps its field while others come and go. @returns {Part} */
function items() {
  const add = button(t.add, () => {
    const { element: added } = addRow(undefined);
    number();
    publish();
    added.querySelector("label")?.control?.focus();
  }, "quiet");
  const element = h("div", { className: "fields items", role: "group" }, add);
  const rows = /** @type {{element: HTMLElement, item: Part, value: unknown}[]} */ ([]);
  /** @type {Slot} */
  let slot;

  function number() {
    const place = { ...below(slot, slot.schema.items), isItem: true };
    rows.forEach((row, index) => {
      const set = (/** @type {unknown} */ edited) => {
        row.value = edited;
        publish();
      };
      const name = `[${index}]`;
      row.item.show({ ...place, name, path: slot.path + name, value: row.value, set });
    });
  }

  function publish() {
    const blank = memberOf(BLANKS, below(slot, slot.schema.items).schema.type) ?? null;
    slot.set(rows.map(({ value }) => (value === undefined ? blank : value)));
  }

  /** @param {unknown} value */
  function addRow(value) {
    const item = field();
    const remove = iconButton("close", t.remove, () => {
      rows.splice(rows.indexOf(row), 1);
      row.element.remove();
      number();
      publish();
      add.focus();
    });
    const row = { element: h("div", "item", item.element, remove), item, value };
    rows.push(row);
    add.before(row.element);
    return row;
  }

  /** @param {Slot} next */
  function show(next) {
    if (!slot) for (const value of next.value ?? []) addRow(value);
    slot = next;
    number();
  }

  return { element, show };
}
