// Runs one tool. The JSON text is what is sent; the form is a way to write it.

import { Refusal, route, routeIn, send } from "./api.js";
import { cards } from "./cards.js";
import { address, button, changes, fill, h, isEnter } from "./dom.js";
import { fields, markProblems } from "./form.js";
import { compact, isObject, pretty, tryParse } from "./json.js";
import { attachments, outcomeParts, progressBar, valueBlock } from "./outcome.js";
import { badge, copyButton, fold, quote, troubleBox } from "./parts.js";
import { picker } from "./picker.js";
import { standingApprovals } from "./standing.js";
import { on, state } from "./state.js";
import { duration, t } from "./words.js";

/** @param {string} name @param {string} json */
function commandLine(name, json) {
  const { profile, extra } = state.status;
  const plugins = extra.map(({ source }) => ` --plugin ${quote(source)}`).join("");
  const args = quote(compact(tryParse(json)) || json);
  return `dsh --profile ${profile}${plugins} tool call ${name} ${args}`;
}

/** @param {string} profile @param {string} name */
function policyPicker(profile, name) {
  const url = routeIn(profile, "tools", name, "policy");
  const rule = picker(t.policy, (policy) => send("PUT", url, { policy }));
  for (const [policy, label] of Object.entries(t.policies)) {
    rule.select.add(new Option(label, policy));
  }
  return rule;
}

/** dsh's own tools have none. @param {Tool} tool */
const hasPlugin = ({ plugin }) => state.plugins.some(({ name }) => name === plugin);

/** @param {Tool} tool @param {ReturnType<typeof picker>} rule */
function heading(tool, rule) {
  const { name, description, plugin, annotations } = tool;
  const owner = hasPlugin(tool)
    ? h("a", { href: address("plugins", plugin), className: "push" }, plugin)
    : h("small", "push", plugin);
  const title = h(
    "div",
    "title",
    h("h1", "code", name),
    annotations?.readOnlyHint && badge(t.readOnly),
    annotations?.destructiveHint && badge(t.destructive, "bad"),
    owner,
    rule.select,
    rule.note,
  );
  return [title, h("p", "description", description)];
}

/** @param {Outcome} outcome */
function report(outcome) {
  const title = h(
    "div",
    "title",
    h("h2", "", t.result),
    outcome.ok ? badge(t.succeeded, "good") : badge(t.failed, "bad"),
    h("small", "", duration(outcome.ms ?? 0)),
    copyButton(t.copy, () => pretty(outcome.error ?? outcome.value), "quiet push"),
  );
  const problems = outcome.problems?.map(
    ({ path, message }) => `${path && `${path}: `}${t.problem(message)}`,
  );
  const body = problems?.length
    ? [troubleBox({ message: ["INVALID_ARGS", ...problems].join("\n") })]
    : outcomeParts(outcome);
  return [title, ...body, attachments(outcome.attachments, (file) => route("attachments", file))];
}

/** @param {string} profile @param {string} name */
export function runner(profile, name) {
  const [head, formPane, foot] = [h("div"), h("div"), h("div")];
  const raw = h("textarea", { className: "code raw", value: "{}", ariaLabel: "JSON" });
  const rawProblem = h("p", "problem");
  const run = h("button", { className: "primary", title: "Ctrl+Enter" }, t.run);
  const cancel = button(t.cancel, () => call?.controller.abort());
  const copy = copyButton(t.copyCommand, () => commandLine(name, json()));
  const result = h("section", { className: "result", ariaLive: "polite" });
  const form = h(
    "form",
    "card",
    h(
      "div",
      "panes",
      h("section", "", h("h2", "", t.arguments), formPane),
      h("section", "", h("h2", "", "JSON"), raw, rawProblem),
    ),
    h("div", "actions", run, cancel, copy),
  );
  const rule = policyPicker(profile, name);
  const standing = standingApprovals(
    ({ tool }) => tool === name,
    ({ session }) => h("a", { href: address("chat", session) }, t.inSession(session)),
  );
  const asking = cards(({ tag }) => call !== undefined && tag === call.tag, () => run.focus());
  const element = h("div", "runner", head, standing.element, form, asking.element, result, foot);
  const isNew = changes();
  const json = () => raw.value.trim() || "{}";
  let schema = /** @type {Schema} */ ({});
  /** @type {{tag: string, controller: AbortController} | undefined} */
  let call;
  const newInputs = () => fields((edited) => (raw.value = pretty(edited)));
  let inputs = newInputs();

  /** The JSON has been written anew, so nothing that is half typed in the form holds any more. */
  function resetForm() {
    inputs = newInputs();
    renderForm();
  }

  function renderForm() {
    const value = tryParse(json());
    raw.setCustomValidity(value === undefined ? t.badJson : "");
    rawProblem.textContent = raw.validationMessage;
    // An edit in the form would overwrite JSON that is half written.
    formPane.inert = !isObject(value);
    inputs.show(schema, isObject(value) ? value : {});
    if (!inputs.element.hasChildNodes()) fill(formPane, h("p", "help", t.noArguments));
    else if (inputs.element !== formPane.firstChild) fill(formPane, inputs.element);
  }

  async function execute() {
    const { tag, controller } = (call = {
      tag: Math.random().toString(36).slice(2),
      controller: new AbortController(),
    });
    [run.ariaDisabled, cancel.hidden] = ["true", false];
    markProblems(formPane, []);
    fill(result, progressBar());
    try {
      const url = `${routeIn(profile, "tools", name, "call")}&tag=${tag}`;
      const outcome = await send("POST", url, json(), controller.signal);
      markProblems(formPane, outcome.problems ?? []);
      fill(result, ...report(outcome));
      const news = formPane.querySelector(".field:has(> [aria-invalid])") ?? result;
      news.scrollIntoView({ block: "nearest" });
    } catch (error) {
      if (controller.signal.aborted) fill(result, h("p", "help", t.cancelled));
      else fill(result, troubleBox(error instanceof Refusal ? error : { message: t.unreachable }));
    }
    if (document.activeElement === cancel) run.focus();
    [call, run.ariaDisabled, cancel.hidden] = [undefined, null, true];
  }

  raw.spellcheck = false;
  cancel.hidden = true;
  raw.oninput = resetForm;
  form.onsubmit = (event) => {
    event.preventDefault();
    if (!call) execute();
  };
  form.onkeydown = (event) => {
    if (isEnter(event) && (event.ctrlKey || event.metaKey)) form.requestSubmit();
  };
  on("progress", (progress) => progress.tag === call?.tag && fill(result, progressBar(progress)));

  return {
    /** The runner's element, for the tool as it is now defined. @param {Tool} tool */
    of(tool) {
      rule.show(tool.policy);
      // Drawing the heading again would take the focus from the picker.
      if (!isNew([{ ...tool, policy: null, rule: null }, hasPlugin(tool)])) return element;
      schema = tool.parameters;
      fill(head, ...heading(tool, rule));
      fill(foot, fold("aside", [t.schema], () => [valueBlock(schema)]));
      renderForm();
      return element;
    },
    /** @param {string} text */
    setArguments(text) {
      raw.value = pretty(tryParse(text)) || text;
      if (!call) fill(result);
      resetForm();
    },
  };
}
