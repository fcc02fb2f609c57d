"""The story that led up to the open question: to hear again, to ask about, and to understand answers by."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import get_args

from narrator.dialogue.facts import Facts
from narrator.dialogue.scene import Menu, Response
from narrator.pack.schema import Voice
from narrator.rules.questions import action_holders
from narrator.rules.state import State
from narrator.storage.save import Save
from narrator.telling.lines import Line, lines
from narrator.telling.names import Names, forms
from narrator.telling.narration import last_passage

_VOICES_OF = {"he": ("man", "old-man", "boy"), "she": ("woman", "old-woman", "girl"), "that": get_args(Voice)}


@dataclass(frozen=True)
class JustTold:
    names: Names
    state: State
    save: Save
    menu: Menu

    def command(self, key: str) -> Response | None:
        match key.removeprefix("command:").split("-"):
            case ["passage"]:
                return Response(self.passage(), rewound=True)
            case ["who", "that" | "he" | "she" as whom]:
                return self._who_was_that(whom)
            case ["he" | "she" as whom, "said"]:
                return self._said_again(whom)
        return None

    def passage(self, resuming: bool = False) -> list[Line]:
        """On resuming, only a decision or a roll needs it."""
        if resuming:
            return self._told(whole_card=False) if self.menu.kind in ("decision", "roll") else []
        told = self._told(whole_card=self.menu.kind == "action")
        return told or lines(self.names.words.say("village.no-passage"))

    def background(self) -> list[str]:
        """The passage, what the options belong to, and who the people in all that are."""
        names, menu, people = self.names, self.menu, self.names.pack.people
        told = self._told(whole_card=False) if menu.kind in ("decision", "setup") else []
        sentences = [f"{x.speaker}: {x.text}" if x.speaker else x.text for x in (*told, *menu.lead)]
        holders = action_holders(names.pack, self.state) if menu.kind == "action" else {}
        for entry in menu.entries:
            card, sticker = holders.get(entry.id, (None, entry.picture))
            about = [names.card(card)] if card else []
            if sticker and (stuck := self.state.stickers.get(sticker)):
                about += [names.sticker(sticker), *map(names.person, stuck.villagers)]
            sentences += [" ".join([entry.say.rstrip(".!?"), *about])] if about else []
        text = " ".join([*sentences, *(entry.say for entry in menu.entries)])
        mentioned = (people[key] for key in people if self._last_mention(key, text) >= 0)
        return sentences + [person.about.of(names.language) for person in mentioned if person.about]

    def _told(self, whole_card: bool) -> list[Line]:
        return last_passage(self.save.looking_back(), whole_card)

    def _who_was_that(self, whom: str) -> Response:
        if person := self._last_met([*self._told(whole_card=True), *self.menu.lead], whom):
            return Response(Facts(self.names, self.state).who(person))
        return Response(lines(self.names.words.say("village.only-me")))

    def _said_again(self, whom: str) -> Response:
        """What that person said last, or else the whole passage."""
        by_speaker = groupby(self._told(whole_card=True), lambda line: line.speaker)
        speeches = [[*said] for speaker, said in by_speaker if speaker]
        fitting = [speech for speech in speeches if speech[0].voice in _VOICES_OF[whom]] or speeches
        if not fitting:
            return Response(self.passage(), rewound=True)
        # As an answer, it comes before any story that is still owed.
        return Response([replace(line, kind="answer") for line in fitting[-1]])

    def _last_met(self, told: Sequence[Line], whom: str) -> str | None:
        """Who spoke last, or else was named last."""
        people = [key for key, person in self.names.pack.people.items() if person.voice in _VOICES_OF[whom]]
        for text in (" ".join(line.speaker or "" for line in told), " ".join(line.text for line in told)):
            at, key = max(((self._last_mention(key, text), key) for key in people), default=(-1, ""))
            if at >= 0:
                return key
        return None

    def _last_mention(self, key: str, text: str) -> int:
        name = re.escape(forms(self.names.person(key))[-1])
        return max((found.start() for found in re.finditer(rf"\b{name}s?\b", text)), default=-1)
