// What a call was given and what came of it.

import { isObject, pretty } from "../json.js";
import { count, t } from "../words/index.js";
import { button, h } from "./dom.js";
import { block } from "./pieces.js";
import { troubleBox } from "./trouble.js";

/** A result may be 64 MiB, and laying that out would freeze the page. */
const SHOWN_AT_FIRST = 20_000;
const TOKEN = /"(?:[^"\\]|\\.)*"(:)?|-?\d[\d.e+-]*|true|false|null/gi;

/** @param {string} text */
export function textBlock(text, paint = (/** @type {string} */ shown) => [new Text(shown)]) {
  const shown = block("value", ...paint(text.slice(0, SHOWN_AT_FIRST)));
  if (text.length > SHOWN_AT_FIRST) {
    shown.append("…\n", button(t.showAll(count(text.length)), () => shown.replaceChildren(text)));
  }
  return shown;
}

/** A string is shown as itself, since its line breaks matter more than its quotes. */
export function valueBlock(/** @type {unknown} */ value) {
  return typeof value === "string" && value ? textBlock(value) : textBlock(pretty(value), colour);
}

/** @param {string} json @returns {any[]} */
function colour(json) {
  const parts = [];
  let end = 0;
  for (const { 0: token, 1: colon, index } of json.matchAll(TOKEN)) {
    const kind = colon ? "key" : token.startsWith('"') ? "string" : "literal";
    parts.push(json.slice(end, index), h("span", kind, token));
    end = index + token.length;
  }
  return [...parts, json.slice(end)];
}

/** @param {Outcome} outcome @param {string} [told] What the model was told, if that is known. */
export function outcomeParts({ error, value, text, cut }, told) {
  if (error) return [troubleBox({ ...error, message: `${error.code}: ${error.message}` })];
  const shown = cut ? told : text;
  const forModel = shown ? [h("h3", "", t.forModel), textBlock(shown)] : [];
  return [cut ? h("p", "help", t.tooLarge) : valueBlock(value), ...forModel];
}

/** A call that ran a command has succeeded even if that has not. @param {Outcome} outcome */
export function commandFailure({ value }) {
  if (!isObject(value)) return undefined;
  const { exitCode = value.exit_code, signal } = value;
  if (Number.isInteger(exitCode) && exitCode !== 0) return t.exitedWith(exitCode);
  return exitCode === null && signal ? t.killedBy(String(signal)) : undefined;
}

/** @param {Attachment[] | undefined} files @param {(name: string) => string} urlOf */
export function attachments(files, urlOf) {
  if (!files?.length) return null;
  const links = files.map(({ path, mediaType, size }) => {
    const name = path.split("/").at(-1) ?? "";
    const href = urlOf(name);
    if (!/^image\/(png|jpeg|gif|webp)$/.test(mediaType)) {
      return h("a", { href, download: name, title: path }, `${mediaType} · ${count(size)} B`);
    }
    const image = h("img", { loading: "lazy", src: href, alt: t.image });
    return h("a", { href, target: "_blank", title: path }, image);
  });
  return h("div", "attachments", ...links);
}

/** @param {Progress} [progress] */
export function progressBar(progress) {
  const bar = h("progress", { ariaLabel: t.running });
  if (progress?.total) Object.assign(bar, { max: progress.total, value: progress.done });
  return h("span", "progress", bar, h("span", "", progress?.message || t.running));
}
