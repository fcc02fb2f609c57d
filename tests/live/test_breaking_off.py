from types import SimpleNamespace

import pytest

from narrator.live import breaking_off
from narrator.live.breaking_off import BreakingOff
from narrator.live.speaking.outlet import Outlet


class Reader(Outlet):
    now, waits_from = 100.0, None

    def break_off(self, when):
        self.waits_from = when


@pytest.fixture
def reader(monkeypatch):
    reader = Reader()
    monkeypatch.setattr(breaking_off, "time", SimpleNamespace(monotonic=lambda: reader.now))
    return reader


def breaks_off(breaking, reader, thinking, needless=True):
    with breaking.if_slow():
        reader.now += thinking
    broke_off = reader.waits_from is not None
    breaking.over(needless)
    assert reader.waits_from is None
    return broke_off


def test_it_breaks_off_only_while_the_ear_is_slow(reader):
    breaking = BreakingOff(reader)
    assert [breaks_off(breaking, reader, seconds, needless=False) for seconds in (0.1, 1, 1, 1)] == [
        0,
        1,
        1,
        1,
    ]


def test_at_a_noisy_table_it_reads_on_for_a_while(reader):
    breaking = BreakingOff(reader)
    assert [breaks_off(breaking, reader, 1) for _ in range(4)] == [1, 1, 0, 0]
    reader.now += 30
    assert breaks_off(breaking, reader, 1)
