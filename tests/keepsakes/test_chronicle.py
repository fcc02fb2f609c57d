import html
import re
import shutil
from pathlib import Path

import av
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import sync_playwright

from narrator.audio.files import read_sound
from narrator.audio.sound import HEARING_RATE, decibels
from narrator.keepsakes.chronicle.bedtime import track_of
from narrator.keepsakes.chronicle.story import gather
from narrator.speech.voices.choice import open_voice
from narrator.storage.settings import Settings
from narrator.storage.villages import read_village

BOOK = Path("home-chronicle/home.html")


def words(path=BOOK):
    body = path.read_text(encoding="utf-8").partition("<main>")[2]
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", body)).split())


def maps():
    """The stickers on each year's map."""
    chapters = BOOK.read_text(encoding="utf-8").split("<article")[1:]
    return [re.findall('data-sticker="([^"]*)"', chapter) for chapter in chapters]


def at_the_goat(family):
    family.play_until(lambda view: view.kind == "decision")
    return family


def first_track():
    reading = read_village("Home")
    story = gather(reading.village, reading.history())
    return track_of(story, story.chapters[0], None, Settings())


def test_the_book_tells_both_runs_as_they_were_chosen(narrator, sit_down):
    family = at_the_goat(sit_down())
    family.type("keep her", "undo", "chase her")
    family.play_until(lambda view: view.state["run"] == 2 and view.state["ending"])
    assert narrator("chronicle", "--no-audio")[0] == 0
    first, second = words().split("Second run, the first year")
    story = (
        "The first year Arrival How it all began You arrive. The cottage "
        "The goat A goat! Ida Not mine. Mia chooses: Chase her. She runs off. Mia has a plan: Take a nap. "
        "Your village at the end of the first year"
    )
    assert first.startswith(story)
    assert "Snow falls. How the story ends Bread for all Nobody is hungry." in first
    assert "She moves in" not in first and "She moves in" in second and second.endswith("The End")
    assert maps() == [["cottage"], ["cottage", "mill"], ["cottage", "pen"], ["cottage", "pen", "mill"]]


def test_a_running_game_is_told_up_to_its_open_question(narrator, sit_down):
    family = at_the_goat(sit_down("de"))
    family.type("behalten", "rückgängig")
    status, said = narrator("chronicle", "--save", "home", "--no-audio")
    assert status == 0 and said.startswith("Das Buch von Home")
    assert "Nicht meine. Euer Dorf bis heute" in words() and words().endswith("Fortsetzung folgt …")
    assert not re.search("zieht ein|läuft weg|Stall|Mühle", BOOK.read_text(encoding="utf-8"))
    family.type("verjagen")
    assert "Sie läuft weg." in family.heard


def test_the_latest_village_is_taken_unless_one_is_named(narrator, sit_down):
    sit_down(save="Old")
    sit_down(save="New")
    assert "of New" in narrator("chronicle", "--no-audio")[1]
    assert "of Old" in narrator("chronicle", "Old", "--no-audio", "--output", "old.html")[1]
    assert "You arrive." in words(Path("old.html"))


def test_the_story_outlives_its_pack(narrator, sit_down, mill):
    at_the_goat(sit_down()).type("keep her")
    Path(mill.path).unlink()
    status, said = narrator("chronicle", "--no-audio")
    assert status == 0 and "no maps" in said
    assert "She moves in." in words() and maps() == [[]]


def test_a_box_village_has_its_cards_but_no_map_and_no_instructions(narrator, sit_down, tmp_path):
    card = tmp_path / "card.txt"
    card.write_text(
        "The Owl\n\nAn owl hoots. Decide:\nA: Hoot back\nB: Sleep\n\n> A: She nods.\n> B: You snore."
    )
    family = sit_down(pack="box", placing=None)
    family.type("go on", "go on", "go on")
    assert "no story to read aloud" in narrator("chronicle")[1]
    family.type(card, "hoot back", "take card 12", "go on", "we are in year four", "we are in year one")
    assert narrator("chronicle", "--no-audio")[0] == 0
    assert words().startswith("The first year The Owl An owl hoots.")
    assert "Mia chooses: Hoot back. She nods. Your village so far" in words()
    assert "snore" not in words() and maps() == [[]]


