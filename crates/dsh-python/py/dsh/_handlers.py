"""The decorators. Each registers its function, whether at import, in `apply` or later."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, TypeVar, overload

F = TypeVar("F", bound=Callable[..., Any])

Event = Literal[
    "tool.before",
    "tool.after",
    "step.before",
    "tool.result",
    "session.start",
    "session.record",
    "turn.end",
]

# dsh's worker sets this. Anywhere else, decorating does nothing.
register: Callable[[str, Callable[..., Any], dict[str, Any]], None] | None = None


def _decorator(kind: str, options: dict[str, Any]) -> Callable[[F], F]:
    def decorate(function: F) -> F:
        if not callable(function):
            raise TypeError(f"@{kind} takes its options by name, as in @{kind}(name={function!r})")
        if register:
            register(kind, function, {key: it for key, it in options.items() if it is not None})
        return function

    return decorate


def _decorate(kind: str, function: F | None, options: dict[str, Any]) -> F | Callable[[F], F]:
    """For a decorator that may be written with or without its parentheses."""
    decorate: Callable[[F], F] = _decorator(kind, options)
    return decorate if function is None else decorate(function)


@overload
def tool(function: F, /) -> F: ...
@overload
def tool(
    *,
    name: str | None = None,
    description: str | None = None,
    title: str | None = None,
    timeout: float | None = None,
    read_only: bool | None = None,
    destructive: bool | None = None,
    concurrent: bool | None = None,
    annotations: Mapping[str, object] | None = None,
) -> Callable[[F], F]: ...
def tool(
    function: F | None = None,
    /,
    *,
    name: str | None = None,
    description: str | None = None,
    title: str | None = None,
    timeout: float | None = None,
    read_only: bool | None = None,
    destructive: bool | None = None,
    concurrent: bool | None = None,
    annotations: Mapping[str, object] | None = None,
) -> F | Callable[[F], F]:
    """Offers a function as a tool. Its hints give the schemas, and its docstring the descriptions.

    Args:
        name: In place of the function's.
        description: In place of the docstring's.
        title: A name for people, which MCP clients show.
        timeout: Its deadline in seconds, in place of the profile's.
        read_only: It changes nothing.
        destructive: A call needs a person's approval.
        concurrent: Calls may overlap, so a plain function runs in threads.
        annotations: More of MCP's hints, such as `{"idempotentHint": True}`.
    """
    flags = {
        "readOnlyHint": read_only,
        "destructiveHint": destructive,
        "concurrencySafeHint": concurrent,
    }
    hints = {**(annotations or {}), **{key: it for key, it in flags.items() if it is not None}}
    options = {"name": name, "description": description, "title": title, "timeout": timeout}
    return _decorate("tool", function, {**options, "annotations": hints})


def hook(
    event: Event, /, *, tools: Sequence[str] | None = None, timeout: float | None = None
) -> Callable[[F], F]:
    """Runs a function at an event, which it gets as a dict.

    At `tool.before` it returns None, `{"deny": reason}` or `{"ask": reason}`. At `tool.after`:
    None, `{"value": value}`, `{"text": text}` or `{"block": reason}`. At `step.before`: None or
    `{"context": text}`. The other events only tell what has happened.

    Args:
        tools: Globs, such as `file_*`, of the tools whose calls it sees. Without them it sees all.
        timeout: Its deadline in seconds.
    """
    if not isinstance(event, str):
        raise TypeError('@hook needs its event, as in @hook("tool.before")')
    globs = [tools] if isinstance(tools, str) else tools
    options = {"event": event, "tools": globs, "timeout": timeout}
    return _decorator("hook", options)


@overload
def prompt(function: F, /) -> F: ...
@overload
def prompt(*, name: str | None = None, order: int | None = None) -> Callable[[F], F]: ...
def prompt(
    function: F | None = None, /, *, name: str | None = None, order: int | None = None
) -> F | Callable[[F], F]:
    """Adds what a function returns to the system message. It may take the session's id."""
    return _decorate("prompt", function, {"name": name, "order": order})


@overload
def skill(function: F, /) -> F: ...
@overload
def skill(*, name: str | None = None, description: str | None = None) -> Callable[[F], F]: ...
def skill(
    function: F | None = None, /, *, name: str | None = None, description: str | None = None
) -> F | Callable[[F], F]:
    """Offers the Markdown that a function returns. Its docstring says when to load that."""
    return _decorate("skill", function, {"name": name, "description": description})


@overload
def command(function: F, /) -> F: ...
@overload
def command(
    *,
    name: str | None = None,
    description: str | None = None,
    hint: str | None = None,
    timeout: float | None = None,
) -> Callable[[F], F]: ...
def command(
    function: F | None = None,
    /,
    *,
    name: str | None = None,
    description: str | None = None,
    hint: str | None = None,
    timeout: float | None = None,
) -> F | Callable[[F], F]:
    """Offers a function as `/NAME` in chat, and as an MCP prompt.

    It may take what was typed after the name, and then the session's id. It returns text to show,
    or `{"prompt": text}` to send to the model.
    """
    options = {"name": name, "description": description, "hint": hint, "timeout": timeout}
    return _decorate("command", function, options)


def resource(
    uri: str,
    /,
    *,
    name: str | None = None,
    description: str | None = None,
    mime_type: str | None = None,
    timeout: float | None = None,
) -> Callable[[F], F]:
    """Offers the text or bytes that a function returns as an MCP resource.

    It may take `uri`, and each variable of a template such as `note://{id}` or `file:///{+path}`,
    by name and as text.
    """
    if not isinstance(uri, str):
        raise TypeError('@resource needs its URI, as in @resource("note://{id}")')
    options = {
        "uriTemplate" if "{" in uri else "uri": uri,
        "name": name,
        "description": description,
        "mimeType": mime_type,
        "timeout": timeout,
    }
    return _decorator("resource", options)
