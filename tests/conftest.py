"""Every test gets a fresh store, and none can reach the real data folder."""

import gc
import io
import json
import os
import signal
import sys
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

from tests import savings
from tests.support import Clock
from wordgames.cli import main
from wordgames.engine.core.dice import token
from wordgames.engine.play.seat import Seat
from wordgames.engine.records.groups import HOME, Group, load_group, save_group
from wordgames.engine.records.players import Player
from wordgames.engine.records.roster import roster_path
from wordgames.engine.records.store import Store

# A shell's background job ignores Ctrl-C, and so would the programs that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)
# Likewise under nohup. A handler is not handed down to them, as ignoring is.
if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:
    signal.signal(signal.SIGHUP, lambda *_: None)

# Many containers turn bytecode off, which has every program that a test starts compile again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

# Property tests try the same examples on every run, and no test is timed.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=100,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")
# Otherwise Hypothesis parses whichever of our modules are loaded, for constants to try.
providers.is_local_module_file = lambda _path: False

savings.use(savings.CHEAP)


def pytest_collection_finish():
    """Spare the garbage collector from searching the modules and tests again and again."""
    gc.freeze()
    gc.set_threshold(20_000, 20, 100)


def pytest_sessionfinish():
    """Likewise, since pytest collects the garbage five times as it ends."""
    gc.freeze()


@pytest.fixture(autouse=True)
def _full_cost(request):
    if request.node.get_closest_marker("full_cost"):
        savings.use(savings.REAL)
    yield
    savings.use(savings.CHEAP)


@pytest.fixture(autouse=True)
def data_dir(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDGAMES_DATA", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture
def store(data_dir):
    return Store(data_dir)


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def new_seat(store, clock):
    """Seats a new guest or, given a Group, a new member of it."""

    def seat_one(group=None, name="", *, zone="UTC", on_web=False):
        if group is None:
            return Seat(store, load_group(store, HOME), Player(HOME, token()), clock, zone, on_web)
        save_group(store, group)
        player = Player(group.id, token(), name)
        with store.edit(roster_path(store, group.id)) as db:
            db.table("players").insert({"id": player.id, "name": name})
        return Seat(store, group, player, clock, zone, on_web)

    return seat_one


@pytest.fixture
def seat(new_seat):
    return new_seat()


@pytest.fixture
def class_group():
    return Group("oak", "Oak class", seed="acorn", zone="UTC")


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def cli(capsys, monkeypatch):
    """Runs a command line in this process, with these lines as its input."""

    def run(command, *lines):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        status = main(command.split() if isinstance(command, str) else command)
        return Ran(status, *capsys.readouterr())

    return run
