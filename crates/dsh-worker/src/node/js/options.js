// The settings that a package turns out to take, as JSON Schema, for `plugin config` and the page.
"use strict";

const { ownText } = require("./sources.js");

/** A schema may refer to itself. */
const MAX_DEPTH = 4;
const SCALARS = ["boolean", "number", "string"];
const VARIABLE = /^[A-Z][A-Z\d]*(_[A-Z\d]+)+$/;

/** @type {Map<string, object>} By the key that gives each one. */
const options = new Map();
/** @type {Set<string>} The defaults that look like the name of a credential. */
const named = new Set();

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
  if (type === "string" && "default" in told && VARIABLE.test(told.default)) named.add(told.default);
  if (SCALARS.includes(type)) return { type, ...told };
  if (type === "array") return { type, items: within(inner), ...told };
  if (type === "object") {
    const members = Object.entries(dict ?? {}).map(([key, member]) => [key, within(member)]);
    return { type, properties: Object.fromEntries(members), description: told.description };
  }
  /** @type {any[]} */
  const choices = type === "union" ? list : [{}];
  if (!choices.every((it) => it.type === "const" && typeof it.value === "string")) return told;
  return { type: "string", enum: choices.map(({ value }) => value), ...told };
}

/**
 * @param {any} schema A row's `Config`, or a namespace's schema.
 * @param {string} prefix
 */
function noteSchema(schema, prefix) {
  for (const [key, member] of Object.entries(schema?.dict ?? {})) {
    if (!options.has(key)) options.set(prefix + key, toJsonSchema(member));
  }
}

/** @param {string} name */
function noteCredential(name) {
  options.set(name, { type: "string", secret: true, description: "A credential." });
}

/** A credential is mostly looked up only in a call, so the load shows only signs of it. */
function guessCredentials() {
  for (const name of named) noteCredential(name);
  for (const [, name] of ownText().matchAll(/credentialRef\(\s*["'](\w+)["']/g)) noteCredential(name);
}

module.exports = { guessCredentials, noteCredential, noteSchema, options };
