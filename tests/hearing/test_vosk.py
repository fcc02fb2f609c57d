"""The real Vosk engine, with the Korean model and those Korean words of eSpeak that it understands."""

import shutil

import pytest

from narrator.audio.files import write_wav
from narrator.audio.sound import HEARING_RATE
from narrator.language import Problem
from narrator.phrases.vocabulary import Phrase, Vocabulary
from narrator.speech.hearing.ear import Ear
from narrator.speech.hearing.listening import answers_taken
from narrator.speech.hearing.opening import open_ear, open_vosk
from narrator.speech.hearing.recogniser import Verdict
from narrator.speech.hearing.tuning import Setup, best
from narrator.speech.hearing.two_opinions import TwoOpinions
from narrator.speech.models import obtain
from narrator.storage.folders import content_folder
from narrator.storage.settings import Tuning, remember
from tests.support.running import replies, run

FATHER, MOTHER, TREE, FARM = "아버지", "어머니", "나무", "농장"


@pytest.fixture(scope="module")
def vosk(korean_model):
    return open_vosk("en", korean_model)


def question(*wordings, reveals=False):
    return Vocabulary("en", [Phrase(wording, (wording,), reveals) for wording in wordings])


def decided(recogniser, vocabulary, audio):
    return [phrase.key for phrase in answers_taken(Ear("en", recogniser), vocabulary, [audio])]


def test_the_grammar_follows_the_question(vosk, speech):
    audio = speech("ko", FATHER)
    assert decided(vosk, question(FATHER, MOTHER), audio) == [FATHER]
    assert decided(vosk, question(TREE, FARM), audio) == []
    assert decided(vosk, question(), audio) == []
    assert decided(vosk, question(FARM, FATHER), audio) == [FATHER]


def test_an_option_with_an_unknown_word_is_reached_by_its_other_wording(vosk, speech):
    vocabulary = Vocabulary("en", [Phrase("father", (f"{MOTHER} xqzzy", FATHER))])
    assert not any(MOTHER in line for line in vosk.grammar(vocabulary))
    assert decided(vosk, vocabulary, speech("ko", FATHER)) == ["father"]


def test_stray_speech_does_not_pass_the_gate(vosk, speech):
    talk = [
        "나무가 아니에요",
        "감사합니다",
        "아버지",
        "여우",
        "공장",
        "안녕히 가세요",
    ]
    audio = speech("ko", *(part for sentence in talk for part in (sentence, 1.5)))
    ear = Ear("en", vosk)
    ear.expect(question("안녕하세요", "여섯", "여덟", MOTHER, TREE, FARM))
    events = ear.feed(audio)
    assert len(events) == 3 * len(talk)
    assert [heard.text for heard in events[2::3] if heard.sure] == []


def test_whisper_hears_what_vosk_rejects(vosk, whisper, speech):
    audio, vocabulary = speech("en", "Open the window."), question("open the window", FATHER)
    assert decided(vosk, vocabulary, audio) == []
    assert decided(TwoOpinions(vosk, whisper("en")), vocabulary, audio) == ["open the window"]


@pytest.mark.parametrize(
    ("key", "sure"),
    [("option:father", False), ("command:quit", False), ("books:two wood", False), ("command:stop", True)],
)
def test_only_an_interruption_counts_on_vosks_word_alone(vosk, whisper, speech, key, sure):
    """Whisper listens for English and is prompted with the English wording, so it cannot agree."""
    both, clip = TwoOpinions(vosk, whisper("en")), speech("ko", FATHER)[4000:-20000]
    verdict = both.listen(clip, Vocabulary("en", [Phrase(key, ("father", FATHER))])).settled(clip)
    assert (verdict.match.phrase.key, verdict.sure) == (key, sure)


class SureOf:
    """No Vosk model that can be had here understands English."""

    name = "sure"

    def __init__(self, text):
        self._text = text

    def listen(self, clip, vocabulary):
        return Verdict(self._text, vocabulary.match(self._text), sure=True)


@pytest.mark.parametrize(("said", "sure"), [("Open the window.", True), ("Can we open the window?", False)])
def test_vosk_does_not_make_an_answer_of_what_whisper_heard_as_a_question(whisper, speech, said, sure):
    wording, clip = said.rstrip(".?").lower(), speech("en", said)[4000:-20000]
    verdict = TwoOpinions(SureOf(wording), whisper("en")).listen(clip, question(wording)).settled(clip)
    assert (verdict.match.phrase.key, verdict.sure) == (wording, sure)


def test_tuning_leaves_vosk_alone_only_if_it_serves(vosk, whisper, speech):
    def winner(language, phrase):
        alone = Setup("vosk", vosk, Tuning(recogniser="vosk", vosk_alone=True))
        setups = [alone, Setup("both", TwoOpinions(vosk, whisper("en")), Tuning(recogniser="vosk"))]
        for setup in setups:
            setup.score(speech(language, phrase)[4000:-20000], question(phrase, TREE), phrase)
        return best(setups).name

    assert winner("ko", FATHER) == "vosk"
    assert winner("en", "open the window") == "both"


def test_a_named_folder_is_used_with_whisper_behind_it_until_tuned(korean_model):
    assert open_ear("en", model_folder=korean_model).name == "vosk+whisper"
    alone = Tuning(recogniser="vosk", vosk_alone=True)
    assert open_ear("en", model_folder=korean_model, tuning=alone).name == "vosk"


def test_a_folder_without_a_sound_model_is_refused(tmp_path):
    with pytest.raises(Problem, match="no Vosk or Whisper model"):
        open_ear("en", model_folder=tmp_path)
    (tmp_path / "final.mdl").write_text("not a model")
    with pytest.raises(Problem, match="cannot load the model"):
        open_ear("en", model_folder=tmp_path)


def test_without_its_model_whisper_takes_over_unless_vosk_was_asked_for(tmp_path, monkeypatch):
    models = [obtain("whisper-base"), obtain("whisper-small")]
    monkeypatch.setenv("NARRATOR_MODELS", str(tmp_path))
    for model in models:
        (tmp_path / model.name).symlink_to(model)
    ear = open_ear("de")
    assert (ear.name, [notice.key for notice in ear.notices]) == ("whisper", ["hearing.no-vosk"])
    with pytest.raises(Problem, match="vosk-model-small-de"):
        open_ear("de", "vosk")


def test_a_game_resolves_a_move_that_vosk_heard(korean_model, tmp_path, speech):
    pack = shutil.copytree(content_folder() / "example", tmp_path / "pack")
    for file in pack.glob("*.yaml"):
        file.write_bytes(file.read_bytes().replace(b"the apple tree", FATHER.encode()))
    write_wav(tmp_path / "answer.wav", speech("ko", FATHER), HEARING_RATE)
    remember(tuning={"en": Tuning(recogniser="vosk", vosk_alone=True)})
    flags = "--pack", pack, "--players", "Mia", "--seed", 1, "--placement", "auto", "--model", korean_model
    asked, answered = replies(run("play", "--json", *flags, "--input", tmp_path / "answer.wav"))
    assert asked["prompt"]["options"][0]["say"] == answered["heard"] == FATHER
    assert answered["state"]["stickers"] > asked["state"]["stickers"]
