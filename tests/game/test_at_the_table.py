"""What a child who only knows the first few options, and asks in her own words, gets to hear."""

from pathlib import Path

import pytest
import yaml

from tests.support.family import Family, seating


@pytest.fixture
def start():
    yield from seating(Family)


@pytest.fixture
def changed_hill(hill, tmp_path, start):
    """A family at its first afternoon, in a pack that `change` has edited."""

    def sit_down(change):
        pack = yaml.safe_load(Path(hill).read_text(encoding="utf-8"))
        change(pack)
        (file := tmp_path / "changed.yaml").write_text(yaml.safe_dump(pack, sort_keys=False))
        family = start(pack=str(file), placing="auto")
        family.type("go on", "go on")
        return family

    return sit_down


def text(words):
    return {"de": words, "en": words}


def test_what_the_goal_lacks_is_said_and_how_to_get_it(afternoon):
    assert afternoon.type("options").startswith("Your goal still needs one wood. One: ")
    assert afternoon.type("how do we get wood").startswith("This is how you get wood: gather wood.")
    assert afternoon.type("where can I get some ore").startswith("Just now, only luck")
    assert "still needs" not in afternoon.type("gather wood", "go on", "baa", "ask Ida")


def test_gathering_for_the_goal_is_among_the_first_three(changed_hill):
    def add_visits(pack):
        visits = {key: {"say": text(f"visit {key}")} for key in ("north", "south", "east")}
        pack["stickers"]["hut"]["actions"] = visits

    assert [option.id for option in changed_hill(add_visits).view.options[:3]] == ["east", "south", "wood"]


def test_a_card_or_sticker_that_moves_the_goal_on_counts_as_its_step(changed_hill):
    def move_the_action(pack):
        actions = pack["years"][1]["goal"].pop("actions")
        pack["stickers"]["house"]["actions"] |= actions

    family = changed_hill(move_the_action)
    family.type("gather wood", "go on", "baa", "ask Ida", "stack logs", "go on")
    assert family.view.options[0].id == "stack"
    assert "This would help: stack logs" in family.type("what is our goal")


def test_after_two_prices_comes_something_free(changed_hill):
    def add_trades(pack):
        trades = {key: {"say": text(f"buy {key}"), "cost": {"wood": 1}} for key in ("hats", "pies")}
        pack["stickers"]["hut"]["actions"] = trades

    family = changed_hill(add_trades)
    family.type("gather wood", "go on", "baa", "ask Ida")
    assert [bool(option.cost) for option in family.view.options[:3]] == [True, True, False]


def test_a_practised_group_hears_what_to_save_for_only_if_it_asks_on(afternoon):
    assert "mill" not in afternoon.type("shorter", "options")
    assert "Build the mill: eight wood short." in afternoon.type("more")


def test_without_joining_in_the_goals_scene_still_ends_in_a_pause(changed_hill):
    def add_a_cheer(pack):
        pack["years"][1]["goal"]["missed"].append({"join_in": "huddle", "ask": text("Shiver!")})

    family = changed_hill(add_a_cheer)
    family.type("no joining in", "have a nap", "go on", "ask Ida")
    said = family.type(*["have a nap", "go on"] * 3, "have a nap")
    assert said.endswith("You huddle together. Say: go on.")


def test_names_can_be_made_up_and_asked_for(naming):
    assert "You can make up a name" in naming.type("options")
    assert naming.type("I want to make up my own").startswith("Please do!")
    assert naming.type("Unicorn Town", "what is our village called").startswith("Unicorn Town.")


@pytest.mark.parametrize(
    ("language", "why", "clue", "use", "answer"),
    [
        ("en", "why does the river have hiccups", "Every noon", "what's the swing for", "The whole village"),
        (
            "de",
            "warum hat der Fluss Schluckauf",
            "Jeden Mittag",
            "wofür ist die Schaukel",
            "Auf der Schaukel",
        ),
    ],
)
def test_the_first_turns_of_the_campaign_answer_a_childs_questions(start, language, why, clue, use, answer):
    family, told = start(language, placing="auto"), []
    while family.state["events_left"] != 10 or family.view.kind != "action":
        visits = [option.id for option in family.view.options if option.id == "visit-otto"]
        family.press(f"option:{(visits or [family.view.options[0].id])[0]}")
        told += [line.kind for line in family.reply.lines] if visits else []
    assert told.index("lesson") > told.index("story")  # that a visit is worth repeating
    assert family.type(why).startswith(clue)
    assert family.type(use).startswith(answer)
