"""The narrator's manners: when to act, when to ask back, when to keep quiet, and how to help."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace

from narrator.dialogue import reading_out
from narrator.dialogue.open_question import SAID_NO, SAID_YES, OpenQuestion, about_the_menu
from narrator.dialogue.preferences import PREFERENCES, change_preference
from narrator.dialogue.scene import CANCEL, YES, Entry, Proposal, Response, Scene, leave_off
from narrator.dialogue.view import Control, Reply, View
from narrator.language import Language, Problem
from narrator.phrases.heard import Heard
from narrator.phrases.templates import wordings
from narrator.phrases.vocabulary import Match, Phrase, Vocabulary
from narrator.storage.settings import Settings
from narrator.telling.lines import Line, lines

MISSES_BEFORE_ONE_AT_A_TIME = 2
_WAKE = "command:wake"
_HARMLESS = ("command:stop", "command:repeat")  # cheaper to do than to ask about
_CONTROLS: dict[str, Control] = {"stop": "stop", "skip": "skip", "back": "back"}


class Host:
    """The `Conversation`. It knows nothing of the game but what its scene tells it."""

    def __init__(self, scene: Scene, settings: Settings) -> None:
        self.settings = settings
        self._exchange = OpenQuestion(scene)
        self._paused = False
        self._last_said: Sequence[Line] = ()
        self._vocabulary: Vocabulary | None = None
        self._retract: Callable[[], None] | None = None

    @property
    def scene(self) -> Scene:
        return self._exchange.scene

    @property
    def language(self) -> Language:
        return self.scene.words.language

    def open(self) -> Reply:
        return self.respond(lambda: Response(self.scene.open(), moved=True))

    def close(self) -> list[Line]:
        self.scene.close()
        return self.scene.notices()

    def view(self) -> View:
        return View(*self._exchange.prompt(), self.scene.state(), self._paused)

    def vocabulary(self) -> Vocabulary:
        if self._paused:
            return Vocabulary(self.language, [Phrase(_WAKE, wordings(self.language, "commands", "wake"))])
        if self._vocabulary is None:
            self._vocabulary = self._exchange.vocabulary()
        return self._vocabulary

    def likely_sentences(self) -> list[Line]:
        return [*self.scene.likely_lines(), *self._say("missed", variant=self._exchange.misses)]

    def typed(self, text: str) -> Reply:
        self._paused, text = False, text.strip()
        if not text:
            return self.pressed(SAID_YES) if self._exchange.proposal else self._not_understood()
        choices = self._exchange.prompt()[1]
        exact = [c for c in choices if c.say == text] or [c for c in choices if str(c.number) == text]
        if exact:
            return self.pressed(f"option:{exact[0].id}")
        if match := self.vocabulary().match(text):
            return self.pressed(match.phrase.key)
        return self._attempt(lambda: self.scene.free_text(text)) or self._by_topic(text) or self._miss()

    def pressed(self, key: str) -> Reply:
        self._paused, self._retract = False, None
        if self._exchange.confirming:
            key = {f"option:{YES}": SAID_YES, f"option:{CANCEL}": SAID_NO}.get(key, key)
        return self._act(key, spoken=False) or self._not_understood()

    def heard(self, heard: Heard) -> Reply | None:
        self._prepare_retract()
        exchange = self._exchange
        if exchange.called and heard.text:
            exchange.called = False
            heard = replace(heard, addressed=True, match=heard.match and replace(heard.match, addressed=True))
        match = heard.match
        addressed = heard.addressed or bool(match and match.addressed)
        if self._paused:
            return self.pressed(_WAKE) if addressed or (match and heard.sure) else None
        if self.settings.listening == "addressed" and not (addressed or exchange.proposal):
            return None
        if match is None:
            exchange.debate.note(heard)
            if addressed:
                return self._when_called(heard.text)
            return self._miss() if heard.attempt and not heard.over_narration else None
        if self._must_confirm(heard, match):
            return self._ask_back(heard, match.phrase)
        return self._act(match.phrase.key, spoken=True)

    def respond(self, make: Callable[[], Response]) -> Reply:
        """For input that is no phrase, such as a photo."""
        self._retract = None
        reply = self._attempt(make)
        assert reply is not None
        return reply

    def retract(self) -> None:
        if self._retract:
            self._retract()
        self._retract = self._vocabulary = None

    def remind(self) -> Reply | None:
        if self._paused or self._exchange.reminded:
            return None
        self._exchange.reminded = True
        return Reply((*self._say("reminder"), *self._exchange.question(self._length())))

    def ask_again(self) -> Reply:
        return Reply(() if self._paused else tuple(self._exchange.question(self._length())))

    def _when_called(self, text: str) -> Reply | None:
        """People take a breath after "Narrator, ...". A reply to the name alone would talk over the rest."""
        self._exchange.called = self.vocabulary().is_addressed(text.strip().rpartition(" ")[2])
        return None if self._exchange.called else self._by_topic(text) or self._miss()

    def _prepare_retract(self) -> None:
        scene, take_back = self.scene, self.scene.checkpoint()
        exchange, last_said = replace(self._exchange, debate=copy(self._exchange.debate)), self._last_said

        def retract() -> None:
            if self.scene is scene:  # a village that was opened stays open
                take_back()
                self._exchange, self._last_said = exchange, last_said

        self._retract = retract

    def _must_confirm(self, heard: Heard, match: Match) -> bool:
        phrase, exchange = match.phrase, self._exchange
        if phrase.key in _HARMLESS or (exchange.proposal and exchange.proposal.key == phrase.key):
            return False
        if self._is_yes_or_no(phrase):
            return not heard.sure
        if phrase.reveals and self.scene.asks_first():
            return True
        return exchange.debate.must_confirm(heard, self.vocabulary().is_answer(phrase))

    def _is_yes_or_no(self, phrase: Phrase) -> bool:
        confirms = self._exchange.menu.kind == "confirm" and phrase.key.startswith("option:")
        return confirms or phrase.key in (SAID_YES, SAID_NO)

    def _ask_back(self, heard: Heard, phrase: Phrase) -> Reply | None:
        is_answer = self.vocabulary().is_answer(phrase)
        if self._is_yes_or_no(phrase):  # "Did you say yes?" would never end
            return self._reply(Response(self._say("yes-or-no"))) if is_answer else None
        if heard.over_narration and not (is_answer and heard.sure):
            return None  # too likely the narrator's own voice, and no reason to break off the story
        player = self._exchange.menu.player
        message = "host.do-you-choose" if heard.sure and player else "host.did-you-say"
        question = self.scene.words.say(message, phrase=phrase.wordings[0].rstrip(".!?"), player=player)
        return self._reply(Response(proposal=Proposal(phrase.key, question, phrase.reveals)))

    def _act(self, key: str, spoken: bool) -> Reply | None:
        """None if the phrase means nothing just now."""
        exchange = self._exchange
        if exchange.confirming and key not in (SAID_YES, SAID_NO, "command:space", *_HARMLESS):
            exchange.proposal = self._vocabulary = None  # anything else that is meant settles the doubt
        if entry := exchange.entry(key):
            return self._attempt(lambda: self._take(entry))
        if (said := about_the_menu(exchange, key)) is not None:
            return self._reply(Response(said))
        command = key.removeprefix("command:")
        if command in PREFERENCES:
            return self._reply(Response(change_preference(self.scene.words, self.settings, command)))
        if command in ("yes", "no", "space"):
            return self._yes_or_no(command)
        return self._move_about(command) or self._attempt(lambda: self.scene.command(key, spoken))

    def _by_topic(self, text: str) -> Reply | None:
        """Key words are a guess: good enough for an answer, but a change is asked about first."""
        if (found := self._exchange.topic(text)) is None:
            return None
        key, changes_something = found
        if not changes_something:
            return self._act(key, spoken=False)
        phrase = wordings(self.language, "commands", key.removeprefix("command:"))[0]
        return self._reply(
            Response(proposal=Proposal(key, self.scene.words.say("host.do-you-mean", phrase=phrase)))
        )

    def _take(self, entry: Entry) -> Response:
        self._exchange.proposal = None
        if entry.missing:
            return Response(reading_out.entry_price(self.scene.words, entry))
        self._exchange = OpenQuestion(self.scene)
        return entry.take()

    def _yes_or_no(self, command: str) -> Reply | None:
        exchange, proposal = self._exchange, self._exchange.proposal
        if proposal is None:
            return self._space() if command == "space" else None
        if command != "no":
            exchange.proposal = None
            return self._act(proposal.key, spoken=False)
        if proposal.goes_round:
            exchange.offer_next()
            return self._reply(Response())
        exchange.proposal = None
        return self._reply(Response(self._say("all-right")))

    def _space(self) -> Reply | None:
        """One key is enough to play: it takes a lone answer, or starts the round of options."""
        entries = self._exchange.menu.entries
        if len(entries) == 1:
            return self._act(f"option:{entries[0].id}", spoken=False)
        self._exchange.offer_next()
        return self._reply(Response())

    def _move_about(self, command: str) -> Reply | None:
        exchange = self._exchange
        match command:
            case "stop" | "skip" | "back":
                return Reply(control=_CONTROLS[command])
            case "repeat":
                return Reply((*self._last_said, *exchange.question(self._length())), forget_unspoken=True)
            case "quit":
                return self._reply(leave_off(self.scene.words))
            case "pause":
                self._paused = True
                return Reply(tuple(self._say("paused")))
            case "go-on" if exchange.menu.kind == "continue":
                return self._space()
            case "go-on" | "more" if exchange.proposal:
                return self._yes_or_no("no")
            case "more":
                exchange.turn_page()
                return self._reply(Response(), whole_question=True)
            case "options" | "go-on" | "help" | "wake":
                exchange.page, exchange.proposal = 0, None
                said = self._say(command) if command in ("help", "wake") else []
                said += self.scene.help() if command == "help" else []
                return self._reply(Response(said), whole_question=True)
        return None

    def _miss(self) -> Reply:
        exchange = self._exchange
        said = self._say("missed", variant=exchange.misses)
        exchange.misses += 1
        if exchange.misses >= MISSES_BEFORE_ONE_AT_A_TIME:
            # A child whose "no" is not understood either still gets to hear every option.
            said += [] if exchange.proposal and exchange.proposal.goes_round else self._say("one-at-a-time")
            exchange.offer_next()
        self._vocabulary = None
        return Reply((*said, *exchange.question(None)), understood=False)

    def _not_understood(self) -> Reply:
        return Reply(tuple(self._exchange.question(None)), understood=False)

    def _attempt(self, make: Callable[[], Response | None]) -> Reply | None:
        try:
            response = make()
        except Problem as problem:
            response = Response(lines(problem.told(self.language), "notice"))
        return None if response is None else self._reply(response)

    def _reply(self, response: Response, whole_question: bool = False) -> Reply:
        if response.scene:
            self.scene.close()
        if response.moved or response.scene or response.aside:
            self._exchange = OpenQuestion(response.scene or self.scene, response.aside)
            whole_question = True
        exchange, self._vocabulary = self._exchange, None
        exchange.proposal = response.proposal or exchange.proposal
        said = [*response.scene.open(), *response.lines] if response.scene else list(response.lines)
        if said or response.moved:
            self._last_said = said
        asked = [] if response.control else exchange.question(self._length() if whole_question else None)
        if asked and response.moved and exchange.menu.chime:
            asked[0] = replace(asked[0], chime="turn")
        return Reply((*said, *self.scene.notices(), *asked), True, response.control, response.rewound)

    def _length(self) -> reading_out.Length:
        if self.settings.detail == "auto":
            return "full" if self.scene.is_learning() else "normal"
        return self.settings.detail

    def _say(self, message: str, variant: int = 0) -> list[Line]:
        return lines(self.scene.words.say(f"host.{message}", variant))
