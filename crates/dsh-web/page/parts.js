// The pieces that every view is made of.

import { button, fill, h, iconButton } from "./dom.js";
import { t } from "./words.js";

/** @typedef {import("./dom.js").Child} Child */

/**
 * A list beside a page. In a narrow window the list is a drawer.
 * @param {string} name @param {string} label @param {Child[]} side @param {Child[]} page
 */
export function split(name, label, side, page) {
  const opener = iconButton("list", label, () => show(opener.ariaExpanded !== "true"));
  const aside = h("aside", { ariaLabel: label }, ...side);
  const bar = h("div", "drawer-bar", opener, label);
  const element = h("div", `view ${name}`, bar, aside, h("div", "page", ...page));
  const show = (/** @type {boolean} */ isOpen) => {
    opener.ariaExpanded = String(isOpen);
    element.classList.toggle("drawer-open", isOpen);
  };
  aside.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("a")) show(false);
  });
  element.addEventListener("keydown", ({ key }) => key === "Escape" && show(false));
  addEventListener("hashchange", () => show(false));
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
    if (to === undefined) return;
    event.preventDefault();
    all[to]?.focus();
  });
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
      return current;
    },
  };
}

/** @param {string} title @param {Child[]} children */
export const empty = (title, ...children) => h("div", "empty", h("h2", "", title), ...children);

/** @param {string} text */
export const command = (text) => h("pre", "command", text);

/** One word of a shell command. @param {string} text */
export const quote = (text) => `'${text.replaceAll("'", String.raw`'\''`)}'`;

/** The way out of an empty profile. @param {string} title @param {Status} status */
export function addPluginHelp(title, { profile }) {
  const add = command(`dsh plugin --profile ${profile} add ./my-plugin`);
  return empty(title, h("p", "", t.addPlugin), add);
}

/** @param {string} text */
export const badge = (text, tone = "") => h("span", `badge ${tone}`, text);

/** @param {Trouble} trouble */
export function troubleBox({ message, hint }) {
  const box = h("div", { className: "trouble", role: "alert" }, h("pre", "", message));
  if (hint) box.append(h("p", "", hint));
  return box;
}

/** @param {string} label @param {() => string} text */
export function copyButton(label, text, className = "") {
  const element = button(label, copy, className);
  async function copy() {
    // There is no clipboard on a plain-HTTP address other than this machine's.
    if (!navigator.clipboard) return void prompt(label, text());
    await navigator.clipboard.writeText(text());
    element.textContent = t.copied;
    setTimeout(() => (element.textContent = label), 1500);
  }
  return element;
}

/** A folded section whose body is built when it is first opened. */
export function fold(
  /** @type {string} */ className,
  /** @type {Child[]} */ summary,
  /** @type {() => Child[]} */ body,
) {
  const content = h("div", "fold-body");
  const details = h("details", className, h("summary", "", ...summary), content);
  details.addEventListener("toggle", () => fill(content, ...body()), { once: true });
  return details;
}

/** How to set up a model. @param {Status} status */
export function modelHelp({ modelProblem }) {
  return h(
    "section",
    "model-help",
    h("h2", "", t.noModel),
    h("p", "", t.noModelHelp),
    command("DEEPSEEK_API_KEY=… dsh web"),
    h("p", "", t.otherModel),
    command("dsh web --model qwen3 \\\n  --base-url \\\n  http://localhost:11434/v1"),
    modelProblem && fold("aside", [t.details], () => [troubleBox(modelProblem)]),
  );
}
