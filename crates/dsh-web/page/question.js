// The card on which a plugin asks the user something.

import { route, send } from "./api.js";
import { button, fill, h } from "./dom.js";
import { fields, markProblems } from "./form.js";
import { troubleBox } from "./parts.js";
import { refreshApprovals } from "./state.js";
import { t } from "./words.js";

/** @param {Schema} schema */
function defaultsOf({ properties = {} }) {
  const given = Object.entries(properties).filter(([, field]) => "default" in field);
  return Object.fromEntries(given.map(([name, field]) => [name, field.default]));
}

/** @param {Question} question */
export function questionCard({ id, plugin, message, schema, isSingle }) {
  const url = route("questions", String(id));
  let filled = defaultsOf(schema);
  const inputs = fields(
    (edited) => (filled = edited),
    ({ title }) => (typeof title === "string" && title) || (isSingle ? t.yourAnswer : undefined),
  );
  const trouble = h("div", "refusal");
  const answer = h("button", "primary", t.answer);
  const decline = button(t.decline, () => {});
  const form = h(
    "form",
    { className: "card approval question", ariaLabel: t.asks(plugin) },
    h("h2", "", t.asks(plugin)),
    h("div", "asked", h("p", "", message), inputs.element, trouble),
    h("div", "actions", answer, decline),
  );

  /** @param {import("./api.js").Refusal} refusal */
  function showRefusal(refusal) {
    markProblems(form, refusal.problems);
    const wrong = form.querySelector("[aria-invalid]");
    fill(trouble, !wrong && troubleBox(refusal));
    if (wrong instanceof HTMLElement) wrong.focus();
    (wrong?.parentElement ?? trouble).scrollIntoView({ block: "nearest" });
  }

  inputs.show(schema, filled);
  // The next card may come up in this very place, between the clicks of a double click.
  answer.onclick = ({ detail }) => detail < 2;
  decline.onclick = ({ detail }) => detail < 2 && send("DELETE", url).finally(refreshApprovals);
  form.onsubmit = (event) => {
    event.preventDefault();
    return send("POST", url, { fields: filled }).catch(showRefusal).finally(refreshApprovals);
  };
  return form;
}
