// What a session shows before its first message.

import { address, h } from "../parts/dom.js";
import { ADD, empty } from "../parts/layout.js";
import { troubleBox } from "../parts/trouble.js";
import { state } from "../state.js";
import { t } from "../words/index.js";

const NAMES_SHOWN = 6;

/** @param {boolean} isDone @param {string} href @param {string} title @param {string} help */
function step(isDone, href, title, help) {
  const done = isDone && h("span", "badge good", t.stepDone);
  return h("li", "card", h("div", "title", h("a", { href }, title), done), h("small", "", help));
}

function firstSteps() {
  const { status: { model, modelProblem }, plugins } = state;
  const steps = h(
    "ol",
    "steps",
    step(model !== null, address("model"), t.setUpModel, model ?? t.modelStepHelp),
    step(plugins.length > 0, address("plugins", ADD), t.addPlugin, t.pluginsGiveTools),
  );
  const isAmiss = modelProblem && !["NO_MODEL", "BAD_PROFILE"].includes(modelProblem.code ?? "");
  return empty(t.firstSteps, steps, isAmiss && troubleBox(modelProblem));
}

export function welcome() {
  const { status, tools, commands } = state;
  if (!status.model || tools.length + commands.length === 0) return firstSteps();
  const chips = tools.slice(0, NAMES_SHOWN).map(({ name, description }) =>
    h("a", { href: address("tools", name), className: "chip", title: description }, name),
  );
  return empty(
    t.welcome,
    tools.length > 0 && h("p", "", t.welcomeTools(tools.length)),
    h("div", "chips", ...chips),
    commands.length > 0 && h("p", "", t.welcomeCommands),
  );
}

/** @param {string[]} names */
export function someOf(names) {
  const more = names.length > NAMES_SHOWN ? [t.andMore(names.length - NAMES_SHOWN)] : [];
  return [...names.slice(0, NAMES_SHOWN), ...more].join(", ");
}
