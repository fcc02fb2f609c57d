"""The open question, and how the asking of it is going."""

from dataclasses import dataclass, field

from narrator.dialogue import reading_out
from narrator.dialogue.hard_words import HardWords
from narrator.dialogue.inputs import Proposal
from narrator.dialogue.new_names import NewNames
from narrator.dialogue.scene import CANCEL, QUIT, YES, Entry, Length, Menu, Scene
from narrator.dialogue.view import Choice, PromptKind
from narrator.language import spell
from narrator.phrases.commands import (
    SAID_NO,
    SAID_YES,
    QuestionBook,
    command_book,
    everyday_book,
    named_phrases,
)
from narrator.phrases.lexicon import written_lexicon
from narrator.phrases.meaning.situation import Embedder, Situation
from narrator.phrases.open_slots import NameBook
from narrator.phrases.own_words import OwnWords
from narrator.phrases.templates import wordings, yes_or_no
from narrator.phrases.topics import find_topic, mentions
from narrator.phrases.vocabulary import Phrase, Vocabulary
from narrator.telling.lines import Line, lines


@dataclass
class OpenQuestion:
    """Each new question of the scene gets a new one."""

    scene: Scene
    embed: Embedder | None = None
    aside: Menu | None = None
    proposal: Proposal | None = None
    page: int = 0
    misses: int = 0
    reminded: bool = False
    called: bool = False  # "Narrator" was said alone, so what follows is meant for it
    debated: bool = False  # the table has been talking about the options
    refused: set[str] = field(default_factory=set)  # the keys of proposals that got a no
    best_guess: str | None = None  # of the last miss
    _vocabulary: tuple[object, Vocabulary] | None = None  # with what it was made for

    @property
    def menu(self) -> Menu:
        return self.aside or self.scene.menu()

    @property
    def confirming(self) -> bool:
        """Options that come one at a time are still the menu's question; any other proposal is its own."""
        return self.proposal is not None and not self.proposal.goes_round

    def entry(self, key: str) -> Entry | None:
        return next((entry for entry in self.menu.entries if f"option:{entry.id}" == key), None)

    def prompt(self) -> tuple[PromptKind, tuple[Choice, ...]]:
        if self.confirming:
            yes, no = (yes_or_no(self.scene.words.language, command)[0] for command in ("yes", "no"))
            return "confirm", (Choice(YES, 1, yes), Choice(CANCEL, 2, no))
        return self.menu.kind, self._choices()

    def proposed(self) -> Choice | None:
        key = self.proposal and self.proposal.key
        return next((choice for choice in self._choices() if f"option:{choice.id}" == key), None)

    def _choices(self) -> tuple[Choice, ...]:
        return tuple(
            Choice(e.id, number, e.say, e.cost, e.missing, e.picture, e.group, e.drawn_as, e.cover)
            for number, e in enumerate(self.menu.entries, 1)
        )

    def vocabulary(self) -> Vocabulary:
        """The same object for as long as it holds, which tells the ear that its last look is still good."""
        if self._vocabulary is None or self._vocabulary[0] != (self.proposal, self.page):
            self._vocabulary = (self.proposal, self.page), self._new_vocabulary()
        return self._vocabulary[1]

    def _new_vocabulary(self) -> Vocabulary:
        scene, language, menu, proposal = self.scene, self.scene.words.language, self.menu, self.proposal
        options = reading_out.answer_phrases(scene.words, menu, beside_no=proposal is not None)
        yes_and_no = [
            Phrase(SAID_YES, yes_or_no(language, "yes"), bool(proposal and proposal.reveals)),
            Phrase(SAID_NO, yes_or_no(language, "no")),
        ]
        background = tuple(scene.background()) if self.aside is None else ()
        books = [
            command_book(language),
            *scene.books(),
            QuestionBook(language, named_phrases(language, "cost", self._priced())),
            everyday_book(language),
            HardWords(language, scene.explained(), (*background, *(entry.say for entry in menu.entries))),
            NameBook(language, menu.takes_names, scene.summary()["players"]),
            *([NewNames(language)] if menu.asks_a_name else []),
        ]
        read_out = min((self.page + 1) * reading_out.AT_A_TIME, len(options)) if menu.kind == "action" else 0
        players, translations = (
            tuple(scene.summary()["players"]),
            tuple(entry.translation for entry in menu.entries),
        )
        situation = Situation(menu.kind, background, players, read_out, self.embed, translations)
        guessable = options if menu.kind != "confirm" else []
        guesses = OwnWords(
            language, guessable, situation, proposal.key if proposal else None, scene.not_on_offer()
        )
        return Vocabulary(language, (yes_and_no if proposal else []) + options, books, guesses, menu.joins_in)

    def topic(self, text: str) -> tuple[str, bool] | None:
        """As `find_topic`. "Shall we gather wood?" is about an option, and not about the rule for wood."""
        language, menu = self.scene.words.language, self.menu
        subjects = {f"cost:{key}": names for key, names in self._priced(loosely=True).items()}
        found = find_topic(language, text, {**self.scene.subjects(), **subjects})
        options = (entry.say for entry in menu.entries if " " in entry.say)
        if found and not found[0].startswith("cost:") and any(mentions(language, text, o) for o in options):
            return None
        return found

    def _priced(self, loosely: bool = False) -> dict[str, list[str]]:
        """The names by which an option's price can be asked for."""
        language, menu = self.scene.words.language, self.menu
        ordinals = written_lexicon(language)["ordinals"]
        priced = {}
        for number, entry in enumerate(menu.entries if menu.kind in ("action", "decision") else (), 1):
            spelled = spell(number, language)
            names = [entry.say, *entry.known_as, *wordings(language, "answers", "by-number", [spelled])]
            priced[entry.id] = names + ([*entry.also, *ordinals[number - 1 : number]] if loosely else [])
        return priced

    def ask(self, length: Length | None) -> list[Line]:
        """Without a length, in one sentence."""
        if self.proposal:
            return lines(self.proposal.question, "question")
        if length is None:
            return reading_out.ask_briefly(self.scene.words, self.menu, self.page)
        return reading_out.ask(self.scene.words, self.menu, self.page, length)

    def without_options(self) -> list[Line]:
        """For a screen, where they are in view anyway."""
        menu, own = self.menu, lines(self.menu.question, "question")
        if self.proposal:
            return self.ask(None)
        if menu.kind == "decision":
            return list(menu.lead) or own
        return [*menu.lead, *(own[-1:] if menu.kind == "placement" else own)]

    def turn_page(self) -> None:
        self.page = (self.page + 1) % len(reading_out.pages(self.menu))
        self.proposal = None

    def offer(self, entry: Entry) -> None:
        question = self.scene.words.say("host.this-one", option=reading_out.priced(self.scene.words, entry))
        self.proposal = Proposal(f"option:{entry.id}", question, entry.reveals, goes_round=True)

    def offer_next(self, best_guess: str | None = None) -> None:
        """The next option that can be taken, round and round. A round begins with the best guess."""
        takeable = [entry for entry in self.menu.entries if not entry.missing]
        # The narrator's own roll, before the six faces that only a player with a die needs.
        takeable = takeable[-1:] if self.menu.kind == "roll" else takeable
        keys = [f"option:{entry.id}" for entry in takeable]
        if self.proposal and self.proposal.goes_round and self.proposal.key in keys:
            self.offer(takeable[(keys.index(self.proposal.key) + 1) % len(keys)])
        else:
            self.offer(
                takeable[keys.index(min(keys, key=lambda key: (key in self.refused, key != best_guess)))]
            )


