// What a package saves through `ctx.settings` or `ctx.credentials`: a file in its data folder.
"use strict";

const { existsSync, readFileSync, renameSync, writeFileSync } = require("node:fs");
const { dirname, join } = require("node:path");
const { parse, stringify } = require("./json.js");
const { inTurn } = require("./turns.js");

const FORMAT = 1;

class Saved {
  /**
   * @param {string} dataDir
   * @param {string} name
   */
  constructor(dataDir, name) {
    this.file = join(dataDir, `dsh-${name}.json`);
  }

  /** @returns {Record<string, any>} Read anew each time, since other workers share the file. */
  read() {
    if (!existsSync(this.file)) return Object.create(null);
    try {
      const { format, values } = parse(readFileSync(this.file, "utf8").replace(/^\uFEFF/, ""));
      if (format !== FORMAT) throw new Error(`it has format ${format}, and this dsh reads ${FORMAT}`);
      return Object.assign(Object.create(null), values);
    } catch (cause) {
      // A parser's own message may quote a secret.
      const why = cause instanceof SyntaxError ? "it is not JSON" : Object(cause).message;
      const error = new Error(`cannot read ${this.file}: ${why}`);
      throw Object.assign(error, { hint: "mend or delete that file" });
    }
  }

  /**
   * @param {string} key
   * @param {(old: any) => unknown} change Gives `undefined` to remove it.
   */
  update(key, change) {
    return inTurn(dirname(this.file), () => {
      const [values, staged] = [this.read(), `${this.file}.new`];
      values[key] = change(values[key]);
      writeFileSync(staged, stringify({ format: FORMAT, values }), { mode: 0o600, flush: true });
      renameSync(staged, this.file);
    });
  }
}

module.exports = { Saved };
