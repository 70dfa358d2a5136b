// What is wrong with the whole page. Each takes room of its own, and so covers nothing.

import { Refusal } from "../api.js";
import { changes, fill, h, iconButton } from "../parts/dom.js";
import { troubleBox } from "../parts/trouble.js";
import { on, state } from "../state.js";
import { t } from "../words/index.js";

export function banners() {
  const offline = h("p", { className: "offline", role: "status", hidden: true }, t.reconnecting);
  const [profile, unclaimed] = [h("div", "banner"), h("div", "banner")];
  const isNew = changes();
  const clear = () => fill(unclaimed);

  on("connected", (isConnected) => {
    offline.hidden = isConnected;
    if (isConnected) clear();
  });
  on("changed", () => {
    const { profileProblem } = state.status;
    if (isNew(profileProblem)) fill(profile, profileProblem && troubleBox(profileProblem));
  });
  // The last resort, for a request that has failed with no place of its own to say so.
  addEventListener("unhandledrejection", (event) => {
    if (!(event.reason instanceof Refusal)) return;
    event.preventDefault();
    if (event.reason.status === 401) return;
    fill(unclaimed, troubleBox(event.reason), iconButton("close", t.dismiss, clear));
  });
  addEventListener("succeeded", clear);
  addEventListener("hashchange", clear);
  return h("section", { className: "banners", ariaLabel: t.notices }, offline, profile, unclaimed);
}
