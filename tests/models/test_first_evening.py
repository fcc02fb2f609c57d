"""Play begins with what is there, and the rest comes behind it."""

import io
import json
import queue
import zipfile
from contextlib import ExitStack
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

from narrator.cli import sound_assembly
from narrator.cli.assembly import Assembly
from narrator.cli.conversation import Wishes, open_conversation
from narrator.cli.equipment import Equipment
from narrator.speech.hearing import opening
from narrator.speech.models import CATALOGUE, VOSK, arrivals, installed, usual_models
from narrator.speech.models.arrivals import Arrivals
from narrator.speech.models.catalogue import MEANING, NARRATOR_VOICES, PARAKEET, QUICK_WHISPER
from narrator.storage.folders import models_folder
from narrator.storage.settings import Settings
from tests.support.evening import Evening
from tests.support.room import wait_for

REAL = models_folder()
VILLAGE = {"pack": "example", "players": "Mia", "seed": 1, "placing": "auto"}
VOICE, OTHER = "de_DE-thorsten-medium", "de_DE-kerstin-medium"


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(arrivals, "PAUSES", (0.01,))


@pytest.mark.parametrize("language", ["de", "en"])
def test_a_voice_and_vosk_are_under_150_megabytes(language):
    assert CATALOGUE[VOSK[language]].size + CATALOGUE[NARRATOR_VOICES[language]].size < 150e6


def test_only_vosk_is_waited_for_and_the_rest_is_awaited(publish, mirror, monkeypatch):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr("am/final.mdl", "weights")
    publish(VOSK["en"], data.getvalue())
    loaded = SimpleNamespace(name="vosk", warm_up=lambda: None)
    monkeypatch.setattr("narrator.speech.hearing.vosk.VoskRecogniser", lambda *_: loaded)
    ear = opening.open_ear("en", may_wait=False)
    assert [path for path, _ in mirror.requests] == [f"/{VOSK['en']}.zip"]
    assert (ear.recogniser.name, ear.provisional, ear.awaits) == ("vosk", True, [QUICK_WHISPER, PARAKEET])
    assert [notice.key for notice in ear.notices] == ["hearing.still-fetching"]


@pytest.mark.parametrize("provisional", [False, True])
def test_a_provisional_ear_has_each_choice_that_reveals_an_outcome_confirmed(provisional):
    evening = Evening(**VILLAGE)
    evening.listener._ear.provisional = provisional
    while evening.view.kind != "decision":
        evening.type("1")
    evening.listen()
    asked = evening.view
    evening.say(asked.options[0].say)
    if provisional:
        assert (evening.view.kind, evening.view.state) == ("confirm", asked.state)
        evening.listen()
        evening.say("yes")
    assert evening.view.kind not in ("confirm", "decision")
    evening.close()


def test_models_arrive_through_faults_with_progress_and_one_that_cannot_be_had_is_named(publish, mirror):
    publish(VOICE, b"{}", bytes(2_000_000))
    mirror.faults[f"{VOICE}.onnx"] += ["break", *["hang up"] * 12]
    news, arrived = [], queue.Queue()
    behind = Arrivals(news.append)
    behind.wish([VOICE, OTHER], lambda: arrived.put(installed(VOICE)))
    behind.begin()
    assert arrived.get(timeout=60)
    behind.close()
    faults = [(each.key, each.values["name"]) for each in news if each.key != "models.progress"]
    assert faults == [("models.not-fetched", OTHER), ("models.trying-on", VOICE)]
    shares = [each.values["share"] for each in news if each.key == "models.progress"]
    assert shares == sorted(shares) and shares[-6:] == [50, 60, 70, 80, 90, 100]


def begun(stack, language="en", **equipment):
    """The game as `narrator play` puts it together. It runs only in `play_until`."""
    assembly = Assembly(stack, Equipment(**equipment, json=True), Settings())
    conversation = open_conversation(Wishes(language, **VILLAGE), Settings(), assembly.sentence_model())
    stack.callback(conversation.close)
    game = assembly.set_up(conversation)
    game.begin()
    return game, assembly


def play_until(game, condition):
    def has_come():
        while game.step():
            pass
        return condition()

    return wait_for(has_come)


