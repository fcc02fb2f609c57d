"""Conditions, choices, counts and marks, from their wording to their steps."""

import pytest

from narrator.box.effects import Effect
from narrator.box.formulas import understand
from narrator.box.formulas.card import Branch, Choice, Left
from narrator.box.formulas.icons import spelled
from narrator.box.formulas.lexicon import lexicon
from narrator.box.playing.orders import read_orders


def outline(passage):
    """Without the story. A fact that only the players know is a question mark."""
    told = []
    for step in passage.steps:
        if isinstance(step, Effect):
            per = step.per and f"per {step.every} {step.per}"
            told.append(
                " ".join(
                    map(str, filter(None, (step.kind, step.what, step.amount, step.at, per, step.up_to)))
                )
            )
        elif isinstance(step, Branch):
            facts = [
                f"{f.quantity} {f.least}..{'' if f.most is None else f.most}" if f.quantity else "?"
                for f in step.condition.facts
            ]
            told.append(f"if {' & '.join(facts)} [{outline(step.then)}] [{outline(step.otherwise)}]")
        elif isinstance(step, Choice):
            told.append("(" + " | ".join(outline(option.passage) for option in step.options) + ")")
        elif isinstance(step, Left):
            told.append("gap" if step.doubts else "left")
    return ", ".join(told)


