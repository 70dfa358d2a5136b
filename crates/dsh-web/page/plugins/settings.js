// The form for a plugin's configuration in one profile.

import { request, routeIn, send } from "../api.js";
import { fields } from "../form/fields.js";
import { sendingForm } from "../form/problems.js";
import { withoutRemoved } from "../form/schema.js";
import { isObject, isSame, keysOf, memberOf } from "../json.js";
import { action, address, changes, fill, h } from "../parts/dom.js";
import { startJob } from "../parts/jobs.js";
import { ADD } from "../parts/layout.js";
import { extraPlugin, refresh } from "../state.js";
import { t } from "../words/index.js";

/** Only what was edited is sent, so defaults stay defaults and secrets are left alone. */
function difference(
  /** @type {Record<string, unknown>} */ before,
  /** @type {Record<string, unknown>} */ after,
) {
  const set = Object.entries(after).filter(([key, now]) => !isSame(now, memberOf(before, key)));
  const unset = Object.keys(before).filter((key) => !Object.hasOwn(after, key));
  return { set: Object.fromEntries(set), unset };
}

/**
 * Gives `stored`, with the edits that made `edited` of `base`. A list is edited as a whole.
 * @param {unknown} base @param {unknown} edited @param {unknown} stored @returns {any}
 */
function rebase(base, edited, stored) {
  if (isSame(base, edited)) return stored;
  if (!isObject(edited) || !isObject(stored)) return edited;
  const old = isObject(base) ? base : {};
  const members = keysOf(stored, edited).map((key) => [
    key,
    rebase(memberOf(old, key), memberOf(edited, key), memberOf(stored, key)),
  ]);
  return Object.fromEntries(members.filter(([, value]) => value !== undefined));
}

/** Settings are kept in the profile, so a plugin must be there to have any. */
function addHelp(/** @type {string} */ profile, /** @type {string} */ source) {
  const add = async () => {
    await startJob(profile, { kind: "add", source });
    location.hash = address("plugins", ADD);
  };
  return h("div", "actions", h("p", "help", t.addToConfigure), action(t.addIt, add));
}

/** @param {string} profile @param {string} name */
export function settingsForm(profile, name) {
  const [body, note] = [h("div"), h("div", { role: "status", className: "help" })];
  const button = h("button", "primary", t.save);
  const form = sendingForm("card settings", save, [body], [button, note]);
  const element = h("section", { hidden: true }, h("h2", "", t.settings), form);
  const isExtraNew = changes();
  let stored = /** @type {Record<string, unknown>} */ ({});
  let edited = stored;
  let schema = /** @type {Schema} */ ({});
  let isSaving = false;
  const inputs = fields((value) => {
    edited = value;
    if (!isSaving) fill(note);
  });

  /** Takes in what is stored, under what has been typed since `base`. @param {PluginInfo} plugin */
  function takeIn({ settings, editable }, base = stored) {
    const extra = extraPlugin(name);
    const isFixed = extra?.inProfile === false;
    // While a manifest is broken nothing is known, and what has been typed must wait.
    if (editable) [edited, stored] = [rebase(base, edited, editable), editable];
    if (settings) {
      // What was typed for a setting that has since gone would be refused, at no field.
      const { value, removed } = withoutRemoved(edited, schema, settings);
      [edited, schema] = [value, settings];
      const paths = removed.map(([path]) => path);
      if (paths.length > 0) fill(note, t.argumentsDropped(paths.join(", ")));
      inputs.show(schema, edited);
    }
    if (isExtraNew(extra)) fill(body, isFixed ? addHelp(profile, extra.source) : inputs.element);
    button.hidden = isFixed;
    element.hidden = !inputs.element.hasChildNodes();
  }

  async function save() {
    isSaving = true;
    fill(note, t.saving);
    try {
      // An object is saved whole, so its other members must be the latest.
      takeIn(await request(routeIn(profile, "plugins", name)));
      const [url, sent] = [routeIn(profile, "plugins", name, "config"), edited];
      const saved = await send("PATCH", url, difference(stored, sent));
      fill(note, isSame(edited, sent) ? t.saved : t.editedSinceSave);
      takeIn(saved, sent);
    } catch (error) {
      fill(note);
      throw error;
    } finally {
      isSaving = false;
    }
    await refresh();
  }

  return {
    element,
    /** @param {PluginInfo} plugin */
    show(plugin) {
      // A save's own effect would be taken for someone else's edit.
      if (!isSaving) takeIn(plugin);
    },
  };
}
