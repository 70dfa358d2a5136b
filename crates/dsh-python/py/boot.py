"""Starts the worker: `python boot.py DESCRIPTOR [BYTECODE_FOLDER]`."""

import os
import sys


def keep_bytecode_in(folder: str) -> None:
    """A confined plugin cannot write beside a module, so it would compile each at every start."""
    from importlib import machinery

    class Loader(machinery.SourceFileLoader):
        def get_data(self, path: str) -> bytes:
            has_copy = path.endswith(".pyc") and os.path.exists(folder + path)
            return super().get_data(folder + path if has_copy else path)

        def set_data(self, path: str, data: bytes, *, _mode: int = 0o666) -> None:  # type: ignore[override]
            super().set_data(folder + path, data, _mode=_mode)

    loaders = [
        (machinery.ExtensionFileLoader, machinery.EXTENSION_SUFFIXES),
        (Loader, machinery.SOURCE_SUFFIXES),
        (machinery.SourcelessFileLoader, machinery.BYTECODE_SUFFIXES),
    ]
    sys.path_hooks.insert(0, machinery.FileFinder.path_hook(*loaders))
    sys.path_importer_cache.clear()


# `multiprocessing` imports this file again in each of its children.
if __name__ == "__main__":
    descriptor, *bytecode = sys.argv[1:]
    del sys.argv[1:]
    if bytecode:
        keep_bytecode_in(bytecode[0])
    # Python has done that already, unless PYTHONSAFEPATH is set.
    if os.path.dirname(__file__) not in sys.path:
        sys.path.insert(0, os.path.dirname(__file__))
    # Containers often switch bytecode off, and every start would then compile the worker.
    wish, sys.dont_write_bytecode = sys.dont_write_bytecode, False
    from dsh_worker.main import run

    sys.dont_write_bytecode = wish
    run(int(descriptor))
