// `ctx.userQuestions` and `ctx.approval`: DeepSeek Harness's ways to ask a person, as the host's forms.
"use strict";

const { parentCall } = require("./queue.js");
const requests = require("./requests.js");

/**
 * @typedef {object} Question
 * @property {string} id
 * @property {string} question
 * @property {string} [header]
 * @property {string} [detail]
 * @property {{ label: string, description?: string }[]} [options]
 * @property {boolean} [multiSelect]
 */

/** @param {{ questions: Question[], signal?: AbortSignal }} request */
async function ask({ questions, signal }) {
  const parent = parentCall();
  const answers = [];
  for (const question of questions) {
    const params = { message: messageOf(question), schema: schemaOf(question) };
    answers.push(answerTo(question, await requests.ask("user.ask", params, parent, signal)));
  }
  return { answers };
}

/** @param {Question} question */
function messageOf({ header, question, detail, options = [] }) {
  const notes = options.map(({ label, description }) => description && `${label}: ${description}`);
  return [header, question, detail, ...notes].filter(Boolean).join("\n");
}

/** @param {Question} question */
function schemaOf({ options, multiSelect }) {
  if (!options?.length) return undefined;
  if (!multiSelect) return { type: "string", enum: options.map(({ label }) => label) };
  const boxes = options.map(({ label }) => [label, { type: "boolean", default: false }]);
  return { type: "object", properties: Object.fromEntries(boxes) };
}

/**
 * @param {Question} question
 * @param {any} given
 */
function answerTo({ id, options, multiSelect }, given) {
  if (!options?.length) return { id, selected: [], custom: given };
  if (!multiSelect) return { id, selected: [given] };
  return { id, selected: options.map(({ label }) => label).filter((label) => given[label] === true) };
}

function userQuestionsFor() {
  return { ask };
}

/** @param {{ toolName: string, reason?: string, signal?: AbortSignal }} request */
async function approve({ toolName, reason, signal }) {
  const params = { message: `Allow ${toolName}?${reason ? ` ${reason}` : ""}`, schema: { type: "boolean" } };
  try {
    return (await requests.ask("user.ask", params, parentCall(), signal)) ? "allowed-once" : "rejected";
  } catch (error) {
    return Object(error).code === "ABORTED" ? "cancelled" : "unavailable";
  }
}

function approvalFor() {
  const setPolicy = () => require("./inert.js").note("approval.setPolicy");
  return { request: approve, setPolicy, overrideOf() {}, config: { policy: "ask" } };
}

module.exports = { approvalFor, userQuestionsFor };
