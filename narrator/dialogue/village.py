"""A village being played: turns phrases into moves, saves them, and has them told."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, partial

from narrator.dialogue.brevity import only_the_news
from narrator.dialogue.coming_and_going import ComingAndGoing
from narrator.dialogue.facts import Facts
from narrator.dialogue.just_told import JustTold
from narrator.dialogue.neighbours import Neighbours
from narrator.dialogue.new_names import GIVE_NAME, checked
from narrator.dialogue.players import pawn_colours
from narrator.dialogue.scene import Entry, Menu, Response, Scene
from narrator.dialogue.undoing import Undoing
from narrator.dialogue.view import Summary, VillageView, WaitingSticker, occasion, season, summary
from narrator.dialogue.village_life import VillageLife
from narrator.dialogue.village_menus import VillageMenus
from narrator.dialogue.walk import Walk
from narrator.language import Problem, wording
from narrator.pack.schema import VILLAGE, Pack
from narrator.pack.steps import AskName, JoinIn
from narrator.phrases.commands import QuestionBook, named_phrases
from narrator.phrases.templates import templates
from narrator.phrases.topics import Subjects
from narrator.phrases.vocabulary import Phrase, PhraseBook
from narrator.rules import game, moves
from narrator.rules import happenings as h
from narrator.rules.agenda import EndlessLoop
from narrator.rules.board import by_hand, on_paper
from narrator.rules.needs import missing_content
from narrator.rules.places import Places
from narrator.rules.questions import action_holders, lingers, paused_at, question
from narrator.rules.state import Placing, State
from narrator.storage.records import Moment, Village
from narrator.storage.save import Save
from narrator.storage.settings import Settings
from narrator.storage.villages import found_village
from narrator.telling import lessons, recap
from narrator.telling.lessons import Lessons
from narrator.telling.lines import Beat, Line, lines
from narrator.telling.names import Names
from narrator.telling.narration import Narration, lasting_bed, narrate
from narrator.telling.teller import Teller, echo, variant_of

_LEARNING_TURNS = 3
_MOST_SPOTS = 12
_MOST_WAITS = 8  # that are passed over in a row, since a pack may go round in circles
_OF_THE_STORY = (moves.Choose, moves.PlaceAt, moves.PlaceNear, moves.GiveName)


class VillageScene(Scene):
    """`founding` is what a new village begins with; without it the village is resumed."""

    pack: Pack

    def __init__(
        self, pack: Pack, save: Save, settings: Settings, founding: list[Line] | None = None
    ) -> None:
        self.pack, self.save, self.settings = pack, save, settings
        self.words = wording(save.village.language)
        self.names = Names(pack, self.words)
        self._founding = founding
        self._menu: tuple[State, object, Menu] | None = None
        self._village_life: tuple[Menu, VillageLife] | None = None
        self._books: tuple[object, list[PhraseBook]] | None = None

    @property
    def village(self) -> State:
        return self.save.current.state

    def open(self) -> list[Line]:
        """The first sentence is short, since nothing can be heard until it is synthesised."""
        how = "resumed" if self._founding is None else "founded"
        said = [
            *self._say(f"{how}-hello"),
            Line(self.words.say(f"village.{how}", name=self.save.village.name)),
        ]
        if self._founding is not None:
            return said + self._founding
        return said + self.notices() + self._so_far() + self._just_told().passage(resuming=True)

    def _so_far(self) -> list[Line]:
        return recap.recap(self.names, self.village, recap.BRIEF)

    def close(self) -> None:
        self.save.close()

    def summary(self) -> Summary:
        return summary(self.village, self.pack)

    def view(self) -> VillageView:
        state, facts = self.village, Facts(self.names, self.village)
        cards = {key: facts.answer(f"card:{key}") or [] for key in state.cards}
        board = state.side, dict(state.stickers), dict(state.marks), state.villagers
        name = state.names.get(VILLAGE, self.save.village.name)
        view = VillageView(name, self.pack, self.save.number, *board, cards, self._waiting())
        return replace(
            view,
            colours=pawn_colours(state.players, self.save.village.memory.colours),
            occasion=occasion(self.pack, state),
            season=season(self.pack, state),
        )

    def _waiting(self) -> WaitingSticker | None:
        state, task = self.village, self.village.agenda[0]
        if task.kind != "place" or by_hand(state):
            return WaitingSticker(task.ref) if task.kind == "place" else None
        places = Places(self.pack, state, task.ref)
        return WaitingSticker(task.ref, places.legal, tuple(places.good(_MOST_SPOTS)))

    def notices(self) -> list[Line]:
        told = (problem.told(self.words.language) for problem in self.save.take_notices())
        return [line for text in told for line in lines(text, "notice")]

    def is_learning(self) -> bool:
        state = self.village
        return state.run == 1 and state.years_done == 0 and state.turn <= _LEARNING_TURNS

    def is_practised(self) -> bool:
        return self.village.run > 1 or self.village.year > min(self.pack.years)

    def asks_first(self) -> bool:
        return self.menu().player in self.save.village.memory.ask_first

    def menu(self) -> Menu:
        state, manner = self.village, (self.length(self.settings), self.settings.joining_in)
        if self._menu is None or self._menu[0] is not state or self._menu[1] != manner:
            menus = VillageMenus(self.names, state, self.make)
            self._menu = state, manner, menus.menu(question(self.pack, state), *manner)
        return self._menu[2]

    def books(self) -> list[PhraseBook]:
        state, language = self.village, self.words.language
        placing = self.menu().kind == "placement"
        depends_on = (
            list(state.stickers),
            list(action_holders(self.pack, state)),
            state.cards,
            state.players,
            placing,
        )
        if self._books is None or self._books[0] != depends_on:
            facts = Facts(self.names, state)
            phrases = facts.phrases() + (facts.landmark_phrases() if placing else [])
            phrases += named_phrases(language, "leave", {player: [player] for player in state.players})
            self._books = depends_on, [self._lasting_book, QuestionBook(language, phrases)]
        return [*self._books[1], *self._life().books]

    def _life(self) -> VillageLife:
        state, menu = self.village, self.menu()
        if self._village_life is None or self._village_life[0] is not menu:
            menus = VillageMenus(self.names, state, self.make)
            actions = list(menu.entries) if menu.kind == "action" else menus.actions()
            neighbours = Neighbours(self.names, state, self.save.village.memory.chats, menu)
            self._village_life = menu, VillageLife(self.names, state, neighbours, menu, actions)
        return self._village_life[1]

    @cached_property
    def _lasting_book(self) -> PhraseBook:
        language = self.words.language
        animals = {animal: [animal] for animal in templates(language)["animals"]}
        questions = Facts(self.names, self.village).lasting_phrases()
        return QuestionBook(language, questions + named_phrases(language, "animal", animals))

    def subjects(self) -> Subjects:
        return {**Facts(self.names, self.village).subjects(), **self._life().subjects()}

    def foresee(self, entry: Entry) -> list[Line]:
        move = moves.Choose(entry.id)
        try:
            after, happenings = game.play(self.pack, self.village, move)
        except (EndlessLoop, moves.Refused):  # the latter: an entry that is no offer of the rules
            return []
        return self._narrate(move, happenings, after.year).spoken

    def make(self, move: moves.Move, label: str) -> Response:
        """The one way in which the village changes. The move is saved before a word of it is returned."""
        player = self.menu().player
        response = self._make_one(move, label, player)
        said = list(response.lines)
        # Each keeps the label and the player of the move before, which undo names for them all.
        for _ in range(_MOST_WAITS):
            if not (response.moved and isinstance(move, _OF_THE_STORY) and self._goes_on_unasked()):
                break
            beat: Beat = "ring" if lingers(self.pack, self.village) else "paragraph"
            asked = question(self.pack, self.village)
            turn = self._say("your-turn", player=self.village.player) if asked.kind == "morning" else []
            told = [replace(line, chime="turn") for line in turn]
            told += self._make_one(moves.Choose(moves.GO_ON), label, player, follows=True).lines
            said += [replace(line, beat=beat) for line in told[:1]] + told[1:]
        return replace(response, lines=said)

    def _goes_on_unasked(self) -> bool:
        """With real cards, a wait is for the players' hands."""
        step = paused_at(self.pack, self.village)
        if isinstance(step, AskName) or (isinstance(step, JoinIn) and self.settings.joining_in):
            return False
        # In the goal's scene, a moment to join in is also the pause before the year's review.
        if isinstance(step, JoinIn) and all(task.kind != "review" for task in self.village.agenda):
            return True
        is_a_wait = self.village.agenda[0].kind in ("morning", "pause")
        return is_a_wait and not self.settings.waits and bool(self.pack.boards)

    def _make_one(self, move: moves.Move, label: str, player: str | None, follows: bool = False) -> Response:
        was_a_pause = self.village.agenda[0].kind == "pause"
        try:
            state, happenings = game.play(self.pack, self.village, move)
        except moves.Refused as refused:
            return Response(self._refusal(refused))
        except EndlessLoop as loop:
            raise Problem("village.endless-loop", script=loop) from loop
        teacher = self._teacher(state)
        spoken, kept, bed = self._narrate(move, happenings, state.year, teacher)
        spoken = spoken or ([] if was_a_pause and self.pack.boards else [echo(label)])
        spoken += teacher.before(question(self.pack, state), state)
        self.save.record(Moment(state=state, label=label, player=player, said=kept, bed=bed, follows=follows))
        return Response(spoken, moved=True)

    def _teacher(self, state: State) -> Lessons:
        return Lessons(self.words, self.pack, self.save.village.memory.taught, on_paper(self.pack, state))

    def _narrate(
        self, move: moves.Move, happenings: list[h.Happening], year: int, teacher: Lessons | None = None
    ) -> Narration:
        teller = self._teller()
        if teller.brief and not teller.on_paper:
            happenings = only_the_news(happenings, move, self.menu())
        return narrate(teller, happenings, year, teacher, lasting_bed(self.save.current))

    def command(self, key: str, spoken: bool) -> Response | None:
        kind, _, name = key.partition(":")
        if kind == "near":
            return self.make(moves.PlaceNear(name), self.names.place(name))
        if kind == "place" and (cell := re.fullmatch(r"(\d{1,3}),(\d{1,3})", name)):
            return self.make(moves.PlaceAt((int(cell[1]), int(cell[2]))), self._placing())
        if kind == "command" and (handler := self._handlers(spoken).get(name)):
            return handler()
        if key.startswith(GIVE_NAME):
            return self.make(moves.GiveName(checked(name)), name)
        seats = ComingAndGoing(self.names, self.village, self.save.village.memory, self.make)
        if response := seats.command(key) or self._just_told().command(key):
            return response
        said = Facts(self.names, self.village).answer(key)
        said = self._life().answer(key) if said is None else said
        return None if said is None else Response(said)

    def _placing(self) -> str:
        task, menus = self.village.agenda[0], VillageMenus(self.names, self.village, self.make)
        return menus.placing(task.ref) if task.kind == "place" else self.words.say("village.placed")

    def _just_told(self) -> JustTold:
        return JustTold(self.names, self.village, self.save, self.menu())

    def background(self) -> list[str]:
        return self._just_told().background()

    def not_on_offer(self) -> list[Phrase]:
        menu = self.menu()
        actions = Facts(self.names, self.village).action_phrases() if menu.kind == "action" else []
        offered = {f"not-now:{entry.id}" for entry in menu.entries}
        return [phrase for phrase in actions if phrase.key not in offered]

    def explained(self) -> Subjects:
        return Facts(self.names, self.village).explained()

    def animals(self) -> dict[str, str]:
        return dict(self.save.village.memory.animals)

    def _handlers(self, spoken: bool) -> dict[str, Callable[[], Response]]:
        placing = self.words.say("village.placing-changed")
        undoing = Undoing(self.save, self.words, self._arrive, self._goes_on_unasked)
        return {
            "undo": partial(undoing.undo, spoken),
            "redo": undoing.redo,
            "walk": lambda: Walk(self.names, self.village).begin(),
            "place-auto": partial(self.make, moves.SetPlacing("auto"), placing),
            "place-ask": partial(self.make, moves.SetPlacing("ask"), placing),
            "no-lessons": self._stop_teaching,
            "ask-first": partial(self._set_asking_first, True),
            "ask-never": partial(self._set_asking_first, False),
        }

    def _teller(self) -> Teller:
        state, brief = self.village, self.length(self.settings) == "short"
        return Teller(self.pack, self.words.language, variant_of(state), on_paper(self.pack, state), brief)

    def _say(self, message: str, **values: object) -> list[Line]:
        return lines(self.words.say(f"village.{message}", 0, **values))

    def _refusal(self, refused: moves.Refused) -> list[Line]:
        waiting = self.pack.stickers.get(self.village.agenda[0].ref)
        ground = waiting.ground if waiting else "grass"
        return lines(self.words.say(f"board.{refused.reason}", about=refused.about, ground=ground))

    def _arrive(self) -> None:
        """A moment reached by undo may need something that an edit has since taken out of the pack."""
        if missing := missing_content(self.pack, self.village):
            raise Problem("village.content-gone", name=self.save.village.name, missing=", ".join(missing))

    def _stop_teaching(self) -> Response:
        self.save.village.memory.taught.append(lessons.ALL)
        self.save.save_village()
        return Response(self._say("no-lessons"))

    def _set_asking_first(self, wanted: bool) -> Response:
        memory, player = self.save.village.memory, self.village.player
        memory.ask_first = [name for name in memory.ask_first if name != player] + (
            [player] if wanted else []
        )
        self.save.save_village()
        return Response(self._say("ask-first" if wanted else "ask-never", player=player))


def found(
    pack: Pack, village: Village, players: Sequence[str], seed: int, placing: Placing
) -> tuple[Save, list[Line]]:
    """The new save, and what is told up to its first question."""
    state, happenings = game.found(pack, players, seed, placing)
    teller = Teller(pack, village.language, on_paper=on_paper(pack, state))
    lessons = Lessons(teller.words, pack, village.memory.taught, teller.on_paper)
    spoken, kept, bed = narrate(teller, happenings, state.year, lessons)
    spoken += lessons.before(question(pack, state), state)
    return found_village(village, Moment(state=state, said=kept, bed=bed)), spoken
