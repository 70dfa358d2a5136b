"""Sends `print` and `logging` to the host's log."""

from __future__ import annotations

import faulthandler
import io
import os
import sys
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

from . import wire


def capture() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", line_buffering=True)
    # The host quotes the last lines of a worker that has crashed.
    faulthandler.enable(all_threads=False)
    if "logging" in sys.modules:
        _add_handler()
    else:
        sys.meta_path.insert(0, _Watcher())


class _Watcher:
    """Waits for the plugin to import `logging`, which takes as long as all of this worker."""

    def find_spec(
        self, name: str, _path: object = None, _target: object = None
    ) -> ModuleSpec | None:
        spec = (
            PathFinder.find_spec(name, [os.path.dirname(os.__file__)])
            if name == "logging"
            else None
        )
        if spec:
            loader: Any = spec.loader
            execute = loader.exec_module

            def execute_and_set_up(module: ModuleType) -> None:
                execute(module)
                _add_handler()

            loader.exec_module = execute_and_set_up
        return spec


def _add_handler() -> None:
    import logging

    levels = {logging.ERROR: wire.ERROR, logging.WARNING: wire.WARN, logging.INFO: wire.INFO}

    class Handler(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            level = next(
                (to for least, to in levels.items() if record.levelno >= least), wire.DEBUG
            )
            try:
                if wire.is_connected():
                    wire.log(level, self.format(record))
                else:
                    print(self.format(record), file=sys.stderr)
            except Exception:
                self.handleError(record)

    handler = Handler()
    logging.root.setLevel(logging.DEBUG if os.environ.get("DSH_DEBUG") else logging.INFO)
    logging.root.addHandler(handler)
    configure = logging.basicConfig

    def configure_as_if_first(**options: Any) -> None:
        """With this handler there, `basicConfig` would silently do nothing."""
        if "filename" in options or "handlers" in options:
            logging.root.removeHandler(handler)
            configure(**options)
        elif "level" in options:
            logging.root.setLevel(options["level"])

    setattr(logging, "basicConfig", configure_as_if_first)  # noqa: B010
