"""How clearly each voice tells the campaign: python -m benchmarks.voices

Parakeet, as NVIDIA made it, writes down lines that have an ambience under them. docs/cast.md has the method.
"""

import argparse
import random
import time
from collections import Counter
from dataclasses import dataclass, field
from functools import cache
from itertools import cycle

import numpy as np
from piper import PhonemeType, PiperConfig, PiperVoice
from rapidfuzz.distance import Levenshtein

from narrator.audio.sound import HEARING_RATE, VOICE_RATE, resample, silence
from narrator.audio.sounds import built_in
from narrator.pack.loading import load_pack
from narrator.pack.steps import Tell, sound_of
from narrator.pack.survey import Survey
from narrator.phrases.spelling import as_spoken
from narrator.speech.hearing.parakeet.network import BLANK, Network, spectrum
from narrator.speech.models import installed, obtain
from narrator.speech.models.catalogue import NARRATOR_VOICES, PARAKEET
from narrator.speech.voices.choice import open_voice
from narrator.speech.voices.pronunciation import pronounce
from narrator.speech.voices.voice import Sentence, sentence_of
from narrator.storage.packs import find_pack
from narrator.telling.lines import story_lines

VOICES = ("en-piper", "en-pico", "de-piper", "de-pico", "en-system", "de-system")
BEDS = ("river", "rain", "fire", "wind", "mine", "night")
REPORTED_SEED = 2  # the voices were chosen and tuned on seed 1
# Parakeet cannot be told the language, and guesses it badly from one word.
CARRIERS = {"en": "The word is:", "de": "Das Wort heißt:"}
# With less silence after a short sentence, it tends to add "said", as in an audio book.
BEFORE, AFTER = 0.2, 0.7  # seconds
# Those that are not a person's. Parakeet has no way to know how they are spelt.
OTHER_NAMES = {
    "en": "Mia Gerda Hiccup Brook",
    "de": "Mia Gerda Hicksbach Oberfein",
}
MOST_TOKENS_IN_A_FRAME = 5


class Judge:
    def __init__(self):
        self._network = Network(obtain(PARAKEET), None)

    def transcript(self, samples):
        """The likeliest token at each step, with no list of what might be said."""
        network = self._network
        frames, _ = network.encode(spectrum(resample(samples, VOICE_RATE, HEARING_RATE)))
        tokens, frame, stayed = (), 0, 0
        while frame < len(frames):
            chances, steps = network.chances(frames[frame : frame + 1] + network.expectations([tokens])[0])
            token, step = int(chances.argmax()), int(steps.argmax())
            if token != BLANK:
                tokens += (token,)
            stayed = 0 if step else stayed + 1
            frame += step or (token == BLANK or stayed > MOST_TOKENS_IN_A_FRAME)
        return "".join(network.pieces[token] for token in tokens).replace("▁", " ").strip()


@cache
def _phonemiser(language):
    """A voice without a network. A phonemiser of our own would start eSpeak again, and garble Piper's."""
    return PiperVoice(None, PiperConfig(0, 1, VOICE_RATE, language, {}, PhonemeType.ESPEAK))


@cache
def sounds_of(words, language):
    """So that "flour" is "flower", and "tea pot" is "teapot"."""
    sentences = _phonemiser(language).phonemize(" ".join(words))
    return [sound for sentence in sentences for sound in sentence if sound.isalpha() and sound not in "ˈˌʲ"]


def words_in(text, language):
    return tuple(as_spoken(pronounce(text, language), language).split())


def word_errors(written, heard, names, language):
    """Words that were changed, dropped or added. What stands in the place of a name is not counted."""
    stretches = []
    for step in Levenshtein.opcodes(written, heard):
        if step.tag == "equal":
            stretches.append(None)
        elif stretches and stretches[-1]:
            stretches[-1] = (stretches[-1][0], step.src_end, stretches[-1][2], step.dest_end)
        else:
            stretches.append((step.src_start, step.src_end, step.dest_start, step.dest_end))
    errors = 0
    for start, end, heard_start, heard_end in filter(None, stretches):
        wanted, got = written[start:end], heard[heard_start:heard_end]
        if "".join(wanted) == "".join(got) or sounds_of(wanted, language) == sounds_of(got, language):
            continue
        others = [word for word in wanted if word not in names]
        errors += len(others) if len(others) < len(wanted) else max(len(wanted), len(got))
    return errors


def names_in(pack, language):
    """Without those that are ordinary words, such as "the river" or Sofa."""
    people = [person.name.of(language) for person in pack.people.values() if person.voice != "creature"]
    names = {name.split()[-1].lower() for name in (*people, *OTHER_NAMES[language].split())}
    return {name + ending for name in names for ending in ("", "s", "'s")}


