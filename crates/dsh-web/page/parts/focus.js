// A browser drops the focus when its element is removed or hidden, and the next Tab starts from the
// top. This gives it back, so that no view has to think of it when it redraws.

const CONTROLS = "a[href], button, input, select, textarea, summary, [tabindex]";

/** What tells a control from its neighbours, and is the same once it is drawn again. */
const identity = (/** @type {Element} */ element) =>
  `${element.tagName} ${element.ariaLabel ?? element.getAttribute("href") ?? element.textContent}`;

export function keepFocus() {
  /** The focused element, and then all that it was in. */
  let trail = /** @type {HTMLElement[]} */ ([]);

  function restore() {
    const [lost, now] = [trail[0], document.activeElement];
    if (!lost || (now !== document.body && now?.checkVisibility())) return;
    const around = trail.find((element) => element.checkVisibility());
    if (!around) return;
    const controls = /** @type {HTMLElement[]} */ ([...around.querySelectorAll(CONTROLS)]);
    const twin = controls.find((it) => identity(it) === identity(lost) && it.checkVisibility());
    if (!twin && !around.matches(CONTROLS)) {
      around.tabIndex = -1;
      around.addEventListener("blur", () => around.removeAttribute("tabindex"), { once: true });
    }
    (twin ?? around).focus({ preventScroll: true });
  }

  addEventListener("focusin", (event) => {
    trail = event.composedPath().filter((node) => node instanceof HTMLElement);
  });
  // A click on plain text takes the focus away on purpose.
  addEventListener("pointerdown", ({ target }) => {
    if (!(target instanceof Element && target.closest(CONTROLS) === trail[0])) trail = [];
  });
  const changes = { subtree: true, childList: true, attributeFilter: ["hidden", "class"] };
  new MutationObserver(restore).observe(document.body, changes);
}
