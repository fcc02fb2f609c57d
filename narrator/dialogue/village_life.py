"""Being in the village between two moves: the year's goal, what things are for, the clues so far."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

from narrator.dialogue.afternoon import gathers, goal_steps
from narrator.dialogue.neighbours import Neighbours
from narrator.dialogue.reading_out import priced
from narrator.dialogue.scene import Entry, Menu
from narrator.language import Language
from narrator.pack.basics import CAPS
from narrator.pack.steps import Place
from narrator.phrases.commands import QuestionBook, named_phrases
from narrator.phrases.open_slots import AskedAbout, SlotBook
from narrator.phrases.templates import everyday, templates, wordings
from narrator.phrases.topics import Subjects
from narrator.phrases.vocabulary import PhraseBook
from narrator.rules.asides import story_of
from narrator.rules.deeds import deeds_of
from narrator.rules.goals import goal_of, steps_done
from narrator.rules.happenings import Happening, Told
from narrator.rules.questions import action_holders, actions_on_offer
from narrator.rules.state import State
from narrator.telling.lines import Line, lines
from narrator.telling.names import Names, forms
from narrator.telling.narration import told_aside
from narrator.telling.teller import echo

_LATEST_DEEDS, _MOST_USES = 3, 4


@lru_cache(maxsize=16)
def _book(language: Language, kind: str, names: tuple[tuple[str, tuple[str, ...]], ...]) -> PhraseBook:
    """Most questions have the same neighbours as the last, and the ear keeps what it has made of a book."""
    return QuestionBook(language, named_phrases(language, kind, dict(names)))


class VillageLife:
    """At one question. `actions` are those that an afternoon would offer now."""

    def __init__(
        self, names: Names, state: State, neighbours: Neighbours, menu: Menu, actions: list[Entry]
    ) -> None:
        self.names, self.state, self._neighbours = names, state, neighbours
        self._menu, self._actions = menu, actions
        self.pack, self.words, self.language = names.pack, names.words, names.language

    @cached_property
    def books(self) -> list[PhraseBook]:
        named: dict[str, dict[str, list[str]]] = {
            **self._neighbours.listed(),
            "own-name": {"now": [""]} if self._menu.asks_a_name else {},
            "clues": self._mysteries(),
            "use": {e.id: self._known_as(e) for e in (*self._menu.entries, *self._actions) if e.use},
            "source": {resource: [self.words.say(f"telling.{resource}-name")] for resource in CAPS},
        }
        listed = (
            _book(self.language, kind, tuple((key, tuple(each)) for key, each in names.items()))
            for kind, names in named.items()
            if names
        )
        return [*listed, SlotBook(self.language, self._unlisted)]

    def _unlisted(self) -> list[AskedAbout]:
        named, stickers = templates(self.language)["named"], self.state.stickers
        homes = {
            f"home:{key}": [form for person in stuck.villagers for form in self.names.person_forms(person)]
            for key, stuck in stickers.items()
        }
        return [
            (named["cost"], self._for_later("cost")),
            (named["use"], {f"purpose:{key}": self.names.landmark_forms(key) for key in stickers}),
            (named["home"], homes),
            (everyday(self.language)["named"]["deeds"], {f"deeds:{p}": [p] for p in self.state.players}),
            *self._neighbours.unlisted(),
        ]

    def subjects(self) -> Subjects:
        """For "why does the river hiccup?", in whatever words."""
        clues = {f"clues:{key}": names for key, names in self._mysteries().items()}
        later = {} if self._menu.kind == "decision" else self._for_later("not-now")
        return {**clues, **self._for_later("cost"), **later, **self._neighbours.subjects()}

    def _for_later(self, kind: str) -> Subjects:
        """What could be built, while another question is open."""
        wishes = () if self._menu.kind == "action" else self._wishes()
        return {f"{kind}:{entry.id}": self._known_as(entry) for entry in wishes}

    def _mysteries(self) -> dict[str, list[str]]:
        language, mysteries = self.language, self.pack.mysteries.items()
        return {key: [*forms(each.name.of(language)), *each.also.of(language)] for key, each in mysteries}

    def _known_as(self, entry: Entry) -> list[str]:
        """With its one-word wordings, since a child asks what "the swing" is for."""
        nouns = (word for word in entry.also if " " not in word)
        return [entry.say, *entry.known_as, *wordings(self.language, "named", "thing", nouns)]

    def answer(self, key: str) -> list[Line] | None:
        kind, _, name = key.partition(":")
        menu, actions = self._menu, self._actions
        if kind == "clues" or key == "command:clues":
            return self._clues(name if kind == "clues" else next(iter(self.pack.mysteries), ""))
        if kind == "use" or key == "command:uses":
            return self._uses(
                [e for e in menu.entries if e.use and menu.kind == "decision"] or actions,
                name if kind == "use" else None,
            )
        if kind == "source":
            return self._source(name)
        if key == "command:goal":
            return self._goal()
        if kind == "purpose":
            return self._purpose(name)
        if key == "command:options-build":
            return self._priced_wishes() or self._say("nothing-to-build")
        if key == "command:costs":
            return self._priced_wishes() or lines(self.words.say("asking.all-free"))
        if kind == "own-name":
            return self._say("own-name")
        if kind == "deeds" or key == "command:my-deeds":
            return self._deeds(name if kind == "deeds" else self.state.player)
        return self._neighbours.answer(key)

    def _clues(self, key: str) -> list[Line]:
        clues = self.pack.mysteries[key].clues if key in self.pack.mysteries else ()
        found = [told for step in clues for told in story_of(self.pack, self.state, step)]
        return self._told(found) if found else self._say("no-clues")

    def _goal(self) -> list[Line]:
        if (now := self.state.agenda[0].kind) in ("between-years", "end"):
            return self._say(f"goal-at-{now}")
        if self.state.is_being_founded and any(year.goal for year in self.pack.years.values()):
            return self._say("goal-to-come")
        if (goal := goal_of(self.pack, self.state)) is None:
            return self._say("no-goal")
        done = steps_done(goal, self.state)
        if done == goal.of:
            return self._say("goal-reached", title=goal.title.of(self.language).rstrip(".!"))
        said = self._told([Told(self.pack.with_names(goal.about, self.state.names), self.state.player)])
        steps = [way.id for way in goal_steps(self.pack, self.state, actions_on_offer(self.pack, self.state))]
        ways = [priced(self.words, entry) for entry in self._actions if entry.id in steps]
        said += self._say("goal-so-far", done=done, of=goal.of)
        return said + [line for way in ways for line in self._say("goal-next", action=way)]

    def _wishes(self) -> list[Entry]:
        return [entry for entry in self._actions if entry.group == "build" and entry.cost]

    def _priced_wishes(self) -> list[Line]:
        """All of them, since those to save for come last."""
        return [line for entry in self._wishes() for line in lines(priced(self.words, entry) + ".")]

    def _purpose(self, key: str) -> list[Line]:
        """Of a sticker that is there: what was promised when it was built, and what can be done at it."""
        sticker, counts = self.pack.stickers[key], self.state.counts
        promised = (
            self.pack.with_names(action.use, self.state.names)
            for built_by, action in self.pack.actions.items()
            if action.use and f"did.{built_by}" in counts
            if any(isinstance(step, Place) and step.place == key for step in action.then)
        )
        said = self._told([Told(use, self.state.player) for use in promised])
        known = {entry.id for entry in self._actions}
        ways = [
            a.say.of(self.language) for k, a in sticker.actions.items() if k in known or f"did.{k}" in counts
        ]
        said += self._say("sticker-offers", ways=self.words.join(ways, "or")) if ways else []
        return said or self._say("sticker-yields" if sticker.year_end else "sticker-belongs")

    def _source(self, resource: str) -> list[Line]:
        """Also while a full store keeps the action off the menu, if the players know it."""
        offered = {entry.id for entry in self._actions}
        ways = [
            self.pack.actions[key].say.of(self.language)
            for key in action_holders(self.pack, self.state)
            if resource in gathers(self.pack.actions[key])
            and (key in offered or f"did.{key}" in self.state.counts)
        ]
        name = self.words.say(f"telling.{resource}-name")
        return self._say("source", n=len(ways), resource=name, ways=self.words.join(ways, "or"))

    def _uses(self, entries: list[Entry], key: str | None) -> list[Line]:
        wanted = [entry for entry in entries if entry.use and key in (None, entry.id)][:_MOST_USES]
        said = [line for entry in wanted for line in (*([] if key else [echo(entry.say)]), *entry.use)]
        return said or self._say("use-unknown")

    def _deeds(self, player: str) -> list[Line]:
        recaps = [deed.recap for deed in deeds_of(self.pack, self.state, player) if deed.recap][
            -_LATEST_DEEDS:
        ]
        told = self._told([Told(self.pack.with_names(recap, self.state.names), player) for recap in recaps])
        return self._say("your-deeds" if told else "no-deeds", player=player) + told

    def _told(self, story: Sequence[Happening]) -> list[Line]:
        return told_aside(self.names, story, self.state.year)

    def _say(self, message: str, **values: object) -> list[Line]:
        return lines(self.words.say(f"life.{message}", 0, **values))
