// Builds elements. A string is always text, never markup.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Partial<HTMLElementTagNameMap[Tag]>} [properties] A string is the class.
 * @param {Child[]} children
 */
export function h(tag, properties = "", ...children) {
  const element = document.createElement(tag);
  if (typeof properties !== "string") Object.assign(element, properties);
  else if (properties) element.className = properties;
  for (const child of children) if (child) element.append(child);
  return element;
}

/** Replaces an element's children. @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
  element.replaceChildren();
  for (const child of children) if (child) element.append(child);
}

/**
 * Gives `old` the content of `next`, keeping the nodes that they share, and so a selection in them.
 * @param {Node} old @param {Node} next
 */
export function morph(old, next) {
  const [olds, nexts] = [[...old.childNodes], [...next.childNodes]];
  for (const extra of olds.splice(nexts.length)) extra.remove();
  nexts.forEach((node, at) => {
    const own = olds[at];
    if (node.isEqualNode(own ?? null)) return;
    if (!own) old.appendChild(node);
    else if (own instanceof Text && node instanceof Text && node.data.startsWith(own.data)) {
      own.appendData(node.data.slice(own.length));
    } else if (own.cloneNode().isEqualNode(node.cloneNode())) morph(own, node);
    else own.replaceWith(node);
  });
}

const BATCH_SIZE = 25;

/**
 * Adds a row to a long list. The browser skips batches that are out of sight, which costs it far
 * less in each frame than skipping rows one by one.
 * @param {Element} list @param {Element} row
 */
export function appendBatched(list, row) {
  const last = list.lastElementChild;
  if (last && last.childElementCount < BATCH_SIZE) last.append(row);
  else list.append(h("div", "batch", row));
}

/** @param {string} label @param {() => unknown} onclick */
export function button(label, onclick, className = "") {
  return h("button", { type: "button", className, onclick }, label);
}

/**
 * A button that asks something of the server. It is busy until that is done, and ignores the second
 * click of a double click, since it may have come up in this very place after the first.
 * @param {string} label @param {() => unknown} work
 */
export function action(label, work, className = "") {
  const element = h("button", { type: "button", className }, label);
  element.onclick = async ({ detail }) => {
    if (detail > 1 || element.ariaDisabled) return;
    element.ariaDisabled = "true";
    try {
      await work();
    } finally {
      element.ariaDisabled = null;
    }
  };
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  fill(element, ...children);
  return element;
}

const ICONS = {
  list: "M3 4h10M3 8h10M3 12h10",
  close: "M4 4l8 8M12 4l-8 8",
  image: "M2.5 3h11v10h-11zM2.5 11l3.5-3.5 3 3 1.5-1.5 3 3M10.5 6h.01",
  rename: "M3 13l.6-2.6 7-7 2 2-7 7zM9.4 4.6l2 2",
  trash: "M3 4.5h10M6.5 4.5V3h3v1.5M4.5 4.5l.5 8.5h6l.5-8.5",
};

/** @param {keyof typeof ICONS} name @param {string} label @param {() => unknown} onclick */
export function iconButton(name, label, onclick) {
  const path = svg("path", { d: ICONS[name] });
  const icon = svg("svg", { viewBox: "0 0 16 16", "aria-hidden": "true" }, path);
  const named = { title: label, ariaLabel: label };
  return h("button", { type: "button", className: "icon", ...named, onclick }, icon);
}

/** Scrolls as little as shows it. @param {Element} element */
export const reveal = (element) => element.scrollIntoView({ block: "nearest" });

/** The address of a view, or of an item in it. @param {string} view */
export const address = (view, item = "") => `#/${view}${item && `/${encodeURIComponent(item)}`}`;

/** The Enter that picks a candidate in an input method is not one. @param {KeyboardEvent} event */
export function isEnter(event) {
  // Safari ends the composition before the key arrives, and marks the key with 229.
  return event.key === "Enter" && !event.shiftKey && !event.isComposing && event.keyCode !== 229;
}

/**
 * Tells whether a value differs from the last, so that an unchanged view keeps its focus.
 * @returns {(value: unknown) => boolean}
 */
export function changes() {
  let last = "";
  return (value) => {
    const before = last;
    last = JSON.stringify([value]);
    return last !== before;
  };
}

/** Keeps a scrolled element at its end while it grows, unless the reader has scrolled away. */
export function followEnd(/** @type {HTMLElement} */ scroller, /** @type {Element} */ content) {
  let isFollowing = true;
  let lastTop = 0;
  const follow = () => {
    if (isFollowing) scroller.scrollTop = scroller.scrollHeight;
  };
  scroller.addEventListener("scroll", () => {
    const { scrollTop, scrollHeight, clientHeight } = scroller;
    if (scrollHeight - scrollTop - clientHeight < 8) isFollowing = true;
    else if (scrollTop < lastTop) isFollowing = false;
    lastTop = scrollTop;
  });
  // What the reader unfolds must stay where it is.
  scroller.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("summary")) isFollowing = false;
  });
  const observer = new ResizeObserver(follow);
  observer.observe(content);
  observer.observe(scroller);
  return () => {
    isFollowing = true;
    lastTop = 0;
    follow();
  };
}
