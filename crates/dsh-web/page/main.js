// Starts the page, and shows the view that the address names.

import { activityView } from "./activity/view.js";
import { chatView } from "./chat/view.js";
import { banners } from "./frame/banners.js";
import { header } from "./frame/header.js";
import { lockScreen } from "./frame/lock.js";
import { isSupported } from "./json.js";
import { modelView } from "./model/view.js";
import { address, fill, h } from "./parts/dom.js";
import { keepFocus } from "./parts/focus.js";
import { empty } from "./parts/layout.js";
import { pluginsView } from "./plugins/view.js";
import { listen, on, state } from "./state.js";
import { toolsView } from "./tools/view.js";
import { language, t } from "./words/index.js";

const VIEWS = {
  chat: chatView,
  tools: toolsView,
  plugins: pluginsView,
  activity: activityView,
  model: modelView,
};

/** An address that someone has typed may have a `%` that escapes nothing. @param {string} text */
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** @param {HTMLElement} frame @param {HTMLElement} notices */
function start(frame, notices) {
  const names = /** @type {ViewName[]} */ (Object.keys(VIEWS));
  const views = names.map((name) => VIEWS[name]());
  const top = header();

  function navigate() {
    const [, name, ...item] = location.hash.split("/");
    const at = names.findIndex((known) => known === name);
    const isForTools = !state.status.model && state.tools.length > 0;
    if (at < 0) return location.replace(address(isForTools ? "tools" : "chat"));
    views.forEach((view, index) => (view.element.hidden = index !== at));
    top.select(names[at]);
    document.title = `${t[names[at]]} · dsh`;
    views[at].show(decoded(item.join("/")));
  }

  for (const view of views) view.element.hidden = true;
  fill(frame, top.element, notices, h("main", "", ...views.map((view) => view.element)));
  addEventListener("hashchange", navigate);
  navigate();
}

document.documentElement.lang = language;
if (isSupported) {
  const notices = banners();
  const frame = h("div", "frame", notices);
  fill(document.body, frame, lockScreen(frame));
  on("changed", () => frame.querySelector("main") ?? start(frame, notices));
  keepFocus();
  listen();
} else {
  fill(document.body, h("main", "", empty(t.oldBrowser)));
}
