// Runs one tool. The JSON text is what is sent; the form is a way to write it.

import { Refusal, routeIn, send } from "../api.js";
import { cards } from "../cards/cards.js";
import { standingApprovals } from "../cards/standing.js";
import { fields } from "../form/fields.js";
import { markProblems } from "../form/problems.js";
import { withoutRemoved } from "../form/schema.js";
import { compact, isObject, pretty, tryParse } from "../json.js";
import { address, button, changes, fill, h, isEnter, reveal } from "../parts/dom.js";
import { progressBar, valueBlock } from "../parts/outcome.js";
import { picker } from "../parts/picker.js";
import { badge, copyButton, fold, quote } from "../parts/pieces.js";
import { troubleBox } from "../parts/trouble.js";
import { isStale, on, pluginNamed, state } from "../state.js";
import { t } from "../words/index.js";
import { resultParts } from "./result.js";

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

/** @param {Tool} tool @param {ReturnType<typeof picker>} rule */
function heading(tool, rule) {
  const { name, description, plugin, annotations } = tool;
  const owner = pluginNamed(plugin)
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

/**
 * Says so if a call would not run the code that is on disk.
 * @param {PluginRow | undefined} plugin
 */
function staleNotice(plugin) {
  if (!plugin || !isStale(plugin)) return [];
  return [h("p", "notice", t.stillServing), troubleBox({ message: plugin.reason ?? "" }, "warn")];
}

/** @param {string} profile @param {string} name */
export function runner(profile, name) {
  const [head, formPane, foot] = [h("div"), h("div"), h("div")];
  const raw = h("textarea", { className: "code raw", value: "{}", ariaLabel: "JSON" });
  const rawProblem = h("p", "problem");
  const run = h("button", { className: "primary", title: "Ctrl+Enter" }, t.run);
  const cancel = button(t.cancel, () => call?.controller.abort());
  const copy = copyButton(t.copyCommand, () => commandLine(name, json()));
  const result = h("div", { className: "result", ariaLive: "polite" });
  const stale = h("div", { className: "slot stale", role: "status" });
  const dropped = h("p", "notice");
  const progress = h("span", "running");
  const form = h(
    "form",
    "card",
    h(
      "div",
      "panes",
      h("section", "", h("h2", "", t.arguments), dropped, formPane),
      h("section", "", h("h2", "", "JSON"), raw, rawProblem),
    ),
    h("div", "actions", run, cancel, copy, progress),
  );
  const rule = policyPicker(profile, name);
  const standing = standingApprovals(
    ({ tool }) => tool === name,
    ({ session }) => h("a", { href: address("chat", session) }, t.inSession(session)),
  );
  const asking = cards(({ tag }) => call !== undefined && tag === call.tag, () => run.focus());
  const parts = [head, stale, standing.element, form, asking.element, result, foot];
  const element = h("div", "runner", ...parts);
  const [isNew, isStaleNew] = [changes(), changes()];
  const json = () => raw.value.trim() || "{}";
  let schema = /** @type {Schema} */ ({});
  let owner = /** @type {PluginRow | undefined} */ (undefined);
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
    fill(progress, progressBar());
    fill(result);
    fill(dropped);
    try {
      const [url, sent] = [`${routeIn(profile, "tools", name, "call")}&tag=${tag}`, json()];
      const outcome = await send("POST", url, sent, controller.signal);
      const mayKeep = owner !== undefined && !owner.origin;
      const options = { isStale: stale.hasChildNodes(), mayKeep };
      fill(result, ...resultParts({ profile, tool: name, json: sent, outcome }, options));
      if (!markProblems(formPane, outcome.problems ?? [])) reveal(result);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(result, controller.signal.aborted ? h("p", "help", t.cancelled) : troubleBox(error));
      reveal(result);
    }
    fill(progress);
    if (document.activeElement === cancel) run.focus();
    [call, run.ariaDisabled, cancel.hidden] = [undefined, null, true];
  }

  /** @param {Schema} next */
  function takeSchema(next) {
    const { value, removed } = withoutRemoved(tryParse(json()), schema, next);
    schema = next;
    if (removed.length > 0) {
      raw.value = pretty(value);
      const values = removed.map(([path, old]) => `${path}: ${compact(old)}`);
      fill(dropped, t.argumentsDropped(values.join(", ")));
    }
    fill(foot, fold("aside", [t.schema], () => [valueBlock(schema)]));
    renderForm();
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
  on("progress", (news) => news.tag === call?.tag && fill(progress, progressBar(news)));

  return {
    element,
    /** @param {Tool} tool As it is now defined. */
    show(tool) {
      rule.show(tool.policy);
      owner = pluginNamed(tool.plugin);
      if (isStaleNew(owner?.reason)) fill(stale, ...staleNotice(owner));
      if (!isNew([{ ...tool, policy: null, rule: null }, owner?.name])) return;
      fill(head, ...heading(tool, rule));
      takeSchema(tool.parameters);
    },
    /** @param {string} text */
    setArguments(text) {
      raw.value = pretty(tryParse(text)) || text;
      if (!call) fill(result);
      resetForm();
    },
  };
}
