"""Learning the family's words during play, from what was acted on or confirmed, and then not undone."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress

from narrator.dialogue.conversation import Conversation
from narrator.dialogue.inputs import Act, Decision, Ignore, Proposal
from narrator.language import Problem
from narrator.phrases.commands import SAID_YES, UNDO
from narrator.phrases.heard import Heard, WordPrint
from narrator.speech.hearing.prints import WordPrints
from narrator.storage.word_prints import save_prints

_WITHIN_REACH_OF_UNDO = 3  # moves
_WORTH_ASKING, _MOST_WAITING = 8, 100  # prints


class Learning:
    def __init__(
        self, conversation: Conversation, prints: Callable[[], WordPrints | None], may_ask: bool
    ) -> None:
        self._conversation, self._prints, self._may_ask = conversation, prints, may_ask
        self._language, self._allowed = conversation.language, conversation.settings.learn_voices
        self._proposed: WordPrint | None = None
        self._moves: deque[list[WordPrint]] = deque([[]])  # what was said for each, and after it
        self._waiting: deque[WordPrint] = deque(maxlen=_MOST_WAITING)  # for the family's leave

    def note(self, decision: Decision, heard: Heard | None) -> None:
        """After the decision was carried out."""
        was_allowed, self._allowed = self._allowed, self._conversation.settings.learn_voices
        withdrawn = bool(was_allowed and not self._allowed)
        if withdrawn or self._conversation.language != self._language:
            self._start_afresh(forget=withdrawn)
        elif isinstance(decision, Act):
            self._acted(decision.key, [heard.word_print] if heard and heard.sure and heard.word_print else [])
        elif not isinstance(decision, Ignore):
            is_about_it = (
                isinstance(decision, Proposal)
                and heard
                and heard.match
                and heard.match.phrase.key == decision.key
            )
            self._proposed = heard.word_print if heard and is_about_it else None
        self._keep(_WITHIN_REACH_OF_UNDO)

    def close(self) -> None:
        self._keep(0)

    def _acted(self, key: str, said: list[WordPrint]) -> None:
        if key == UNDO:
            self._moves.pop()
            self._moves = self._moves or deque([[]])
        elif key == SAID_YES:
            self._moves.append(said + ([self._proposed] if self._proposed else []))
        elif key.startswith("option:"):
            self._moves.append(said)
        else:
            self._moves[-1] += said
        self._proposed = None

    def _keep(self, all_but: int) -> None:
        while len(self._moves) > all_but:
            self._waiting += self._moves.popleft()
        allowed, prints = self._allowed, self._prints()
        if allowed and self._waiting and prints and prints.language == self._language:
            prints.add(self._waiting)
            self._waiting.clear()
            with suppress(Problem):  # a full disk is told when a move cannot be saved
                save_prints(prints.language, prints.all())
        self._conversation.offers_to_learn = (
            self._may_ask and allowed is None and len(self._waiting) >= _WORTH_ASKING
        )

    def _start_afresh(self, forget: bool) -> None:
        self._language, self._proposed, self._moves = self._conversation.language, None, deque([[]])
        self._waiting.clear()
        if forget and (prints := self._prints()):
            prints.clear()
