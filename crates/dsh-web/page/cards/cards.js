// Where the user is asked: about a call, or by a plugin.

import { changes, fill, h, reveal } from "../parts/dom.js";
import { on, state } from "../state.js";
import { approvalCard } from "./approval.js";
import { questionCard } from "./question.js";

/**
 * @param {(card: Asked) => boolean} belongsHere
 * @param {() => void} refocus Takes the focus that the last card had when it went.
 */
export function cards(belongsHere, refocus) {
  const element = h("div", { className: "cards", ariaLive: "polite" });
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
    const [focused, shown] = [document.activeElement, own.map(cardOf)];
    const [hadFocus, fresh] = [element.contains(focused), shown.find((card) => !card.isConnected)];
    fill(element, ...shown);
    if (fresh) reveal(fresh);
    if (!hadFocus || focused?.isConnected) return;
    // The next card itself, and not its button, which a second Enter would press unread.
    if (shown.length > 0) Object.assign(shown[0], { tabIndex: -1 }).focus();
    else refocus();
  }

  on("approvals", render);
  return { element, render };
}
