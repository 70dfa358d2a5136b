// The settings that a package turns out to take, as JSON Schema, for `plugin config` and the page.
"use strict";

const { sources } = require("./sources.js");

/** A schema may refer to itself. */
const MAX_DEPTH = 4;
const SCALARS = ["boolean", "number", "string"];

/** @type {Map<string, object>} By the key that gives each one. */
const options = new Map();

/**
 * @param {any} schema Of schemastery, which DeepSeek Harness's own page reads too.
 * @returns {Record<string, unknown>}
 */
function toJsonSchema(schema, depth = 0) {
  const { type, meta = {}, dict, list, inner } = schema ?? {};
  const within = (/** @type {unknown} */ part) => (depth < MAX_DEPTH ? toJsonSchema(part, depth + 1) : {});
  const { description } = meta;
  const told = {
    description: typeof description === "object" ? Object.values(description ?? {})[0] : description,
    ...(meta.role === "secret" ? { secret: true } : { default: meta.default }),
  };
  if (SCALARS.includes(type)) return { type, ...told };
  if (type === "array") return { type, items: within(inner), ...told };
  if (type === "object") {
    const members = Object.entries(dict ?? {}).map(([key, member]) => [key, within(member)]);
    return { type, properties: Object.fromEntries(members), description: told.description };
  }
  const isChoice = type === "union" && list.every((/** @type {any} */ it) => it.type === "const");
  return isChoice ? { enum: list.map((/** @type {any} */ it) => it.value), ...told } : told;
}

/**
 * @param {any} schema A row's `Config`, or a namespace's schema.
 * @param {string} prefix
 */
function noteSchema(schema, prefix) {
  for (const [key, member] of Object.entries(schema?.dict ?? {})) {
    if (!options.has(key)) options.set(prefix + key, toJsonSchema(member));
    const { role, default: name } = member.meta ?? {};
    if (role === "credential-ref" && typeof name === "string" && name) noteCredential(name);
  }
}

/** @param {string} name */
function noteCredential(name) {
  options.set(name, { type: "string", secret: true, description: "A credential." });
}

/** A credential is mostly looked up only in a call, so the load shows it only in the text. */
function noteCredentialsInSources() {
  for (const source of sources.values()) {
    const found = source.toString().matchAll(/credentialRef\(\s*["'](\w+)["']/g);
    for (const [, name] of found) noteCredential(name);
  }
}

module.exports = { noteCredential, noteCredentialsInSources, noteSchema, options };
