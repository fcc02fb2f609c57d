import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from narrator.speech.voices.phrasing import phrases
from narrator.speech.voices.pronunciation import pronounce
from narrator.speech.voices.pronunciation.usage import Usage

ENGLISH = {
    "Read 27.8.": "Read twenty-seven point eight.",
    "Read 4.10 now": "Read four point ten now",
    "Sticker 3C or 12A": "Sticker three C or twelve eigh",
    "the 2nd of 1,200": "the second of one thousand two hundred",
    "+2 gold, -1 food, roll 1-3": "plus two gold, minus one food, roll one to three",
    "[[h@l'oU]] <b>Ben</b> 🦊": "h at l'oU b Ben b",
    "12345678901234": "one two three four five six seven eight nine zero one two three four",
    "Agent 007": "Agent zero zero seven",
    "2 x 3 = 6, 3x, 2x": "two times three equals six, three times, twice",
    "We won 3:2.": "We won three to two.",
    # Roman numerals
    "Otto III": "Otto the third",
    "Henry VIII's hat and King Otto I.": "Henry the eighth's hat and King Otto the first.",
    "Elizabeth I of England": "Elizabeth the first of England",
    "Chapter IV, World War II": "Chapter four, World War two",
    "Then I met Mister X. Otto I know.": "Then I met Mister X. Otto I know.",
    "The King Otto I'm after": "The King Otto I'm after",
    # Money
    "$40": "forty dollars",
    "$1, £2.50 or €0.05": "one dollar, two pounds fifty or five cents",
    "$1,200.00 and 3 €": "one thousand two hundred dollars and three euros",
    "$2.5 million": "two point five million dollars",
    "$1800, 1500 km": "one thousand eight hundred dollars, one thousand five hundred kilometers",
    "50p": "fifty pence",
    # Times, dates and years
    "7:05": "seven oh five",
    "At 12:00 or 9:30.": "At twelve o'clock or nine thirty.",
    "From 7 a.m. to 5:15pm.": "From seven eigh em to five fifteen pee em.",
    "9:00-10:30": "nine o'clock to ten thirty",
    "in 1848": "in eighteen forty-eight",
    "1905 was wet, and 2024 dry.": "nineteen oh-five was wet, and twenty twenty-four dry.",
    "1848 apples": "one thousand eight hundred forty-eight apples",
    "1914–1918": "nineteen fourteen to nineteen eighteen",
    "the 1980s": "the nineteen eighties",
    "May 3, 1848": "May third eighteen forty-eight",
    "on 3 May, on the 4th of July": "on the third of May, on the fourth of July",
    "2024-12-24": "the twenty-fourth of December twenty twenty-four",
    "12/24/2024 or Dec. 6": "December twenty-fourth twenty twenty-four or December sixth",
    "24/12/2024": "December twenty-fourth twenty twenty-four",
    # Fractions, decimals and units
    "1/2, 3/4 and 2/3": "one half, three quarters and two thirds",
    "1½ or 2 1/4": "one and a half or two and one quarter",
    "24/7": "twenty-four seven",
    "0.25, 1.05 and 12.75%": "zero point two five, one point zero five and twelve point seven five percent",
    "1 km, 2.75 kg, -5 °C": "one kilometer, two point seven five kilograms, minus five degrees Celsius",
    "3 mm, 20 m², 1/2 tsp": "three millimeters, twenty square meters, one half teaspoon",
    # Words
    "Prof. Lark, Dr. Hu and Mrs Bee": "Professor Lark, Doctor Hu and Missus Bee",
    "Fruit, e.g. pears, figs etc.": "Fruit, for example pears, figs et cetera.",
    "St. Anne lives at No. 5 Mill St.": "Saint Anne lives at number five Mill Street.",
    "No. Not I.": "No. Not I.",
    "won\xadder\xadful ze\u200bro\u2060s\ufeff": "wonderful zeros",
    "I think... maybe": "I think… maybe",
    "Hm, mmm, mhm. Brr! Grrr! Zzz.": "hmm, hmm, uh-huh. Burr! Gurr! zuzz.",
    "Nooooo, sooo goooood!": "No, so good!",
    "HELP the BBC": "Help the BBC",
}
GERMAN = {
    "Lies 27.8.": "Lies siebenundzwanzig Punkt acht.",
    "Lies 5.100 und 4.1 Otto vor": "Lies fünf Punkt einhundert und vier Punkt eins Otto vor",
    "Sticker 3C": "Sticker drei C",
    "1.000 Sterne": "eintausend Sterne",
    "JÜRGEN & Mia2": "Jürgen und Mia zwei",
    "1x, 3-mal, 3:2": "einmal, dreimal, drei zu zwei",
    # Die Ziffer 1
    "1 Holz, 1 Nahrung, 1 Trophäe": "ein Holz, eine Nahrung, eine Trophäe",
    "1 Apfel, 1 Birne, 1 Hase, 1 Kartoffel": "ein Apfel, eine Birne, ein Hase, eine Kartoffel",
    "Nimm 1 Apfel und 1 Ei.": "Nimm einen Apfel und ein Ei.",
    "mit 1 Kuh, für 1 Kuchen, nach 1 Jahr": "mit einer Kuh, für einen Kuchen, nach einem Jahr",
    "1 rote Haselnuss": "eine rote Haselnuss",
    "Jahr 1 beginnt": "Jahr eins beginnt",
    "In Runde 1 ziehen Kinder": "In Runde eins ziehen Kinder",
    "1 oder Zwei": "eins oder Zwei",
    # Ordnungszahlen
    "Am 3. Tag kommt der 2. Gast": "Am dritten Tag kommt der zweite Gast",
    "in der 2. Klasse, Tag der 1. Ernte": "in der zweiten Klasse, Tag der ersten Ernte",
    "ihr 7. Tag, sein 1. Haus, eine 2. Tür": "ihr siebter Tag, sein erstes Haus, eine zweite Tür",
    "zum 2. oder 3. Mal": "zum zweiten oder dritten Mal",
    "1. Kapitel": "erstes Kapitel",
    "Ich zähle bis 3. Dann geht es los.": "Ich zähle bis drei. Dann geht es los.",
    "Du hast 3.": "Du hast drei.",
    "Otto III": "Otto der dritte",
    "Elisabeth II. winkt mit König Otto I.": "Elisabeth die zweite winkt mit König Otto dem ersten.",
    "Kapitel IV.": "Kapitel vier.",
    # Geld
    "40 €, 1 € und $3": "vierzig Euro, ein Euro und drei Dollar",
    "3,50 €, 0,99 Euro, 5,- €": "drei Euro fünfzig, neunundneunzig Cent, fünf Euro",
    "Das kostet 1,20 €.": "Das kostet einen Euro zwanzig.",
    "2 Mio. €": "zwei Millionen Euro",
    # Uhrzeit, Datum und Jahr
    "7:05": "sieben Uhr fünf",
    "Um 1:00 Uhr, 7.30 Uhr oder 1 Uhr.": "Um ein Uhr, sieben Uhr dreißig oder ein Uhr.",
    "im Jahr 1848": "im Jahr achtzehnhundertachtundvierzig",
    "1848 Äpfel": "eintausendachthundertachtundvierzig Äpfel",
    "die 80er": "die achtziger",
    "am 3.5.1848": "am dritten Mai achtzehnhundertachtundvierzig",
    "Montag, 24. Dez. 2024": "Montag, vierundzwanzigster Dezember zweitausendvierundzwanzig",
    "Heute ist der 1. Mai.": "Heute ist der erste Mai.",
    "vom 1. bis 3. Mai": "vom ersten bis dritten Mai",
    "vom 1.-3. Mai": "vom ersten bis dritten Mai",
    "Wir kommen am 6.12.": "Wir kommen am sechsten Dezember.",
    # Brüche, Kommazahlen und Maße
    "1/2, 3/4 und 1/3": "ein halb, drei viertel und ein drittel",
    "½ Stunde, für 1/2 Apfel, 1/2 l": "eine halbe Stunde, für einen halben Apfel, ein halber Liter",
    "1½ oder 2 3/4": "eineinhalb oder zwei drei viertel",
    "3,14": "drei Komma eins vier",
    "1 h, 2,5 kg, 30 km/h": "eine Stunde, zwei Komma fünf Kilogramm, dreißig Kilometer pro Stunde",
    "1 %": "ein Prozent",
    # Wörter
    "Obst, z. B. Birnen, z.B. Äpfel usw.": "Obst, zum Beispiel Birnen, zum Beispiel Äpfel und so weiter.",
    "Z. B. Prof. Lark, Nr.5": "Zum Beispiel Professor Lark, Nummer fünf",
    "wun\xadder\xadbar": "wunderbar",
    "Hmm, mmh. Brr! Pfrrrt!": "hm, hm. Burr! Pfurrt!",
    "Neeein, sooo eine Schneeeule in Brennnesseln": "Nein, so eine Schneeeule in Brennnesseln",
}


