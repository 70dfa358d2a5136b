from typing import TypedDict

from dsh import tool


class Greeting(TypedDict):
    greeting: str


@tool(read_only=True)
def greet(name: str) -> Greeting:
    """Greets a person by name. Call it when the user asks to say hello to someone.

    Args:
        name: The name of the person to greet, such as Ada.

    Returns:
        The sentence to say to them.
    """
    return {"greeting": f"Hello, {name}!"}
