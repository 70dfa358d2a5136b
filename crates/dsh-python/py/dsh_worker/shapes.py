"""From a hint to its shape."""

from __future__ import annotations

import types
import typing
from collections import abc
from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, Any, Literal

from . import docstrings, models, objects, records, scalars, values
from .shape import Inexpressible, Mismatch, Schema, Shape, expect, read_at
from .signatures import MISSING, Parameter

_COLLECTIONS: dict[object, Callable[[Any], Any]] = {
    **dict.fromkeys([list, abc.Sequence, abc.MutableSequence, abc.Collection, abc.Iterable], list),
    **dict.fromkeys([set, abc.Set, abc.MutableSet], set),
    frozenset: frozenset,
    tuple: tuple,
}
_MAPPINGS = (dict, abc.Mapping, abc.MutableMapping)


class Shapes:
    """Those of one schema, in which recursive types and pydantic's models are defined once."""

    def __init__(self, is_result: bool) -> None:
        self._is_result = is_result
        self._definitions: dict[str, Schema] = {}
        self._unfinished: dict[object, Shape] = {}
        self._recursive: dict[object, str] = {}
        self._has_met_pydantic = False

    def whole(self, schema: Schema) -> Schema:
        if "$ref" in schema:
            # Clients want to see at its root what type a result has.
            referred = self._definitions[schema["$ref"].rpartition("/")[2]]
            schema = {**referred, **{key: it for key, it in schema.items() if key != "$ref"}}
        return {**schema, "$defs": self._definitions} if self._definitions else schema

    def of(self, hint: Any, what: str) -> Shape:
        try:
            return self._of(hint)
        except Inexpressible as error:
            raise Inexpressible(f"{what}: {error}") from None

    def of_result(self, hint: Any) -> Shape:
        """pydantic writes all of it or none, so that a subclass shows only its hint's fields."""
        shape = self.of(hint, "the result")
        if not self._has_met_pydantic or shape.write:
            return shape
        self._definitions.clear()
        return self._of_pydantic(hint)

    def of_fields(
        self, fields: Sequence[Parameter], about: Mapping[str, str], rest: Any = MISSING
    ) -> Shape:
        """An object, read as a dict. `rest` is the hint of its other keys, if it may have any."""
        for field in fields:
            models.apply_field(field)
        shaped = [(field, self.of(field.hint, f"`{field.name}`")) for field in fields]
        others = None if rest is MISSING else self.of(rest, "the other keys")
        schema = objects.schema_of(shaped, about)
        if others and others.schema:
            schema["additionalProperties"] = others.schema
        # An argument that nothing takes is a mistake. More in a result harms nobody.
        elif not others and not self._is_result:
            schema["additionalProperties"] = False
        return Shape(schema, objects.reader_of(shaped, others))

    def _of(self, hint: Any) -> Shape:
        origin, parts = typing.get_origin(hint) or hint, typing.get_args(hint)
        if hint is Any or hint is object:
            return scalars.ANY
        if hint is None:
            return self._of(type(None))
        if origin is Annotated:
            return self._of_annotated(hint, parts[0], parts[1:])
        if getattr(origin, "_name", "") in ("Required", "NotRequired", "ReadOnly", "Final"):
            return self._of(parts[0])
        if origin is Literal:
            return scalars.of_choices(parts)
        if origin is typing.Union or origin is types.UnionType:
            return self._of_union(parts)
        if origin is tuple and parts and parts[-1] is not Ellipsis:
            return self._of_tuple(parts, tuple)
        if origin in _COLLECTIONS:
            return self._of_collection(parts[0] if parts else Any, _COLLECTIONS[origin])
        if origin in _MAPPINGS:
            return self._of_mapping(*(parts or (str, Any)))
        if hasattr(hint, "__supertype__"):
            return self._of(hint.__supertype__)
        if type(hint).__name__ == "TypeAliasType":
            return self._once(hint, lambda: self._of(hint.__value__))
        if isinstance(origin, type) and (shape := self._of_class(hint, origin)):
            return shape
        raise Inexpressible(f"JSON has no form for {getattr(hint, '__name__', hint)}")

    def _of_class(self, hint: Any, cls: type) -> Shape | None:
        if models.is_its_class(cls):
            return self._of_pydantic(hint)
        if records.is_record(cls):
            return self._once(cls, lambda: self._of_record(cls))
        return scalars.of_class(cls)

    def _of_pydantic(self, hint: Any) -> Shape:
        self._has_met_pydantic = True
        return models.shape_of(hint, self._is_result, self._definitions)

    def _of_annotated(self, hint: Any, inner: Any, marks: Sequence[object]) -> Shape:
        shape = self._of_pydantic(hint) if any(map(models.is_its_mark, marks)) else self._of(inner)
        about = next((it for it in marks if isinstance(it, str)), None)
        return Shape({**shape.schema, "description": about}, shape.read) if about else shape

    def _of_union(self, members: Sequence[Any]) -> Shape:
        shapes = [self._of(member) for member in members]
        tried = [shape for _, shape in sorted(zip(members, shapes, strict=True), key=_is_lossy)]

        def read(value: Any) -> Any:
            mismatches = []
            for shape in tried:
                try:
                    return shape.read(value)
                except Mismatch as mismatch:
                    mismatches.append(mismatch)
            raise max(mismatches, key=lambda it: len(it.path))

        schemas = [shape.schema for shape in shapes]
        return Shape({"anyOf": schemas} if all(schemas) else {}, read)

    def _of_collection(self, item: Any, make: Callable[[Any], Any]) -> Shape:
        shape = self._of(item)

        def read(value: Any) -> Any:
            items = enumerate(expect(value, list, "an array"))
            read_items = [read_at(at, shape.read, it) for at, it in items]
            try:
                return make(read_items)
            except TypeError as error:
                raise Mismatch(str(error)) from None

        unique = {"uniqueItems": True} if make in (set, frozenset) else {}
        return Shape({"type": "array", "items": shape.schema, **unique}, read)

    def _of_tuple(self, items: Sequence[Any], make: Callable[[Any], Any]) -> Shape:
        shapes = [self._of(item) for item in items]

        def read(value: Any) -> Any:
            if len(expect(value, list, "an array")) != len(shapes):
                raise Mismatch(f"expected {len(shapes)} items")
            return make([read_at(at, shapes[at].read, it) for at, it in enumerate(value)])

        schemas = [shape.schema for shape in shapes]
        is_uniform = all(it == schemas[0] for it in schemas)
        form = {"items": schemas[0]} if is_uniform else {"prefixItems": schemas}
        return Shape(
            {"type": "array", **form, "minItems": len(shapes), "maxItems": len(shapes)}, read
        )

    def _of_mapping(self, key: Any, item: Any) -> Shape:
        keys, items = scalars.of_keys(self._of(key)), self._of(item)

        def read(value: Any) -> Any:
            pairs = expect(value, dict, "an object").items()
            return {read_at(key, keys.read, key): read_at(key, items.read, it) for key, it in pairs}

        more = {"propertyNames": keys.schema, "additionalProperties": items.schema}
        return Shape({"type": "object", **{name: it for name, it in more.items() if it}}, read)

    def _of_record(self, cls: Any) -> Shape:
        fields = records.fields_of(cls, self._is_result)
        if issubclass(cls, tuple):
            return self._of_tuple([field.hint for field in fields], cls._make)
        doc = docstrings.parse(records.doc_of(cls))
        shape = self.of_fields(fields, doc.parameters)

        def read(value: Any) -> Any:
            named = shape.read(value)
            try:
                return cls(**named)
            except ValueError as error:
                # From the class's own checks.
                raise Mismatch(str(error)) from None

        return Shape(
            {**shape.schema, "description": doc.summary} if doc.summary else shape.schema, read
        )

    def _once(self, named: Any, build: Callable[[], Shape]) -> Shape:
        """A type is written out where it is used, unless it turns out to contain itself."""
        if reference := self._unfinished.get(named):
            name = self._recursive.setdefault(named, f"{named.__name__}-{len(self._recursive) + 1}")
            reference.schema["$ref"] = f"#/$defs/{name}"
            return reference
        reference = self._unfinished[named] = Shape({}, lambda value: shape.read(value))
        shape = build()
        if named not in self._recursive:
            del self._unfinished[named]
            return shape
        self._definitions[self._recursive[named]] = shape.schema
        return reference


def _is_lossy(member: tuple[Any, Shape]) -> bool:
    """A `float` would round an `int`, and `bytes` decode a word that happens to be base64."""
    return member[0] in (float, *values.BINARY)
