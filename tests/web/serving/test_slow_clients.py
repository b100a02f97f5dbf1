"""No client holds a thread while it is slow, and each has a time limit, under either server."""

import json
import select
import socket
import time
from contextlib import suppress
from functools import partial
from http.client import IncompleteRead

import pytest

from tests.browser.forking import ForkedServer
from tests.web.serving.clients import (
    SERVERS,
    SLEEPERS,
    WAIT,
    Clients,
    answer_on,
    is_hung_up_on,
    request,
    running,
)
from wordgames.web.http.lanes import QUICK
from wordgames.web.serving.connections import LARGEST_SENT, PATIENCE, SLOWEST_RATE, Connections

START = {"game": "trimtram"}
forked = partial(running, kind=ForkedServer)


@pytest.fixture(scope="module", params=SERVERS)
def server(request, tmp_path_factory):
    with forked(tmp_path_factory.mktemp("patient"), request.param, PATIENCE=600) as server:
        yield server


@pytest.fixture(scope="module", params=SERVERS)
def hasty(request, tmp_path_factory):
    with forked(tmp_path_factory.mktemp("hasty"), request.param, PATIENCE=1) as server:
        yield server


@pytest.mark.parametrize("kind", SLEEPERS)
def test_sleeping_clients_hold_up_nobody(server, kind):
    with Clients(server) as clients:
        for _ in range(100):
            clients.open(SLEEPERS[kind])
        assert clients.call("/api/rounds", START)[0] == 200


def test_more_connections_than_windows_can_select_are_all_served(server):
    with Clients(server) as clients:
        browsers = [clients.open() for _ in range(600)]
        for browser in browsers[::50]:
            browser.sendall(request("/healthz"))
            assert answer_on(browser)[0] == 200


def test_clients_that_stop_reading_hold_up_nobody(server):
    with Clients(server) as clients:
        readers = [clients.open(request("/large")) for _ in range(QUICK.threads + 1)]
        assert all(reader.recv(1, socket.MSG_PEEK) for reader in readers)
        assert clients.call("/api/rounds", START)[0] == 200
        assert answer_on(readers[0]) == (200, bytes(20 * 2**20))


def test_every_kind_of_sleeper_is_hung_up_on(hasty):
    with Clients(hasty) as clients:
        sleepers = {kind: clients.open(sent) for kind, sent in SLEEPERS.items()}
        assert [kind for kind, client in sleepers.items() if not is_hung_up_on(client)] == []


def test_a_client_that_stops_reading_is_hung_up_on(hasty):
    with Clients(hasty) as clients:
        reader = clients.open(request("/large"))
        assert reader.recv(1, socket.MSG_PEEK)
        # These two outlast the reader's own time, one after the other.
        assert is_hung_up_on(clients.open())
        assert is_hung_up_on(clients.open())
        with pytest.raises((ConnectionError, IncompleteRead)):
            answer_on(reader)


def test_a_trickle_is_hung_up_on(hasty):
    with Clients(hasty) as clients:
        client = clients.open(request("/api/rounds", {}, length=5000))
        with suppress(ConnectionError):
            for _ in range(WAIT * 10):
                client.send(b" ")
                if select.select([client], [], [], 0.1)[0]:
                    break
            else:
                pytest.fail("The server is still listening.")
        assert is_hung_up_on(client)


def test_a_request_that_comes_in_pieces_is_answered(server):
    chunked = request("/api/rounds", {}).replace(b"Length: 2", b"X: 2")[:-4]
    chunked += b'Transfer-Encoding: chunked\r\n\r\n8\r\n{"game":\r\n9\r\n"ladder"}\r\n0\r\n\r\n'
    with Clients(server) as clients:
        client = clients.open()
        for whole in (request("/api/rounds", {"game": "ladder"}), chunked):
            for start in range(0, len(whole), 25):
                client.sendall(whole[start : start + 25])
                time.sleep(0.01)
            status, data = answer_on(client)
            assert (status, json.loads(data)["game"]) == (200, "ladder")


@pytest.mark.parametrize(
    ("declared", "sent"), [(70_000, 70_000), (2**40, 2), (3 * LARGEST_SENT, 3 * LARGEST_SENT)]
)
def test_a_body_past_the_limit_is_refused_in_words(server, declared, sent):
    with Clients(server) as clients:
        client = clients.open(request("/api/rounds", {}, length=declared) + b" " * (sent - 2))
        status, data = answer_on(client)
    assert status == 413
    assert "too large" in json.loads(data)["error"]


def test_a_chunked_body_past_the_limit_is_refused(server):
    head = request("/api/rounds", {}).replace(b"Length: 2", b"X: 2")[:-4]
    chunks = (b"10000\r\n" + b" " * 2**16 + b"\r\n") * 40
    with Clients(server) as clients:
        client = clients.open(head + b"Transfer-Encoding: chunked\r\n\r\n" + chunks)
        assert answer_on(client)[0] == 413


@pytest.mark.parametrize("which", SERVERS)
def test_a_full_server_makes_room_by_dropping_the_longest_silent(tmp_path, which):
    with forked(tmp_path, which, PATIENCE=600, MOST=10) as full, Clients(full) as clients:
        first, *_ = (clients.open() for _ in range(30))
        assert clients.call("/api/rounds", START)[0] == 200
        assert is_hung_up_on(first)


class Watched:
    """One connection's timer, on a clock that the test moves."""

    def __init__(self):
        self.now, self.dropped = 0, False
        self.all = Connections(lambda: self.now)
        self.timer = self.all.opened(lambda: setattr(self, "dropped", True))

    def lasts(self, seconds, each_second=lambda: None):
        for _ in range(int(seconds)):
            self.now += 1
            each_second()
            self.all.drop_overdue()
        return not self.dropped


def test_a_slow_link_has_all_the_time_that_it_needs():
    link = Watched()
    assert link.lasts(LARGEST_SENT / SLOWEST_RATE, lambda: link.timer.received(SLOWEST_RATE))
    link.timer.restart()
    assert link.lasts(1000, lambda: link.timer.sent(SLOWEST_RATE))
    assert not link.lasts(PATIENCE + 1)


def test_an_endless_body_runs_out_of_time():
    link = Watched()
    assert not link.lasts(PATIENCE + 3, lambda: link.timer.received(LARGEST_SENT))


def test_the_servers_own_delay_is_not_held_against_a_client():
    link = Watched()
    link.timer.stop()
    assert link.lasts(10 * PATIENCE, lambda: link.timer.received(1))
