// A menu for something that the server holds.

import { inTurn } from "../api.js";
import { t } from "../words/index.js";
import { h } from "./dom.js";

/**
 * A choice is shown only while it is being made or saved. After that the menu shows what is true,
 * even if the server can no longer be asked.
 * @param {string} label @param {(choice: string) => Promise<unknown>} save
 */
export function picker(label, save, busy = t.saving) {
  const select = h("select", { ariaLabel: label });
  const note = h("small", { role: "status" });
  let [truth, choice, unsaved] = ["", "", 0];
  /** A key changes a closed menu at once, though its user may only be looking through it. */
  let [isKeyDown, isBrowsing] = [false, false];

  function render() {
    if (unsaved === 0 && !isBrowsing) select.value = truth;
    select.ariaBusy = unsaved > 0 ? "true" : null;
    note.textContent = isBrowsing ? t.enterToChoose : unsaved > 0 ? busy : "";
  }

  const saveLatest = inTurn(async () => {
    const sent = choice;
    await save(sent);
    truth = sent;
  });

  function choose() {
    [choice, isBrowsing] = [select.value, false];
    unsaved++;
    render();
    return saveLatest().finally(() => {
      unsaved--;
      render();
    });
  }

  function giveUp() {
    [isKeyDown, isBrowsing] = [false, false];
    render();
  }

  select.onchange = () => {
    if (!isKeyDown) return choose();
    isBrowsing = select.value !== truth;
    return render();
  };
  select.onkeydown = (event) => {
    const { key, altKey } = event;
    isKeyDown = !altKey && !["Enter", " ", "Tab", "F4"].includes(key);
    if (key === "Escape") giveUp();
    if (key !== "Enter" || !isBrowsing) return;
    event.preventDefault();
    choose();
  };
  select.onkeyup = select.onpointerdown = () => (isKeyDown = false);
  select.onblur = giveUp;

  return {
    select,
    note,
    /** @param {string} value */
    show(value) {
      truth = value;
      render();
    },
  };
}
