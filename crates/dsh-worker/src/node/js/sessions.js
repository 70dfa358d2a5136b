// `ctx.sessions` and `ctx.agents`, and the listeners for what happens in a session.
"use strict";

const { agents, greeters } = require("./agents.js");
const { current } = require("./current.js");
const { parentCall } = require("./queue.js");
const { Chronicle } = require("./records.js");
const { addListener, warnOfLoss } = require("./registry.js");
const requests = require("./requests.js");
const { expectInjections } = require("./steps.js");
const { log } = require("./wire.js");

/**
 * @typedef {import("./agents.js").AnyAgent} Agent
 * @typedef {import("./hooks.js").Attach} Attach
 */

/** @type {Record<string, (agent: Agent) => object>} What each listener gets, in the order of events. */
const STARTS = {
  "session/created": (agent) => agent.session,
  "agent/created": (agent) => ({ agent }),
  "agent/session-start": (agent) => ({ agent, source: "startup" }),
};

/** @type {Set<{ event: string, listener: (payload: object) => unknown }>} */
const starters = new Set();
/** @type {WeakMap<Agent, Promise<unknown>>} */
const greetings = new WeakMap();

/**
 * Plugins set up a session's state here, and count on it in their other hooks. The host's event may
 * come later than those, or before a restart, so they are told when this process first meets it.
 * @param {Agent} agent
 */
function greet(agent) {
  const running = Object.entries(STARTS).flatMap(([event, payloadOf]) =>
    [...starters].filter((starter) => starter.event === event).map(async ({ listener }) => {
      try {
        await listener(payloadOf(agent));
      } catch (error) {
        log("warn", `its listener for \`${event}\` has failed: ${Object(error).message ?? error}`);
      }
    }),
  );
  greetings.set(agent, Promise.all(running));
}

/** @type {(event: string) => Attach} */
function onStart(event) {
  return (scope, listener, options) => {
    const starter = { event, listener };
    greeters.add(greet);
    starters.add(starter);
    scope.effect(() => () => starters.delete(starter));
    expectInjections(scope);
    addListener(scope, "session.start", options, (_, { agent }) => greetings.get(agent));
  };
}

/** @type {Attach} */
function onEvent(scope, listener, options) {
  /** @type {WeakMap<Agent, InstanceType<typeof Chronicle>>} */
  const chronicles = new WeakMap();
  /** @type {import("./registry.js").Run} */
  const tell = async (args, { agent }) => {
    warnOfLoss("session/event", args);
    const chronicle = chronicles.get(agent) ?? new Chronicle();
    chronicles.set(agent, chronicle);
    const events = args.record ? chronicle.ofRecord(args.record) : chronicle.ofEnding(args.ending);
    for (const event of events) await listener(agent.session, event);
  };
  addListener(scope, "session.record", options, tell);
  addListener(scope, "turn.end", options, tell);
}

/** @type {Attach} */
function onTurnStopping(scope, listener, options) {
  /** @type {WeakMap<Agent, number>} */
  const turns = new WeakMap();
  addListener(scope, "turn.end", options, (args, { agent, signal }) => {
    warnOfLoss("agent/turn-stopping", args);
    const turn = (turns.get(agent) ?? 0) + 1;
    turns.set(agent, turn);
    return args.ending === "answered" && listener({ agent, turn, signal });
  });
}

function sessionsFor() {
  return {
    get: (/** @type {string} */ id) => agents.get(id)?.session,
    list: () => [...agents.values()].map(({ session }) => session),
    read: (/** @type {string} */ session) => requests.ask("session.read", { session }, parentCall()),
  };
}

function agentsFor() {
  const list = () => [...agents.values()];
  const currentInitiator = () => current()?.agent;
  return { get: (/** @type {string} */ id) => agents.get(id), list, roots: list, currentInitiator };
}

module.exports = { agentsFor, onEvent, onStart, onTurnStopping, sessionsFor };
