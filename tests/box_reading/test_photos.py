import io
import re
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from benchmarks.cards import samples, score, take_photo
from benchmarks.fresh_cards import cards, photo
from benchmarks.fresh_cards.labels import Block
from benchmarks.fresh_cards.printing import icon, look, printed
from narrator.box.effects import Effect
from narrator.box.library import Library
from narrator.box.reading import ShowAgain, extra, framing_hint, read_picture
from narrator.box.reading.icon_book import IconBook
from narrator.box.reading.picture import load_picture
from narrator.language import Problem, wording
from tests.support.cards import GREENS, Style, photograph, print_card, print_page

SAMPLES = {sample.name: sample for sample in samples()}
STORM = "The Storm\n\nThe wind blows the old poplar over. Gain 3 wood."
PAGE = """5.1 A fox is caught in a snare. Choose:
A: Free it
B: Walk on
> It brings you a coin.
> It howls all night."""


def read(image, language="en"):
    return read_picture(np.asarray(image), language)


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "seed"),
    [("cards.de.6", 1), ("cards.de.3", 3), ("cards.en.17", 12), ("cards.en.30", 6), ("pages.de.2", 7)],
)
def test_a_sample_of_the_benchmark(name, seed, tmp_path):
    sample = SAMPLES[name]
    tally = score(sample, read_picture(take_photo(sample, seed, tmp_path), sample.language))
    assert (tally["leaks"], tally["wrong"], tally["asked"]) == (0, 0, 0)
    assert tally["understood"] == sample.effects.total()
    assert tally["errors"] < 0.02 * tally["characters"]


def test_a_sticker_letter_that_runs_into_its_full_stop_is_not_guessed(tmp_path):
    sample = SAMPLES["pages.en.5"]
    assert score(sample, read_picture(take_photo(sample, 2073, tmp_path), "en"))["wrong"] == 0


def test_labels_in_discs_keep_outcomes_side_by_side_apart():
    style = Style(font="serif", icons=True, outcomes_side_by_side=True, hyphenate=True)
    sample = SAMPLES["cards.de.10"]
    tally = score(sample, read(photograph(print_card(sample.text, style), side=1400), "de"))
    assert (tally["leaks"], tally["understood"]) == (0, sample.effects.total())


@pytest.mark.parametrize("turn", [0, 180])
def test_it_asks_when_nothing_tells_which_way_up(turn):
    card = print_card("The miller leaves a sack at the gate.\n> Inside is a sleeping badger.")
    reading = read(card.rotate(turn))
    assert (reading.question.kind, reading.text) == ("way_up", "")
    assert "badger" not in reading.question.say
    settled = reading.answered(turn == 0)
    assert (settled.text, settled.held_back) == (
        "The miller leaves a sack at the gate.",
        ["Inside is a sleeping badger."],
    )


def test_it_asks_about_a_close_up_of_a_green_box():
    reading = read(print_card("It brings you a coin. Gain 1 gold.", Style(paper=GREENS[0])))
    assert (reading.question.kind, reading.text) == ("outcome", "")
    assert reading.answered(False).text == "It brings you a coin. Gain 1 gold."
    assert reading.answered(True).text == ""


def test_a_green_card_with_a_green_banner_is_no_outcome():
    reading = read(print_card(STORM, Style(paper=GREENS[2], banner=GREENS[3])))
    assert (reading.question, reading.held_back) == (None, [])


@pytest.mark.parametrize("style", [Style(outlined=True), Style(green=GREENS[3])], ids=["outlined", "dark"])
def test_green_boxes_hold_outcomes_without_labels(style):
    page = print_page(PAGE, style, columns=1).crop((0, 0, 1680, 600))
    options = read(page).cards[0].now.decisions[0]
    assert [option.outcome.text for option in options] == ["It brings you a coin.", "It howls all night."]


