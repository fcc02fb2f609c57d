"""Text to Whisper's tokens and back. All sizes of Whisper share them."""

import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from tokenizers import Tokenizer

from narrator.language import Language, Problem, spell
from narrator.phrases.spelling import as_spoken

Tokens = tuple[int, ...]

_LONGEST_FORM = 48  # tokens
_NUMBERS = 40


class Spelling:
    def __init__(self, folder: Path, language: Language) -> None:
        try:
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
        except Exception as error:  # tokenizers raises nothing more specific
            raise Problem("hearing.damaged-model", folder=folder) from error
        self._language = language
        self._digits = {as_spoken(spell(n, language), language): str(n) for n in range(_NUMBERS)}
        self.forms = lru_cache(maxsize=4096)(self._forms)

    def tokens(self, text: str) -> Tokens:
        plain = re.sub(r"[<|>]", " ", text)  # or an option could spell a control token
        return tuple(self._tokenizer.encode(f" {plain}", add_special_tokens=False).ids)

    def text(self, tokens: Sequence[int]) -> str:
        return str(self._tokenizer.decode(list(tokens))).strip()

    def is_number(self, wording: str) -> bool:
        return as_spoken(wording, self._language) in self._digits

    def in_words(self, wording: str) -> str:
        return as_spoken(wording, self._language) if self.is_number(wording) else wording.strip(" .!?,")

    def _forms(self, wording: str) -> list[Tokens]:
        """The ways Whisper might write it: "Fünf", "fünf", "5"."""
        text = self.in_words(wording) or "."
        text = text.lower() if text.isupper() else text
        forms = [text[0].upper() + text[1:], text[0].lower() + text[1:], self._digits.get(text.lower())]
        return [self.tokens(form)[:_LONGEST_FORM] for form in dict.fromkeys(forms) if form]
