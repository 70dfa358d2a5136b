// The list of sessions.

import { get, inTurn, route, send } from "./api.js";
import { address, changes, fill, h, iconButton } from "./dom.js";
import { linkList } from "./parts.js";
import { on, state } from "./state.js";
import { date, t } from "./words.js";

export function sessionList() {
  const list = linkList();
  const isNew = changes();
  let sessions = /** @type {Summary[]} */ ([]);
  let chosen = "";

  /** @param {Summary} session */
  async function remove({ id, title }) {
    if (!confirm(t.confirmDelete(title || t.untitled))) return;
    await send("DELETE", route("sessions", id));
    if (id === chosen) location.replace(address("chat"));
    await load();
  }

  /** @param {Summary} session */
  function row(session) {
    const { id, title, profile, updated, running } = session;
    const note = [date.format(updated), profile !== state.status.profile && profile];
    const link = h(
      "a",
      { href: address("chat", id) },
      h("span", "", running && h("i", "dot good waiting"), title || t.untitled),
      h("small", "", note.filter(Boolean).join(" · ")),
    );
    return h("div", "session", link, iconButton("trash", t.deleteSession, () => remove(session)));
  }

  const load = inTurn(async () => {
    sessions = await get("sessions");
    if (!isNew([sessions, state.status.profile])) return;
    const none = sessions.length === 0 && h("p", "tally", t.noSessions);
    fill(list.element, ...sessions.map(row), none);
    list.select(address("chat", chosen));
  });

  on("changed", load);
  // The server hears nothing of what a terminal does to the sessions.
  addEventListener("focus", load);
  on("turn", ({ session, running }) => {
    return sessions.find(({ id }) => id === session)?.running !== running && load();
  });
  // A new session is listed by its command's name, until it has a prompt.
  on("command", load);

  return {
    element: list.element,
    /** @param {string} id */
    select(id) {
      chosen = id;
      list.select(address("chat", id));
      load();
    },
  };
}
