// The card that asks the user whether a call may run.

import { route, send } from "./api.js";
import { button, h } from "./dom.js";
import { refreshApprovals } from "./state.js";
import { t } from "./words.js";

/** @param {Approval} approval */
export function approvalCard({ id, tool, plugin, session, reasons, arguments: json }) {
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
    reasons.length > 0 && h("ul", "reasons", ...reasons.map((reason) => h("li", "", reason))),
    h("pre", { className: "code", tabIndex: 0 }, json),
    h(
      "div",
      "actions",
      choice(t.once, "once", "primary"),
      reasons.length === 0 && choice(session ? t.forConversation : t.forCall, "conversation"),
      choice(t.deny, "deny"),
    ),
  );
}
