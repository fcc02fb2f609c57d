"""The happenings as they sound at a real table, and how to do by hand what they ask for."""

import re
from collections.abc import Iterator, Sequence

from narrator.box.library.steps import FACT
from narrator.box.playing.frame import YEARS, has_a_number, is_event, is_known
from narrator.box.playing.phrases import amount
from narrator.language import Wording
from narrator.pack.schema import Pack
from narrator.pack.steps import Tell
from narrator.rules import changes as c
from narrator.rules import happenings as h
from narrator.rules.moves import Amend, Move, Question
from narrator.rules.state import State, Task
from narrator.telling.lessons import ALL, Lessons
from narrator.telling.lines import Line, lines
from narrator.telling.teller import Teller

_TIMES_IN_FULL = 2
_ONCE = ("tokens", "discard")
# Of the narrator's own lessons. The others are in the rulebook, or in the box's questions.
_RULES_TAUGHT = ("decision", "talking")
_FINISHED = re.compile(r"[.!…][\"“”’«»]?$")


class BoxTeller(Teller):
    def morning(self) -> str:
        return ""

    def lines(self, happening: object) -> list[Line]:  # type: ignore[override]
        match happening:
            case h.Amended():
                return self._amended(happening.change)
            case h.YearBegan():
                return self._box("year-begins", year=happening.year)
            case h.YearEnded() if happening.year < YEARS:
                return super().lines(happening) + self._box("save-box")
            case h.CampaignEnded() | h.StickerPlaced():
                return []
            case h.CardMoved(how="event" | "drawn"):
                is_titled = has_a_title(self.pack, happening.card)
                title = super().lines(h.CardMoved(happening.card, "event")) if is_titled else []
                fetched = happening.how == "drawn" and not is_event(happening.card)
                return (self._box("fetch-card", key=happening.card.upper()) if fetched else []) + title
            case h.CardMoved(how="kept"):
                return self._box("card-stays", card=self._card(happening.card))
            case h.CardMoved(how="discarded"):
                return self._box("card-goes", card=self._card(happening.card, by_title=True))
            case h.Marked(kind, target, total) if re.fullmatch(r"card\.\d\d?[ab]?", target):
                where = self.words.say("box.on-card", key=target.removeprefix("card.").upper())
                return self._say("marked" if total else "unmarked", kind=kind, where=where, n=total)
            case h.CardDone():
                return self._box("card-goes", card=self._card(happening.card))
        return super().lines(happening)

    def _card(self, key: str, by_title: bool = False) -> str:
        """As a hand can find it: by its number, or as the one that it is holding."""
        if has_a_number(key):
            return self.words.say("box.card", key=key.upper())
        is_in_hand = not by_title and (is_event(key) or key.startswith("event-"))
        return self.words.say(
            "box.this-card" if is_in_hand else "box.card-called", title=self.names.card(key)
        )

    def _box(self, message: str, **values: object) -> list[Line]:
        return lines(self.words.say(f"box.{message}", self.variant, **values), "mechanic")

    def _amended(self, change: c.Change) -> list[Line]:
        match change:
            case c.Adjust():
                totals = [amount(self.language, what, n) for what, n in change.amounts.items()]
                return self._box("now-have", amounts=self.words.join(totals))
            case c.Put(kind="trophy"):
                name = self.pack.trophies[change.key].name.of(self.language)
                won = "unnamed-trophy-won" if change.key.partition("-")[0].isdecimal() else "trophy-won"
                return self._box(won if change.present else "trophy-lost", name=name)
            case c.Put():
                return self._box(
                    "stuck" if change.present else "unstuck", name=self.names.sticker(change.key)
                )
            case c.SetYear():
                return lines(self.words.say("village.year", year=change.year, years=YEARS), "mechanic")
            case c.SetEventsLeft():
                return lines(self.words.say("village.turns-left", n=change.events), "mechanic")
            case c.SetTurn():
                return lines(self.words.say("village.whose-turn", player=change.player), "mechanic")
        return []


def has_a_title(pack: Pack, key: str) -> bool:
    """A card without one goes by its first words, which need not be heard twice."""
    card, language = pack.cards[key], pack.languages[0]
    title = card.title.of(language)
    told = "".join(step.of(language) for step in card.do[:1] if isinstance(step, Tell))
    ends_a_clause = not told.removeprefix(title).lstrip()[:1].isalnum()
    is_its_opening = told.startswith(title) and (title.count(" ") > 2 or ends_a_clause)
    return is_known(pack, key) and not is_its_opening


