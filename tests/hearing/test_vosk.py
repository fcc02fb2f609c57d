"""The real Vosk engine, with the Korean model and those Korean words of eSpeak that it understands."""

import shutil

import pytest

from narrator.audio.files import write_wav
from narrator.audio.sound import HEARING_RATE
from narrator.language import Problem
from narrator.phrases.commands import STOP
from narrator.phrases.vocabulary import Phrase, PhraseBook, Vocabulary
from narrator.speech.hearing.ear import Ear
from narrator.speech.hearing.opening import open_ear, open_vosk
from narrator.speech.hearing.suggester import WithASuggester
from narrator.speech.hearing.tuning import Setup, best
from narrator.speech.models import obtain
from narrator.storage.folders import content_folder
from narrator.storage.settings import Tuning, remember
from tests.support.ears import judged, real_ear, taken
from tests.support.running import replies, run

FATHER, MOTHER, TREE, FARM = "아버지", "어머니", "나무", "농장"


@pytest.fixture(scope="module")
def vosk(korean_model):
    return open_vosk("en", korean_model)


def question(*wordings, reveals=False):
    return Vocabulary("en", [Phrase(wording, (wording,), reveals) for wording in wordings])


def decided(recogniser, vocabulary, audio):
    return taken(Ear("en", recogniser), vocabulary, audio)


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


def test_the_answers_weigh_as_much_in_the_grammar_as_all_the_commands(vosk):
    commands = PhraseBook("en", [Phrase(f"command:{n}", (" ".join([TREE] * n),)) for n in range(1, 40)])
    grammar = vosk.grammar(Vocabulary("en", [Phrase(FATHER, (FATHER,))], [commands]))
    assert grammar.count(FATHER) >= sum(TREE in line for line in grammar) == 39


def test_what_only_a_named_vosk_hears_is_asked_back_and_the_rest_is_not_its_business(vosk, speech):
    ear, vocabulary = (
        Ear("en", WithASuggester(real_ear("en").recogniser, vosk)),
        question("open the window", FATHER),
    )
    assert judged(ear, vocabulary, speech("ko", FATHER)) == [(FATHER, False)]
    assert judged(ear, vocabulary, speech("en", "Open the window.")) == [("open the window", True)]


@pytest.mark.parametrize(
    ("said", "narrating", "spotted"), [(FATHER, True, True), (FARM, True, False), (FATHER, False, False)]
)
def test_stop_over_the_narration_is_spotted_before_any_verdict_and_decides_nothing(
    vosk, speech, said, narrating, spotted
):
    ear = real_ear("en", spotter=vosk)
    ear.expect(
        Vocabulary("en", [], [PhraseBook("en", [Phrase(STOP, (FATHER,)), Phrase("command:help", (FARM,))])])
    )
    ear.narrating("Once upon a time." if narrating else None)
    events, called_out = [], False
    for start in range(0, len(audio := speech("ko", said)), 512):
        events += ear.feed(audio[start : start + 512])
        called_out |= ear.called_out
    assert (called_out, events[-1].match) == (spotted, None)


def test_tuning_leaves_vosk_alone_only_if_it_hears_better(vosk, speech):
    def winner(language, phrase):
        setups = [Setup(real_ear("en").recogniser), Setup(vosk)]
        for setup in setups:
            setup.score(speech(language, phrase)[4000:-20000], question(phrase, TREE), phrase)
        return best(setups).recogniser.name

    assert winner("ko", FATHER) == "vosk"
    assert winner("en", "open the window") == "parakeet"


def test_a_named_folder_is_the_whole_ear_once_tuned_and_on_a_small_computer(korean_model, monkeypatch):
    assert open_ear("en", model_folder=korean_model).recogniser.name == "parakeet+vosk"
    assert open_ear("en", model_folder=korean_model, tuning=Tuning(vosk_alone=True)).recogniser.name == "vosk"
    monkeypatch.setenv("NARRATOR_MEMORY_GB", "3")
    assert open_ear("en", model_folder=korean_model).recogniser.name == "vosk"


def test_a_folder_without_a_sound_model_is_refused(tmp_path):
    with pytest.raises(Problem, match="no Vosk or Whisper model"):
        open_ear("en", model_folder=tmp_path)
    (tmp_path / "final.mdl").write_text("not a model")
    with pytest.raises(Problem, match="cannot load the model"):
        open_ear("en", model_folder=tmp_path)


def test_without_the_usual_models_whisper_takes_over_unless_vosk_was_asked_for(tmp_path, monkeypatch):
    (tmp_path / "whisper-base").symlink_to(obtain("whisper-base"))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.setenv("NARRATOR_MODELS", str(tmp_path))
    ear = open_ear("de")
    assert ear.recogniser.name == "whisper"
    assert [notice.key for notice in ear.notices] == ["hearing.no-vosk", "hearing.no-parakeet"]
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
