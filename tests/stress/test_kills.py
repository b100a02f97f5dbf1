"""The real server under load, killed outright, and sharing its store with the terminal."""

import json
import random
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from threading import Event
from urllib.error import HTTPError

import pytest

from tests.browser.support import Server, Stranger
from tests.stress import upheavals
from tests.web.serving.clients import SLEEPERS, Clients
from wordgames.engine.hosting.roster.groups import found_group
from wordgames.engine.hosting.roster.settings import Settings
from wordgames.engine.records.disk.files import replace_file
from wordgames.engine.records.rounds import read_round_file

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL")

# In seconds: a correction, summer time, a wrong date, and a flat battery.
CLOCK_SHIFTS = (-30, 30, -3600, 3600, -2 * 86400, 2 * 86400, -300 * 86400)


@pytest.fixture
def server(tmp_path):
    set_clock(tmp_path, 0)
    environment = {"CLOCK_SHIFT_FILE": str(tmp_path / "shift")}
    running = Server(tmp_path, environment=environment, module="tests.web.serving.entry").start()
    yield running
    running.kill()


def set_clock(folder, shift):
    replace_file(folder / "shift", str(shift).encode(), durable=False)


def keep_drawing(server, stop):
    """Plays as a page does, retrying each call until answered. Gives each round's last view."""
    guest, seen, view = Stranger(server), {}, None
    while not stop.is_set():
        try:
            if view is None or view["status"] != "playing":
                view = guest.call("/api/rounds", {"game": "trimtram", "endless": True})
            else:
                view = guest.move(view, "/draw" if view["urn"] else "/giveup")
        except HTTPError as error:
            # The move was saved, but the server died before saying so.
            status, current = error.code, json.load(error)
            assert (status, current["turn"]) == (409, view["turn"] + 1)
            view = current
        except (OSError, HTTPException, ValueError):
            time.sleep(0.05)
            continue
        assert view["turn"] >= seen.get(view["id"], 0)
        seen[view["id"]] = view["turn"]
    return seen


@pytest.mark.parametrize("kills", [2, pytest.param(50, marks=pytest.mark.stress)])
def test_kills_lose_and_double_no_acknowledged_move(server, store, kills):
    """Meanwhile tablets sleep, the clock jumps, and the host erases classes and restores."""
    chance, stop, restores = random.Random(kills), Event(), []
    host, erased, cut_short = upheavals.new_host(server), [], 0
    with ThreadPoolExecutor(15) as pool:
        players = [pool.submit(keep_drawing, server, stop) for _ in range(12)]
        try:
            for number in range(kills):
                doomed = upheavals.DoomedClass(host, f"Doomed {number}", pool)
                with Clients(server) as tablets:
                    for sent in [*SLEEPERS.values()] * 10:
                        tablets.open(sent)
                    set_clock(server.data.parent, chance.choice(CLOCK_SHIFTS))
                    assert (
                        tablets.call("/api/rounds", {"game": "trimtram", "endless": True})[0] == 200
                    )
                    time.sleep(chance.uniform(0.2, 0.5))
                    doomed.start_erasing()
                    time.sleep(chance.uniform(0, 0.3))
                    server.kill()
                cut_short += any(server.data.glob(".erasing-*"))
                if number % 5 == 1:
                    restores.append(upheavals.restore_and_perhaps_kill(server, chance))
                server.start()
                upheavals.delete_what_was_set_aside(server)
                doomed.wait()
                erased += doomed.marks
            time.sleep(0.5)
        finally:
            stop.set()
    server.kill()
    assert upheavals.traces(server, [*erased, ".erasing", ".restoring"]) == []
    acknowledged = {id_: turn for player in players for id_, turn in player.result().items()}
    for path in store.root.rglob("*.json"):
        if "summaries" not in path.parts:
            store.read(path)
    files = store.root.glob("groups/home/players/*/2*/*.json")
    stored = {
        record.id: record.round.turn for path in files for record in read_round_file(store, path)
    }
    assert sum(acknowledged.values()) > kills
    assert {id_: stored[id_] for id_ in acknowledged} == acknowledged
    print(
        f"{kills} kills, {sum(acknowledged.values())} moves acknowledged, "
        f"{cut_short} erasures and {sum(restores)} of {len(restores)} restores killed part way"
    )


def test_the_terminal_and_the_server_write_one_round_at_once(server, store):
    group, browser = found_group(store, Settings(name="Oak"), ["Ada"]), Stranger(server)
    browser.call("/api/join", {"code": group.code, "name": "Ada"})
    view = browser.move(browser.call("/api/rounds", {"game": "trimtram"}), "/draw")
    letter = view["hand"][0]["letter"]
    lines = [f"/strike {letter}", f"/unstrike {letter}"] * 40
    command = "-m wordgames play trimtram --group Oak --player Ada --json".split()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, *command], **pipes) as terminal:
        terminal.stdout.readline()
        typing = ThreadPoolExecutor(1).submit(terminal.communicate, "\n".join(lines))
        while view["urn"]:
            try:
                view = browser.move(view, "/draw")
            except HTTPError as stale:
                view = json.load(stale)
        assert [json.loads(v)["refused"] for v in typing.result()[0].splitlines()] == [None] * 80
    assert browser.call(f"/api/rounds/{view['id']}")["turn"] == 15 + 80
