import pytest

from narrator.authoring.check import check_pack
from narrator.language import Problem
from narrator.pack.loading import load_pack

# What is changed in the example, into what, and the one fault that it causes in the changed line.
STOPS_PLAY = [
    ("voice: man", "voise: man", "misspelt-key"),
    ("voice: man", "shoes: big", "unknown-key"),
    ("voice: man", "voice: robot", "not-one-of"),
    ("voice: man", "voice: [man, boy]", "not-one-of"),
    ("- draw: 1 ", "- drow: 1 ", "misspelt-key"),
    ("- happiness: 2", "- juggle: 2", "unknown-step"),
    ("- happiness: 2", "- Everyone cheers.", "story-needs-languages"),
    ("- happiness: 2", "- {happiness: 2, note: cake}", "two-steps"),
    ("- happiness: 2", "- happiness: lots", "whole-number"),
    ("- happiness: 2", "- happiness:", "empty"),
    ("- happiness: 2", "- happiness: 200", "too-big"),
    ("- happiness: 2", "- if: {run: 2}", "missing-key"),
    ("- happiness: 2", "- {mark: heart, at: sky}", "bad-target"),
    ("- happiness: 2", "- read: 12", "bad-section"),
    ("- happiness: 2", "- read: 1.10", "dangling"),
    ("- happiness: 2", "- draw: 7", "dangling"),
    ("- happiness: 2", "- {place: well, over: wall}", "dangling"),
    ("- happiness: 2", "- {mark: heart, at: person.idda}", "dangling"),
    ("cost: {food: 2}", "cost: {cheese: 2}", "not-one-of"),
    ("cost: {food: 2}", "cost: 2 food", "needs-keys"),
    ("cost: {food: 2}", "cost: {food: 0}", "too-small"),
    ("cost: {food: 2}", "cost: {food: 2", "open-bracket"),
    ("cost: {food: 2}", "\tcost: {food: 2}", "tab"),
    ("en: The cake is", "en: Look: the cake is", "needs-quotes"),
    ("en: The cake is", "en: @ida The cake is", "needs-quotes"),
    ("en: The cake is", 'en: "The cake is', "open-quote"),
    ("      lanterns:", "     lanterns:", "indentation"),
    ("en: bake a cake}", "en: bake a big, sweet cake}", "comma-in-braces"),
    ("name: {de: die Bäckerei, en: the bakery}", "name: the bakery", "needs-languages"),
    ("size: 2x1", "size: wide", "bad-size"),
    ("code: 1D", "code: D1", "bad-code"),
    ("4-6:", "4-7:", "bad-faces"),
    ('"^.......~..."', '"^...x...~..."', "bad-row"),
    ("score: {happiness: 1}", "score: {joy: 1}", "bad-quantity"),
    ("[apple-tree, well]", "[apple-tree, well, cottage]", "too-many"),
    ("id: example", "id: my example", "bad-id"),
    ("size: 2x1", "code: 1E", "key-twice"),
    ("decide: party", "decide: duck", "id-twice"),
    ("buy-bread:", "gather-wood:", "id-twice"),
    ("      lanterns:", "      wind:", "id-twice"),
]
IS_POOR = [
    ("{de: Kuchen backen, en: bake a cake}", "{de: Kuchen backen}", "untranslated"),
    ("cost: {food: 2}", "cost: {ore: 7}", "above-cap"),
    ("  sing:", "  quit:", "reserved-id"),
    ("en: The cake is", "en: Dear {guest}, the cake is", "placeholder"),
    ("en: The cake is", "en: Ida says @ida the cake is", "stray-speaker"),
    ("en: bake a cake", "en: 'Sing songs!'", "same-words"),
    ("de: Brot kaufen", "de: Aepfel pfluecken", "same-words"),
    ("en: bake a cake", "en: Help", "is-a-command"),
    ("de: Brot kaufen", "de: rückgängig", "is-a-command"),
    ("en: bake a cake", "en: 2", "is-a-number"),
    ("en: bake a cake", "en: '...'", "unsayable"),
    ("de: der Brunnen", "de: der alte Brunnen", "dative"),
    ("der Brunnen, en: the well", "die Bienen, en: the bees", "dative"),
    ("code: 1D", "code: 1A", "code-twice"),
    ('"^.......~..."', '"^.......~.."', "ragged"),
    ("fold: 4", "fold: 12", "fold"),
    ("near: river", "near: rivver", "dangling"),
    ("near: river", "bridge: yes", "dry-bridge"),
    ("- happiness: 2", "- {happiness: 2, if: {chose: duck.fed}}", "dangling"),
    ("- happiness: 2", "- {happiness: 2, if: {not: {noted: kindness}}}", "dangling"),
    ("- happiness: 2", "- {happiness: 2, if: {at_least: {wood: 13}}}", "never-so-many"),
    ("- happiness: 2", "- read_next: 4", "dangling"),
    ("- happiness: 2", "- first_of: [happiness: 1, happiness: 2]", "shadows"),
    ("- happiness: 2", "- {roll: cake, results: {1-5: []}}", "faces-missing"),
    ("- happiness: 2", "- {roll: cake, results: {1-5: [], 5-6: []}}", "faces-twice"),
    ("score: {happiness: 1}", "score: {symbol.leaf: 1}", "dangling"),
    ("- gain: {wood: 1, food: 2}", "- keep: this", "this-outside-card"),
    ("  2:\n    title", "  3:\n    title", "year-gap"),
]


