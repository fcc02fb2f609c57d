"""Answers to questions about the village. None of them changes it."""

from collections.abc import Callable

from narrator.dialogue.reading_out import price_lines
from narrator.dialogue.view import events_left
from narrator.pack.steps import ReadNext, Tell
from narrator.phrases.commands import named_phrases
from narrator.phrases.templates import templates
from narrator.phrases.topics import Subjects
from narrator.phrases.vocabulary import Phrase
from narrator.rules.board import on_paper
from narrator.rules.conditions import holds, unhappy_villagers
from narrator.rules.questions import action_holders
from narrator.rules.state import State
from narrator.telling import board, recap
from narrator.telling.lessons import rule
from narrator.telling.lines import Line, lines, story_lines
from narrator.telling.names import Names, amounts, forms


class Facts:
    def __init__(self, names: Names, state: State) -> None:
        self.names, self.state = names, state
        self.pack, self.words, self.language = names.pack, names.words, names.language

    def answer(self, key: str) -> list[Line] | None:
        kind, _, name = key.partition(":")
        named: dict[str, Callable[[str], list[Line] | None]] = {
            "who": self.who,
            "where": self._where,
            "home": self._where,
            "card": self._card,
            "cost": self._cost,
            "not-now": self._why_not,
            "word": lambda key: lines(self.pack.glossary[key].means.of(self.language)),
            "unknown-word": lambda word: self._say("unknown-word", word=word),
            "region": lambda region: board.describe_region(self.names, self.state, region),
        }
        if kind in named:
            return named[kind](name)
        if kind == "rule":
            return lines(rule(self.words, name, on_paper(self.pack, self.state)))
        return self._standing(name) if kind == "command" else None

    def phrases(self) -> list[Phrase]:
        """The questions that name something in this village."""
        language, actions = self.language, self._actions()
        return [
            # Children ask for a favourite action whether or not it is on offer. An offered one wins.
            *(Phrase(f"not-now:{key}", tuple(says)) for key, says in actions.items()),
            *named_phrases(language, "where", self._stickers()),
            *named_phrases(language, "home", self._homes()),
            *named_phrases(language, "card", self._cards()),
            *named_phrases(language, "cost", {key: actions[key] for key in self._priced_actions()}),
        ]

    def action_phrases(self) -> list[Phrase]:
        """Of those that the players know of. To name any other would give it away."""
        held = {key: self.pack.actions[key] for key in action_holders(self.pack, self.state)}
        actions = {key: a for key, a in held.items() if a.when is None or f"did.{key}" in self.state.counts}
        return [
            Phrase(f"not-now:{key}", (a.say.of(self.language), *a.also.of(self.language)))
            for key, a in actions.items()
        ]

    def explained(self) -> Subjects:
        glossary, language = self.pack.glossary.items(), self.language
        words = {
            f"word:{key}": [entry.word.of(language), *entry.also.of(language)] for key, entry in glossary
        }
        return words | {f"who:{key}": names for key, names in self._people().items()}

    def _why_not(self, key: str) -> list[Line]:
        action, state = self.pack.actions[key], self.state
        if state.agenda[0].kind != "afternoon":
            return self._say("not-yet")
        # A visit that has nothing more to tell is not over for good: its page goes on in a later year.
        visits = any(isinstance(step, ReadNext) for step in action.then)
        is_done = (
            f"did.{key}" in state.counts
            and not visits
            and (action.once or holds(self.pack, state, action.when))
        )
        reason = "done-already" if is_done else "nothing-new" if visits else "not-today"
        return self._say(reason, action=action.say.of(self.language).rstrip(".!?"))

    def lasting_phrases(self) -> list[Phrase]:
        """Those that are the same all through a campaign."""
        language, everyone = self.language, self.pack.people.items()
        # Without the other cases of "die Bäckerin", which the recognisers would have to list as well.
        names = {key: [*forms(p.name.of(language)), *p.also.of(language)] for key, p in everyone}
        people = named_phrases(language, "who", names)
        return people + named_phrases(self.language, "region", self._regions())

    def subjects(self) -> Subjects:
        stickers, homes = self._stickers(), self._homes()
        kinds = {
            "who": self._people(),
            "where": {key: stickers[key] + homes[key] for key in stickers},
            "card": self._cards(),
            "cost": self._actions(),
            "region": self._regions(),
        }
        return {f"{kind}:{key}": names for kind, things in kinds.items() for key, names in things.items()}

    def _people(self) -> dict[str, list[str]]:
        return {key: self.names.person_forms(key) for key in self.pack.people}

    def _stickers(self) -> dict[str, list[str]]:
        return {key: self.names.landmark_forms(key) for key in self.state.stickers}

    def _homes(self) -> dict[str, list[str]]:
        return {key: [*map(self.names.person, stuck.villagers)] for key, stuck in self.state.stickers.items()}

    def _cards(self) -> dict[str, list[str]]:
        return {key: forms(self.names.card(key)) for key in self.state.cards}

    def _regions(self) -> dict[str, list[str]]:
        return {key: [self.words.say(f"board.{key}")] for key in board.NINTHS if self.pack.boards}

    def _actions(self) -> dict[str, list[str]]:
        held = action_holders(self.pack, self.state)
        return {key: [self.pack.actions[key].say.of(self.language)] for key in held}

    def _priced_actions(self) -> list[str]:
        return [key for key in action_holders(self.pack, self.state) if self.pack.actions[key].cost]

    def landmark_phrases(self) -> list[Phrase]:
        landmarks = [*self.state.stickers, *templates(self.language)["landmarks"]]
        homes = self._homes()  # "next to Otto" is next to where he lives
        names = {key: self.names.landmark_forms(key) + homes.get(key, []) for key in landmarks}
        return named_phrases(self.language, "near", names)

    def _say(self, message: str, **values: object) -> list[Line]:
        key = f"village.{message}"
        key = key if on_paper(self.pack, self.state) else self.words.preferring(key, "paperless")
        return lines(self.words.say(key, 0, **values))

    def _list(self, message: str, items: list[str]) -> list[Line]:
        return self._say(message, n=len(items), list=self.words.join(items))

    def _standing(self, command: str) -> list[Line] | None:
        state, names = self.state, self.names
        answers: dict[str, Callable[[], list[Line]]] = {
            "stock": lambda: self._say("stock", amounts=amounts(self.words, state.resources)),
            "happiness": lambda: self._say("happiness", n=state.happiness),
            "whose-turn": self._whose_turn,
            "players": lambda: self._list("players", state.players),
            "year": lambda: self._say("year", year=state.year, years=max(self.pack.years)),
            "turns-left": lambda: self._say("turns-left", n=events_left(self.pack, state)),
            "cards": lambda: self._list("cards", [names.card(key) for key in state.cards]),
            "trophies": lambda: self._list("trophies", [self._trophy(key) for key in state.trophies]),
            "villagers": self._villagers,
            "describe": lambda: board.describe(names, state),
            "recap": lambda: recap.recap(names, state, recap.FULL),
        }
        return answers[command]() if command in answers else None

    def _whose_turn(self) -> list[Line]:
        players, seat = self.state.players, self.state.seat
        after = self._say("up-next", player=players[(seat + 1) % len(players)]) if len(players) > 1 else []
        return self._say("whose-turn", player=players[seat]) + after

    def _cost(self, key: str) -> list[Line] | None:
        """Of an action that lies on the table but is no answer to the open question."""
        if key not in action_holders(self.pack, self.state):
            return None
        action = self.pack.actions[key]
        said = price_lines(
            self.words, action.say.of(self.language), action.cost, self.state.lacks(action.cost)
        )
        return said + (self._why_not(key) if self.state.agenda[0].kind == "afternoon" else [])

    def _trophy(self, key: str) -> str:
        return self.pack.trophies[key].name.of(self.language)

    def _villagers(self) -> list[Line]:
        said = self._list("villagers", [self.names.person(key) for key in self.state.villagers])
        unhappy = [self.names.person(key) for key in unhappy_villagers(self.state)]
        return said + (self._list("unhappy", unhappy) if unhappy else [])

    def who(self, key: str) -> list[Line]:
        about, name = self.pack.people[key].about, self.names.person(key)
        said = lines(self.pack.with_names(about, self.state.names).of(self.language)) if about else []
        if key in unhappy_villagers(self.state):
            return said + self._list("unhappy", [name])
        if key in self.state.villagers:
            return said or self._say("lives-here", name=name)
        return said or self._say("no-villager", name=name)

    def _where(self, key: str) -> list[Line]:
        return board.whereabouts(self.names, self.state, key)

    def _card(self, key: str) -> list[Line]:
        """Its opening text, but no outcome, and then what it can be used for."""
        card, state = self.pack.cards[key], self.state
        said = self._say("card", title=self.names.card(key).rstrip(".!?"))
        for step in card.do:
            if isinstance(step, Tell) and step.when is None:
                said += story_lines(
                    self.pack, self.pack.with_names(step, state.names), self.language, state.player
                )
            elif not isinstance(step, Tell):
                break
        actions = [a.say.of(self.language) for a in card.actions.values() if holds(self.pack, state, a.when)]
        said += self._list("card-actions", actions) if actions else []
        return said + (self._say("card-year-end") if card.year_end else [])