WORDINGS = {
    "de": """
        Habt ihr mindestens 4 Dorfbewohner, erhaltet ihr 2 Gold. Sonst verliert ihr 1 Nahrung.
            if villagers 4.. [gain gold 2] [lose food 1]
        Sofern ihr weniger als 3 Nahrung besitzt, verliere 1 Erz; ansonsten erhalte 1 Holz.
            if food 0..2 [lose ore 1] [gain wood 1]
        Ist Karte 14 im Spiel? Dann erhalte 2 Erz. Wenn nicht, verliere 1 Gold.
            if card.14 1.. [gain ore 2] [lose gold 1]
        Verliere 2 Nahrung, außer ihr habt die Trophäe Volle Scheune.
            if trophy.Volle Scheune 0..0 [lose food 2] []
        Wenn ihr die Trophäe „Bäckerei 2“ besitzt, nimm dir 1 Gold. Lege diese Karte ab.
            if subtitle.Bäckerei 2 1.. [gain gold 1] [], discard
        Wenn auf dieser Karte 3 Fortschritt kleben, lies 4.2 und lege sie ab.
            if progress.card 3.. [read 4.2, discard] []
        Wenn ihr mindestens 2 Trophäen und 5 Dorfbewohner habt, erhalte 1 Gold.
            if trophies 2.. & villagers 5.. [gain gold 1] []
        Wenn ihr eine Brücke habt, erhalte 1 Gold. Wenn ihr keine Brücke habt, verliere 1 Holz.
            if thing.Brücke 1.. [gain gold 1] [lose wood 1]
        Wenn ihr eine Brücke habt: Erhalte 1 Gold. Verliere 1 Holz.
            if thing.Brücke 1.. [gain gold 1] [], left
        Wenn es regnet, bleibt sie zu Hause. Außerdem erhältst du 2 Gold.
            gain gold 2
        Erhalte 1 Holz. Falls ihr ein Sägewerk habt, erhalte stattdessen 4 Holz.
            if thing.Sägewerk 1.. [gain wood 4] [gain wood 1]
        Gib 3 Nahrung aus. Kannst du das nicht, verliere 2 Zufriedenheit.
            if food 3.. [spend food 3] [lose happiness 2]
        Erhalte für jede Karte im Spiel 1 Holz (maximal 4).
            gain wood 1 per 1 cards 4
        Verliert 1 Nahrung je 3 Dorfbewohner (abgerundet).
            lose food 1 per 3 villagers
        Verliere alle Nahrung.
            lose food 1 per 1 food
        Erhalte 1 Gold für jedes Haus am Fluss.
            left
        Ihr dürft 3 Holz abgeben. Wenn ihr das tut, erhaltet 1 Erz. Wenn nicht, verliert 1 Gold.
            (spend wood 3, gain ore 1 | lose gold 1)
        Gib 2 Holz aus. Erhalte 1 Gold.
            (spend wood 2, gain gold 1 | )
        Nimm dir 2 Holz, 2 Nahrung oder 1 Gold.
            (gain wood 2 | gain food 2 | gain gold 1)
        Du kannst 1 Nahrung sammeln oder 1 Holz.
            (gain food 1 | gain wood 1)
        Du kannst ① ihn für 2 Gold anheuern oder ② ihn fortschicken. Danach erhalte 1 Erz.
            (spend gold 2 | ), gain ore 1
        Klebe je 1 Unglück neben Fenja und Oma Liese.
            mark misfortune 1 person.Fenja, mark misfortune 1 person.Oma Liese
        Sie zieht ins Dorf. Die Bäckerin Alma zieht ein. Knut verlässt das Dorf.
            move_in Bäckerin Alma, move_out Knut
        Erhalte 3 1 Gold.
            left
        Die Zufriedenheit steigt um 1. Lege 2 Holz in den Vorrat zurück. Erhalte die Karten 12 und 13.
            gain happiness 1, lose wood 2, take_card 12, take_card 13
        Klebe die Sticker 1C, 6D und 11F auf. Klebe 4C auf einen Felsen. Ersetze Sticker 2A durch 2B.
            sticker 1C, sticker 6D, sticker 11F, sticker 4C, remove_sticker 2A, sticker 2B
        Klebe Sticker 5D auf, denn Ida und Tom ziehen zu euch. Knut wird unglücklich.
            sticker 5D, move_in Ida, move_in Tom, mark misfortune 1 person.Knut
        Wenn Knut unglücklich ist, entferne den Unglück-Sticker neben ihm.
            if unhappy.Knut 1.. [unmark misfortune person.Knut] []
        Ist Karte 8 im Spiel, lege sie ab. Wenn Karte 9 zwei Fortschritt hat, entferne 1 Fortschritt davon.
            if card.8 1.. [discard 8] [], if progress.card.9 2.. [unmark progress 1 card.9] []
        Leben mindestens 6 Menschen in eurem Dorf, erhalte 2 Nahrung, sonst nur 1 Nahrung.
            if villagers 6.. [gain food 2] [gain food 1]
        Grenzt ein Baum an euer Haus, erhalte 1 Holz. Wenn ein Hund im Dorf lebt, erhalte 1 Erz.
            if ? [gain wood 1] [], if ? [gain ore 1] []
        Wenn ihr zwischen 3 und 5 Gold habt, erhalte 1 Holz.
            if ? [gain wood 1] []
        Erhalte so viel Gold, wie ihr Trophäen habt. Erhalte 1 Holz, plus 1 Holz je volle 3 Gold.
            gain gold 1 per 1 trophies, gain wood 1, gain wood 1 per 3 gold
        Du kannst 1 Erz für 2 Gold kaufen.
            (spend gold 2, gain ore 1 | )
        Wenn du 2 Holz ausgibst, erhalte 1 Erz. Sonst verliere 1 Gold.
            (spend wood 2, gain ore 1 | lose gold 1)
        Du darfst beliebig oft 2 Holz ausgeben, um 1 Gold zu erhalten.
            left
        Du kannst Ⓐ 1 Nahrung sammeln oder Ⓑ 1 Holz.
            (gain food 1 | gain wood 1)
        Wähle eine Belohnung: Ⓐ 2 Holz oder Ⓑ 1 Erz.
            (left | left)
        Du kannst Ⓐ das Dach mit 2 Holz flicken, Ⓑ 1 Holz hacken oder Ⓒ 1 Holz bestaunen.
            (spend wood 2 | gain wood 1 | left)
        Was tust du? Verliere 1 Holz. Wenn ihr 3 Gold habt, kannst du Ⓐ gehen oder Ⓑ bleiben. Sonst lies 2.1.
            lose wood 1, if gold 3.. [( | )] [read 2.1]
        Du kannst 1 Holz ausgeben oder ② gehen.
            (spend wood 1 | )
        Wenn ihr 3 Gold habt, klebe Sticker 3C auf Andernfalls erhalte 1 Erz Verliere 1 Holz.
            if gold 3.. [sticker 3C] [gain ore 1], lose wood 1
        Knut erhält 1 [?5].
            gap
        Wenn auf eurem Spielplan ein Turm klebt, verliere 1 Erz.
            if ? [lose ore 1] []
        Du kannst ① für Fackeln ausgeben, ② einen Hut kaufen (gib aus) oder ③ dich als König ausgeben.
            (gap | gap | )
        Du kannst ausgeben, um 3 Holz zu erhalten.
            gap
        Du kannst ① dein Brot teilen, um 2 Zufriedenheit zu erhalten, oder ② dir 2 Holz schenken lassen.
            (left | left)
        Klebe Sticker 4C über den Sticker 2A und erhalte 1 Gold. Klebe Sticker 5C auf Sticker 3A.
            sticker 4C sticker.2A, gain gold 1, sticker 5C
        Klebe hier 1 Fortschritt-Sticker auf. Befinden sich hier nun 3 Fortschritt, lies 4.2.
            mark progress 1 card, if progress.card 3.. [read 4.2] []
        Entferne 1 Unglück von hier. Lebt Ida im Dorf, klebe 1 Unglück-Sticker neben sie.
            unmark misfortune 1 card, if lives.Ida 1.. [mark misfortune 1 person.Ida] []
        Verliere 1 Zufriedenheit, es sei denn, ihr zahlt 2 Gold.
            (spend gold 2 | lose happiness 1)
        Wenn ihr nicht 2 Gold zahlt, verliert 1 Erz. Zahlt ihr 1 Holz, erhaltet ihr 1 Gold.
            (spend gold 2 | lose ore 1), (spend wood 1, gain gold 1 | )
        Zählt euer Dorf 5 Dorfbewohner, erhalte 1 Erz. Wenn das Dorf 6 Bewohner zählt, erhalte 1 Gold.
            if villagers 5.. [gain ore 1] [], if villagers 6.. [gain gold 1] []
        Erhalte je 1 Holz, Nahrung und Gold. Verliere je 1 Holz, 2 Erz und 1 Gold.
            gain wood 1, gain food 1, gain gold 1, lose wood 1, lose ore 2, lose gold 1
        Du kannst 1 Nahrung sammeln oder 1 Holz hacken.
            (gain food 1 | gain wood 1)
        Du stolperst und verlierst 1 Gold. Ihr Hund stolpert und verliert 2 Gold.
            lose gold 1, left
        Verliert die Hälfte eures Holzes (abgerundet). Verliert die Hälfte eures Goldes.
            lose wood 1 per 2 wood, left
        Erhalte 2 Holz (4 Holz, falls ihr ein Sägewerk habt). Diese Karte bleibt vorerst im Spiel.
            if thing.Sägewerk 1.. [gain wood 4] [gain wood 2], keep
        Diese Karte bleibt nicht im Spiel.
            left
    """,
    "en": """
        Do you have 4 or more wood? If so, gain 1 happiness. Otherwise lose 1 gold.
            if wood 4.. [gain happiness 1] [lose gold 1]
        If you have at least 8 wood, everyone stays snug: gain 1 ore.
            if wood 8.. [gain ore 1] []
        Lose 1 happiness unless you have a "Bakery 1" trophy.
            if subtitle.Bakery 1 0..0 [lose happiness 1] []
        If no one is unhappy, gain 1 happiness. If Old Tobin lives in the village, gain 1 ore.
            if unhappy 0..0 [gain happiness 1] [], if lives.Old Tobin 1.. [gain ore 1] []
        If a house stands by the water, lose 2 wood.
            if ? [lose wood 2] []
        Roll a die. On a 4 or more, gain 3 food. Otherwise, lose 1 gold.
            left, if ? [gain food 3] [lose gold 1]
        For each unhappy villager, lose 1 food.
            lose food 1 per 1 unhappy
        Spend 1 gold to place sticker 4C.
            (spend gold 1, sticker 4C | )
        You must pay 2 gold or lose 1 happiness.
            (spend gold 2 | lose happiness 1)
        You may (A) sell it for 2 gold or (B) pay him 1 food.
            (gain gold 2 | spend food 1)
        Gain 1 resource of your choice.
            (gain wood 1 | gain food 1 | gain gold 1 | gain ore 1)
        Gain 2 wood and the Hasty Axe trophy (black). Remove the misfortune next to Maud.
            gain wood 2, trophy Hasty Axe, unmark misfortune person.Maud
        If you have 3 [?1], gain 1 gold.
            gap
        Add 2 wood to your supply. Earn the silver trophy Clear Chime. Give Maud a misfortune. Then discard.
            gain wood 2, trophy Clear Chime, mark misfortune 1 person.Maud, discard
        Place sticker 5D on a rock (Rosa joins your village). Cover sticker 2A with sticker 4C.
            sticker 5D, move_in Rosa, sticker 4C sticker.2A
        Place sticker 5C over sticker 2[?].
            gap
        You can ① spend to mend it, ② buy the balloon for or ③ spend the night there.
            (gap | gap | )
        You can ① buy the balloon ( ), ② mend the roof [?] or ③ ask what it is for.
            (gap | gap | )
        You can ① share your lunch to gain 2 happiness, ② let him pay 2 gold or ③ offer to carry 2 wood.
            (left | left | left)
        Place 1 progress here. If it now has 3 progress, read 4.2 and discard it.
            mark progress 1 card, if progress.card 3.. [read 4.2, discard] []
        If none of your villagers is unhappy, gain 1 ore. If Ida and Tom live in the village, gain 1 gold.
            if unhappy 0..0 [gain ore 1] [], if lives.Ida 1.. & lives.Tom 1.. [gain gold 1] []
        Gain 2 gold if you have 3 or more trophies, or 1 gold if you do not.
            if trophies 3.. [gain gold 2] [gain gold 1]
        If this card is still in play, lose 1 food for each villager with a misfortune.
            if card.this 1.. [lose food 1 per 1 unhappy] []
        If Maud is unhappy, remove the nettles and gain 1 happiness.
            if unhappy.Maud 1.. [left] []
        If any of your trophies shows a star, gain 1 ore. If a trophy shows a [?7], gain 1 gold.
            if ? [gain ore 1] [], if ? [gain gold 1] []
        If you chip in 2 gold, gain 1 happiness.
            left
        Spend 2 wood if you can. If you are unable to, lose 1 happiness.
            if wood 2.. [spend wood 2] [lose happiness 1]
        You may buy 1 ore for 2 gold.
            (spend gold 2, gain ore 1 | )
        You may trade 2 wood for 1 gold, or 2 food for 1 ore.
            (spend wood 2, gain gold 1 | spend food 2, gain ore 1 | )
        Gain 2 wood (3 wood if you have a sawmill).
            if thing.sawmill 1.. [gain wood 3] [gain wood 2]
        Gain 2 wood, or 4 wood if you have a sawmill.
            if thing.sawmill 1.. [gain wood 4] [gain wood 2]
        Unless you pay 2 gold, lose 1 happiness. Lose 1 ore unless you spend 2 wood.
            (spend gold 2 | lose happiness 1), (spend wood 2 | lose ore 1)
        It costs 2 gold. Do you ① pay or ② leave?
            (spend gold 2 | )
        Spend 2 wood. Do you ① feed him or ② leave?
            spend wood 2, ( | )
        Gain 1 gold per trophy and 1 wood. Gain 1 ore plus 1 ore per trophy.
            left, gain ore 1, gain ore 1 per 1 trophies
        Gain 2 food, then you may spend 1 food to gain 1 happiness.
            gain food 2, (spend food 1, gain happiness 1 | )
        You can ① help (requires 3 villagers) or ② go home with 2 food.
            (left | left)
        Choose: gain 2 wood, gain 2 food, or gain 1 gold.
            (gain wood 2 | gain food 2 | gain gold 1)
        Sadly, you lose 2 food to the rats. +2 wood, -1 gold.
            lose food 2, gain wood 2, lose gold 1
        Place sticker 6B on the tower and gain 1 of each resource.
            sticker 6B, gain wood 1, gain food 1, gain gold 1, gain ore 1
        Lose 1 wood, then decide: do you ① share 2 food with her, or do you ② chop 1 wood?
            lose wood 1, (spend food 2 | gain wood 1)
        You can ① spend 1 wood or walk on. Whatever you choose, discard this card.
            (spend wood 1 | ), discard
        Sell card 9 to the mayor. This card is blessed. Consult 4.2.
            left, left, left
    """,
}
CASES = [
    (language, *(line.strip() for line in pair))
    for language, text in WORDINGS.items()
    for pair in zip(*[iter(text.strip().splitlines())] * 2, strict=True)
]


