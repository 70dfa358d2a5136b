"""From a decorated function to its definition, and from a call's JSON to its parameters."""

from __future__ import annotations

import re
import typing
from collections.abc import Callable
from typing import Any

import dsh

from . import docstrings
from .shape import Inexpressible, Mismatch
from .shapes import Shapes
from .signatures import MISSING, Parameter, Signature

EVENTS = typing.get_args(dsh._handlers.Event)


class Handler:
    """Every kind is run as a tool is. They differ in what they take, and in how they answer."""

    kind = ""
    # The fields of the host's JSON that its parameters get, in order.
    takes: tuple[str, ...] = ()
    is_described = True
    is_concurrent = False

    def __init__(
        self, context: dsh.Context, function: Callable[..., Any], options: dict[str, Any]
    ) -> None:
        self.function = function
        self._context = context
        self._signature = signature = Signature(function)
        self.is_async, self.place = signature.is_async, signature.place
        self._doc = docstrings.parse(signature.doc)
        self._supplied = {it.name: cls for it in signature.parameters if (cls := self._supply(it))}
        self._given = [it for it in signature.parameters if it.name not in self._supplied]
        self._positional = [it for it in signature.parameters if it.is_positional]
        self.definition: dict[str, Any] = {"name": signature.name}
        if self.is_described:
            self.definition["description"] = self._doc.summary
        self.definition.update(options)
        if "timeout" in options:
            if not options["timeout"] > 0:
                raise signature.refusal("its `timeout` is not above 0", "give it in seconds")
            self.definition["timeoutMs"] = max(1, round(self.definition.pop("timeout") * 1000))
        self._define()
        # What no other handler of its kind may have.
        self.name: str = (
            options.get("uri") or options.get("uriTemplate") or self.definition.get("name", "")
        )

    def invoke(self, fields: dict[str, Any], call: object) -> Any:
        named = self._read(fields)
        for name, cls in self._supplied.items():
            named[name] = self._context if cls is dsh.Context else call
        if self._positional:
            return self.function(
                *[named.pop(it.name, it.default) for it in self._positional], **named
            )
        return self.function(**named)

    def answer(self, result: Any, call: Any) -> object:
        return result

    def _define(self) -> None:
        for extra in self._given[len(self.takes) :]:
            if extra.default is MISSING:
                gets = ", then ".join(f"the {it}" for it in self.takes) or "nothing"
                problem = f"nothing is passed for `{extra.name}`"
                raise self._signature.refusal(problem, f"a {self.kind} gets {gets}")

    def _read(self, fields: dict[str, Any]) -> dict[str, Any]:
        return {it.name: fields.get(key) for it, key in zip(self._given, self.takes, strict=False)}

    def _supply(self, parameter: Parameter) -> type | None:
        """The class of dsh's that it asks for, perhaps as an optional."""
        choices = (parameter.hint, *typing.get_args(parameter.hint))
        wanted, other = (dsh.AsyncCall, dsh.Call) if self.is_async else (dsh.Call, dsh.AsyncCall)
        if any(it is other for it in choices):
            problem = (
                f"{'an async' if self.is_async else 'a plain'} function gets no `{other.__name__}`"
            )
            raise self._signature.refusal(problem, f"make it `{parameter.name}: {wanted.__name__}`")
        return next((it for it in choices if it is wanted or it is dsh.Context), None)


class Tool(Handler):
    kind = "tool"

    def _define(self) -> None:
        name, signature = self.definition["name"], self._signature
        if not re.fullmatch("[a-z][a-z0-9_]{0,63}", name):
            hint = 'use up to 64 of a-z, 0-9 and _, or give another by `@tool(name="…")`'
            raise signature.refusal(f"`{name}` cannot be a tool's name", hint)
        self.is_concurrent = self.definition["annotations"].get("concurrencySafeHint") is True
        inputs, outputs = Shapes(is_result=False), Shapes(is_result=True)
        returns = signature.hint_of("return")
        try:
            arguments = inputs.of_fields(self._given, self._doc.parameters, signature.rest)
            result = outputs.of_result(returns)
        except Inexpressible as error:
            raise signature.refusal(str(error), error.hint) from None
        self._read_arguments, self._write_result = arguments.read, result.write
        self.definition["inputSchema"] = inputs.whole(arguments.schema)
        if result.schema and returns is not type(None):
            about = {"description": self._doc.returns} if self._doc.returns else {}
            self.definition["outputSchema"] = outputs.whole({**result.schema, **about})

    def _read(self, fields: dict[str, Any]) -> dict[str, Any]:
        try:
            named: dict[str, Any] = self._read_arguments(fields)
        except Mismatch as error:
            raise dsh.ToolError(str(error), code="INVALID_ARGS") from None
        return named

    def answer(self, result: Any, call: Any) -> object:
        return self._write_result(result) if self._write_result else result


class Hook(Handler):
    kind = "hook"
    takes = ("event",)
    is_described = False

    def _define(self) -> None:
        super()._define()
        del self.definition["name"]
        if self.definition["event"] not in EVENTS:
            problem = f"there is no event `{self.definition['event']}`"
            raise self._signature.refusal(problem, f"use one of {', '.join(EVENTS)}")

    def _read(self, fields: dict[str, Any]) -> dict[str, Any]:
        return super()._read({"event": fields})


class Prompt(Handler):
    kind = "prompt"
    takes = ("session",)
    is_described = False


class Skill(Handler):
    kind = "skill"


class Command(Handler):
    kind = "command"
    takes = ("input", "session")

    def answer(self, result: Any, call: Any) -> object:
        return {"text": result or ""} if result is None or isinstance(result, str) else result


class Resource(Handler):
    kind = "resource"

    def _define(self) -> None:
        pieces = re.split(r"\{(\+?\w+)\}", self.definition.get("uriTemplate", ""))
        self._variables = [it.lstrip("+") for it in pieces[1::2]]
        groups = ["(.+)" if it.startswith("+") else "([^/?#]+)" for it in pieces[1::2]]
        literals = map(re.escape, pieces[::2])
        self._pattern = re.compile("".join(map("".join, zip(literals, [*groups, ""], strict=True))))
        for parameter in self._given:
            if parameter.name not in (*self._variables, "uri") and parameter.default is MISSING:
                hint = "name it as `{it}` or `{+it}` in the URI, or take `uri` and read that"
                raise self._signature.refusal(f"nothing is passed for `{parameter.name}`", hint)
            if parameter.name in self._variables and parameter.hint not in (str, Any):
                raise self._signature.refusal(
                    f"`{parameter.name}` arrives as text", "make it a `str`"
                )

    def _read(self, fields: dict[str, Any]) -> dict[str, Any]:
        from urllib.parse import unquote

        found = self._pattern.fullmatch(fields["uri"])
        known = (
            dict(zip(self._variables, map(unquote, found.groups()), strict=True)) if found else {}
        )
        known.setdefault("uri", fields["uri"])
        return {it.name: known[it.name] for it in self._given if it.name in known}

    def answer(self, result: Any, call: Any) -> object:
        if not isinstance(result, (bytes, bytearray)):
            return result
        call.attach(self.definition.get("mimeType", "application/octet-stream"), result)
        return None


_KINDS = {cls.kind: cls for cls in (Tool, Hook, Prompt, Skill, Command, Resource)}


def make(
    context: dsh.Context, kind: str, function: Callable[..., Any], options: dict[str, Any]
) -> Handler:
    return _KINDS[kind](context, function, options)
