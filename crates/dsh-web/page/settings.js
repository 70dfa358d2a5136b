// The form for a plugin's configuration.

import { route, send } from "./api.js";
import { fill, h } from "./dom.js";
import { fields } from "./form.js";
import { compact } from "./json.js";
import { command, quote, troubleBox } from "./parts.js";
import { extraPlugin, refresh, state } from "./state.js";
import { t } from "./words.js";

/** Only what was edited is sent, so defaults stay defaults and secrets are left alone. */
function difference(
  /** @type {Record<string, unknown>} */ before,
  /** @type {Record<string, unknown>} */ after,
) {
  const set = Object.entries(after).filter(([key, now]) => compact(now) !== compact(before[key]));
  const unset = Object.keys(before).filter((key) => !Object.hasOwn(after, key));
  return { set: Object.fromEntries(set), unset };
}

/** Settings are kept in the profile, so a plugin must be there to have any. */
function addHelp(/** @type {string} */ source) {
  const add = command(`dsh plugin --profile ${state.status.profile} add ${quote(source)}`);
  return h("div", "fields", h("p", "help", t.addToConfigure), add);
}

/** @param {string} name */
export function settingsForm(name) {
  const [body, note] = [h("div"), h("div", { role: "status", className: "help" })];
  const save = h("button", "primary", t.save);
  const actions = h("div", "actions", save, note);
  const form = h("form", "card settings", body, actions);
  const element = h("section", { hidden: true }, h("h2", "", t.settings), form);
  let stored = /** @type {Record<string, unknown>} */ ({});
  let edited = stored;

  /** @param {PluginInfo} plugin */
  function show({ settings, config }) {
    stored = edited = config ?? {};
    const shown = fields(settings ?? {}, stored, (value) => {
      edited = value;
      fill(note);
    });
    const extra = extraPlugin(name);
    const isFixed = extra?.inProfile === false;
    fill(body, isFixed ? addHelp(extra.source) : shown);
    actions.hidden = isFixed;
    element.hidden = !shown.hasChildNodes();
  }

  form.onsubmit = async (event) => {
    event.preventDefault();
    fill(note);
    try {
      show(await send("PATCH", route("plugins", name, "config"), difference(stored, edited)));
      fill(note, t.saved);
    } catch (error) {
      return fill(note, troubleBox(/** @type {Error} */ (error)));
    }
    await refresh();
  };

  return { element, show };
}
