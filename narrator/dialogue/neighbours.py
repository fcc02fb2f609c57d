"""A word with whoever lives in the village, or a stroke for an animal. It is no move."""

from collections.abc import Iterable
from functools import cached_property
from zlib import crc32

from narrator.dialogue.scene import Menu
from narrator.pack.schema import VILLAGE
from narrator.phrases.open_slots import AskedAbout
from narrator.phrases.spelling import normalise, plain_name
from narrator.phrases.templates import everyday, templates, wordings
from narrator.phrases.topics import Subjects
from narrator.rules.asides import story_of
from narrator.rules.conditions import holds
from narrator.rules.happenings import Told
from narrator.rules.state import State
from narrator.telling.lines import Line, lines
from narrator.telling.names import Names, forms
from narrator.telling.narration import told_aside
from narrator.telling.teller import echo

NOT_HERE = "not-here:"
_MOST_CHATS_KEPT, _EXAMPLES = 600, 3
_BETWEEN_STORIES = ("morning", "afternoon", "between-years", "end")

Called = dict[str, list[str]]  # what each may be called, by the id of its chat


class Neighbours:
    """At one question. `heard` has the chats that this group has heard, the latest last, and is added to."""

    def __init__(self, names: Names, state: State, heard: list[str], menu: Menu) -> None:
        self.names, self.state, self._heard, self._menu = names, state, heard, menu
        self.pack, self.words, self.language = names.pack, names.words, names.language

    def listed(self) -> dict[str, Called]:
        """By the kind of phrase. At a decision about Rosa, "talk to Rosa" may be an answer."""
        everyone = {**self._here, VILLAGE: [*wordings(self.language, "named", "village")]}
        return {
            "called": {key: names for key, names in everyone.items() if self._name_of(key)},
            "chat": self._in_no_option(self._here) if self._menu.kind == "decision" else self._here,
            "stroke": {key: names for key, names in self._here.items() if self.pack.chats[key].pet},
        }

    def unlisted(self) -> list[AskedAbout]:
        """Inside a story, a stranger may be standing at the door, and "feed the goose" may be an answer."""
        if self.state.agenda[0].kind not in _BETWEEN_STORIES:
            return []
        named, looser = templates(self.language)["named"], everyday(self.language)["named"]
        calling = [*named["chat"], *named["stroke"], *looser["chat"]]
        here = self._in_no_option(self._here, self.state.players)
        away = {key: self._called(key) for key in self.pack.chats if key not in self._here}
        elsewhere = {name for names in self._here.values() for name in names}  # "the dog" may be another
        away = self._in_no_option(away, self.state.players)
        # An animal has no address, so the way to find it is to meet it.
        pets = {key: names for key, names in here.items() if self.pack.chats[key].pet}
        return [
            (calling, {f"chat:{key}": names for key, names in here.items()}),
            (named["where"], {f"chat:{key}": names for key, names in pets.items()}),
            (
                [*calling, *named["home"]],
                {NOT_HERE: [name for names in away.values() for name in names if name not in elsewhere]},
            ),
        ]

    def subjects(self) -> Subjects:
        """For "Otto, why are you sad?"."""
        return {f"chat:{key}": names for key, names in self._in_no_option(self._here).items()}

    def answer(self, key: str) -> list[Line] | None:
        kind, _, name = key.partition(":")
        if kind in ("chat", "stroke") and name in self.pack.chats:
            return self._chat(name)
        if kind == "called" and (called := self._name_of(name)):
            return [echo(called)]
        if key == NOT_HERE:
            return self._say("not-here")
        if key == "command:neighbours":
            return self._some("whom-to-talk-to", [*self._here][-_EXAMPLES:])
        if key == "command:pets":
            pets = [key for key in self._here if self.pack.chats[key].pet]
            return self._some("whom-to-stroke", pets[:_EXAMPLES])
        return None

    @cached_property
    def _here(self) -> Called:
        return {key: self._called(key) for key in self.pack.chats if self._is_here(key)}

    def _is_here(self, key: str) -> bool:
        chat = self.pack.chats[key]
        lives_here = chat.when is not None or key not in self.pack.people or key in self.state.villagers
        return lives_here and holds(self.pack, self.state, chat.when)

    def _in_no_option(self, called: Called, nor_among: Iterable[str] = ()) -> Called:
        options = (wording for entry in self._menu.entries for wording in (entry.say, *entry.also))
        taken = f" {normalise(' '.join([*options, *nor_among]), self.language)} "
        return {
            key: names
            for key, names in called.items()
            if not any(f" {plain_name(name, self.language)} " in taken for name in names)
        }

    def _name_of(self, key: str) -> str | None:
        given = self.pack.name_of(key, self.state.names, self.language)
        return given or (self.names.person(key) if key in self.pack.people else None)

    def _called(self, key: str) -> list[str]:
        given = self.pack.name_of(key, self.state.names, self.language)
        names = [given] if given else []
        names += self.names.person_forms(key) if key in self.pack.people else []
        names += (form for name in self.pack.chats[key].also.of(self.language) for form in forms(name))
        return list(dict.fromkeys(names)) or [key]

    def _some(self, message: str, keys: Iterable[str]) -> list[Line]:
        names = [self._here[key][0] for key in keys]
        return self._say(message, n=len(names), names=self.words.join(names, "or"))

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
        return told_aside(self.names, by_id[chosen], self.state.year)

    def _say(self, message: str, **values: object) -> list[Line]:
        return lines(self.words.say(f"life.{message}", 0, **values))
