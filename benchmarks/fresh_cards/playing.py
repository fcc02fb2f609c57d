"""One labelled card in a box village of its own. Only the icons carry over from card to card."""

import re
import shutil
from collections import Counter

from rapidfuzz import fuzz

from narrator.box.formulas.lexicon import lexicon
from narrator.box.library import Library
from narrator.box.playing.gaps import Gap
from narrator.box.playing.pictures import look_at
from narrator.language import Problem, wording
from tests.support.family import Family

from . import truth
from .labels import MARKS, Books, Card, Effect, Step

_MOST_PROMPTS = 30
_SAY = {
    "de": {
        "have": "wir haben {} Holz, {} Nahrung, {} Gold, {} Erz und {} Herzen",
        "villager": "{} wohnt im Dorf",
        "trophy": "erhalte die Trophäe {} ({})",
        "subtitle": "die Trophäe {} hat den Untertitel {}",
        "keep": "behalte Karte {}",
        "misfortune": "klebe einen Unglück-Sticker {}",
        "progress": "klebe einen Fortschritt-Sticker {}",
        "places": ("neben {}", "auf Karte {}"),
        "take": "nimm Karte {}",
        "anyway": "trotzdem vorlesen",
        "year_end": "das Jahr ist zu Ende",
        "answers": ("nein", "ja", "nichts", "offen lassen"),
    },
    "en": {
        "have": "we have {} wood, {} food, {} gold, {} ore and {} hearts",
        "villager": "{} lives in the village",
        "trophy": "gain the trophy {} ({})",
        "subtitle": "the trophy {} has the subtitle {}",
        "keep": "keep card {}",
        "misfortune": "place a misfortune sticker {}",
        "progress": "place a progress sticker {}",
        "places": ("next to {}", "on card {}"),
        "take": "take card {}",
        "anyway": "read it anyway",
        "year_end": "the year is over",
        "answers": ("no", "yes", "nothing", "leave it open"),
    },
}


def play(card: Card, jpeg: bytes) -> "Game":
    folder = Library(card.language).files.folder
    for path in folder.glob("*"):
        if path.name != "icons.json":
            shutil.rmtree(path) if path.is_dir() else path.unlink()
    game = Game(card)
    try:
        game.run(jpeg)
    finally:
        game.family.host.close()
    return game


