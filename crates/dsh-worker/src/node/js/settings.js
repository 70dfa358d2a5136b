// `ctx.settings` and `ctx.credentials`: the plugin's settings in the profile, over what it has saved.
"use strict";

const { isDeepStrictEqual } = require("node:util");
const { current } = require("./current.js");
const { noteCredential, noteSchema } = require("./options.js");
const { valueAt, withSetting, withSettings } = require("./paths.js");
const { Saved } = require("./saved.js");
const { isLoaded } = require("./scope.js");
const { warnOnce } = require("./wire.js");

/** @typedef {import("./rows.js").Load} Load */

/**
 * The user's settings for one namespace: `NAMESPACE.KEY`, or a plain `KEY` that its schema has.
 * @param {Load} load
 * @param {string} namespace
 * @param {any} schema
 * @returns {[string, unknown][]}
 */
function givenFor({ context: { config } }, namespace, schema) {
  const entries = Object.entries(config);
  const found = entries.filter(([key]) => Object.hasOwn(schema?.dict ?? {}, key.split(".")[0]));
  for (const [key, value] of entries) {
    if (key.startsWith(`${namespace}.`)) found.push([key.slice(namespace.length + 1), value]);
  }
  return found;
}

/**
 * @param {Load} load
 * @param {string} key
 */
function usersOwn({ name }, key) {
  return new Error(`\`${key}\` is set in the profile: change it with \`dsh plugin config ${name}\``);
}

/**
 * @param {any} SettingsProvider
 * @param {Load} load
 */
function settingsOver(SettingsProvider, load) {
  const saved = new Saved(load.context.dataDir, "settings");
  /** @type {Map<string, [string, unknown][]>} */
  const given = new Map();

  return class extends SettingsProvider {
    writable = true;

    async load() {
      return saved.read();
    }

    /** @type {(namespace: string, schema: unknown, options: unknown) => unknown} */
    register(namespace, schema, options) {
      const own = givenFor(load, namespace, schema);
      given.set(namespace, own);
      noteSchema(schema, `${namespace}.`);
      if (own.length > 0) this.document[namespace] = withSettings(this.document[namespace], own);
      return super.register(namespace, schema, options);
    }

    /**
     * What the user has given is neither changed nor copied, since it may be a secret.
     * @type {(namespace: string, section: object) => Promise<void>}
     */
    async persist(namespace, section) {
      const [before, keys] = [this.document[namespace], (given.get(namespace) ?? []).map(([key]) => key)];
      /** @param {string} key */
      const differs = (key) => !isDeepStrictEqual(valueAt(section, key), valueAt(before, key));
      const changed = keys.find(differs);
      if (changed) throw usersOwn(load, changed);
      const own = keys.reduce((rest, key) => withSetting(rest, key, undefined), section);
      // Only what has changed, since another worker may have saved the rest anew.
      const edits = Object.keys({ ...before, ...section }).filter(differs);
      const fresh = Object.fromEntries(edits.map((key) => [key, Reflect.get(own, key)]));
      await saved.update(namespace, (old) => ({ ...old, ...fresh }));
    }
  };
}

/**
 * @param {any} CredentialProvider
 * @param {Load} load
 */
function credentialsOver(CredentialProvider, load) {
  const saved = new Saved(load.context.dataDir, "credentials");
  const given = new Map(Object.entries(load.context.config));
  /** @param {string} name */
  const find = (name) => {
    if (!isLoaded()) noteCredential(name);
    const places = { profile: given.get(name), env: process.env[name], file: saved.read()[name] };
    const [source, value] = Object.entries(places).find(([, it]) => (it ?? "") !== "") ?? [];
    return source ? { value: String(value), source } : undefined;
  };

  return class extends CredentialProvider {
    /** @param {string} name */
    async resolve(name) {
      const found = find(name);
      if (!found && current()?.isTool) {
        const command = `dsh plugin config ${load.name} '${name}={env: ${name}}'`;
        warnOnce(`it has looked for the credential ${name}; give that with \`${command}\``);
      }
      return found;
    }

    /** @param {string} name */
    async describe(name) {
      const source = find(name)?.source;
      if (!source) return { configured: false, writable: true };
      return { configured: true, source, writable: source === "file" };
    }

    /** @type {(name: string, value?: string) => Promise<void>} */
    async set(name, value) {
      if (!(await this.describe(name)).writable) throw usersOwn(load, name);
      await saved.update(name, () => value);
      this.notifyUpdated(name);
    }

    /** @param {string} name */
    unset(name) {
      return this.set(name, undefined);
    }
  };
}

module.exports = { credentialsOver, settingsOver };
