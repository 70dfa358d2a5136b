// What a form reads of a JSON Schema.

import { isObject, memberOf } from "../json.js";

/** Follows a local `$ref`, and reads "this or null" as "this". @returns {Schema} */
export function simplify(/** @type {unknown} */ given, /** @type {Schema} */ root) {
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

/**
 * Takes out of a value each member that its schema used to declare, and no longer does. Its field
 * has gone, so it would be sent unseen.
 * @param {any} whole @param {Schema} oldRoot @param {Schema} newRoot
 */
export function withoutRemoved(whole, oldRoot, newRoot) {
  const removed = /** @type {[path: string, value: unknown][]} */ ([]);

  /** @type {(value: any, was: unknown, is: unknown, path: string) => any} */
  function prune(value, was, is, path) {
    const [before, after] = [simplify(was, oldRoot), simplify(is, newRoot)];
    if (Array.isArray(value)) {
      return value.map((item, at) => prune(item, before.items, after.items, `${path}[${at}]`));
    }
    if (!isObject(value)) return value;
    const kept = Object.entries(value).flatMap(([key, member]) => {
      const [old, now] = [before, after].map(({ properties }) => memberOf(properties ?? {}, key));
      const place = path ? `${path}.${key}` : key;
      if (old === undefined || now !== undefined) return [[key, prune(member, old, now, place)]];
      removed.push([place, member]);
      return [];
    });
    return Object.fromEntries(kept);
  }

  return { value: prune(whole, oldRoot, newRoot, ""), removed };
}
