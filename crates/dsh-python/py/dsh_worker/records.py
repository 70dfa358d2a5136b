"""The fields of a dataclass, a `TypedDict` or a `NamedTuple`."""

from __future__ import annotations

import typing
from typing import Any

from .shape import Inexpressible
from .signatures import MISSING, Parameter


def is_record(cls: type) -> bool:
    is_named_tuple = issubclass(cls, tuple) and hasattr(cls, "_fields")
    return is_named_tuple or hasattr(cls, "__dataclass_fields__") or hasattr(cls, "__total__")


def fields_of(cls: Any, is_result: bool) -> list[Parameter]:
    """One that may be left out, but has no default to show, gets None for it."""
    try:
        hints = typing.get_type_hints(cls, localns={cls.__name__: cls}, include_extras=True)
    except Exception as error:
        raise Inexpressible(f"the hints of {cls.__name__} cannot be read: {error}") from None
    if issubclass(cls, tuple):
        return [Parameter(name, hints.get(name, Any), MISSING) for name in cls._fields]
    if issubclass(cls, dict):
        return [
            Parameter(name, hint, _default_of_key(cls, name, hint)) for name, hint in hints.items()
        ]
    import dataclasses

    fields = []
    for field in dataclasses.fields(cls):
        default = None if field.default is dataclasses.MISSING else field.default
        is_needed = (
            field.default is dataclasses.MISSING and field.default_factory is dataclasses.MISSING
        )
        if field.init or is_result:
            fields.append(
                Parameter(field.name, hints[field.name], MISSING if is_needed else default)
            )
    return fields


def doc_of(cls: Any) -> str:
    """A dataclass without a docstring is given its signature as one."""
    doc: str = cls.__dict__.get("__doc__") or ""
    return "" if doc.startswith(f"{cls.__name__}(") else doc


def _default_of_key(cls: Any, name: str, hint: Any) -> Any:
    # The class itself cannot see these marks in a hint that is only text.
    mark = getattr(typing.get_origin(hint), "_name", "")
    is_required = mark == "Required" or (mark != "NotRequired" and name in cls.__required_keys__)
    return MISSING if is_required else None
