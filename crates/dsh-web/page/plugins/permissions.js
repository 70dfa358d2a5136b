// What a plugin may do, and giving or taking each part of that.

import { routeIn, send } from "../api.js";
import { titledFields } from "../form/fields.js";
import { sendingForm } from "../form/problems.js";
import { action, changes, fill, h } from "../parts/dom.js";
import { fold } from "../parts/pieces.js";
import { troubleBox, troubleSlot } from "../parts/trouble.js";
import { extraPlugin, refresh, state } from "../state.js";
import { t } from "../words/index.js";

const WORKSPACE = "$WORKSPACE";

/** @typedef {keyof typeof t.rights} Kind */

/** Each path, host and so on by itself. @param {Rights | null | undefined} rights */
export function partsOf(rights) {
  return Object.entries(rights ?? {}).flatMap(([key, value]) => {
    const kind = /** @type {Kind} */ (key);
    const given = Array.isArray(value) ? value : value ? [""] : [];
    return given.map((item) => {
      const { workspace } = state.status;
      const place = item.startsWith(WORKSPACE) && item.replace(WORKSPACE, () => workspace);
      const text = t.rights[kind](place ? `${item} (${place})` : item);
      return { text, part: { [kind]: item ? [item] : true } };
    });
  });
}

/** @param {Kind[]} kinds @param {(part: Rights) => Promise<unknown>} grant */
function grantForm(kinds, grant) {
  let given = /** @type {{kind: Kind, value?: string}} */ ({ kind: kinds[0] });
  const inputs = titledFields((edited) => {
    given = /** @type {typeof given} */ (edited);
    render();
  });
  const subjectOf = () => new Map(Object.entries(t.rightSubjects)).get(given.kind);

  function render() {
    const enumNames = kinds.map((kind) => t.rightKinds[kind]);
    const subject = subjectOf();
    const properties = {
      kind: { title: t.permission, enum: kinds, enumNames },
      ...(subject && { value: { type: "string", title: subject[0], description: subject[1] } }),
    };
    inputs.show({ properties, required: ["kind", "value"] }, given);
  }

  async function submit() {
    const value = given.value?.trim() ?? "";
    const isWhole = !subjectOf() || (given.kind === "network" && value === "*");
    await grant({ [given.kind]: isWhole || [value] });
    given = { kind: given.kind };
    render();
  }

  render();
  return sendingForm("card", submit, [inputs.element], [h("button", "primary", t.grant)]);
}

/** @param {string} profile @param {string} name */
export function permissionsPanel(profile, name) {
  const [list, more, warnings] = [h("div", "slot"), h("div"), h("div", "slot")];
  const [heading, slot] = [h("h2", "", t.permissions), troubleSlot()];
  const [isListNew, isFormNew] = [changes(), changes()];

  /** @param {string} verb @param {Rights} part */
  async function change(verb, part) {
    fill(warnings);
    const answer = await send("POST", routeIn(profile, "plugins", name, verb), part);
    fill(warnings, ...answer.warnings.map((/** @type {Trouble} */ it) => troubleBox(it, "warn")));
    await refresh();
  }

  /** @param {Rights | null | undefined} rights @param {"grant" | "revoke"} verb */
  function rows(rights, verb) {
    const items = partsOf(rights).map(({ text, part }) => {
      const control = action(t[verb], () => slot.attempt(() => change(verb, part)), "quiet");
      control.ariaLabel = `${t[verb]}: ${text}`;
      return h("li", "", h("span", "", text), !extraPlugin(name) && control);
    });
    return items.length > 0 && h("ul", "rows card", ...items);
  }

  return {
    element: h("section", "permissions", heading, list, slot.element, warnings, more),
    /** @param {PluginInfo} plugin */
    show({ permissions, withheld, variables: env, unenforced }) {
      if (isListNew([permissions, withheld, env, unenforced])) {
        fill(
          list,
          !permissions && h("p", "notice", `${t.mayDoAnything} ${t.toConfine}`),
          rows(permissions ?? { env }, "revoke") || (permissions && h("p", "help", t.ownFilesOnly)),
          ...unenforced.map((gap) => h("p", "notice", t.notEnforced(t.gaps[gap] ?? gap))),
          withheld && h("h3", "", t.asksForMore),
          rows(withheld, "grant"),
        );
      }
      if (!isFormNew(permissions !== null) || extraPlugin(name)) return;
      const kinds = /** @type {Kind[]} */ (permissions ? Object.keys(t.rightKinds) : ["env"]);
      const form = () => [grantForm(kinds, (part) => change("grant", part))];
      fill(more, fold("aside", [t.grantMore], form));
    },
  };
}
