import json

import pytest

from narrator.language import Problem
from narrator.storage.settings import load_settings, remember

PLAIN = '{"speed": 1.2, "detail": "short", "sounds": false, "microphone": "Kopfhörer, Büro"}'


@pytest.fixture
def file(home):
    home.mkdir()
    return home / "settings.json"


@pytest.mark.parametrize(
    "content",
    [
        PLAIN.encode("utf-16"),
        PLAIN.encode("cp1252"),
        f"```json\r\n{PLAIN}\r\n```".encode(),
        PLAIN.replace("}", ",} // ours").encode(),
        PLAIN.replace("short", "Short ").replace("speed", "Speed").replace("false", '"nein"').encode(),
        PLAIN.replace("1.2", '"1,2"').replace('"detail": "short"', "“detail”: „short“").encode(),
    ],
)
def test_settings_are_the_same_however_they_were_written(file, content):
    file.write_bytes(content)
    settings = load_settings()
    assert (settings.model_dump(exclude_defaults=True), settings.problems) == (json.loads(PLAIN), [])


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        ('"speed": 9', "“speed” cannot be 9, so I use its usual value. Write a number from 0.6 to 2.5."),
        ('"speed": NaN', "“speed” cannot be NaN"),
        ('"listening": "loud"', "open, addressed, push-to-talk"),
        ('"waits": "maybe"', "true, false"),
        ('"tuning": 3', "Delete that entry"),
        ('"sped": 2', "Did you mean “speed”?"),
        ('"Volume": 0.5', "“volume” twice"),
    ],
)
def test_a_fault_is_named_and_costs_only_its_own_setting(file, entry, said):
    file.write_text(f'{{"volume": 2, {entry}}}')
    settings = load_settings()
    (problem,) = settings.problems
    assert said in str(problem) and problem.told("de")
    assert settings.model_dump(exclude_defaults=True) == {"volume": 2}


def test_an_escaped_emoji_in_a_name_is_read_and_written_back(file):
    file.write_text(json.dumps({"microphone": "Mias 🎧", "loudspeaker": "half \ud83c"}))
    remember(speed=2)
    assert (load_settings().microphone, load_settings().loudspeaker) == ("Mias 🎧", "half \ufffd")


def test_remembering_keeps_what_is_unknown_or_still_to_be_mended(file):
    file.write_text('{"speed": 9, "volume": 9, "theme": "dark"}')
    remember(volume=0.5)
    assert json.loads(file.read_text()).items() >= {"speed": 9, "volume": 0.5, "theme": "dark"}.items()


@pytest.mark.parametrize(
    ("content", "said"),
    [('{\n"speed": 1\n"volume": 1}', "line 3"), ("[]", "no settings"), ("[" * 900, "line")],
)
def test_a_file_that_cannot_be_read_gives_the_usual_settings_and_is_not_overwritten(file, content, said):
    file.write_text(content)
    assert said in str(*load_settings().problems)
    with pytest.raises(Problem, match=said):
        remember(speed=2)
    assert file.read_text() == content
