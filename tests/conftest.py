import os

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets an empty home, and an English system. Models are shared."""
    folder = tmp_path / "home"
    monkeypatch.setitem(os.environ, "NARRATOR_HOME", str(folder))
    monkeypatch.setitem(os.environ, "LANGUAGE", "en")
    monkeypatch.setitem(os.environ, "NARRATOR_VOSK_MIRROR", "off")
    monkeypatch.setitem(os.environ, "NARRATOR_THREADS", "1")  # tests run side by side
    yield folder
    # The game plays on after an unforeseen error, which must not hide it from the tests.
    log = folder / "faults.log"
    assert not log.is_file(), log.read_text()
