"""The plugin's own modules. The host hears of each, to watch it and to keep it for a restart.

They are compiled from their text each time. Cached bytecode is known by the second in which its
source was saved, and so can be stale.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from importlib import import_module, invalidate_caches
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import CodeType, ModuleType
from typing import Any

from . import wire

# As they were first read. After a crash the host sends those that were serving.
sources: dict[str, bytes] = {}

# Python itself, its packages and this worker.
_FOREIGN = (os.path.dirname(os.__file__), os.path.dirname(os.path.dirname(__file__)))


class Refusal(Exception):
    """Why a plugin cannot load, in dsh's words."""

    def __init__(self, message: str, hint: str | None = None, place: str = "") -> None:
        super().__init__(message)
        self.hint = hint
        self.place = place


class _Loader(SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType:
        if self.path not in sources:
            sources[self.path] = self.get_data(self.path)
            wire.send({"imported": {"path": self.path}}, sources[self.path])
        source = sources[self.path]
        try:
            return compile(source, self.path, "exec", dont_inherit=True)
        except (SyntaxError, ValueError):
            _check_encoding(self.path, source)
            if 0 in source:
                # Python's own error names no file.
                raise Refusal(f"{self.path} has a NUL byte", "delete it") from None
            raise


def _check_encoding(path: str, source: bytes) -> None:
    from importlib.util import decode_source

    # A script begins in ASCII, which UTF-16 pads with zeros.
    is_utf16 = 0 in source[:4]
    try:
        decode_source(source)
        if not is_utf16:
            return
    except (SyntaxError, UnicodeDecodeError):
        pass
    encoding = "UTF-16" if is_utf16 else "GBK or another legacy encoding"
    raise Refusal(f"{path} is not UTF-8 text: it looks like {encoding}", "save it as UTF-8")


def _spec(name: str, path: str) -> ModuleSpec:
    spec = ModuleSpec(name, _Loader(name, path), origin=path)
    spec.has_location = True
    if os.path.basename(path) == "__init__.py":
        spec.submodule_search_locations = [os.path.dirname(path)]
    return spec


class _Finder:
    """Stands before Python's own. It lists no folder, which a lone file's sandbox would refuse."""

    def __init__(self, shadow: str | None) -> None:
        self._shadow = shadow

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, _target: object = None
    ) -> ModuleSpec | None:
        folders = list(sys.path if path is None else path)
        last = name.rpartition(".")[2]
        for index, folder in enumerate(folders):
            if not _is_own(folder):
                continue
            stem = os.path.abspath(os.path.join(folder, last))
            for file in (f"{stem}/__init__.py", f"{stem}.py"):
                if file == self._shadow:
                    return PathFinder.find_spec(name, [it for it in folders if it != folder])
                if file in sources or os.path.isfile(file):
                    earlier = PathFinder.find_spec(name, folders[:index])
                    return earlier if earlier and earlier.loader else _spec(name, file)
            if os.path.isdir(stem) and not PathFinder.find_spec(name, folders):
                namespace = ModuleSpec(name, None)
                namespace.submodule_search_locations = [stem]
                return namespace
        return None


class _LastResort:
    """Hears of each import that fails, even one that the plugin catches."""

    def find_spec(self, name: str, _path: object = None, _target: object = None) -> None:
        importer = sys._getframe(1)
        while importer.f_back and importer.f_globals.get("__name__", "").startswith("importlib"):
            importer = importer.f_back
        if importer.f_code.co_filename in sources:
            report_missing(name)


def _is_own(folder: object) -> bool:
    if not isinstance(folder, str) or "/site-packages" in folder or "/dist-packages" in folder:
        return False
    return not any(folder == other or folder.startswith(other + "/") for other in _FOREIGN)


def import_main(path: str, name: str, roots: list[str]) -> ModuleType:
    """A file called `calendar.py` or `httpx.py` can still import the module of that name."""
    taken: Any = "." not in name and PathFinder.find_spec(name)
    is_shadow = name in sys.modules or name in sys.builtin_module_names
    is_shadow = is_shadow or bool(taken and taken.loader and taken.origin != path)
    finder: Any = _Finder(path if is_shadow else None)
    sys.meta_path.insert(sys.meta_path.index(PathFinder), finder)
    sys.meta_path.append(_LastResort())
    sys.path[1:1] = roots
    invalidate_caches()
    if "." in name:
        return import_module(name)
    spec = _spec(f"{name}_plugin" if is_shadow else name, path)
    module = sys.modules[spec.name] = ModuleType(spec.name)
    module.__dict__.update(__spec__=spec, __loader__=spec.loader, __file__=path, __package__="")
    _Loader(spec.name, path).exec_module(module)
    return module


def report_missing(name: str) -> None:
    """So that a running host loads the plugin again once that module is written or installed."""
    parent, _, last = name.rpartition(".")
    for folder in getattr(sys.modules.get(parent), "__path__", sys.path):
        for file in (f"{last}.py", last, f"{last}/__init__.py"):
            path = os.path.abspath(os.path.join(folder, file))
            if not os.path.exists(path):
                wire.send({"imported": {"path": path}})
