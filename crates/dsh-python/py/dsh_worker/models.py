"""The hints that are left to pydantic: its models and types, and constraints in `Annotated`."""

from __future__ import annotations

import json
import re
from typing import Annotated, Any

from dsh import ToolError

from .shape import Inexpressible, Mismatch, Schema, Shape
from .signatures import MISSING, Parameter

_PACKAGES = ("pydantic", "pydantic_core", "annotated_types")


def is_its_mark(mark: object) -> bool:
    """Whether it is a `Field`, a constraint or a validator."""
    package = type(mark).__module__.partition(".")[0]
    return package in _PACKAGES or hasattr(mark, "__get_pydantic_core_schema__")


def is_its_class(cls: type) -> bool:
    if any(base.__module__.partition(".")[0] in _PACKAGES for base in cls.__mro__):
        return True
    return hasattr(cls, "__get_pydantic_core_schema__") or hasattr(cls, "__pydantic_validator__")


def apply_field(parameter: Parameter) -> None:
    """Takes in what a `Field` says of a parameter, as its default or in its hint."""
    hint, default = parameter.hint, parameter.default
    marks = [default, *getattr(hint, "__metadata__", ())]
    if not any(type(it).__name__ == "FieldInfo" and is_its_mark(it) for it in marks):
        return
    from pydantic import Field
    from pydantic.fields import FieldInfo

    if default is MISSING:
        info = FieldInfo.from_annotation(hint)
    else:
        info = FieldInfo.from_annotated_attribute(hint, default)
    # Outside a model, pydantic warns of a `Field` that has any more than these.
    keys = ("title", "description", "examples", "json_schema_extra", "discriminator")
    about = Field(**{key: it for key in keys if (it := getattr(info, key)) is not None})
    annotated: Any = Annotated
    parts = (info.annotation, *info.metadata, about)
    parameter.hint = annotated[parts]
    parameter.key = info.alias or parameter.name
    if info.is_required():
        parameter.default = MISSING
    else:
        parameter.default = None if info.default_factory else info.default
        parameter.make_default = lambda: info.get_default(call_default_factory=True)


def shape_of(hint: Any, is_result: bool, definitions: dict[str, Schema]) -> Shape:
    """Adds the schemas that this one refers to to `definitions`."""
    try:
        from pydantic import TypeAdapter, ValidationError
        from pydantic.json_schema import GenerateJsonSchema
    except ImportError:
        raise Inexpressible("it takes pydantic 2, which is not installed") from None

    class Untitled(GenerateJsonSchema):
        """A title that repeats its field's name only costs a model tokens."""

        def field_title_should_be_set(self, schema: object) -> bool:
            return False

        def str_schema(self, schema: Any) -> Schema:
            """JSON Schema knows only ASCII's letters, so such a pattern is left to pydantic."""
            written = super().str_schema(schema)
            if re.search(r"\\[wWbB]", written.get("pattern", "")):
                del written["pattern"]
            return written

    def generate(suffix: str) -> tuple[Schema, dict[str, Schema]]:
        schema = adapter.json_schema(
            ref_template="#/$defs/{model}" + suffix,
            schema_generator=Untitled,
            mode="serialization" if is_result else "validation",
        )
        return schema, {name + suffix: it for name, it in schema.pop("$defs", {}).items()}

    try:
        adapter: TypeAdapter[Any] = TypeAdapter(hint)
        schema, more = generate("")
        if any(definitions.get(name, it) != it for name, it in more.items()):
            schema, more = generate(f"_{len(definitions)}")
    except Exception as error:
        raise Inexpressible(f"pydantic cannot express it: {str(error).splitlines()[0]}") from None
    definitions.update(more)

    def read(value: Any) -> Any:
        try:
            # As JSON, so that even a strict model takes a date as text.
            return adapter.validate_json(json.dumps(value))
        except ValidationError as refusal:
            first = refusal.errors()[0]
            mismatch = Mismatch(first["msg"])
            for step in reversed(first["loc"]):
                mismatch = mismatch.within(step)
            raise mismatch from None

    def write(value: Any) -> Any:
        try:
            return adapter.dump_python(value, mode="json", by_alias=True, warnings=False)
        except ValueError as error:
            raise ToolError(
                f"the result is not JSON: {error}", code="INVALID_TOOL_OUTPUT"
            ) from None

    return Shape(schema, read, write)
