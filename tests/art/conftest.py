import pytest

from narrator.pack.loading import load_pack
from narrator.storage.folders import content_folder


@pytest.fixture(scope="session")
def village():
    return load_pack(content_folder() / "village")
