// The reply that is being streamed. Its parts stay in place, so that they can be clicked.

import { fill, h, morph } from "../parts/dom.js";
import { count, duration, t } from "../words/index.js";
import { markdown } from "./markdown.js";

/** After so many seconds a silence is counted aloud, and after the second it is explained. */
const [NOTICED, LONG] = [3, 20];

/** @param {TurnState["draft"]} draft @param {number} silence In seconds. */
function statusOf(draft, silence) {
  if (draft?.retry) {
    const { cause, ms } = draft.retry;
    return t.retrying(cause, ms > 0 ? duration(ms) : "");
  }
  if (silence >= LONG) return t.longSilence(silence);
  const doing = draft?.isSummary ? t.summarising : t.thinking;
  if (silence >= NOTICED) return `${draft?.isSummary ? doing : t.waitingForModel} ${silence} s`;
  return draft?.html || draft?.call ? "" : doing;
}

/** @param {NonNullable<NonNullable<TurnState["draft"]>["call"]>} call */
function writing({ name, bytes, tail }) {
  const title = h("div", "title", h("code", "", name), h("small", "", t.writingCall(count(bytes))));
  return h("div", "card writing", title, tail && h("pre", "", tail));
}

export function streaming() {
  const [thoughts, text, call] = [h("div", "fold-body"), h("div"), h("div", "slot")];
  const status = h("p", "help");
  const reasoning = h("details", "aside reasoning", h("summary", "", t.reasoning), thoughts);
  const element = h("article", { className: "draft", hidden: true }, reasoning, text, call, status);
  let timer = 0;

  /** @param {TurnState["draft"]} draft @param {number} heard When the model last sent anything. */
  function tick(draft, heard) {
    status.textContent = statusOf(draft, Math.floor((performance.now() - heard) / 1000));
    timer = setTimeout(() => element.isConnected && tick(draft, heard), 1000);
  }

  return {
    element,
    /** @param {TurnState} turn */
    show({ running, draft, entries }) {
      const last = entries.at(-1);
      const isCalling = last?.kind === "assistant" && last.calls.some(({ result }) => !result);
      element.hidden = !running || (isCalling && !draft);
      reasoning.hidden = !draft?.reasoning;
      reasoning.open &&= !reasoning.hidden;
      morph(thoughts, h("div", "", draft?.reasoning));
      morph(text, h("div", "", draft?.html && markdown(draft.html)));
      fill(call, draft?.call && writing(draft.call));
      clearTimeout(timer);
      if (draft) tick(draft, performance.now() - draft.silentMs);
      else status.textContent = t.thinking;
    },
  };
}