@pytest.fixture
def stack(monkeypatch):
    monkeypatch.setattr("narrator.live.terminal.keyboard.Keyboard.read_lines", lambda _: None)
    with ExitStack() as stack:
        yield stack


def test_typed_play_begins_at_once_and_takes_the_sentence_model_in_when_it_has_come(stack, mirror, capsys):
    pieces, network = CATALOGUE[MEANING].downloads
    mirror.files[pieces.name] = (REAL / MEANING / pieces.name).read_bytes()
    mirror.files[network.name] = (REAL / MEANING / "two-outputs.onnx").read_bytes()[: network.size]
    mirror.flowing.clear()
    game, _ = begun(stack, source="keys", output="text")
    play_until(game, lambda: mirror.requests)
    assert json.loads(capsys.readouterr().out)["prompt"]["options"]
    assert game.conversation.embed is None
    mirror.flowing.set()
    assert len(play_until(game, lambda: game.conversation.embed)(["Hello"])) == 1
    printed = capsys.readouterr()
    assert printed.out == "" and "100% of 124 MB" in printed.err


def test_the_better_ear_takes_over_between_turns(stack, mirror, folder, monkeypatch):
    """The download is a link to the real model, and the ears are told apart by their parts' names."""

    def obtain(name, watcher):
        (folder / name).symlink_to(REAL / name)

    folder.mkdir()
    for name in (QUICK_WHISPER, MEANING):
        obtain(name, None)
    monkeypatch.setenv("NARRATOR_VOSK_MIRROR", "off")
    monkeypatch.setattr(arrivals, "obtain", obtain)
    for name in ("open_whisper", "open_parakeet"):
        monkeypatch.setattr(opening, name, lambda *_, name=name, **__: SimpleNamespace(name=name[5:]))
    monkeypatch.setattr(sound_assembly, "load_now", lambda _: None)
    game, assembly = begun(stack, source="keys", output="text", devices={"microphone": "default"})
    ears = assembly._sound._ears
    assert (ears.current().recogniser.name, ears.current().provisional) == ("whisper", True)
    game.turns.hold("the apple tree", [], [])
    play_until(game, lambda: game._when_idle)
    assert ears.current().provisional
    game.turns.let_go()
    play_until(game, lambda: not ears.current().provisional)
    assert ears.current().recogniser.name == "parakeet"
    assert mirror.requests == []


def test_after_a_dropped_connection_the_natural_voice_takes_over_the_same_evening(stack, mirror, monkeypatch):
    monkeypatch.setenv("NARRATOR_MEMORY_GB", "2")  # so that nothing else is fetched
    name = NARRATOR_VOICES["en"]
    mirror.files |= {file.name: (REAL / name / file.name).read_bytes() for file in CATALOGUE[name].downloads}
    mirror.faults[f"{name}.onnx"] += ["break", *["hang up"] * 6]
    game, assembly = begun(stack, source="keys", output="text", devices={"loudspeaker": "default"})
    voices = assembly._sound._voices
    assert voices.current().engine.name == "Pico"
    play_until(game, lambda: voices.current().engine.name == "Piper")
    assert mirror.sent < 1.01 * CATALOGUE[name].size


def test_a_computer_with_all_its_models_asks_for_nothing(stack, mirror, folder, monkeypatch):
    (folder / VOSK["en"] / "am").mkdir(parents=True)
    (folder / VOSK["en"] / "am" / "final.mdl").touch()
    for model in usual_models("en"):
        if model.kind != "vosk":
            (folder / model.name).symlink_to(REAL / model.name)
        (folder / f".{model.name}.failed").write_text("A fault of an earlier evening.")
    monkeypatch.setattr("narrator.speech.hearing.vosk.VoskRecogniser", MagicMock())
    for network in ("Parakeet", "_whisper"):
        monkeypatch.setattr(opening, network, MagicMock())
    monkeypatch.setattr(sound_assembly, "load_now", lambda _: None)
    _, assembly = begun(stack, source="keys", output="text", devices={"microphone": "default"})
    assert assembly._sound._voices.current().engine.name == "Piper"
    assert not assembly._sound._ears.current().provisional
    assert (assembly._latecomers._arrivals._wishes, mirror.requests) == ({}, [])
