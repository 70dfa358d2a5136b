// The Tools view: a searchable list, beside a runner for the chosen tool.

import { address, appendBatched, changes, fill, h, isEnter } from "./dom.js";
import { addPluginHelp, badge, empty, linkList, modelHelp, split } from "./parts.js";
import { runner } from "./runner.js";
import { on, perProfile, state } from "./state.js";
import { t } from "./words.js";

/** A runner is kept once opened, so that its arguments and its call outlive a look elsewhere. */
const runnerOf = perProfile(runner);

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

/** @returns {View} */
export function toolsView() {
  const search = h("input", { type: "search", placeholder: t.search, ariaLabel: t.search });
  const tally = h("p", { className: "tally", role: "status" });
  const list = linkList();
  const [page, help] = [h("div", "subject"), h("div", "model-note")];
  const sheet = h("div", "sheet", page, help);
  const element = split("tools", t.tools, [search, tally, list.element], [sheet]);
  const [areToolsNew, isModelNew] = [changes(), changes()];
  let rows = /** @type {{link: HTMLElement, text: string}[]} */ ([]);
  let chosen = "";

  function filter() {
    const words = search.value.toLowerCase().split(/\s+/);
    const found = rows.filter(({ text }) => words.every((word) => text.includes(word)));
    fill(list.element);
    for (const { link } of found) appendBatched(list.element, link);
    tally.textContent = found.length === 0 && search.value ? t.noMatch : t.toolCount(found.length);
    list.select(address("tools", chosen));
  }

  function renderList() {
    rows = state.tools.map((tool) => ({
      link: row(tool),
      text: `${tool.name} ${tool.description} ${tool.plugin}`.toLowerCase(),
    }));
    filter();
  }

  function content() {
    const tool = state.tools.find(({ name }) => name === chosen);
    if (tool) return runnerOf(chosen).of(tool);
    if (chosen) {
      const link = h("a", { href: address("plugins") }, t.plugins);
      return empty(t.noSuchTool(chosen), h("p", "", t.noSuchToolHelp), link);
    }
    return addPluginHelp(t.noTools, state.status);
  }

  function render() {
    if (element.hidden) return;
    chosen ||= state.tools[0]?.name ?? "";
    if (areToolsNew(state.tools)) renderList();
    const { model, modelProblem } = state.status;
    if (isModelNew([model, modelProblem])) fill(help, !model && modelHelp(state.status));
    const shown = content();
    if (shown !== page.firstChild) fill(page, shown);
  }

  search.oninput = filter;
  search.onkeydown = (event) => {
    if (isEnter(event)) list.links()[0]?.click();
    if (event.key !== "ArrowDown" || event.isComposing) return;
    event.preventDefault();
    list.links()[0]?.focus();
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
      list.select(address("tools", chosen))?.scrollIntoView({ block: "nearest" });
    },
  };
}
