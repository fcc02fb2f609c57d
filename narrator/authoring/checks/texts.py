"""Text that could not be read aloud as it was meant."""

import re
from collections.abc import Iterator

from narrator.language import LANGUAGES
from narrator.pack.basics import Text
from narrator.pack.faults import Finding, Trail
from narrator.pack.references import Reference, dangling
from narrator.pack.schema import PLACEHOLDER, Sticker
from narrator.pack.steps import Tell, sound_of
from narrator.pack.suggestions import meant
from narrator.pack.survey import Survey

SPEAKER = re.compile(r"^@([\w-]+):?\s", re.MULTILINE)
# The keys of texts that are told as story is.
_TOLD = frozenset({"ask", "cheer", "recap", "about", "use", "hurry", "steps", "pleased"})
_STRAY_SPEAKER = re.compile(r"(?<!\w)@[\w-]*")
_PLACEHOLDER = re.compile(r"\{[^{}\n]{0,40}\}|[{}]")
# "der alte Baum" and "Idas altes Boot" change in the dative; "das Haus am See" does not.
_DECLINED_ADJECTIVE = re.compile(
    r"\S+ (?!(?:der|des|über|unter|hinter) )(?:[a-zäöü]\S*e[rs]? |\S+e[rs]? [A-ZÄÖÜ])"
)
_ENGLISH_PLURAL = re.compile(r"[^su']s$|\b(?:sheep|geese|children)$")


def findings(survey: Survey) -> Iterator[Finding]:
    pack, speakers = survey.pack, []
    for trail, text in survey.every(Text):
        if isinstance(text, Tell) and sound_of(text) and not (text.de or text.en):
            continue
        for language in LANGUAGES:
            words = getattr(text, language)
            if language in pack.languages and not words.strip():
                yield Finding(trail, "check.untranslated", language=language, of=len(pack.languages))
            is_story = isinstance(text, Tell) or not _TOLD.isdisjoint(trail[-2:])
            if is_story:
                speakers += [
                    Reference((*trail, language), "person", s.lower()) for s in SPEAKER.findall(words)
                ]
            plain = words.replace("{n}", "") if trail[0] == "marks" else words
            plain = (
                PLACEHOLDER.sub(lambda found: found[0] * (found[1] not in pack.names), plain)
                if is_story
                else plain
            )
            yield from _markup((*trail, language), plain, is_story)
    yield from dangling(speakers, {"person": pack.people})
    if "de" in pack.languages:
        for trail, sticker in survey.every(Sticker):
            if not sticker.dative and _needs_dative(sticker.name):
                yield Finding((*trail, "name"), "check.dative", name=sticker.name.de)


def _markup(trail: Trail, words: str, is_story: bool) -> Iterator[Finding]:
    if stray := _STRAY_SPEAKER.search(SPEAKER.sub("", words) if is_story else words):
        yield Finding(trail, "check.stray-speaker", name=stray[0])
    for placeholder in dict.fromkeys(_PLACEHOLDER.findall(words)):
        if placeholder != "{player}" and is_story and meant(placeholder.strip("{ }").lower(), ["player"]):
            yield Finding(trail, "check.misspelt-player", name=placeholder)
        elif placeholder != "{player}" or not is_story:
            yield Finding(trail, "check.placeholder", name=placeholder)


def _needs_dative(name: Text) -> bool:
    """ "die" is feminine or plural, and only the English name gives a hint which."""
    plural = name.de.lower().startswith("die ") and _ENGLISH_PLURAL.search(name.en.partition(" of ")[0])
    return bool(plural or _DECLINED_ADJECTIVE.match(name.de))
