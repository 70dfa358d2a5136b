// The Plugins view: each plugin's state, settings and log.

import { get, inTurn, routeIn, send } from "./api.js";
import { address, button, changes, fill, h } from "./dom.js";
import { logPanel } from "./log.js";
import { isFailedGuard, offers } from "./offers.js";
import { addPluginHelp, badge, empty, linkList, split, troubleBox } from "./parts.js";
import { settingsForm } from "./settings.js";
import { extraPlugin, on, perProfile, refresh, state } from "./state.js";
import { t } from "./words.js";

const TONES = { active: "good", disabled: "", pending: "warn", failed: "bad" };
const TOOLS_SHOWN = 40;

/** An active plugin has a reason when its latest change has not taken effect. */
export const isTroubled = (/** @type {PluginRow} */ { status, reason }) =>
  status === "active" && Boolean(reason);

/** @param {PluginRow} plugin */
function standing(plugin) {
  if (isTroubled(plugin)) return { label: t.troubled, tone: "warn" };
  return { label: t.statuses[plugin.status], tone: TONES[plugin.status] };
}

/** @param {PluginRow} plugin */
function row(plugin) {
  const { name, tools } = plugin;
  const { label, tone } = standing(plugin);
  const note = tools.length > 0 ? `${label} · ${t.toolCount(tools.length)}` : label;
  const title = h("span", "", h("i", `dot ${tone}`), name);
  return h("a", { href: address("plugins", name) }, title, h("small", "", note));
}

/** @param {PluginPermissions | null} permissions @param {string[]} unenforced */
function rights(permissions, unenforced) {
  if (!permissions) return t.mayDoAnything;
  const { read, write, network, exec, hooks, model, sessions, env = [] } = permissions;
  const all = [
    ...read.map(t.mayRead),
    ...write.map(t.mayWrite),
    ...(Array.isArray(network) ? network.map(t.mayReach) : [network && t.mayUseNetwork]),
    exec && t.mayRunPrograms,
    hooks && t.mayHook,
    model && t.mayUseModel,
    sessions && t.mayReadSessions,
    ...env.map(t.maySee),
  ].filter(Boolean);
  const gaps = unenforced.length > 0 && t.notEnforced(unenforced.join(", "));
  const lines = [...(all.length > 0 ? all : [t.ownFilesOnly]), gaps];
  return h("div", "", ...lines.map((line) => line && h("div", "", line)));
}

/** @param {PluginInfo} plugin */
function facts(plugin) {
  const { source, main, dataDir, dependencies, tools, permissions, unenforced } = plugin;
  const links = tools.slice(0, TOOLS_SHOWN).map((name) =>
    h("a", { href: address("tools", name), className: "chip" }, name),
  );
  const more = tools.length > TOOLS_SHOWN && t.andMore(tools.length - TOOLS_SHOWN);
  const needs = Object.entries(dependencies ?? {}).map((pair) => pair.join(" "));
  /** @type {[string, import("./dom.js").Child][]} */
  const rows = [
    [t.tools, tools.length > 0 && h("div", "chips", ...links, more)],
    ...offers(plugin),
    [t.inert, plugin.inert.join(", ")],
    [t.permissions, rights(permissions, unenforced)],
    [t.source, source],
    [t.main, main],
    [t.dataDir, dataDir],
    [t.dependencies, needs.join(", ")],
  ];
  const cells = rows.flatMap(([key, fact]) => (fact ? [h("dt", "", key), h("dd", "", fact)] : []));
  return h("dl", "", ...cells);
}

/** One plugin's page. Its buttons and its form outlive updates, and so keep the focus. */
function pluginPage(/** @type {string} */ profile, /** @type {string} */ name) {
  const act = (/** @type {string} */ verb) =>
    send("POST", routeIn(profile, "plugins", name, verb)).finally(refresh);
  const reload = button(t.reload, () => act("reload"));
  const toggle = button("", () => act(reload.hidden ? "enable" : "disable"));
  toggle.hidden = extraPlugin(name) !== undefined;
  const [labels, body] = [h("span", "labels"), h("div")];
  const settings = settingsForm(profile, name);
  const title = h("div", "title", h("h1", "", name), labels, h("span", "push", reload, toggle));
  const isNew = changes();
  return {
    element: h("div", "plugin", title, body, settings.element, h("h2", "", t.activity)),
    /** @param {PluginInfo} plugin */
    show(plugin) {
      const { status, version, kind, description, reason, hint } = plugin;
      settings.show(plugin);
      if (!isNew(plugin)) return;
      reload.hidden = status === "disabled";
      toggle.textContent = reload.hidden ? t.enable : t.disable;
      const build = [version, kind].filter(Boolean).join(" · ");
      const confinement = plugin.confined ? badge(t.confined, "good") : badge(t.unconfined, "warn");
      const { label, tone } = standing(plugin);
      fill(labels, badge(label, tone), confinement, h("small", "", build));
      fill(
        body,
        description && h("p", "description", description),
        toggle.hidden && h("p", "help", t.extraPlugin),
        isTroubled(plugin) && h("p", "notice", t.stillServing),
        isFailedGuard(plugin) && h("p", "notice", t.failedGuard),
        reason && troubleBox({ message: reason, hint }),
        facts(plugin),
      );
    },
  };
}

function overview() {
  if (state.plugins.length === 0) return addPluginHelp(t.noPlugins, state.status);
  const title = h("div", "title", h("h1", "", t.activity));
  return h("div", "", title, h("p", "description", t.activityHelp));
}

/** @returns {View} */
export function pluginsView() {
  const list = linkList();
  const log = logPanel();
  const subject = h("div");
  const sheet = h("div", "sheet", subject, log.element);
  const element = split("plugins", t.plugins, [list.element], [sheet]);
  const isListNew = changes();
  const pageOf = perProfile(pluginPage);
  let chosen = "";

  const renderSubject = inTurn(async () => {
    const name = chosen;
    if (!state.plugins.some((plugin) => plugin.name === name)) {
      return fill(subject, name ? empty(t.noSuchPlugin(name)) : overview());
    }
    const plugin = await get("plugins", name).catch((error) => {
      // It was removed a moment ago, and another change is on its way.
      if (error.status !== 404) throw error;
    });
    if (!plugin || name !== chosen) return;
    const page = pageOf(name, plugin.profile);
    page.show(plugin);
    if (subject.firstChild !== page.element) fill(subject, page.element);
  });

  function render() {
    if (element.hidden) return;
    if (isListNew(state.plugins)) {
      const all = h("a", { href: address("plugins") }, h("span", "", t.activity));
      fill(list.element, all, ...state.plugins.map(row));
    }
    list.select(address("plugins", chosen));
    return renderSubject();
  }

  on("changed", render);
  return {
    element,
    show(name) {
      chosen = name;
      log.filter(name);
      render();
    },
  };
}
