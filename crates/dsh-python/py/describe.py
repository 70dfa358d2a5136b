"""Prints the version and the path of this interpreter, whatever shim has started it."""

import sys

sys.stdout.buffer.write(b"\0%d.%d.%d\0" % sys.version_info[:3] + sys.executable.encode() + b"\0")
