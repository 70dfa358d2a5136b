// The commands that can be typed, and the menu that completes their names.

import { fill, h, isEnter, reveal } from "../parts/dom.js";
import { on, state } from "../state.js";
import { t } from "../words/index.js";

/** @returns {Command[]} */
export const allCommands = () => [
  ...state.commands,
  { name: "compact", description: t.compactCommand },
  { name: "help", description: t.helpCommand },
];

/** @param {Command} command */
export const commandParts = ({ name, hint, description, plugin }) => [
  h("span", "usage", h("code", "", `/${name}`), hint && h("small", "", ` ${hint}`)),
  h("span", "meaning", description),
  plugin && h("small", "owner", plugin),
];

/** The focus stays in `input`, which names the chosen option. @param {HTMLTextAreaElement} input */
export function completion(input) {
  const properties = { id: "commands", className: "commands", role: "listbox", tabIndex: -1 };
  const element = h("div", { ...properties, ariaLabel: t.commands, hidden: true });
  let found = /** @type {Command[]} */ ([]);
  let chosen = 0;

  /** @param {Command} command @param {number} index */
  function option(command, index) {
    const own = { id: `command-${index}`, role: "option", onclick: () => complete(command) };
    return h("div", own, ...commandParts(command));
  }

  /** @param {Command[]} commands */
  function offer(commands, index = 0) {
    found = commands;
    element.hidden = found.length === 0;
    fill(element, ...found.map(option));
    input.removeAttribute("aria-activedescendant");
    if (!element.hidden) choose(index);
  }

  /** @param {number} index */
  function choose(index) {
    chosen = (index + found.length) % found.length;
    const options = [...element.children];
    options.forEach((each, at) => (each.ariaSelected = String(at === chosen)));
    input.setAttribute("aria-activedescendant", options[chosen].id);
    reveal(options[chosen]);
  }

  function update() {
    const typed = /^\/(\S*)$/.exec(input.value)?.[1];
    if (typed === undefined) return offer([]);
    const start = typed.toLowerCase();
    const commands = allCommands().filter(({ name }) => name.toLowerCase().startsWith(start));
    offer(commands, Math.max(0, commands.findIndex(({ name }) => name === typed)));
  }

  /** @param {Command} command */
  function complete({ name }) {
    input.value = `/${name} `;
    input.dispatchEvent(new Event("input"));
  }

  input.ariaAutoComplete = "list";
  input.setAttribute("aria-controls", element.id);
  input.addEventListener("input", update);
  input.addEventListener("blur", () => offer([]));
  element.onmousedown = (event) => event.preventDefault();
  on("changed", () => {
    const [before, { name } = { name: "" }] = [found.length, found[chosen]];
    if (before > 0) update();
    const at = found.findIndex((command) => command.name === name);
    if (at >= 0) choose(at);
  });

  return {
    element,
    close: () => offer([]),
    /** Returns whether the key was for the menu. @param {KeyboardEvent} event */
    takeKey(event) {
      const { key, shiftKey, isComposing } = event;
      if (element.hidden || isComposing || shiftKey) return false;
      const isWhole = input.value === `/${found[chosen].name}`;
      if (key === "ArrowDown" || key === "ArrowUp") choose(chosen + (key === "ArrowUp" ? -1 : 1));
      else if (key === "Tab" || (isEnter(event) && !isWhole)) complete(found[chosen]);
      else if (key === "Escape") offer([]);
      else return false;
      event.preventDefault();
      return true;
    },
  };
}
