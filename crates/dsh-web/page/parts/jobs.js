// What the server is doing for the page, and may take long over: an install, or an evaluation.

import { route, routeIn, send } from "../api.js";
import { on, refreshJobs, state } from "../state.js";
import { t } from "../words/index.js";
import { action, changes, fill, h, reveal } from "./dom.js";
import { progressBar } from "./outcome.js";
import { badge, block } from "./pieces.js";
import { troubleBox } from "./trouble.js";

const TONES = { running: "", review: "warn", done: "good", failed: "bad", cancelled: "" };

/** @typedef {(job: Job) => import("./dom.js").Child[]} Body Its review, or its result. */

/** @param {Job} job */
const isOpen = (job) => job.state === "running" || job.state === "review";

/** @param {string} profile @param {{kind: Job["kind"], [key: string]: unknown}} wanted */
export const startJob = (profile, wanted) =>
  send("POST", routeIn(profile, "jobs"), wanted).then(refreshJobs);

/** @param {Job} first @param {Body} bodyOf */
function jobCard({ id, kind, subject }, bodyOf) {
  const url = route("jobs", String(id));
  const cancel = action(t.cancel, () => send("POST", `${url}/cancel`).then(refreshJobs), "push");
  const dismiss = action(t.dismiss, () => send("DELETE", url).then(refreshJobs), "push");
  const [mark, progress] = [h("span", { role: "status" }), h("div", "slot")];
  const [body, troubles, lines] = [h("div", "slot"), h("div", "slot"), block("value")];
  const output = h("details", "aside", h("summary", "", t.output), lines);
  const title = t.jobKinds[kind](subject);
  const head = h("div", "title", h("h2", "", title), mark, cancel, dismiss);
  const group = { className: "card job", role: "group", ariaLabel: title, tabIndex: -1 };
  const element = h("div", group);
  const [isStateNew, isBodyNew, areTroublesNew] = [changes(), changes(), changes()];
  fill(element, head, progress, body, troubles, output);

  /** @param {Job} job */
  function show(job) {
    const { state: now, errors, warnings, round } = job;
    const message = job.progress || job.lines.at(-1) || null;
    fill(progress, now === "running" && progressBar({ done: 0, total: null, message }));
    lines.textContent = job.lines.join("\n");
    output.hidden = job.lines.length === 0;
    if (areTroublesNew([errors, warnings])) {
      const failures = errors.map((error) => troubleBox(error));
      fill(troubles, ...failures, ...warnings.map((warning) => troubleBox(warning, "warn")));
    }
    // A review stays while its answer is looked at, since it may come back with problems.
    body.hidden = now !== "review" && now !== "done";
    if (!body.hidden && isBodyNew([now, round])) fill(body, ...bodyOf(job));
    if (!isStateNew([now, round])) return;
    fill(mark, badge(t.jobStates[now], TONES[now]));
    [cancel.hidden, dismiss.hidden] = [!isOpen(job), isOpen(job)];
    output.open = now === "failed";
    reveal(element);
  }

  return { element, show };
}

/** The newest comes first. @param {(job: Job) => boolean} belongsHere @param {Body} bodyOf */
export function jobList(belongsHere, bodyOf) {
  const element = h("div", "jobs");
  const cards = /** @type {Map<number, ReturnType<typeof jobCard>>} */ (new Map());

  function render() {
    const own = state.jobs.filter(belongsHere);
    for (const [id, card] of cards) {
      if (own.some((job) => job.id === id)) continue;
      card.element.remove();
      cards.delete(id);
    }
    for (const job of own) {
      const card = cards.get(job.id) ?? jobCard(job, bodyOf);
      if (!cards.has(job.id)) {
        element.prepend(card.element);
        // Whoever has just started it is to read its review next.
        if (document.activeElement?.closest("[aria-disabled], [aria-busy]")) card.element.focus();
      }
      cards.set(job.id, card);
      card.show(job);
    }
  }

  on("jobs", render);
  render();
  return element;
}
