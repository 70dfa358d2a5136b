"""What a hint comes to: a schema, and the way from JSON that fits it to the hint's own type."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

Schema = dict[str, Any]


class Shape:
    def __init__(
        self, schema: Schema, read: Callable[[Any], Any], write: Callable[[Any], Any] | None = None
    ) -> None:
        self.schema = schema
        # It refuses what does not fit, since that is how a union finds its member.
        self.read = read
        # For a result whose JSON depends on its hint, and not only on its value.
        self.write = write


class Inexpressible(Exception):
    """A hint that JSON has no form for."""

    hint = "use a scalar, list, dict, union, Literal, enum, TypedDict, dataclass or pydantic model"


class Mismatch(Exception):
    """A value that its hint does not take."""

    def __init__(self, problem: str, path: str = "") -> None:
        super().__init__(f"{path.removeprefix('.')}: {problem}" if path else problem)
        self.problem = problem
        self.path = path

    def within(self, step: str | int) -> Mismatch:
        return Mismatch(
            self.problem, (f"[{step}]" if isinstance(step, int) else f".{step}") + self.path
        )


def expect(value: Any, cls: type, what: str) -> Any:
    if type(value) is not cls:
        raise Mismatch(f"expected {what}")
    return value


def read_at(step: str | int, read: Callable[[Any], Any], value: Any) -> Any:
    try:
        return read(value)
    except Mismatch as error:
        raise error.within(step) from None
