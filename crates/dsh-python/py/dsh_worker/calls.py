"""One call from the host, to a handler of any kind, from its arguments to its answer."""

from __future__ import annotations

import math
import signal
import threading
import time
from types import FrameType
from typing import TYPE_CHECKING, Any

import dsh

from . import errors, lanes, requests, values, wire
from .handlers import Handler

if TYPE_CHECKING:
    from asyncio import Task

    from dsh._calls import Json

# How long a cancelled tool has to end by itself, in seconds. The host kills its worker after two.
PATIENCE = 1.0

_open: dict[int, Running] = {}
# Guards the start and the end of a call against its cancellation.
_changing = threading.Lock()
# The call whose function the main thread is in.
_on_main: Plain | None = None


class Running:
    def __init__(self, number: int, handler: Handler, arguments: bytes) -> None:
        self.number = number
        self._handler = handler
        self._arguments = arguments
        self._result_bytes = 0
        self._has_begun = False
        self._is_cancelled = False

    @property
    def cancelled(self) -> bool:
        return self._is_cancelled

    def progress(self, done: float, total: float = 0, message: str = "") -> None:
        done, total = (float(count) if math.isfinite(count) else 0.0 for count in (done, total))
        progress = {"done": done, "total": total, "message": wire.text(message)}
        wire.send({"progress": {"call": self.number, "progress": progress}})

    def attach(self, media_type: str, data: bytes) -> None:
        block = {"file": {"media": wire.text(media_type)}}
        self._send({"content": {"call": self.number, "block": block}}, bytes(memoryview(data)))

    def render(self, text: str) -> None:
        self._send({"render": {"call": self.number}}, wire.utf8(text))

    def cancel(self) -> None:
        with _changing:
            self._is_cancelled = True
            is_running = self._has_begun and self.number in _open
        if is_running:
            self._interrupt()
        else:
            wire.send({"ended": {"call": self.number}})

    def _interrupt(self) -> None:
        raise NotImplementedError

    def _begin(self) -> bool:
        with _changing:
            self._has_begun = not self._is_cancelled
            if self._is_cancelled:
                del _open[self.number]
            return self._has_begun

    def _invoke(self) -> Any:
        return self._handler.invoke(values.decode(self._arguments), self)

    def _complete(self, result: object) -> None:
        value = self._handler.answer(result, self)
        self._send({"complete": {"call": self.number}}, values.encode_result(value))

    def _fail(self, error: BaseException) -> None:
        if not self._is_cancelled:
            failure, details = errors.of_call(error)
            wire.send({"fail": {"call": self.number, "error": failure}}, details)

    def _end(self) -> None:
        with _changing:
            del _open[self.number]
            is_awaited = self._is_cancelled
        if is_awaited:
            wire.send({"ended": {"call": self.number}})

    def _send(self, header: object, body: bytes) -> None:
        self._result_bytes += len(body)
        if self._result_bytes > wire.max_result:
            raise values.too_large("a result", wire.max_result)
        wire.send(header, body)


class Plain(Running, dsh.Call):
    """The host is never told that one has noticed its cancellation. It may be stuck, so the host
    holds later calls back until it has ended, or has been killed without them."""

    def run(self, is_on_main: bool = False) -> None:
        global _on_main
        if not self._begin():
            return
        try:
            try:
                if is_on_main:
                    _on_main = self
                result = self._invoke()
            finally:
                if is_on_main:
                    _on_main = None
            self._complete(result)
        except BaseException as error:
            self._fail(error)
        self._end()

    def _request(self, method: str, params: Json, tool: str = "") -> Any:
        return requests.make(self.number, method, params, tool)

    def _interrupt(self) -> None:
        if _on_main is self:
            lanes.beside.submit(self._signal_until_heard)

    def _signal_until_heard(self) -> None:
        time.sleep(PATIENCE)
        while _on_main is self:
            signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGINT)
            time.sleep(0.05)


class Async(Running, dsh.AsyncCall):
    _task: Task[None]

    def start(self) -> None:
        if self._begin():
            self._task = lanes.loop.get().create_task(self._run())
            self._task.add_done_callback(lambda _: self._end())

    async def _run(self) -> None:
        try:
            result = self._invoke()
            self._complete(await result if hasattr(result, "__await__") else result)
        except BaseException as error:
            self._fail(error)

    async def _request(self, method: str, params: Json, tool: str = "") -> Any:
        return await requests.make_async(self.number, method, params, tool)

    def _interrupt(self) -> None:
        lanes.loop.get().call_soon_threadsafe(self._notice)

    def _notice(self) -> None:
        self._task.cancel()
        wire.send({"noticed": {"call": self.number}})


def begin(number: int, handler: Handler | None, arguments: bytes, is_nested: bool) -> None:
    if not handler:
        error = {"code": "UNKNOWN_TOOL", "message": "it was unregistered"}
        wire.send({"fail": {"call": number, "error": error}})
    elif handler.is_async:
        _open[number] = awaited = Async(number, handler, arguments)
        lanes.loop.get().call_soon_threadsafe(awaited.start)
    else:
        _open[number] = plain = Plain(number, handler, arguments)
        if is_nested or handler.kind != "tool":
            lanes.beside.submit(plain.run)
        elif handler.is_concurrent:
            lanes.concurrent_tools.submit(plain.run)
        else:
            lanes.main.submit(lambda: plain.run(is_on_main=True))


def cancel(number: int) -> None:
    if call := _open.get(number):
        call.cancel()
    else:
        wire.send({"ended": {"call": number}})


def parent_of_this_thread() -> int:
    """With no parent, a call from a tool's thread would queue behind that very tool."""
    call = _on_main
    return call.number if call and threading.current_thread() is threading.main_thread() else 0


def interrupt_by_signal() -> None:
    """As Ctrl-C does, a signal also ends a sleep or a wait for the network."""

    def interrupt(_signal: int, frame: FrameType | None) -> None:
        global _on_main
        # Not in the worker's own code, which may be halfway through a frame.
        is_in_plugin = frame and frame.f_globals.get("__package__") != __package__
        if _on_main and _on_main.cancelled and is_in_plugin:
            _on_main = None
            raise dsh.Cancelled

    signal.signal(signal.SIGINT, interrupt)
