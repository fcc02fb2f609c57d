import pytest

from narrator.box.effects import Effect
from narrator.box.playing.grammar import grammar
from narrator.box.playing.orders import read_orders
from narrator.box.playing.phrases import BOOKS, listed_book

NAMES = {
    "card": {("old", "well"): "1001"},
    "trophy": {},
    "villager": {("ida",): "Ida"},
    "player": {("ben",): "Ben"},
}


def goods(kind, **amounts):
    return [Effect(kind, what, n) for what, n in amounts.items()]


@pytest.mark.parametrize(
    ("language", "text", "orders"),
    [
        ("de", "erhalte zwei Holz", goods("gain", wood=2)),
        ("de", "Erzähler, ähm, wir bekommen noch ein Erz, bitte!", goods("gain", ore=1)),
        ("de", "Gib vier Holz und ein Gold aus.", goods("spend", wood=4, gold=1)),
        ("de", "erhalte 1 Holz, 2 Nahrung und 3 Gold", goods("gain", wood=1, food=2, gold=3)),
        ("de", "erhalte ein Holz und noch ein Holz", goods("gain", wood=2)),
        ("de", "wir verlieren eine Zufriedenheit", goods("lose", happiness=1)),
        ("de", "wir haben drei Gold", goods("set", gold=3)),
        ("de", "wir haben drei Gold verloren", goods("lose", gold=3)),
        ("de", "wir haben kein Holz mehr", goods("set", wood=0)),
        ("de", "wir haben fuenf Holz und zwoelf Nahrung", goods("set", wood=5, food=12)),
        ("de", "setze Gold auf 4", goods("set", gold=4)),
        ("de", "Zufriedenheit plus eins", goods("gain", happiness=1)),
        ("de", "verliere alles Holz", goods("set", wood=0)),
        ("de", "erhalte je ein Holz und ein Erz", goods("gain", wood=1, ore=1)),
        ("en", "happiness goes down by two", goods("lose", happiness=2)),
        ("de", "+2 Holz -1 Gold", goods("gain", wood=2) + goods("lose", gold=1)),
        ("de", "gib 2 Holz aus und erhalte 1 Erz", goods("spend", wood=2) + goods("gain", ore=1)),
        ("de", "zwei Dorfbewohner ziehen ein", goods("gain", villagers=2)),
        ("de", "erhalte 500 Holz", goods("gain", wood=500)),
        ("de", "wir sind im Jahr vier", [Effect("year", amount=4)]),
        ("de", "wir sind im siebten Jahr", [Effect("year", amount=7)]),
        ("de", "nimm Karte zwölf", [Effect("take_card", "12")]),
        ("de", "Erhalte Karte 3b.", [Effect("take_card", "3b")]),
        ("de", "lies siebenundzwanzig Punkt acht", [Effect("read", "27.8")]),
        ("de", "Lies sieben und zwanzig Punkt acht", [Effect("read", "27.8")]),
        ("de", "lies 27.8", [Effect("read", "27.8")]),
        ("de", "lies Seite 27 Abschnitt 8 vor", [Effect("read", "27.8")]),
        ("de", "Klebe Sticker 3C auf", [Effect("sticker", "3C")]),
        ("de", "Karte 5 bleibt im Spiel", [Effect("keep", "5")]),
        ("de", "lege diese Karte ab", [Effect("discard")]),
        ("de", "behalte die Karte Großer Brunnen im Spiel", [Effect("keep", "Großer_Brunnen")]),
        ("de", "Erhalte die Trophäe Süße Ernte (Silber)", [Effect("trophy", "Süße Ernte", colour="silver")]),
        ("de", "wir bekommen eine goldene Trophäe", [Effect("trophy", colour="gold")]),
        ("de", "da steht, dass wir zwei Holz bekommen", goods("gain", wood=2)),
        ("de", "wir fangen mit 1 Gold an", goods("set", gold=1)),
        ("de", "ich will Karte 3 ziehen", [Effect("take_card", "3")]),
        ("de", "klebe Sticker 3 Cäsar auf", [Effect("sticker", "3C")]),
        ("en", "it says we get three food", goods("gain", food=3)),
        ("en", "I'm gonna read 20.1", [Effect("read", "20.1")]),
        ("en", "place a progress sticker on card twenty one", [Effect("mark", "progress", 1, at="card.21")]),
        ("de", "wir verlieren leider auch ein Herz", goods("lose", happiness=1)),
        ("de", "wir haben jetzt nur noch drei Gold", goods("set", gold=3)),
        ("de", "wir bekommen ein Holz und verlieren ein Erz", goods("gain", wood=1) + goods("lose", ore=1)),
        ("de", "Karte 12 haben wir noch im Spiel", [Effect("keep", "12")]),
        ("de", "die bleibt im Spiel", [Effect("keep")]),
        ("de", "Sticker 4 B kommt dazu", [Effect("sticker", "4B")]),
        ("en", "we've actually only got two wood", goods("set", wood=2)),
        ("en", "we are already in year four", [Effect("year", amount=4)]),
        ("de", "Ben ist dran", [Effect("turn", "Ben")]),
        ("en", "and gain a heart", goods("gain", happiness=1)),
        ("en", "gain two wood", goods("gain", wood=2)),
        ("en", "We spend 4 wood and 1 gold.", goods("spend", wood=4, gold=1)),
        ("en", "we lose a heart", goods("lose", happiness=1)),
        ("en", "we have three gold", goods("set", gold=3)),
        ("en", "we have no wood left", goods("set", wood=0)),
        ("en", "pay two food then gain an ore", goods("spend", food=2) + goods("gain", ore=1)),
        ("en", "we're in year four", [Effect("year", amount=4)]),
        ("en", "read twenty-seven point eight", [Effect("read", "27.8")]),
        ("en", "read 20.7", [Effect("read", "20.7")]),
        ("en", "stick sticker 3C", [Effect("sticker", "3C")]),
        ("en", "discard the old well", [Effect("discard", "1001")]),
        ("en", "gain the Early Bird trophy (gold)", [Effect("trophy", "Early Bird", colour="gold")]),
        ("en", "it's Ben's turn", [Effect("turn", "Ben")]),
        ("en", "five events left", [Effect("events_left", amount=5)]),
    ],
)
def test_bookkeeping_is_understood(language, text, orders):
    assert read_orders(text, language, NAMES) == orders


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("de", "haben wir drei Gold"),
        ("de", "wir haben drei Gold?"),
        ("de", "wir brauchen zwei Holz"),
        ("de", "wenn wir zwei Holz bekommen"),
        ("de", "wir verlieren kein Gold"),
        ("de", "erhalte zwei Holz oder ein Gold"),
        ("de", "ich will drei Gold ausgeben"),
        ("de", "behalte die Karte nicht"),
        ("de", "erhalte 1,5 Holz"),
        ("de", "erhalte -2 Holz"),
        ("de", "erhalte zwei Steine"),
        ("de", "wir haben Hunger"),
        ("de", "haben wir noch drei Gold"),
        ("de", "wir brauchen auch noch zwei Holz"),
        ("de", "dafür müssen wir zwei Holz ausgeben"),
        ("de", "dafür bekommen wir nur ein Gold"),
        ("en", "don't spend two gold"),
        ("en", "we could gain two wood"),
        ("en", "gain two wood if you have a mill"),
        ("en", "two wood"),
        ("en", "read 27"),
        ("en", "keep the card for later if you can"),
    ],
)
def test_talk_is_not_bookkeeping(language, text):
    assert read_orders(text, language, NAMES) == []


@pytest.mark.parametrize("language", ["de", "en"])
def test_all_that_a_recogniser_is_given_is_understood(language):
    sentences = [p.wordings[0] for p in listed_book(language).phrases if p.key.startswith(BOOKS)]
    assert len(sentences) > 500
    assert [text for text in sentences if not read_orders(text, language, NAMES)] == []


def test_both_languages_have_the_same_kinds():
    german, english = grammar("de").data, grammar("en").data
    for group in ("orders", "tables", "words", "signs", "commands", "answers", "listed", "listed-by-name"):
        assert german[group].keys() == english[group].keys()
