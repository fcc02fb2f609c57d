from pathlib import Path

import pytest

from narrator.authoring.check import check_pack


def to_the_years_end(family, *actions):
    """From Ben's goat on. Returns all that was said."""
    said = [family.type(text) for text in ("baa", "keep her", "Rosie")]
    for action in actions:
        said += [family.type(action), family.type("go on") if family.view.kind == "continue" else ""]
    while family.view.kind == "continue":
        said.append(family.type("go on"))
    return " ".join(said)


def test_a_goal_is_named_counted_and_asked_about(sit_down):
    family = sit_down()
    assert "Ida is cold." in family.greeting
    assert family.state["goal"] == {"id": "woodpile", "done": 0, "of": 2}
    family.type("go on", "Sunny Side")
    assert family.type("what are we supposed to be doing?").startswith(
        "Sunny Side needs a woodpile. It takes two steps, and the first is still to come. "
        "This would help: stack logs, but you still need one wood."
    )
    assert "The nights are getting cold." in family.type("gather wood")
    family.type("go on", "baa", "ask Ida")
    assert "The pile is knee high." in family.type("stack logs")
    assert "You have reached this year's goal!" in family.type("go on", "stack logs")
    assert family.type("go on", "what is our goal").startswith("You have done it: a woodpile!")
    assert (family.state["goal"]["done"], "stack" in [option.id for option in family.view.options]) == (
        2,
        False,
    )


def test_the_years_end_is_a_ceremony(bleating):
    said = to_the_years_end(bleating, "stack logs", "build the mill", "stack logs", "have a nap")
    parts = (
        *("The mill grinds.", "Everyone is warm.", "This year Tom came to live with you."),
        *("a new trophy: Warm Feet.", "Mia", "You built a mill.", "Ben", "You took Rosie in."),
        *("It snows.", "Who is knocking?"),
    )
    rest = said[said.index(parts[0]) :]
    for part in parts:
        assert part in rest, part
        rest = rest.partition(part)[2]
    bleating.type("next year")
    assert bleating.state["goal"] is None
    later = bleating.type("go on")
    assert "There are logs left. Rosie has grown." in later and "Ben" in later.partition("grown.")[2][:45]


def test_falling_short_has_its_own_scene_and_nobody_is_left_out(bleating):
    said = to_the_years_end(bleating, *["have a nap"] * 4)
    assert "You huddle together." in said and "without you, Mia." in said
    assert "logs left" not in bleating.type("next year", "go on")


def test_wishes_are_named_with_what_is_missing_and_their_use_at_any_time(sit_down):
    family = sit_down("de")
    assert family.type("was können wir bauen").startswith(
        "Die Mühle bauen, aber dafür braucht ihr noch acht Holz."
    )
    for question in ("wozu ist die Mühle gut", "wofür ist das"):
        answer = family.type(question)
        assert "Sie mahlt jeden Herbst Mehl." in answer and "Maus" not in answer


def test_an_action_whose_whole_gain_would_be_lost_says_so_first(bleating):
    bleating.type("baa", "ask Ida")
    assert "gather wood, but there is no room for more wood" in bleating.type("options") + bleating.type(
        "more"
    )
    assert bleating.say("gather wood") == "There is no room for more wood. Still: gather wood?"
    bleating.say("yes")
    assert bleating.view.kind == "continue"


def test_a_year_that_began_before_its_goal_was_written_has_none(sit_down, hill, tmp_path):
    text, file = Path(hill).read_text("utf-8"), tmp_path / "hill.yaml"
    without = text[: text.index("    goal:\n")] + text[text.index("    wishes:\n") :]
    file.write_text(without, "utf-8")
    sit_down(pack=str(file)).type("go on", "go on")
    file.write_text(text, "utf-8")
    family = sit_down(pack=str(file))
    assert family.state["goal"] is None and "stack" not in [option.id for option in family.view.options]
    family.type("gather wood", "go on")
    assert "huddle" not in to_the_years_end(family, *["have a nap"] * 4)


@pytest.mark.parametrize(
    ("old", "new", "found"),
    [
        ("", "", []),
        ("then: [{goal: 1}]", "then: [{note: x}]", ["goal-stands-still"]),
        ("steps: {1:", "steps: {3:", ["goal-has-fewer-steps"]),
        ("reached: woodpile", "reached: woodpil", ["dangling"]),
        ("[{name: goat}]", "[{name: gaot}]", ["dangling"]),
        ("{goat} has grown", "{gaot} has grown", ["placeholder"]),
        ('[{de: "@tom Tag.", en: "@tom Morning."}]', "[{gain: {gold: 1}}]", ["only-story"]),
        (
            "    year_end: [{de: Die Mühle mahlt., en: The mill grinds.}, {gain: {food: 2}}]\n",
            "",
            ["no-later-use"],
        ),
        (
            "        use: {de: Sie mahlt jeden Herbst Mehl., en: It grinds flour every autumn.}\n",
            "",
            ["use-untold"],
        ),
    ],
)
def test_the_check_covers_it(hill, tmp_path, old, new, found):
    (file := tmp_path / "hill.yaml").write_text(Path(hill).read_text("utf-8").replace(old, new, 1), "utf-8")
    verdict = check_pack(file)
    assert [fault.problem.key.split(".")[1] for fault in verdict.faults + verdict.warnings] == found
    assert all(fault.told("de") != fault.told("en") for fault in verdict.faults + verdict.warnings)


@pytest.mark.parametrize(
    ("asked", "answer"),
    [
        ("can we afford the mill", "Build the mill: that costs eight wood."),
        ("what's missing", "Build the mill, but you still need eight wood."),
        ("what are we saving for", "Build the mill, but you still need eight wood."),
        ("I want the mill", "That is something for an afternoon."),
        ("what is the house for", "This is what you can do there: gather wood or have a nap."),
    ],
)
def test_wishes_and_stickers_can_be_asked_about_between_turns(sit_down, asked, answer):
    assert answer in sit_down().type(asked)


def test_what_was_built_still_says_what_it_is_for_and_whose_idea_it_was(bleating):
    bleating.type("baa", "ask Ida", "build the mill")
    assert bleating.type("what is the mill for").startswith("It grinds flour every autumn.")
    assert bleating.type("what has Ben done").startswith("Ben, these were your ideas. You built a mill.")


def test_before_a_year_and_after_it_the_goal_is_not_denied(sit_down):
    assert "when the year begins" in sit_down(placing="ask").type("what is our goal")
    family = sit_down(save="Other")
    while family.view.kind != "year_end":
        family.type(next(option.say for option in family.view.options if option.available))
    assert family.type("what is our goal").startswith("This year is over.")
