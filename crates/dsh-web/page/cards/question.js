// The card on which a plugin asks the user something.

import { route, send } from "../api.js";
import { fields } from "../form/fields.js";
import { sendingForm } from "../form/problems.js";
import { action, h } from "../parts/dom.js";
import { refreshApprovals } from "../state.js";
import { t } from "../words/index.js";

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
  const answer = h("button", "primary", t.answer);
  const form = sendingForm(
    "card approval question",
    () => send("POST", url, { fields: filled }).finally(refreshApprovals),
    [h("p", "", message), inputs.element],
    [answer, action(t.decline, () => send("DELETE", url).finally(refreshApprovals))],
  );
  form.ariaLabel = t.asks(plugin);
  form.prepend(h("h2", "", t.asks(plugin)));
  inputs.show(schema, filled);
  // The next card may come up in this very place, between the clicks of a double click.
  answer.onclick = ({ detail }) => detail < 2;
  return form;
}
