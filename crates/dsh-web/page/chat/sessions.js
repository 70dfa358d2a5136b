// The list of sessions.

import { inTurn, request, route, send } from "../api.js";
import { address, changes, fill, h, iconButton, isEnter } from "../parts/dom.js";
import { linkList } from "../parts/layout.js";
import { badge, searchBox } from "../parts/pieces.js";
import { on, state } from "../state.js";
import { date, t } from "../words/index.js";
import { forgetDraft } from "./drafts.js";

const MAX_TITLE = 200;

export function sessionList() {
  const search = searchBox(t.findSession);
  const list = linkList();
  const isNew = changes();
  let sessions = /** @type {Summary[]} */ ([]);
  let chosen = "";
  /** The list holds still while a title is typed. */
  let renaming = /** @type {HTMLElement | null} */ (null);

  /** @param {Summary} session */
  async function remove({ id, title }) {
    if (!confirm(t.confirmDelete(title || t.untitled))) return;
    await send("DELETE", route("sessions", id));
    forgetDraft(id);
    if (id === chosen) location.replace(address("chat"));
    await load();
  }

  /** Enter or a click elsewhere saves it. @param {Summary} session @param {HTMLElement} shown */
  function rename({ id, title }, shown) {
    const input = h("input", { value: title, ariaLabel: t.sessionTitle, maxLength: MAX_TITLE });
    const end = inTurn(async () => {
      if (!input.isConnected) return;
      const typed = input.value.trim();
      // If this is refused, what was typed stays.
      if (typed && typed !== title) await send("PATCH", route("sessions", id), { title: typed });
      const hadFocus = document.activeElement === input;
      input.onblur = renaming = null;
      input.replaceWith(shown);
      if (hadFocus) shown.querySelector("a")?.focus();
      await load();
    });
    input.onblur = end;
    input.onkeydown = (event) => {
      const isEscape = event.key === "Escape" && !event.isComposing;
      if (!isEscape && !isEnter(event)) return;
      event.preventDefault();
      event.stopPropagation();
      if (isEscape) input.value = title;
      end();
    };
    renaming = input;
    shown.replaceWith(input);
    input.focus();
    input.select();
  }

  /** @param {Summary & {isAsking: boolean}} session */
  function row(session) {
    const { id, title, profile, updated, running, isAsking } = session;
    const note = [date.format(updated), profile !== state.status.profile && profile];
    const dot = running && h("i", isAsking ? "dot warn" : "dot good waiting");
    const standing = isAsking ? badge(t.waitsForYou, "warn") : running && badge(t.running);
    const link = h(
      "a",
      { href: address("chat", id) },
      h("span", "", dot, title || t.untitled),
      h("small", "", standing || note.filter(Boolean).join(" · ")),
    );
    const tools = [
      iconButton("rename", t.renameSession, () => rename(session, element)),
      iconButton("trash", t.deleteSession, () => remove(session)),
    ];
    /** @type {HTMLElement} */
    const element = h("div", "session", link, h("span", "row-tools", ...tools));
    return element;
  }

  function render() {
    const isAsking = (/** @type {string} */ id) => state.cards.some((card) => card.session === id);
    const rows = sessions.map((session) => ({ ...session, isAsking: isAsking(session.id) }));
    const none = rows.length === 0 && (search.value.trim() ? t.noSessionMatch : t.noSessions);
    if (!renaming && isNew([rows, none, state.status.profile])) {
      fill(list.element, ...rows.map(row), none && h("p", "tally", none));
    }
    list.select(address("chat", chosen));
  }

  const load = inTurn(async () => {
    const query = search.value.trim();
    sessions = await request(route("sessions") + (query && `?${new URLSearchParams({ query })}`));
    render();
  });

  search.oninput = load;
  on("changed", load);
  on("approvals", render);
  // The server hears nothing of what a terminal does to the sessions.
  addEventListener("focus", load);
  on("turn", ({ session, running }) => {
    const known = sessions.find(({ id }) => id === session);
    return (known ? known.running !== running : !search.value) && load();
  });
  // A new session is listed by its command's name, until it has a prompt.
  on("command", load);

  return {
    parts: [search, list.element],
    /** @param {string} id */
    select(id) {
      chosen = id;
      list.select(address("chat", id));
      load();
    },
  };
}
