"""Which phrases the judgement gets to weigh, from a model's opinion."""

import pytest

from narrator.cli.hear import question_with
from narrator.speech.hearing.candidates import candidates
from narrator.speech.hearing.recogniser import Opinion

BRIDGE = "build a stone bridge for the hedgehogs"
QUESTION = question_with([BRIDGE, "go fishing"], "en")
CLIP = {"seconds": 2.0, "log seconds": 0.8, "stands out": 20.0}


def listed_for(transcript):
    opinion = Opinion(transcript, -0.8, {"build stone bridge": -6.0})
    return [each for each in candidates([opinion], CLIP, QUESTION) if each.listed]


def test_a_long_option_with_one_misheard_word_is_weighed_whole():
    (candidate,) = listed_for("Build a stone bridge for the edge dogs.")
    assert (candidate.text, candidate.match.doubtful) == (BRIDGE, False)


@pytest.mark.parametrize(
    "transcript",
    [
        "Don't build a stone bridge for the hedgehogs.",
        "Last year my father wanted to build a stone bridge for the hedgehogs.",
    ],
)
def test_a_part_is_not_made_whole_from_a_denial_or_a_longer_remark(transcript):
    assert listed_for(transcript) == []
