// A menu for something that the server holds.

import { inTurn } from "./api.js";
import { h } from "./dom.js";
import { t } from "./words.js";

/**
 * A choice is shown only while it is being saved. After that the menu shows what is true, even if
 * the server can no longer be asked.
 * @param {string} label @param {(choice: string) => Promise<unknown>} save
 */
export function picker(label, save) {
  const select = h("select", { ariaLabel: label });
  const note = h("small", { role: "status" });
  let [truth, choice, unsaved] = ["", "", 0];

  function render() {
    if (unsaved === 0) select.value = truth;
    select.ariaBusy = unsaved > 0 ? "true" : null;
    note.textContent = unsaved > 0 ? t.saving : "";
  }

  const saveLatest = inTurn(async () => {
    const sent = choice;
    await save(sent);
    truth = sent;
  });

  select.onchange = () => {
    choice = select.value;
    unsaved++;
    render();
    return saveLatest().finally(() => {
      unsaved--;
      render();
    });
  };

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
