// A setting's dotted key. It is a path, unless the configuration has that very key.
"use strict";

/**
 * @param {any} config
 * @param {string} key
 */
function split(config, key) {
  const [first, ...rest] = key in Object(config) ? [key] : key.split(".");
  return [first, rest.join(".")];
}

/**
 * @param {any} config
 * @param {string} key
 * @returns {unknown}
 */
function valueAt(config, key) {
  const [first, rest] = split(config, key);
  return rest ? valueAt(config?.[first], rest) : config?.[first];
}

/**
 * @param {any} config
 * @param {string} key
 * @param {unknown} value
 * @returns {object}
 */
function withSetting(config, key, value) {
  const [first, rest] = split(config, key);
  const changed = { [first]: rest ? withSetting(config?.[first], rest, value) : value };
  return Array.isArray(config) ? Object.assign([...config], changed) : { ...config, ...changed };
}

/**
 * A longer path goes over a shorter one, whichever was given first.
 * @param {any} config
 * @param {[string, unknown][]} settings
 * @returns {object}
 */
function withSettings(config, settings) {
  const ordered = settings.toSorted(([a], [b]) => a.split(".").length - b.split(".").length);
  return ordered.reduce((changed, [key, value]) => withSetting(changed, key, value), config ?? {});
}

module.exports = { valueAt, withSetting, withSettings };
