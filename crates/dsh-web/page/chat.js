// The Chat view. The server runs a turn and keeps it, so this only mirrors a session.

import { get, inTurn, route, routeIn, send } from "./api.js";
import { cards } from "./cards.js";
import { composer } from "./composer.js";
import { address, button, changes, fill, followEnd, h } from "./dom.js";
import { addPluginHelp, empty, modelHelp, split, troubleBox } from "./parts.js";
import { commandReport } from "./report.js";
import { sessionList } from "./sessions.js";
import { standingApprovals } from "./standing.js";
import { on, refresh, state } from "./state.js";
import { transcript } from "./transcript.js";
import { t } from "./words.js";

const NAMES_SHOWN = 6;

function welcome() {
  const { status, tools, commands } = state;
  if (!status.model) return h("div", "empty", modelHelp(status));
  const hint = commands.length > 0 && h("p", "", t.welcomeCommands);
  if (tools.length === 0) return hint ? empty(t.welcome, hint) : addPluginHelp(t.noTools, status);
  const chips = tools.slice(0, NAMES_SHOWN).map(({ name, description }) =>
    h("a", { href: address("tools", name), className: "chip", title: description }, name),
  );
  const tally = h("p", "", t.welcomeTools(tools.length));
  return empty(t.welcome, tally, h("div", "chips", ...chips), hint);
}

/** @param {string[]} names */
function someOf(names) {
  const more = names.length > NAMES_SHOWN ? [t.andMore(names.length - NAMES_SHOWN)] : [];
  return [...names.slice(0, NAMES_SHOWN), ...more].join(", ");
}

/** @returns {View} */
export function chatView() {
  let id = "";
  const sessions = sessionList();
  const writer = composer(sendMessage, () => send("POST", route("sessions", id, "stop")));
  const content = h("div", "column");
  const scroller = h("div", "scroller", content);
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
  const element = split("chat", t.sessions, [start, sessions.element], [scroller, dock]);
  const toEnd = followEnd(scroller, content);
  const isNoticeNew = changes();
  let view = transcript(id);
  /** @type {Session | undefined} */
  let session;
  /** Updates that arrive while the session is being fetched, which may be newer than it. */
  let missed = /** @type {Turn[] | undefined} */ (undefined);

  /**
   * @param {import("./composer.js").Message} message
   * @param {import("./composer.js").GiveBack} giveBack
   */
  async function sendMessage(message, giveBack) {
    toEnd();
    const own = id;
    const url = own
      ? route("sessions", own, "messages")
      : routeIn(state.status.profile, "sessions");
    const receipt = await send("POST", url, message);
    if (!own) location.hash = address("chat", receipt.id);
    if (!receipt.command) return;
    report.follow(receipt.id, (end) => end.state !== "sent" && giveBack(end.state !== "done"));
  }

  /** A session that has had only commands is still a new one. @param {Session} shown */
  function renderContent(shown) {
    if (shown.entries.length === 0) fill(content, welcome());
    else if (content.firstChild !== view.element) fill(content, view.element);
  }

  function renderControls() {
    const { profile = state.status.profile, lacks = [], running = false } = session ?? {};
    const isForeign = profile !== state.status.profile;
    writer.setRunning(running);
    writer.setBegun(id !== "" && session?.entries.length !== 0);
    if (!isNoticeNew([id, profile, isForeign, lacks, running])) return;
    if (isForeign) {
      const change = () => send("PUT", route("profile"), { name: profile }).then(refresh);
      fill(notice, h("span", "", t.otherProfile(profile)), button(t.switchProfile, change));
    } else if (lacks.length > 0 && !running) {
      const update = () => send("POST", route("sessions", id, "refresh")).then(load);
      fill(notice, h("span", "", t.lacks(someOf(lacks))), button(t.refresh, update));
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
    renderContent(session);
    renderControls();
  }

  const load = inTurn(async () => {
    const wanted = id;
    if (!wanted) return fill(content, welcome());
    const updates = (missed = /** @type {Turn[]} */ ([]));
    try {
      const fetched = await get("sessions", wanted);
      if (wanted !== id) return;
      view.show((session = fetched), 0);
      renderContent(fetched);
      updates.forEach(apply);
      renderControls();
    } catch (error) {
      const refusal = /** @type {import("./api.js").Refusal} */ (error);
      if (wanted !== id || (session && refusal.status !== 404)) return;
      session = undefined;
      fill(content, empty(t.noSuchSession, troubleBox(refusal)));
      renderControls();
    } finally {
      missed = undefined;
    }
  });

  on("changed", () => !element.hidden && load());
  addEventListener("focus", () => id && !element.hidden && load());
  on("turn", (turn) => {
    missed?.push(turn);
    apply(turn);
  });

  return {
    element,
    show(chosen) {
      if (chosen !== id) {
        [id, session, view] = [chosen, undefined, transcript(chosen)];
        fill(content);
        toEnd();
      }
      sessions.select(id);
      writer.open(id);
      report.open(id);
      asking.render();
      standing.render();
      renderControls();
      load();
    },
  };
}