@pytest.mark.parametrize(("old", "new", "kind"), STOPS_PLAY)
def test_a_fault_that_stops_play_is_reported_once_at_its_line(folder, old, new, kind):
    [(found, line)] = folder.change(old, new).faults()
    assert found == kind
    assert new.strip() in line
    with pytest.raises(Problem, match=r"\.yaml:\d+: "):
        load_pack(folder.path)


@pytest.mark.parametrize(("old", "new", "kind"), IS_POOR)
def test_a_poor_pack_is_reported_but_can_be_played(folder, old, new, kind):
    [(found, line)] = folder.change(old, new).faults()
    assert found == kind
    assert new.split("\n")[0].strip() in line or line.endswith("sing songs}")
    assert load_pack(folder.path).id == "example"


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("  sing:", "  sing:\n                cost: {gold: 1}", ("no-free-option", "options:")),
        ("  home:", "  home:\n    if: {run: 1}", ("no-plain-ending", "endings:")),
        ("- keep: this", "- note: kept", ("never-in-play", "duck:")),
        ("@tom I'm", "@tim I'm", ("dangling", "en: |")),
        ('"^.......~..."', '"^..........."', ("no-river", "rows:")),
        ("size: 2x1", "size: 9x9", ("fits-nowhere", "bakery:")),
        ("  - cottage", "  - cottage\n  - cottage", ("start-twice", "- cottage")),
        ("- trophy: duck-friend", "- happiness: 1", ("unreachable", "duck-friend:")),
        ("if: {lives: tom}", "if: {read: 1.2}", ("unreachable", "1.2:")),
        ("  cake:", "  cake:\n                if: {chose: party.cake}", ("never-offered", "cake:")),
    ],
)
def test_a_fault_of_the_whole_is_reported_at_its_heading(folder, old, new, fault):
    assert folder.change(old, new).faults()[0] == fault


def test_an_afternoon_needs_a_free_action(folder):
    folder.change("en: gather wood}", "en: gather wood}\n        once: true")
    assert folder.faults() == []  # each sticker of the pair has one
    folder.change("en: pick apples}", "en: pick apples}\n        cost: {gold: 1}")
    assert folder.kinds() == ["no-free-action"]


def test_faults_of_every_kind_are_reported_together(folder):
    folder.change("voice: man", "voise: man").change("size: 2x1", "size: wide").change(
        "en: sing songs", "en: undo"
    )
    folder.change("- happiness: 2", "- trophy: duck-fiend").add("trophies: {x: [}")
    assert folder.kinds() == ["misspelt-key", "bad-size", "dangling", "is-a-command", "open-bracket"]
    assert "Did you mean “duck-friend”?" in check_pack(folder.path).faults[2].told("en")


def test_an_id_in_two_files_names_both(folder):
    [fault] = check_pack(folder.add("trophies:\n  Duck-Friend: {name: {de: A, en: A}}").path).faults
    assert "zz.yaml:2: " in fault.told("en")
    assert "pack.yaml:" in fault.told("en")


def test_content_behind_unreachable_content_is_unreachable(folder):
    assert [line for _, line in folder.change("- draw: 1 ", "- note: x ").faults()] == [
        "bakery:",
        "1:",
        "1.2:",
    ]


def test_a_pack_in_one_language_needs_no_other(folder):
    assert folder.change("[de, en]", "en").change("de: Kuchen backen, ", "").faults() == []


ASKS = "{{decide: d, options: {{a: {{say: {{de: links, en: left}}, then: [read: 9.1]}}, b: {{say: {{de: rechts, en: right way}}, then: [{}]}}}}}}"  # noqa: E501


@pytest.mark.parametrize(
    ("second", "kinds"),
    [
        ("read: 9.1", ["endless-loop"]),
        ("{if: {run: 2}, then: [read: 9.1]}", ["endless-loop"]),
        ("{read_next: 1, else: [read: 9.2]}", ["endless-loop"]),
        ("pause: p, read: 9.1", ["no-way-out"]),
        (ASKS.format("read: 9.2"), ["no-way-out"]),
        (ASKS.format(""), []),
        ("read_next: 9", []),
    ],
)
def test_a_loop_needs_a_question_and_a_way_out(folder, second, kinds):
    folder.add_steps("[read: 9.1]").add(f"sections:\n  9.1: {{do: [read: 9.2]}}\n  9.2: {{do: [{second}]}}\n")
    assert folder.kinds() == kinds


@pytest.mark.parametrize(
    "changes",
    [
        [("en: fish for coins", "en: pick apples")],
        [("en: buy bread", "en: gather wood"), ("near: river", "upgrades: cottage")],
        [
            ("en: buy bread}", "en: gather wood}\n        if: {chose: duck.feed}"),
            ("en: pick apples}", "en: gather wood}\n        if: {chose: duck.river}"),
            ("Holz sammeln, en: gather wood", "Holz sammeln, en: chop logs"),
        ],
        [("en: bake a cake", "en: one")],
        [("de: der Brunnen", "de: der Brunnen am Weg")],
    ],
    ids=["either-or pair", "upgrade", "contrary conditions", "its own number", "derivable dative"],
)
def test_what_cannot_be_confused_is_no_fault(folder, changes):
    for old, new in changes:
        folder.change(old, new)
    assert folder.faults() == []


def test_a_decision_echoes_when_a_later_year_asks_what_it_brought(folder):
    def echoes():
        return check_pack(folder.path).size.echoing_decisions

    assert echoes() == 1
    folder.change("if: {chose: duck.feed}", "if: {card: duck-pond}").add_steps(
        "[{if: {chose: duck.feed}, note: x}]"
    )
    assert echoes() == 0
    folder.change("if: {card: duck-pond}", "if: {noted: fed}").change("- keep: this", "- note: fed")
    assert echoes() == 1
