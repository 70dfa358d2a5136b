// How a view is laid out.

import { t } from "../words/index.js";
import { address, h, iconButton, reveal } from "./dom.js";

/** @typedef {import("./dom.js").Child} Child */

/** Where a plugin is added. No plugin can have this name. */
export const ADD = "(add)";

/**
 * A list beside a page. In a narrow window the list is a drawer.
 * @param {string} name @param {string} label @param {Child[]} side @param {Child[]} page
 */
export function split(name, label, side, page) {
  const opener = iconButton("list", label, () => show(opener.ariaExpanded !== "true"));
  const aside = h("aside", { ariaLabel: label }, h("h1", "unseen", label), ...side);
  const bar = h("div", "drawer-bar", opener, label);
  const content = h("div", { className: "page", tabIndex: -1 }, ...page);
  const element = h("div", `view ${name}`, bar, aside, content);
  /** @param {boolean} isOpen @param {HTMLElement} next What gets the focus if the drawer had it. */
  const show = (isOpen, next = opener) => {
    const isLeft = !isOpen && opener.ariaExpanded === "true";
    opener.ariaExpanded = String(isOpen);
    element.classList.toggle("drawer-open", isOpen);
    if (isLeft) next.focus();
    if (isOpen) aside.querySelectorAll("[aria-current]").forEach(reveal);
  };
  aside.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("a")) show(false, content);
  });
  element.addEventListener("keydown", ({ key }) => key === "Escape" && show(false));
  addEventListener("hashchange", () => show(false, content));
  show(false);
  return element;
}

/** Links that take one stop of the Tab key, and are walked with the arrows. */
export function linkList() {
  const element = h("div", "links");
  const links = () => [...element.querySelectorAll("a")];
  element.addEventListener("keydown", (event) => {
    const all = links();
    const at = all.findIndex((link) => link === event.target);
    const to = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: all.length - 1 }[event.key];
    if (at < 0 || to === undefined) return;
    event.preventDefault();
    all[to]?.focus();
  });
  let revealed = "";
  return {
    element,
    links,
    /** Marks the link to `href` as the current one. @param {string} href */
    select(href) {
      const all = links();
      const current = all.find((link) => link.getAttribute("href") === href);
      for (const link of all) {
        link.ariaCurrent = link === current ? "page" : null;
        link.tabIndex = link === (current ?? all[0]) ? 0 : -1;
      }
      // Only once, since the reader may scroll away while the list changes.
      if (!current?.checkVisibility() || revealed === href) return;
      revealed = href;
      reveal(current);
    },
  };
}

/** @param {string} title @param {Child[]} children */
export const empty = (title, ...children) => h("div", "empty", h("h1", "", title), ...children);

/** The way out of an empty profile. @param {string} title */
export function addPluginHelp(title) {
  const add = h("a", { href: address("plugins", ADD), className: "button primary" }, t.addPlugin);
  return empty(title, h("p", "", t.pluginsGiveTools), h("div", "actions", add));
}
