"""`--json`: one line at the start, and one for each input that gets a reply."""

import json
import sys

from narrator.live.observer import Observer, Turn
from narrator.telling.lines import Line
from narrator.telling.scoring import sounds_in

# Some readers end a line at these, which JSON leaves as they are.
_LINE_BREAKS = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}


def as_record(turn: Turn) -> dict[str, object]:
    options = [
        {"id": option.id, "number": option.number, "say": option.say, "available": option.available}
        for option in turn.view.options
    ]
    return {
        "heard": turn.heard,
        "understood": turn.understood,
        "say": [line.text for line in turn.said],
        "sounds": list(sounds_in(turn.said)),
        "prompt": {"kind": turn.view.kind, "options": options},
        "state": turn.view.state,
    }


class JsonLines(Observer):
    def sentence(self, line: Line) -> None:
        # What the narrator says of its own accord has no JSON line, and a fault must still be seen.
        if line.kind == "notice":
            print(line.text, file=sys.stderr, flush=True)

    def progress(self, text: str) -> None:
        print(text, file=sys.stderr, flush=True)

    def settled(self, turn: Turn) -> None:
        if turn.cause != "narrator":
            print(json.dumps(as_record(turn), ensure_ascii=False).translate(_LINE_BREAKS), flush=True)
