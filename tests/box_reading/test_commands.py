import json

import pytest
from PIL import Image
from typer.testing import CliRunner

from narrator.box.library import Library, store
from narrator.cli import import_cards, options, read
from narrator.language import Problem
from tests.support.cards import print_card, print_page

GOAT = """Card 12
The Goat

Gain 1 wood. Lose 2 gold. Choose:
A: Feed her
B: Shut the door
> A: She stays. Gain 1 food.
> B: She sulks."""
TYPED = """Karte 5
Die Brücke
Über dem Bach hängt Nebel. Erhalte [?] Holz.

27.8 Ein Bär grüßt. Entscheide:
A: Zurückgrüßen
B: Weglaufen
> A: Er schenkt dir Honig. Erhalte [?] Nahrung.
> B: Er ist gekränkt.
---
Der Sturm
Verliere 1 Holz.
"""


@pytest.fixture(autouse=True)
def own_language(monkeypatch):
    monkeypatch.setattr(options, "_chosen", None)


def run(command, *arguments):
    result = CliRunner().invoke(command.app, list(map(str, arguments)), catch_exceptions=False)
    return result.stdout


@pytest.fixture
def typed(tmp_path):
    path = tmp_path / "karten.txt"
    path.write_text(TYPED, encoding="utf-8")
    return path


def test_read_prints_the_agreed_json_and_shows_outcomes_only_there(tmp_path):
    print_card(GOAT).save(tmp_path / "goat.png")
    result = json.loads(run(read, "--lang", "en", "--json", tmp_path / "goat.png"))
    assert (
        result["text"]
        == "Card 12\nThe Goat\nGain 1 wood. Lose 2 gold. Choose:\nA: Feed her\nB: Shut the door"
    )
    assert result["held_back"] == ["A: She stays. Gain 1 food.", "B: She sulks."]
    assert result["effects"] == [{"gain": {"wood": 1}}, {"lose": {"gold": 2}}]
    plain = run(read, "--lang", "en", tmp_path / "goat.png")
    assert "Feed her" in plain and "sulks" not in plain


def test_read_takes_a_typed_card_and_stores_nothing(tmp_path, home):
    (tmp_path / "card.txt").write_text("Gain 1 ore for each villager. If it rains, gain 2 wood. Lose 1 gold.")
    result = json.loads(run(read, "--lang", "en", "--json", tmp_path / "card.txt"))
    assert result["effects"] == [{"lose": {"gold": 1}}]
    assert result["entries"][0]["now"]["conditions"][0]["then"]["effects"] == [{"gain": {"wood": 2}}]
    assert not home.exists()


def test_import_lists_doubts_without_outcomes_unless_asked(typed):
    report = run(import_cards, "--lang", "de", typed)
    assert "Erhalte [?] Holz." in report and "2 Karten und einen Abschnitt" in report
    assert "in einer Auswirkung" in report and "Nahrung" not in report
    assert "Erhalte [?] Nahrung." in run(import_cards, "--lang", "de", "--outcomes")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_text_saved_on_windows_gives_the_same_cards(typed, encoding):
    typed.write_bytes(TYPED.replace("\n", "\r\n").encode(encoding))
    run(import_cards, "--lang", "de", typed)
    assert Library("de").entry("5").card.text.splitlines()[1:] == [
        "Die Brücke",
        "Über dem Bach hängt Nebel. Erhalte … Holz.",
    ]


def test_importing_again_takes_changes_and_keeps_corrections(typed):
    run(import_cards, "--lang", "de", typed)
    library = Library("de")
    library.correct("5", "Die Brücke\nErhalte 3 Holz.")
    typed.write_text(TYPED.replace("Verliere 1", "Verliere 2"), encoding="utf-8")
    assert "Korrekturen an einem Eintrag" in run(import_cards, "--lang", "de", typed)
    cards = library.pack().catalogue
    assert set(cards) == {"5", "1001"}
    assert (cards["5"].do[0].gain, cards["1001"].do[0].lose) == ({"wood": 3}, {"wood": 2})


def test_a_folder_of_photos_and_a_pdf_is_imported_and_resumed(tmp_path, monkeypatch):
    folder = tmp_path / "box"
    folder.mkdir()
    print_card(GOAT).save(folder / "1.heic")
    (folder / "2.jpg").write_bytes(b"not a photo")
    sections = "\n".join(
        f"9.{n} The lane is quiet today, and the wind has dropped at last. Gain {n} food."
        for n in range(1, 5)
    )
    print_page(sections).crop((0, 0, 1680, 700)).save(folder / "10.pdf", quality=90)
    read_picture, calls = store.read_picture, []

    def stopped_at_the_pdf(picture, language, book):
        calls.append(getattr(picture, "name", "page"))
        if len(calls) == 3:
            raise KeyboardInterrupt
        return read_picture(picture, language, book)

    monkeypatch.setattr(store, "read_picture", stopped_at_the_pdf)
    run(import_cards, "--lang", "en", folder)
    assert [entry.key for entry in Library("en").entries()] == ["12"]
    report = run(import_cards, "--lang", "en", folder)
    assert calls == ["1.heic", "2.jpg", "page", "2.jpg", "page"]
    assert "2.jpg is not a picture" in report
    gains = {key: section.do[1].gain for key, section in Library("en").pack().sections.items()}
    assert gains == {f"9.{n}": {"food": n} for n in range(1, 5)}


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("empty.txt", b"", "empty or is not plain text"),
        ("binary.txt", bytes(range(256)) * 4, "empty or is not plain text"),
        ("huge.txt", b"Gain 1 wood.\n" * 100_000, "larger than"),
        ("cards.docx", b"PK", "cannot import"),
        ("scan.pdf", b"%PDF-1.4 broken", "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_and_changes_nothing(tmp_path, home, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(Problem, match=message):
        run(import_cards, "--lang", "en", tmp_path / name)
    assert not home.exists()


def test_an_empty_photo_is_refused_in_the_players_language(tmp_path):
    Image.new("RGB", (200, 200), "white").save(tmp_path / "white.png")
    with pytest.raises(Problem) as refusal:
        run(read, "--lang", "de", "--json", tmp_path / "white.png")
    assert "noch einmal" in refusal.value.told("de")
