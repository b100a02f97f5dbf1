"""A school of 500 at the real server, beside a bare Flask route under the same server.

A third of the school plays each game. A wait is timed from when the call was due, not from when it
was sent, so a slow answer can't hide the ones behind it. Each figure is the median of its runs,
and any answer but a 200 ends the benchmark.
"""

import asyncio
import resource
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterator
from datetime import UTC, date, datetime, timedelta
from itertools import count
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from benchmarks.figure import Figure
from benchmarks.serving import Browser, Served, asleep, serving
from wordgames.engine.core.game import Json
from wordgames.engine.hosting.roster.groups import found_group
from wordgames.engine.hosting.roster.settings import Settings
from wordgames.engine.play.dailies.calendar import Calendar, Slot
from wordgames.engine.play.seat import calendar_for
from wordgames.engine.records.store import Store

RUNS = 3
PLAYERS = 500
SCHOOLS = (300, PLAYERS)  # the README's limit, and the aim
SILENT, STALLED = 300, 100
REVIEWS = 30
PACE = 2  # seconds between one player's moves
MOVES = 8  # for each player, in each scene
IN_FLIGHT = 30
GAMES = ("trimtram", "polyphonia", "ladder")

Samples = dict[tuple[str, str], list[float]]  # by the figure and the server


class Pupil(Browser):
    def __init__(self, port: int, number: int) -> None:
        super().__init__(port)
        self.number = number
        self.script: Iterator[str] = iter(())
        self.view: Json = {"id": str(number), "turn": 0}

    async def start(self, day: date | None = None) -> None:
        wanted = {"game": GAMES[self.number % 3], "date": day and str(day)}
        self.view = await self.call("/api/rounds", wanted)

    async def move(self) -> None:
        move = {"move": next(self.script, "/draw"), "turn": self.view["turn"]}
        self.view |= await self.call(f"/api/rounds/{self.view['id']}/moves", move)
        if self.view["refused"]:
            raise RuntimeError(f"{move}: {self.view['refused']}")


def scripts(calendar: Calendar, day: date) -> list[list[str]]:
    """Return moves that each game's daily accepts, so that every one is written to disk."""
    crossing = calendar.generate(day, Slot("polyphonia", "easy"))._asdict()
    ladder = calendar.generate(day, Slot("ladder"))._asdict()
    first, second, *_ = (step.word for step in crossing["steps"])
    wander = [first, second, "/undo", "/undo"] * MOVES
    return [["/draw"] * MOVES, wander, [rung.word for rung in ladder["best"]]]


async def deal(pupils: list[Pupil], calendar: Calendar, day: date) -> None:
    """Put everyone at the start of a date's puzzle."""
    moves = scripts(calendar, day)
    for pupil in pupils:
        pupil.script = iter(moves[pupil.number % 3])
        await pupil.start(day)


async def paced(
    pupils: list[Pupil], act: Callable[[Pupil], Awaitable[None]], times: int, spread: float = PACE
) -> list[float]:
    """Return the waits in ms, when all act at their pace and begin within `spread` seconds."""
    for pupil in pupils:
        await pupil.connect()
    waits, began = [], time.monotonic() + 0.3

    async def play(pupil: Pupil) -> None:
        for step in range(times):
            due = began + step * PACE + spread * pupil.number / len(pupils)
            await asyncio.sleep(due - time.monotonic())
            await act(pupil)
            waits.append(1000 * (time.monotonic() - due))

    await asyncio.gather(*map(play, pupils))
    return waits


async def flat_out(pupils: list[Pupil], times: int) -> float:
    """Return the moves made in a second, with 30 on their way at any time."""

    async def play(some: list[Pupil]) -> None:
        for pupil in some * times:
            await pupil.move()

    for pupil in pupils:
        await pupil.connect()
    began = time.monotonic()
    await asyncio.gather(*(play(pupils[first::IN_FLIGHT]) for first in range(IN_FLIGHT)))
    return len(pupils) * times / (time.monotonic() - began)


async def behind_reviews(pupils: list[Pupil]) -> list[float]:
    """Return the waits of moves, when 30 others ask at once for their TrimTram reviews."""
    reviewers = [Pupil(pupils[0].port, 0) for _ in range(REVIEWS)]
    for number, reviewer in enumerate(reviewers):
        reviewer.view = await reviewer.call("/api/rounds", {"game": "trimtram", "endless": True})
        reviewer.script = iter([*["/draw"] * (number % 4), "vozhd", "fjord", "/giveup"])
        while reviewer.view["status"] == "playing":
            await reviewer.move()

    async def review(reviewer: Pupil) -> None:
        await asyncio.sleep(1)
        await reviewer.call(f"/api/rounds/{reviewer.view['id']}/review")
        reviewer.close()

    waits, *_ = await asyncio.gather(paced(pupils, Pupil.move, MOVES), *map(review, reviewers))
    return waits