def test_a_grey_copy_gives_no_outcome_away():
    page = print_page(PAGE, columns=1).crop((0, 0, 1680, 600))
    reading = read(page.convert("L").convert("RGB"))
    assert "Free it" in reading.text and "coin" not in reading.text and "howls" not in reading.text


def test_icons_are_counted_and_known_again_in_other_light_and_at_another_size(home):
    library, deck = Library("en"), {card.id: card for card in cards("practice")}
    first = library.read(photo(deck["en-06"], seed=1).jpeg).cards[0]
    for doubt, meaning in zip(first.open_doubts()[1:], ("wood", "gold", "ore"), strict=True):
        library.teach(doubt.icon, meaning)
    jugs = library.read(photo(deck["en-06"], seed=2).jpeg).cards[0].actions[0].passage
    assert jugs.effects == [Effect("spend", "wood", 2), Effect("gain", "gold", 3)]
    assert [path.name for path in library.files.folder.rglob("*") if path.stat().st_size > 30_000] == []


def test_a_card_without_a_title_shows_its_way_up_and_its_options_inside_a_sentence():
    [card] = [card for card in cards("practice") if card.id == "en-05"]
    reading = read(printed(card).convert("RGB").rotate(180))
    assert [option.name for option in reading.cards[0].now.decisions[0]] == [
        "climb down",
        "fetch a rope first",
    ]
    assert (reading.question, "ankle" in reading.text) == (None, False)


def card_with(*blocks, number=None):
    plain = cards("practice")[0]
    return replace(plain, number=number, layout="catalogue", blocks=[Block(*block) for block in blocks])


def test_light_type_on_dark_badges_and_banners_is_read(monkeypatch):
    monkeypatch.setitem(look("practice"), "sticker", ["#3a5f8a", "white"])
    blocks = ("rule", "Klebe nun bitte die Sticker"), ("rule", "<1C>, <6D> und <11F> auf.")
    [card] = read(
        printed(card_with(*blocks, ("year_end", "Lest 4.2."), number="6")).convert("RGB"), "de"
    ).cards
    assert (card.number, card.year_end.effects) == ("6", [Effect("read", "4.2")])
    assert card.text.count("1C, 6D und 11F auf") == 1


def test_a_price_that_was_not_read_is_a_gap_even_on_green_paper(monkeypatch):
    monkeypatch.setitem(look("practice")["layouts"]["catalogue"], "paper", "#eef3e2")
    monkeypatch.setitem(look("practice")["layouts"]["catalogue"], "panel", "#c9d8b0")
    blocks = [
        ("story", "Im Teich wimmelt es von Fischen."),
        ("stays", "Diese Karte bleibt im Spiel."),
        ("action", "<action> ANGELN GEHEN ... \xa0"),
        ("does", "Erhalte 2 Nahrung."),
    ]
    reading = read(printed(card_with(*blocks)).convert("RGB"), "de")
    assert (reading.question, [doubt.kind for doubt in reading.cards[0].open_doubts()]) == (None, ["amount"])


def test_two_round_icons_of_a_like_colour_are_told_apart(monkeypatch):
    rings = [["ellipse", "#c08a4e", [6, 6, 94, 94]], ["ellipse", "#e2b87c", [28, 28, 72, 72]]]
    face = [["ellipse", "#ffd94a", [5, 5, 95, 95]], ["line", "#222222", [26, 60, 40, 74, 60, 74, 74, 60], 6]]
    face += [["ellipse", "#222222", [x, 30, x + 12, 44]] for x in (30, 58)]
    monkeypatch.setitem(look("practice"), "icons", {"log": rings, "face": face})
    card = card_with(("rule", "Erhalte 2 <log> und 1 <face>. Verliere danach 1 <log>."))
    assert re.findall(r"\[\?(\d)\]", read(printed(card).convert("RGB"), "de").source) == ["1", "2", "1"]


