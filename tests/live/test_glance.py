from types import SimpleNamespace

import pytest

from narrator.live import breaking_off as glance_module
from narrator.live.breaking_off import Glance
from narrator.live.speaking.outlet import Outlet


class Reader(Outlet):
    now, waits_from = 100.0, None

    def break_off(self, when):
        self.waits_from = when


@pytest.fixture
def reader(monkeypatch):
    reader = Reader()
    monkeypatch.setattr(glance_module, "time", SimpleNamespace(monotonic=lambda: reader.now))
    return reader


def breaks_off(glance, reader, thinking, needless=True):
    with glance.if_slow():
        reader.now += thinking
    broke_off = reader.waits_from is not None
    glance.over(needless)
    assert reader.waits_from is None
    return broke_off


def test_it_breaks_off_only_while_the_ear_is_slow(reader):
    glance = Glance(reader)
    assert [breaks_off(glance, reader, seconds, needless=False) for seconds in (0.1, 1, 1, 1)] == [0, 1, 1, 1]


def test_at_a_noisy_table_it_reads_on_for_a_while(reader):
    glance = Glance(reader)
    assert [breaks_off(glance, reader, 1) for _ in range(4)] == [1, 1, 0, 0]
    reader.now += 30
    assert breaks_off(glance, reader, 1)