class Game:
    def __init__(self, card: Card) -> None:
        self.card, self.say = card, _SAY[card.language]
        self.family = Family(card.language, pack="box", save=card.id, players="Mia")
        self.scene = self.family.host.scene
        self.tally: Counter[str] = Counter()
        self.questions: list[str] = []
        self.remarks: list[str] = []
        self._heard, self._secret = "", {*card.never, *(word for step in card.steps for word in step.reveals)}
        self._fetched: Counter[str] = Counter()
        self._this = ""

    def run(self, jpeg: bytes) -> None:
        self._set_up(self.card.before)
        stages: list[list[Step]] = []
        for step in self.card.steps:
            stages += [] if step.do in ("choose", "accept", "decline") else [[]]
            stages[-1].append(step)
        before, is_on = self.card.before, True
        for stage in stages:
            found, self._heard = self._books(), ""
            is_on = is_on and self._begin(stage[0], jpeg)
            if is_on:
                self._answer(stage)
            self._judge(stage, before, self._books(), found, is_on)
            before = stage[-1].after
        self.tally["questions"] = len(self.questions)

    # Playing

    def _type(self, text: str) -> None:
        self._listen(self.family.type(text))

    def _listen(self, said: str | None) -> None:
        self._heard += f" {said}"
        shown = f"{said} {[option.say for option in self.family.view.options]}"
        for word in [word for word in self._secret if re.search(rf"\b{re.escape(word)}\b", shown, re.I)]:
            self._secret.discard(word)
            self.tally["early"] = 1
            self.remarks.append(f"heard early: {word}")

    def _go_on(self) -> None:
        self._type(next(o.say for o in self.family.view.options if o.id in ("continue", "done")))

    def _set_up(self, books: Books) -> None:
        """As a family would that brings its village along."""
        while self.scene.village.agenda[0].kind != "morning":
            self._go_on()
        say, stock = self.say, [books.stock[what] for what in ("wood", "food", "gold", "ore")]
        orders = [say["have"].format(*stock, books.happiness)]
        orders += [say["villager"].format(name) for name in books.villagers]
        for trophy in books.trophies:
            orders += [say["trophy"].format(trophy.name, trophy.colour)]
            orders += [say["subtitle"].format(trophy.name, trophy.subtitle)] * bool(trophy.subtitle)
        orders += [say["keep"].format(number) for number in books.in_play]
        for mark in MARKS:
            for place, n in getattr(books, mark).items():
                orders += [say[mark].format(say["places"][place[0].isdigit()].format(place))] * n
        for order in orders:
            before = self.scene.village
            self.family.type(order)
            if self.scene.village == before:
                self.tally["not set up"] += 1
                self.remarks.append(f"not understood: {order}")

    def _begin(self, step: Step, jpeg: bytes) -> bool:
        self._secret -= set(step.reveals)
        if step.do == "draw":
            return self._show(jpeg)
        if step.do == "year_end":
            self._type(self.say["year_end"])
            return True
        if self.scene.village.agenda[0].kind == "morning":
            self._go_on()
        actions = [option for option in self.family.view.options if option.id not in ("done", "continue")]
        named = [
            option for option in actions if fuzz.partial_ratio(step.words.lower(), option.say.lower()) > 75
        ]
        if named:
            self._type(max(named, key=lambda option: fuzz.ratio(step.words.lower(), option.say.lower())).say)
        return bool(named)

    def _show(self, jpeg: bytes) -> bool:
        if self.card.number:
            self.family.type(self.say["take"].format(self.card.number.rstrip("AB")))
        try:
            shown = look_at(jpeg, self.card.language)
        except Problem as problem:
            self.tally["refused"] += 1
            self.remarks.append(str(problem))
            return False
        self._listen(self.family.give(shown))
        if (self.card.number or "").endswith("B") and not self.scene.library.entries():
            self._type(self.say["anyway"])  # the narrator rightly says that this copy is for the second run
        reading = shown.reading
        while reading.question:
            answer = truth.front_is(reading, self.card)
            self._asked(reading.question.kind, self.say["answers"][answer])
            reading = reading.answered(answer)
        return True

    def _asked(self, kind: str, answer: str) -> None:
        self.questions.append(kind)
        self.remarks.append(
            f"asked ({kind}): {' '.join(line.text for line in self.family.reply.lines[-3:])} → {answer}"
        )
        self._type(answer)

    def _answer(self, stage: list[Step]) -> None:
        """Until the card, the action or the year's end is over."""
        steps = stage[1:]
        for _ in range(_MOST_PROMPTS):
            view, task, gap = self.family.view, self.scene.village.agenda[0], self.scene._open_question()
            if isinstance(gap, Gap):
                self._asked(gap.doubt.kind, self._in_gap(gap))
            elif view.kind == "confirm":
                asked, entries = self.scene.menu().question, self.scene.library.entries()
                holds = task.kind != "decide" or truth.fact_holds(asked, entries[0].card, self.card, stage)
                self._asked("fact" if task.kind == "decide" else "which card", self.say["answers"][holds])
            elif view.kind == "decision" and steps:
                self._choose(steps.pop(0))
            elif view.kind == "decision":
                self._asked("needless choice", view.options[-1].say)
            elif (
                task.kind in ("morning", "afternoon", "between-years")
                or "pause.closing" in self.scene.village.agenda[1].ref
            ):
                return
            else:
                self._fetched.update(filter(None, [view.state["awaiting"]]))
                self._go_on()

    def _in_gap(self, gap: Gap) -> str:
        printed = truth.in_gap(gap.doubt, gap.entry.card.source, self.card)
        if gap.doubt.kind not in ("icon", "resource"):
            return printed or self.say["answers"][3]
        is_ornament = gap.doubt.icon and printed in ("", "action", "book")
        return lexicon(self.card.language).nouns.get(printed) or self.say["answers"][2 if is_ornament else 3]

    def _choose(self, step: Step) -> None:
        self._secret -= set(step.reveals)
        options = self.family.view.options
        if step.do != "choose":
            self._type(options[0 if step.do == "accept" else -1].say)
            return
        scores = [fuzz.partial_ratio(step.words.lower(), option.say.lower()) for option in options]
        by_place = min(step.position or 1, len(options)) - 1
        self._type(
            options[
                by_place if scores[by_place] == max(scores) or max(scores) < 80 else scores.index(max(scores))
            ].say
        )

    # Judging

    def _books(self) -> Counter[str]:
        """All that an effect can change, each as a count."""
        state, pack, language = self.scene.village, self.scene.pack, self.card.language
        self._this = next((entry.key for entry in self.scene.library.entries()), "")

        def card(key: str) -> str:
            return "this" if key == self._this else key

        books = Counter({**state.resources, "happiness": state.happiness})
        books.update(f"sticker {key.upper()}" for key in state.stickers)
        books.update(f"card {card(key)}" for key in state.cards)
        books.update({f"fetched {key}": n for key, n in self._fetched.items()})
        books.update(f"villager {_name(pack.people[key].name.of(language))}" for key in state.villagers)
        books["nameless villagers"] = state.villager_count - len(state.villagers)
        for key in state.trophies:
            books[f"trophy {_name(pack.trophies[key].name.of(language))} {pack.trophies[key].colour}"] += 1
        for name, n in state.marks.items():
            mark, kind, key = (*name.split(".", 2), "")[:3]
            books[f"{mark} {_name(key) if kind == 'person' else card(key)}"] += n
        return books

    def _counter(self, effect: Effect) -> str:
        kind, what, _ = effect
        is_this = what in ("", "this", self.card.number)
        if kind in MARKS:
            return f"{kind} {'this' if is_this else _name(what)}"
        if kind == "trophy":
            name, _, colour = what.partition(" (")
            colours = lexicon(self.card.language)
            return f"trophy {_name(name)} {colours.tables['colours'].get(colours.plain(colour[:-1]))}"
        return {
            **dict.fromkeys(("gain", "lose", "spend"), what),
            **dict.fromkeys(("sticker", "remove_sticker"), f"sticker {what}"),
            **dict.fromkeys(("card", "read"), f"fetched {what}"),
            **dict.fromkeys(("villager", "villager_leaves"), f"villager {_name(what)}"),
            **dict.fromkeys(("keep", "discard"), f"card {'this' if is_this else what}"),
        }[kind]

    def _judge(
        self, stage: list[Step], before: Books, now: Counter[str], was: Counter[str], ran: bool
    ) -> None:
        after, effects = stage[-1].after, [effect for step in stage for effect in step.effects]
        due = Counter({what: n - before.stock[what] for what, n in after.stock.items()})
        due["happiness"] = after.happiness - before.happiness
        for effect in (effect for effect in effects if effect.kind not in ("gain", "lose", "spend")):
            counter = self._counter(effect)
            goes = effect.kind in ("discard", "remove_sticker", "villager_leaves")
            due[counter] = -was[counter] if goes else due[counter] + effect.amount
            if effect.kind == "villager_leaves":
                due[f"misfortune {_name(effect.what)}"] = -was[f"misfortune {_name(effect.what)}"]
        left = wording(self.card.language).say("library.left-to-you")
        is_named = left in self._heard
        off = {key for key in {*now, *was, *due} if now[key] - was[key] != due[key]}
        for effect in effects:
            counter = self._counter(effect)
            # The labels do not say which stickers are on the board, so only the telling can show a removal.
            is_told = effect.kind != "remove_sticker" or (effect.what in self._heard and not is_named)
            is_right = ran and counter not in off and is_told
            for suffix in ("", " proper")[: 1 if effect.kind in ("keep", "discard") else 2]:
                self.tally.update({f"effects{suffix}": 1, f"applied{suffix}": is_right})
            if not is_right and now[counter] == was[counter]:
                is_waived = effect.kind == "spend" and not is_named and now != was
                self.tally["waived" if is_waived else "left" if is_named else "missed"] += 1
                self.remarks.append(f"not applied: {effect}")
        for key in (key for key in off if now[key] != was[key]):
            self.tally["wrong"] += 1
            self.remarks.append(f"wrong: {key} {now[key] - was[key]:+}, not {due[key]:+}")
        if off:
            self.remarks += [repr(entry.card.source) for entry in self.scene.library.entries()]


def _name(name: str) -> str:
    """A title before a name makes no other person."""
    return re.split(r"[\W_]+", name.lower().strip())[-1]