def campaign_lines(pack, language):
    tells = [tell for _, tell in Survey(pack).every(Tell) if not sound_of(tell)]
    return list(dict.fromkeys(line for tell in tells for line in story_lines(pack, tell, language, "Mia")))


class Beds:
    """The ambiences in turn, at the level at which they play."""

    def __init__(self, wanted):
        self._chance = np.random.default_rng(0)
        self._beds = cycle([built_in(name) for name in BEDS]) if wanted else None

    def under(self, speech):
        speech = np.concatenate([silence(BEFORE, VOICE_RATE), speech, silence(AFTER, VOICE_RATE)])
        if self._beds is None:  # no room is as quiet as digital silence
            return speech + self._chance.normal(0, 3e-4, len(speech)).astype(np.float32)
        bed = next(self._beds)
        return speech + np.resize(np.roll(bed, self._chance.integers(len(bed))), len(speech))


@dataclass
class Trial:
    """One voice before the judge."""

    voice: object
    pack: object
    judge: Judge
    beds: Beds
    speed: float
    verbose: bool
    seconds: Counter = field(default_factory=Counter)

    def speak(self, line):
        start = time.process_time()
        samples = self.voice.render(sentence_of(line, self.pack, self.speed))
        self.seconds.update(making=time.process_time() - start, made=len(samples) / VOICE_RATE)
        return samples

    def sentences(self, lines):
        """The errors, and the words that are no names."""
        language, errors, count = self.voice.language, 0, 0
        names = names_in(self.pack, language)
        for line in lines:
            heard = self.judge.transcript(self.beds.under(self.speak(line)))
            written = words_in(line.text, language)
            wrong = word_errors(written, words_in(heard, language), names, language)
            errors, count = errors + wrong, count + sum(word not in names for word in written)
            self.show(wrong, line, heard)
        return errors, count

    def single_words(self, lines):
        """How many are heard as that word, or as one that sounds the same."""
        language, right = self.voice.language, 0
        with open_voice(language, print, "pico") as announcer:
            carrier = np.concatenate(
                [announcer.render(Sentence(CARRIERS[language])), silence(0.15, VOICE_RATE)]
            )
        for line in lines:
            heard = self.judge.transcript(self.beds.under(np.concatenate([carrier, self.speak(line)])))
            word = words_in(heard, language)[len(CARRIERS[language].split()) :]
            is_right = not word_errors(words_in(line.text, language), word, set(), language)
            right += is_right
            self.show(not is_right, line, heard)
        return right

    def show(self, wrong, line, heard):
        if wrong and self.verbose:
            print(f"    {line.speaker or 'narrator'}: {line.text} | {heard}", flush=True)


def measure(name, pack, judge, options):
    language, engine = name.split("-")
    if engine == "piper" and not installed(NARRATOR_VOICES[language]):
        print(f"{name}: not installed")
        return
    chance, names = random.Random(options.seed), names_in(pack, language)
    lines = campaign_lines(pack, language)
    chance.shuffle(lines)
    sentences = [line for line in lines if len(line.text.split()) > 1]
    single = [line for line in lines if len(line.text.split()) == 1]
    single = [line for line in single if not names & set(words_in(line.text, language))][: options.words]
    with open_voice(language, print, engine, cast=options.cast) as voice:
        trial = Trial(voice, pack, judge, Beds(not options.no_sound), options.speed, options.verbose)
        for role in options.roles:
            own = [line for line in sentences if bool(line.speaker) == (role == "characters")][
                : options.lines
            ]
            if own:
                errors, count = trial.sentences(own)
                print(f"{name}, {role}: {errors / count:.1%} of {count} words wrong in {len(own)} lines")
        if single:
            right = trial.single_words(single)
            print(f"{name}, one-word lines: {right} of {len(single)} right ({right / len(single):.0%})")
    print(
        f"{name}: real-time factor, in processor time, {trial.seconds['making'] / trial.seconds['made']:.3f}",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    roles = ["narrator", "characters"]
    parser.add_argument("--voices", nargs="+", choices=VOICES, default=VOICES[:4])
    parser.add_argument("--roles", nargs="+", choices=roles, default=roles)
    parser.add_argument("--lines", type=int, default=200, help="For each role")
    parser.add_argument("--words", type=int, help="One-word lines. Default: as --lines, or all there are")
    parser.add_argument("--cast", choices=["one", "installed"], default="installed")
    parser.add_argument("--speed", type=float, default=1.0)
    parser.add_argument("--seed", type=int, default=REPORTED_SEED)
    parser.add_argument("--no-sound", action="store_true", help="Leave the ambience out")
    parser.add_argument("--verbose", action="store_true", help="Show each line that was misheard")
    options = parser.parse_args()
    options.words = options.lines if options.words is None else options.words
    pack, judge = load_pack(find_pack("village")), Judge()
    for name in options.voices:
        measure(name, pack, judge, options)


if __name__ == "__main__":
    main()
