// The ways to add a plugin.

import { get, inTurn } from "../api.js";
import { titledFields } from "../form/fields.js";
import { sendingForm } from "../form/problems.js";
import { action, changes, fill, h } from "../parts/dom.js";
import { jobList, startJob } from "../parts/jobs.js";
import { badge } from "../parts/pieces.js";
import { troubleSlot } from "../parts/trouble.js";
import { pluginNamed, state } from "../state.js";
import { t } from "../words/index.js";
import { installParts } from "./review.js";

/** A text with `suggestions` gets a field of one line. */
const LINE = { type: "string", suggestions: [] };

/** @param {string} profile */
function sourceForm(profile) {
  let [main, rest] = [{}, {}];
  const source = titledFields((edited) => (main = edited));
  const options = titledFields((edited) => (rest = edited));
  const where = { ...LINE, title: t.source, description: t.sourceHelp };
  const path = { type: "string", title: t.subfolder, description: t.subfolderHelp };
  const list = { type: "array", items: { type: "string" } };
  const words = { ...list, title: t.arguments, description: t.argumentsHelp };
  source.show({ properties: { source: where } }, main);
  options.show({ properties: { path, arguments: words } }, rest);
  const more = h("details", "aside", h("summary", "", t.moreOptions), options.element);
  const start = () => startJob(profile, { kind: "add", source: "", ...main, ...rest });
  return sendingForm("card", start, [source.element, more], [h("button", "primary", t.lookAtIt)]);
}

/** @param {string} profile @param {Element} found The clients' files on this machine. */
function importForm(profile, found) {
  let given = {};
  const inputs = titledFields((edited) => (given = edited));
  const file = { ...LINE, title: t.clientFile, description: t.clientFileHelp };
  inputs.show({ properties: { file } }, given);
  const start = () => startJob(profile, { kind: "import", file: "", ...given });
  return sendingForm("card", start, [found, inputs.element], [h("button", "primary", t.readIt)]);
}

/** @param {string} profile */
export function addPage(profile) {
  const [bundled, clients] = [h("div", "slot"), h("div", "slot")];
  const slot = troubleSlot();
  const isOwn = (/** @type {Job} */ job) =>
    job.profile === profile && ["add", "import"].includes(job.kind);
  const isNew = changes();
  const element = h(
    "div",
    "adding",
    h("h1", "", t.addPlugin),
    h("p", "description", t.addPluginHelp),
    jobList(isOwn, installParts),
    slot.element,
    h("h2", "", t.bundled),
    bundled,
    h("h2", "", t.fromSource),
    sourceForm(profile),
    h("h2", "", t.fromClient),
    importForm(profile, clients),
  );

  /** @param {string} verb @param {string} subject @param {Parameters<typeof startJob>[1]} wanted */
  function starter(verb, subject, wanted) {
    const control = action(verb, () => slot.attempt(() => startJob(profile, wanted)));
    control.ariaLabel = `${verb} ${subject}`;
    return control;
  }

  /** @param {string} name @param {string} note @param {Element} control */
  const row = (name, note, control) =>
    h("li", "", h("span", "", h("b", "", name), h("small", "", note)), control);

  const load = inTurn(async () => {
    const sources = /** @type {Sources} */ (await get("sources"));
    if (!isNew([sources, state.plugins.map(({ name }) => name)])) return;
    const plugins = sources.bundled.map(({ name, description, source }) => {
      const add = starter(t.addIt, name, { kind: "add", source });
      return row(name, description, pluginNamed(name) ? badge(t.outcomes.added, "good") : add);
    });
    const files = sources.clients.map(({ client, file }) =>
      row(client, file, starter(t.readIt, file, { kind: "import", file })),
    );
    fill(bundled, plugins[0] ? h("ul", "rows card", ...plugins) : h("p", "help", t.noBundled));
    fill(clients, files.length > 0 && h("ul", "rows card", ...files));
  });

  return {
    open() {
      load();
      return element;
    },
  };
}
