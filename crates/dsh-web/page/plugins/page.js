// One plugin's page. Its buttons and its forms outlive updates, and so keep what is typed.

import { routeIn, send } from "../api.js";
import { action, address, changes, fill, h } from "../parts/dom.js";
import { jobList, startJob } from "../parts/jobs.js";
import { badge, facts } from "../parts/pieces.js";
import { troubleBox, troubleSlot } from "../parts/trouble.js";
import { extraPlugin, isStale, isTroubled, refresh } from "../state.js";
import { t } from "../words/index.js";
import { isFailedGuard, offers } from "./offers.js";
import { permissionsPanel } from "./permissions.js";
import { installParts } from "./review.js";
import { settingsForm } from "./settings.js";

const TONES = { active: "good", disabled: "", pending: "warn", failed: "bad" };
const TOOLS_SHOWN = 40;

/** @param {PluginRow} plugin */
export function standing(plugin) {
  if (isTroubled(plugin)) return { label: t.troubled, tone: "warn" };
  if (plugin.asleep) return { label: t.asleep, tone: "asleep" };
  return { label: t.statuses[plugin.status], tone: TONES[plugin.status] };
}

/** @param {PluginInfo} plugin */
function labels(plugin) {
  const { label, tone } = standing(plugin);
  const { version, kind, main, confined, unenforced, inert } = plugin;
  const language = /\.[cm]?tsx?$/.test(main ?? "") ? "TypeScript" : kind && t.runtimes[kind];
  return [
    badge(label, tone),
    confined ? badge(t.confined, "good") : badge(t.unconfined, "warn"),
    unenforced.length > 0 && badge(t.partlyEnforced, "warn"),
    inert.length > 0 && badge(t.partlyInert, "warn"),
    h("small", "", [version, language].filter(Boolean).join(" · ")),
  ];
}

/** @param {PluginInfo} plugin */
function description(plugin) {
  const { status, reason, hint, source, origin, main, dataDir, dependencies, tools } = plugin;
  const links = tools.slice(0, TOOLS_SHOWN).map((name) =>
    h("a", { href: address("tools", name), className: "chip" }, name),
  );
  const more = tools.length > TOOLS_SHOWN && t.andMore(tools.length - TOOLS_SHOWN);
  const needs = Object.entries(dependencies ?? {}).map((pair) => pair.join(" "));
  const code = plugin.code ?? (status === "pending" ? "PENDING" : "NOT_LOADED");
  return [
    plugin.description && h("p", "description", plugin.description),
    extraPlugin(plugin.name) && h("p", "help", t.extraPlugin),
    isStale(plugin) && h("p", "notice", t.stillServing),
    isFailedGuard(plugin) && h("p", "notice", t.failedGuard),
    reason && troubleBox({ message: reason, hint, code }),
    facts([
      [t.tools, tools.length > 0 && h("div", "chips", ...links, more)],
      ...offers(plugin),
      [t.inert, plugin.inert.join(", ")],
      [t.source, origin?.from ?? source],
      [t.pin, origin?.pin],
      [t.main, main],
      [t.dataDir, dataDir],
      [t.dependencies, needs.join(", ")],
    ]),
  ];
}

/** @param {string} profile @param {string} name */
export function pluginPage(profile, name) {
  const slot = troubleSlot();
  const act = (/** @type {string} */ verb) =>
    slot.attempt(() => send("POST", routeIn(profile, "plugins", name, verb)).finally(refresh));
  const reload = action(t.reload, () => act("reload"));
  const toggle = action("", () => act(reload.hidden ? "enable" : "disable"));
  const updateIt = () => startJob(profile, { kind: "update", plugin: name });
  const update = action(t.update, () => slot.attempt(updateIt));
  const remove = action(t.remove, () => confirm(t.confirmRemove(name)) && slot.attempt(removeIt));
  const [marks, body] = [h("span", "labels"), h("div")];
  const [settings, permissions] = [settingsForm(profile, name), permissionsPanel(profile, name)];
  const buttons = h("span", "push", reload, update, toggle, remove);
  const isOwn = (/** @type {Job} */ job) =>
    job.profile === profile && job.kind === "update" && job.subject === name;
  const isNew = changes();

  async function removeIt() {
    await send("DELETE", routeIn(profile, "plugins", name));
    await refresh();
    location.replace(address("plugins"));
  }

  toggle.hidden = remove.hidden = extraPlugin(name) !== undefined;
  return {
    element: h(
      "div",
      "plugin",
      h("div", "title", h("h1", "", name), marks, buttons),
      slot.element,
      jobList(isOwn, installParts),
      body,
      permissions.element,
      settings.element,
      h("h2", "", t.log),
    ),
    /** @param {PluginInfo} plugin */
    show(plugin) {
      settings.show(plugin);
      permissions.show(plugin);
      reload.hidden = plugin.status === "disabled";
      update.hidden = !plugin.origin;
      toggle.textContent = reload.hidden ? t.enable : t.disable;
      fill(marks, ...labels(plugin));
      if (isNew({ ...plugin, asleep: null })) fill(body, ...description(plugin));
    },
  };
}
