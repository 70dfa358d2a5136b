"""Python's values as JSON."""

from __future__ import annotations

import enum
import json
import os
from collections.abc import Mapping, Sequence, Set
from typing import Any

from dsh import ToolError

from . import wire

BINARY = (bytes, bytearray, memoryview)


def is_a(cls: type, module: str, *names: str) -> bool:
    """Whether it is or extends one of those classes, without importing their module."""
    return any(
        base.__name__ in names and base.__module__.partition(".")[0] == module
        for base in cls.__mro__
    )


def _simplify(value: Any) -> object:
    cls = type(value)
    if isinstance(value, enum.Enum):
        return value.value
    if is_a(cls, "pydantic", "BaseModel"):
        return value.model_dump(mode="json", by_alias=True)
    if hasattr(cls, "__pydantic_serializer__"):
        return cls.__pydantic_serializer__.to_python(value, mode="json", by_alias=True)
    if hasattr(cls, "__dataclass_fields__"):
        import dataclasses

        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    if is_a(cls, "datetime", "date", "time"):
        return value.isoformat()
    if is_a(cls, "datetime", "timedelta"):
        return value.total_seconds()
    if isinstance(value, os.PathLike):
        return os.fsdecode(value)
    if is_a(cls, "uuid", "UUID") or is_a(cls, "decimal", "Decimal"):
        return str(value)
    if isinstance(value, BINARY):
        import base64

        return base64.b64encode(value).decode()
    if is_a(cls, "numpy", "generic", "ndarray"):
        # As nanoseconds, which Python's times lack, it would give bare integers.
        unit = value.dtype.name
        return (value.astype(unit.replace("[ns]", "[us]")) if "[ns]" in unit else value).tolist()
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, (Set, Sequence)):
        return list(value)
    if cls.__module__.startswith("pydantic"):
        import pydantic

        return pydantic.TypeAdapter(cls).dump_python(value, mode="json")
    raise TypeError(f"a {cls.__name__} has no JSON form")


def _with_plain_keys(value: Any) -> object:
    """The encoder asks for no help with a key, such as a date."""
    if value is None or isinstance(value, (str, int, float)):
        return value
    if isinstance(value, dict):
        return {_with_plain_keys(key): _with_plain_keys(item) for key, item in value.items()}
    if isinstance(value, (list, tuple)):
        return [_with_plain_keys(item) for item in value]
    return _with_plain_keys(_simplify(value))


_encode = json.JSONEncoder(
    ensure_ascii=False, allow_nan=False, separators=(",", ":"), default=_simplify
).encode
_decode = json.JSONDecoder().decode


def encode(value: object, complaint: str, code: str) -> bytes:
    try:
        try:
            return wire.utf8(_encode(value))
        except TypeError:
            return wire.utf8(_encode(_with_plain_keys(value)))
    except (TypeError, ValueError, RecursionError) as error:
        raise ToolError(f"{complaint}: {error}", code=code) from None


def encode_result(value: object) -> bytes:
    return encode(value, "the result is not JSON", "INVALID_TOOL_OUTPUT")


def decode(body: bytes) -> Any:
    try:
        return _decode(body.decode())
    except (ValueError, RecursionError) as error:
        raise ToolError(f"Python cannot read this JSON: {error}", code="LIMIT_EXCEEDED") from None


def too_large(what: str, limit: int) -> ToolError:
    size = f"{limit >> 20} MiB" if limit % 2**20 == 0 else f"{limit} bytes"
    return ToolError(f"{what} may not exceed {size}", code="LIMIT_EXCEEDED")