@pytest.mark.parametrize(
    ("second", "told"), [("Phew.", "Phew."), ("She sulks all day. Lose 1 <happiness>.", "Lose 1 [?")]
)
def test_outcomes_side_by_side_stay_apart_however_short(monkeypatch, second, told):
    monkeypatch.setitem(look("practice")["layouts"]["catalogue"], "columns", True)
    first = "<1> He growls and bolts through the wall of the barn."
    asked = ("story", "A badger sleeps in the hay."), ("rule", "You can <1> wake him or <2> tiptoe out.")
    [card] = read(
        printed(card_with(*asked, ("outcome", first), ("outcome", f"<2> {second}"))).convert("RGB")
    ).cards
    wake, tiptoe = card.now.decisions[0]
    assert (wake.outcome.text, told in tiptoe.outcome.text) == (first[4:], True)


@pytest.mark.parametrize(
    ("colour", "sign"), [("#e8d890", "[?1]"), ("#e6e0c8", "[?]")], ids=["pale", "palest"]
)
def test_a_pale_icon_that_is_a_whole_price_is_asked_about(monkeypatch, colour, sign):
    monkeypatch.setitem(look("practice"), "icons", {"coin": [["ellipse", colour, [6, 6, 94, 94]]]})
    monkeypatch.setitem(look("practice"), "icon_edge", None)
    icon.cache_clear()
    asked = "A pedlar knocks at the gate. Choose:", "<1> Mend her old cart <coin>", "<2> Send her away"
    [card] = read(printed(card_with(*(("rule", line) for line in asked))).convert("RGB")).cards
    mend, send = card.now.decisions[0]
    assert (mend.passage.text, len(mend.passage.doubts)) == (f"Mend her old cart {sign}", 1)
    assert send.passage.doubts == []


def test_icons_alone_on_their_line_are_found_and_their_digit_is_no_icon():
    blocks = [
        ("rule", "The tree falls at last, and so you gain"),
        ("rule", "<wood><wood><wood>."),
        ("rule", "It hits the bakery, and so you lose"),
        ("rule", "1 <food>."),
    ]
    source = read(printed(card_with(*blocks)).convert("RGB")).source
    first, second = re.findall(r"(?m)^[\d\[].*", source)
    assert re.fullmatch(r"(\[\?\d\]) \1 \1\.?", first) and re.fullmatch(r"1 \[\?\d\]\.?", second)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("de-21", r"\.\. ?2 \[\?\d\] 2 \[\?\d\]"),
        ("de-12", r"Manschettenknopf\. Erhalte\n> 1 \[\?\d\]"),
        ("en-07", r"\nEND OF YEAR\n"),
    ],
    ids=["a skipped digit", "a line without words", "a dark banner"],
)
def test_finding_the_icons_of_a_line_loses_none_of_its_text(name, expected):
    [card] = [card for card in cards("more_practice") if card.id == name]
    assert re.search(expected, read_picture(photo(card).jpeg, card.language).source)


def line_of(*pieces, size=(1300, 260), ink="black", paper="white"):
    image = Image.new("RGBA", size, paper)
    for place, text in pieces:
        ImageDraw.Draw(image).text(place, text, ink, ImageFont.truetype("DejaVuSans.ttf", 34))
    return image


@pytest.mark.parametrize("cover", [(124, 118, 148, 140), (124, 95, 148, 118)], ids=["foot", "head"])
def test_a_half_covered_digit_is_not_applied(cover):
    image = line_of(
        ((40, 50), "The poplar falls over in the night."), ((40, 100), "Gain 8 wood. The Birds fly off.")
    )
    ImageDraw.Draw(image).rectangle(cover, "white")
    assert read(image.convert("RGB")).cards[0].now.effects == []


