// The cards that ask the user whether a call may run.

import { route, send } from "./api.js";
import { button, changes, fill, h } from "./dom.js";
import { on, refreshApprovals, state } from "./state.js";
import { t } from "./words.js";

/** @param {Approval} approval */
function card({ id, tool, plugin, session, arguments: json }) {
  const choice = (/** @type {string} */ label, /** @type {string} */ verdict, className = "") => {
    const answer = () => send("POST", route("approvals", String(id)), { verdict });
    const element = button(label, () => {}, className);
    // The next card may come up in this very place, between the clicks of a double click.
    element.onclick = ({ detail }) => detail < 2 && answer().finally(refreshApprovals);
    return element;
  };
  return h(
    "section",
    { className: "card approval", role: "group", ariaLabel: t.approve(tool) },
    h("div", "title", h("h2", "", t.approve(tool)), h("small", "push", plugin)),
    h("pre", { className: "code", tabIndex: 0 }, json),
    h(
      "div",
      "actions",
      choice(t.once, "once", "primary"),
      choice(session ? t.forConversation : t.forCall, "conversation"),
      choice(t.deny, "deny"),
    ),
  );
}

/** @param {(approval: Approval) => boolean} belongsHere */
export function approvalCards(belongsHere) {
  const element = h("div", { ariaLive: "polite" });
  const isNew = changes();
  const render = () => {
    const own = state.approvals.filter(belongsHere);
    if (isNew(own)) fill(element, ...own.map(card));
  };
  on("approvals", render);
  return { element, render };
}
