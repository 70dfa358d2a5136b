// Checks a configuration against a plugin's `Config`, and runs its `apply`.
"use strict";

const CONFIG_HINT = "give `--set KEY=VALUE` to `dsh plugin add`, or use `dsh plugin config`";

/**
 * @param {any} plugin A function, a class, or an object with `apply`.
 * @param {object} ctx
 * @param {unknown} given
 */
function apply(plugin, ctx, given) {
  /** @param {any} checked */
  const run = ({ issues, value: config }) => {
    if (issues) throw invalidConfig(issues);
    if (typeof plugin !== "function") return plugin.apply(ctx, config);
    if (!isClass(plugin)) return plugin(ctx, config);
    return new plugin(ctx, config)[Symbol.for("cordis.init")]?.();
  };
  const checked = plugin.Config?.["~standard"]?.validate(given ?? {}) ?? { value: given };
  return checked instanceof Promise ? checked.then(run) : run(checked);
}

/** @param {Function} plugin */
function isClass(plugin) {
  return /^class\b/.test(Function.prototype.toString.call(plugin));
}

/** @param {{ message: string, path?: any[] }[]} issues As Standard Schema gives them. */
function invalidConfig(issues) {
  const problems = issues.map(({ message, path = [] }) => {
    const key = path.map((step) => step.key ?? step).join(".");
    return key && !message.includes(`$.${key}`) ? `${key}: ${message}` : message;
  });
  return { message: `invalid configuration: ${problems.join("; ")}`, hint: CONFIG_HINT };
}

module.exports = { apply, CONFIG_HINT };
