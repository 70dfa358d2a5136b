// What plugins have logged, and what has happened to them.

import { get, inTurn } from "../api.js";
import { address, changes, fill, followEnd, h } from "../parts/dom.js";
import { on, state } from "../state.js";
import { clock, t } from "../words/index.js";

const KEPT = 1000;

/** @param {LogItem} item */
function tone({ kind, level }) {
  if (kind === "crashed" || kind === "notLoaded" || level === "error") return "bad";
  if (kind === "warning" || level?.startsWith("warn")) return "warn";
  return ["log", "stopped", "unloaded"].includes(kind) ? "" : "good";
}

export function logPanel() {
  const lines = h("div", "lines");
  const none = h("p", "help none", t.emptyLog);
  const properties = { className: "log card", role: "log", ariaLabel: t.log, tabIndex: 0 };
  const element = h("div", properties, lines, none);
  const toEnd = followEnd(element, lines);
  let items = /** @type {LogItem[]} */ ([]);
  let only = "";

  const isProfileNew = changes();
  const isShown = (/** @type {LogItem} */ { profile, plugin }) =>
    profile === state.status.profile && (!only || plugin === only);

  /** @param {LogItem} item */
  function line(item) {
    const { at, plugin, kind, text } = item;
    return h(
      "div",
      `line ${tone(item)}`,
      h("time", "", clock.format(at)),
      h("span", "kind", t.kinds[kind]),
      h(
        "span",
        "text",
        !only && plugin && h("a", { href: address("plugins", plugin) }, plugin),
        text,
      ),
    );
  }

  const render = () => fill(lines, ...items.filter(isShown).map(line));
  const load = inTurn(async () => {
    const fetched = /** @type {LogItem[]} */ (await get("log"));
    const last = fetched.at(-1)?.id ?? -1;
    items = [...fetched, ...items.filter(({ id }) => id > last)];
    render();
  });

  // A restarted dsh counts from 1 again.
  on("connected", (isConnected) => {
    if (!isConnected) return;
    items = [];
    load();
  });
  on("changed", () => isProfileNew(state.status.profile) && load());
  load();
  on("log", (item) => {
    if (item.id <= (items.at(-1)?.id ?? -1)) return;
    if (items.push(item) > KEPT) items.shift();
    if (isShown(item)) lines.append(line(item));
    if (lines.childElementCount > KEPT) lines.firstChild?.remove();
  });

  return {
    element,
    /** Shows one plugin's lines, or all for an empty name. @param {string} plugin */
    filter(plugin) {
      only = plugin;
      render();
      toEnd();
    },
  };
}
