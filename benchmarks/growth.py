"""A move and every page's calls, with a school year stored and with ten, beside an empty store.

The stores are one real day of five rounds, copied to every pupil and date. Their summaries are
built first, as a running server keeps them. Then the whole class plays today, so that each page is
timed with everyone's newest summary out of date. Today's par is worked out before that, as a
server does within seconds of a puzzle's first round.
"""

import time
from collections.abc import Iterator
from datetime import UTC, date, timedelta
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from flask.testing import FlaskClient

from benchmarks.figure import Figure
from wordgames.engine.core.dates import day_at
from wordgames.engine.games import daily_games, game_named
from wordgames.engine.hosting.accounts.account import set_password
from wordgames.engine.hosting.roster.groups import found_group
from wordgames.engine.hosting.roster.settings import Settings
from wordgames.engine.play.rounds import moving
from wordgames.engine.play.rounds.starting import RoundRequest, start
from wordgames.engine.play.seat import Seat
from wordgames.engine.play.upkeep import new_pars, summarise, warm_up
from wordgames.engine.records.groups import Group
from wordgames.engine.records.roster import roster
from wordgames.engine.records.rounds import day_file
from wordgames.engine.records.store import Store
from wordgames.web import create_app
from wordgames.web.serving.server import settle_memory

PUPILS = 30
PASSWORD = "a long password"
# How many classes, and how many days.
SIZES = {"a school year": (1, 180), "ten classes' year": (10, 180), "ten years": (1, 1800)}


def played_day(store: Store, group: Group, day: date) -> str:
    """The text of a round file with all five of a day's dailies solved."""
    player = roster(store, group.id)[0]
    seat = Seat(store, group, player, lambda: time.time() - 86400)
    calendar = seat.calendar()
    for slot in calendar.slots():
        view = start(seat, RoundRequest(slot.game, slot.level))
        puzzle = calendar.puzzle(day, slot)
        solved = game_named(slot.game).setter().solve(puzzle, calendar.judge).moves
        for line in ["/draw", "/draw", puzzle.words[0]] if slot.game == "trimtram" else solved:
            moving.move(seat, view["id"], line)
    return day_file(store, player, day).read_text()


def fill(store: Store, classes: int, days: int) -> Group:
    yesterday = day_at(time.time() - 86400, UTC)
    set_password(store, PASSWORD)
    for number in range(classes):
        group = found_group(store, Settings(name=str(number), zone="UTC"), map(str, range(PUPILS)))
        round_file = played_day(store, group, yesterday) if days else ""
        for day in (yesterday - timedelta(days=back) for back in range(days)):
            text = round_file.replace(str(yesterday), str(day))
            for player in roster(store, group.id):
                path = day_file(store, player, day)
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(text)
    for _ in summarise(store, time.time()):
        pass
    return group


class Classroom:
    """A store with its last class signed in, each pupil at the start of today's TrimTram."""

    def __init__(self, folder: Path, classes: int, days: int) -> None:
        store = self.store = Store(folder)
        self.group = fill(store, classes, days)
        app = create_app(store)
        warm_up(store, time.time())
        settle_memory()
        self.host = app.test_client()
        self.host.post("/api/session", json={"password": PASSWORD})
        self.pupils = [app.test_client() for _ in range(PUPILS)]
        self.rounds = []
        for number, pupil in enumerate(self.pupils):
            pupil.post("/api/join", json={"code": self.group.code, "name": str(number)})
            self.rounds.append(
                pupil.post("/api/rounds", json={"game": "trimtram"}).get_json()["id"]
            )

    def move(self, number: int, turn: int, line: str = "/draw") -> float:
        path = f"/api/rounds/{self.rounds[number]}/moves"
        return timed(self.pupils[number], path, {"move": line, "turn": turn})

    def slowest_page(self) -> tuple[float, str]:
        boards = [
            f"boards/{which}?game={game.name}"
            for which in ("today", "all-time")
            for game in daily_games()
        ]
        boards.append("boards/tiers")
        mine = ["me", "today", "stats", "archive", "lesson", *boards]
        hosts = ["", "/players", "/results", "/appeals", "/runs", *(f"/{path}" for path in boards)]
        calls = [(self.pupils[0], f"/api/{path}") for path in mine]
        calls += [(self.host, f"/api/host/groups/{self.group.id}{path}") for path in hosts]
        return max(
            (timed(client, path), path.replace(self.group.id, "G")) for client, path in calls
        )


def timed(client: FlaskClient, path: str, body: object = None) -> float:
    began = time.perf_counter()
    answer = client.post(path, json=body) if body else client.get(path)
    if answer.status_code != 200:
        raise RuntimeError(f"{path}: {answer.text}")
    return 1000 * (time.perf_counter() - began)


def figures() -> Iterator[Figure]:
    for name, size in SIZES.items():
        with TemporaryDirectory() as full, TemporaryDirectory() as empty:
            rooms = Classroom(Path(full), *size), Classroom(Path(empty), 1, 0)
            pairs = [[r.move(n, turn) for r in rooms] for turn in range(10) for n in range(PUPILS)]
            for room in rooms:
                for number in range(PUPILS):
                    room.move(number, 10, "/giveup")
                list(new_pars(room.store, time.time()))
            (page, path), (bare_page, _) = (room.slowest_page() for room in rooms)
        move, bare = map(median, zip(*pairs, strict=True))
        measured = f"{move:.2f} ms, {move / bare:.2f}×"
        yield Figure(
            f"A move, with {name}", measured, f"{bare:.2f} ms empty", "1.5×", move <= 1.5 * bare
        )
        measured = f"{page:.0f} ms, {page / bare_page:.1f}× (`{path}`)"
        yield Figure(
            f"Slowest page, with {name}",
            measured,
            f"{bare_page:.0f} ms empty",
            "100 ms",
            page < 100,
        )
