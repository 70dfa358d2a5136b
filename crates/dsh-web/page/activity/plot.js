// One tool's calls over time: a bar for each step with its errors in red, and a line for latency.

import { svg } from "../parts/dom.js";
import { date, duration, t } from "../words/index.js";

const [STEP, HEIGHT, MARGIN] = [10, 48, 3];

/** @param {ToolCalls} calls @param {number} from @param {number} to */
export function plot({ tool, steps }, from, to) {
  const most = Math.max(...steps.map(({ calls }) => calls));
  const slowest = Math.max(...steps.map(({ median }) => median ?? 0), 0.001);
  const top = (/** @type {number} */ share) => HEIGHT - share * (HEIGHT - MARGIN);
  /** @param {string} name @param {number} at @param {number} calls */
  function bar(name, at, calls) {
    // One error among thousands of calls must still show.
    const y = Math.min(top(calls / most), HEIGHT - 2);
    const box = { x: at * STEP + 1, y, width: STEP - 2, height: HEIGHT - y };
    return calls > 0 && svg("rect", { class: name, ...box });
  }
  const bars = steps.map(({ calls, errors, median }, at) => {
    const time = date.format(from + ((to - from) * at) / steps.length);
    const summary = t.stepSummary(calls, errors, duration(median ?? 0));
    const title = svg("title", {}, `${time}\n${summary}`);
    return calls > 0 && svg("g", {}, title, bar("calls", at, calls), bar("errors", at, errors));
  });
  const points = steps.flatMap(({ median }, at) =>
    median === null
      ? []
      : [`${(at + 0.5) * STEP} ${Math.min(top(median / slowest), HEIGHT - MARGIN)}`],
  );
  const frame = { viewBox: `0 0 ${steps.length * STEP} ${HEIGHT}`, preserveAspectRatio: "none" };
  const label = t.plotOf(tool, most, duration(slowest));
  return svg(
    "svg",
    { class: "plot", role: "img", "aria-label": label, ...frame },
    ...bars,
    svg("path", { class: "latency", d: `M${points.join("L")}` }),
    svg("path", { class: "latency points", d: points.map((point) => `M${point}h0`).join("") }),
  );
}