def about_the_menu(question: OpenQuestion, key: str) -> list[Line] | None:
    words, menu = question.scene.words, question.menu
    kind, _, name = key.partition(":")
    if kind == "cost" and (entry := question.entry(f"option:{name}")):
        return reading_out.entry_price(words, entry)
    if key == "command:costs":
        priced = [
            line for entry in menu.entries if entry.cost for line in reading_out.entry_price(words, entry)
        ]
        if priced or menu.kind in ("action", "decision"):  # else the scene knows what is being saved for
            return priced or lines(words.say("asking.all-free"))
    if key in ("command:options-visit", "command:options-gather"):
        if menu.kind != "action":
            return lines(words.say("asking.only-afternoons"))
        group = [entry for entry in menu.entries if entry.group == name.removeprefix("options-")]
        return reading_out.option_lines(words, menu, group, "short") or lines(words.say("asking.none-such"))
    if key == "command:suggest":
        entry, reason = _suggestion(question)
        question.offer(entry)
        return lines(words.say(f"asking.suggest-{reason}", option=entry.say))
    return None


def _suggestion(question: OpenQuestion) -> tuple[Entry, str]:
    """Judged only by what the players can see, so that it gives no outcome away."""
    menu = question.menu
    takeable = [entry for entry in menu.entries if not entry.missing and entry.id not in (QUIT, CANCEL)]
    takeable = takeable or list(menu.entries)
    if menu.kind not in ("action", "decision"):
        return takeable[-1 if menu.kind in ("roll", "placement") else 0], "simple"
    for entry in takeable:
        if entry.new:
            return entry, "affordable" if entry.cost else "new"
    free = [entry for entry in takeable if not entry.cost]
    if len(free) == len(menu.entries):
        # The same question always gets the same hint, but not always the first option.
        return free[sum(len(entry.say) for entry in free) % len(free)], "any"
    return (free[0], "free") if free else (takeable[0], "affordable")
