// The tools that run unasked because the user has allowed them for a conversation.

import { route, send } from "../api.js";
import { action, changes, fill, h } from "../parts/dom.js";
import { on, refreshApprovals, state } from "../state.js";
import { t } from "../words/index.js";

/**
 * @param {(approval: Standing) => boolean} belongsHere
 * @param {(approval: Standing) => import("../parts/dom.js").Child} label
 */
export function standingApprovals(belongsHere, label) {
  const element = h("div", { className: "standing", role: "group", ariaLabel: t.runsUnasked });
  const isNew = changes();

  /** @param {Standing} approval */
  function row(approval) {
    const url = route("approvals", "standing", approval.session, approval.tool);
    const revoke = action(t.takeBack, () => send("DELETE", url).finally(refreshApprovals), "quiet");
    return h("span", "", label(approval), revoke);
  }

  function render() {
    const own = state.standing.filter(belongsHere);
    if (isNew(own)) fill(element, own.length > 0 && t.runsUnasked, ...own.map(row));
  }

  on("approvals", render);
  render();
  return { element, render };
}
