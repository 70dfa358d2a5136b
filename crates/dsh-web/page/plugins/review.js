// What an install shows: what is asked for before any code runs, and then what came of it.

import { route, send } from "../api.js";
import { legible } from "../cards/arguments.js";
import { fields } from "../form/fields.js";
import { markProblems, sendingForm } from "../form/problems.js";
import { compact } from "../json.js";
import { address, fill, h } from "../parts/dom.js";
import { badge, block, checkbox, copyButton, facts, quote } from "../parts/pieces.js";
import { troubleBox } from "../parts/trouble.js";
import { refreshJobs, state } from "../state.js";
import { t } from "../words/index.js";
import { partsOf } from "./permissions.js";

/** A review comes back if its settings do not fit, with what was typed still in it. */
const forms = /** @type {Map<number, {subject: string, form: HTMLFormElement}>} */ (new Map());

/** @param {string[]} lines */
const lineList = (lines) =>
  lines.length > 0 && h("ul", "offers", ...lines.map((line) => h("li", "", legible(line))));

/** @param {Parameters<typeof partsOf>[0]} permissions */
const wordsFor = (permissions) => partsOf(permissions).map(({ text }) => text);

/** @param {Proposal["mcp"]} server */
function serverFacts(server) {
  const { command, args = [], cwd, url, env = {}, headers = {} } = server ?? {};
  const word = (/** @type {string} */ text) => (/^[\w@%+=:,./-]+$/.test(text) ? text : quote(text));
  const line = [command ?? [], args].flat().map(word).join(" ");
  const values = Object.entries({ ...env, ...headers });
  const given = values.map(([key, value]) => `${key} = ${compact(value)}`);
  return /** @type {[string, import("../parts/dom.js").Child][]} */ ([
    [command ? t.runs : t.arguments, line && lineList([line])],
    [t.inFolder, cwd && legible(cwd)],
    [t.address, url && legible(url)],
    [t.isGiven, lineList(given)],
  ]);
}

/** @param {Proposal} proposal */
function proposalParts(proposal) {
  const { description, from, pin, permissions, withheld, env, build, mcp, replaces } = proposal;
  const { kept, keptSettings } = proposal;
  const asked = wordsFor(permissions ?? { env });
  const isLoose = !permissions && !mcp?.url;
  return [
    description && h("p", "help", description),
    facts([
      [t.source, from && legible(from)],
      [t.pin, pin],
      ...serverFacts(mcp),
      [t.asksTo, lineList(asked) || (permissions && t.ownFilesOnly)],
      [t.notGranted, lineList(wordsFor(withheld))],
      [t.builtWith, build && legible(build)],
      [t.replaces, replaces],
      [t.keeps, lineList([...wordsFor(kept), ...keptSettings.map(t.keptSetting)])],
    ]),
    isLoose && h("p", "notice", t.mayDoAnything),
    build && h("p", "notice", t.buildIsUnconfined),
  ];
}

