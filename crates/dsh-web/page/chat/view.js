// The Chat view. The server runs a turn and keeps it, so this only mirrors a session.

import { Refusal, get, inTurn, route, routeIn, send } from "../api.js";
import { cards } from "../cards/cards.js";
import { standingApprovals } from "../cards/standing.js";
import { switchProfile } from "../frame/header.js";
import { action, address, changes, fill, followEnd, h } from "../parts/dom.js";
import { empty, split } from "../parts/layout.js";
import { troubleBox } from "../parts/trouble.js";
import { on, state } from "../state.js";
import { t } from "../words/index.js";
import { composer } from "./composer.js";
import { draftOf, edit, giveBack, moveDraft } from "./drafts.js";
import { commandReport } from "./report.js";
import { sessionList } from "./sessions.js";
import { transcript } from "./transcript.js";
import { someOf, welcome } from "./welcome.js";

/**
 * The name of the first of these that is at the profile's server, or else of the profile's model.
 * @param {(ModelChoice | null | undefined)[]} choices
 */
function modelAmong(...choices) {
  const usual = state.status.modelChoice;
  return (choices.find((choice) => choice && choice.baseUrl === usual?.baseUrl) ?? usual)?.name;
}

/** @returns {View} */
export function chatView() {
  let id = "";
  /** @type {Session | undefined} */
  let session;
  /** Updates that arrive while the session is being fetched, which may be newer than it. */
  let missed = /** @type {Turn[] | undefined} */ (undefined);

  const sessions = sessionList();
  const writer = composer(current, sendDraft, () => send("POST", route("sessions", id, "stop")));
  const [content, heading] = [h("div", "column"), h("h1", "unseen")];
  const scroller = h("div", { className: "scroller", tabIndex: 0 }, content);
  const notice = h("div", { className: "notice", role: "status" });
  const start = h("a", { href: address("chat"), className: "button" }, t.newSession);
  const asking = cards((card) => card.session === id, writer.focus);
  const report = commandReport(writer.focus);
  const standing = standingApprovals(
    (approval) => approval.session === id,
    ({ tool, plugin }) => h("code", { title: plugin }, tool),
  );
  const above = h("div", "above", report.element, asking.element, notice, standing.element);
  const dock = h("div", "column dock", above, writer.element);
  const element = split("chat", t.sessions, [start, ...sessions.parts], [scroller, dock]);
  const toEnd = followEnd(scroller, content);
  const [isNoticeNew, isWelcomeNew] = [changes(), changes()];
  const mends = { retry: sendAgain, edit: editAgain };
  let view = transcript(id, mends);

  /** @returns {import("./composer.js").Shown} */
  function current() {
    const draft = draftOf(id || `new:${state.status.profile}`, () => writer.render());
    const isRunning = session?.running ?? false;
    const hasBegun = id !== "" && session?.entries.length !== 0;
    return { draft, isRunning, hasBegun, model: modelAmong(draft.model, session?.model) };
  }

  /**
   * Whatever comes of it goes to the draft that it came from, which may no longer be the one shown.
   * @param {Written} written @param {boolean} [replaces] @param {() => void} [onRefusal]
   */
  async function deliver(written, replaces, onRefusal) {
    const [own, { draft, model }] = [id, current()];
    const { profile } = state.status;
    const url = own ? route("sessions", own, "messages") : routeIn(profile, "sessions");
    const images = written.images.map((src) => src.split(",")[1]);
    const message = { text: written.text, images, mode: draft.mode, model, replaces };
    edit(draft, { isSending: true, trouble: undefined });
    writer.render();
    toEnd();
    try {
      const receipt = await send("POST", url, message);
      edit(draft, { replaces: false });
      if (!own) begin(draft, receipt.id);
      if (receipt.command) followCommand(draft, written, receipt.id);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      edit(draft, { trouble: error });
      onRefusal?.();
    }
    edit(draft, { isSending: false });
    writer.render();
  }

  /** @param {import("./drafts.js").Draft} draft @param {string} given The new session's id. */
  function begin(draft, given) {
    const isShown = current().draft === draft;
    moveDraft(draft, given);
    if (!isShown) return;
    open(given);
    if (!element.hidden) location.hash = address("chat", given);
  }

  /** @param {import("./drafts.js").Draft} draft @param {Written} written @param {string} own */
  function followCommand(draft, { text, images }, own) {
    report.follow(own, (end) => {
      if (end.state !== "sent") giveBack(draft, { text: end.state === "done" ? "" : text, images });
      writer.render();
    });
  }

  function sendDraft() {
    const { draft, isRunning } = current();
    const written = { text: draft.text, images: draft.images };
    if (isRunning || draft.isSending || (!written.text.trim() && !written.images[0])) return;
    edit(draft, { text: "", images: [] });
    return deliver(written, draft.replaces, () => giveBack(draft, written));
  }

  /** @param {Written} written */
  async function sendAgain(written) {
    writer.focus();
    await deliver(written, true);
  }

  /** @param {Written} written */
  function editAgain(written) {
    const { draft } = current();
    if (!draft.replaces || !draft.text) giveBack(draft, written);
    edit(draft, { replaces: true });
    writer.render();
    writer.focus();
  }

  /** A session that has had only commands is still a new one. */
  function renderContent() {
    const { status, tools, plugins, commands } = state;
    const isEmpty = !session?.entries.length;
    heading.textContent = session?.title || t.untitled;
    const facts = isEmpty && [id, status, tools.length, plugins.length, commands.length];
    if (isWelcomeNew(facts) && isEmpty) {
      fill(content, welcome());
    }
    if (!isEmpty && !view.element.isConnected) fill(content, heading, view.element);
  }

  function renderControls() {
    const { profile = state.status.profile, lacks = [], running = false } = session ?? {};
    const isForeign = profile !== state.status.profile;
    writer.render();
    if (!isNoticeNew([id, profile, isForeign, lacks, running])) return;
    if (isForeign) {
      const change = action(t.switchProfile, () => switchProfile(profile));
      fill(notice, h("span", "", t.otherProfile(profile)), change);
    } else if (lacks.length > 0 && !running) {
      const update = () => send("POST", route("sessions", id, "refresh")).then(load);
      fill(notice, h("span", "", t.lacks(someOf(lacks))), action(t.refresh, update));
    } else {
      fill(notice);
    }
  }

  /** @param {Turn} turn */
  function apply({ session: own, start: from, entries, ...live }) {
    if (!session || own !== id) return;
    if (from > session.entries.length) return void load();
    session.entries.splice(from, Infinity, ...entries);
    view.show(Object.assign(session, live), from);
    renderContent();
    renderControls();
  }

  const load = inTurn(async () => {
    const wanted = id;
    renderControls();
    if (!wanted) return renderContent();
    const updates = (missed = /** @type {Turn[]} */ ([]));
    try {
      const fetched = await get("sessions", wanted);
      if (wanted !== id) return;
      view.show((session = fetched), 0);
      renderContent();
      updates.forEach(apply);
      renderControls();
    } catch (error) {
      const refusal = /** @type {Refusal} */ (error);
      if (wanted !== id || (session && refusal.status !== 404)) return;
      session = undefined;
      fill(content, empty(t.noSuchSession, troubleBox({ message: refusal.message })));
      renderControls();
    } finally {
      missed = undefined;
    }
  });

  /** @param {string} chosen */
  function open(chosen) {
    if (chosen !== id) {
      [id, session, view] = [chosen, undefined, transcript(chosen, mends)];
      fill(content);
      isWelcomeNew(null);
      toEnd();
    }
    sessions.select(id);
    report.open(id);
    asking.render();
    standing.render();
    renderControls();
    load();
  }

  on("changed", () => !element.hidden && load());
  addEventListener("focus", () => id && !element.hidden && load());
  on("turn", (turn) => {
    missed?.push(turn);
    apply(turn);
  });

  return {
    element,
    show(chosen) {
      open(chosen);
      // Someone who is walking the list with the keyboard keeps their place.
      const isWalking = document.activeElement?.matches(".links :focus-visible");
      if (!isWalking && state.status.model) writer.focus();
    },
  };
}