@pytest.mark.parametrize(("language", "text", "expected"), CASES)
def test_a_wording_gives_its_steps(language, text, expected):
    assert outline(understand(text, language).now) == expected


@pytest.mark.parametrize(
    ("printed", "expected"),
    [
        ("Gain 2 [?1].", "Gain 2 wood."),
        ("Gain [?1] [?1][?1] and [?2].", "Gain 3 wood and 1 gold."),
        ("X BUILD.... 4[?1] 1[?2]", "X BUILD.... 4 wood, 1 gold"),
        ("Gain [?1] × 3.", "Gain 3 wood."),
        ("Gain [?1] [?9] [?9].", "Gain 1 wood, [?9][?9]."),
        ("Gain 2 wood [?1].", "Gain 2 wood."),
        ("If you have 6 or more [?2], read [?3] 4.1.", "If you have 6 or more gold, read 4.1."),
    ],
)
def test_known_icons_become_words_and_repeats_are_counted(printed, expected):
    assert spelled(printed, {1: "wood", 2: "gold", 3: ""}, lexicon("en")) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Erhalte 2 Holz und 1 Gold.",
        "Gib 4 Holz aus.",
        "Erhalte Karte 12.",
        "Lies 27.8.",
        "Klebe Sticker 3C auf.",
        "Entferne Sticker 3C.",
        "Erhalte die Trophäe Gute Fee (Silber).",
        "Lege diese Karte ab.",
        "Klebe 2 Fortschritt auf Karte 5.",
        "Verliere 1 Nahrung für jeden Dorfbewohner.",
        "Ida zieht ein.",
    ],
)
def test_a_formula_and_an_order_give_the_same_effects(text):
    names = {"card": {}, "trophy": {}, "villager": {}, "player": {}}
    assert read_orders(text, "de", names) == understand(text, "de").now.effects != []


