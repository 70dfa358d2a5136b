// What a plugin adds besides tools, as rows of its facts.

import { h } from "../parts/dom.js";
import { t } from "../words/index.js";

const SHOWN = 40;

/** @param {PluginInfo} plugin */
export const isFailedGuard = ({ status, hooks }) =>
  (status === "failed" || status === "pending") &&
  hooks.some(({ event }) => event === "tool.before" || event === "tool.after");

/** @param {[name: string, note?: string | false][]} items */
function list(items) {
  const lines = items.slice(0, SHOWN).map(([name, note]) =>
    h("li", "", name, note && h("small", "", ` ${note}`)),
  );
  const more = items.length > SHOWN && h("li", "", t.andMore(items.length - SHOWN));
  return lines.length > 0 && h("ul", "offers", ...lines, more);
}

/** @param {PluginInfo["hooks"][number]} hook */
const scopeOf = ({ event, tools }) =>
  tools?.join(", ") ?? (event.startsWith("tool.") && t.everyTool);

/** @param {PluginInfo} plugin @returns {[string, import("../parts/dom.js").Child][]} */
export function offers({ hooks, prompts, skills, commands, resources }) {
  const usage = (/** @type {Command} */ { name, hint }) => `/${name} ${hint ?? ""}`.trim();
  return [
    [t.hooks, list(hooks.map((hook) => [hook.event, scopeOf(hook)]))],
    [t.prompts, list(prompts.map(({ name }) => [name]))],
    [t.skills, list(skills.map(({ name, description }) => [name, description]))],
    [t.commands, list(commands.map((command) => [usage(command), command.description]))],
    [t.resources, list(resources.map((it) => [it.uri ?? it.uriTemplate ?? "", it.name]))],
  ];
}
