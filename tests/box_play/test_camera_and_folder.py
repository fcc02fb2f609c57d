"""The webcam and the watched folder."""

import json
import queue
import subprocess
import sys
import threading
from types import SimpleNamespace

import cv2
import numpy as np
import pytest

from narrator.box.camera import take_picture
from narrator.box.inbox import Inbox
from narrator.cli.box_pictures import PictureSources, taking_pictures
from narrator.language import Problem
from tests.support.cards import print_card
from tests.support.evening import Evening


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


def test_on_a_mac_the_camera_is_asked_for_on_the_main_thread_until_it_is_allowed(monkeypatch):
    """The stand-in does what OpenCV's source does there: it fails until the user has said yes."""
    opened_on, answers = [], [False, True]

    def capture(_):
        opened_on.append(threading.current_thread())
        return SimpleNamespace(isOpened=lambda: answers.pop(0), release=lambda: None)

    monkeypatch.setattr(cv2, "VideoCapture", capture)
    monkeypatch.setattr("narrator.box.camera.sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr("narrator.cli.box_pictures.take_picture", lambda *_: None)
    evening = Evening(pack="box", players="Mia")
    with taking_pictures(evening.game, SimpleNamespace(), PictureSources([], None, "7")):
        evening.type("go on")
        said = []
        for _ in range(3):
            evening.listen()
            evening.type("photo")
            evening.listen()
            said.append(" ".join(evening.said))
    evening.close()
    assert ["If the Mac asks, allow it" in text for text in said] == [True, False, False]
    assert opened_on == [threading.main_thread()] * 2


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
            print("go on\n" * 3, end="", file=game.stdin, flush=True)
            wait_for("show me your card")
            print_card("The Storm\n\nA tree falls in the night. Gain 3 wood.").save(folder / "storm.png")
            assert wait_for("A tree falls")["wood"] == 3
            print("done\nphoto", file=game.stdin, flush=True)
            assert wait_for("The stalls are full")["gold"] == 2
            print("quit", file=game.stdin, flush=True)
            assert game.wait(timeout=60) == 0
        finally:
            game.kill()
