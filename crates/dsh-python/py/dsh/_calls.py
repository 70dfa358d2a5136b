"""What a plugin is handed. dsh's worker fills in these classes; a test can make one as it is."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pathlib import Path

Json = Mapping[str, object]


class ToolError(Exception):
    """A failure in the tool's own words, with no file or line. A failed request raises it too.

    Args:
        code: Such as `INVALID_ARGS` or `DENIED`. One that dsh lacks begins the message instead.
        details: JSON for programs.
    """

    def __init__(self, message: str, *, code: str = "TOOL_FAILED", details: object = None) -> None:
        super().__init__(message)
        self.code = code
        self.details = details


class Cancelled(BaseException):
    """Raised inside a plain tool that is still running a second after it was cancelled."""


class _Requests:
    def _request(self, method: str, params: Json, tool: str = "") -> Any:
        raise ToolError("there is no dsh to ask", code="DENIED")

    def call_tool(self, name: str, arguments: Json | None = None) -> Any:
        """Gives the value of one of this plugin's tools, or of a dependency's."""
        return self._request("callTool", arguments or {}, name)

    def ask(self, message: str, schema: Json | None = None) -> Any:
        """Gives the user's answer: text, or a value that fits `schema`."""
        return self._request("user.ask", {"message": message, "schema": schema})

    def info(self) -> Any:
        """Says who has made the call: `frontEnd`, `client` and `session`."""
        return self._request("call.info", {})

    def complete(self, messages: Sequence[Json], max_tokens: int | None = None) -> Any:
        """Gives the profile's model's `text` and `usage`. A message has `role` and `content`."""
        return self._request("model.complete", {"messages": messages, "maxTokens": max_tokens})

    def read_session(self, session: str) -> Any:
        """Gives the records of one of the profile's sessions."""
        return self._request("session.read", {"session": session})


class _Running:
    @property
    def cancelled(self) -> bool:
        """Whether the caller has given up, or the deadline has passed."""
        return False

    def progress(self, done: float, total: float = 0, message: str = "") -> None:
        """Tells the caller how far it has come. `total` is 0 when unknown."""

    def attach(self, media_type: str, data: bytes) -> None:
        """Adds an image or another file to the result."""

    def render(self, text: str) -> None:
        """Gives the text that a model reads in place of the value."""


class Call(_Running, _Requests):
    """The running call. A plain function gets it through a parameter with this hint."""


class AsyncCall(_Running):
    """The same as `Call` for an `async` function, which awaits its requests."""

    async def _request(self, method: str, params: Json, tool: str = "") -> Any:
        raise ToolError("there is no dsh to ask", code="DENIED")

    async def call_tool(self, name: str, arguments: Json | None = None) -> Any:
        """As `Call.call_tool`."""
        return await self._request("callTool", arguments or {}, name)

    async def ask(self, message: str, schema: Json | None = None) -> Any:
        """As `Call.ask`."""
        return await self._request("user.ask", {"message": message, "schema": schema})

    async def info(self) -> Any:
        """As `Call.info`."""
        return await self._request("call.info", {})

    async def complete(self, messages: Sequence[Json], max_tokens: int | None = None) -> Any:
        """As `Call.complete`."""
        params = {"messages": messages, "maxTokens": max_tokens}
        return await self._request("model.complete", params)

    async def read_session(self, session: str) -> Any:
        """As `Call.read_session`."""
        return await self._request("session.read", {"session": session})


class Context(_Requests):
    """The plugin as it was loaded. `apply` gets it, and so does a parameter with this hint.

    Its requests are for the plugin's own threads. A handler makes them through its `Call`.
    """

    def __init__(self, config: Json | None = None) -> None:
        self._facts: dict[str, Any] = {"config": dict(config or {})}

    @property
    def config(self) -> Mapping[str, Any]:
        """Its settings, validated and with their defaults."""
        return self._facts["config"]  # type: ignore[no-any-return]

    @property
    def plugin_dir(self) -> Path:
        """The folder of its manifest, or of its one file."""
        return self._folder("pluginDir")

    @property
    def data_dir(self) -> Path:
        """A folder for its state."""
        return self._folder("dataDir")

    @property
    def workspace(self) -> Path:
        """The folder that dsh was started in, which is also the working directory."""
        return self._folder("workspace")

    @property
    def sandbox(self) -> Mapping[str, Any] | None:
        """What it has been granted, if it is confined."""
        return self._facts.get("sandbox")

    def effect(self, dispose: Callable[[], object]) -> None:
        """Has a plain or `async` function run at unload. The last one given runs first."""

    def unregister(self, function: Callable[..., object]) -> None:
        """Takes back whatever `function` was registered as."""

    def _folder(self, key: str) -> Path:
        # Imported late, since most plugins can start without it.
        from pathlib import Path

        return Path(self._facts.get(key, "."))
