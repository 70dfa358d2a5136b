// How the parts of a plugin fare on cordis while it loads. cordis runs each as a *fiber*.
"use strict";

const { CONFIG_HINT } = require("./apply.js");
const { isPlugins } = require("./bridges.js");
const effects = require("./effects.js");
const { hasGuards } = require("./handlers.js");
const inert = require("./inert.js");
const { isLoaded, track } = require("./scope.js");
const { mayGuard } = require("./verdict.js");
const { log } = require("./wire.js");

/** A fiber's `state`. */
const [PENDING, FAILED] = [0, 3];
/** DeepSeek Harness waits for rows alone, so a lesser part may take for ever. */
const PART_MS = 2000;
/** The labels of what cordis counts as an effect, and that does nothing by itself. */
const WIRING = /^(dsh$|ctx\.(plugin|provide|accessor|mixin|on|once)\()/;

/** @type {WeakMap<object, object>} Each row as the plugin has written it, by what cordis calls. */
const written = new WeakMap();

/** @param {any} fiber */
function isRow(fiber) {
  return !fiber.parent.fiber.runtime;
}

/**
 * cordis has no public way to this but to wait for the fiber.
 * @param {any} fiber
 */
function errorOf(fiber) {
  return fiber && Reflect.get(fiber, "_error");
}

/** @param {{ label: string }} effect */
function isEffect({ label }) {
  return !WIRING.test(label);
}

/**
 * Has the load wait for each fiber.
 * @param {any} ctx The root.
 * @param {string[]} inertServices
 * @returns {() => import("./services.js").Waiting[]} Gives those that do not run, or throws why.
 */
function watchFibers(ctx, inertServices) {
  /** @type {any[]} */
  const fibers = [];
  const inertIn = (/** @type {any} */ fiber) => inertServices.filter((name) => name in fiber.inject);
  ctx.on("internal/plugin", (/** @type {any} */ fiber) => {
    if (!isPlugins(fiber.ctx) || fiber.uid === null) return;
    for (const name of inertIn(fiber)) inert.note(name);
    if (!isLoaded()) fibers.push(fiber);
  });
  ctx.on("internal/status", (/** @type {any} */ fiber) => {
    if (isLoaded() || !fiber.inertia) return;
    const patience = new Promise((resolve) => setTimeout(resolve, PART_MS).unref());
    track(isRow(fiber) ? fiber.inertia : Promise.race([fiber.inertia, patience]));
  });
  effects.lookIn(() => fibers.some((fiber) => fiber.getEffects().some(isEffect)));
  return () => fibers.filter(({ state }) => state === PENDING || state === FAILED).map((fiber) => {
    const { name = "", callback } = fiber.runtime;
    const plugin = written.get(callback) ?? callback;
    return { name, plugin, isRow: isRow(fiber), lacks: lackedBy(fiber, inertIn(fiber)) };
  });
}

/**
 * @param {any} fiber
 * @param {string[]} standIns The inert services that it has been given.
 * @returns {string[]}
 */
function lackedBy(fiber, standIns) {
  if (fiber.state === PENDING) {
    return Object.keys(fiber.inject).filter((name) => fiber.ctx.get(name) === undefined);
  }
  const error = errorOf(fiber);
  if (error?.name === "ValidationError") {
    throw { message: error.message.replace(/\n\s*-/g, ""), hint: CONFIG_HINT };
  }
  // As in `services.js`, no guard may go missing with a part.
  if (hasGuards() || mayGuard()) throw error;
  if (typeof error?.lacks === "string") return [error.lacks];
  if (isRow(fiber) || standIns.length === 0) throw error;
  // A part that serves the page may trip over a stand-in.
  log("warn", `a part of it has failed: ${error?.message ?? error}`);
  return standIns;
}

module.exports = { errorOf, watchFibers, written };
