// The card that asks the user whether a call may run.

import { route, send } from "../api.js";
import { action, h } from "../parts/dom.js";
import { refreshApprovals } from "../state.js";
import { t } from "../words/index.js";
import { argumentParts } from "./arguments.js";

/** @param {Approval} approval */
export function approvalCard(approval) {
  const { id, tool, plugin, session, reasons } = approval;
  const choice = (/** @type {string} */ label, /** @type {string} */ verdict, className = "") => {
    const answer = () => send("POST", route("approvals", String(id)), { verdict });
    return action(label, () => answer().finally(refreshApprovals), className);
  };
  const why = reasons.length > 0 && h("ul", "reasons", ...reasons.map((it) => h("li", "", it)));
  return h(
    "div",
    { className: "card approval", role: "group", ariaLabel: t.approve(tool) },
    h("div", "title", h("h2", "", t.approve(tool)), h("small", "push", plugin)),
    h("div", { className: "asked", tabIndex: 0 }, why, ...argumentParts(approval)),
    h(
      "div",
      "actions",
      choice(t.once, "once", "primary"),
      choice(t.deny, "deny"),
      reasons.length === 0 && choice(session ? t.forConversation : t.forCall, "conversation"),
    ),
  );
}
