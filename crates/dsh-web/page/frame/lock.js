// What is shown until the link has been opened, in this tab or another.

import { h } from "../parts/dom.js";
import { empty } from "../parts/layout.js";
import { command } from "../parts/pieces.js";
import { on } from "../state.js";
import { t } from "../words/index.js";

/**
 * The page is only hidden meanwhile, so what was typed is still there.
 * @param {HTMLElement} page
 */
export function lockScreen(page) {
  const help = empty(t.locked, h("p", "", t.lockedHelp), command("dsh web"));
  const element = h("main", { hidden: true }, help);
  const show = (/** @type {boolean} */ isLocked) => {
    [page.hidden, element.hidden] = [isLocked, !isLocked];
  };
  addEventListener("locked", () => show(true));
  on("connected", (isConnected) => isConnected && show(false));
  return element;
}
