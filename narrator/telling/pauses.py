"""How long the narrator is silent before a sentence."""

from narrator.telling.lines import Line

# Seconds, at normal speed.
_BEFORE = {"sentence": 0.3, "paragraph": 0.5, "punch line": 0.6, "heading": 1.0, "ring": 3.0}
_ANOTHER_VOICE, _ANOTHER_MATTER, _TRAILING_OFF, _INTRODUCED = 0.5, 0.65, 0.85, 0.35
_AMBIENCE_DIES = 0.85


def pause_between(before: Line | None, line: Line) -> float:
    if before is None:
        return 0.0
    pauses = [_BEFORE[line.beat]]
    if before.kind != line.kind:
        pauses.append(_ANOTHER_MATTER)
    elif before.text.endswith(":") and line.beat != "ring":
        return _INTRODUCED
    elif before.speaker != line.speaker:
        pauses.append(_ANOTHER_VOICE)
    if before.text.rstrip('"“”’«»').endswith(("…", "...")):
        # One speaker finishing another's sentence does not wait.
        if before.speaker and line.speaker and before.speaker != line.speaker:
            return _BEFORE["sentence"]
        pauses.append(_TRAILING_OFF)
    if before.score.bed and not line.score.bed:
        pauses.append(_AMBIENCE_DIES)
    return max(pauses)
