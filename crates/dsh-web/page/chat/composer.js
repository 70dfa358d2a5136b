// Where a message is written. It shows one draft at a time, and keeps nothing of its own.

import { action, button, changes, fill, h, iconButton, isEnter } from "../parts/dom.js";
import { troubleBox } from "../parts/trouble.js";
import { state } from "../state.js";
import { t } from "../words/index.js";
import { completion } from "./commands.js";
import { dataUrl, edit } from "./drafts.js";
import { modelMenu } from "./models.js";

const IMAGE_TYPES = ["image/png", "image/jpeg", "image/gif", "image/webp"];

/**
 * @typedef {import("./drafts.js").Draft} Draft
 * @typedef {{draft: Draft, isRunning: boolean, hasBegun: boolean, model?: string | null}} Shown
 */

/** @param {() => Shown} current @param {() => unknown} onSend @param {() => unknown} onStop */
export function composer(current, onSend, onStop) {
  const input = h("textarea", { rows: 1, ariaLabel: t.message, placeholder: t.messageHint });
  const accept = IMAGE_TYPES.join();
  const picker = h("input", { type: "file", accept, multiple: true, hidden: true });
  const modes = Object.entries(t.modes).map(([value, label]) => new Option(label, value));
  const mode = h("select", { ariaLabel: t.mode, title: t.mode }, ...modes);
  const [send, stop] = [h("button", "primary push", t.send), action(t.stop, onStop, "push")];
  const [trouble, previews] = [h("div", "slot"), h("div", "previews")];
  const keep = button(t.keepBoth, () => change({ replaces: false }), "quiet");
  const replacing = h("p", "notice", t.replacing, keep);
  const attach = iconButton("image", t.attach, () => picker.click());
  const models = modelMenu((name) => {
    change({ model: { baseUrl: state.status.modelChoice?.baseUrl ?? "", name } });
    input.focus();
  });
  const actions = h("div", "actions", attach, picker, mode, models.opener, send, stop);
  const menu = completion(input);
  const above = [menu.element, trouble, replacing, previews];
  const element = h("form", "composer card", ...above, input, actions, models.panel);
  const isTroubleNew = changes();
  let previewed = /** @type {string[]} */ ([]);

  /** @param {Partial<Draft>} changed */
  function change(changed, draft = current().draft) {
    edit(draft, changed);
    render();
  }

  /** @param {string} src @param {number} index */
  function preview(src, index) {
    const remove = () => change({ images: current().draft.images.toSpliced(index, 1) });
    return h("span", "", h("img", { src, alt: t.image }), iconButton("close", t.remove, remove));
  }

  function render() {
    const { draft, isRunning, hasBegun, model } = current();
    // Setting the same text would end an input method's composition.
    if (input.value !== draft.text) {
      input.value = draft.text;
      menu.close();
    }
    const { images } = draft;
    if (images.length !== previewed.length || images.some((src, at) => src !== previewed[at])) {
      fill(previews, ...(previewed = [...images]).map(preview));
    }
    replacing.hidden = !draft.replaces;
    const refusal = draft.trouble;
    if (isTroubleNew(refusal?.message ?? null)) fill(trouble, refusal && troubleBox(refusal));
    if (document.activeElement === (isRunning ? send : stop)) input.focus();
    [send.hidden, stop.hidden] = [isRunning, !isRunning];
    send.ariaDisabled = draft.isSending ? "true" : null;
    // The mode is chosen with a session's first prompt.
    [mode.hidden, mode.value] = [hasBegun, draft.mode ?? state.status.mode];
    [models.opener.hidden, models.opener.textContent] = [!state.status.model, model ?? t.model];
  }

  /** @param {File[]} files */
  async function addImages(files) {
    const { draft } = current();
    const isImage = (/** @type {File} */ { type }) => IMAGE_TYPES.includes(type);
    const refused = files.find((file) => !isImage(file));
    const added = await Promise.all(files.filter(isImage).map(dataUrl));
    const trouble = refused && { message: refused.name, code: "NOT_AN_IMAGE" };
    change({ images: [...draft.images, ...added], trouble }, draft);
  }

  picker.onchange = () => addImages([...(picker.files ?? [])]).then(() => (picker.value = ""));
  mode.onchange = () => change({ mode: /** @type {Mode} */ (mode.value) });
  input.oninput = () => edit(current().draft, { text: input.value });
  // The browser still pastes any text that comes with them.
  input.onpaste = ({ clipboardData: data }) => {
    if (data?.files.length) addImages([...data.files]);
  };
  // Anywhere in the window, or the browser would leave the page to show the file.
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    if (element.checkVisibility()) addImages([...event.dataTransfer.files]);
  });
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  element.onsubmit = (event) => {
    event.preventDefault();
    onSend();
  };
  input.onkeydown = (event) => {
    if (menu.takeKey(event)) return;
    if (event.key === "Escape" && !event.isComposing && !stop.hidden) onStop();
    if (!isEnter(event)) return;
    event.preventDefault();
    onSend();
  };

  return { element, render, focus: () => input.focus() };
}
