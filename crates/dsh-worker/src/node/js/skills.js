// `ctx.skills`: instructions that a model loads when it needs them.
"use strict";

const { cwd } = require("./agents.js");
const { apart } = require("./current.js");
const { paragraphs } = require("./messages.js");
const { add, demand } = require("./registry.js");
const { isLoaded, track } = require("./scope.js");
const { log, warnOnce } = require("./wire.js");

/**
 * @typedef {import("./context.js").Scope} Scope
 * @typedef {(signal: AbortSignal) => Promise<Skill | undefined>} Load
 *
 * @typedef {object} Skill
 * @property {string} name
 * @property {string} description
 * @property {string} [whenToUse]
 * @property {any} [content] Its text, or a function that gives it.
 * @property {{ path?: string, url?: string, description?: string }} [resourceBase]
 * @property {{ modelInvocable?: boolean, userInvocable?: boolean }} [invocation]
 * @property {number} [rank]
 * @property {number} [timeoutMs]
 *
 * @typedef {object} Provider
 * @property {string} name
 * @property {(lookup: object) => Promise<Skill[] | { candidates: Skill[] }>} list
 * @property {(candidate: Skill, lookup: object) => Promise<Skill | undefined>} get
 */

/** The host's rules. It would fail the whole load for one skill that a provider has found. */
const [NAME, MAX_DESCRIPTION_BYTES] = [/^[\p{L}\p{N}_:.-]{1,64}$/u, 8 << 10];
/** The load waits no longer for a provider, whose skills then come when they are ready. */
const LIST_MS = 2000;

/** @type {Map<string, { skill: Skill, load: Load }>} */
const offered = new Map();

/**
 * @param {Scope} scope
 * @param {Skill} skill
 * @param {Load} load
 * @param {string} [text] If it is known already.
 * @returns {() => unknown}
 */
function offer(scope, skill, load, text) {
  const { name, timeoutMs, invocation: { modelInvocable = true, userInvocable = true } = {} } = skill;
  if (offered.has(name)) warnOnce(`it has two skills called \`${name}\`, and the first one holds`);
  if (offered.has(name) || !(modelInvocable || userInvocable)) return () => {};
  const told = { name, description: describe(skill), timeoutMs };
  const read = async (/** @type {AbortSignal} */ signal) => {
    const loaded = await load(signal);
    if (typeof loaded?.content !== "string") throw new Error(`the skill \`${name}\` has no text`);
    return textOf(loaded);
  };
  const forget = () => offered.delete(name);
  offered.set(name, { skill, load });
  if (modelInvocable) return add(scope, "skill", { ...told, text }, (_, exec) => read(exec.signal), forget);
  // One that only a person may invoke is a command.
  /** @type {import("./registry.js").Run} */
  const run = async ({ input }, exec) => ({ prompt: paragraphs([await read(exec.signal), input]) });
  return add(scope, "command", told, run, forget);
}

/** @param {Skill} skill */
function describe({ description, whenToUse }) {
  return whenToUse ? `${description} When to use it: ${whenToUse}` : description;
}

/** @param {Skill} skill */
function textOf({ content, resourceBase: base }) {
  const place = base?.path ?? base?.url;
  const note = place ? `Relative paths in this skill start from ${place}` : base?.description;
  return paragraphs([content, note]);
}

/**
 * @param {Scope} scope
 * @param {Skill} skill
 */
function register(scope, skill) {
  const { name, description, content } = skill ?? {};
  const isFixed = typeof content === "string";
  demand(
    typeof name === "string" && typeof description === "string" && (isFixed || content?.call),
    "a skill needs a `name`, a `description` and a `content`",
  );
  if (isFixed) return offer(scope, skill, async () => skill, textOf(skill));
  return offer(scope, skill, async (signal) => ({ ...skill, content: await content({ signal }) }));
}

/**
 * @param {Scope} scope
 * @param {(control: { signal: AbortSignal, invalidate: () => void }) => Provider} create
 */
function registerProvider(scope, create) {
  demand(typeof create === "function", "`registerProvider` needs a function that makes a provider");
  return scope.effect((own) => {
    const ending = new AbortController();
    const { signal } = ending;
    /** @type {(() => unknown) | undefined} */
    let withdraw;
    let latest = 0;
    const refresh = async () => {
      const round = ++latest;
      // `create` may invalidate before it has returned.
      const found = await Promise.resolve().then(() => listOf(provider, signal));
      if (round !== latest || signal.aborted || !found) return;
      withdraw?.();
      withdraw = own.effect((listed) => {
        for (const skill of found) {
          offer(listed, skill, async (signal) => provider.get(skill, { cwd, signal }));
        }
      });
    };
    const invalidate = () => void (signal.aborted || holdLoadFor(apart(refresh)));
    const provider = create({ signal, invalidate });
    const isWhole = typeof provider?.list === "function" && typeof provider.get === "function";
    demand(isWhole, "a provider of skills needs `list` and `get`");
    invalidate();
    return () => ending.abort();
  });
}

/** @param {Promise<void>} listing */
function holdLoadFor(listing) {
  if (isLoaded()) return track(listing);
  track(Promise.race([listing, new Promise((resolve) => setTimeout(resolve, LIST_MS).unref())]));
}

/**
 * @param {Provider} provider
 * @param {AbortSignal} signal
 * @returns {Promise<Skill[] | undefined>} The best first; or nothing, with a warning.
 */
async function listOf(provider, signal) {
  try {
    const listed = await provider.list({ cwd, signal });
    const all = Array.isArray(listed) ? listed : listed.candidates;
    return all.filter(isSound).sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0));
  } catch (error) {
    const cause = Object(error).message ?? error;
    if (!signal.aborted) log("warn", `its provider \`${provider?.name}\` cannot list skills: ${cause}`);
    return undefined;
  }
}

/** @param {Skill} skill */
function isSound(skill) {
  const hasWords = typeof skill.name === "string" && typeof skill.description === "string";
  const fits = hasWords && Buffer.byteLength(describe(skill)) <= MAX_DESCRIPTION_BYTES;
  if (fits && NAME.test(skill.name)) return true;
  warnOnce(`its skill \`${skill.name}\` is left out for its name or its description`);
  return false;
}

/** @param {Scope} scope */
function skillsFor(scope) {
  return {
    register: register.bind(undefined, scope),
    registerProvider: registerProvider.bind(undefined, scope),
    list: async () => [...offered.values()].map(({ skill }) => skill),
    /** @type {(name: string, lookup?: { signal?: AbortSignal }) => Promise<Skill | undefined>} */
    get: async (name, lookup) => offered.get(name)?.load(lookup?.signal ?? new AbortController().signal),
  };
}

module.exports = { skillsFor };
