"""Starting and stopping: `--open`, busy ports, the closed terminal, and the address to show."""

import os
import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from urllib.request import build_opener

import ifaddr
import pytest

from tests.browser.support import ROOT, no_proxy
from tests.web.serving.clients import SERVERS, WAIT, Clients, background_of, running
from wordgames.engine.hosting.accounts.account import set_password
from wordgames.engine.records.disk.serving import is_served
from wordgames.web.serving import addresses

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
SERVE = [sys.executable, "-m", "tests.web.serving.entry", "serve"]


def eventually(look):
    give_up = time.monotonic() + 2 * WAIT
    while not (found := look()):
        assert time.monotonic() < give_up
        time.sleep(0.05)
    return found


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True).stdout
    return bool(state.strip()) and not state.strip().startswith(b"Z")


class Desk(ExitStack):
    """Starts servers whose default port is busy, with a browser that notes what it is given."""

    def __init__(self, folder):
        super().__init__()
        self.notes, browser = folder / "opened", folder / "browser"
        self.notes.touch()
        browser.write_text(f'#!/bin/sh\necho "$1" >> "{self.notes}"\n')
        browser.chmod(0o700)
        self.busy = self.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1]
        self.environment = os.environ | {"BROWSER": str(browser), "DEFAULT_PORT": str(self.busy)}

    def start(self, *command, **options):
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True, **options}
        process = self.enter_context(
            subprocess.Popen(
                command, cwd=ROOT, env=self.environment, start_new_session=True, **options
            )
        )
        self.callback(self.end, process)
        return process

    def end(self, process):
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)

    def opened(self, count):
        eventually(lambda: len(self.notes.read_text().split()) >= count)
        return self.notes.read_text().split()


@pytest.fixture
def desk(tmp_path):
    with Desk(tmp_path) as desk:
        yield desk


def status_of(url):
    with build_opener(no_proxy()).open(url.replace("localhost", "127.0.0.1"), timeout=WAIT) as page:
        return page.status


def test_two_double_clicks_share_one_server_on_the_next_free_port(desk, store):
    both = [desk.start(*SERVE, "--open", "--prefix", "/games") for _ in range(2)]
    first, second = desk.opened(2)
    port = int(re.fullmatch(r"http://localhost:(\d+)/games/host#setup=\w+", first)[1])
    assert (first, status_of(first)) == (second, 200)
    assert desk.busy < port < desk.busy + 20
    (finder,) = eventually(lambda: [each for each in both if each.poll() is not None])
    assert (finder.returncode, "already running" in finder.stdout.read()) == (0, True)
    set_password(store, "a long password")
    desk.start(*SERVE, "--open")
    assert desk.opened(3)[2] == f"http://localhost:{port}/games/host"


def test_a_killed_server_is_not_taken_for_a_running_one(desk, store):
    killed = desk.start(*SERVE, "--open")
    desk.opened(1)
    desk.end(killed)
    eventually(lambda: not is_served(store.root))
    desk.start(*SERVE, "--open")
    assert status_of(desk.opened(2)[1]) == 200


def test_a_port_that_was_asked_for_or_is_expected_never_moves(desk):
    for options in ([], ["--open", "--port", str(desk.busy)]):
        refused = desk.start(*SERVE, *options)
        assert (refused.wait(WAIT), "it is in use" in refused.stdout.read()) == (1, True)


def test_closing_the_terminal_stops_the_server_and_frees_its_port(desk, store):
    import fcntl
    import termios

    def take_terminal():
        fcntl.ioctl(0, termios.TIOCSCTTY, 0)
        signal.signal(signal.SIGHUP, signal.SIG_DFL)  # The tests themselves may be under nohup.

    window, terminal = os.openpty()
    server = desk.start(
        *SERVE,
        "--open",
        stdin=terminal,
        stdout=terminal,
        preexec_fn=take_terminal,
    )
    os.close(terminal)
    (url,) = desk.opened(1)
    assert status_of(url) == 200
    os.close(window)
    server.wait(WAIT)
    assert not is_served(store.root)
    socket.create_server(("127.0.0.1", int(re.search(r":(\d+)", url)[1]))).close()


def test_a_server_under_nohup_outlives_its_terminal(desk):
    server = desk.start("nohup", *SERVE, "--open", stdin=subprocess.DEVNULL)
    (url,) = desk.opened(1)
    os.killpg(server.pid, signal.SIGHUP)
    with pytest.raises(subprocess.TimeoutExpired):
        server.wait(1)
    assert status_of(url) == 200


@pytest.mark.parametrize("which", SERVERS)
@pytest.mark.parametrize(("stop", "how"), [(os.killpg, "SIGINT"), (os.kill, "SIGKILL")])
def test_no_process_outlives_the_server(tmp_path, which, stop, how):
    with running(tmp_path, which) as server:
        with Clients(server) as clients:
            assert clients.call("/api/rounds/none/review")[0] == 404
        background = background_of(server)
        assert is_running(background)
        stop(server.process.pid, getattr(signal, how))
        server.process.wait(WAIT)
        eventually(lambda: not (is_running(background) or is_served(server.data)))


WIFI = ("Intel(R) Wi-Fi 6 AX201", "192.168.1.5", 24)
UNREACHABLE = [
    ("Realtek PCIe GbE Family Controller", "169.254.10.2", 16),
    ("WireGuard Tunnel", "10.0.0.2", 24),
    ("Cisco AnyConnect Secure Mobility Client Virtual Miniport Adapter", "10.1.0.2", 24),
    ("tailscale0", "100.70.0.2", 10),
    ("utun3", "10.2.0.2", 24),
    ("office", "10.3.0.2", 32),
    ("home", "10.4.0.2", 24),
    ("eth1", "10.5.0.2", 24),
]


@pytest.fixture
def addresses_of(monkeypatch, tmp_path):
    for name, about, said in (("home", "type", "65534\n"), ("eth1", "carrier", "0\n")):
        (tmp_path / name).mkdir()
        (tmp_path / name / about).write_text(said)
    monkeypatch.setattr(addresses, "_LINUX_ADAPTERS", tmp_path)

    def find(*adapters):
        made = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, prefix, n)]) for n, ip, prefix in adapters]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: made)
        return addresses.lan_addresses()

    return find


@pytest.mark.parametrize("other", UNREACHABLE, ids=lambda adapter: adapter[0])
def test_an_unplugged_or_vpn_address_is_shown_only_when_there_is_no_other(addresses_of, other):
    assert addresses_of(other, WIFI) == [WIFI[1]]
    assert addresses_of(other, ("en0", "198.51.100.7", 24)) == ["198.51.100.7"]
    assert addresses_of(("lo", "127.0.0.1", 8), other) == [other[1]]


def test_the_computers_own_hotspot_is_offered_after_its_network(addresses_of):
    hotspot = ("Microsoft Wi-Fi Direct Virtual Adapter", "192.168.137.1", 24)
    assert addresses_of(hotspot, WIFI) == [WIFI[1], hotspot[1]]
    assert addresses_of(*UNREACHABLE, hotspot)[0] == hotspot[1]
