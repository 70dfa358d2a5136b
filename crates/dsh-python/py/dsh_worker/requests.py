"""What the plugin asks of the host: calls to tools, and the methods of `dsh.h`."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Mapping
from queue import SimpleQueue
from typing import Any

from dsh import ToolError

from . import lanes, values, wire

_UNLOADING = b'{"ok":false,"error":{"code":"ABORTED","message":"the plugin is unloading"}}'

_waiting: dict[int, Callable[[bytes], object]] = {}
_numbers = itertools.count(1)
_refusal: str | None = "a plugin can ask nothing of dsh until it has loaded"


def make(parent: int, method: str, params: Mapping[str, object], tool: str) -> Any:
    if lanes.loop.is_current():
        raise RuntimeError("this request would block the event loop: await it on an `AsyncCall`")
    outcomes: SimpleQueue[bytes] = SimpleQueue()
    _send(parent, method, params, tool, outcomes.put)
    return _value_of(outcomes.get())


async def make_async(parent: int, method: str, params: Mapping[str, object], tool: str) -> Any:
    import asyncio

    loop = asyncio.get_running_loop()
    outcomes: asyncio.Queue[bytes] = asyncio.Queue()
    _send(
        parent, method, params, tool, lambda it: loop.call_soon_threadsafe(outcomes.put_nowait, it)
    )
    return _value_of(await outcomes.get())


def _send(
    parent: int,
    method: str,
    params: Mapping[str, object],
    tool: str,
    done: Callable[[bytes], object],
) -> None:
    if _refusal or not wire.is_connected():
        raise ToolError(_refusal or "a child process can ask nothing of dsh", code="ABORTED")
    is_call = method == "callTool"
    given = params if is_call else {key: it for key, it in params.items() if it is not None}
    body = values.encode(given, "the arguments are not JSON", "INVALID_ARGS")
    if len(body) > wire.max_args:
        raise values.too_large("arguments", wire.max_args)
    number = next(_numbers)
    _waiting[number] = done
    named = {method: {"name": wire.text(tool)}} if is_call else method
    wire.send({"request": {"request": number, "parent": parent, "method": named}}, body)
    lanes.main.expect_a_frame()


def _value_of(body: bytes) -> Any:
    outcome = values.decode(body)
    if outcome["ok"]:
        return outcome["value"]
    error = outcome["error"]
    raise ToolError(error["message"], code=error["code"], details=error.get("details"))


def finish(number: int, outcome: bytes) -> None:
    if done := _waiting.pop(number, None):
        done(outcome)


def allow() -> None:
    global _refusal
    _refusal = None


def abort_all() -> None:
    global _refusal
    _refusal = "the plugin is unloading"
    for number in list(_waiting):
        finish(number, _UNLOADING)
