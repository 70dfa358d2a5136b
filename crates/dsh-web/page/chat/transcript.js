// A session's entries. An update rebuilds only those that changed.

import { route } from "../api.js";
import { compact } from "../json.js";
import { action, appendBatched, fill, h, morph } from "../parts/dom.js";
import { attachments, progressBar } from "../parts/outcome.js";
import { copyButton, fold } from "../parts/pieces.js";
import { troubleBox } from "../parts/trouble.js";
import { count, t } from "../words/index.js";
import { callRows } from "./call.js";
import { dataUrl } from "./drafts.js";
import { markdown } from "./markdown.js";
import { requests } from "./requests.js";
import { streaming } from "./streaming.js";
import { timeline, tokens } from "./timeline.js";

/**
 * What can be done about a failed message.
 * @typedef {Record<"retry" | "edit", (written: Written) => unknown>} Mends
 */

/** @param {Entry & {kind: "stopped"}} entry */
function stopped({ reason, code, hint }) {
  if (!reason) return h("p", "help", t.stopped);
  const message = hint && reason.endsWith(hint) ? reason.slice(0, -`; ${hint}`.length) : reason;
  return troubleBox({ message, code, hint });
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
      return [stopped(entry)];
    case "summary":
      return [
        fold("aside told", [t.summarised], () => [entry.text]),
        entry.usage && h("small", "", tokens([entry.usage])),
      ];
    case "shortened":
    case "withheld":
    case "replaced":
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
  if (entry.kind === "summary" || entry.kind === "replaced") return false;
  if (next?.kind !== "summary") return next ? ["user", "replaced"].includes(next.kind) : !running;
  return entry.kind === "stopped" || (entry.kind === "assistant" && entry.calls.length === 0);
}

/**
 * A turn that has called tools may have had effects, so it can go on but not begin again.
 * @param {Entry & {kind: "user"}} prompt @param {boolean} hasCalled @param {Mends} mends
 * @param {(name: string) => string} urlOf
 */
function mendButtons({ text, images }, hasCalled, mends, urlOf) {
  const read = async (/** @type {Attachment} */ { path }) =>
    dataUrl(await (await fetch(urlOf(path.split("/").at(-1) ?? ""))).blob());
  const written = async () => ({ text, images: await Promise.all(images.map(read)) });
  return h(
    "div",
    "actions",
    hasCalled && action(t.goOn, () => mends.retry({ text: t.goOnPrompt, images: [] })),
    !hasCalled && action(t.retry, () => written().then(mends.retry)),
    !hasCalled && action(t.edit, () => written().then(mends.edit)),
    copyButton(t.copyMessage, () => text),
  );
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

/** @param {string} id @param {Mends} mends */
export function transcript(id, mends) {
  const list = h("div");
  const draft = streaming();
  const urlOf = (/** @type {string} */ file) => route("sessions", id, "files", file);
  const shown = /** @type {{element: HTMLElement, key: string}[]} */ ([]);

  /** What closes the turn that ends at `index`. @param {Entry[]} entries @param {number} index */
  function ending(entries, index) {
    let first = index;
    while (first > 0 && entries[first].kind !== "user") first--;
    const [prompt, isLast] = [entries[first], index === entries.length - 1];
    const replies = entries.slice(first, index + 1).filter((entry) => entry.kind === "assistant");
    const answer = replies.at(-1)?.text;
    const copy = answer && copyButton(t.copy, () => answer, "quiet");
    const hasFailed = isLast && entries[index].kind === "stopped" && prompt.kind === "user";
    return [
      hasFailed && mendButtons(prompt, replies.some(({ calls }) => calls.length > 0), mends, urlOf),
      h("footer", "", timeline(replies), requests(id, first, index), copy),
    ];
  }

  /** @param {TurnState} turn @param {number} index */
  function renderEntry({ entries, running }, index) {
    const entry = entries[index];
    const endsTurn = isEndOfTurn(entry, entries[index + 1], running);
    const isMendable = entry.kind === "stopped" && index === entries.length - 1;
    const key = compact([entry, endsTurn, isMendable]);
    const old = shown[index];
    if (old?.key === key) return;
    const parts = [...partsOf(entry, urlOf), ...(endsTurn ? ending(entries, index) : [])];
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
