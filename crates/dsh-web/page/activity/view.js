// The Activity view: the profile's call log, from every front end.

import { inTurn, request, routeIn } from "../api.js";
import { compact } from "../json.js";
import { address, button, changes, fill, h } from "../parts/dom.js";
import { badge, table } from "../parts/pieces.js";
import { troubleBox, troubleSlot } from "../parts/trouble.js";
import { on, perProfile, state } from "../state.js";
import { clock, count, date, duration, t } from "../words/index.js";
import { plot } from "./plot.js";

/** Other processes write the log too, and the server hears nothing of that. */
const POLL_MS = 3000;
const MINUTES = [15, 60, 24 * 60, 7 * 24 * 60, 30 * 24 * 60];
const OUTCOMES = [
  "OK", "FAILED", "INVALID_ARGS", "DENIED", "TOOL_FAILED", "TOOL_TIMEOUT", "ABORTED",
  "PLUGIN_CRASHED", "PLUGIN_UNAVAILABLE", "LIMIT_EXCEEDED", "UNKNOWN_TOOL", "INVALID_TOOL_OUTPUT",
  "CODE_RUN_FAILED",
];

/** @param {LoggedCall} call */
function callRow(call) {
  const { at, tool, plugin, outcome, ms } = call;
  const { caller, token, client, session, parent, approvedBy } = call;
  const isToday = new Date(at).toDateString() === new Date().toDateString();
  const notes = [
    parent && t.calledBy(parent),
    approvedBy && t.approvedBy(approvedBy),
    call.arguments !== undefined && compact(call.arguments).slice(0, 200),
  ];
  // A name that a client has given itself is in quotes, so that it cannot pass for a token's.
  const who = client && !token ? `"${caller}"` : caller;
  return [
    (isToday ? clock : date).format(at),
    h("code", { title: plugin ?? "" }, tool),
    badge(t.callOutcome(outcome), { OK: "good", ASKED: "" }[outcome] ?? "bad"),
    duration(ms),
    session ? h("a", { href: address("chat", session) }, who) : who,
    h("small", "", notes.filter(Boolean).join(" · ")),
  ];
}

/** @param {ToolCalls} calls @param {CallLog} log @param {(tool: string) => void} onTool */
function toolRow(calls, { from, to }, onTool) {
  const { tool, all } = calls;
  const figures = [
    h("span", "", t.callCount(count(all.calls))),
    h("span", all.errors > 0 ? "problem" : "", t.errorCount(count(all.errors))),
    h("span", "", t.latencies(duration(all.median ?? 0), duration(all.p95 ?? 0))),
  ];
  const name = button(tool, () => onTool(tool), "chip");
  name.title = t.onlyThisTool;
  return h("li", "", h("div", "", name, h("small", "figures", ...figures)), plot(calls, from, to));
}

/** @param {CallLog} log @param {(tool: string) => void} onTool */
function plots(log, onTool) {
  const lines = /** @type {const} */ (["calls", "errors", "latency"]);
  const legend = h("small", "legend", ...lines.map((it) => h("span", "", h("i", it), t[it])));
  const axis = h("small", "axis", h("span", "", date.format(log.from)), h("span", "", t.now));
  const rows = log.tools.map((calls) => toolRow(calls, log, onTool));
  const more = log.toolCount - rows.length;
  return [
    h("div", "title", h("h2", "", t.byTool), legend),
    h("ul", "card plots", ...rows, h("li", "", h("small", "", more > 0 && t.andMore(more)), axis)),
  ];
}

/** @param {string} profile */
function activity(profile) {
  const periods = MINUTES.map((it, at) => new Option(t.periods[at], `${it}`, false, at === 1));
  const outcomes = OUTCOMES.map((outcome) => new Option(t.callOutcome(outcome), outcome));
  const controls = {
    minutes: h("select", "", ...periods),
    tool: h("input", { type: "search", placeholder: "git_*" }),
    caller: h("select", "", new Option(t.any, "")),
    outcome: h("select", "", new Option(t.any, ""), ...outcomes),
  };
  const labels = Object.entries(t.filters).map(([name, label]) => {
    const control = controls[/** @type {keyof typeof controls} */ (name)];
    return h("label", "", h("small", "", label), Object.assign(control, { ariaLabel: label }));
  });
  const filters = h("div", "filters", ...labels);
  const [summary, calls, slot] = [h("div", "slot"), h("div", "slot"), troubleSlot()];
  const [isSummaryNew, areCallsNew] = [changes(), changes()];
  const callers = new Set();

  /** @param {string} tool */
  function showOnly(tool) {
    controls.tool.value = tool;
    load();
  }

  /** @param {CallLog} log */
  function render(log) {
    const { total, rows, tools, isCut, days, warnings } = log;
    for (const caller of log.callers.filter((name) => !callers.has(name))) {
      callers.add(caller);
      controls.caller.add(new Option(caller, caller));
    }
    if (isSummaryNew([tools, isCut, days, warnings, Math.floor(log.from / 60_000)])) {
      fill(
        summary,
        days === 0 && h("p", "notice", t.logIsOff),
        isCut && h("p", "notice", t.logIsCut),
        ...warnings.map((warning) => troubleBox(warning, "warn")),
        ...(total > 0 ? plots(log, showOnly) : [h("p", "help", t.noCalls)]),
      );
    }
    if (!areCallsNew([rows, total])) return;
    const title = t.latestCalls(count(rows.length), count(total));
    if (total === 0) fill(calls);
    else fill(calls, h("h2", "", title), table(title, t.callColumns, rows.map(callRow)));
  }

  const load = inTurn(() => {
    const given = Object.entries(controls).map(([name, { value }]) => [name, value.trim()]);
    const query = new URLSearchParams(given.filter(([, value]) => value));
    return slot.attempt(async () => render(await request(`${routeIn(profile, "calls")}&${query}`)));
  });

  filters.oninput = load;
  const about = [h("h1", "", t.activity), h("p", "description", t.activityHelp)];
  return { element: h("div", "sheet", ...about, filters, slot.element, summary, calls), load };
}

/** @returns {View} */
export function activityView() {
  const element = h("div", "activity page");
  const pageOf = perProfile(activity);

  function show() {
    if (element.hidden || document.hidden || state.status.profileProblem) return;
    const page = pageOf("");
    if (element.firstChild !== page.element) fill(element, page.element);
    page.load();
  }

  on("changed", show);
  setInterval(show, POLL_MS);
  return { element, show };
}
