"""How near a sentence comes to each option in meaning, by the sentence model."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from narrator.language import Language
from narrator.phrases.meaning.situation import Embedder, Embedding, Features, Option
from narrator.phrases.meaning.words import Word, grammar

_MOST_WORDS_EMBEDDED = 5  # of an utterance


class Nearness:
    def __init__(self, language: Language, options: Sequence[Option], embed: Embedder) -> None:
        self._language, self._options, self._embed = language, options, embed

    @cached_property
    def _vectors(self) -> dict[str, Any]:
        texts = [
            text
            for option in self._options
            for text in (*option.texts, *option.key_words, option.translation)
        ]
        texts += [grammar(self._language).any_choice, grammar(self._language).nonsense]
        return {text: each.meaning for text, each in zip(texts, self._embed(texts), strict=True)}

    def note(self, text: str, words: Sequence[Word], each: list[Features]) -> Embedding:
        """The model is blind to "not", so what is denied or taken back is compared apart."""
        kept = [word for word in words if not word.taken_back]
        telling = [word.written for word in kept if word.telling and not word.denied]
        refused = " ".join(word.written for word in kept if word.telling and word.denied)
        whole = text if len(kept) == len(words) else " ".join(word.written for word in kept)
        wanted = " ".join(word.written for word in kept if not word.denied) if refused else whole
        gist, singly = " ".join(telling), telling[:_MOST_WORDS_EMBEDDED]
        anything, nonsense = grammar(self._language).any_choice, grammar(self._language).nonsense
        texts = [
            each_text
            for each_text in dict.fromkeys([text, whole, wanted, gist, refused, *singly])
            if each_text
        ]
        said = dict(zip(texts, self._embed(texts), strict=True))
        vectors = self._vectors | {each_text: embedding.meaning for each_text, embedding in said.items()}

        def nearness(mine: Sequence[str], theirs: Sequence[str]) -> float:
            return max((float(vectors[a] @ vectors[b]) for a in mine if a for b in theirs), default=0)

        for option, features in zip(self._options, each, strict=True):
            own = option.texts[:1]
            features["near the option"] = nearness([wanted], own)
            features["whole near the option"] = nearness([whole], own)
            features["whole near a wording"] = nearness([whole], option.texts)
            features["whole near a word"] = nearness([whole], option.key_words)
            features["gist near the option"] = nearness([gist], own)
            features["word near the option"] = nearness(singly, own)
            features["word near a word"] = nearness(singly, option.key_words)
            features["words near words"] = sum(nearness([word], option.key_words) for word in singly) / max(
                len(singly), 1
            )
            features["refusal near its refusal" if option.denies else "refusal near the option"] = nearness(
                [refused], own
            )
            features["whole near the translation"] = nearness([whole], [option.translation])
            features["word near the translation"] = nearness(singly, [option.translation])
            features["vague translation"] = nearness([anything], [option.translation])
            features["farthest word"] = min(
                (nearness([word], option.key_words) for word in singly), default=0.5
            )
            obscure = nearness([nonsense], own)
            features["obscure option"] = obscure
            features["both obscure"] = obscure * nearness([nonsense], [whole])
            features["both words obscure"] = nearness([nonsense], option.key_words) * nearness(
                [nonsense], singly
            )
            features["obscure gist"] = features["gist near the option"] * nearness(
                [nonsense], [gist] if gist else []
            )
            # A vague option is somewhat near to everything.
            features["vague option"] = nearness([anything], own)
            features["vague word"] = nearness([anything], option.key_words)
        return said[text]
