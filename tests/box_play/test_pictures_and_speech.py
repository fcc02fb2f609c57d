"""Real OCR and the real ear."""

import json
import queue
import subprocess
import sys
import threading
from functools import cache

import cv2
import numpy as np
import pytest

from narrator.audio.sound import HEARING_RATE, silence
from narrator.box.camera import take_picture
from narrator.box.inbox import Inbox
from narrator.box.playing.pictures import look_at
from narrator.language import Problem
from narrator.phrases.heard import Heard
from tests.support.cards import photograph, print_card, print_page
from tests.support.ears import real_ear
from tests.support.speakers import john

GOAT = """The Goat

A goat stands in the garden. Decide:
A: Feed the goat
B: Close the gate

> A: She brings a friend. Gain 2 food.
> B: She kicks the fence. Lose 1 wood."""
SHED = """Card 12
The Carpenter

She has plans. This card stays in play.

X BUILD A HOUSE.... Spend 4 wood. Place sticker 3C.

Year's end: Gain 1 ore."""
PAGE = """27.7 The pond is quiet today, and the ducks have left their eggs in the grass. Gain 1 food.

27.8 You find a purse in the reeds. Nobody in the village knows whose it is. Gain 2 gold."""


@cache
def voice(text):
    return john(text)


class Talking:
    def __init__(self, family):
        self.family, self.ear, self.said = family, real_ear("en"), []

    def say(self, *texts):
        """Like a player, it calls the narrator if it is ignored, and answers "Did you say ...?"."""
        for text in texts:
            assert self._utter(text) or self._utter(f"Narrator, {text}"), (text, self.said[-6:])
            if self.family.view.kind == "confirm":
                assert self._utter("yes, that's right")

    def _utter(self, text):
        self.ear.reset()
        self.ear.expect(self.family.host.vocabulary())
        sound = np.concatenate([silence(0.3, HEARING_RATE), voice(text), silence(0.6, HEARING_RATE)])
        events = self.ear.feed(sound) + self.ear.flush()
        matched = [event for event in events if isinstance(event, Heard) and event.match]
        self.said += [self.family.give(heard) or "" for heard in matched]
        return bool(matched)

    def show(self, picture):
        self.said.append(self.family.give(look_at(np.asarray(picture), "en")))


def test_a_whole_year_from_pictures_and_speech(sit_down):
    family = sit_down()
    table = Talking(family)
    table.say("continue", "we have two villagers", "continue", "gain five wood and one gold", "continue")
    table.show(photograph(print_card(GOAT), seed=1, turn=90))
    assert not any(word in " ".join(table.said) for word in ("friend", "fence"))
    table.say("feed the goat", "take card twelve")
    table.show(photograph(print_card(SHED), seed=2))
    table.say("continue", "build a house", "we are done")
    table.say("gain two happiness", "continue", "read twenty-seven point eight")
    table.show(photograph(print_page(PAGE), seed=3))
    table.say("we lose one happiness", "continue", "spend one wood and two gold", "we are done")
    table.say(*["continue"] * 17)

    assert family.view.kind == "year_end"
    assert family.stock == {"food": 2, "gold": 1, "ore": 1, "happiness": 1}
    assert [family.state[field] for field in ("cards", "stickers", "villagers")] == [["12"], 9, 2]
    told = " ".join(table.said)
    assert all(words in told for words in ("friend", "Place sticker 3C", "purse", "save box"))
    assert "fence" not in told and "pond" not in told


def film(path, scenes):
    """Each scene is where the card's left edge is, and for how many seconds. None: no card."""
    card = print_card("The Market\n\nThe stalls are full today, and everyone is out. Gain 2 gold.")
    card = np.asarray(card.convert("RGB").resize((round(card.width * 680 / card.height), 680)))
    video = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"MJPG"), 2, (1280, 720))
    for left, seconds in scenes:
        wide = np.full((720, 2280, 3), 110, np.uint8)
        if left is not None:
            wide[20:700, 500 + left : 500 + left + card.shape[1]] = card
        for _ in range(2 * seconds):
            video.write(np.ascontiguousarray(wide[:, 500:1780, ::-1]))
    video.release()
    return str(path)


def test_the_camera_helps_to_aim_and_takes_the_card_once_it_is_whole(tmp_path):
    hints = []
    video = film(tmp_path / "card.avi", [(None, 3), (-200, 3), (400, 1)])
    assert take_picture(video, hints.append, lambda: False).shape == (720, 1280, 3)
    assert hints == ["no-card", "left", "good"]


def test_the_camera_gives_up_and_can_be_stopped(tmp_path):
    video = film(tmp_path / "empty.avi", [(None, 1)])
    assert take_picture(video, print, lambda: True) is None
    with pytest.raises(Problem, match="cannot get a good picture"):
        take_picture(video, print, lambda: False)
    (tmp_path / "broken.avi").write_text("no film")
    with pytest.raises(Problem, match="cannot find a camera"):
        take_picture(str(tmp_path / "broken.avi"), print, lambda: False)


def test_a_watched_folder_gives_each_new_file_once_it_is_whole(tmp_path):
    (tmp_path / "old.jpg").write_bytes(b"1")
    inbox, photo = Inbox(tmp_path), tmp_path / "new.JPG"
    for name in (".hidden.jpg", "new.jpg.part", photo.name):
        (tmp_path / name).write_bytes(b"1")
    assert inbox.arrivals() == []
    photo.write_bytes(b"12")
    assert [inbox.arrivals() for _ in range(3)] == [[], [photo], []]


def test_a_running_game_reads_from_the_folder_and_the_camera(tmp_path):
    folder, video = tmp_path / "photos", film(tmp_path / "card.avi", [(400, 2)])
    folder.mkdir()
    flags = ["--pack", "box", "--json", "--players", "Mia", "--watch", folder, "--camera", video]
    command = [sys.executable, "-m", "narrator", "play", *flags]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as game:
        turns = queue.SimpleQueue()
        threading.Thread(target=lambda: [turns.put(json.loads(s)) for s in game.stdout], daemon=True).start()

        def wait_for(words):
            while words not in " ".join((turn := turns.get(timeout=120))["say"]):
                pass
            return turn["state"]["resources"]

        try:
            wait_for("your own box")
            print_card("The Storm\n\nA tree falls in the night. Gain 3 wood.").save(folder / "storm.png")
            assert wait_for("A tree falls")["wood"] == 3
            print("photo", file=game.stdin, flush=True)
            assert wait_for("The stalls are full")["gold"] == 2
            print("quit", file=game.stdin, flush=True)
            assert game.wait(timeout=60) == 0
        finally:
            game.kill()
