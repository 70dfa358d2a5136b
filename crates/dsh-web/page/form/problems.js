// Ties what the server refuses to the fields that it is about.

import { h, reveal } from "../parts/dom.js";
import { troubleSlot } from "../parts/trouble.js";
import { t } from "../words/index.js";

/** @param {Element} field @param {string} message */
export function mark(field, message) {
  const [control, problem] = [...field.children].slice(-2);
  if (control.matches("div")) control.classList.toggle("wrong", message !== "");
  else control.ariaInvalid = message ? "true" : null;
  problem.textContent = message;
}

/**
 * Puts each problem at its field, or at the nearest one that holds it, and goes to the first.
 * Returns whether there were any, and each has found a field.
 * @param {Element} form @param {Problem[]} problems
 */
export function markProblems(form, problems) {
  const all = [...form.querySelectorAll("div")].filter((div) => div.dataset.path !== undefined);
  const found = /** @type {Map<Element, string[]>} */ (new Map());
  let placed = 0;
  for (const problem of problems) {
    const { path } = problem;
    const field = all.findLast(({ dataset }) =>
      [".", "["].some((next) => `${path}.`.startsWith(dataset.path + next)),
    );
    if (!field) continue;
    const where = field.dataset.path === path ? "" : `${path}: `;
    found.set(field, [...(found.get(field) ?? []), where + t.problem(problem)]);
    placed++;
  }
  for (const field of all) mark(field, found.get(field)?.join("\n") ?? "");
  const first = all.find((field) => found.has(field));
  const control = first?.querySelector("input, textarea, select");
  if (control instanceof HTMLElement) control.focus({ preventScroll: true });
  if (first) reveal(first.lastElementChild ?? first);
  return placed > 0 && placed === problems.length;
}

/**
 * A form that sends itself once at a time, and shows a refusal at its fields, or else above its
 * buttons.
 * @param {string} className @param {() => Promise<unknown>} submit
 * @param {import("../parts/dom.js").Child[]} body
 * @param {import("../parts/dom.js").Child[]} actions
 */
export function sendingForm(className, submit, body, actions) {
  const slot = troubleSlot();
  const parts = h("div", "form-body", ...body, slot.element);
  const form = h("form", className, parts, h("div", "actions", ...actions));
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    markProblems(form, []);
    await slot.attempt(submit, (refusal) => {
      if (!markProblems(form, refusal.problems)) slot.show(refusal);
    });
    form.ariaBusy = null;
  };
  return form;
}