def test_icons_on_like_discs_are_told_apart(monkeypatch):
    disc = ["ellipse", "#fffdf5", [3, 3, 97, 97]]
    log, stone = (
        ["line", "#8a5a2b", [26, 62, 74, 40], 20],
        ["polygon", "#7b8494", [26, 70, 36, 34, 70, 30, 72, 72]],
    )
    monkeypatch.setitem(look("practice"), "icons", {"plank": [disc, log], "pebble": [disc, stone]})
    card = card_with(("rule", "Erhalte 2 <plank> und 1 <pebble>. Verliere danach 1 <plank>."))
    assert re.findall(r"\[\?(\d)\]", read(printed(card).convert("RGB"), "de").source) == ["1", "2", "1"]


def with_coin(image, x, y):
    ImageDraw.Draw(image).ellipse((x, y, x + 38, y + 38), "#f5c327", "#7a5508", 3)
    return image


@pytest.mark.parametrize("colours", [{}, {"ink": "white", "paper": "#33475b"}], ids=["light", "dark"])
def test_an_icon_is_known_again_under_glare(colours):
    image = line_of(((40, 60), "The fair is over. Gain 2"), ((500, 60), "today."), size=(700, 160), **colours)
    plain, book = np.asarray(with_coin(image, 450, 60).convert("RGB")), IconBook()
    glare = 0.5 * np.exp(-(((np.arange(700) - 450) / 150) ** 2))[:, None]
    for picture in (plain, (plain * (1 - glare) + 255 * glare).astype(np.uint8)):
        assert read_picture(picture, "en", book).source == "The fair is over. Gain 2 [?1] today."


def test_the_ends_of_a_banner_are_no_icons():
    image = line_of(((40, 150), "The children want somewhere to play."), size=(760, 260))
    ImageDraw.Draw(image).rounded_rectangle((40, 50, 720, 106), 10, "#5b4636")
    ImageDraw.Draw(image).text(
        (180, 58), "Keep this card in play.", "white", ImageFont.truetype("DejaVuSans.ttf", 34)
    )
    source = read(image.convert("RGB").rotate(2, Image.Resampling.BICUBIC, fillcolor="white")).source
    assert source.splitlines()[0] == "Keep this card in play."


def test_a_whole_card_in_greenish_light_is_no_outcome():
    reading = read(print_card("The wind blows. Gain 3 wood. Discard this card.", Style(paper=GREENS[0])))
    assert (reading.question, reading.held_back) == (None, [])


def test_two_outcomes_found_as_one_line_are_parted():
    image = line_of(
        *zip(
            [(90, 40), (530, 40), (40, 86), (480, 86)],
            [
                "A family of owls blinks",
                "By morning all apples",
                "at you. Gain 1 ore.",
                "are gone. Lose 2 food.",
            ],
            strict=True,
        ),
        size=(960, 180),
    )
    for label, x in (("1", 40), ("2", 484)):
        ImageDraw.Draw(image).ellipse((x, 40, x + 40, 80), "#b03a2e")
        ImageDraw.Draw(image).text(
            (x + 10, 42), label, "white", ImageFont.truetype("DejaVuSans-Bold.ttf", 30)
        )
    assert read(image.convert("RGB")).held_back == [
        "① A family of owls blinks at you. Gain 1 ore.",
        "② By morning all apples are gone. Lose 2 food.",
    ]


def test_two_columns_of_one_line_each_are_two_sections():
    page = line_of(((40, 100), "4.1 It rains. Gain 1 wood."), ((700, 100), "4.2 It snows. Lose 1 food."))
    assert [card.section for card in read(page.convert("RGB")).cards] == ["4.1", "4.2"]


def test_a_close_up_of_an_outcome_on_plain_paper_is_not_read_out():
    reading = read(line_of(((40, 100), "She finds a treasure. Gain 3 gold.")).convert("RGB"))
    assert (reading.question.kind, reading.text) == ("outcome", "")


def test_white_ink_on_nothing_is_read():
    image = line_of(((40, 100), "A kite hangs in the oak."), ink="white", paper=(0, 0, 0, 0))
    assert read_picture(saved(image, "PNG"), "en").text == "A kite hangs in the oak."