@pytest.mark.parametrize(
    "outcomes",
    [
        "A: Dry her > She finds a treasure. Gain 3 gold.\nB: Shut the door > She bleats.",
        "A: Dry her → She finds a treasure.\nGain 3 gold.\nB: Shut the door → She bleats.",
        "A: Dry her\nB: Shut the door\n> A: Oh.\n\nA treasure! Gain 3 gold.\n\n> B: She bleats.",
        "A: Dry her\nB: Shut the door\n> B: She bleats.\n> A: Oh.\n\nA treasure! Gain 3 gold.",
    ],
)
def test_text_behind_an_outcome_is_held_back_with_it(outcomes):
    card = understand(f"A goat is at the door. Choose:\n{outcomes}", "en")
    dry, shut = card.now.decisions[0]
    assert "treasure" not in card.text + card.now.prose + shut.outcome.text
    assert (dry.name, outline(dry.outcome), shut.outcome.prose) == ("Dry her", "gain gold 3", "She bleats.")
    assert understand(card.source, "en") == card


def test_text_that_is_shown_to_be_no_outcome_follows_the_choice():
    card = understand("Choose:\nA: Go\nB: Stay\n> A: Wet.\n> B: Dry.\n\n< Night falls. Gain 1 ore.", "en")
    assert outline(card.now) == "( | ), gain ore 1"


