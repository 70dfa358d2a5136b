// The one place where the page parses HTML: a reply that the server has made safe.

import { h } from "../parts/dom.js";

/** @param {string} html */
export function markdown(html) {
  const element = h("div", { className: "markdown", innerHTML: html });
  // The content security policy allows a style only from a script.
  for (const styled of element.querySelectorAll("[data-style]")) {
    /** @type {HTMLElement} */ (styled).style.cssText = styled.getAttribute("data-style") ?? "";
  }
  // These scroll sideways.
  for (const wide of element.querySelectorAll("pre, table, math[display]")) {
    wide.setAttribute("tabindex", "0");
  }
  for (const box of element.querySelectorAll("input")) {
    box.ariaLabel = box.parentElement?.textContent ?? "";
  }
  return element;
}