def p99(waits: list[float]) -> float:
    return quantiles(waits, n=100)[-1]


async def measure(real: Served, bare: Served, calendar: Calendar, samples: Samples) -> None:
    """Play each scene at one server and then at the other."""
    servers, today = {"real": real, "bare": bare}, calendar.group.today(time.time())
    schools = {name: [Pupil(at.port, n) for n in range(PLAYERS)] for name, at in servers.items()}
    for pupil, twin in zip(*schools.values(), strict=True):
        await pupil.call("/api/join", {"code": calendar.group.code, "name": str(pupil.number)})
        await twin.move()
    for name, start in (("real", Pupil.start), ("bare", Pupil.move)):
        samples["instant", name].append(p99(await paced(schools[name], start, 1, spread=0)))

    days = (today - timedelta(days=back) for back in count())
    for size in SCHOOLS:
        await deal(schools["real"][:size], calendar, next(days))
        for name, pupils in schools.items():
            async with asleep(servers[name].port, SILENT, STALLED):
                waits = await paced(pupils[:size], Pupil.move, MOVES)
            samples[f"steady {size}", name].append(p99(waits))
        samples[f"reviews {size}", "bare"].append(max(waits))
        await deal(schools["real"][:size], calendar, next(days))
        samples[f"reviews {size}", "real"].append(max(await behind_reviews(schools["real"][:size])))

    await deal(schools["real"], calendar, next(days))
    for _ in range(MOVES // 2):
        for name, pupils in schools.items():
            samples["flat out", name].append(await flat_out(pupils, 2))

    for name, pupils in schools.items():
        samples["memory", name].append(servers[name].megabytes())
        for pupil in pupils:
            pupil.close()


def one_run(samples: Samples) -> None:
    # It is about noon in this zone, so no day ends during a run.
    settings = Settings(name="Oak", zone=f"Etc/GMT{datetime.now(UTC).hour - 12:+}")
    with TemporaryDirectory() as ours, TemporaryDirectory() as theirs:
        store = Store(Path(ours))
        group = found_group(store, settings, map(str, range(PLAYERS)))
        with serving("real", store.root) as real, serving("bare", Path(theirs)) as bare:
            asyncio.run(measure(real, bare, calendar_for(store, group, time.time()), samples))


def figures() -> Iterator[Figure]:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 4096), hard))
    samples: Samples = defaultdict(list)
    for _ in range(RUNS):
        one_run(samples)

    def both(figure: str) -> tuple[float, float]:
        return median(samples[figure, "real"]), median(samples[figure, "bare"])

    for size in SCHOOLS:
        ours, bare = both(f"steady {size}")
        name = f"Server p99: {size} players, with {SILENT} silent and {STALLED} stalled connections"
        measured = f"{ours:.0f} ms, {ours / bare:.1f}×, no error"
        yield Figure(name, measured, f"{bare:.0f} ms bare", "100 ms", ours < 100)
        ours, bare = both(f"reviews {size}")
        name = f"Longest move: {size} players, behind {REVIEWS} reviews"
        measured = f"{ours:.0f} ms, {ours / bare:.1f}×"
        yield Figure(name, measured, f"{bare:.0f} ms bare, with no review", "250 ms", ours <= 250)
    ours, bare = both("flat out")
    measured, met = f"{ours:.0f} a second, {ours / bare:.2f}×", ours >= 0.65 * bare
    yield Figure("Moves, flat out", measured, f"{bare:.0f} a second bare", "0.65×", met)
    ours, bare = both("instant")
    name = f"Server p99: {PLAYERS} starting in one millisecond"
    measured = f"{ours:.0f} ms, {ours / bare:.1f}×"
    yield Figure(name, measured, f"{bare:.0f} ms bare", "2×", ours <= 2 * bare)
    ours, bare = max(samples["memory", "real"]), max(samples["memory", "bare"])
    name = "Server memory, all processes"
    yield Figure(name, f"{ours:.0f} MB", f"{bare:.0f} MB bare", "250 MB", ours < 250)
