"""What speaks for each option, and for a sentence being an answer at all. Nothing is weighed here."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import zip_longest
from typing import NamedTuple

from narrator.language import Language
from narrator.phrases.lexicon import lexicon
from narrator.phrases.meaning.frame import frame_of
from narrator.phrases.meaning.nearness import Nearness
from narrator.phrases.meaning.relatives import relatives
from narrator.phrases.meaning.situation import Embedding, Features, Option, Situation
from narrator.phrases.meaning.words import Word, grammar, kinship, number_in, parse, telling_words
from narrator.phrases.sounds import likeness

_NEXT_SENTENCE = 0.5
_MISSPELT = 0.74


class Clues(NamedTuple):
    options: list[Features]
    sentence: Features
    embedding: Embedding | None


class Evidence:
    """For one question."""

    def __init__(self, language: Language, options: Sequence[Sequence[str]], situation: Situation) -> None:
        self._language, self._situation = language, situation
        self._options = [
            Option(*each, language) for each in zip_longest(options, situation.translations, fillvalue="")
        ]
        self._relatives = relatives(language)
        self._nearness = Nearness(language, self._options, situation.embed) if situation.embed else None

    def of(self, text: str) -> Clues:
        words = self._with_refusals(parse(text, self._language))
        each: list[Features] = [{} for _ in self._options]
        explained = self._by_words(words, each)
        if self._situation.kind != "roll" and any(word.telling and word not in explained for word in words):
            # Among other things, a number is as likely a count or the word "to".
            for option, features in zip(self._options, each, strict=True):
                if number_in(option.own, self._language):
                    features["a mere number"] = 1
        self._by_position(words, each, asked="?" in text)
        foreign = [word for word in words if word.telling and word not in explained]
        self._by_passage(foreign, each)
        self._by_association(foreign, each)
        embedding = self._nearness.note(text, words, each) if self._nearness else None
        told = {word.stem for part, _ in self._passage for word in part}
        self._by_elimination(each)
        return Clues(each, frame_of(text, words, explained, told, self._language, self._situation), embedding)

    def _with_refusals(self, words: Sequence[Word]) -> Sequence[Word]:
        """ "The fiddler should go" is a no to the fiddler, unless going is one of the options."""
        own = {
            word.plain
            for option in self._options
            for text in (option.say, *option.other_wordings)
            for word in parse(text, self._language)
        }
        for refusal in grammar(self._language).refusals:
            for at in range(len(words) if refusal[-1] not in own else 0):
                if tuple(word.plain for word in words[at : at + len(refusal)]) == refusal:
                    return [
                        replace(word, denied=not word.denied) if word.clause == words[at].clause else word
                        for word in words
                    ]
        return words

    def respelled(self, text: str) -> str:
        """With each word that sounds much like a word of the options or the passage put in its place."""
        known = [word for option in self._options for word in (*option.own, *option.others)]
        known += [word for part, _ in self._passage for word in part]
        for word in telling_words(text, self._language):
            alike = {other.written: likeness(word.plain, other.plain, self._language) for other in known}
            best = max(alike, key=alike.__getitem__, default="")
            if best and alike[best] >= _MISSPELT and all(other.stem != word.stem for other in known):
                text = text.replace(word.written, best)
        return text

    def _kinship(self, one: Word, other: Word) -> tuple[float, float, float, float]:
        same, part, sound = kinship((one.plain, one.stem), (other.plain, other.stem), self._language)
        is_synonym = not same and one.telling and self._relatives.are_synonyms(one.stem, other.stem)
        return (0, 0, 0, 1) if is_synonym and part < 0.9 else (same, part, sound, 0)

    def _closeness(self, word: Word, others: Sequence[Word]) -> float:
        return max(
            (
                same + 0.8 * part + 0.6 * sound + 0.75 * synonym
                for same, part, sound, synonym in (self._kinship(word, o) for o in others)
            ),
            default=0,
        )

    def _by_words(self, words: Sequence[Word], each: list[Features]) -> set[Word]:
        """Returns the words that belong to some option."""
        explained, latest = set(), None
        for word in words:
            closeness = [self._closeness(word, (*o.own, *o.others)) for o in self._options]
            best = max(closeness)
            if best < 0.2 or not (word.telling or best == 1):
                continue
            explained.add(word)
            share = 1 / sum(
                close >= 0.8 * best for close in closeness
            )  # a word that all options have tells nothing
            for option, features, close in zip(self._options, each, closeness, strict=True):
                if close >= 0.8 * best and self._note_word(word, option, features, share) and share == 1:
                    latest = features
        if latest is not None:
            latest["latest word"] = 1
        for option, features in zip(self._options, each, strict=True):
            counted = [word for word in words if not word.taken_back and word.denied == option.denies]
            features["share of the option"] = sum(self._closeness(w, counted) for w in option.own) / max(
                len(option.own), 1
            )
            own_small = option.small.difference(
                *(other.small for other in self._options if other is not option)
            )
            features["small word"] = any(word.plain in own_small and not word.taken_back for word in words)
            features["both deny"] = option.denies and any(word.denied for word in words)
            features["only it denies"] = option.denies and not features["both deny"]
        return explained

    def _note_word(self, word: Word, option: Option, features: Features, share: float) -> bool:
        """Whether it speaks for the option."""
        known = max(
            (*option.own, *option.others), key=lambda o: (self._closeness(word, [o]), o.denied == word.denied)
        )
        kinds = dict(
            zip(
                ("same word", "part of a word", "like-sounding word", "synonym"),
                self._kinship(word, known),
                strict=True,
            )
        )
        against = "taken back" if word.taken_back else "denied" if word.denied != known.denied else None
        if against == "denied" and known.denied:  # "tell the secret", against "don't tell"
            features["contradicted"] = 1
        is_past = grammar(self._language).past_form.fullmatch
        if word.written.islower() and is_past(word.plain) and not is_past(known.plain):
            features["in the past"] = 1
        if against or word.reason:
            kinds = {against or "in the reason": self._closeness(word, [known])}
        elif known not in option.own:
            kinds["of another wording"] = self._closeness(word, [known])
        if not against and not word.reason:
            features["telling words"] = min(
                features.get("telling words", 0) + share * self._closeness(word, [known]), 2
            )
        for kind, strength in kinds.items():
            features[kind] = max(features.get(kind, 0), strength * share)
        return not against

    def _by_position(self, words: Sequence[Word], each: list[Features], asked: bool) -> None:
        rules, count = grammar(self._language), self._situation.read_out or len(each)
        if self._situation.kind == "roll" or count < 2:
            return
        for clause in dict.fromkeys(word.clause for word in words):
            said = [word for word in words if word.clause == clause]
            plain = {word.plain for word in said}
            middle = (count + 1) // 2 if plain & rules.middle and count % 2 else None
            position = count if plain & rules.last else middle or number_in(said, self._language)
            if position and position <= len(each):
                name = "taken back" if said[0].taken_back else "denied" if said[0].denied else "position"
                each[position - 1][name] = 1
                around = [
                    w
                    for w in words
                    if w.plain not in rules.around_a_position
                    and (w.plain,) not in lexicon(self._language).articles
                ]
                each[position - 1]["only a position"] = len(around) == 1 and not asked
                # In "the last biscuit" it is something else that is last.
                each[position - 1]["position of something else"] = min(
                    sum(word.telling for word in said) - 1, 1
                )

    @cached_property
    def _passage(self) -> list[tuple[list[Word], list[float]]]:
        """Each part of the passage: its telling words, and how much it is about each option."""
        parts = [telling_words(sentence, self._language) for sentence in self._situation.passage]
        found = [[self._closeness_of(part, option) for option in self._options] for part in parts]
        passage = []
        for n, part in enumerate(parts):
            beside = [found[m] for m in (n - 1, n + 1) if 0 <= m < len(parts)] if not any(found[n]) else []
            about = [
                max([own, *(_NEXT_SENTENCE * other[o] for other in beside)]) for o, own in enumerate(found[n])
            ]
            passage.append((part, about))
        return passage

    def _closeness_of(self, part: Sequence[Word], option: Option) -> float:
        rivals = [word for other in self._options if other is not option for word in other.own]
        own = [word for word in (*option.own, *option.others) if self._closeness(word, rivals) < 1]
        best = max((self._closeness(word, own) for word in part), default=0)
        return best if best > 0.5 else 0

    def _by_passage(self, words: Sequence[Word], each: list[Features]) -> None:
        """ "The one with the watering can" is whoever stood nearest to the watering can."""
        for word in words:
            ties = [0.0] * len(each)
            for part, about in self._passage:
                if (found := self._closeness(word, part)) > 0.5:
                    at = max(range(len(part)), key=lambda n: self._closeness(word, [part[n]]))
                    clause = [other for other in part if other.clause == part[at].clause]
                    for n, option in enumerate(self._options):
                        ties[n] = max(ties[n], found * (about[n] + self._closeness_of(clause, option)) / 2)
            name = "against, by the passage" if word.denied or word.taken_back else "by the passage"
            for n, features in enumerate(each):
                lead = ties[n] - max((tie for m, tie in enumerate(ties) if m != n), default=0)
                features[name] = min(features.get(name, 0) + max(lead, 0), 1.5)

    def _by_association(self, words: Sequence[Word], each: list[Features]) -> None:
        """ "Like a strawberry" points to red. A tie that several options have tells less."""
        for word in words:
            ties = [
                {
                    tie
                    for known in (*option.own, *option.others)
                    for tie, holds in self._relatives.ties(word.stem, known.stem).items()
                    if holds
                }
                for option in self._options
            ]
            for option, features, own in zip(self._options, each, ties, strict=True):
                against = word.taken_back or word.denied != option.denies
                for tie in own:
                    name, share = "tied against" if against else tie, 1 / sum(tie in other for other in ties)
                    features[name] = min(features.get(name, 0) + share, 1.5)

    def _by_elimination(self, each: list[Features]) -> None:
        for features in each:
            others = [other.get("denied", 0) for other in each if other is not features]
            features["all others denied"], features["a rival denied"] = (
                min(others, default=0),
                max(others, default=0),
            )
