"""Being in the village between two moves: a word with a neighbour, the clues so far, the year's goal."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from zlib import crc32

from narrator.dialogue.afternoon import gathers, goal_steps
from narrator.dialogue.reading_out import priced
from narrator.dialogue.scene import Entry, Menu
from narrator.language import Language
from narrator.pack.basics import CAPS
from narrator.pack.schema import VILLAGE, Chat
from narrator.phrases.commands import QuestionBook, named_phrases
from narrator.phrases.spelling import normalise
from narrator.phrases.templates import wordings
from narrator.phrases.topics import Subjects
from narrator.phrases.vocabulary import PhraseBook
from narrator.rules.asides import story_of
from narrator.rules.conditions import holds
from narrator.rules.deeds import deeds_of
from narrator.rules.goals import goal_of, steps_done
from narrator.rules.happenings import Happening, Told
from narrator.rules.questions import action_holders, actions_on_offer
from narrator.rules.state import State
from narrator.telling.lines import Line, lines
from narrator.telling.names import Names, forms
from narrator.telling.narration import narrate
from narrator.telling.teller import Teller, echo

_LATEST_DEEDS, _MOST_USES, _MOST_CHATS_KEPT = 3, 4, 600


_plain = lru_cache(maxsize=1024)(normalise)


@lru_cache(maxsize=16)
def _book(language: Language, kind: str, names: tuple[tuple[str, tuple[str, ...]], ...]) -> PhraseBook:
    """Most questions have the same neighbours as the last, and the ear keeps what it has made of a book."""
    return QuestionBook(language, named_phrases(language, kind, dict(names)))


class VillageLife:
    """At one question. `actions` are those that an afternoon would offer now.

    `heard` has the lines of chats that this group has heard, the latest last. It is added to.
    """

    def __init__(
        self, names: Names, state: State, heard: list[str], menu: Menu, actions: list[Entry]
    ) -> None:
        self.names, self.state, self._heard = names, state, heard
        self._menu, self._actions = menu, actions
        self.pack, self.words, self.language = names.pack, names.words, names.language

    @cached_property
    def books(self) -> list[PhraseBook]:
        """At a decision about Rosa, "talk to Rosa" may be an answer."""
        language, pack, menu = self.language, self.pack, self._menu
        here = {key: self._called(key, chat) for key, chat in pack.chats.items() if self._is_here(key)}
        options = (wording for entry in menu.entries for wording in (entry.say, *entry.also))
        answers = f" {normalise(' '.join(options), language)} " if menu.kind == "decision" else ""
        chats = {
            key: names
            for key, names in here.items()
            if not any(f" {_plain(n, language)} " in answers for n in names)
        }
        everyone = {**here, VILLAGE: [*wordings(language, "named", "village")]}
        named: dict[str, dict[str, list[str]]] = {
            "called": {key: names for key, names in everyone.items() if self._name_of(key)},
            "own-name": {"now": [""]} if menu.asks_a_name else {},
            "chat": chats,
            "stroke": {key: names for key, names in here.items() if pack.chats[key].pet},
            "clues": self._mysteries(),
            "use": {e.id: self._known_as(e) for e in (*menu.entries, *self._actions) if e.use},
            "source": {resource: [self.words.say(f"telling.{resource}-name")] for resource in CAPS},
        }
        return [
            _book(language, kind, tuple((key, tuple(each)) for key, each in names.items()))
            for kind, names in named.items()
            if names
        ]

    def subjects(self) -> Subjects:
        """For "why does the river hiccup?", in whatever words."""
        return {f"clues:{key}": names for key, names in self._mysteries().items()}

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
        if kind in ("chat", "stroke") and name in self.pack.chats:
            return self._chat(name)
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
        if key == "command:options-build":
            return self._wishes()
        if kind == "called" and (called := self._name_of(name)):
            return [echo(called)]
        if kind == "own-name":
            return self._say("own-name")
        if key == "command:neighbours":
            here = [
                self._called(key, self.pack.chats[key])[0] for key in self.pack.chats if self._is_here(key)
            ]
            return self._say("whom-to-talk-to", n=len(here), names=self.words.join(here[-3:], "or"))
        return self._deeds() if key == "command:my-deeds" else None

    def _is_here(self, key: str) -> bool:
        chat = self.pack.chats[key]
        lives_here = chat.when is not None or key not in self.pack.people or key in self.state.villagers
        return lives_here and holds(self.pack, self.state, chat.when)

    def _name_of(self, key: str) -> str | None:
        given, person = self.pack.name_of(key, self.state.names, self.language), self.pack.people.get(key)
        return given or (person.name.of(self.language) if person else None)

    def _called(self, key: str, chat: Chat) -> list[str]:
        person, given = self.pack.people.get(key), self.pack.name_of(key, self.state.names, self.language)
        names = [given] if given else []
        names += [*forms(person.name.of(self.language)), *person.also.of(self.language)] if person else []
        return [*names, *(form for name in chat.also.of(self.language) for form in forms(name))] or [key]

    def _chat(self, key: str) -> list[Line]:
        """The last one that holds and is unheard, since later ones are more particular; else the stalest."""
        stories = (story_of(self.pack, self.state, step) for step in reversed(self.pack.chats[key].lines))
        by_id = {
            f"{crc32(repr([told.text for told in story if isinstance(told, Told)]).encode()):x}": story
            for story in stories
            if story
        }
        if not by_id:
            return self._say("nothing-to-tell")
        chosen = min(by_id, key=lambda each: self._heard.index(each) if each in self._heard else -1)
        self._heard[:] = [*(each for each in self._heard if each != chosen), chosen][-_MOST_CHATS_KEPT:]
        return self._told(by_id[chosen])

    def _clues(self, key: str) -> list[Line]:
        clues = self.pack.mysteries[key].clues if key in self.pack.mysteries else ()
        found = [told for step in clues for told in story_of(self.pack, self.state, step)]
        return self._told(found) if found else self._say("no-clues")

    def _goal(self) -> list[Line]:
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

    def _wishes(self) -> list[Line]:
        """All of them, since those to save for come last."""
        wishes = [entry for entry in self._actions if entry.group == "build" and entry.cost]
        said = [line for entry in wishes for line in lines(priced(self.words, entry) + ".")]
        return said or self._say("nothing-to-build")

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

    def _deeds(self) -> list[Line]:
        player = self.state.player
        recaps = [deed.recap for deed in deeds_of(self.pack, self.state, player) if deed.recap][
            -_LATEST_DEEDS:
        ]
        told = self._told([Told(self.pack.with_names(recap, self.state.names), player) for recap in recaps])
        return self._say("your-deeds" if told else "no-deeds", player=player) + told

    def _told(self, story: Sequence[Happening]) -> list[Line]:
        """As an answer, it comes before any story that is still owed."""
        spoken = narrate(Teller(self.pack, self.language), story, self.state.year).spoken
        return [replace(line, kind="answer") for line in spoken]

    def _say(self, message: str, **values: object) -> list[Line]:
        return lines(self.words.say(f"life.{message}", 0, **values))
