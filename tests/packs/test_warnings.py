import json
from pathlib import Path

import pytest

from narrator.authoring.check import check_pack
from narrator.speech.sentence_model import open_sentence_model
from narrator.storage.folders import content_folder
from tests.support.running import run

FAIR = Path(__file__).parents[1] / "dialogue" / "fair.yaml"


def warnings(path, embed):
    return [warning.problem.key for warning in check_pack(path, embed).warnings]


@pytest.mark.parametrize(
    ("german", "english", "by_words", "by_meaning"),
    [
        ("die Katze", "the cat", False, True),
        ("mein Kätzchen", "my kittens", True, True),
        ("kein Kätzchen", "no kitten", False, False),
        ("der Traktor", "the tractor", False, False),
    ],
)
def test_options_that_mean_nearly_the_same_get_a_warning(tmp_path, german, english, by_words, by_meaning):
    text = FAIR.read_text(encoding="utf-8").replace("das Pony", german).replace("the pony", english)
    (tmp_path / "fair.yaml").write_text(text, encoding="utf-8")
    for embed, warns in ((None, by_words), (open_sentence_model(fetch=False), by_meaning)):
        assert ("check.too-close" in warnings(tmp_path / "fair.yaml", embed)) == warns


def test_a_warning_is_printed_and_is_no_fault():
    done = run("pack", "check", FAIR, "--json")
    result = json.loads(done.stdout)
    assert (done.returncode, result["faults"]) == (0, [])
    assert {warning["kind"] for warning in result["warnings"]} == {"check.holds-a-number"}
    assert "“zwei Birnen” has the number of option 2" in done.stderr


def test_our_campaign_gets_no_warning():
    assert warnings(content_folder() / "village", open_sentence_model(fetch=False)) == []
