// The tabs, the model and the profile.

import { route, send } from "../api.js";
import { address, changes, fill, h } from "../parts/dom.js";
import { picker } from "../parts/picker.js";
import { isTroubled, on, refresh, state } from "../state.js";
import { t } from "../words/index.js";

/** @param {string} name */
export const switchProfile = (name) => send("PUT", route("profile"), { name }).then(refresh);

function profilePicker() {
  const { select, note, show } = picker(t.profile, switchProfile, t.switching);
  const isNew = changes();
  const render = () => {
    const { profile, profiles } = state.status;
    if (isNew(profiles)) fill(select, ...profiles.map((name) => new Option(name, name)));
    show(profile);
  };
  on("changed", render);
  render();
  return h("div", "profile", note, h("label", "", h("span", "", t.profile), select));
}

export function header() {
  const tab = (/** @type {ViewName} */ name) => h("a", { href: address(name) }, t[name]);
  const [chat, tools, plugins] = [tab("chat"), tab("tools"), tab("plugins")];
  const links = { chat, tools, plugins, activity: tab("activity"), model: tab("model") };
  /** @param {HTMLElement} link @param {boolean} isOn */
  const alarm = (link, isOn) => {
    link.classList.toggle("alarm", isOn);
    link.title = isOn ? t.troubled : "";
  };

  function render() {
    const { model, modelChoice } = state.status;
    links.model.title = model ?? "";
    links.model.textContent = model ? (modelChoice?.name ?? t.model) : t.setUpModel;
    const isAmiss = state.plugins.some((row) => row.status === "failed" || isTroubled(row));
    alarm(plugins, isAmiss || state.jobs.some((job) => job.state === "review"));
    alarm(chat, state.cards.some(({ session }) => session));
    alarm(tools, state.cards.some(({ tag }) => tag));
  }

  for (const name of /** @type {const} */ (["changed", "approvals", "jobs"])) on(name, render);
  render();
  links.model.className = "model";
  const logo = h("img", { src: "/icon.svg", alt: "" });
  const brand = h("span", { className: "brand", title: state.status.version }, logo, "dsh");
  const nav = h("nav", { ariaLabel: t.views }, chat, tools, plugins, links.activity);

  return {
    element: h("header", "", brand, nav, links.model, profilePicker()),
    /** @param {ViewName} name */
    select(name) {
      for (const link of Object.values(links)) link.ariaCurrent = null;
      links[name].ariaCurrent = "page";
      // A tab leads back to where it was left.
      links[name].href = location.hash;
    },
  };
}
