"""An object with named fields: a function's parameters, or a record's."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from dsh import ToolError

from . import values
from .shape import Mismatch, Schema, Shape, expect, read_at
from .signatures import MISSING, Parameter

Fields = Sequence[tuple[Parameter, Shape]]


def schema_of(fields: Fields, about: Mapping[str, str]) -> Schema:
    properties = {it.key: _property(shape, about.get(it.name), it.default) for it, shape in fields}
    required = [it.key for it, _ in fields if it.default is MISSING]
    return {"type": "object", "properties": properties} | (
        {"required": required} if required else {}
    )


def reader_of(fields: Fields, others: Shape | None) -> Callable[[Any], dict[str, Any]]:
    """It gives the fields by their names in Python."""
    readers = {it.key: (it.name, shape.read) for it, shape in fields}
    # Python fills in any other that is left out.
    needed = [it for it, _ in fields if it.default is MISSING or it.make_default]

    def read(value: Any) -> dict[str, Any]:
        named = {}
        for key, item in expect(value, dict, "an object").items():
            name, read_item = readers.get(key) or (key, others and others.read)
            if not read_item:
                raise Mismatch("there is no such field").within(key)
            named[name] = read_at(key, read_item, item)
        for field in needed:
            if field.name in named:
                continue
            if not field.make_default:
                raise Mismatch("required").within(field.key)
            named[field.name] = field.make_default()
        return named

    return read


def _property(shape: Shape, about: str | None, default: Any) -> Schema:
    schema = dict(shape.schema)
    if about:
        # What the type itself says, such as its unit, still holds.
        own = schema.get("description", "")
        schema["description"] = about if own in about else f"{about} {own}"
    if default is not MISSING and default is not None:
        # dsh sends a default that it is told of. Python applies any other, and keeps its identity.
        with contextlib.suppress(ToolError, Mismatch):
            written = values.decode(values.encode_result(default))
            if shape.read(written) == default:
                schema["default"] = written
    return schema
