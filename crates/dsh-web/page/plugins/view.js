// The Plugins view: their list, beside one of them, the log of all, or the ways to add one.

import { get, inTurn } from "../api.js";
import { address, changes, fill, h } from "../parts/dom.js";
import { ADD, empty, linkList, split } from "../parts/layout.js";
import { on, perProfile, pluginNamed, state } from "../state.js";
import { t } from "../words/index.js";
import { addPage } from "./add.js";
import { logPanel } from "./log.js";
import { pluginPage, standing } from "./page.js";

/** @param {PluginRow} plugin */
function row(plugin) {
  const { name, tools } = plugin;
  const { label, tone } = standing(plugin);
  const note = tools.length > 0 ? `${label} · ${t.toolCount(tools.length)}` : label;
  const title = h("span", "", h("i", `dot ${tone}`), name);
  return h("a", { href: address("plugins", name) }, title, h("small", "", note));
}

/** @returns {View} */
export function pluginsView() {
  const list = linkList();
  const log = logPanel();
  const subject = h("div");
  const add = h("a", { href: address("plugins", ADD), className: "button" }, t.addPlugin);
  const sheet = h("div", "sheet", subject, log.element);
  const element = split("plugins", t.plugins, [add, list.element], [sheet]);
  const overview = h("div", "", h("h1", "", t.log), h("p", "description", t.logHelp));
  const isListNew = changes();
  const [pageOf, addPageOf] = [perProfile(pluginPage), perProfile(addPage)];
  let chosen = "";

  /** @param {HTMLElement} shown @param {boolean} hasLog */
  function put(shown, hasLog) {
    log.element.hidden = !hasLog;
    if (subject.firstChild !== shown) fill(subject, shown);
  }

  const renderSubject = inTurn(async () => {
    const name = chosen;
    // Once a plugin has been added here, this stays, to say so.
    if (!name && state.plugins.length === 0) return location.replace(address("plugins", ADD));
    if (name === ADD) return put(addPageOf("").open(), false);
    if (!name) return put(overview, true);
    if (!pluginNamed(name)) return put(empty(t.noSuchPlugin(name)), false);
    const plugin = await get("plugins", name).catch((error) => {
      // It was removed a moment ago, and another change is on its way.
      if (error.status !== 404) throw error;
    });
    if (!plugin || name !== chosen) return;
    const page = pageOf(name, plugin.profile);
    const { asleep, code } = pluginNamed(name) ?? {};
    page.show({ ...plugin, asleep, code });
    put(page.element, true);
  });

  function render() {
    if (element.hidden) return;
    if (isListNew(state.plugins)) {
      const log = h("a", { href: address("plugins") }, h("span", "", t.log));
      const all = state.plugins.length > 0 && log;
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
