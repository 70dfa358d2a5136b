"""Descriptions from a docstring, in Google's, NumPy's or Sphinx's style."""

from __future__ import annotations

# What each heading introduces. Any other section, such as Examples, stays in the summary.
_SECTIONS = {
    **dict.fromkeys(
        [
            "args",
            "arguments",
            "attributes",
            "keyword args",
            "keyword arguments",
            "other parameters",
            "parameters",
            "params",
            "参数",
        ],
        "parameters",
    ),
    **dict.fromkeys(["return", "returns", "返回", "返回值"], "returns"),
    **dict.fromkeys(["raises", "异常"], "raises"),
}
_SPHINX_PARAMETERS = ("param", "parameter", "arg", "argument", "key", "keyword", "ivar", "var")
_SPHINX_OTHERS = ("type", "vartype", "rtype", "raise", "raises", "except", "exception", "meta")
_WIDE_COLON = "\N{FULLWIDTH COLON}"


class Docstring:
    def __init__(self) -> None:
        self.summary = ""
        self.parameters: dict[str, str] = {}
        self.returns = ""


def parse(text: str) -> Docstring:
    doc, lines = Docstring(), _dedent(text)
    kept: list[str] = []
    at = 0
    while at < len(lines):
        end = (
            _read_numpy(lines, at, doc)
            or _read_google(lines, at, doc)
            or _read_sphinx(lines, at, doc)
        )
        if not end and (lines[at] or kept[-1:] != [""]):
            kept.append(lines[at])
        at = end or at + 1
    doc.summary = "\n".join(kept).strip()
    return doc


# Each of these reads a section that begins at line `at`, and gives the line after it, or else 0.


def _read_numpy(lines: list[str], at: int, doc: Docstring) -> int:
    section = _SECTIONS.get(lines[at].strip().lower())
    if not section or not _is_underlined(lines, at):
        return 0
    end = next((n for n in range(at + 2, len(lines)) if _is_underlined(lines, n)), len(lines))
    for head, *rest in _entries(lines[at + 2 : end]):
        if section == "parameters":
            for name in head.partition(":")[0].split(","):
                doc.parameters[name.strip(" *")] = " ".join(rest)
        elif section == "returns":
            doc.returns = " ".join([doc.returns, *rest]).strip()
    return end


def _read_google(lines: list[str], at: int, doc: Docstring) -> int:
    heading, colon, inline = lines[at].replace(_WIDE_COLON, ":", 1).partition(":")
    section = _SECTIONS.get(heading.strip().lower())
    if not section or not colon:
        return 0
    end = _end_of_block(lines, at)
    if end == at + 1 and not inline.strip():
        # A heading on the docstring's first line, or entries that nobody has indented.
        end = next(
            (n for n in range(end, len(lines)) if not lines[n] or _is_heading(lines[n])), len(lines)
        )
    body = lines[at + 1 : end]
    if section == "parameters":
        for head, *rest in _entries([inline.strip()]) + _entries(body):
            name, about = _split_entry(head)
            doc.parameters[name] = " ".join([about, *rest]).strip()
    elif section == "returns":
        doc.returns = " ".join(line.strip() for line in [inline, *body] if line.strip())
    return end


def _read_sphinx(lines: list[str], at: int, doc: Docstring) -> int:
    line = lines[at].strip()
    field, colon, about = line[1:].partition(":")
    words = field.split()
    if not line.startswith(":") or not colon or not words:
        return 0
    end = _end_of_block(lines, at)
    about = " ".join(line.strip() for line in [about, *lines[at + 1 : end]] if line.strip())
    if words[0] in _SPHINX_PARAMETERS:
        doc.parameters[words[-1].lstrip("\\*")] = about
    elif words[0] in ("return", "returns"):
        doc.returns = about
    elif words[0] not in _SPHINX_OTHERS:
        return 0
    return end


def _split_entry(line: str) -> tuple[str, str]:
    """`name (type): text`, where the type may have a colon of its own."""
    depth = 0
    for at, letter in enumerate(line):
        depth += (letter in "([") - (letter in ")]")
        if letter in (":", _WIDE_COLON) and depth == 0:
            return line[:at].partition("(")[0].strip(" *-`"), line[at + 1 :].strip()
    return line, ""


def _entries(lines: list[str]) -> list[list[str]]:
    """Each is a line, with those that are indented below it."""
    entries: list[list[str]] = []
    filled = [line for line in lines if line]
    for line in filled:
        if _indent(line) <= _indent(filled[0]):
            entries.append([])
        entries[-1].append(line.strip())
    return entries


def _end_of_block(lines: list[str], at: int) -> int:
    end = at + 1
    for n in range(at + 1, len(lines)):
        if lines[n] and _indent(lines[n]) <= _indent(lines[at]):
            break
        if lines[n]:
            end = n + 1
    return end


def _is_heading(line: str) -> bool:
    return line.replace(_WIDE_COLON, ":").partition(":")[0].strip().lower() in _SECTIONS


def _is_underlined(lines: list[str], at: int) -> bool:
    rule = lines[at + 1].strip() if at + 1 < len(lines) else ""
    return bool(lines[at]) and len(rule) >= 3 and not rule.strip("-")


def _dedent(text: str) -> list[str]:
    first, *rest = [line.rstrip() for line in text.expandtabs().split("\n")]
    margin = min((_indent(line) for line in rest if line), default=0)
    return [first.lstrip(), *(line[margin:] for line in rest)]


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())
