// What has come of a form's call, and keeping that as a test case.

import { route, routeIn, send } from "../api.js";
import { titledFields } from "../form/fields.js";
import { sendingForm } from "../form/problems.js";
import { parse, pretty } from "../json.js";
import { button, fill, h, reveal } from "../parts/dom.js";
import { attachments, commandFailure, outcomeParts } from "../parts/outcome.js";
import { badge, copyButton } from "../parts/pieces.js";
import { troubleBox } from "../parts/trouble.js";
import { duration, t } from "../words/index.js";

/** @typedef {{profile: string, tool: string, json: string, outcome: Outcome}} Made A call. */

/** @param {Made} call @param {(file: string) => void} onSaved */
function caseForm({ profile, tool, json, outcome: { value, error } }, onSaved) {
  /** @type {Record<string, unknown>} */
  let given = error ? {} : { expect: value };
  const inputs = titledFields((edited) => (given = edited));
  const properties = {
    ...(!error && { expect: { title: t.expected, description: t.expectedHelp } }),
    name: { type: "string", title: t.caseName },
    ...(!error && { say: { type: "string", title: t.say, description: t.sayHelp } }),
  };
  const save = async () => {
    const written = { ...given, arguments: parse(json), error: error?.code };
    onSaved((await send("POST", routeIn(profile, "tools", tool, "cases"), written)).file);
  };
  inputs.show({ properties }, given);
  const failure = error && h("p", "help", t.expectsError(error.code));
  return sendingForm("card", save, [failure, inputs.element], [h("button", "primary", t.saveCase)]);
}

/** @param {Made} call */
function keeper(call) {
  const element = h("div", "slot");
  const saved = (/** @type {string} */ file) =>
    fill(element, h("p", { className: "help", role: "status" }, t.caseSaved(file)));
  const begin = () => {
    fill(element, caseForm(call, saved));
    element.querySelector("textarea")?.focus();
    reveal(element);
  };
  fill(element, h("div", "actions", button(t.keepAsCase, begin)));
  return element;
}

/** @param {Outcome} outcome */
function verdict(outcome) {
  const failure = commandFailure(outcome);
  if (failure) return badge(failure, "warn");
  return outcome.ok ? badge(t.succeeded, "good") : badge(t.failed, "bad");
}

/** @param {Made} call @param {{isStale: boolean, mayKeep: boolean}} options */
export function resultParts(call, { isStale, mayKeep }) {
  const { outcome } = call;
  const title = h(
    "div",
    "title",
    h("h2", "", t.result),
    verdict(outcome),
    isStale && badge(t.oldVersion, "warn"),
    h("small", "", duration(outcome.ms ?? 0)),
    copyButton(t.copy, () => pretty(outcome.error ?? outcome.value), "quiet push"),
  );
  const problems = outcome.problems?.map((it) => `${it.path && `${it.path}: `}${t.problem(it)}`);
  const body = problems?.length
    ? [troubleBox({ code: "INVALID_ARGS", message: ["INVALID_ARGS", ...problems].join("\n") })]
    : outcomeParts(outcome);
  const files = attachments(outcome.attachments, (file) => route("attachments", file));
  return [title, ...body, files, mayKeep && keeper(call)];
}
