"""The shapes of hints that have no parts."""

from __future__ import annotations

import enum
import re
from collections.abc import Callable, Sequence
from typing import Any

from . import values
from .shape import Inexpressible, Mismatch, Schema, Shape, expect

ANY = Shape({}, lambda value: value)

_TYPES = {str: "string", bool: "boolean", int: "integer", float: "number", type(None): "null"}


def of_class(cls: Any) -> Shape | None:
    if cls is int:
        return Shape({"type": "integer"}, _integer)
    if cls is float:
        return Shape({"type": "number"}, _number)
    if cls in _TYPES:
        return Shape({"type": _TYPES[cls]}, lambda value: expect(value, cls, _TYPES[cls]))
    if issubclass(cls, enum.Enum):
        return of_choices(list(cls))
    if cls in values.BINARY:
        return _text({"contentEncoding": "base64"}, "base64", lambda it: cls(_base64(it)))
    if values.is_a(cls, "pathlib", "PurePath"):
        return _text({}, "a path", cls)
    if values.is_a(cls, "uuid", "UUID"):
        return _text({"format": "uuid"}, "a UUID", cls)
    if values.is_a(cls, "decimal", "Decimal"):
        # A JSON number would have been rounded by now.
        return _text({"description": "A decimal number, such as 19.99."}, "a decimal number", cls)
    if values.is_a(cls, "datetime", "timedelta"):
        return Shape({"type": "number", "description": "In seconds."}, lambda it: _span(cls, it))
    for name, form, example in [
        ("datetime", "date-time", "2030-01-31T09:30:00Z"),
        ("date", "date", "2030-01-31"),
        ("time", "time", "09:30:00"),
    ]:
        if values.is_a(cls, "datetime", name):
            return _text(
                {"format": form}, f"a {form} such as {example}", lambda it: _moment(cls, it)
            )
    return None


def of_choices(choices: Sequence[Any]) -> Shape:
    """A `Literal`, or an enum, which JSON has by its values."""
    written = [it.value if isinstance(it, enum.Enum) else it for it in choices]
    if not written or any(type(it) not in _TYPES for it in written):
        raise Inexpressible("its choices must be text, numbers, booleans or None")
    # To Python, True is 1.
    by_value = {(type(it) is bool, it): choice for it, choice in zip(written, choices, strict=True)}
    types = list(dict.fromkeys(_TYPES[type(it)] for it in written))

    def read(value: Any) -> Any:
        try:
            return by_value[type(value) is bool, value]
        except (KeyError, TypeError):
            raise Mismatch(f"expected one of {written}") from None

    return Shape({"type": types[0] if len(types) == 1 else types, "enum": written}, read)


def _integer(value: Any) -> int:
    if type(value) is int:
        return value
    # JSON Schema takes `2.0` for an integer. A larger one has been rounded by now.
    if type(value) is float and value.is_integer() and abs(value) < 2**53:
        return int(value)
    raise Mismatch("expected an integer, written without a point or an exponent")


def _number(value: Any) -> float:
    if type(value) not in (int, float) or not abs(value) <= 1.7976931348623157e308:
        raise Mismatch("expected a number that a float can hold")
    return float(value)


def _text(keywords: Schema, what: str, parse: Callable[[str], Any]) -> Shape:
    def read(value: Any) -> Any:
        try:
            return parse(expect(value, str, what))
        except (ValueError, ArithmeticError):
            raise Mismatch(f"expected {what}") from None

    return Shape({"type": "string", **keywords}, read)


def _span(cls: type, seconds: Any) -> Any:
    try:
        return cls(seconds=_number(seconds))
    except OverflowError:
        raise Mismatch("expected a shorter time") from None


def _moment(cls: Any, text: str) -> Any:
    """Python 3.10 reads neither a Z, nor a fraction of other than three or six digits."""
    padded = re.sub(r"\.(\d+)", lambda digits: f".{digits[1]:0<6.6}", text)
    return cls.fromisoformat(re.sub("[zZ]$", "+00:00", padded))


def _base64(text: str) -> bytes:
    import base64

    return base64.b64decode(text, validate=True)


def of_keys(shape: Shape) -> Shape:
    """JSON's keys are text, so an integer is written as its digits."""
    kind = shape.schema.get("type", "string")
    if kind == "string":
        return Shape({key: it for key, it in shape.schema.items() if key != "type"}, shape.read)
    if kind != "integer":
        raise Inexpressible("the keys of a dict must be text or integers")
    digits = _text({}, "an integer", int).read
    return Shape({"pattern": "^-?[0-9]+$"}, lambda key: shape.read(digits(key)))
