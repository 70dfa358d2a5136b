// Where a message is written.

import { completion } from "./commands.js";
import { button, fill, h, iconButton, isEnter } from "./dom.js";
import { troubleBox } from "./parts.js";
import { state } from "./state.js";
import { t } from "./words.js";

const IMAGE_TYPES = ["image/png", "image/jpeg", "image/gif", "image/webp"];

/** @param {File} file @returns {Promise<string>} */
function dataUrl(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(String(reader.result)));
    reader.addEventListener("error", () => reject(reader.error));
    reader.readAsDataURL(file);
  });
}

/**
 * @typedef {{text: string, images: string[], mode: string}} Message
 * @typedef {(withText: boolean) => void} GiveBack Puts a sent message's images in the box again.
 */

/**
 * @param {(message: Message, giveBack: GiveBack) => Promise<void>} onSend
 * @param {() => unknown} onStop
 */
export function composer(onSend, onStop) {
  const input = h("textarea", { rows: 1, ariaLabel: t.message, placeholder: t.messageHint });
  const picker = h("input", { type: "file", accept: IMAGE_TYPES.join(), multiple: true });
  const modes = Object.entries(t.modes).map(([value, label]) => new Option(label, value));
  const mode = h("select", { ariaLabel: t.mode, title: t.mode }, ...modes);
  const send = h("button", "primary push", t.send);
  const stop = button(t.stop, onStop, "push");
  const trouble = h("div");
  let previews = h("div", "previews");
  const previewsOf = /** @type {Map<string, typeof previews>} */ (new Map());
  const attach = iconButton("image", t.attach, () => picker.click());
  const actions = h("div", "actions", attach, picker, mode, send, stop);
  const menu = completion(input);
  const element = h("form", "composer card", menu.element, trouble, previews, input, actions);
  let isSending = false;
  let draftKey = "";

  /** @param {File[]} files */
  async function addImages(files) {
    const refused = files.find(({ type }) => !IMAGE_TYPES.includes(type));
    fill(trouble, refused && troubleBox({ message: t.notAnImage(refused.name) }));
    if (refused) return;
    const own = previews;
    for (const src of await Promise.all(files.map(dataUrl))) {
      const preview = h("span", "", h("img", { src, alt: t.image }));
      preview.append(iconButton("close", t.remove, () => preview.remove()));
      own.append(preview);
    }
  }

  async function submit() {
    const [text, key, attached] = [input.value, draftKey, [...previews.children]];
    const images = [...previews.querySelectorAll("img")].map(({ src }) => src.split(",")[1]);
    if (isSending || send.hidden || (!text.trim() && images.length === 0)) return;
    isSending = true;
    input.value = "";
    menu.close();
    sessionStorage.removeItem(key);
    fill(trouble);
    /** @type {GiveBack} */
    const giveBack = (withText) => {
      previews.prepend(...attached);
      if (withText) input.value = [text, input.value].filter(Boolean).join("\n");
      sessionStorage.setItem(draftKey, input.value);
    };
    try {
      await onSend({ text, images, mode: mode.value }, giveBack);
      for (const preview of attached) preview.remove();
    } catch (error) {
      // It goes back to its own session, which may no longer be the one shown.
      const unsent = text + (sessionStorage.getItem(key) ?? "");
      if (key === draftKey) input.value = unsent;
      sessionStorage.setItem(key, unsent);
      fill(trouble, troubleBox(/** @type {Error} */ (error)));
    }
    isSending = false;
  }

  /** @param {Event} event @param {DataTransfer | null} data */
  function takeFiles(event, data) {
    if (!data?.files.length) return;
    event.preventDefault();
    if (element.checkVisibility()) addImages([...data.files]);
  }

  picker.hidden = true;
  mode.value = state.status.mode;
  picker.onchange = () => addImages([...(picker.files ?? [])]).then(() => (picker.value = ""));
  input.oninput = () => sessionStorage.setItem(draftKey, input.value);
  input.onpaste = (event) => takeFiles(event, event.clipboardData);
  // Anywhere in the window, or the browser would leave the page to show the file.
  addEventListener("drop", (event) => takeFiles(event, event.dataTransfer));
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  element.onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  input.onkeydown = (event) => {
    if (menu.takeKey(event)) return;
    if (event.key === "Escape" && !event.isComposing && !stop.hidden) onStop();
    if (!isEnter(event)) return;
    event.preventDefault();
    submit();
  };

  return {
    element,
    /** Each session has its own unsent message, whose text survives a reload. */
    open(/** @type {string} */ id) {
      const own = previewsOf.get(id) ?? h("div", "previews");
      previewsOf.set(id, own);
      previews.replaceWith(own);
      previews = own;
      draftKey = `draft:${id}`;
      input.value = sessionStorage.getItem(draftKey) ?? "";
      menu.close();
      fill(trouble);
      // Someone who is walking the list with the keyboard keeps their place.
      if (!document.activeElement?.matches(".links :focus-visible")) input.focus();
    },
    focus: () => input.focus(),
    /** The mode is chosen with a session's first prompt. @param {boolean} hasBegun */
    setBegun(hasBegun) {
      mode.hidden = hasBegun;
    },
    /** @param {boolean} isRunning */
    setRunning(isRunning) {
      if (document.activeElement === (isRunning ? send : stop)) input.focus();
      [send.hidden, stop.hidden] = [isRunning, !isRunning];
    },
  };
}
