"""debugpy, for `--inspect`."""

from __future__ import annotations

import os
import platform
import sys
from importlib import import_module

from . import modules, wire


def await_debugger(port: int, packages: str | None) -> None:
    """`packages` has dsh's copy, for a Python that has none of its own."""
    # Its warning about Python's frozen modules is of no use to a plugin's author.
    os.environ.setdefault("PYDEVD_DISABLE_FILE_VALIDATION", "1")
    # For its log it would run `uname -p`, and a sandbox would blame the plugin for that.
    vars(platform.uname()).setdefault("processor", "")
    if packages:
        sys.path.append(packages)
    try:
        debugpy = import_module("debugpy")
    except ModuleNotFoundError:
        raise modules.Refusal("`--inspect` needs debugpy", "install it in this Python") from None
    if packages:
        sys.path.remove(packages)
    # In this process, since a confined plugin may start no other.
    host, port = debugpy.listen(("127.0.0.1", port), in_process_debug_adapter=True)
    wire.log(wire.INFO, f"Waiting for a debugger: attach your editor's debugpy to {host}:{port}")
    debugpy.wait_for_client()
