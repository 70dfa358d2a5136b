// A session as DeepSeek Harness's plugins know it: an *agent*, and its `session`.
"use strict";

const { apart } = require("./current.js");
const { warnOnce } = require("./wire.js");

/** @typedef {Agent} AnyAgent */

const cwd = process.cwd();
/** A worker is not told when a session ends, so the one idle for longest is forgotten. */
const MAX_AGENTS = 1000;

class Session {
  /** @param {string} id */
  constructor(id) {
    this.id = id;
    this.header = { id, cwd };
  }

  get events() {
    warnOnce("`session.events` is empty in dsh; `ctx.sessions.read` gives a session's records");
    return [];
  }

  append() {
    warnOnce("`session.append` does nothing in dsh");
  }
}

class Agent {
  options = {};

  /** @param {string} id */
  constructor(id) {
    this.id = id;
    this.session = new Session(id);
  }

  get ctx() {
    return require("./scoped.js").contextOf(this);
  }

  /** @param {import("./messages.js").Message} message */
  inject(message) {
    require("./steps.js").inject(this, message);
  }

  /** @param {import("./messages.js").Message} message */
  followup(message) {
    require("./commands.js").sendPrompt("followup", message);
  }

  /** @param {import("./messages.js").Message} message */
  steer(message) {
    require("./commands.js").sendPrompt("steer", message);
  }

  cancel() {
    warnOnce("`agent.cancel` does nothing in dsh");
  }
}

/** Calls made outside any conversation share this one. */
const sessionless = new Agent(`dsh-${process.pid}`);
/** @type {Map<string, Agent>} Packages key their state by these objects. */
const agents = new Map();
/** @type {Set<(agent: Agent) => void>} Told of each agent before any other code sees it. */
const greeters = new Set();

/** @param {string | null | undefined} session */
function agentFor(session) {
  if (!session) return sessionless;
  const known = agents.get(session);
  const agent = known ?? new Agent(session);
  agents.delete(session);
  agents.set(session, agent);
  if (agents.size > MAX_AGENTS) agents.delete([...agents.keys()][0]);
  if (!known) apart(() => greeters.forEach((greet) => greet(agent)));
  return agent;
}

module.exports = { agentFor, agents, cwd, greeters, sessionless };
