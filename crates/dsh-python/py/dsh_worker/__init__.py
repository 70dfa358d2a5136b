"""The Python worker, which loads one plugin and speaks the wire protocol. Start at `main.py`.

Every call from a terminal pays for these imports, so the slow parts of the standard library, such
as `asyncio`, `inspect` and `logging`, are imported only where a plugin needs them.
"""