@pytest.mark.parametrize(("language", "cases"), [("en", ENGLISH), ("de", GERMAN)])
def test_it_is_written_as_it_is_to_be_said(language, cases):
    assert {written: pronounce(written, language) for written in cases} == cases


def test_both_languages_look_for_the_same_things():
    german, english = Usage("de").tables, Usage("en").tables
    assert german.keys() == english.keys()
    assert (german["patterns"].keys(), german["lists"].keys()) == (
        english["patterns"].keys(),
        english["lists"].keys(),
    )


def test_a_pack_respells_whole_words_in_any_capitals():
    own = {"zora": "Sohra", "r2-d2": "Erzwo Dezwo", "zora lee": "Sohra Lie"}
    spoken = pronounce("ZORA, Zoras Hut, Zorawski, Zora Lee und R2-D2", "de", own)
    assert spoken == "Sohra, Sohras Hut, Zorawski, Sohra Lie und Erzwo Dezwo"


@pytest.mark.parametrize(
    ("language", "text", "parts"),
    [
        ("en", "I think… maybe", ["I think,", 0.5, "maybe"]),
        ("en", "… and so—well - no …", ["and so,", 0.3, "well,", 0.3, "no,"]),
        ("en", "Is it …?", ["Is it?"]),
        ("en", "A show-off's hats.", ["A show-off's hats."]),
        ("en", "Shh! It's Sam's.", ["~Shh", 0.2, "It's Sam's."]),
        ("de", "Sie sagt: Pst, leise – pscht!", ["Sie sagt:", 0.2, "~Pst", 0.2, "leise,", 0.3, "~pscht"]),
    ],
)
def test_a_sentence_is_cut_at_its_pauses_and_hushes(language, text, parts):
    found = phrases(pronounce(text, language), language)
    assert [part for each in found for part in (each.pause, "~" * each.is_hush + each.text) if part] == parts


PIECES = [
    *"0123456789",
    *".,:/-–$€%'½ ",
    "1",
    "13",
    "1848",
    " Mai",
    "May ",
    "am ",
    "the ",
    "Otto ",
    "III",
    "th",
    "m",
    "٣",
    "<",
    "[[",
]


@settings(max_examples=200)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_no_digit_and_no_markup_is_left_of_any_text(text):
    for language in ("de", "en"):
        assert not re.search(r"[\d<>\[\]]", pronounce(text, language))


@pytest.mark.parametrize("piece", ["9", "1.", "1,000", "1/", "1:", "$1", "I ", "r", "s", ". ", "1 ", "3. "])
def test_the_longest_text_of_one_odd_piece_is_written_out(piece):
    for language in ("de", "en"):
        spoken = pronounce(piece * (10_000 // len(piece)), language)
        assert not re.search(r"\d", spoken)
        assert all(len(phrase.text) <= 600 or phrase.is_hush for phrase in phrases(spoken, language))
