"""The function that each side serves: as a plugin, or by `adder.py fastmcp|sdk`."""

import os
import sys


def plain(a: float, b: float) -> dict[str, float | str]:
    """Adds two numbers."""
    return {"result": a + b, "formula": f"{a} + {b} = {a + b}"}


async def awaited(a: float, b: float) -> dict[str, float | str]:
    """Adds two numbers."""
    return plain(a, b)


function = awaited if os.environ.get("ADDER") == "async" else plain

if __name__ != "__main__":
    from dsh import tool

    tool(name="math_add_calc")(function)
elif sys.argv[1] == "fastmcp":
    from fastmcp import FastMCP

    fast = FastMCP("adder")
    fast.tool(name="math_add_calc")(function)
    fast.run(show_banner=False)
else:
    from mcp.server.mcpserver import MCPServer

    official = MCPServer("adder", log_level="WARNING")
    official.tool(name="math_add_calc")(function)
    official.run()
