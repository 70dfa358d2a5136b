// Chooses which of the server's models a session goes on with.

import { request, routeIn } from "../api.js";
import { address, button, fill, h, isEnter } from "../parts/dom.js";
import { state } from "../state.js";
import { t } from "../words/index.js";

const SHOWN = 30;

/** @param {(name: string) => void} onChoice */
export function modelMenu(onChoice) {
  const opener = button("", () => show(Boolean(panel.hidden)), "quiet model-name");
  const typed = h("input", { ariaLabel: t.modelName, placeholder: t.modelNameHint });
  const offered = h("div", "chips");
  const more = h("a", { href: address("model") }, t.anotherProvider);
  const panel = h("div", { className: "models", hidden: true }, typed, offered, more);
  let names = /** @type {string[]} */ ([]);

  /** @param {string} name */
  function choose(name) {
    show(false);
    if (name) onChoice(name);
  }

  function filter() {
    const fitting = names.filter((name) => name.toLowerCase().includes(typed.value.toLowerCase()));
    const chip = (/** @type {string} */ name) => button(name, () => choose(name), "chip");
    fill(offered, ...fitting.slice(0, SHOWN).map(chip));
  }

  /**
   * The server is asked only now, so that opening the page sends it nothing.
   * @param {boolean} isOpen
   */
  async function show(isOpen) {
    [panel.hidden, opener.ariaExpanded] = [!isOpen, String(isOpen)];
    if (!isOpen) return;
    typed.value = "";
    typed.focus();
    fill(offered, h("small", "", t.loading));
    /** @type {{name: string}[]} */
    const listed = await request(routeIn(state.status.profile, "model", "names")).catch(() => []);
    names = listed.map(({ name }) => name);
    filter();
    if (names.length === 0) fill(offered, h("small", "", t.noModelList));
  }

  opener.ariaExpanded = "false";
  opener.title = t.changeModel;
  typed.oninput = filter;
  typed.onkeydown = (event) => {
    if (!isEnter(event)) return;
    event.preventDefault();
    choose(typed.value.trim());
  };
  panel.onkeydown = ({ key, isComposing }) => {
    if (key !== "Escape" || isComposing) return;
    opener.focus();
    show(false);
  };
  return { opener, panel };
}
