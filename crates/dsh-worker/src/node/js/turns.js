// A plugin's workers share its data folder, one for each dsh that is running. They write in turn.
"use strict";

const { ask } = require("./parent.js");

const RETRY_MS = 2;

/** @type {Promise<unknown>} */
let last = Promise.resolve();

/**
 * The watchdog holds the lock, so it ends with the worker.
 * @template T
 * @param {string} folder
 * @param {() => T | Promise<T>} work
 * @returns {Promise<T>}
 */
function inTurn(folder, work) {
  const turn = last.then(async () => {
    while (!ask({ tryLock: { folder } })) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    try {
      return await work();
    } finally {
      ask("unlock");
    }
  });
  last = turn.catch(() => {});
  return turn;
}

/**
 * DeepSeek Harness's JSON store writes a whole file from what it has once read, so here it reads that
 * again for each write.
 * @param {{ open: (descriptor: object) => Promise<any> }} kv
 * @param {string} folder
 */
function shareStore(kv, folder) {
  const { open } = kv;
  kv.open = async (descriptor) => {
    /** @type {(method: string) => (...args: unknown[]) => Promise<unknown>} */
    const afresh = (method) => (...args) => inTurn(folder, async () => {
      const unit = await open(descriptor);
      return unit[method](...args).finally(() => unit.close());
    });
    const methods = ["deleteRecord", "loadAll", "putRecord", "setGlobal"];
    return { ...Object.fromEntries(methods.map((it) => [it, afresh(it)])), close: () => last };
  };
}

module.exports = { inTurn, shareStore };
