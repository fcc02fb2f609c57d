"""Who may reach the page, and what reaches it. All on loopback."""

import json
import os
import re
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import psutil
from playwright.sync_api import expect

from narrator.table.access import open_door
from tests.support.room import wait_for
from tests.support.running import NARRATOR, run
from tests.support.table import HAMLET, Served, button

POSTS = ("/tap", "/words", "/correction", "/photo")


def statuses(game, query="", **headers):
    """Of every kind of route."""
    picture = re.search(r"/pictures/\w+\.svg", game.request(f"/?{urlsplit(game.url).query}").text)[0]
    gets = [game.request(path + query, **headers) for path in ("/", "/page/main.js", picture, "/events")]
    return [response.status for response in gets + [game.request(p + query, "{}", **headers) for p in POSTS]]


def test_only_this_machine_and_only_the_pages_own_origin_are_served(hamlet):
    own = f"127.0.0.1:{hamlet.port}"
    listening = [
        c.laddr for c in psutil.Process(hamlet.process.pid).net_connections() if c.status == "LISTEN"
    ]
    assert listening == [("127.0.0.1", hamlet.port)]
    assert 403 not in statuses(hamlet, origin=f"http://{own}")
    assert 403 not in statuses(hamlet, host=f"localhost:{hamlet.port}")
    for headers in (
        {"host": f"village.example:{hamlet.port}"},
        {"host": f"{own}.village.example"},
        {"host": "village.example", "origin": "http://village.example"},
        {"origin": "http://village.example"},
        {"origin": "http://127.0.0.1:1"},
        {"origin": "null"},
        {"sec_fetch_site": "cross-site"},
    ):
        assert set(statuses(hamlet, **headers)) == {403}, headers
    assert "frame-ancestors 'none'" in hamlet.request("/").headers["content-security-policy"]
    for path in ("/page/index.html", "/page/..%2Froutes.py", "/pictures/secret-stable.svg"):
        assert hamlet.request(path).status == 404


def test_on_the_network_every_route_needs_the_secret(screen):
    with Served(*HAMLET, "--lan") as game:
        query = f"?{urlsplit(game.url).query}"
        assert len(query) > 25
        for wrong in ("", "?key=", query[:-1], "?key=%C3%A4"):
            assert set(statuses(game, wrong)) == {403}
        assert set(statuses(game, cookie=f"narrator-{game.port}=guess")) == {403}
        assert set(statuses(game, query, host="village.example")) == {403}
        assert "set-cookie" not in game.request("/").headers
        assert 403 not in statuses(game, query)
        page = screen(game)
        button(page, "the meadow").click()
        assert game.reply()["prompt"]["kind"] == "placement"
        button(page, "Menu").click()
        invited = any("scan this code" in notice for notice in game.notices)  # not without a network
        expect(page.get_by_role("img", name="QR code")).to_have_count(int(invited))


def test_a_question_is_answered_once_however_many_taps_carry_its_serial(hamlet):
    serial = hamlet.shown()["serial"]
    with ThreadPoolExecutor(8) as pool:
        answers = sorted(pool.map(lambda _: hamlet.tap("option:1", serial).status, range(8)))
    assert answers == [204] + [409] * 7
    assert hamlet.reply()["state"]["stickers"] == 0
    hamlet.tap("command:undo")
    assert hamlet.reply()["prompt"]["kind"] == "setup"
    assert hamlet.tap("option:1", serial).status == 409
    assert hamlet.request("/words", json.dumps({"serial": serial, "text": "1"})).status == 409


def test_bad_and_oversized_messages_change_nothing(hamlet):
    before = hamlet.shown()
    for body in ("", "[]", b"\xff", '{"serial": 1, "text": "1"}', '{"serial": "x"}', "[" * 50_000):
        assert hamlet.request("/tap", body).status == 400
    for name in ("option:9", "option:meadow", "place:1,1", "who:ida"):
        assert hamlet.tap(name).status == 409
    assert hamlet.request("/words", json.dumps({"serial": before["serial"], "text": "a" * 301})).status == 413
    assert hamlet.request("/words", "", content_length="9000000000").status == 413
    assert hamlet.request("/words", iter([b" " * 40_000] * 2)).status == 413  # of no stated length
    assert "--pack box" in hamlet.request("/photo", "picture").text
    assert hamlet.shown() == before


def test_no_outcome_reaches_the_browser_before_its_choice(hamlet):
    with hamlet.connection() as connection:
        connection.request("GET", "/events")
        feed, sent = connection.getresponse(), ""
        hamlet.lead_to("decision")
        for name in ("hear:1", "hear:2", "count:ore"):
            assert hamlet.tap(name).status == 204
        while "no ore" not in sent:
            sent += feed.readline().decode()
    assert "A goat knocks" in sent and "Send her away." in sent
    assert not re.findall("secret|washing|sulks|stable|herder|storm|thunder", sent.lower())
    hamlet.tap("option:1")
    hamlet.reply()
    assert "washing" in str(hamlet.shown()) and "sulks" not in str(hamlet.shown())


def test_a_busy_or_impossible_port_is_refused_before_a_village_is_founded(home):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        for wish, told in ((port, f"Port {port} is in use"), (70000, "There is no port 70000")):
            finished = run("play", *HAMLET, "--json", "--table", "--port", wish)
            assert (finished.returncode, finished.stdout) == (2, "")
            assert finished.stderr.startswith(told)
    assert not list(home.glob("saves/*"))


def test_without_a_wish_a_busy_port_gives_way_to_a_free_one(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as other:
        monkeypatch.setattr("narrator.table.access.USUAL_PORT", other.getsockname()[1])
        listener, access = open_door(None, lan=False)
        with listener:
            assert access.port == listener.getsockname()[1] != other.getsockname()[1]


def test_the_browser_is_opened_and_the_game_outlives_its_input(tmp_path):
    opened, browser = tmp_path / "opened", tmp_path / "browser.py"
    browser.write_text(f"import sys; print('noise'); open({str(opened)!r}, 'w').write(sys.argv[1])")
    command = [*NARRATOR, "play", *map(str, HAMLET), "--input", "keys", "--output", "text", "--port", "0"]
    environment = os.environ | {"BROWSER": f"{sys.executable} {browser} %s"}
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, env=environment, text=True, **pipes) as game:
        try:
            url = wait_for(lambda: opened.exists() and opened.read_text(), what="the browser")
            assert url in game.stderr.readline()
            assert game.poll() is None
        finally:
            game.terminate()
        assert "noise" not in game.stdout.read()
    assert game.returncode == 0
