"""A function's parameters and hints, without `inspect`, which is slow to import."""

from __future__ import annotations

import contextlib
import functools
import typing
from collections.abc import Callable
from types import MethodType, SimpleNamespace
from typing import Any

from .modules import Refusal

# Of a code object.
VAR_POSITIONAL, VAR_KEYWORD, GENERATOR, COROUTINE, ASYNC_GENERATOR = 0x4, 0x8, 0x20, 0x80, 0x200

# Stands for a default that is not there.
MISSING: Any = object()


class Parameter:
    def __init__(self, name: str, hint: Any, default: Any, is_positional: bool = False) -> None:
        self.name = name
        # What JSON calls it.
        self.key = name
        self.hint = hint
        self.default = default
        # For a default that Python would not apply by itself.
        self.make_default: Callable[[], Any] | None = None
        # It cannot be passed by name.
        self.is_positional = is_positional


class Signature:
    """Of the function beneath any decorators, less what a method or a partial has bound."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.is_async = False
        self._bound_count = 0
        self._bound_names: set[str] = set()
        self._function = self._unwrap(function)
        self.name: str = self._function.__name__
        self.doc: str = self._function.__doc__ or ""
        code = self._function.__code__
        self.place = f"{code.co_filename}:{code.co_firstlineno}"
        if code.co_flags & (GENERATOR | ASYNC_GENERATOR):
            raise self.refusal("it yields", "return its result, and report with `call.progress`")
        if code.co_flags & VAR_POSITIONAL:
            raise self.refusal("it takes `*args`, which have no names", "take a list")
        self.parameters = self._read_parameters()
        count = code.co_argcount + code.co_kwonlyargcount
        # The hint of `**kwargs`.
        self.rest = (
            self.hint_of(code.co_varnames[count]) if code.co_flags & VAR_KEYWORD else MISSING
        )

    def refusal(self, problem: str, hint: str | None) -> Refusal:
        return Refusal(f"`{self.name}`: {problem}", hint, self.place)

    def hint_of(self, name: str) -> Any:
        try:
            written = self._function.__annotations__.get(name, Any)
            # One at a time, so that a failure can be named.
            alone: Any = SimpleNamespace(__annotations__={name: written})
            scope = self._function.__globals__
            return typing.get_type_hints(alone, scope, self._closure(), include_extras=True)[name]
        except Exception as error:
            hint = "import or define it at the top of the module, and not under TYPE_CHECKING"
            raise self.refusal(f"the hint of `{name}` cannot be read: {error}", hint) from None

    def _unwrap(self, function: Any) -> Any:
        while True:
            if isinstance(function, MethodType):
                self._bound_count += 1
                function = function.__func__
                continue
            code = getattr(function, "__code__", None)
            self.is_async |= bool(code and code.co_flags & COROUTINE)
            if isinstance(function, functools.partial):
                self._bound_count += len(function.args)
                self._bound_names.update(function.keywords)
                function = function.func
            elif hasattr(function, "__wrapped__"):
                function = function.__wrapped__
            elif code:
                return function
            else:
                raise Refusal(f"{function!r} is not a Python function", "wrap it in a `def`")

    def _read_parameters(self) -> list[Parameter]:
        code = self._function.__code__
        names = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
        last_first = zip(
            reversed(names[: code.co_argcount]),
            reversed(self._function.__defaults__ or ()),
            strict=False,
        )
        defaults = {**dict(last_first), **(self._function.__kwdefaults__ or {})}
        parameters = [
            Parameter(
                name, self.hint_of(name), defaults.get(name, MISSING), at < code.co_posonlyargcount
            )
            for at, name in enumerate(names)
            if at >= self._bound_count and name not in self._bound_names
        ]
        if parameters and parameters[0].name in ("self", "cls") and parameters[0].hint is Any:
            raise self.refusal("it is a method", f"register it bound: `tool(instance.{self.name})`")
        return parameters

    def _closure(self) -> dict[str, Any]:
        """A hint that is only text may name a class of the function around this one."""
        names = {}
        cells = zip(
            self._function.__code__.co_freevars, self._function.__closure__ or (), strict=True
        )
        for name, cell in cells:
            with contextlib.suppress(ValueError):
                names[name] = cell.cell_contents
        return names
