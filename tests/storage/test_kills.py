import pytest

from narrator.storage.villages import open_village
from tests.support.kills import Killer, Lost


def test_kills_at_random_moments_lose_no_announced_move(home):
    killer = Killer(home, "example", seed=1)
    for _ in range(4):
        killer.kill_once()
    killer.finish()
    assert killer.outcomes.total() == 4


def test_the_check_notices_a_lost_move(home):
    killer = Killer(home, "example", seed=2)
    killer.kill_once()
    with open_village("Oakley") as save:
        while save.undo():
            pass
    with pytest.raises(Lost):
        killer.finish()
