"""An exception, as a message with a file and a line."""

from __future__ import annotations

import contextlib

from dsh import ToolError

from . import modules, values, wire

# The codes that a `ToolError` may choose.
CODES = frozenset(
    {
        "ABORTED",
        "DENIED",
        "INVALID_ARGS",
        "INVALID_TOOL_OUTPUT",
        "LIMIT_EXCEEDED",
        "TOOL_FAILED",
        "TOOL_TIMEOUT",
        "UNKNOWN_TOOL",
    }
)


def of_call(error: BaseException) -> tuple[dict[str, str], bytes]:
    """The failure, and its details."""
    if not isinstance(error, ToolError):
        log_traceback(error)
        return {"code": "TOOL_FAILED", "message": describe(error)}, b""
    details = b""
    if error.details is not None:
        with contextlib.suppress(ToolError):
            details = values.encode_result(error.details)
    code, message = error.code, _message(error) or "the tool gave no reason"
    if code not in CODES:
        code, message = "TOOL_FAILED", f"{code}: {message}"
    failure = {"code": code, "message": wire.text(message)}
    return failure, details if len(details) <= 4 * wire.MAX_TEXT else b""


def describe(error: BaseException) -> str:
    """With what has caused it, since "connection failed" alone helps nobody."""
    text = _headline(error)
    cause = error.__cause__
    if cause and _message(cause) not in text:
        text += f": {_headline(cause)}"
    return wire.text(text[: wire.MAX_TEXT // 2] + _place(error))


def log_traceback(error: BaseException) -> None:
    import traceback

    with contextlib.suppress(Exception):
        wire.log(wire.DEBUG, "".join(traceback.format_exception(error))[-wire.MAX_TEXT :].rstrip())


def _headline(error: BaseException) -> str:
    if isinstance(error, (ToolError, modules.Refusal)):
        return _message(error)
    return f"{type(error).__name__}: {_message(error)}".removesuffix(": ")


def _message(error: BaseException) -> str:
    try:
        if isinstance(error, SyntaxError):
            return str(error.msg)
        # A task group says only how many of its tasks have failed.
        inner = "; ".join(map(_headline, getattr(error, "exceptions", ())[:3]))
        return inner or str(error)
    except Exception:
        return "it cannot be shown"


def _place(error: BaseException) -> str:
    """Its innermost line in the plugin's own files."""
    if isinstance(error, SyntaxError) and error.filename in modules.sources:
        return f" ({error.filename}:{error.lineno})"
    if isinstance(error, modules.Refusal) and error.place:
        return f" ({error.place})"
    place, step = "", error.__traceback__
    while step:
        if step.tb_frame.f_code.co_filename in modules.sources:
            place = f" ({step.tb_frame.f_code.co_filename}:{step.tb_lineno})"
        step = step.tb_next
    return place
