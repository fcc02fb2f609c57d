from types import SimpleNamespace

import pytest

from narrator.speech.models import CATALOGUE
from tests.support.mirror import Mirror


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("NARRATOR_MODELS", str(tmp_path / "Jürgens Modelle"))
    return tmp_path / "Jürgens Modelle"


@pytest.fixture
def waits(monkeypatch):
    """The seconds that the hub's client would have slept."""
    slept = []
    for module in ("file_download", "utils._http"):
        monkeypatch.setattr(f"huggingface_hub.{module}.time", SimpleNamespace(sleep=slept.append))
    return slept


@pytest.fixture
def mirror(folder, waits, monkeypatch):
    with Mirror() as mirror:
        for variable, value in mirror.variables.items():
            monkeypatch.setenv(variable, value)
        yield mirror


@pytest.fixture
def publish(mirror, monkeypatch):
    return lambda name, *bodies: monkeypatch.setitem(CATALOGUE, name, mirror.publish(name, *bodies))
