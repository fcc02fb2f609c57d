import pytest

from narrator.authoring.simulation.bots import RANDOM, make_bot
from narrator.authoring.simulation.playthrough import playthrough
from narrator.pack.loading import load_pack
from narrator.storage.packs import find_pack


@pytest.fixture(scope="session")
def campaign():
    return load_pack(find_pack("village"))


@pytest.fixture(scope="session")
def random_play(campaign):
    """Every moment of five campaigns, both runs of each."""
    bot = make_bot(campaign, RANDOM)
    return [moment for seed in range(5) for moment in playthrough(campaign, bot, seed, 2)]
