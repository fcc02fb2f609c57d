import pytest

from narrator.speech.voices.pronunciation import pronounce


@pytest.mark.parametrize(
    ("language", "written", "spoken"),
    [
        ("en", "Read 27.8.", "Read twenty-seven point eight."),
        ("en", "Read 4.10 now", "Read four point ten now"),
        ("de", "Lies 27.8.", "Lies siebenundzwanzig Punkt acht."),
        ("en", "Sticker 3C or 12A", "Sticker three C or twelve eigh"),
        ("de", "Sticker 3C", "Sticker drei C"),
        ("de", "1 Holz, 1 Nahrung, 1 Trophäe", "ein Holz, eine Nahrung, eine Trophäe"),
        ("de", "Jahr 1 beginnt", "Jahr eins beginnt"),
        ("de", "Am 3. Tag kommt der 2. Gast", "Am dritten Tag kommt der zweite Gast"),
        ("de", "1.000 Sterne", "eintausend Sterne"),
        ("en", "the 2nd of 1,200", "the second of one thousand two hundred"),
        ("en", "+2 gold, -1 food, roll 1-3", "plus two gold, minus one food, roll one to three"),
        ("de", "JÜRGEN & Mia2", "Jürgen und Mia zwei"),
        ("en", "[[h@l'oU]] <b>Ben</b> 🦊", "h l'oU b Ben b"),
        ("en", "1234567890", "one two three four five six seven eight nine zero"),
    ],
)
def test_it_is_written_as_it_is_to_be_said(language, written, spoken):
    assert pronounce(written, language) == spoken
