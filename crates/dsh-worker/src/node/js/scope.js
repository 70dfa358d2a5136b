// Who owns what. Everything that a plugin registers is an effect of a scope, and ends with it.
"use strict";

const { log } = require("./wire.js");

/** @typedef {() => unknown} Disposer */

const [FILE_WORK, FILE_WORK_MS] = [/^(FSReq|CloseReq)/, 500];
const [OUTSIDE_WORK, OUTSIDE_WORK_MS] = [/^(FSReq|CloseReq|Connect|GetAddrInfo|Process|TCPSocket)/, 3000];

/** @type {Set<Promise<unknown>>} The asynchronous set-up that a load waits for. */
const unsettled = new Set();
/** @type {unknown[] | undefined} What has gone wrong during the load; gone once that is over. */
let failures = [];

class Scope {
  /** @type {Set<Disposer>} In order of registration. */
  #disposers = new Set();
  /** @type {Promise<void> | undefined} */
  #disposal;
  #isOver = false;

  /**
   * Runs `setUp` now, and undoes it when the result is called or this scope ends.
   * @param {(inner: Scope) => unknown} setUp Gives a disposer; or promises or yields them.
   * @returns {Disposer & { ready?: Promise<unknown> }}
   */
  effect(setUp) {
    if (this.#isOver) throw new Error("the plugin has been unloaded");
    const inner = new Scope();
    const dispose = () => {
      this.#disposers.delete(dispose);
      return inner.dispose();
    };
    this.#disposers.add(dispose);
    const ready = inner.#collect(setUp(inner));
    if (ready) track(ready);
    return Object.assign(dispose, { ready });
  }

  /**
   * @param {any} result
   * @returns {Promise<unknown> | undefined}
   */
  #collect(result) {
    if (typeof result === "function") {
      // Set-up that finishes after its scope has ended is undone at once.
      if (this.#isOver) return Promise.resolve(result());
      this.#disposers.add(result);
    } else if (typeof result?.then === "function") {
      return Promise.resolve(result).then((disposer) => this.#collect(disposer));
    } else if (result?.[Symbol.asyncIterator]) {
      return (async () => {
        for await (const disposer of result) this.#collect(disposer);
      })();
    } else if (typeof result === "object" && result?.[Symbol.iterator]) {
      for (const disposer of result) this.#collect(disposer);
    }
    return undefined;
  }

  /** Runs each disposer once, the newest first, and waits only for those that are asynchronous. */
  dispose() {
    if (this.#isOver) return this.#disposal;
    this.#isOver = true;
    const left = [...this.#disposers];
    /** @returns {Promise<void> | undefined} */
    const next = () => {
      while (left.length > 0) {
        try {
          const result = left.pop()?.();
          if (result instanceof Promise) return result.catch(report).then(next);
        } catch (error) {
          report(error);
        }
      }
      return undefined;
    };
    return (this.#disposal = next());
  }
}

/** @param {unknown} error */
function report(error) {
  log("error", Object(error).stack ?? String(error));
}

/**
 * Fails the load, even if the plugin catches the error. Later on, it is logged.
 * @param {unknown} error
 */
function fail(error) {
  if (failures) failures.push(error);
  else report(error);
  return error;
}

/** @param {Promise<unknown>} work */
function track(work) {
  const tracked = work.catch(fail).finally(() => unsettled.delete(tracked));
  unsettled.add(tracked);
}

/**
 * `apply` may leave some work to finish by itself, and register its tools after that.
 * @param {RegExp} kinds Of Node's resources.
 * @param {number} ms
 * @param {() => boolean} isWanted
 */
async function awaitWork(kinds, ms, isWanted = () => true) {
  const isBusy = () => process.getActiveResourcesInfo().some((kind) => kinds.test(kind));
  const giveUp = Date.now() + ms;
  await new Promise(setImmediate);
  while (isWanted() && isBusy() && Date.now() < giveUp) await new Promise((resolve) => setTimeout(resolve));
}

function isLoaded() {
  return !failures;
}

/**
 * Waits for all set-up, and what that starts in turn; then throws the first failure.
 * @param {() => boolean} seemsIdle While it does, a program or a server may yet give it tools.
 */
async function finishLoad(seemsIdle) {
  const found = failures ?? [];
  const awaitSetUp = async () => {
    while (unsettled.size > 0 && found.length === 0) await Promise.race(unsettled);
  };
  await awaitSetUp();
  await awaitWork(FILE_WORK, FILE_WORK_MS);
  if (found.length === 0 && seemsIdle()) await awaitWork(OUTSIDE_WORK, OUTSIDE_WORK_MS, seemsIdle);
  await awaitSetUp();
  failures = undefined;
  if (found.length > 0) throw found[0];
}

module.exports = { fail, finishLoad, isLoaded, root: new Scope(), track };
