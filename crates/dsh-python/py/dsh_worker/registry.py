"""All that the plugin has registered with the host, of every kind."""

from __future__ import annotations

import contextlib
import itertools
import threading
from collections.abc import Callable, Iterator
from typing import Any

import dsh

from . import handlers, values, wire
from .handlers import Handler
from .modules import Refusal

by_number: dict[int, Handler] = {}

_by_name: dict[tuple[str, str], Handler] = {}
_numbers = itertools.count(1)
_changing = threading.RLock()
_is_loaded = False


@contextlib.contextmanager
def importing(context: dsh.Context) -> Iterator[None]:
    """What is decorated meanwhile is registered afterwards: a hint may name a later class."""
    decorated: list[tuple[str, Callable[..., Any], dict[str, Any]]] = []
    dsh._handlers.register = lambda *marks: decorated.append(marks)
    yield
    dsh._handlers.register = lambda *marks: _add(handlers.make(context, *marks))
    for marks in decorated:
        _add(handlers.make(context, *marks))


def note_loaded() -> None:
    global _is_loaded
    _is_loaded = True


def close() -> None:
    dsh._handlers.register = None


def _add(handler: Handler) -> None:
    body = values.encode(handler.definition, "its definition is not JSON", "TOOL_FAILED")
    with _changing:
        if handler.name and (first := _by_name.get((handler.kind, handler.name))):
            message = f"{handler.kind} `{handler.name}` is registered twice, first at {first.place}"
            raise Refusal(message, "rename one of the two", handler.place)
        number = next(_numbers)
        by_number[number] = handler
        if handler.name:
            _by_name[handler.kind, handler.name] = handler
        wire.send({"register": {"handler": number, "kind": handler.kind}}, body)
    if _is_loaded and handler.definition.get("event") in ("tool.before", "tool.after"):
        wire.log(wire.WARN, f"a guard added after the load lapses at a restart ({handler.place})")


def remove(number: int) -> None:
    with _changing:
        if handler := by_number.pop(number, None):
            _by_name.pop((handler.kind, handler.name), None)
            wire.send({"unregister": {"handler": number}})


def remove_function(function: object) -> None:
    for number, handler in list(by_number.items()):
        if handler.function == function:
            remove(number)


def has_function(function: object) -> bool:
    return any(handler.function == function for handler in by_number.values())
