// What a session's latest command has to show. It is no part of the conversation.

import { get, inTurn, route, send } from "../api.js";
import { changes, fill, h, iconButton } from "../parts/dom.js";
import { textBlock } from "../parts/outcome.js";
import { troubleBox } from "../parts/trouble.js";
import { on } from "../state.js";
import { t } from "../words/index.js";
import { allCommands, commandParts } from "./commands.js";

const LINE_SHOWN = 2000;

/** The server's text would be in English. */
function help() {
  const rows = allCommands().map((command) => h("div", "", ...commandParts(command)));
  const none = rows.length === 1 && h("p", "help", t.noCommands);
  return h("div", "commands", ...rows, none);
}

/** @param {CommandReport} report @param {() => unknown} dismiss */
function card({ name, line, state, text, error }, dismiss) {
  /** @type {Partial<Record<CommandReport["state"], string>>} */
  const note = { running: t.running, stopped: t.stopped, done: text ? "" : t.done };
  const title = h(
    "div",
    "title",
    h("code", "", line.slice(0, LINE_SHOWN)),
    h("small", "", note[state]),
    state !== "running" && iconButton("close", t.dismiss, dismiss),
  );
  const shown = text && (name === "help" ? help() : textBlock(text));
  const body = (shown || error) && h("div", { className: "said", tabIndex: 0 }, shown);
  if (body && error) body.append(troubleBox(error));
  return h("div", "card report", title, body);
}

/** @param {() => void} refocus Takes the focus once a report is dismissed. */
export function commandReport(refocus) {
  const element = h("div", { role: "status" });
  const isNew = changes();
  const waiting = /** @type {Map<string, (report: CommandReport) => void>} */ (new Map());
  let id = "";

  const dismiss = () => send("DELETE", route("sessions", id, "command")).then(refocus);
  const load = inTurn(async () => {
    // Taken first, since a fetch that began before the command did may give an earlier report.
    const [wanted, onEnd] = [id, waiting.get(id)];
    /** @type {CommandReport | null} */
    const report = wanted ? await get("sessions", wanted, "command") : null;
    if (wanted !== id) return;
    const isShown = report && (report.state !== "sent" || report.text);
    if (isNew(report)) fill(element, isShown && card(report, dismiss));
    if (!onEnd || report?.state === "running") return;
    if (waiting.get(id) === onEnd) waiting.delete(id);
    if (report) onEnd(report);
  });

  on("command", ({ session }) => session === id && load());
  on("connected", (isConnected) => isConnected && load());

  return {
    element,
    /** @param {string} session */
    open(session) {
      if (session !== id && isNew(null)) fill(element);
      id = session;
      load();
    },
    /**
     * Tells how the command that has just begun ends, once its session is the one shown.
     * @param {string} session @param {(report: CommandReport) => void} onEnd
     */
    follow(session, onEnd) {
      waiting.set(session, onEnd);
      load();
    },
  };
}
