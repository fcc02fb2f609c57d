"""`narrator hear`: what the narrator would take from a recording, or from the microphone."""

import json
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from narrator.cli.options import LangOption, message_language, tell_of_bad_settings
from narrator.language import Language, Problem, wording

if TYPE_CHECKING:
    from narrator.phrases.meaning.situation import Embedder
    from narrator.phrases.vocabulary import Phrase, Vocabulary

MOST_PHRASES, LONGEST_PHRASE = 2000, 200
app = typer.Typer()


@app.command("hear")
def hear(
    phrases: Annotated[Path, typer.Option(metavar="FILE", help="The answers, one on each line.")],
    files: Annotated[
        list[str] | None, typer.Argument(metavar="[AUDIO_FILE]...", help="Default: the microphone.")
    ] = None,
    lang: LangOption = None,
    recogniser: Annotated[
        Literal["vosk", "parakeet", "whisper"] | None, typer.Option(help="Default: as in play.")
    ] = None,
    model: Annotated[Path | None, typer.Option(metavar="FOLDER", help="A model of your own.")] = None,
    ask_backs: Annotated[
        bool, typer.Option("--ask-backs", help="Also print what it would ask about.")
    ] = False,
    examples: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Lines of AUDIO_PATH, a tab and PHRASE, to learn from."),
    ] = None,
) -> None:
    """Print each phrase that the narrator would act on without asking back, as a line of JSON."""
    from narrator.audio.files import read_blocks
    from narrator.speech.hearing.listening import answers_judged
    from narrator.speech.hearing.opening import open_ear
    from narrator.speech.hearing.tuning import learn_examples
    from narrator.speech.sentence_model import open_sentence_model
    from narrator.storage.settings import load_settings
    from narrator.storage.word_prints import load_prints

    language = message_language()
    answers = _read_phrases(phrases)
    said = _read_examples(examples) if examples else []
    for path in (*map(Path, files or ()), *(path for path, _ in said)):
        read_blocks(path)  # refuses a bad file before anything is printed
    tell_of_bad_settings()
    settings = load_settings()
    ear = open_ear(language, recogniser, model, settings.tuning.get(language))
    vocabulary = question_with(answers, language, open_sentence_model(fetch=True))
    if examples:
        learn_examples(ear, language, ((read_blocks(path), phrase) for path, phrase in said))
    elif ear.prints and settings.learn_voices:
        ear.prints.add(load_prints(language))
    for notice in ear.notices + [Problem("hearing.no-use-for-examples")] * bool(said and not ear.prints):
        print(notice.told(language), file=sys.stderr)
    for file in files or ():
        _print(file, answers_judged(ear, vocabulary, read_blocks(Path(file))), ask_backs)
    if not files:
        from narrator.audio.microphone import Microphone

        with suppress(KeyboardInterrupt), Microphone(settings.microphone) as microphone:
            print(wording(language).say("hearing.listening"), file=sys.stderr)
            _print("mic", answers_judged(ear, vocabulary, microphone.blocks()), ask_backs)


def question_with(
    answers: Iterable[str], language: Language, embed: "Embedder | None" = None
) -> "Vocabulary":
    """As in a game: each answer reveals an outcome, and the standing commands are behind them."""
    from narrator.phrases.commands import command_book, everyday_book
    from narrator.phrases.meaning.situation import Situation
    from narrator.phrases.own_words import OwnWords
    from narrator.phrases.vocabulary import Phrase, Vocabulary

    phrases = [Phrase(answer, (answer,), reveals=True) for answer in answers]
    books = [command_book(language), everyday_book(language)]
    return Vocabulary(language, phrases, books, OwnWords(language, phrases, Situation(embed=embed)))


def _print(file: str, judged: Iterable[tuple["Phrase", bool]], ask_backs: bool) -> None:
    for phrase, taken in judged:
        if taken or ask_backs:
            record = {"file": file, "phrase" if taken else "ask": phrase.key}
            print(json.dumps(record, ensure_ascii=False), flush=True)


def _read_phrases(path: Path) -> list[str]:
    too_large = Problem("hearing.too-many-phrases", path=path, lines=str(MOST_PHRASES), length=LONGEST_PHRASE)
    written = _lines_of(path, Problem("hearing.no-phrases-file", path=path), too_large)
    lines = list(dict.fromkeys(line.strip() for line in written if any(map(str.isalnum, line))))
    if len(lines) > MOST_PHRASES or any(len(line) > LONGEST_PHRASE for line in lines):
        raise too_large
    if not lines:
        raise Problem("hearing.no-phrases", path=path)
    return lines


def _read_examples(path: Path) -> list[tuple[Path, str]]:
    """A recording's path starts from the working folder, or else from the list's own."""
    too_large = Problem("hearing.too-many-examples", path=path, lines=str(MOST_PHRASES))
    examples = []
    for number, line in enumerate(
        _lines_of(path, Problem("hearing.no-examples-file", path=path), too_large), 1
    ):
        name, _, phrase = (part.strip().strip('"') for part in line.strip().partition("\t"))
        if name and not (any(map(str.isalnum, phrase)) and len(phrase) <= LONGEST_PHRASE):
            raise Problem("hearing.bad-example", path=path, line=str(number))
        if name:
            examples.append((Path(name) if os.path.exists(name) else path.parent / name, phrase))  # noqa: PTH110 (never raises)
    if len(examples) > MOST_PHRASES:
        raise too_large
    return examples


def _lines_of(path: Path, unreadable: Problem, too_large: Problem) -> list[str]:
    from narrator.language.decoding import text_of

    most_bytes = 4 * MOST_PHRASES * LONGEST_PHRASE
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise unreadable from error
    if len(data) > most_bytes:
        raise too_large
    text = text_of(data)
    if text is None or "\0" in text:
        raise unreadable
    return text.splitlines()