@pytest.mark.parametrize(
    ("text", "title", "prose", "steps"),
    [
        ("Diese Karte bleibt im Spiel\nDer Müller sucht Land.", "", "Der Müller sucht Land.", "keep"),
        ("27.8 Es kracht. Du kannst ① flicken oder ② schlafen.", "", "Es kracht.", "( | )"),
        ("Karte 8a\nDer Brunnen\nDu gräbst. Erhalte 1 Gold.", "Der Brunnen", "Du gräbst.", "gain gold 1"),
        (
            "Was rettest du?\n① Das Holz\n② Die Vorräte\nLege diese Karte ab.",
            "",
            "Was rettest du?",
            "discard, ( | )",
        ),
        ("Du kannst ① ihn verjagen oder\n② ihn streicheln.\nLege diese Karte ab.", "", "", "discard, ( | )"),
    ],
)
def test_no_formula_becomes_a_title_or_sticks_to_an_option(text, title, prose, steps):
    card = understand(text, "de")
    assert (card.title, card.now.prose, outline(card.now)) == (title, prose, steps)


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        ("X BUILD.... [?]\nGain 1 ore.", "gap, gain ore 1"),
        ("X BUILD.... 3 wood\nRequires 5 villagers. Gain 1 ore.", "spend wood 3, left, left"),
        ("X BUILD....\n2 [?1]\nGain 1 ore.", "gap, gain ore 1"),
        ("X BUILD....\n2\nGain 1 ore.", "gap, gain ore 1"),
        ("[?4] Build a hut 2 [?1]\nGain 1 ore.", "gap, gain ore 1"),
        ("X SELL: 2 wood ➜ 1 gold", "spend wood 2, gain gold 1"),
        ("X SELL\nDiscard this card to gain 3 gold.", "discard, gain gold 3"),
        ("X TRAIN\nOnce it has 3 progress, gain card 9.", "if progress.card 3.. [take_card 9] []"),
        ("X TRAIN\nThe third progress: Gain card 9.", "left"),
        ("[?4] Bake.... 1 wood\nGain 2 food.\n\n[?4] Sell buns\nGain 1 gold.", "spend wood 1, gain food 2"),
    ],
)
def test_an_action_gives_its_steps(text, steps):
    assert outline(understand(f"Keep this card.\n{text}", "en").actions[0].passage) == steps


