// The services that stand for the host's registry. Each is loaded when a plugin first uses it.
"use strict";

const { follow } = require("./current.js");

/** @typedef {import("./context.js").Scope} Scope */

/** @type {Record<string, (scope: Scope) => object>} */
const MAKERS = {
  agents: () => require("./sessions.js").agentsFor(),
  commands: (scope) => require("./commands.js").commandsFor(scope),
  llm: () => require("./llm.js").llmFor(),
  resources: (scope) => require("./resources.js").resourcesFor(scope),
  sessions: () => require("./sessions.js").sessionsFor(),
  skills: (scope) => require("./skills.js").skillsFor(scope),
  systemPrompt: (scope) => require("./prompt.js").systemPromptFor(scope),
  userQuestions: () => require("./questions.js").userQuestionsFor(),
};

/** Those that must know which call is using them. */
const PER_CALL = ["agents", "llm", "sessions", "userQuestions"];

/** @type {Record<string, string>} The methods that only DeepSeek Harness has. */
const LACKING = {
  agents: "announce create enter register requireInitiator resume setFactory withInitiator",
  commands: "execute",
  llm: `listModels listProviders prepareCall providerRetryPolicy registerAdapter
    registerConfigurableProviders registration resolveCallConfig resolveModelInfo`,
  sessions: "announce create enter flush fork prepare",
  skills: "snapshot",
  systemPrompt: "assemble suppressRuntimeContext tools",
  userQuestions: "registerProvider",
};

/** @param {string} name */
function isOffered(name) {
  return Object.hasOwn(MAKERS, name);
}

/**
 * For a service that the plugin may first use in the middle of a call.
 * @param {string} name
 */
function expect(name) {
  if (PER_CALL.includes(name)) follow();
}

/**
 * @param {string} name
 * @param {Scope} scope
 */
function make(name, scope) {
  expect(name);
  const lacking = (LACKING[name]?.split(/\s+/) ?? []).map((method) => {
    const lacks = `${name}.${method}`;
    return [method, () => {
      require("./inert.js").note(lacks, `it uses \`ctx.${lacks}\`, which dsh does not have`);
      throw Object.assign(new Error(`dsh has no \`ctx.${lacks}\``), { lacks });
    }];
  });
  return { ...Object.fromEntries(lacking), ...MAKERS[name](scope) };
}

module.exports = { expect, isOffered, make, NAMES: Object.keys(MAKERS) };
