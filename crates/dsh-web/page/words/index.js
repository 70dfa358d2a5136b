// The words of the page, in the browser's language.

import { en } from "./en.js";
import { zh } from "./zh.js";

const preferred = navigator.languages.find((tag) => /^(en|zh)\b/.test(tag));
export const language = preferred?.startsWith("zh") ? "zh-CN" : "en";
export const t = language === "en" ? en : zh;

/** @param {number} ms */
export function duration(ms) {
  if (ms < 1) return "<1 ms";
  return ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`;
}

export const count = new Intl.NumberFormat(language).format;
export const clock = new Intl.DateTimeFormat(language, { timeStyle: "medium", hourCycle: "h23" });
export const date = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
