"""Word processors curl the quotes that YAML needs straight."""

import re

_CURLY = re.compile("[“„‘‚]")
_OPENS_BLOCK = re.compile(r"^([ -]*+)(?:[^#:]{1,100}: +)?[|>][-+\d]{0,2} *(?:#.*)?$")
_LEAD = r"[ -]*+(?:[\w.-]{1,100}: +)?"
_OPENS_FLOW = re.compile(_LEAD + r"[\[{]")
_QUOTED = r"""(?:[“„](?P<double>[^“”„]*)[”“]|[‘‚](?P<single>[^‘‚]*?)[’‘])"""
# Only quotes round a whole value are YAML's. Those round part of one are the story's.
_WHOLE_LINE = re.compile(rf"^(?P<lead>{_LEAD}){_QUOTED}(?=[ ,\]}}]*(?:#.*)?$|:(?: |$))")
_IN_FLOW = re.compile(
    rf"""(?P<lead>[\[{{,:] {{0,40}})(?:"(?:[^"\\]|\\.)*"|'[^']*'|{_QUOTED}(?= *(?:[,:\]}}]|$)))"""
)


def straighten(text: str) -> str:
    if not _CURLY.search(text):
        return text
    lines = text.split("\n")
    block_indent: int | None = None
    for number, line in enumerate(lines):
        if block_indent is not None and not line[: block_indent + 1].strip():
            continue  # text under "|" is taken as it stands
        opener = _OPENS_BLOCK.match(line) if "|" in line or ">" in line else None
        block_indent = len(opener[1]) - (0 if ":" in line else 2) if opener else None
        if _CURLY.search(line):
            lines[number] = (_IN_FLOW if _OPENS_FLOW.match(line) else _WHOLE_LINE).sub(_straight, line)
    return "\n".join(lines)


def _straight(found: re.Match[str]) -> str:
    inner = found["double"] if found["double"] is not None else found["single"]
    if inner is None:
        return found[0]
    return found["lead"] + "'" + inner.replace("'", "''") + "'"
