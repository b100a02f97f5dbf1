"""A class of 300 at the real server, beside a bare Flask route under the same server settings.

A third of the class plays each game. A wait is timed from when the call was due, not from when it
was sent, so a slow answer can't hide the ones behind it.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterator
from datetime import UTC, date, timedelta
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from benchmarks.figure import Figure
from benchmarks.serving import Browser, serving
from wordgames.engine.core.dates import day_at, end_of
from wordgames.engine.core.game import Json
from wordgames.engine.hosting.accounts.account import set_password
from wordgames.engine.hosting.roster.groups import found_group
from wordgames.engine.hosting.roster.settings import Settings
from wordgames.engine.play.dailies.calendar import Slot
from wordgames.engine.play.seat import calendar_for
from wordgames.engine.records.groups import Group
from wordgames.engine.records.store import Store

PLAYERS = 300
PACE = 2  # seconds between one player's moves
MOVES = 10
PASSWORD = "a long password"
GAMES = ("trimtram", "polyphonia", "ladder")


class Pupil(Browser):
    def __init__(self, port: int, number: int, script: list[str]) -> None:
        super().__init__(port)
        self.number, self.script = number, iter(script)
        self.view: Json = {"id": str(number), "turn": 0}

    async def start(self) -> None:
        self.view = await self.call("/api/rounds", {"game": GAMES[self.number % 3]})

    async def move(self) -> None:
        move = {"move": next(self.script), "turn": self.view["turn"]}
        self.view |= await self.call(f"/api/rounds/{self.view['id']}/moves", move)
        if self.view["refused"]:
            raise RuntimeError(f"{move}: {self.view['refused']}")


def scripts(store: Store, group: Group, day: date) -> list[list[str]]:
    """Moves that each game's daily accepts, so that every one is written to disk."""
    calendar = calendar_for(store, group, 0)
    crossing = calendar.generate(day, Slot("polyphonia", "easy"))._asdict()
    ladder = calendar.generate(day, Slot("ladder"))._asdict()
    first, second, *_ = (step.word for step in crossing["steps"])
    wander = [first, second, "/undo", "/undo"] * MOVES
    return [["/draw"] * MOVES, wander, [rung.word for rung in ladder["best"]]]


async def paced(
    pupils: list[Pupil], acts: list[Callable[[Pupil], Awaitable[None]]], spread: float = PACE
) -> list[float]:
    """Each pupil does the acts at their pace, the class starting within `spread` seconds."""
    waits, began = [], time.monotonic() + 0.05

    async def play(pupil: Pupil) -> None:
        for step, act in enumerate(acts):
            due = began + step * PACE + spread * pupil.number / len(pupils)
            await asyncio.sleep(due - time.monotonic())
            await act(pupil)
            waits.append(time.monotonic() - due)

    await asyncio.gather(*map(play, pupils))
    return waits


async def flat_out(pupils: list[Pupil]) -> float:
    """Moves a second, with 30 on their way at any time."""

    async def play(some: list[Pupil]) -> None:
        for _ in range(MOVES):
            for pupil in some:
                await pupil.move()

    began = time.monotonic()
    await asyncio.gather(*(play(pupils[first::30]) for first in range(30)))
    return len(pupils) * MOVES / (time.monotonic() - began)


async def with_projector(port: int, group: Group, pupils: list[Pupil]) -> list[float]:
    host = Browser(port)
    await host.call("/api/session", {"password": PASSWORD})
    plan = {"title": "Load", "puzzles": [{"game": game} for game in GAMES]}
    lesson = await host.call("/api/host/lessons", plan)
    runs = f"/api/host/groups/{group.id}/runs"
    run = await host.call(runs, {"lesson": lesson["id"]})

    async def enter(pupil: Pupil) -> None:
        pupil.view, pupil.script = (
            await pupil.call("/api/lesson/rounds", {}),
            iter(["/draw"] * MOVES),
        )

    playing = asyncio.create_task(paced(pupils, [enter, *[Pupil.move] * MOVES]))
    while not playing.done():
        await host.call(f"{runs}/{run['id']}")
        await asyncio.sleep(PACE)
    host.close()
    return await playing


async def measure(which: str, scene: str) -> tuple[float, float]:
    """One scene on a fresh store: its p99 in ms, or moves a second, and the server's megabytes."""
    with TemporaryDirectory() as folder:
        store = Store(Path(folder))
        set_password(store, PASSWORD)
        group = found_group(store, Settings(name="Oak", zone="UTC"), map(str, range(PLAYERS)))
        today = day_at(time.time(), UTC)
        moves = scripts(store, group, today + timedelta(days=1))
        # The class joins before the server's midnight, and plays after it.
        midnight = time.time() + 8
        with serving(which, store.root, end_of(today, UTC) - midnight) as served:
            pupils = [Pupil(served.port, n, moves[n % 3]) for n in range(PLAYERS)]
            start = Pupil.start if which == "real" else Pupil.move
            for pupil in pupils:
                if which == "real":
                    await pupil.call("/api/join", {"code": group.code, "name": str(pupil.number)})
                else:
                    pupil.script = iter(["/draw"] * 100)
                    await pupil.move()  # so that it too has a connection and a folder
            await asyncio.sleep(midnight - time.time() if which == "real" else 1)
            waits = await paced(pupils, [start], 0 if scene == "instant" else PACE)
            if scene == "flat out":
                figure = await flat_out(pupils)
            else:
                if scene == "projector" and which == "real":
                    waits = await with_projector(served.port, group, pupils)
                elif scene in ("steady", "projector"):
                    waits = await paced(pupils, [Pupil.move] * MOVES)
                elif scene == "midnight":
                    waits += await paced(pupils, [Pupil.move])
                figure = 1000 * quantiles(waits, n=100)[-1]
            for pupil in pupils:
                pupil.close()
            return figure, served.megabytes()


SCENES = {
    "steady": "300 players, a move every 2 s",
    "midnight": "all starting in the 2 s after midnight",
    "instant": "all starting in the same millisecond",
    "projector": "in a lesson, with the projector open",
}


def alternating(scene: str, runs: int) -> list[float]:
    """Our median figure and largest size, then the bare server's. One stall can spoil a run."""
    pairs = [[asyncio.run(measure(w, scene)) for w in ("real", "bare")] for _ in range(runs)]
    return [
        value
        for side in zip(*pairs, strict=True)
        for value in (median(figure for figure, _ in side), max(size for _, size in side))
    ]


def figures() -> Iterator[Figure]:
    sizes = []
    for scene, name in SCENES.items():
        ours, size, bare, bare_size = alternating(scene, 3)
        sizes.append(size)
        measured = f"{ours:.0f} ms, {ours / bare:.1f}×, no error"
        yield Figure(f"Server p99: {name}", measured, f"{bare:.0f} ms bare", "100 ms", ours < 100)
    ours, _, bare, _ = alternating("flat out", 5)
    measured = f"{ours:.0f} a second, {ours / bare:.2f}×"
    yield Figure("Moves, flat out", measured, f"{bare:.0f} a second bare", "0.5×", ours >= bare / 2)
    size = max(sizes)
    yield Figure(
        "Server memory", f"{size:.0f} MB", f"{bare_size:.0f} MB bare", "250 MB", size < 250
    )
