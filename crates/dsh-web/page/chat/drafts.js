// The message that is being written, for each session. It outlives a reload.

import { Refusal } from "../api.js";
import { compact, tryParse } from "../json.js";

/**
 * @typedef {object} Draft
 * @property {string} key A session's id, or one for the next session of a profile.
 * @property {string} text
 * @property {string[]} images As `data:` URLs.
 * @property {Mode} [mode]
 * @property {ModelChoice} [model] Another than the session would go on with.
 * @property {boolean} [replaces] Whether it is to take the place of the message that has failed.
 * @property {boolean} [isSending]
 * @property {Trouble} [trouble] Why it was last refused.
 */

const STORE = "images";
const drafts = /** @type {Map<string, Draft>} */ (new Map());

/** @template Value @param {IDBRequest<Value>} request @returns {Promise<Value>} */
const settled = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** One photograph would fill `sessionStorage`. */
const opening = indexedDB.open("drafts");
opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
const database = settled(opening);
const images = async () => (await database).transaction(STORE, "readwrite").objectStore(STORE);

/** @param {string} key @param {() => void} onImages Called if it turns out to have some. */
export function draftOf(key, onImages) {
  const known = drafts.get(key);
  if (known) return known;
  const stored = tryParse(sessionStorage.getItem(`draft:${key}`) ?? "");
  /** @type {Draft} */
  const draft = { key, text: "", images: [], ...stored };
  drafts.set(key, draft);
  images()
    .then((store) => settled(store.get(key)))
    .then((kept) => kept && draft.images.unshift(...kept) && onImages());
  return draft;
}

/** @param {Draft} draft @param {Partial<Draft>} change */
export function edit(draft, change) {
  const { key, text, images: all, replaces, model } = Object.assign(draft, change);
  if (change.images) {
    images().then((store) => (all.length > 0 ? store.put(all, key) : store.delete(key)));
  }
  sessionStorage.removeItem(`draft:${key}`);
  // A longer one may not fit, and is still in the box.
  if ((text || model) && text.length < 1 << 19) {
    sessionStorage.setItem(`draft:${key}`, compact({ text, replaces, model }));
  }
}

/**
 * Puts a message ahead of what has been written since.
 * @param {Draft} draft @param {Written} sent
 */
export function giveBack(draft, sent) {
  const text = [sent.text, draft.text].filter(Boolean).join("\n");
  edit(draft, { text, images: [...sent.images, ...draft.images] });
}

/** @param {string} key */
export function forgetDraft(key) {
  edit({ key, text: "", images: [] }, { images: [] });
  drafts.delete(key);
}

/**
 * A new session's draft goes with it, once that has an id.
 * @param {Draft} draft @param {string} key
 */
export function moveDraft(draft, key) {
  forgetDraft(draft.key);
  drafts.set(key, draft);
  edit(draft, { key, images: draft.images });
}

/** @param {Blob} file @returns {Promise<string>} */
export function dataUrl(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(String(reader.result)));
    const refusal = () => new Refusal(0, { message: String(reader.error) });
    reader.addEventListener("error", () => reject(refusal()));
    reader.readAsDataURL(file);
  });
}
