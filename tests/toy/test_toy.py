"""A fourth game joins by one registry entry and its own files.

It runs only in other processes, so no other test can meet it. tests/browser/test_toy.py plays it
in a browser.
"""

import csv
import json
import re
import subprocess
import sys

import pytest

from tests.browser.forking import ForkedServer
from tests.browser.support import ROOT, Stranger
from wordgames.engine.games import REGISTRY


def run(command, *lines):
    done = subprocess.run(
        [sys.executable, "-m", "tests.savings", "tests.toy", *command.split()],
        input="".join(f"{line}\n" for line in lines),
        capture_output=True,
        encoding="utf-8",
        cwd=ROOT,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def last_json(command, *lines):
    return json.loads(run(f"{command} --json", *lines).splitlines()[-1])


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    running = ForkedServer(tmp_path_factory.mktemp("toy"), module="tests.toy").start()
    yield running
    running.kill()


@pytest.fixture(scope="module")
def host(server):
    host = Stranger(server)
    token = re.search(r"#setup=(\S+)", server.log.read_text())[1]
    host.call("/api/session/setup", {"token": token, "password": "correct horse"})
    return host


def find(player, view):
    """Wins with one guess, since the words all start with different letters."""
    (word,) = (w for w in player.call("/api/toy/words")["words"] if w[0] == view["clue"][0])
    return player.move(view, word)


def test_it_plays_on_the_terminal_and_turns_up_in_stats():
    word = run(f"solve toy {last_json('play toy')['clue'][0]}").strip()
    played = run("play toy", word)
    assert "Guesses left" in played
    assert "Words tried: 1." in played
    assert "Finder" in run("stats")
    assert "Tried" in run("board toy")
    assert "Guess the animal" in run("rules toy")


def test_its_levels_take_turns_in_the_dailies():
    puzzles = map(json.loads, run("daily --date 2026-03-01 --days 4 --json").splitlines())
    levels = {puzzle["allowance"] for puzzle in puzzles if puzzle["game"] == "toy"}
    assert levels == {"generous", "fair", "tight", "single"}


def test_a_code_carries_its_fourth_level_from_the_terminal_to_the_web(server):
    ended = last_json("play toy --endless --allowance single", "/giveup")
    guest = Stranger(server)
    view = guest.call("/api/rounds", {"code": ended["code"]})
    assert (view["game"], view["level"], view["left"]) == ("toy", "single", 1)
    assert "hidden" not in view
    assert guest.move(view, ended["hidden"])["status"] == "won"


def test_it_plays_on_the_web_and_turns_up_in_dailies_and_stats(server):
    guest = Stranger(server)
    assert [game["name"] for game in guest.call("/api/games")["games"]] == [*REGISTRY, "toy"]
    assert find(guest, guest.call("/api/rounds", {"game": "toy"}))["status"] == "won"
    today = guest.call("/api/today")
    assert [each["solved"] for each in today["puzzles"] if each["game"] == "toy"] == [True]
    assert today["streaks"]["toy"]["current"] == 1
    stats = guest.call("/api/stats")["games"][-1]
    assert (stats["game"], stats["played"], stats["badges"][0]["earned"]) == ("toy", 1, True)
    endless = guest.call("/api/rounds", {"game": "toy", "endless": True, "allowance": "tight"})
    assert endless["left"] == 2


def test_a_group_chooses_among_its_levels():
    assert last_json("group create Oak Ann --allowance tight")["allowances"] == ["tight"]
    assert last_json("play toy --group Oak --player Ann")["left"] == 2


def test_it_turns_up_in_a_lesson_its_sheets_its_debrief_and_the_export(server, host):
    group = host.call("/api/host/groups", {"name": "Oak", "names": ["Ann"]})
    wanted = [{"game": game, "list": "Animals"} for game in ("toy", "trimtram")]
    host.call("/api/host/lists", {"name": "Animals", "text": "badger\nelephant"})
    lesson = host.call("/api/host/quick-lessons", {"title": "Woods", "puzzles": wanted})
    assert lesson["notes"] == ["TrimTram has a word of its own: none of yours suited it."]
    sheet = host.call(f"/api/host/lessons/{lesson['id']}/sheets")["sheets"][0]
    assert (sheet["sheet"]["clue"], sheet["key"]) == ("b_____", {"hidden": "badger"})

    runs = f"/api/host/groups/{group['id']}/runs"
    started = host.call(runs, {"lesson": lesson["id"]})
    ann = Stranger(server)
    ann.call("/api/join", {"code": group["code"], "name": "Ann"})
    find(ann, ann.move(ann.call("/api/lesson/rounds", {}), "beaver"))
    host.call(f"{runs}/{started['id']}/end", {})
    debrief = host.call(f"{runs}/{started['id']}/debrief")["puzzles"][0]
    assert debrief["best"] == [{"name": "Ann", "score": 3, "words": ["beaver", "badger"]}]

    exported = run(f"export --group Oak --data-dir {server.data}").lstrip("\ufeff")
    row = next(csv.DictReader(exported.lower().splitlines()))
    assert row.items() >= {"name": "ann", "game": "toy", "result": "solved", "score": "3"}.items()


def test_teams_play_it_at_the_front_by_the_default_rules(host):
    group = host.call("/api/host/groups", {"name": "Front row"})
    puzzles = [{"game": "toy", "words": ["otter"]}]
    lesson = host.call("/api/host/lessons", {"title": "Teams", "puzzles": puzzles})
    front = f"/api/host/groups/{group['id']}/front"
    match = host.call(front, {"teams": ["Owls", "Foxes"], "lesson": lesson["id"]})["match"]
    for word in ("olive", "otter"):
        view = host.call(f"{front}/rounds/{match['round']}/moves", {"move": word})
    assert [team["score"] for team in view["match"]["teams"]] == [0, view["score"] + 10]
