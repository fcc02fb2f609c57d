import pytest

from tests.support.pack_files import PackFolder


@pytest.fixture
def folder(tmp_path):
    return PackFolder(tmp_path / "my pack")
