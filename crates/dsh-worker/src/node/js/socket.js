// The bytes to and from the host.
"use strict";

/**
 * @typedef {object} Channel
 * @property {(bytes: Buffer) => unknown} write Never blocks, and keeps the order.
 * @property {(done: () => void) => unknown} end Calls back once everything has been written.
 */

/**
 * @param {number} fd
 * @param {(chunk: Buffer) => void} receive
 * @returns {Channel}
 */
function open(fd, receive) {
  if (parseInt(process.versions.node) < 22) return openHandle(fd, receive);
  const { Socket } = require("node:net");
  return new Socket({ fd, readable: true, writable: true }).on("data", receive);
}

/**
 * Loading `node:net` and its streams adds a fifth to Node's start-up time. The releases before 22
 * no longer change, so there the handle beneath a socket is used directly.
 * @type {typeof open}
 */
function openHandle(fd, receive) {
  const binding = Reflect.get(process, "binding");
  const [pipes, streams] = [binding("pipe_wrap"), binding("stream_wrap")];
  const handle = new pipes.Pipe(pipes.constants.SOCKET);
  handle.open(fd);
  handle.onread = (/** @type {ArrayBuffer | undefined} */ memory) => {
    const length = streams.streamBaseState[streams.kReadBytesOrError];
    const offset = streams.streamBaseState[streams.kArrayBufferOffset];
    if (memory && length > 0) receive(Buffer.from(memory, offset, length));
  };
  handle.readStart();
  return {
    write(bytes) {
      // The request keeps the bytes alive until they have gone.
      const request = Object.assign(new streams.WriteWrap(), { bytes, oncomplete() {} });
      handle.writeBuffer(request, bytes);
    },
    end: (oncomplete) => handle.shutdown(Object.assign(new streams.ShutdownWrap(), { oncomplete })),
  };
}

module.exports = { open };
