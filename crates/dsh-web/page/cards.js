// Where the user is asked: about a call, or by a plugin.

import { approvalCard } from "./approvals.js";
import { changes, fill, h } from "./dom.js";
import { questionCard } from "./question.js";
import { on, state } from "./state.js";

/**
 * @param {(card: Asked) => boolean} belongsHere
 * @param {() => void} refocus Takes the focus that a card had when it went.
 */
export function cards(belongsHere, refocus) {
  const element = h("div", { ariaLive: "polite" });
  const isNew = changes();
  /** Each is kept while it is open, so that what is typed into it outlives a look elsewhere. */
  const made = /** @type {Map<number, HTMLElement>} */ (new Map());

  /** @param {Approval | Question} asked */
  function cardOf(asked) {
    const make = () => ("tool" in asked ? approvalCard(asked) : questionCard(asked));
    const card = made.get(asked.id) ?? make();
    made.set(asked.id, card);
    return card;
  }

  function render() {
    for (const id of made.keys()) if (!state.cards.some((open) => open.id === id)) made.delete(id);
    const own = state.cards.filter(belongsHere);
    if (!isNew(own)) return;
    const hadFocus = element.contains(document.activeElement);
    fill(element, ...own.map(cardOf));
    if (hadFocus) refocus();
  }

  on("approvals", render);
  return { element, render };
}
