import pytest

from narrator.language.decoding import FROM_WORD, text_of

TEXTS = [
    "Tür\n",
    "Öl\r\nsüß",
    "Café",
    "ÄÖÜ äöü ß",
    "Lotta’s cradle\n",
    "Er ruft: „Gruß“ – für 5 €…",
    "ja",
    "",
]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_even_a_single_word_is_read_as_it_was_written(encoding):
    assert [text_of(text.encode(encoding)) for text in TEXTS] == TEXTS


def test_one_umlaut_at_the_end_of_a_long_file_decides():
    text = "a: b\n" * 100_000 + "c: süß\n"
    assert text_of(text.encode("cp1252")) == text_of(text.encode()) == text


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "cp1252", "mac-roman"])
def test_a_card_from_a_word_processor(encoding):
    card = "Die Mühle\nDer Müller grüßt euch. Ihr dürft zwei Äpfel nehmen.\n"
    assert text_of(card.encode(encoding), FROM_WORD) == card


def test_a_picture_is_no_text():
    assert text_of(b"\x89PNG\r\n\x1a\n" + bytes(range(256))) is None
