// Requests to the server.

import { parse, tryParse } from "./json.js";

export class Refusal extends Error {
  name = "Refusal";

  /** @param {number} status 0 if there was no answer. @param {Trouble} trouble */
  constructor(status, { message, hint, code, problems = [] }) {
    super(message);
    this.status = status;
    this.code = code;
    this.hint = hint;
    this.problems = problems;
  }
}

/** The address of a route. @param {string[]} parts */
export const route = (...parts) => `/api/${parts.map(encodeURIComponent).join("/")}`;

/**
 * A route that is refused unless this profile is still the one served.
 * @param {string} profile @param {string[]} parts
 */
export const routeIn = (profile, ...parts) =>
  `${route(...parts)}?${new URLSearchParams({ profile })}`;

/**
 * @param {string} method
 * @param {string} url
 * @param {object | string} [body] A string is sent as it is.
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function send(method, url, body = {}, signal = undefined) {
  const text = typeof body === "string" ? body : JSON.stringify(body);
  const headers = { "content-type": "application/json" };
  const answer = await request(url, { method, headers, body: text, signal });
  dispatchEvent(new Event("succeeded"));
  return answer;
}

/** @param {string[]} parts @returns {Promise<any>} */
export const get = (...parts) => request(route(...parts));

/** @param {string} url @param {RequestInit} [options] @returns {Promise<any>} */
export async function request(url, options) {
  const text = await requestText(url, options);
  return text ? parse(text) : null;
}

/** @param {string} url @param {RequestInit} [options] */
export async function requestText(url, options) {
  const unreachable = () => Promise.reject(new Refusal(0, { message: "", code: "UNREACHABLE" }));
  const response = await fetch(url, options).catch(unreachable);
  const text = await response.text().catch(unreachable);
  if (response.ok) return text;
  if (response.status === 401) dispatchEvent(new Event("locked"));
  const fallback = { message: text || response.statusText };
  throw new Refusal(response.status, tryParse(text)?.error ?? fallback);
}

/**
 * Wraps a fetch so that it never overlaps itself, and always runs once after the last request.
 * @param {() => Promise<void>} load
 */
export function inTurn(load) {
  let last = Promise.resolve();
  let isQueued = false;
  const start = () => {
    isQueued = false;
    return load();
  };
  return () => {
    if (!isQueued) last = last.then(start, start);
    isQueued = true;
    return last;
  };
}
