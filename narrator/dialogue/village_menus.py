"""The rules' open question as a menu of things to say."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import takewhile

from narrator.dialogue.afternoon import goal_steps, group_of, in_order
from narrator.dialogue.scene import Entry, Menu, Response, quit_entry, stock_entry
from narrator.dialogue.view import PromptKind
from narrator.language import spell
from narrator.pack import steps
from narrator.pack.basics import CAPS, Resource, Text
from narrator.phrases.templates import answer_wordings, wordings
from narrator.rules import game
from narrator.rules import happenings as h
from narrator.rules.agenda import EndlessLoop
from narrator.rules.board import by_hand, on_paper
from narrator.rules.moves import SECOND_RUN, YOU_CHOOSE, Choose, GiveName, Move, Offer, Question
from narrator.rules.questions import NEAR, action_holders, actions_on_offer, lingers, paused_at
from narrator.rules.state import State
from narrator.rules.sticking import base_of
from narrator.telling.lines import Line, LineKind, lines, story_lines
from narrator.telling.names import Names, amounts, capitalised, forms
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
_WORTH_IT = (h.HappinessChanged, h.StickerPlaced, h.TrophyWon, h.GoalMoved, h.Marked)


class VillageMenus:
    """The second argument of `make` is the move in words."""

    def __init__(self, names: Names, state: State, make: Callable[[Move, str], Response]) -> None:
        self.names, self.state, self._make = names, state, make
        self.pack, self.words, self.language = names.pack, names.words, names.language

    def choose(self, option: str, label: str) -> Response:
        return self._make(Choose(option), label)

    def actions(self) -> list[Entry]:
        """What an afternoon would offer, if it were now."""
        asked = Question("afternoon", actions_on_offer(self.pack, self.state))
        return [self._entry(asked, offer) for offer in in_order(self.pack, self.state, asked.offers)]

    def menu(self, asked: Question, length: str, joining_in: bool) -> Menu:
        match paused_at(self.pack, self.state):
            case steps.JoinIn() as step if joining_in:
                return self._joining_in(asked, step)
            case steps.AskName() as step:
                return self._naming(asked, step)
        offers = in_order(self.pack, self.state, asked.offers) if asked.kind == "afternoon" else asked.offers
        entries = [self._entry(asked, offer) for offer in offers]
        if asked.kind in ("between-years", "end"):
            entries.append(quit_entry(self.words))
        player = None if asked.together else self.state.player
        question = self._question(asked, length)
        chime = asked.kind in ("morning", "afternoon")
        lead, rings = tuple(self._lead(asked, length)), lingers(self.pack, self.state)
        menu = Menu(_KINDS[asked.kind], tuple(entries), question, lead, player, chime, rings)
        return replace(menu, wishes_apart=asked.kind == "afternoon" and length == "short")

    def _joining_in(self, asked: Question, step: steps.JoinIn) -> Menu:
        way_on = self._entry(asked, asked.offers[0])
        cheer = self._told(step.cheer, "story") or tuple(lines(self.words.say("life.joined-in")))

        def take() -> Response:
            response = way_on.take()
            return replace(response, lines=(*cheer, *response.lines))

        entry = replace(way_on, take=take, meanwhile="")
        return Menu("continue", (entry,), "", self._told(step.ask, "question"), joins_in=True)

    def _naming(self, asked: Question, step: steps.AskName) -> Menu:
        way_on, default = (
            self._entry(asked, asked.offers[0]),
            self.pack.name_of(step.name, self.state.names, self.language) or "",
        )
        keep = self.words.say("life.keep-name", name=default)
        also = (keep, way_on.say, *way_on.also, *answer_wordings(self.language, YOU_CHOOSE))
        entries = [replace(way_on, say=default, also=also, listed=True)]
        for n, name in enumerate(
            (each.of(self.language) for each in self.pack.names[step.name].suggestions), 1
        ):
            entries.append(Entry(f"name-{n}", name, partial(self._make, GiveName(name), name)))
        lead, player = self._told(step.ask, "question"), None if asked.together else self.state.player
        return Menu(
            "continue", tuple(entries), self.words.say("life.what-name"), lead, player, asks_a_name=True
        )

    def _told(self, text: Text | None, kind: LineKind) -> tuple[Line, ...]:
        named = self.pack.with_names(text or Text(), self.state.names)
        told = story_lines(self.pack, named, self.language, self.state.player)
        return tuple(replace(line, kind=kind) for line in told)

    def _wasted(self, action: Offer) -> tuple[Resource, ...]:
        """By trying it. That gives no more away than which store it would fill."""
        if (
            action.missing
            or self.state.agenda[0].kind != "afternoon"
            or all(self.state.resources[r] < CAPS[r] for r in CAPS)
        ):
            return ()
        try:
            happenings = game.play(self.pack, self.state, Choose(action.id))[1]
        except EndlessLoop:
            return ()
        own = list(takewhile(lambda each: not isinstance(each, h.YearEnding), happenings))
        gains = [each for each in own if isinstance(each, h.StockChanged) and each.how == "gain"]
        if any(gain.amounts for gain in gains) or any(isinstance(each, _WORTH_IT) for each in own):
            return ()
        return tuple(dict.fromkeys(resource for gain in gains for resource in gain.short))

    def _question(self, asked: Question, length: str) -> str:
        name: str = asked.kind
        if asked.kind == "place" and by_hand(self.state):
            name = "place-by-hand"
        elif asked.kind == "end" and not any(offer.id == SECOND_RUN for offer in asked.offers):
            name = "last-end"
        elif lingers(self.pack, self.state):
            name = "linger"
        who = "group" if asked.together else "player"
        key = self.words.preferring(f"asking.{name}", length)
        sticker = capitalised(self.names.sticker(asked.about)) if asked.kind == "place" else ""
        return self.words.say(key, variant_of(self.state), player=self.state.player, who=who, sticker=sticker)

    def _lead(self, asked: Question, length: str) -> list[Line]:
        if asked.kind == "decide":
            return list(self._told(self.pack.outline.decision(asked.about).ask, "question"))
        if asked.kind == "afternoon":
            return self._lacking_for_the_goal(asked)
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

    def _lacking_for_the_goal(self, asked: Question) -> list[Line]:
        """A step that cannot be paid for is not among the first options, and would be forgotten."""
        ways = goal_steps(self.pack, self.state, asked.offers)
        if not ways or any(way.available for way in ways):
            return []
        missing = amounts(self.words, ways[0].missing)
        return lines(self.words.say("life.goal-lacks", missing=missing), "question")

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
            return replace(entry, picture=picture, take=partial(self.choose, key, self.placing(asked.about)))
        if asked.kind == "roll" and key.isdigit():
            face = spell(int(key), self.language)
            entry = self._named(key, face, *wordings(self.language, "answers", "face", [face]))
            rolled = self.words.say("telling.rolled", n=int(key))
            return replace(entry, reveals=True, listed=False, meanwhile=rolled)
        if asked.kind == "decide" and (option := pack.outline.decision(asked.about).options.get(key)):
            return self._from_pack(offer, option, f"option.{asked.about}.{key}")
        if asked.kind == "afternoon" and (holder := action_holders(pack, self.state).get(key)):
            entry = self._from_pack(offer, pack.actions[key], f"action.{key}")
            entry = replace(entry, tried=f"did.{key}" in self.state.counts, wasted=self._wasted(offer))
            return replace(entry, group=group_of(pack.actions[key]), picture=entry.picture or holder[1])
        say = wordings(self.language, "answers", key)[0]
        label = self._morning_begun() if asked.kind == "morning" else say
        label = self.placing(asked.about) if asked.kind == "place" else label
        entry = stock_entry(self.words, key, partial(self.choose, key, label))
        opening = {"morning": "telling.morning", "roll": "telling.rolling"}.get(asked.kind)
        meanwhile = self.words.say(opening, variant_of(self.state)) if opening else entry.meanwhile
        return replace(entry, reveals=asked.kind == "roll", meanwhile=meanwhile)

    def _morning_begun(self) -> str:
        return self.words.say("asking.card-drawn" if on_paper(self.pack, self.state) else "asking.day-begun")

    def placing(self, key: str) -> str:
        """For undo: "you choose" would not tell what is taken back."""
        sticker = self.names.sticker_dative(key)
        article, _, noun = sticker.partition(" ")
        return self.words.say("asking.sticker-placed", sticker=sticker, article=article, noun=noun)

    def _named(self, key: str, say: str, *also: str) -> Entry:
        return Entry(key, say, partial(self.choose, key, say), also or tuple(forms(say)))

    def _from_pack(self, offer: Offer, option: steps.Option, drawn_as: str) -> Entry:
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
            use=self._told(option.use, "answer"),
            picture=built,
            drawn_as=drawn_as,
            known_as=tuple(self.names.landmark_forms(built)) if built else (),
        )

    def _is_named_in(self, say: str, sticker: str) -> bool:
        """By its noun, or by the end of it: "Ofen bauen" names "der Backofen"."""
        noun = self.names.sticker(sticker).split()[-1].lower()
        return any(len(word) > 3 and noun.endswith(word) for word in say.lower().split())
