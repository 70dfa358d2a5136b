// Where a turn's time went: to the model, or to tools.

import { h } from "../parts/dom.js";
import { fold } from "../parts/pieces.js";
import { count, duration, t } from "../words/index.js";

/** @typedef {{label: string, kind: "model" | "tool", span: Span, usage?: Usage | null}} Step */

/** @param {Reply} reply @returns {Step[]} */
function stepsOf({ span, calls, usage }) {
  const tools = calls.flatMap(({ name, result, inner = [] }) => [
    ...(result ? [{ label: name, span: result.span }] : []),
    ...inner.map((call) => ({ label: `↳ ${call.name}`, span: call.span })),
  ]);
  return [
    { label: t.model, kind: "model", span, usage },
    ...tools.map((step) => ({ ...step, kind: /** @type {const} */ ("tool") })),
  ];
}

/** Calls run side by side, so time that overlaps counts once. @param {Step[]} steps */
function busyTime(steps) {
  let [total, end] = [0, 0];
  for (const { start, ms } of steps.map(({ span }) => span).toSorted((a, b) => a.start - b.start)) {
    total += Math.max(0, start + ms - Math.max(start, end));
    end = Math.max(end, start + ms);
  }
  return total;
}

/** @param {Usage[]} usages */
export function tokens(usages) {
  const sum = (/** @type {keyof Usage} */ side) =>
    usages.reduce((total, usage) => total + (usage[side] ?? 0), 0);
  const cached = sum("cached") > 0 ? t.cachedTokens(count(sum("cached"))) : "";
  return t.tokens(count(sum("input")), count(sum("output"))) + cached;
}

/** @param {Reply[]} replies Those of one turn. */
export function timeline(replies) {
  const steps = replies.flatMap(stepsOf);
  if (steps.length === 0) return null;
  const first = steps[0].span.start;
  const length = steps.reduce((most, { span }) => Math.max(most, span.start + span.ms - first), 1);

  const bar = (/** @type {Step} */ { kind, span }) => {
    const element = h("i", kind);
    element.style.left = `${(100 * (span.start - first)) / length}%`;
    element.style.width = `${(100 * span.ms) / length}%`;
    return element;
  };
  const total = (/** @type {string} */ kind, /** @type {string} */ label) => {
    const own = steps.filter((step) => step.kind === kind);
    return own.length > 0 && h("span", "", `${label} ${duration(busyTime(own))}`);
  };
  const usages = replies.flatMap(({ usage }) => usage ?? []);

  const summary = [
    h("span", "track", ...steps.map(bar)),
    total("model", t.model),
    total("tool", t.tools),
    usages.length > 0 && h("span", "", tokens(usages)),
  ];
  return fold("timeline", summary, () =>
    steps.flatMap((step) => [
      h("code", "", step.label),
      h("span", "track", bar(step)),
      h("span", "", duration(step.span.ms)),
      step.usage && h("span", "used", tokens([step.usage])),
    ]),
  );
}
