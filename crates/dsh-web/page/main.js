// The frame of the page: its header, and which view the address shows.

import { Refusal, route, send } from "./api.js";
import { chatView } from "./chat.js";
import { address, changes, fill, h, iconButton } from "./dom.js";
import { isSupported } from "./json.js";
import { command, empty, troubleBox } from "./parts.js";
import { picker } from "./picker.js";
import { isTroubled, pluginsView } from "./plugins.js";
import { listen, on, refresh, state } from "./state.js";
import { toolsView } from "./tools.js";
import { language, t } from "./words.js";

const NAMES = /** @type {const} */ (["chat", "tools", "plugins"]);
const toast = h("div", { className: "toast", hidden: true });

/** The last resort for a request that failed where no view was waiting for it. */
function report(/** @type {PromiseRejectionEvent} */ event) {
  if (!(event.reason instanceof Refusal)) return;
  event.preventDefault();
  if (event.reason.status === 401) return;
  const close = iconButton("close", t.dismiss, () => (toast.hidden = true));
  fill(toast, troubleBox(event.reason), close);
  toast.hidden = false;
}

function profilePicker() {
  const change = (/** @type {string} */ name) => send("PUT", route("profile"), { name });
  const { select, show } = picker(t.profile, change);
  const isNew = changes();
  const render = () => {
    const { profile, profiles } = state.status;
    const names = [...new Set([...profiles, profile])];
    if (isNew(names)) fill(select, ...names.map((name) => new Option(name, name)));
    show(profile);
  };
  on("changed", render);
  render();
  return h("label", "profile", h("span", "", t.profile), select);
}

/** @param {HTMLAnchorElement[]} tabs */
function header(tabs) {
  const model = h("span", "model");
  const render = () => {
    model.title = state.status.model ?? "";
    model.textContent = model.title.split(" at ")[0];
    const isAmiss = state.plugins.some((row) => row.status === "failed" || isTroubled(row));
    tabs[2].classList.toggle("alarm", isAmiss);
  };
  on("changed", render);
  render();
  on("approvals", () => {
    tabs[0].classList.toggle("alarm", state.cards.some(({ session }) => session));
    tabs[1].classList.toggle("alarm", state.cards.some(({ tag }) => tag));
  });
  const logo = h("img", { src: "/icon.svg", alt: "" });
  const brand = h("span", { className: "brand", title: state.status.version }, logo, "dsh");
  return h("header", "", brand, h("nav", "", ...tabs), model, profilePicker());
}

function start() {
  const views = [chatView(), toolsView(), pluginsView()];
  const tabs = NAMES.map((name) => h("a", { href: address(name) }, t[name]));
  const offline = h("p", { className: "offline", role: "status", hidden: true }, t.reconnecting);
  on("connected", (isConnected) => (offline.hidden = isConnected));

  function navigate() {
    const [, name, item = ""] = location.hash.split("/");
    const at = NAMES.findIndex((known) => known === name);
    if (at < 0) return location.replace(address(state.status.model ? "chat" : "tools"));
    views.forEach((view, index) => (view.element.hidden = index !== at));
    tabs.forEach((tab, index) => (tab.ariaCurrent = index === at ? "page" : null));
    // A tab leads back to where it was left.
    tabs[at].href = location.hash;
    document.title = `${t[NAMES[at]]} · dsh`;
    views[at].show(decodeURIComponent(item));
  }

  for (const view of views) view.element.hidden = true;
  const main = h("main", "", ...views.map((view) => view.element));
  fill(document.body, header(tabs), offline, main, toast);
  addEventListener("hashchange", navigate);
  navigate();
  listen();
}

document.documentElement.lang = language;
addEventListener("unhandledrejection", report);
addEventListener("locked", () => {
  fill(document.body, empty(t.locked, h("p", "", t.lockedHelp), command("dsh web")));
});
document.body.append(toast);
if (isSupported) refresh().then(start);
else fill(document.body, empty(t.oldBrowser));
