"""Frames to and from the host, as `dsh-wire` lays them out."""

import json
import os
import threading
from collections.abc import Iterator
from typing import Any

ERROR, WARN, INFO, DEBUG = 1, 2, 3, 4
MAX_TEXT = 16 * 1024

# The profile's limits. The host would end a worker that sent a frame past them.
max_args = max_result = 0

_descriptor = -1
_unread = bytearray()
# A finalizer may log in the middle of a write.
_writing = threading.RLock()
_encode = json.JSONEncoder(separators=(",", ":")).encode
_decode = json.JSONDecoder().decode


def connect(descriptor: int) -> None:
    global _descriptor
    _descriptor = descriptor
    os.set_inheritable(descriptor, False)
    os.register_at_fork(after_in_child=_disconnect)


def _disconnect() -> None:
    """A forked child's frames would land in the middle of its parent's."""
    global _descriptor
    if _descriptor >= 0:
        os.close(_descriptor)
    _descriptor = -1


def is_connected() -> bool:
    return _descriptor >= 0


def send(header: object, body: bytes = b"") -> None:
    if _descriptor < 0:
        return
    head = _encode(header).encode()
    frame = (len(head) | len(body) << 32).to_bytes(8, "little") + head + body
    with _writing:
        sent = os.write(_descriptor, frame)
        while sent < len(frame):
            sent += os.write(_descriptor, memoryview(frame)[sent:])


def receive() -> Iterator[tuple[str, Any, bytes]]:
    """Waits for more bytes, and gives the kind, fields and body of each frame that is now whole."""
    more = os.read(_descriptor, 1 << 16)
    if not more:
        os._exit(1)
    _unread.extend(more)
    while len(_unread) >= 8:
        lengths = int.from_bytes(_unread[:8], "little")
        body_start = 8 + (lengths & 0xFFFF_FFFF)
        end = body_start + (lengths >> 32)
        if len(_unread) < end:
            return
        header, body = _decode(_unread[8:body_start].decode()), bytes(_unread[body_start:end])
        del _unread[:end]
        kind, fields = (header, None) if isinstance(header, str) else header.popitem()
        yield kind, fields, body


def utf8(text: str) -> bytes:
    """A lone surrogate, as in the name of a file that is not UTF-8, becomes U+FFFD."""
    try:
        return text.encode()
    except UnicodeEncodeError:
        return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace").encode()


def text(value: object) -> str:
    """Makes a plugin's text fit for a header."""
    return utf8(str(value)[:MAX_TEXT]).decode()


def log(level: int, message: object) -> None:
    send({"log": {"level": level, "text": text(message)}})
