// A session's entries. An update rebuilds only those that changed.

import { route } from "./api.js";
import { callRows } from "./call.js";
import { appendBatched, fill, h, morph } from "./dom.js";
import { compact } from "./json.js";
import { attachments, progressBar } from "./outcome.js";
import { copyButton, fold, troubleBox } from "./parts.js";
import { timeline } from "./timeline.js";
import { count, duration, t } from "./words.js";

/** The one place where the page parses HTML: a reply that the server has made safe. */
function markdown(/** @type {string} */ html) {
  return h("div", { className: "markdown", innerHTML: html });
}

/** @param {Entry} entry @param {(name: string) => string} urlOf */
function partsOf(entry, urlOf) {
  switch (entry.kind) {
    case "user":
      return [attachments(entry.images, urlOf), entry.text && h("p", "bubble", entry.text)];
    case "context":
      return [fold("aside told", [t.contextFrom(entry.plugin)], () => [entry.text])];
    case "assistant":
      return [
        entry.reasoning && fold("aside reasoning", [t.reasoning], () => [entry.reasoning]),
        entry.html && markdown(entry.html),
        ...entry.calls.map((call) => callRows(call, urlOf)),
        entry.isCut && h("p", "help", t.cut),
        !entry.isCut && !entry.html && entry.calls.length === 0 && h("p", "help", t.emptyReply),
      ];
    case "stopped":
      return [entry.reason ? troubleBox({ message: entry.reason }) : h("p", "help", t.stopped)];
    case "summary":
      return [fold("aside told", [t.summarised], () => [entry.text])];
    case "shortened":
    case "withheld":
      return [h("p", "help", t[entry.kind])];
    case "failedSummary":
    case "unseenImage":
      return [h("p", "help", t[entry.kind](entry.reason))];
    case "cutPrompt":
      return [h("p", "help", t.cutPrompt(count(entry.tokens)))];
    default:
      return [h("p", "help", t.unknownEntry)];
  }
}

/**
 * A summary from `/compact` comes after a turn, and is no part of it.
 * @param {Entry} entry @param {Entry | undefined} next @param {boolean} running
 */
function isEndOfTurn(entry, next, running) {
  if (entry.kind === "summary") return false;
  if (next?.kind !== "summary") return next ? next.kind === "user" : !running;
  return entry.kind === "stopped" || (entry.kind === "assistant" && entry.calls.length === 0);
}

/** What closes the turn that ends at `index`. @param {Entry[]} entries @param {number} index */
function footer(entries, index) {
  const replies = [];
  for (let at = index; at >= 0 && entries[at].kind !== "user"; at--) {
    const entry = entries[at];
    if (entry.kind === "assistant") replies.unshift(entry);
  }
  const answer = replies.at(-1)?.text;
  const copy = answer && copyButton(t.copy, () => answer, "quiet");
  return replies.length > 0 && h("footer", "", timeline(replies), copy);
}

/** Opens again what the reader had opened. @param {Element} old @param {Element} next */
function keepOpen(old, next) {
  const kept = next.querySelectorAll("details");
  old.querySelectorAll("details").forEach(({ open }, index) => {
    if (open && kept[index]) kept[index].open = true;
  });
}

/**
 * Moves the old text into the new entry, and returns what selects it again once that is placed.
 * @param {Element} old @param {Element} next
 */
function keepSelection(old, next) {
  const [was, now] = [old.querySelector(".markdown"), next.querySelector(".markdown")];
  const selection = getSelection();
  if (!was || !now || !selection || !was.contains(selection.anchorNode)) return undefined;
  morph(was, now);
  const { anchorNode, anchorOffset, focusNode, focusOffset } = selection;
  now.replaceWith(was);
  return () => {
    if (!anchorNode || !focusNode) return;
    selection.setBaseAndExtent(anchorNode, anchorOffset, focusNode, focusOffset);
  };
}

/** @param {TurnState["draft"]} draft */
function draftStatus(draft) {
  if (draft?.isSummary && !draft.retry) return t.summarising;
  if (!draft?.retry) return draft?.html ? "" : t.thinking;
  const { cause, ms } = draft.retry;
  return t.retrying(cause, ms > 0 ? duration(ms) : "");
}

/** The reply that is being streamed. Its parts stay in place, so that they can be clicked. */
function draftView() {
  const [thoughts, text, status] = [h("div", "fold-body"), h("div"), h("p", "help waiting")];
  const reasoning = h("details", "aside reasoning", h("summary", "", t.reasoning), thoughts);
  const element = h("article", { className: "draft", hidden: true }, reasoning, text, status);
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
      status.textContent = draftStatus(draft);
    },
  };
}

/** @param {string} id */
export function transcript(id) {
  const list = h("div");
  const draft = draftView();
  const urlOf = (/** @type {string} */ file) => route("sessions", id, "files", file);
  const shown = /** @type {{element: HTMLElement, key: string}[]} */ ([]);

  /** @param {TurnState} turn @param {number} index */
  function renderEntry({ entries, running }, index) {
    const entry = entries[index];
    const endsTurn = isEndOfTurn(entry, entries[index + 1], running);
    const key = compact([entry, endsTurn]);
    const old = shown[index];
    if (old?.key === key) return;
    const parts = [...partsOf(entry, urlOf), endsTurn && footer(entries, index)];
    const element = h("article", entry.kind, ...parts);
    shown[index] = { element, key };
    keepOpen(old?.element ?? draft.element, element);
    const reselect = keepSelection(old?.element ?? draft.element, element);
    if (old) old.element.replaceWith(element);
    else appendBatched(list, element);
    reselect?.();
  }

  /** @param {TurnState} turn */
  function renderProgress({ running, progress, started, held, entries }) {
    if (!running || entries.at(-1)?.kind !== "assistant") return;
    shown.at(-1)?.element.querySelectorAll(".calls").forEach((call, index) => {
      const pending = call.querySelector(".pending");
      if (!pending) return;
      if (held.includes(index)) fill(pending, t.awaitingApproval);
      else fill(pending, started.includes(index) ? progressBar(progress[index]) : t.queued);
    });
  }

  return {
    element: h("div", "transcript", list, draft.element),
    /** @param {TurnState} given @param {number} start The first entry that may have changed. */
    show(given, start) {
      // A command keeps the session busy, but the model has not been asked.
      const turn = { ...given, running: given.running && !given.command };
      for (const { element } of shown.splice(turn.entries.length)) element.remove();
      // The entry before may have become, or ceased to be, the end of a turn.
      for (let at = Math.max(0, start - 1); at < turn.entries.length; at++) renderEntry(turn, at);
      renderProgress(turn);
      draft.show(turn);
    },
  };
}
