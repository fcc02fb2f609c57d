from itertools import combinations
from typing import get_args

import pytest

from benchmarks.voices import Beds, Judge, Trial
from narrator.audio.sound import VOICE_RATE
from narrator.language import Problem
from narrator.pack.cast import Manner
from narrator.pack.loading import load_pack
from narrator.speech.models import obtain
from narrator.speech.models.catalogue import NARRATOR_VOICES
from narrator.speech.voices import extras
from narrator.speech.voices.choice import EXTRA_VOICES, open_voice
from narrator.speech.voices.voice import Sentence, sentence_of
from narrator.storage.packs import find_pack
from narrator.telling.lines import Line, VoiceKind
from tests.support.mirror import damaged
from tests.voices.listening import pitch

TEXT = "All the lamps were glowing."
WOMEN, MEN, DEEP_MEN = (EXTRA_VOICES["en"][role] for role in ("women", "men", "deep-men"))
PACK = """
id: tiny
title: {en: Tiny}
languages: [en]
people:
  ann: {name: {en: Ann}}
  bea: {name: {en: Bea}}
  cat: {name: {en: Cat}, manner: {pitch: +2, Pace: -1}}
pronounce:
  Siobhán: Shiv-AWN
  St. John: {en: Sinjun}
  Lead: {de: Lied}
years: {1: {title: {en: One}, events: {hello: {title: {en: Hello}, do: [{en: Hello.}]}}}}
"""


def no_step_down(problem):
    pytest.fail(str(problem))


def line_of(pack, person, text=TEXT):
    return Line(text, "story", pack.people[person].name.of("en"), pack.people[person].voice)


@pytest.fixture(scope="module")
def village():
    return load_pack(find_pack("village"))


@pytest.fixture(scope="module")
def piper():
    with open_voice("en", no_step_down) as voice:
        yield voice


@pytest.fixture
def models(tmp_path, monkeypatch):
    """A models folder with the narrator's voice and the men's. Nothing can be downloaded into it."""
    for name in (NARRATOR_VOICES["en"], MEN):
        (tmp_path / name).symlink_to(obtain(name))
    monkeypatch.setenv("NARRATOR_MODELS", str(tmp_path))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    return tmp_path


def test_women_and_men_have_voices_of_their_own(piper, village):
    sentences = [sentence_of(line_of(village, person), village, 1) for person in ("otto", "rosa", "mila")]
    otto, rosa, mila = (pitch(piper.render(sentence)) for sentence in sentences)
    assert piper.names == ["Piper", *sorted([WOMEN, MEN, DEEP_MEN])]
    assert otto < 120 < rosa < 0.9 * mila
    assert [piper.extras.model_for(each.character.role, None) for each in sentences] == [
        DEEP_MEN,
        WOMEN,
        WOMEN,
    ]


def test_words_on_their_own_are_understood(piper, village, monkeypatch):
    monkeypatch.setattr("narrator.speech.voices.piper._CALM", 0)  # the same on every run
    lines = [Line(word) for word in ("Yes.", "No.", "Blue.", "Nothing.")]
    assert Trial(piper, village, Judge(), Beds(False), 1.0, verbose=True).single_words(lines) == len(lines)


@pytest.mark.parametrize(("language", "engine"), [("de", "pico"), ("en", "system")])
def test_one_voice_plays_every_kind_unlike_the_narrator(language, engine):
    with open_voice(language, no_step_down, engine) as voice:
        narrator = pitch(voice.render(Sentence(TEXT)))
        for kind in get_args(VoiceKind):
            played = pitch(voice.render(Sentence(TEXT, kind, "Ida", manner=Manner())))
            assert abs(played / narrator - 1) > 0.05, kind


def test_any_two_people_of_one_kind_differ_clearly(village):
    people = [person for person in village.people.values() if person.voice != "creature"]
    assert all("manner" in person.model_fields_set for person in village.people.values())
    for one, other in combinations(people, 2):
        if one.voice == other.voice:
            degrees = zip(one.manner.model_dump().values(), other.manner.model_dump().values(), strict=True)
            assert sum(abs(a - b) for a, b in degrees) >= 4, (one.name.en, other.name.en)


def test_a_pack_gives_manners_and_pronunciations_or_gets_a_spread(tmp_path):
    (tmp_path / "pack.yaml").write_text(PACK, encoding="utf-8")
    pack = load_pack(tmp_path)
    ann, bea, cat = (sentence_of(line_of(pack, person), pack, 1) for person in pack.people)
    assert cat.manner == Manner(pitch=2, pace=-1)
    assert abs(ann.manner.pitch - bea.manner.pitch) >= 2
    sentence = sentence_of(Line("Lead Siobhán to St. John."), pack, 1)
    assert {sentence: sentence.spoken("en")} == {sentence: "Lead Shiv-Awn to Sinjun."}


def test_a_manner_out_of_range_is_a_fault_of_the_pack(tmp_path):
    (tmp_path / "pack.yaml").write_text(PACK.replace("+2", "9"), encoding="utf-8")
    with pytest.raises(Problem, match="pitch"):
        load_pack(tmp_path)


def test_a_small_computer_loads_one_voice(monkeypatch):
    monkeypatch.setenv("NARRATOR_MEMORY_GB", "2")
    with open_voice("en", no_step_down) as voice:
        assert voice.names == ["Piper"]


def test_a_damaged_extra_voice_costs_only_itself(models):
    damaged(models, WOMEN)
    told = []
    with open_voice("en", told.append) as voice:
        assert len(voice.render(Sentence("Good morning.", "woman", "Rosa"))) > VOICE_RATE / 3
        assert (voice.engine.name, voice.extras.model_for("deep-men", "Otto")) == ("Piper", MEN)
    assert [(problem.key, problem.values) for problem in told] == [("voice.extra-failed", {"name": WOMEN})]


def test_a_voice_that_arrives_takes_over_after_the_speech(models, monkeypatch):
    told, sentence = [], Sentence("Good morning.", "man", "Pablo")
    with open_voice("en", told.append, cast="later") as voice:
        stand_in = voice.render(sentence)
        voice.extras.arrival.join()
        monkeypatch.setattr(extras, "SPEECH_IS_OVER_AFTER", float("inf"))
        assert voice.ready(sentence) is stand_in
        assert voice.extras.model_for("men", "Hugo") == MEN
        monkeypatch.setattr(extras, "SPEECH_IS_OVER_AFTER", -1)
        assert voice.ready(sentence) is None
        assert len(voice.render(sentence)) > VOICE_RATE / 3
        assert sorted(voice.extras.missing) == sorted([WOMEN, DEEP_MEN])
    assert told == []
