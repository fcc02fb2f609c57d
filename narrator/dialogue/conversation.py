"""The narrator's manners: carrying out what was decided, helping after a miss, and always asking on."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from narrator.dialogue import reading_out
from narrator.dialogue.deciding import HARMLESS, ask_backs, decide
from narrator.dialogue.inputs import Act, Control, Decision, Ignore, Input, Miss, Proposal, Reply
from narrator.dialogue.open_question import OpenQuestion, about_the_menu
from narrator.dialogue.preferences import LEARN_VOICES, PREFERENCES, change_preference
from narrator.dialogue.scene import CANCEL, Entry, Length, Response, Scene, Take, leave_off
from narrator.dialogue.view import View
from narrator.language import Language, Problem
from narrator.phrases.commands import SAID_NO, SAID_YES, SPACE, UNDO, WAIT, WAKE
from narrator.phrases.meaning.situation import Embedder
from narrator.phrases.templates import wordings
from narrator.phrases.vocabulary import Phrase, Vocabulary
from narrator.storage.settings import Settings
from narrator.telling.lines import Line, lines
from narrator.telling.teller import echo

MISSES_BEFORE_ONE_AT_A_TIME = 2
_LIKELY_OPTIONS, _FIRST_OFFERED = 9, 3
_CONTROLS: dict[str, Control] = {"stop": "stop", "skip": "skip", "back": "back"}


class Conversation:
    """It knows nothing of the game but what its scene tells it. One thread feeds it."""

    def __init__(
        self,
        scene: Scene,
        settings: Settings,
        embed: Embedder | None,
        lobby: Callable[[Language], Scene],
    ) -> None:
        self.settings, self.embed, self._lobby = settings, embed, lobby
        self._undo: Take | None = None
        self._question = OpenQuestion(scene, embed)
        self.offers_to_learn = False  # asked between two turns
        self._paused = False
        self._last_said: Sequence[Line] = ()

    # Nothing changes

    @property
    def scene(self) -> Scene:
        return self._question.scene

    @property
    def language(self) -> Language:
        return self.scene.words.language

    def view(self) -> View:
        scene, (kind, options) = self.scene, self._question.prompt()
        asked = self._say("paused") if self._paused else self._question.without_options()
        question = " ".join(line.text for line in asked)
        return View(
            self.language,
            kind,
            question,
            options,
            scene.summary(),
            scene.animals(),
            scene.view(),
            self._paused,
            self._question.proposal.key if self._question.proposal else None,
            self._question.proposed(),
        )

    def vocabulary(self) -> Vocabulary:
        if self._paused:
            return Vocabulary(self.language, [Phrase(WAKE, wordings(self.language, "commands", "wake"))])
        return self._question.vocabulary()

    def decide(self, given: Input) -> Decision:
        return decide(self._question, given, self._paused, self.settings.listening == "addressed")

    def meanwhile(self, decision: Decision) -> list[Line]:
        """What can be said before a decision is final: it gives nothing away, and is true either way."""
        if isinstance(decision, Proposal):
            return lines(decision.question, "question")
        if entry := self._entry_of(decision):
            if entry.missing:
                return self._say("let-me-see")
            return [echo(entry.say)] if entry.meanwhile is None else lines(entry.meanwhile)
        if decision == Act(WAKE):
            return self._say("wake")
        return self._say("all-right") if isinstance(decision, Act) else []

    def foresee(self, decision: Decision) -> list[Line]:
        """How the reply will probably begin, to synthesise ahead. A spoiler: never show it."""
        entry = self._entry_of(decision)
        foreseen = self.scene.foresee(entry) if entry and not entry.missing else []
        return list(dict.fromkeys([*self.meanwhile(decision), *foreseen]))

    def likely_sentences(self) -> list[Line]:
        """As `foresee`, for whatever may be said next. The most urgent come first."""
        keys = [f"option:{entry.id}" for entry in self._question.menu.entries[:_LIKELY_OPTIONS]]
        replies = [self.foresee(Act(key)) for key in keys]
        replies += [lines(asked, "question") for asked in ask_backs(self._question, keys[:_FIRST_OFFERED])]
        replies += [self._say("all-right"), self._say("missed", self._question.misses)]
        return [reply[position] for position in range(3) for reply in replies if position < len(reply)]

    def ask_again(self) -> tuple[Line, ...]:
        return () if self._paused else tuple(self._question.ask(self._length()))

    @property
    def is_joining_in(self) -> bool:
        """Whether a while of silence answers the question."""
        return self._question.menu.joins_in and not (self._paused or self._question.proposal)

    def _entry_of(self, decision: Decision) -> Entry | None:
        if not isinstance(decision, Act):
            return None
        proposal = self._question.proposal
        return self._question.entry(proposal.key if proposal and decision.key == SAID_YES else decision.key)

    # Something may change

    def open(self) -> Reply:
        """The greeting, up to the first question."""
        return self._reply(Response(self.scene.open(), moved=True))

    def close(self) -> list[Line]:
        """Returns a last notice if the latest moves could not be saved."""
        self.scene.close()
        return self.scene.notices()

    def commit(self, decision: Decision) -> Reply | None:
        """The one way in which anything is done. None if there is nothing to say. May raise `Problem`."""
        question = self._question
        question.called = isinstance(decision, Ignore) and decision.called
        match decision:
            case Ignore():
                question.debated |= decision.debate
                return None
            case Act():
                self._paused = False
                reply = self._act(decision.key, decision.spoken)
                return reply or (None if decision.spoken else self._miss(Miss("empty")))
            case Proposal():
                self._paused = False
                return self._reply(Response(proposal=decision))
            case Miss():
                self._paused = False
                return self._miss(decision)
        if self._paused:  # a photo may come from a folder, with nobody at the table
            return Reply(tuple(self._say("not-in-a-pause")))
        return self._reply(self.scene.receive(decision))

    def refuse(self, problem: Problem) -> Reply:
        """The reply to an input that raised this."""
        return self._reply(Response(lines(problem.told(self.language), "notice")))

    def remind(self) -> Reply | None:
        """After a long quiet: what can be said. At most once for each question."""
        if self._paused or self._question.reminded:
            return None
        self._question.reminded = True
        return Reply((*self._say("reminder"), *self._question.ask(self._length(asked_for=True))))

    def _act(self, key: str, spoken: bool) -> Reply | None:
        """None if the phrase means nothing just now."""
        question = self._question
        if question.confirming and key not in (SAID_YES, SAID_NO, SPACE, WAIT, *HARMLESS):
            question.proposal = None  # anything else that is meant settles the doubt
        if key == UNDO and question.aside:
            key = f"option:{CANCEL}"  # of that question, and not a move that came before it
        if key == UNDO and self._undo:
            return self._reply(self._undo())
        if entry := question.entry(key):
            return self._reply(self._take(entry))
        if (said := about_the_menu(question, key)) is not None:
            return self._reply(Response(said))
        command = key.removeprefix("command:")
        if command in PREFERENCES:
            return self._reply(Response(change_preference(self.scene.words, self.settings, command)))
        if command in ("yes", "no", "space"):
            return self._yes_or_no(command)
        if reply := self._move_about(command):
            return reply
        response = self.scene.command(key, spoken)
        return self._reply(response) if response else None

    def _take(self, entry: Entry) -> Response:
        self._question.proposal = None
        if entry.missing:
            return Response(reading_out.entry_price(self.scene.words, entry))
        self._question = OpenQuestion(self.scene, self.embed)
        return entry.take()

    def _yes_or_no(self, command: str) -> Reply | None:
        question, proposal = self._question, self._question.proposal
        if proposal is None:
            return self._space() if command == "space" else None
        if command != "no":
            question.proposal = None
            return self._act(proposal.key, spoken=False)
        question.refused.add(proposal.key)
        if proposal.goes_round:
            question.offer_next()
            return self._reply(Response())
        question.proposal = None
        return self._reply(Response(self._say("all-right")))

    def _space(self) -> Reply | None:
        """One key is enough to play: it takes a lone answer, or starts the round of options."""
        entries = self._question.menu.entries
        if len(entries) == 1:
            return self._act(f"option:{entries[0].id}", spoken=False)
        self._question.offer_next()
        return self._reply(Response())

    def _move_about(self, command: str) -> Reply | None:
        question = self._question
        match command:
            case "stop" | "skip" | "back":
                return Reply(control=_CONTROLS[command])
            case "repeat":
                return Reply((*self._last_said, *self.ask_again()), forget_unspoken=True)
            case "quit":
                return self._reply(leave_off(self.scene.words))
            case "other-village":
                return self._reply(Response(scene=self._lobby(self.language), rewound=True))
            case "wait":
                question.reminded = True
                return Reply(tuple(self._say("waiting")), control="stop")
            case "good-night":
                return self._reply(
                    Response(proposal=Proposal("command:quit", self.scene.words.say("host.stop-now")))
                )
            case "not-on-offer":
                return self._reply(Response(self._say(command)))
            case "pause":
                self._paused = True
                return Reply(tuple(self._say("paused")))
            case "go-on" if question.menu.kind == "continue":
                return self._act(f"option:{question.menu.entries[0].id}", spoken=False)
            case "go-on" | "more" if question.proposal:
                return self._yes_or_no("no")
            case "more":
                question.turn_page()
                return Reply(self.ask_again())
            case "options" | "go-on" | "help" | "wake":
                question.page, question.proposal = 0, None
                said = self._say(command) if command in ("help", "wake") else []
                said += self.scene.help() if command == "help" else []
                return self._reply(Response(said), asked_for=True)
        return None

    def _miss(self, miss: Miss) -> Reply:
        question = self._question
        if miss.kind == "empty":
            return Reply(tuple(question.ask(None)), understood=False)
        if miss.kind == "yes-or-no":
            return self._reply(Response(self._say("yes-or-no")))
        said = self._say("missed", variant=question.misses)
        question.misses += 1
        is_only_a_wait = question.menu.kind == "continue" and len(question.menu.entries) == 1
        is_stuck = question.misses >= MISSES_BEFORE_ONE_AT_A_TIME and not is_only_a_wait
        # An open yes-or-no question stands: moving on might walk away from the very thing that was asked for.
        if is_stuck and question.proposal is None and question.menu.kind != "confirm":
            said += self._say("one-at-a-time")
            question.offer_next(miss.best_guess)
        return Reply((*said, *question.ask(None)), understood=False)

    def _reply(self, response: Response, asked_for: bool = False) -> Reply:
        last_notices = self.close() if response.scene else []
        if response.moved or response.scene:
            self._undo = response.undo
        if is_new := bool(response.moved or response.scene or response.aside):
            self._question = OpenQuestion(response.scene or self.scene, self.embed, response.aside)
        question = self._question
        question.proposal = response.proposal or question.proposal
        said = [*last_notices, *(response.scene.open() if response.scene else ()), *response.lines]
        if said or response.moved:
            self._last_said = said
        if (
            self.offers_to_learn
            and response.moved
            and question.menu.chime
            and question.menu.kind == "continue"
            and not question.proposal
        ):
            self.offers_to_learn = False
            said = [*said, *change_preference(self.scene.words, self.settings, "offer-to-learn")]
            question.proposal = Proposal(LEARN_VOICES, self.scene.words.say("host.may-i-learn"))
        asked = (
            [] if response.control else question.ask(self._length(asked_for) if is_new or asked_for else None)
        )
        if asked and response.moved:
            chime, lingers = question.menu.chime, question.menu.lingers
            asked[0] = replace(
                asked[0], chime="turn" if chime else None, beat="ring" if lingers else "sentence"
            )
        return Reply((*said, *self.scene.notices(), *asked), True, response.control, response.rewound)

    def _length(self, asked_for: bool = False) -> Length:
        """Whoever asks for the options, or is stuck, gets their numbers too."""
        length = self.scene.length(self.settings)
        return "normal" if asked_for and length == "short" and self.settings.detail == "auto" else length

    def _say(self, message: str, variant: int = 0) -> list[Line]:
        return lines(self.scene.words.say(f"host.{message}", variant))