@pytest.mark.parametrize("radius", [9, 20])
def test_a_blurred_photo_is_called_blurred(radius):
    with pytest.raises(ShowAgain, match="blurred"):
        read(photograph(print_card(STORM), side=1000).filter(ImageFilter.GaussianBlur(radius)))


@pytest.mark.parametrize(
    "picture",
    [
        lambda: print_card(STORM).filter(ImageFilter.GaussianBlur(5)),
        lambda: Image.new("RGB", (640, 480), "white"),
        lambda: Image.effect_noise((640, 480), 60).convert("RGB"),
        lambda: Image.new("RGB", (1, 1)),
    ],
    ids=["blurred", "empty", "noise", "one pixel"],
)
def test_a_useless_picture_is_to_be_shown_again(picture):
    with pytest.raises(ShowAgain, match="show it again"):
        read(picture())


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "HEIF"])
def test_exif_rotation_is_followed(kind):
    picture = Image.new("RGB", (128, 64), "white")
    picture.paste("black", (0, 0, 32, 32))
    exif = Image.Exif()
    exif[274] = 6
    pixels = load_picture(saved(picture, kind, exif=exif.tobytes()))
    assert pixels.shape == (128, 64, 3)
    assert pixels[10, -10].max() < 30


def test_transparent_and_deep_pictures_keep_their_ink():
    clear = Image.new("RGBA", (20, 20), (0, 0, 0, 0))
    deep = Image.fromarray(np.full((20, 20), 0x4000, np.uint16))
    assert [load_picture(saved(image, "PNG"))[0, 0, 0] for image in (clear, deep)] == [255, 64]


def test_48_megapixels_are_read():
    large = print_card(STORM).resize((6000, 8000), Image.Resampling.NEAREST)
    assert "Gain 3 wood." in read_picture(saved(large, "JPEG"), "en").text


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (lambda: saved(Image.new("1", (12000, 12000)), "PNG"), "too large"),
        (lambda: saved(Image.new("1", (20000, 20000)), "PNG"), "too large"),
        (lambda: saved(print_card(STORM), "JPEG")[:3000], "damaged"),
        (lambda: b"Gain 1 wood.", "That is not a picture"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(data, message):
    with pytest.raises(Problem, match=message):
        read_picture(data(), "en")


def test_without_the_extra_it_says_how_to_get_it(monkeypatch):
    monkeypatch.setattr(extra, "find_spec", lambda name: None)
    with pytest.raises(Problem, match=r"\[box\]"):
        read_picture(b"", "en")


def frame(width=520, at=(380, 60), light=1.0, blur=0):
    card = print_card(SAMPLES["cards.en.2"].text).crop((0, 0, 750, 450))
    scene = Image.new("RGB", (1280, 720), (120, 110, 100))
    scene.paste(card.resize((width, width * 3 // 5)), at)
    return (np.asarray(scene.filter(ImageFilter.GaussianBlur(blur))) * light).astype(np.uint8)


@pytest.mark.parametrize(
    ("hint", "how"),
    [
        ("good", {}),
        ("closer", {"width": 220}),
        ("left", {"at": (-120, 60)}),
        ("up", {"at": (380, 570)}),
        ("dark", {"light": 0.12}),
        ("still", {"blur": 2.6}),
        ("no-card", {"at": (2000, 0)}),
    ],
)
def test_framing_hints(hint, how):
    assert framing_hint(frame(**how)) == hint
    assert wording("de").has(f"reading.aim-{hint}")


def test_the_side_that_asks_is_the_front_and_the_side_that_answers_by_name_is_not():
    front = "The ferry is late. Do you wait or swim?"
    card = print_card(f"{front}\n> Wait: It comes at dusk.\n> Swim: You lose a boot.")
    reading = read(card.rotate(180))
    assert (reading.question, reading.text, len(reading.held_back)) == (None, front, 2)