@pytest.mark.parametrize(
    ("language", "option", "name"),
    [
        ("de", "1 Nahrung ausgeben und ihn füttern", "ihn füttern"),
        ("de", "2 Gold ausgeben, um den Arzt zu holen", "den Arzt holen"),
        ("en", "Spend 2 wood to mend it", "mend it"),
        ("en", "Build a fence for 2 wood", "Build a fence"),
        ("en", "Trade 2 wood for 1 gold", "Trade 2 wood for 1 gold"),
        ("en", "Patch the roof with 2 wood", "Patch the roof with 2 wood"),
    ],
)
def test_an_option_is_called_by_what_it_does(language, option, name):
    assert understand(f"A: {option}\nB: Nix", language).now.decisions[0][0].name == name


@pytest.mark.parametrize(
    ("language", "gain", "banner"),
    [("en", "Gain 1 gold.", "[?4].... EN [?5] OF YEAR"), ("de", "Erhalte 1 Gold.", "JAHRE [?] ENDE")],
)
def test_a_damaged_banner_keeps_the_year_end_out_of_the_action(language, gain, banner):
    card = understand(f"X ABCD\n{gain}\n{banner}\n{gain}", language)
    assert (outline(card.actions[0].passage), outline(card.year_end)) == ("gain gold 1", "gain gold 1")


@pytest.mark.parametrize("asked", ["Do you climb up ① or wait ②?", "Do you climb up (A) or wait\n(B)?"])
def test_a_label_may_stand_behind_its_option(asked):
    card = understand(f"A boy cries. {asked}\n> Gain 1 wood.\n\n> Gain 1 gold.", "en")
    told = [(option.name, outline(option.outcome)) for option in card.now.decisions[0]]
    assert told == [("climb up", "gain wood 1"), ("wait", "gain gold 1")]


def test_a_price_is_charged_and_not_read_again():
    card = understand(
        "X FLICKEN...... 3 Holz\nLege diese Karte ab und bestimme, wer ihn bekommt:\n① Ida\n② Tom", "de"
    )
    passage = card.actions[0].passage
    assert (outline(passage), passage.prose) == ("spend wood 3, discard, ( | )", "Bestimme, wer ihn bekommt:")