def only_the_news(
    pack: Pack, move: Move, happenings: Sequence[h.Happening], in_hand: str
) -> Iterator[h.Happening]:
    """Without what is said anyway, and with no search for the card that is `in_hand`."""
    is_remarked_on = isinstance(move, Amend) and any(isinstance(each, c.Note) for each in move.changes)
    for before, each in zip([None, *happenings], happenings, strict=False):
        match before, each:
            case h.Entered(script), h.Told() if script.startswith(("card.", "section.")) and not is_known(
                pack, script.partition(".")[2]
            ):
                pass
            case _, h.CardMoved(card, "drawn") if card == in_hand:
                yield h.CardMoved(card, "event")
            case _, h.Amended(c.Put("sticker")) if is_remarked_on:
                pass
            case _, h.CardDone(card) if h.CardMoved(card, "discarded") in happenings:
                pass
            case _:
                yield each


def is_a_lead_in(line: Line) -> bool:
    return line.kind == "story" and not _FINISHED.search(line.text)


def lead_in_last(said: Sequence[Line]) -> list[Line]:
    """A card's "Choose:" belongs to the options, and so comes after the books and the lessons."""
    last = max((n for n, line in enumerate(said) if line.kind == "story"), default=None)
    if last is None or not is_a_lead_in(said[last]):
        return list(said)
    return [*said[:last], *said[last + 1 :], said[last]]


class Hands(Lessons):
    """Owners have the rulebook. In place of its rules they hear how a thing is done, and where it is kept."""

    def __init__(self, words: Wording, pack: Pack, taught: list[str], move: int, detail: str) -> None:
        super().__init__(words, pack, taught, on_paper=True)
        self._move, self._detail = move, detail
        self.called_for: list[str] = []  # by this move, whether or not they were explained

    def after(self, happening: h.Happening) -> list[Line]:
        topic = _by_hand(happening)
        if topic is None or topic in self.called_for:
            return []
        self.called_for.append(topic)
        return how_to(self._words, topic) if self._is_due(topic, str(self._move)) else []

    def before(self, asked: Question, state: State) -> list[Line]:
        if asked.kind == "place":
            is_due = f"sticker:{asked.about}" not in self._taught and self._is_due("sticker", asked.about)
            return how_to_stick(self._words, self._pack, state.agenda[0]) if is_due else []
        return [] if FACT.fullmatch(asked.about or "") else super().before(asked, state)

    def teach(self, topic: str | None) -> list[Line]:
        return super().teach(topic) if topic in _RULES_TAUGHT else []

    def _is_due(self, topic: str, occasion: str) -> bool:
        times = sum(each.startswith(f"{topic}:") for each in self._taught)
        if times >= (1 if topic in _ONCE else _TIMES_IN_FULL) or ALL in self._taught:
            return self._detail == "full" and topic not in _ONCE
        if self._detail != "short":
            self._taught.append(f"{topic}:{occasion}")
        return self._detail != "short"


def how_to(words: Wording, topic: str) -> list[Line]:
    return lines(words.say(f"box.how-{topic}"), "lesson")


def how_to_stick(words: Wording, pack: Pack, task: Task) -> list[Line]:
    code = re.fullmatch(r"(\d+)([a-z])", task.ref)
    found = (
        lines(words.say("box.how-find", page=int(code[1]), letter=code[2].upper()), "lesson") if code else []
    )
    where = [] if task.over else how_to(words, "sticker")
    return found + where + ([] if pack.stickers[task.ref].actions else how_to(words, "teach"))


def _by_hand(happening: h.Happening) -> str | None:
    match happening:
        case h.StockChanged() if happening.amounts:
            return "tokens"
        case h.HappinessChanged() if happening.change:
            return "hearts" if happening.change > 0 else "hearts-off"
        case h.TrophyWon() | h.Amended(c.Put("trophy", _, True)):
            return "trophy"
        case h.Marked() if happening.total:
            return "marks"
        case h.StickerRemoved():
            return "remove"
        case h.CardMoved(how="drawn") if not is_event(happening.card):
            return "catalogue"
        case h.CardMoved(how="kept"):
            return "keep"
        case h.CardMoved(how="discarded") | h.CardDone():
            return "discard"
    return None
