"""Each rule is taught when it first matters, once per village."""

from narrator.language import Wording
from narrator.pack.schema import Pack
from narrator.rules import happenings as h
from narrator.rules.board import by_hand
from narrator.rules.goals import open_goal
from narrator.rules.moves import Question
from narrator.rules.state import State
from narrator.telling.lines import Line, lines

ALL = "all"  # among what was taught: the group wants no lessons
_MOST_FOR_HAPPENINGS = 2  # in one reply; the others wait until they matter again

_QUESTION_TOPICS = {
    "side": "board",
    "either": "start",
    "decide": "decision",
    "morning": "turn",
    "afternoon": "afternoon",
    "roll": "dice",
    "between-years": "saving",
}


_ABOUT_PAPER = ("cards", "catalogue", "marks", "misfortune", "year", "villagers", "upgrade")


def rule(words: Wording, topic: str, on_paper: bool) -> str:
    return words.say(f"rules.{topic}" if on_paper else words.preferring(f"rules.{topic}", "paperless"))


class Lessons:
    """The lessons of one reply. They are added to `taught` as they are given."""

    def __init__(self, words: Wording, pack: Pack, taught: list[str], on_paper: bool) -> None:
        self._words, self._pack, self._taught, self._on_paper = words, pack, taught, on_paper
        self._left = _MOST_FOR_HAPPENINGS
        self._read_a_section = False  # its lesson waits until the story has been told

    def after(self, happening: h.Happening) -> list[Line]:
        self._read_a_section |= isinstance(happening, h.Entered) and happening.script.startswith("section.")
        said = self.teach(self._topic(happening)) if self._left else []
        self._left -= bool(said)
        return said

    def before(self, asked: Question, state: State) -> list[Line]:
        if asked.kind == "place" and not by_hand(state):
            return self.teach("stickers") or self.teach("automatic")
        said = self.teach(_QUESTION_TOPICS.get(asked.kind))
        if not said and any(offer.cost for offer in asked.offers):
            said = self.teach("spending")
        if not said and asked.kind == "afternoon" and any(offer.missing for offer in asked.offers):
            said = self.teach("wishes")
        return said or (self._between_turns(state) if asked.kind == "morning" else [])

    def _between_turns(self, state: State) -> list[Line]:
        """One at a time. Nobody would think of asking for these things unless told."""
        due = {
            "story": self._read_a_section,
            "talking": True,
            "goal": open_goal(self._pack, state) is not None,
            "chats": any(person in self._pack.chats for person in state.villagers),
        }
        return next((said for topic in due if due[topic] and (said := self.teach(topic))), [])

    def teach(self, topic: str | None) -> list[Line]:
        if topic is None or topic in self._taught or ALL in self._taught:
            return []
        if topic in _ABOUT_PAPER and not self._on_paper:
            return []
        self._taught.append(topic)
        return lines(rule(self._words, topic, self._on_paper), "lesson")

    def _topic(self, happening: h.Happening) -> str | None:
        match happening:
            case h.StockChanged(how="gain"):
                return "resources"
            case h.StockChanged(how="lose"):
                return "losing"
            case h.CardMoved(how="kept"):
                return "cards"
            case h.CardMoved(how="drawn"):
                return "catalogue"
            case h.Marked():
                return "misfortune" if happening.kind == "misfortune" else "marks"
            case h.StickerPlaced():
                sticker = self._pack.stickers[happening.sticker]
                return (
                    "river"
                    if sticker.bridge
                    else "upgrade"
                    if happening.replaces and sticker.upgrades
                    else None
                )
        return _HAPPENING_TOPICS.get(type(happening))


_HAPPENING_TOPICS: dict[type, str] = {
    h.HappinessChanged: "happiness",
    h.TrophyWon: "trophy",
    h.VillagersMoved: "villagers",
    h.YearBegan: "year",
    h.YearEnding: "year-end",
}
