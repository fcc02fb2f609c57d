"""From a village's saved moves to chapters, scenes and paragraphs.

The words are those that were spoken then, so the story outlives its pack.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal

from narrator.language import Wording, wording
from narrator.rules.state import State
from narrator.storage.records import Moment, Said, Score, Village


@dataclass(frozen=True)
class Paragraph:
    sentences: tuple[str, ...]
    speaker: str | None = None
    voice: str = "narrator"
    scores: tuple[Score | None, ...] = ()  # one for each sentence


@dataclass(frozen=True)
class Choice:
    text: str
    player: str | None  # None if the group chose
    is_action: bool


@dataclass(frozen=True)
class Gains:
    """The stickers and trophies that a move brought."""

    stickers: tuple[str, ...]
    trophies: tuple[str, ...]


MOST_BESIDE_TEXT = 2  # pictures

Block = Paragraph | Choice | Gains


@dataclass
class Scene:
    kind: Literal["prologue", "opening", "day", "year-end", "ending"]
    title: str = ""
    blocks: list[Block] = field(default_factory=list)


@dataclass
class Chapter:
    """A year. The first of a run also has the prologue, and the last the ending."""

    state: State  # at the year's end, or as far as it has been played
    title: str = ""
    is_finished: bool = False
    scenes: list[Scene] = field(default_factory=list)

    @property
    def run(self) -> int:
        return self.state.run

    @property
    def year(self) -> int:
        return self.state.year

    @property
    def has_words(self) -> bool:
        return any(
            scene.kind == "day" or not all(isinstance(b, Gains) for b in scene.blocks)
            for scene in self.scenes
        )


@dataclass(frozen=True)
class Story:
    name: str
    words: Wording
    players: tuple[str, ...]  # all who ever took part
    chapters: tuple[Chapter, ...]

    def say(self, message: str, **values: object) -> str:
        return self.words.say(f"chronicle.{message}", 0, **values)

    def year_of(self, chapter: Chapter) -> str:
        return self.say("year", year=chapter.year, run=chapter.run)

    def chooser(self, choice: Choice) -> str:
        """The words that lead up to a choice."""
        if choice.player is None:
            return self.say("group-choice")
        return self.say("action" if choice.is_action else "choice", player=choice.player)


def gather(village: Village, history: Iterable[Moment]) -> Story:
    words = wording(village.language)
    chapters: dict[tuple[int, int], Chapter] = {}  # with a box, players may set the year back
    players: dict[str, None] = {}
    before = State(0, [], run=0)
    for moment in history:
        state, first_scene = moment.state, Scene("opening")
        if state.run != before.run:
            before = State(0, [], run=state.run, year=state.year)
            first_scene = Scene("prologue", words.say("chronicle.prologue"))
        chapter = chapters.setdefault((state.run, state.year), Chapter(state, scenes=[first_scene]))
        _Move(words, chapter, before, moment).add()
        players |= dict.fromkeys(state.players)
        before = state
    for chapter in chapters.values():
        chapter.scenes = [s for s in chapter.scenes if s.blocks or s.kind in ("day", "ending")]
    played = [c for _, c in sorted(chapters.items()) if c.scenes or c.is_finished or c.state is before]
    return Story(village.name, words, tuple(players), tuple(played))


class _Move:
    def __init__(self, words: Wording, chapter: Chapter, before: State, moment: Moment) -> None:
        self._words, self._chapter, self._before, self._moment = words, chapter, before, moment

    def add(self) -> None:
        chapter, state = self._chapter, self._moment.state
        chapter.state = state
        chapter.is_finished |= state.year == self._before.year and state.years_done > self._before.years_done
        scene, start = chapter.scenes[-1], len(chapter.scenes[-1].blocks)
        for (kind, _), run in groupby(self._moment.said, lambda said: (said.kind, said.speaker)):
            self._add_run(kind, list(run))
        if self._drew_event() and chapter.scenes[-1] is not scene:
            scene, start = chapter.scenes[-1], 0
        self._add_gains(scene, start)

    def _add_run(self, kind: str, run: list[Said]) -> None:
        texts, scenes = tuple(said.text for said in run), self._chapter.scenes
        if kind == "story":
            scenes[-1].blocks.append(
                Paragraph(texts, run[0].speaker, run[0].voice, tuple(said.score for said in run))
            )
        elif kind == "choice":
            is_action = any(task.kind == "afternoon" for task in self._before.agenda[:1])
            scenes[-1].blocks.append(Choice(" ".join(texts), self._moment.player, is_action))
        elif kind == "heading":
            self._add_heading(" ".join(texts))
        elif self._words.say("telling.year-ending") in texts:
            scenes.append(Scene("year-end", self._words.say("chronicle.year-end")))

    def _add_heading(self, spoken: str) -> None:
        """A save does not say what a heading heads, but the turn does."""
        chapter, spoken = self._chapter, spoken.removesuffix(".")
        title = spoken.partition(": ")[2]  # after "Year one begins"
        if self._moment.state.turn == 0:
            chapter.title = title
            if chapter.scenes[-1].kind != "opening":
                chapter.scenes.append(Scene("opening"))
        elif self._drew_event() or not chapter.is_finished:
            chapter.scenes.append(Scene("day", spoken))
        else:
            chapter.scenes.append(Scene("ending", title or spoken))

    def _drew_event(self) -> bool:
        return self._moment.state.turn > self._before.turn

    def _add_gains(self, scene: Scene, start: int) -> None:
        """One or two pictures stand beside the move's story, and more follow it."""
        state, before = self._moment.state, self._before
        stickers = tuple(key for key in state.stickers if key not in before.stickers)
        trophies = tuple(key for key in state.trophies if key not in before.trophies)
        if not stickers and not trophies:
            return
        blocks = scene.blocks
        if blocks and isinstance(last := blocks[-1], Gains):
            blocks[-1] = Gains(last.stickers + stickers, last.trophies + trophies)
            return
        told = (at for at in range(start, len(blocks)) if isinstance(blocks[at], Paragraph))
        at = next(told, len(blocks)) if len(stickers + trophies) <= MOST_BESIDE_TEXT else len(blocks)
        blocks.insert(at, Gains(stickers, trophies))
