// Puts a plugin's prompts to the model, and shows which tools that chose.

import { compact } from "../json.js";
import { action, h } from "../parts/dom.js";
import { jobList, startJob } from "../parts/jobs.js";
import { badge, checkbox, facts, table } from "../parts/pieces.js";
import { troubleSlot } from "../parts/trouble.js";
import { count, t } from "../words/index.js";

const REPEATS = [1, 3, 5, 10];

/** @param {string | null} tool */
const nameOf = (tool) => tool ?? t.noTool;

/** A row for each tool that was expected, and a column for each that was chosen. */
function confusions(/** @type {Score[]} */ scores) {
  const expected = [...new Set(scores.map((score) => score.expected))];
  const called = scores.flatMap(({ got }) => got.map(({ tool }) => tool));
  const chosen = [...new Set([...expected, ...called])];
  /** @param {string | null} wanted @param {string | null} taken */
  function cell(wanted, taken) {
    const got = scores.filter((score) => score.expected === wanted).flatMap((score) => score.got);
    const times = got.reduce((sum, each) => sum + (each.tool === taken ? each.count : 0), 0);
    return times > 0 ? badge(count(times), wanted === taken ? "good" : "bad") : "·";
  }
  const rows = expected.map((wanted) => [nameOf(wanted), ...chosen.map((it) => cell(wanted, it))]);
  return table(t.confusions, [t.expectedAndChosen, ...chosen.map(nameOf)], rows);
}

/** @param {Score} score */
function scoreRow({ name, ok, hits, tries, got, modelWritten }) {
  const choices = got.map(({ tool, arguments: args, said, why, count: times }) =>
    h(
      "div",
      "",
      h("code", "", `${times}× ${nameOf(tool)} `),
      h("small", "", args === null ? said : compact(args)),
      why && h("div", "problem", why),
    ),
  );
  const prompt = h("span", "prose", name, modelWritten && h("small", "", ` ${t.modelWritten}`));
  return [prompt, badge(`${hits}/${tries}`, ok ? "good" : "bad"), h("div", "prose", ...choices)];
}

/** @param {Comparison} comparison */
function compared({ before, after, tries, withinChance }) {
  const note = before !== after && withinChance ? ` (${t.withinChance})` : "";
  return tries > 0 && `${before}/${tries} → ${after}/${tries}${note}`;
}

/** @param {Suggestion} suggestion */
const suggestionParts = ({ tool, before, after, cases, paraphrases }) => [
  h("h3", "", t.suggestedFor(tool)),
  facts([
    [t.before, before],
    [t.after, after],
    [t.onTheCases, compared(cases)],
    [t.onParaphrases, compared(paraphrases)],
  ]),
];

/** @param {Job} job */
function report({ result }) {
  const { passed, failed, cases, suggestions, usage } = /** @type {Evaluation} */ (result);
  return [
    h("p", "", t.evaluated(passed, failed, usage.requests)),
    h("h3", "", t.confusions),
    confusions(cases),
    h("h3", "", t.cases),
    table(t.cases, [t.prompt, t.hits, t.chosen], cases.map(scoreRow)),
    ...suggestions.flatMap(suggestionParts),
  ];
}

/** @param {string} profile @param {string} plugin */
export function evaluation(profile, plugin) {
  const counts = REPEATS.map((n) => new Option(t.times(n), `${n}`));
  const repeat = h("select", { ariaLabel: t.repeat }, ...counts);
  const suggest = checkbox(t.suggest);
  const slot = troubleSlot();
  const start = () =>
    startJob(profile, {
      kind: "eval",
      plugin,
      repeat: Number(repeat.value),
      suggest: suggest.box.checked,
    });
  const isOwn = (/** @type {Job} */ job) =>
    job.profile === profile && job.kind === "eval" && job.subject === plugin;
  return h(
    "section",
    "evaluation",
    h("h2", "", t.evaluation),
    h("p", "help", t.evaluationHelp(plugin)),
    h("div", "actions", repeat, suggest.element, action(t.evaluate, () => slot.attempt(start))),
    slot.element,
    jobList(isOwn, report),
  );
}
