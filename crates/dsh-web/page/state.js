// What all views know of the host, kept up to date by the server's events.

import { get, inTurn, route } from "./api.js";
import { parse } from "./json.js";

const RECONNECT_MS = 1000;

export const state = {
  status: /** @type {Status} */ ({}),
  tools: /** @type {Tool[]} */ ([]),
  plugins: /** @type {PluginRow[]} */ ([]),
  commands: /** @type {Command[]} */ ([]),
  cards: /** @type {(Approval | Question)[]} */ ([]),
  standing: /** @type {Standing[]} */ ([]),
  jobs: /** @type {Job[]} */ ([]),
};

/**
 * Makes a thing once for each name in each profile, so that what is typed into it stays there.
 * @template Thing @param {(profile: string, name: string) => Thing} make
 */
export function perProfile(make) {
  const made = /** @type {Map<string, Thing>} */ (new Map());
  return (/** @type {string} */ name, profile = state.status.profile) => {
    const key = `${profile}/${name}`;
    const thing = made.get(key) ?? make(profile, name);
    made.set(key, thing);
    return thing;
  };
}

/** The plugin of this name that `--plugin` gave, if any. @param {string} name */
export const extraPlugin = (name) => state.status.extra.find((extra) => extra.name === name);

/** An active plugin has a reason when its latest change has not taken effect. */
export const isTroubled = (/** @type {PluginRow} */ { status, reason }) =>
  status === "active" && Boolean(reason);

/** One that only lacks a permission runs its latest code. @param {PluginRow} plugin */
export const isStale = (plugin) => isTroubled(plugin) && plugin.code !== "ASKS_FOR_MORE";

/** dsh's own tools have none. @param {string} name */
export const pluginNamed = (name) => state.plugins.find((plugin) => plugin.name === name);

/**
 * @typedef {object} Events
 * @property {boolean} connected After `true`, anything may have been missed.
 * @property {undefined} changed `state` has been fetched again.
 * @property {undefined} approvals `state.cards` and `state.standing` have been fetched again.
 * @property {undefined} jobs `state.jobs` has been fetched again.
 * @property {{session: string}} command
 * @property {LogItem} log
 * @property {Progress & {tag: string}} progress
 * @property {Turn} turn
 */

const bus = new EventTarget();

/**
 * @template {keyof Events} Name
 * @param {Name} name @param {(detail: Events[Name]) => unknown} listener
 */
export function on(name, listener) {
  bus.addEventListener(name, (event) => listener(/** @type {CustomEvent} */ (event).detail));
}

/** @param {string} name @param {unknown} [detail] */
const emit = (name, detail) => bus.dispatchEvent(new CustomEvent(name, { detail }));

export const refresh = inTurn(async () => {
  const fetches = ["status", "tools", "plugins", "commands"].map((name) => get(name));
  const [status, tools, plugins, commands] = await Promise.all(fetches);
  Object.assign(state, { status, tools, plugins, commands });
  emit("changed");
});

export const refreshApprovals = inTurn(async () => {
  const fetches = [get("approvals"), get("questions"), get("approvals", "standing")];
  const [approvals, questions, standing] = await Promise.all(fetches);
  Object.assign(state, { cards: [...approvals, ...questions], standing });
  emit("approvals");
});

export const refreshJobs = inTurn(async () => {
  state.jobs = await get("jobs");
  emit("jobs");
});

const refreshAll = () => Promise.all([refresh(), refreshApprovals(), refreshJobs()]);

/** Follows the server's events for as long as the page can be seen. */
export function listen() {
  /** @type {EventSource | undefined} */
  let source;
  let retry = 0;

  function connect() {
    source?.close();
    clearTimeout(retry);
    // A browser allows six connections to a host, so idle tabs must not each hold one.
    if (document.hidden) return;
    source = new EventSource(route("events"));
    source.addEventListener("open", () => {
      emit("connected", true);
      return refreshAll();
    });
    source.addEventListener("error", () => {
      source?.close();
      emit("connected", false);
      retry = setTimeout(connect, RECONNECT_MS);
      // An event stream hides its status, and a restarted dsh refuses the old cookie.
      get("status").catch(() => {});
    });
    source.addEventListener("changed", refreshAll);
    source.addEventListener("approvals", refreshApprovals);
    source.addEventListener("jobs", refreshJobs);
    for (const name of ["command", "log", "progress", "turn"]) {
      source.addEventListener(name, ({ data }) => emit(name, parse(data)));
    }
  }

  document.addEventListener("visibilitychange", connect);
  // A terminal can end a standing approval with no change that the server would hear of.
  addEventListener("focus", refreshApprovals);
  connect();
}
