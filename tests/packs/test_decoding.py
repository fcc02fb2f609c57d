import pytest

from narrator.box.library.pack_files import decode
from narrator.cli.hear import _read_phrases
from narrator.language.decoding import text_of
from narrator.pack.files import read_text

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


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_needs_no_mark(encoding):
    texts = ["Soße\n", "Tür zu\r\n", "Die Mühle\nDer Müller grüßt euch. Ihr dürft zwei Äpfel nehmen.\n"]
    assert [text_of(text.encode(encoding)) for text in texts] == texts


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("text", ["Äpfel süß", "Alma’s hut"])
def test_a_pack_a_card_and_a_list_of_phrases_agree_on_a_file(tmp_path, text, encoding):
    (file := tmp_path / "short.txt").write_bytes(text.encode(encoding))
    assert [read_text(file), decode(file), *_read_phrases(file)] == [text] * 3


def test_a_picture_is_no_text():
    assert text_of(b"\x89PNG\r\n\x1a\n" + bytes(range(256))) is None
