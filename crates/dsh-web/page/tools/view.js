// The Tools view: a searchable list, beside a runner for the chosen tool.

import { inTurn, request, routeIn } from "../api.js";
import { address, appendBatched, changes, fill, h, isEnter } from "../parts/dom.js";
import { addPluginHelp, empty, linkList, split } from "../parts/layout.js";
import { badge, searchBox } from "../parts/pieces.js";
import { on, perProfile, pluginNamed, state } from "../state.js";
import { t } from "../words/index.js";
import { evaluation } from "./evaluation.js";
import { runner } from "./runner.js";

/** A runner is kept once opened, so that its arguments and its call outlive a look elsewhere. */
const runnerOf = perProfile(runner);
const evaluationOf = perProfile(evaluation);

/** Opens a tool with these arguments, ready to run. @param {string} name @param {string} json */
export function replay(name, json) {
  runnerOf(name).setArguments(json);
  location.hash = address("tools", name);
}

/** @param {Tool} tool */
function row({ name, description, policy, rule }) {
  const label = rule ? `${t.policies[policy]} (${rule})` : t.policies[policy];
  const mark = policy !== "allow" && badge(label, policy === "ask" ? "warn" : "bad");
  const title = h("span", "tool-name", h("code", "", name), mark);
  return h("a", { href: address("tools", name) }, title, h("small", "", description));
}

/**
 * What the host finds, as it would for a model. Names come first, since it finds neither half a
 * word nor a tool that is denied.
 * @param {string} query
 */
async function find(query) {
  const url = `${routeIn(state.status.profile, "search")}&${new URLSearchParams({ query })}`;
  const hits = /** @type {{name: string}[]} */ (await request(url));
  const named = state.tools.filter(({ name }) => name.toLowerCase().includes(query.toLowerCase()));
  return [...new Set([...named, ...hits].map(({ name }) => name))];
}

/** @returns {View} */
export function toolsView() {
  const search = searchBox(t.search);
  const tally = h("p", { className: "tally", role: "status" });
  const list = linkList();
  const sheet = h("div", "sheet");
  const element = split("tools", t.tools, [search, tally, list.element], [sheet]);
  const [areToolsNew, isPageNew] = [changes(), changes()];
  let rows = /** @type {Map<string, HTMLElement>} */ (new Map());
  let chosen = "";

  const filter = inTurn(async () => {
    const query = search.value.trim();
    const names = query ? await find(query) : [...rows.keys()];
    const found = names.flatMap((name) => rows.get(name) ?? []);
    fill(list.element);
    for (const link of found) appendBatched(list.element, link);
    tally.textContent = found.length === 0 && query ? t.noMatch : t.toolCount(found.length);
    list.select(address("tools", chosen));
  });

  /** @param {Tool | undefined} tool */
  function content(tool) {
    if (tool) {
      return [runnerOf(chosen).element, pluginNamed(tool.plugin) && evaluationOf(tool.plugin)];
    }
    if (!chosen) return [addPluginHelp(t.noTools)];
    const link = h("a", { href: address("plugins") }, t.plugins);
    return [empty(t.noSuchTool(chosen), h("p", "", t.noSuchToolHelp), link)];
  }

  function render() {
    if (element.hidden) return;
    chosen ||= state.tools[0]?.name ?? "";
    if (areToolsNew(state.tools)) {
      rows = new Map(state.tools.map((tool) => [tool.name, row(tool)]));
      filter();
    }
    const tool = state.tools.find(({ name }) => name === chosen);
    if (tool) runnerOf(chosen).show(tool);
    if (isPageNew([state.status.profile, chosen, tool?.plugin])) fill(sheet, ...content(tool));
    list.select(address("tools", chosen));
  }

  search.oninput = filter;
  search.onkeydown = async (event) => {
    const isDown = event.key === "ArrowDown" && !event.isComposing;
    if (!isDown && !isEnter(event)) return;
    event.preventDefault();
    await filter();
    list.links()[0]?.[isDown ? "focus" : "click"]();
  };
  addEventListener("keydown", (event) => {
    const isTyping = event.target instanceof Element && event.target.matches("input, textarea");
    if (event.key !== "/" || isTyping || element.hidden) return;
    event.preventDefault();
    search.select();
    search.focus();
  });
  on("changed", render);

  return {
    element,
    show(name) {
      chosen = name;
      render();
    },
  };
}
