"""Heavy routes run in the background process, answer as they would in place, and delay no move."""

import io
import json
import os
import signal
import sys
import zipfile
from urllib.error import HTTPError

import pytest

from tests.browser.support import Stranger
from tests.web.serving.clients import SERVERS, Clients, answer_on, background_of, request, running
from wordgames.engine.hosting.accounts.account import set_password
from wordgames.engine.records.store import Store
from wordgames.web import create_app
from wordgames.web.http.lanes import HOSTS_HEAVY, PASSWORDS, PLAYERS_HEAVY, QUICK, lane_finder

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
PASSWORD = "a long password"


@pytest.fixture(scope="module", params=SERVERS)
def server(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("heavy")
    set_password(Store(folder / "data"), PASSWORD)
    with running(folder, request.param) as server:
        yield server


def ended_round(server):
    """A guest, the address of a review of theirs, and their cookie."""
    guest = Stranger(server)
    view = guest.move(guest.call("/api/rounds", {"game": "ladder"}), "/giveup")
    (jar,) = (each.cookiejar for each in guest.opener.handlers if hasattr(each, "cookiejar"))
    cookie = "; ".join(f"{each.name}={each.value}" for each in jar)
    return guest, f"/api/rounds/{view['id']}/review", cookie


def test_moves_go_on_while_any_number_of_reviews_wait(server):
    guest, review, cookie = ended_round(server)
    expected, background = guest.call(review), background_of(server)
    with Clients(server) as clients:
        os.kill(background, signal.SIGSTOP)
        try:
            waiting = [clients.open(request(review, None, f"Cookie: {cookie}")) for _ in range(40)]
            status, view = clients.call("/api/rounds", {"game": "trimtram"})
            assert status == 200
            view = guest.move(guest.call("/api/rounds", {"game": "trimtram"}), "/draw")
            assert view["turn"] == 1
        finally:
            os.kill(background, signal.SIGCONT)
        assert [json.loads(answer_on(client)[1]) for client in waiting] == [expected] * 40


def test_a_review_is_the_same_as_it_would_be_in_place(server):
    guest, review, cookie = ended_round(server)
    in_place = create_app(Store(server.data)).test_client(use_cookies=False)
    expected = in_place.get(review, headers={"Cookie": cookie})
    with guest.opener.open(server.url(review)) as answer:
        assert json.load(answer) == expected.json
        for name, _ in expected.headers:
            assert answer.headers.get_all(name) == expected.headers.getlist(name)


def test_a_background_process_that_dies_is_replaced(server):
    guest, review, cookie = ended_round(server)
    expected, background = guest.call(review), background_of(server)
    os.kill(background, signal.SIGKILL)
    with Clients(server) as clients:
        first = answer_on(clients.open(request(review, None, f"Cookie: {cookie}")))
    assert first[0] == 200 or (first[0], b"Try again" in first[1]) == (500, True)
    assert guest.call(review) == expected
    assert background_of(server) != background


def test_a_heavy_route_keeps_its_guards_mistakes_cookies_and_files(server):
    host = Stranger(server)

    def refusal(path, body=None):
        with pytest.raises(HTTPError) as raised:
            host.call(path, body)
        return raised.value.code, json.load(raised.value)["error"], raised.value.headers

    assert refusal("/api/host/backup")[0] == 401
    status, _, headers = refusal("/api/rounds/nothing/review")
    assert (status, "Set-Cookie" in headers, headers["Cache-Control"]) == (404, True, "no-store")
    host.call("/api/session", {"password": PASSWORD})
    assert refusal("/api/host/puzzles", {})[:2] == (400, "`game` is missing.")
    assert host.call("/api/host/puzzles", {"game": "ladder"})["game"] == "ladder"
    with host.opener.open(server.url("/api/host/backup")) as download:
        assert "attachment" in download.headers["Content-Disposition"]
        assert zipfile.ZipFile(io.BytesIO(download.read())).testzip() is None


@pytest.mark.parametrize(
    ("call", "lane"),
    [
        ("POST /api/rounds", QUICK),
        ("POST /api/rounds/R/moves", QUICK),
        ("POST /api/lesson/rounds", QUICK),
        ("GET /nowhere", QUICK),
        ("GET /api/rounds/R/review", PLAYERS_HEAVY),
        ("GET /api/archive/2026-01-01", PLAYERS_HEAVY),
        ("POST /api/host/lessons", HOSTS_HEAVY),
        ("GET /api/host/lists/L/preview", HOSTS_HEAVY),
        ("GET /api/host/groups/G/results.csv", HOSTS_HEAVY),
        ("GET /api/host/groups/G/runs/R/debrief", HOSTS_HEAVY),
        ("GET /api/host/backup", HOSTS_HEAVY),
        ("POST /api/session", PASSWORDS),
    ],
)
def test_each_request_finds_its_lane(app, call, lane):
    method, path = call.split()
    assert lane_finder(app)(method, path) == lane
    assert lane_finder(app, "/games")(method, f"/games{path}") == lane