def test_in_a_browser_the_book_is_whole_accessible_and_only_text(narrator, sit_down, mill):
    name, line = '</title><img src=x> & "Co"', "</p><script>document.title=1</script>"
    mill.replace("She moves in.", f"'{line}'")
    mill.replace("the pen", "'<i>pen'")
    sit_down(save=name, players="<u>Mia,Fox").play_until(lambda view: view.state["year"] == 2)
    narrator("chronicle", "--no-audio", "--output", "book.html")
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=quiet)
        page, fetched = browser.new_page(viewport={"width": 320, "height": 640}), []
        page.on("request", lambda request: fetched.append(request.url))
        page.goto(book := Path("book.html").resolve().as_uri())
        assert page.title() == f"The chronicle of {name}" and page.inner_text("h1") == name
        assert all(text in page.inner_text("main") for text in (line, "<i>pen", "<u>Mia"))
        assert page.locator("script, img, i, u").count() == 0
        assert [url for url in fetched if not url.startswith("data:")] == [book]
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        assert Axe().run(page).response["violations"] == []


def test_a_recording_has_the_story_in_its_voices_and_no_bookkeeping(sit_down):
    family = at_the_goat(sit_down())
    family.type("chase her")
    spoken = [(line.voice, line.text) for line in first_track().script]
    assert spoken[5:-1] == [
        ("narrator", "The goat."),
        ("narrator", "A goat!"),
        ("old-man", "Not mine."),
        ("narrator", "Mia chooses: Chase her."),
        ("narrator", "She runs off."),
    ]


def test_each_year_is_recorded_once_until_its_story_changes(narrator, sit_down):
    family = sit_down()
    family.play_until(lambda view: view.state["year"] == 2 and view.kind == "action")
    assert narrator("chronicle")[0] == 0
    first, second = files = sorted(BOOK.parent.glob("*.mp3"))
    assert (first.name, second.name) == ("home-year-01.mp3", "home-year-02.mp3")
    sound = read_sound(first)
    assert 20 < len(sound) / HEARING_RATE < 60 and decibels(sound) > -35
    assert first.stat().st_size < 7000 * len(sound) / HEARING_RATE
    with av.open(first) as mp3:
        assert mp3.metadata["title"] == "The first year: Arrival"
    before = [file.stat().st_mtime_ns for file in files]
    family.type("take a nap")
    narrator("chronicle")
    assert [file.stat().st_mtime_ns == then for file, then in zip(files, before, strict=True)] == [
        True,
        False,
    ]


def test_an_interrupted_recording_leaves_the_old_file(sit_down, tmp_path):
    sit_down()
    (folder := tmp_path / "out").mkdir()
    (path := folder / "year.mp3").write_bytes(b"old")

    def interrupt(letters):
        raise KeyboardInterrupt

    with open_voice("en", print, "system") as voice:
        assert not first_track().is_recorded(path, voice)
        with pytest.raises(KeyboardInterrupt):
            first_track().record(path, voice, interrupt)
    assert list(folder.iterdir()) == [path] and path.read_bytes() == b"old"


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["Elsewhere"], "no village called Elsewhere"),
        (["Home", "--save", "Other"], "Two villages"),
        (["--year", 5], "as far as year 1"),
        (["--output", "book.pdf"], "ends in .html"),
    ],
)
def test_bad_flags_are_refused_and_nothing_is_written(narrator, sit_down, flags, cause):
    sit_down()
    status, said = narrator("chronicle", *flags)
    assert status == 2 and cause in said
    assert not list(Path().iterdir())


def test_without_a_village_it_says_how_to_found_one(narrator):
    status, said = narrator("chronicle")
    assert status == 2 and "narrator play" in said
