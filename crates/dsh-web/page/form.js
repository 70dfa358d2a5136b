// A form for a JSON Schema. An edit changes only its own part of the value, so whatever the form
// cannot show survives. A new value or schema redraws only the fields that it changes, so whatever
// is being typed in the others survives too.

import { controlFor, mark, plain } from "./controls.js";
import { button, fill, h, iconButton, keepingFocus } from "./dom.js";
import { isObject, isSame, memberOf } from "./json.js";
import { t } from "./words.js";

/** A schema may refer to itself, so from here on a value is edited as JSON. */
const MAX_DEPTH = 4;
/** @type {Record<string, unknown>} */
const BLANKS = { string: "", object: {}, array: [] };

/**
 * @typedef {object} Place
 * @property {Schema} root
 * @property {string} path As the server names it in a problem.
 * @property {number} depth
 * @property {boolean} [isRequired]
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
      const slot = { root, schema, path: "", depth: 0, isSecret: false, value, set, titleOf };
      keepingFocus(element, () => show(slot));
    },
  };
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
      const row = old.get(key) ?? field(key);
      rows.set(key, row);
      row.show({
        ...below(slot, schema),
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
function shortcut({ schema, value, isSecret, isItem }) {
  if (isItem) return undefined;
  const hasDefault = "default" in schema && !isBlank(schema.default);
  if (value !== undefined && (isSecret || isMask(value))) return { label: t.remove };
  if (isBlank(value)) return { label: hasDefault ? t.useDefault : t.leaveOut };
  if (value !== undefined || !hasDefault || schema.enum) return undefined;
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

/** @param {string} name @returns {Part} */
function field(name) {
  const element = h("div", "field");
  const other = button("", takeShortcut, "quiet push");
  /** With the value as it has been edited. @type {Slot} */
  let slot;
  /** @type {HTMLElement} */
  let control;
  /** @type {Part | undefined} */
  let group;

  /** @param {unknown} value */
  function set(value) {
    slot = { ...slot, value };
    slot.set(value);
    explain();
  }

  function takeShortcut() {
    set(shortcut(slot)?.value);
    draw();
    const inner = control.querySelector("input, textarea, select, .items > button");
    (inner instanceof HTMLElement ? inner : control).focus();
  }

  function explain() {
    other.textContent = shortcut(slot)?.label ?? "";
    other.hidden = !other.textContent;
    control.setAttribute(control.matches("div") ? "data-absence" : "placeholder", absence(slot));
  }

  function draw() {
    const { schema: { type, description }, path, isRequired } = slot;
    const [shape, own, id] = [shapeOf(slot), { ...slot, set }, `field-${++lastId}`];
    group = shape === "members" ? members() : undefined;
    group?.show(own);
    control = group?.element ?? (shape === "items" ? items(own) : single(own));
    const title = slot.titleOf?.(slot.schema);
    Object.assign(control, { id, ariaLabel: title ?? path });
    control.setAttribute("aria-describedby", `${id}-help ${id}-problem`);
    const label = h(
      "label",
      { htmlFor: id },
      title ? h("b", "", title) : h("code", "", name),
      h("span", "type", type ? t.typeName(type) : "JSON"),
      isRequired && h("span", "required", t.required),
      other,
    );
    const help = description && h("p", { id: `${id}-help`, className: "help" }, description);
    fill(element, label, help, control, h("p", { id: `${id}-problem`, className: "problem" }));
    element.dataset.path = path;
    explain();
  }

  /** @param {Slot} next */
  function show(next) {
    const last = slot;
    slot = next;
    if (!last || !isSame(lookOf(last), lookOf(next))) return draw();
    if (isSame(last.value, next.value)) return;
    if (!group || shapeOf(next) !== "members") return draw();
    group.show({ ...next, set });
    explain();
  }

  return { element, show };
}

/** @param {Slot} slot */
function items(slot) {
  const element = h("div", { className: "fields items", role: "group" });
  const place = { ...below(slot, slot.schema.items), isItem: true };
  /** @type {unknown[]} */
  const values = [...(slot.value ?? [])];
  const blank = memberOf(BLANKS, place.schema.type) ?? null;
  const publish = () => slot.set(values.map((item) => (item === undefined ? blank : item)));

  /** @param {unknown} value @param {number} index */
  function row(value, index) {
    const set = (/** @type {unknown} */ edited) => {
      values[index] = edited;
      publish();
    };
    const remove = iconButton("close", t.remove, () => {
      values.splice(index, 1);
      publish();
      fill(element, ...values.map(row), add);
      add.focus();
    });
    const item = field(`[${index}]`);
    item.show({ ...place, path: `${slot.path}[${index}]`, value, set });
    return h("div", "item", item.element, remove);
  }

  const add = button(t.add, () => {
    add.before(row(undefined, values.push(undefined) - 1));
    publish();
    add.previousElementSibling?.querySelector("label")?.control?.focus();
  }, "quiet");
  fill(element, ...values.map(row), add);
  return element;
}
