"""Loads one plugin, and acts on the host's frames."""

from __future__ import annotations

import atexit
import contextlib
import functools
import os
import sys
import threading
import time
from collections.abc import Callable, Mapping
from typing import Any, NoReturn

import dsh

from . import calls, errors, lanes, logs, modules, registry, requests, wire

# How long the plugin's own threads may delay its exit, in seconds.
LINGER = 0.5

_effects: list[Callable[[], object]] = []


class _Context(dsh.Context):
    def __init__(self, facts: dict[str, Any]) -> None:
        self._facts = facts

    def effect(self, dispose: Callable[[], object]) -> None:
        if not callable(dispose):
            raise TypeError("`effect` takes the function that is to run at unload")
        _effects.append(dispose)

    def unregister(self, function: Callable[..., object]) -> None:
        registry.remove_function(function)

    def _request(self, method: str, params: Mapping[str, object], tool: str = "") -> Any:
        return requests.make(calls.parent_of_this_thread(), method, params, tool)


def run(descriptor: int) -> NoReturn:
    wire.connect(descriptor)
    logs.capture()
    calls.interrupt_by_signal()
    lanes.main.serve(_read)


def _read() -> None:
    for kind, fields, body in wire.receive():
        match kind:
            case "invoke":
                handler = registry.by_number.get(fields["handler"])
                calls.begin(fields["call"], handler, body, "nested" in fields)
            case "cancel":
                calls.cancel(fields["call"])
            case "done":
                requests.finish(fields["request"], body)
            case "refuse":
                registry.remove(fields["handler"])
            # An empty one may stand for a module that was missing.
            case "source" if body:
                modules.sources[fields["path"]] = body
            case "load":
                lanes.main.submit(functools.partial(_load, fields))
            case "unload":
                requests.abort_all()
                lanes.main.submit(_unload)


def _load(settings: dict[str, Any]) -> None:
    wire.max_args, wire.max_result = settings["maxArgs"], settings["maxResult"]
    code, context = settings["code"], _Context(settings["context"])
    try:
        if "debugger" in code:
            from .debugging import await_debugger

            await_debugger(**code["debugger"])
        with registry.importing(context):
            module = modules.import_main(code["main"], code["module"], code["roots"])
        apply = getattr(module, "apply", None)
        if apply and not registry.has_function(apply):
            lanes.loop.finish(apply(context))
        elif not registry.by_number:
            raise modules.Refusal(
                f"{code['main']} has no tools, and no `apply`",
                "add `from dsh import tool`, and put `@tool` above a function",
            )
    except BaseException as error:
        errors.log_traceback(error)
        hint = error.hint if isinstance(error, modules.Refusal) else None
        if isinstance(error, ModuleNotFoundError) and error.name:
            modules.report_missing(error.name)
            hint = wire.text(code["toInstall"])
        wire.send({"loadFailed": {"reason": errors.describe(error), "hint": hint}})
        return
    registry.note_loaded()
    requests.allow()
    if _effects:
        wire.send("hasEffects")
    wire.send("ready")


def _unload() -> NoReturn:
    registry.close()
    while _effects:
        try:
            lanes.loop.finish(_effects.pop()())
        except BaseException as error:
            wire.log(wire.ERROR, f"an effect failed at unload: {errors.describe(error)}")
    threading.Thread(target=_leave_threads_behind, daemon=True).start()
    # Python's own exit, which flushes the files that the plugin has left open.
    sys.exit(0)


def _leave_threads_behind() -> None:
    """Python would wait for ever for a thread that the plugin has not ended."""
    time.sleep(LINGER)
    threads = threading.enumerate()
    if any(not it.daemon and it is not threading.main_thread() for it in threads):
        atexit._run_exitfuncs()
        with contextlib.suppress(Exception):
            sys.stdout.flush()
        os._exit(0)