/** @param {Job} job @param {Proposal[]} proposals */
function reviewForm({ id, kind }, proposals) {
  let settings = {};
  const inputs = fields((edited) => (settings = edited));
  const sandbox = checkbox(t.confineIt, t.confineItHelp);
  const build = checkbox(t.allowBuild, t.allowBuildHelp);
  const install = checkbox(t.installServers, t.installServersHelp);
  const wanted = proposals.map(({ name }) => checkbox(name, undefined, true));
  const sections = proposals.map((proposal, at) => {
    const { name, version, kind: runtime } = proposal;
    const note = [version, runtime && t.runtimes[runtime]].filter(Boolean).join(" · ");
    const heading = kind === "import" ? wanted[at].element : h("h3", "", name);
    const title = h("div", "title", heading, h("small", "", note));
    return h("div", "proposal", title, ...proposalParts(proposal));
  });
  const accept = () => {
    const skipped = proposals.filter((_, at) => !wanted[at].box.checked).map(({ name }) => name);
    const terms = {
      sandbox: sandbox.box.checked,
      allowBuild: build.box.checked,
      install: install.box.checked,
      settings,
      skipped,
    };
    return send("POST", route("jobs", String(id)), terms).then(refreshJobs);
  };
  inputs.show(proposals[0].settings ?? {}, settings);
  const hasSettings = inputs.element.hasChildNodes();
  const configure = h("details", "aside", h("summary", "", t.settings), inputs.element);
  configure.open = proposals[0].settings?.required?.length > 0;
  const isLoose = proposals.some(({ permissions, mcp }) => !permissions && !mcp?.url);
  const options = [
    isLoose && kind !== "update" && sandbox.element,
    kind === "import" && install.element,
    proposals.some((it) => it.from || (it.kind && it.kind !== "native")) && build.element,
  ];
  const yes = h("button", "primary", t.accept[kind]);
  // It may have come up under the pointer, between the clicks of a double click.
  yes.onclick = ({ detail }) => detail < 2;
  const lead = h("p", "help", proposals[0].hasLoaded ? t.hasHooks : t.nothingHasRun);
  const body = [lead, ...sections, hasSettings && configure, ...options];
  return sendingForm("review", accept, body, [yes]);
}

/** @param {Job} job */
function review(job) {
  const proposals = job.review ?? [];
  const subject = compact(proposals.map((proposal) => ({ ...proposal, problems: null })));
  const known = forms.get(job.id);
  const form = known?.subject === subject ? known.form : reviewForm(job, proposals);
  const { problems } = proposals[0];
  const unplaced = h("div", "slot");
  forms.set(job.id, { subject, form });
  if (problems.length > 0) {
    form.querySelectorAll("details").forEach((details) => (details.open = true));
    const message = problems.map((it) => `${it.path} ${t.problem(it)}`).join("\n");
    // Once it is in its place, where a field can take the focus.
    queueMicrotask(() => {
      if (markProblems(form, problems)) return;
      fill(unplaced, troubleBox({ message, code: "INVALID_SETTINGS" }));
    });
  }
  return [unplaced, form];
}

/** @param {string} name */
const pluginLink = (name) => h("a", { href: address("plugins", name) }, name);

/** @param {PluginRow[]} plugins */
function added(plugins) {
  const next = state.status.model
    ? h("a", { href: address("chat"), className: "button primary" }, t.startChatting)
    : h("a", { href: address("model"), className: "button primary" }, t.setUpModel);
  const line = (/** @type {PluginRow} */ { name, tools }) =>
    h("p", "", pluginLink(name), ` · ${t.toolCount(tools.length)}`);
  return [...plugins.map(line), h("div", "actions", next)];
}

/** @param {Imported} imported */
function imported({ servers, entry }) {
  const parts = servers.flatMap(({ name, plugin, status, reason, hint, tools }) => {
    const tone = status === "failed" ? "bad" : status === "pending" ? "warn" : "";
    const subject = plugin && status !== "failed" ? pluginLink(plugin) : h("span", "", name);
    const tally = tools.length > 0 && h("small", "", t.toolCount(tools.length));
    return [
      h("div", "title", subject, badge(t.outcomes[status] ?? status, tone), tally),
      reason && troubleBox({ message: reason, hint }, status === "failed" ? "bad" : "warn"),
    ];
  });
  if (!entry) return parts;
  const copy = copyButton(t.copy, () => entry, "quiet");
  return [...parts, h("div", "title", h("p", "help", t.clientEntry), copy), block("value", entry)];
}

/** @type {import("../parts/jobs.js").Body} */
export function installParts(job) {
  if (job.state === "review") return review(job);
  forms.delete(job.id);
  if (job.kind === "update") return [h("p", "", t.outcomes[job.result[0].status])];
  return job.kind === "add" ? added(job.result) : imported(job.result);
}
