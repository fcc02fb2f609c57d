"""The rules' open question as a menu of things to say."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from narrator.dialogue.scene import Entry, Menu, Response, quit_entry, stock_entry
from narrator.dialogue.view import PromptKind
from narrator.language import spell
from narrator.pack import steps
from narrator.pack.schema import Action, Group
from narrator.phrases.templates import wordings
from narrator.rules.board import by_hand, on_paper
from narrator.rules.moves import SECOND_RUN, Offer, Question
from narrator.rules.questions import LINGERING, NEAR, action_holders
from narrator.rules.state import State
from narrator.rules.sticking import base_of
from narrator.telling.lines import Line, lines, story_lines
from narrator.telling.names import Names, capitalised, forms
from narrator.telling.teller import variant_of

_KINDS: dict[str, PromptKind] = {
    "side": "setup",
    "either": "setup",
    "place": "placement",
    "decide": "decision",
    "roll": "roll",
    "pause": "continue",
    "morning": "continue",
    "afternoon": "action",
    "between-years": "year_end",
    "end": "end",
}
_GROUP_ORDER = (None, "visit", "build", "trade", "gather")


def group_of(action: Action) -> Group:
    if action.group:
        return action.group
    if action.cost:
        return "build" if any(isinstance(step, steps.Place | steps.Draw) for step in action.then) else "trade"
    return "gather" if any(isinstance(step, steps.Gain) for step in action.then) else "visit"


class VillageMenus:
    """`choose` makes the move for an offer's id; its second argument is the move in words."""

    def __init__(self, names: Names, state: State, choose: Callable[[str, str], Response]) -> None:
        self.names, self.state, self.choose = names, state, choose
        self.pack, self.words, self.language = names.pack, names.words, names.language

    def menu(self, asked: Question, length: str) -> Menu:
        entries = [self._entry(asked, offer) for offer in asked.offers]
        if asked.kind == "afternoon":
            entries.sort(
                key=lambda e: (bool(e.missing), not e.new, 0 if e.new else _GROUP_ORDER.index(e.group))
            )
        if asked.kind in ("between-years", "end"):
            entries.append(quit_entry(self.words))
        player = None if asked.together else self.state.player
        question = self._question(asked, length)
        chime = asked.kind in ("morning", "afternoon")
        lead, lingers = tuple(self._lead(asked, length)), asked.about == LINGERING and asked.kind == "pause"
        return Menu(_KINDS[asked.kind], tuple(entries), question, lead, player, chime, lingers)

    def _question(self, asked: Question, length: str) -> str:
        name: str = asked.kind
        if asked.kind == "place" and by_hand(self.state):
            name = "place-by-hand"
        elif asked.kind == "end" and not any(offer.id == SECOND_RUN for offer in asked.offers):
            name = "last-end"
        elif asked.kind == "pause" and asked.about == LINGERING:
            name = "linger"
        who = "group" if asked.together else "player"
        key = self.words.preferring(f"asking.{name}", length)
        sticker = capitalised(self.names.sticker(asked.about)) if asked.kind == "place" else ""
        return self.words.say(key, variant_of(self.state), player=self.state.player, who=who, sticker=sticker)

    def _lead(self, asked: Question, length: str) -> list[Line]:
        if asked.kind == "decide" and (ask := self.pack.outline.decision(asked.about).ask):
            return [
                replace(line, kind="question")
                for line in story_lines(self.pack, ask, self.language, self.state.player)
            ]
        if asked.kind != "place":
            return []
        name, code = self.names.sticker(asked.about), self.pack.stickers[asked.about].code
        message = "sticker-code" if code and by_hand(self.state) else "sticker"
        is_in_the_question = length == "short" and not by_hand(self.state)
        text = "" if is_in_the_question else self.words.say(f"asking.{message}", sticker=name, code=code)
        said = lines(text, "question")
        if base := base_of(self.pack, self.state, self.state.agenda[0]):
            said += lines(
                self.words.say("asking.sticker-over", old=self.names.sticker_dative(base)), "question"
            )
        return said

    def _entry(self, asked: Question, offer: Offer) -> Entry:
        key, pack = offer.id, self.pack
        if asked.kind == "side":
            return self._named(key, pack.boards[key].name.of(self.language))
        if asked.kind == "either":
            return replace(
                self._named(key, self.names.sticker(key), *self.names.landmark_forms(key)), picture=key
            )
        if asked.kind == "place" and key.startswith(NEAR):
            landmark = key.removeprefix(NEAR)
            near = wordings(self.language, "named", "near", self.names.landmark_forms(landmark))
            picture = landmark if landmark in pack.stickers else None
            entry = self._named(key, self.names.place(landmark), *near)
            return replace(entry, picture=picture, take=partial(self.choose, key, self._placing(asked)))
        if asked.kind == "roll" and key.isdigit():
            face = spell(int(key), self.language)
            entry = self._named(key, face, *wordings(self.language, "answers", "face", [face]))
            rolled = self.words.say("telling.rolled", n=int(key))
            return replace(entry, reveals=True, listed=False, meanwhile=rolled)
        if asked.kind == "decide" and (option := pack.outline.decision(asked.about).options.get(key)):
            return self._from_pack(offer, option)
        if asked.kind == "afternoon" and (holder := action_holders(pack, self.state).get(key)):
            entry = self._from_pack(offer, pack.actions[key])
            tried = f"did.{key}" in self.state.counts
            return replace(
                entry, tried=tried, group=group_of(pack.actions[key]), picture=entry.picture or holder[1]
            )
        say = wordings(self.language, "answers", key)[0]
        label = self._morning_begun() if asked.kind == "morning" else say
        label = self._placing(asked) if asked.kind == "place" else label
        entry = stock_entry(self.words, key, partial(self.choose, key, label))
        opening = {"morning": "telling.morning", "roll": "telling.rolling"}.get(asked.kind)
        meanwhile = self.words.say(opening, variant_of(self.state)) if opening else entry.meanwhile
        return replace(entry, reveals=asked.kind == "roll", meanwhile=meanwhile)

    def _morning_begun(self) -> str:
        return self.words.say("asking.card-drawn" if on_paper(self.pack, self.state) else "asking.day-begun")

    def _placing(self, asked: Question) -> str:
        """For undo: "you choose" would not tell what is taken back."""
        sticker = self.names.sticker_dative(asked.about)
        article, _, noun = sticker.partition(" ")
        return self.words.say("asking.sticker-placed", sticker=sticker, article=article, noun=noun)

    def _named(self, key: str, say: str, *also: str) -> Entry:
        return Entry(key, say, partial(self.choose, key, say), also or tuple(forms(say)))

    def _from_pack(self, offer: Offer, option: steps.Option) -> Entry:
        say = option.say.of(self.language)
        # A sticker that the option itself names is no secret. Any other would give its outcome away.
        placed = (step.place for step in option.then if isinstance(step, steps.Place))
        built = next((key for key in placed if self._is_named_in(say, key)), None)
        return Entry(
            offer.id,
            say,
            partial(self.choose, offer.id, say),
            option.also.of(self.language),
            offer.cost,
            offer.missing,
            translation=option.say.en if self.language == "de" else option.say.de,
            reveals=True,
            new=offer.new,
            picture=built,
            known_as=tuple(self.names.landmark_forms(built)) if built else (),
        )

    def _is_named_in(self, say: str, sticker: str) -> bool:
        """By its noun, or by the end of it: "Ofen bauen" names "der Backofen"."""
        noun = self.names.sticker(sticker).split()[-1].lower()
        return any(len(word) > 3 and noun.endswith(word) for word in say.lower().split())
