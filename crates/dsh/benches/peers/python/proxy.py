"""FastMCP's proxy, for the servers of `servers.json`."""

import json
from pathlib import Path

from fastmcp.server import create_proxy

create_proxy(json.loads(Path("servers.json").read_text())).run(show_banner=False)
