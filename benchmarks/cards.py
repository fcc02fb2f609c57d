"""How well cards and story pages are read from photos: python -m benchmarks.cards

The texts in card_texts/ are printed in varying fonts and layouts and distorted like photos. A line that
begins with "=" is not printed: it says which effects stand where on the card above it.
"""

import re
import statistics
import tempfile
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import typer
from rapidfuzz import fuzz
from rapidfuzz.distance import Levenshtein

from narrator.box.formulas import Card, Passage
from narrator.box.reading import Reading, ShowAgain, read_picture, warm_up
from narrator.language import LANGUAGES, Language
from tests.support.cards import photograph, print_card, print_page, random_style

TEXTS = Path(__file__).parent / "card_texts"


@dataclass(frozen=True)
class Sample:
    name: str
    language: Language
    text: str
    # (section, place, effect)
    effects: Counter[tuple[str, str, str]]

    @property
    def is_page(self) -> bool:
        return self.name.startswith("pages")

    def printed(self, hidden: bool) -> list[str]:
        return [
            line.lstrip("> ") for line in self.text.splitlines() if line and line.startswith(">") == hidden
        ]


def samples() -> list[Sample]:
    return [
        _sample(f"{kind}.{language}.{number}", language, entry)
        for kind in ("cards", "pages")
        for language in LANGUAGES
        for number, entry in enumerate(
            (TEXTS / f"{kind}.{language}.txt").read_text("utf-8").split("---\n"), 1
        )
    ]


def _sample(name: str, language: Language, entry: str) -> Sample:
    effects: Counter[tuple[str, str, str]] = Counter()
    section, lines = "", []
    for line in entry.splitlines():
        if line.startswith("="):
            place, listed = line[2:].split(": ")
            effects.update((section, place, effect) for effect in listed.split(", "))
        else:
            section = found[0] if (found := re.match(r"\d+\.\d+", line)) else section
            lines.append(line)
    return Sample(name, language, "\n".join(lines), effects)


def effects_of(cards: list[Card]) -> Counter[tuple[str, str, str]]:
    return Counter(
        (
            card.section,
            place,
            " ".join(filter(None, (e.kind, e.what, str(e.amount or ""), e.colour, e.per and f"per {e.per}"))),
        )
        for card in cards
        for place, passage in _places(card)
        for e in passage.effects
    )


def _places(card: Card) -> list[tuple[str, Passage]]:
    places = [
        ("now", card.now),
        *((f"action {n}", action.passage) for n, action in enumerate(card.actions, 1)),
    ]
    places += [("year end", card.year_end)] if card.year_end else []
    for place, passage in list(places):
        for number, option in enumerate((option for each in passage.decisions for option in each), 1):
            name = f"{place} {number}".removeprefix("now ")
            places += [
                (name, option.passage),
                *([(f"{name} outcome", option.outcome)] if option.outcome else []),
            ]
    return places


def comparable(lines: list[str]) -> str:
    """Without leaders, the shape of quotes, and the labels, which may be printed as icons."""
    text = " ".join(re.sub(r"^(?:[A-DX][:)]?|[①-④Ⓐ-Ⓓ]|\W)\s", "", line) for line in lines)
    return " ".join(re.sub("[„“”]", '"', re.sub(r"\.{4,}", ":", text)).split())


def leaks(sample: Sample, reading: Reading) -> list[str]:
    """Sentences of an outcome that are told before the choice, or with another option's outcome."""
    options = [o for card in reading.cards for p, _ in card.passages() for each in p.decisions for o in each]
    open_text = " ".join(sample.printed(hidden=False))
    stories = [re.split(r"[.,] ", line.partition(": ")[2])[0] for line in sample.printed(hidden=True)]

    def told_in(text: str) -> list[str]:
        return [story for story in stories if len(text) > 9 and fuzz.partial_ratio(story, text) > 88]

    early = [story for story in told_in(reading.text) if story not in told_in(open_text)]
    return early + [
        story for option in options if option.outcome for story in told_in(option.outcome.text)[1:]
    ]


def take_photo(sample: Sample, seed: int, folder: Path) -> Path:
    style = random_style(seed)
    printed = (
        print_page(sample.text, style, 2 - (seed % 5 == 0))
        if sample.is_page
        else print_card(sample.text, style)
    )
    path = folder / f"{sample.name}.jpg"
    side = 3000 if sample.is_page else (1280, 2000, 3000)[seed // 4 % 3]
    photograph(printed, seed, turn=(0, 180, 0, 90, 0, 270, 180)[seed % 7], side=side).save(path, quality=92)
    return path


def score(sample: Sample, reading: Reading) -> Counter[str]:
    tally = Counter(leaks=len(leaks(sample, reading)), asked=int(reading.question is not None))
    expected = comparable(sample.printed(hidden=False))
    while reading.question:  # answered as someone would who sees the card
        yes, no = (comparable(reading.answered(answer).text.splitlines()) for answer in (True, False))
        reading = reading.answered(fuzz.ratio(yes, expected) > fuzz.ratio(no, expected))
    if sample.is_page:
        expected += " " + sample.text.split(".")[0]
    found = effects_of(reading.cards)
    for wanted, read in (
        (expected, reading.text.splitlines()),
        (comparable(sample.printed(True)), reading.held_back),
    ):
        tally.update(characters=len(wanted), errors=Levenshtein.distance(wanted, comparable(read)))
    tally.update(understood=(found & sample.effects).total(), wrong=(found - sample.effects).total())
    return tally


def main(
    seed: Annotated[int, typer.Option(help="Another seed gives other fonts, layouts and distortions.")] = 0,
    only: Annotated[str, typer.Option(help="A regular expression for names such as cards.de.12.")] = "",
    keep: Annotated[Path | None, typer.Option(help="A folder to keep the photos in.")] = None,
) -> None:
    warm_up()
    total: Counter[str] = Counter()
    seconds: dict[str, list[float]] = {}
    with tempfile.TemporaryDirectory() as scratch:
        for number, sample in enumerate(samples()):
            if re.search(only, sample.name):
                photo = take_photo(sample, 1000 * seed + number, keep or Path(scratch))
                started = time.perf_counter()
                total.update(_measure(sample, photo), effects=sample.effects.total())
                seconds.setdefault(sample.name[:5], []).append(time.perf_counter() - started)
    print(f"Character errors: {total['errors'] / total['characters']:.2%} of {total['characters']}")
    print(f"Effects understood: {total['understood']} of {total['effects']}")
    print(f"Wrong effects: {total['wrong']}; outcomes read early: {total['leaks']}")
    print(f"Asked first: {total['asked']}; to be shown again: {total['refused']}")
    for kind, times in seconds.items():
        print(f"{len(times)} {kind}: median {statistics.median(times):.1f} s, longest {max(times):.1f} s")


def _measure(sample: Sample, photo: Path) -> Counter[str]:
    try:
        reading = read_picture(photo, sample.language)
    except ShowAgain as refusal:
        print(f"{sample.name}: {refusal}")
        return Counter(refused=1)
    tally = score(sample, reading)
    if (
        tally["leaks"]
        or tally["wrong"]
        or tally["asked"]
        or tally["errors"] > 4
        or tally["understood"] < sample.effects.total()
    ):
        print(f"{sample.name}: {dict(+tally)}\n{reading.source}\n", flush=True)
    return tally


if __name__ == "__main__":
    typer.run(main)
