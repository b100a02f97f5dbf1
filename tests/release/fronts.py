"""Drives the command line and the server from outside, and logs everything that they answer."""

import io
import json
import os
import re
import shlex
from collections import Counter
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from datetime import UTC, date, datetime, timedelta
from hashlib import shake_128
from typing import NamedTuple
from unittest.mock import patch

from wordgames.cli import main
from wordgames.engine.records.store import Store
from wordgames.web import create_app

FIRST_DAY = date(2026, 3, 10)
PASSWORD = "plum pudding"


class Answer(NamedTuple):
    label: str  # the command or route, and the state that it was asked in
    asked: str
    value: object
    is_json: bool


class Fronts:
    """Both fronts over one data folder. `names` fills the braces in commands and paths."""

    def __init__(self, folder, day=FIRST_DAY, seed=0):
        self.folder, self.data, self.seed = folder, folder / "data", seed
        self.log, self.names, self._app = [], {}, None
        self._draws = Counter()
        self.go_to(day)

    def go_to(self, day):
        # At this hour nearly every time zone has the same date.
        self.now = datetime(day.year, day.month, day.day, 10, tzinfo=UTC).timestamp()
        self.day = day
        self.names.update(today=day, tomorrow=day + timedelta(days=1))

    @contextmanager
    def running(self):
        """Fix the clock and chance, so that a failure can be repeated."""
        with (
            patch("time.time", lambda: self.now),
            patch("os.urandom", self._urandom),
            patch("random._urandom", self._urandom),
            patch.dict(os.environ, WORDGAMES_DATA=str(self.data), COLUMNS="80"),
        ):
            yield self

    def _urandom(self, size):
        # Each call and size has its own stream, so an extra token disturbs no later call.
        stream = (self.seed, len(self.log), size)
        self._draws[stream] += 1
        return shake_128(repr((stream, self._draws[stream])).encode()).digest(size)

    @property
    def app(self):
        self._app = self._app or create_app(Store(self.data), clock=lambda: self.now)
        return self._app

    def browser(self, cookies=None):
        browser = Browser(self)
        for name, value in (cookies or {}).items():
            browser.client.set_cookie(name, value)
        return browser

    def run(self, command, rest="", *, lines=(), status=0, state=""):
        """Run a command. Returns its objects if it has `--json`, and otherwise its text."""
        args = shlex.split(f"{command} {rest}".format(**self.names))
        typed = _stream("".join(f"{line}\n" for line in lines))
        out, err = _stream(), _stream()
        with patch("sys.stdin", typed), redirect_stdout(out), redirect_stderr(err):
            got = main(args)
        asked, text, complaint = shlex.join(args), _written(out), _written(err)
        assert status in (got, None), f"`{asked}` exited with {got}: {complaint}"
        self.now += 1
        if "--json" not in args:
            self.log.append(Answer(command, asked, f"{text}{complaint}exit {got}", False))
            return text
        objects = [json.loads(line) for line in text.splitlines()]
        for each in objects:
            self.log.append(Answer(_label(command, state, each), asked, each, True))
        return objects


class Browser:
    """One device, with its own cookies."""

    round_path = "/api/rounds/{round}"

    def __init__(self, fronts):
        self._fronts, self.client = fronts, fronts.app.test_client()

    def __call__(self, route, body=None, *, status=200, state="", **extra):
        """Call a route such as `GET /api/me`. Returns its JSON, or else its bytes."""
        fronts = self._fronts
        method, path = route.format(**fronts.names).split()
        if body is not None:
            extra["json"] = body
        with self.client.open(path, method=method, **extra) as response:
            got, data, kind = response.status_code, response.data, response.mimetype
        assert status in (got, None), f"{method} {path} {body} gave {got}: {data[:200]}"
        fronts.now += 1
        is_json = kind == "application/json"
        value = json.loads(data) if is_json else data
        state = state if got == 200 else f"{got} {state}".strip()
        label = _label(re.sub(r"\{\w+\}", "{}", route.partition("?")[0]), state, value)
        asked = f"{method} {path} {body or ''}".strip()
        fronts.log.append(Answer(label, asked, value if is_json else (kind, data), is_json))
        return value

    def cookies(self):
        # The test client has no public way to list its cookies.
        return {cookie.key: cookie.value for cookie in self.client._cookies.values()}

    def begin(self, route="POST /api/rounds", **body):
        return self.take_up(self(route, body))

    def take_up(self, view):
        """Make this the round that moves are played in."""
        self.view, self._fronts.names["round"] = view, view["id"]
        return view

    def move(self, *moves):
        for move in moves:
            body = {"move": move, "turn": self.view["turn"]}
            self.view = self(f"POST {self.round_path}/moves", body)
        return self.view


def _label(name, state, value):
    """A round's view differs by its game, by whose and what it is, and by how far it has got."""
    if isinstance(value, dict) and {"game", "turn"} <= value.keys():
        ending = "held" if value.get("held") else "ended"
        stage = value.get("step", "playing") if value["status"] == "playing" else ending
        child = "child" if value["band"] != "adult" else ""
        kinds = [kind for kind in ("homework", "test") if value.get(kind)]
        state = " ".join(filter(None, (state, child, value["game"], *kinds, stage)))
    return f"{name}: {state.strip()}" if state else name


def _stream(text=""):
    buffer = io.BytesIO(text.encode())
    buffer.name = "<stream>"
    return io.TextIOWrapper(buffer, encoding="utf-8", write_through=True)


def _written(stream):
    return stream.buffer.getvalue().decode()
