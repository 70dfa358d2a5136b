// `ctx.attachments`: images that a package keeps in its data folder, and shows with a tool's result.
"use strict";

const { createHash, randomUUID } = require("node:crypto");
const { mkdir, rename, writeFile } = require("node:fs/promises");
const { basename, join } = require("node:path");
const { importShared } = require("./modules.js");

/**
 * DeepSeek Harness's store checks and reads them. To save one it would open every folder up to the
 * root, which a confined plugin may not.
 * @param {any} LocalAttachmentStore
 */
function imagesOver(LocalAttachmentStore) {
  return class extends LocalAttachmentStore {
    /** @param {{ data: Uint8Array, mediaType: string, name?: string }} image */
    async saveImage(image) {
      const { data, mediaType, name } = image;
      await this.validateImage(image);
      const { width, height } = await (await importShared("sharp")).default(data).metadata();
      const hash = createHash("sha256").update(data).digest("hex");
      const folder = join(this.root, "objects", hash.slice(0, 2));
      const staged = join(folder, randomUUID());
      await mkdir(folder, { recursive: true });
      await writeFile(staged, data, { flush: true });
      await rename(staged, join(folder, hash));
      const named = name ? { name: basename(name) } : {};
      return { attachmentId: `sha256:${hash}`, mediaType, width, height, bytes: data.byteLength, ...named };
    }
  };
}

module.exports = { imagesOver };
