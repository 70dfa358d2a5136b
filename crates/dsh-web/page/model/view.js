// The Model view: which provider the profile asks, with which key, and whether that works.

import { request, routeIn, send } from "../api.js";
import { titledFields } from "../form/fields.js";
import { sendingForm } from "../form/problems.js";
import { action, address, changes, fill, h, reveal } from "../parts/dom.js";
import { ADD } from "../parts/layout.js";
import { progressBar } from "../parts/outcome.js";
import { badge } from "../parts/pieces.js";
import { troubleBox, troubleSlot } from "../parts/trouble.js";
import { on, perProfile, refresh, state } from "../state.js";
import { t } from "../words/index.js";

/** Any other server. The host sets it up as it does one that its user runs. */
const [OTHER, OTHER_AS] = ["other", "vllm"];
const APIS = ["chat", "responses", "anthropic"];

/** @typedef {{provider: string} & {[key in "baseUrl" | "name" | "api" | "key"]?: string}} Given */

/** @param {string | null | undefined} url */
const originOf = (url) => URL.parse(url?.trim() ?? "")?.origin;

/** @param {ModelSetup} setup @returns {Given} */
function stored({ providers, baseUrl, name, api }) {
  const origin = originOf(baseUrl ?? providers[0].baseUrl);
  const known = providers.find((it) => originOf(it.baseUrl) === origin);
  return {
    provider: known?.provider ?? OTHER,
    baseUrl: baseUrl ?? known?.baseUrl,
    name: name ?? known?.name ?? undefined,
    api: api ?? undefined,
  };
}

/** @param {ModelSetup} setup @param {Given} given */
function keyHelp({ savedKeys, keyVariable, baseUrl, providers }, given) {
  const origin = originOf(given.baseUrl) ?? "";
  const isInUse = origin === originOf(baseUrl ?? providers[0].baseUrl);
  if (keyVariable && isInUse) return t.keyFrom(keyVariable);
  return savedKeys.includes(origin) ? t.keyIsSaved : t.keyHelp;
}

/** @param {ModelSetup} setup @param {Given} given @param {string[]} names */
function schemaFor(setup, given, names) {
  const providers = [...setup.providers.map(({ provider }) => provider), OTHER];
  const properties = {
    provider: {
      title: t.provider,
      enum: providers,
      enumNames: providers.map((it) => t.providers[it] ?? it),
    },
    key: { type: "string", title: t.apiKey, description: keyHelp(setup, given), secret: true },
    name: { type: "string", title: t.modelName, suggestions: names },
    baseUrl: { type: "string", title: t.address, description: t.addressHelp, suggestions: [] },
    ...(given.provider === OTHER && { api: { title: t.format, enum: APIS, default: APIS[0] } }),
  };
  return { properties, required: ["provider", "baseUrl"] };
}

/** @param {Check[]} checks */
function checkParts(checks) {
  const rows = checks.map(({ check, ok, message, hint, code }) => {
    const mark = ok ? badge(t.works, "good") : badge(t.failed, "bad");
    const title = h("div", "title", mark, t.checks[check] ?? check);
    if (ok) title.append(h("small", { lang: "en" }, message));
    const advice = hint && h("small", { lang: "en" }, hint);
    return h("li", "", h("div", "slot", title, ok ? advice : troubleBox({ message, hint, code })));
  });
  const [href, label] = state.plugins.length > 0
    ? [address("chat"), t.startChatting]
    : [address("plugins", ADD), t.addPlugin];
  const next = checks.every(({ ok }) => ok) && h("a", { href, className: "button primary" }, label);
  return [h("ul", "rows card", ...rows), h("div", "actions", next)];
}

/** @param {string} profile */
function modelPage(profile) {
  const url = (/** @type {string[]} */ ...rest) => routeIn(profile, "model", ...rest);
  const inputs = titledFields(takeEdit);
  const [notice, outcome] = [h("p", "notice"), h("div", { className: "slot", role: "status" })];
  const slot = troubleSlot();
  const forgetKey = () => send("DELETE", url("key")).then(takeIn);
  const forget = action(t.forgetKey, () => slot.attempt(forgetKey));
  const buttons = [h("button", "primary", t.saveAndCheck), forget];
  const form = sendingForm("card", save, [inputs.element], buttons);
  const isStoredNew = changes();
  /** @type {ModelSetup} */
  let setup;
  let [given, names] = [/** @type {Given} */ ({}), /** @type {string[]} */ ([])];
  let checking = new AbortController();

  function render() {
    inputs.show(schemaFor(setup, given, names), given);
    forget.hidden = !setup.savedKeys.includes(originOf(setup.baseUrl) ?? "");
    fill(notice, setup.isOverridden && t.modelIsOverridden);
  }

  /** A key that was typed for one provider must not go to the next. @param {any} edited */
  function takeEdit(edited) {
    const usual = setup.providers.find(({ provider }) => provider === edited.provider);
    const isAnother = edited.provider !== given.provider;
    const { baseUrl, name } = usual ?? {};
    const fresh = { provider: edited.provider, baseUrl, name: name ?? undefined };
    [given, names] = isAnother ? [fresh, []] : [edited, names];
    render();
  }

  /** @param {ModelSetup} fetched */
  function takeIn(fetched) {
    setup = fetched;
    if (isStoredNew(stored(setup))) given = stored(setup);
    render();
  }

  /** It may take minutes, and another save need not wait for it. @param {string[]} dropped */
  async function check(dropped) {
    const { signal } = (checking = new AbortController());
    const lost = dropped.length > 0 && h("p", "notice", t.settingsDropped(dropped.join(", ")));
    const cancel = action(t.cancel, () => checking.abort());
    const bar = progressBar({ done: 0, total: null, message: t.checking });
    fill(outcome, lost, h("div", "actions", bar, cancel));
    reveal(outcome);
    const checks = await send("POST", url("check"), {}, signal).catch((error) => {
      if (!signal.aborted) slot.show(error);
    });
    if (signal !== checking.signal) return;
    fill(outcome, lost, ...(checks ? checkParts(checks) : []));
    reveal(outcome);
    /** @type {{name: string}[]} */
    const listed = checks ? await request(url("names")).catch(() => []) : [];
    names = listed.map(({ name }) => name);
    render();
  }

  async function save() {
    checking.abort();
    const provider = given.provider === OTHER ? OTHER_AS : given.provider;
    const saved = await send("PUT", url(), { ...given, provider, baseUrl: given.baseUrl ?? "" });
    given = { ...given, key: undefined };
    takeIn(saved);
    await refresh();
    check(saved.dropped);
  }

  const about = [h("h1", "", t.model), h("p", "description", t.modelHelp)];
  return {
    element: h("div", "sheet narrow", ...about, notice, form, slot.element, outcome),
    load: () => request(url()).then(takeIn, slot.show),
  };
}

/** @returns {View} */
export function modelView() {
  const element = h("div", "model-setup page");
  const pageOf = perProfile(modelPage);

  function show() {
    if (element.hidden) return;
    const page = pageOf("");
    if (element.firstChild !== page.element) fill(element, page.element);
    page.load();
  }

  on("changed", show);
  return { element, show };
}
