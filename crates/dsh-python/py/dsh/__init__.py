"""What a Python plugin for dsh is written with.

    from dsh import tool

    @tool
    def add(a: int, b: int) -> int:
        "Adds two integers. Call it when the user asks for a sum."
        return a + b

A decorator gives its function back as it was, so a test imports and calls it like any other. dsh
always runs a plugin on its own copy of this module; a copy in a project is for editors and tests.
"""

from ._calls import AsyncCall, Call, Cancelled, Context, ToolError
from ._handlers import command, hook, prompt, resource, skill, tool

__all__ = [
    "AsyncCall",
    "Call",
    "Cancelled",
    "Context",
    "ToolError",
    "command",
    "hook",
    "prompt",
    "resource",
    "skill",
    "tool",
]
