"""Prints the version and the path of the interpreter that runs it, whatever stands in front of it."""

import sys

sys.stdout.buffer.write(b"\0%d.%d.%d\0" % sys.version_info[:3] + sys.executable.encode() + b"\0")
