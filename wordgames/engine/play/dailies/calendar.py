"""A group's calendar of daily puzzles, and the archive that keeps each once it has been played."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from wordgames.engine.core.bands import Band
from wordgames.engine.core.dates import FIRST_DAY
from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.game import AnyGame
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.setter import Puzzle
from wordgames.engine.core.views import Details
from wordgames.engine.games import check_level, every_game, game_named
from wordgames.engine.records.archive import Entry, archive_folder, load_entry, save_entry
from wordgames.engine.records.groups import Group
from wordgames.engine.records.store import Store


class Slot(NamedTuple):
    """One of a date's puzzles. The level is empty for a game with one daily."""

    game: str
    level: str = ""

    @staticmethod
    def of(game: AnyGame, level: str) -> "Slot":
        return Slot(game.name, level if game.daily_per_level else "")

    @property
    def name(self) -> str:
        return f"{self.game}-{self.level}" if self.level else self.game


class Calendar:
    """A group's dailies in one band, which is the band of its judge."""

    def __init__(self, store: Store, group: Group, judge: Judge) -> None:
        self.store = store
        self.group = group
        self.judge = judge
        self.band = judge.band
        self._folder = archive_folder(store, group.id)

    def levels(self, game: AnyGame) -> tuple[str, ...]:
        """Return the levels that this calendar has dailies at."""
        levels = game.levels_for(self.band)
        chosen = tuple(level for level in levels if level not in self.group.levels_off)
        return chosen or levels or ("",)

    def slots(self) -> list[Slot]:
        slots = (Slot.of(game, level) for game in every_game() for level in self.levels(game))
        return list(dict.fromkeys(slots))

    def slot(self, game: AnyGame, level: str) -> Slot:
        """Return a game's daily at a level, by default its first."""
        check_level(game, level)
        return Slot.of(game, level or self.levels(game)[0])

    def level_on(self, day: date, slot: Slot) -> str:
        """Return the level of a puzzle, without making it."""
        entry = self.entry(day, slot)
        return entry.puzzle.level if entry else self._turn(day, slot)[1]

    def generate(self, day: date, slot: Slot) -> Puzzle:
        """Return what the seed gives for this date, whatever is stored."""
        number, level = self._turn(day, slot)
        setter = game_named(slot.game).setter()
        puzzle: Puzzle = setter.daily(self.group.seed, number, level, self.judge)
        return puzzle

    def puzzle(self, day: date, slot: Slot) -> Puzzle:
        """Return the puzzle that a player would get, without storing it."""
        entry = self.entry(day, slot)
        return entry.puzzle if entry else self.generate(day, slot)

    def open(self, day: date, slot: Slot) -> Entry:
        """Return the puzzle, stored for good because someone is about to see it."""
        entry = self.entry(day, slot)
        if entry and entry.played:
            return entry
        return self._change(
            day, slot, lambda old: (old or Entry(self.generate(day, slot)))._replace(played=True)
        )

    def save(self, day: date, slot: Slot, puzzle: Puzzle) -> Puzzle:
        """Store a puzzle ahead of play, unless another is there. Return the one that stands."""

        def keep(old: Entry | None) -> Entry:
            if old and old.puzzle.words == puzzle.words and old.puzzle.par is None:
                return old._replace(puzzle=puzzle)
            return old or Entry(puzzle)

        return self._change(day, slot, keep).puzzle

    def pin(self, day: date, game: AnyGame, puzzle: Puzzle) -> None:
        """Set the host's own puzzle for a date that nobody has played."""
        if flaw := game.setter().flaw(puzzle, self.judge):
            raise Mistake(flaw)

        def replace(old: Entry | None) -> Entry:
            if old and old.played:
                raise Mistake(f"That {game.title} puzzle has been played on {day}, so it stays.")
            return Entry(puzzle, pinned=True)

        self._change(day, Slot.of(game, puzzle.level), replace)

    def solution(self, day: date, slot: Slot) -> Details:
        """Return a solution that may be seen. It is worked out once, and then kept."""
        entry = self.open(day, slot)
        if entry.solution is not None:
            return entry.solution
        game = game_named(slot.game)
        par = entry.puzzle.par
        facts: Details = {}
        # Newer word lists may stump the solver. What was stored is still the solution.
        with suppress(Mistake):
            solved = game.setter().solve(entry.puzzle, self.judge)
            par, facts = solved.par if par is None else par, solved.facts
        solution = {**facts, "par": par, **game.reveal(entry.puzzle)}
        self._change(day, slot, lambda old: (old or entry)._replace(solution=solution))
        return solution

    def entry(self, day: date, slot: Slot) -> Entry | None:
        return load_entry(self.store, self.group.id, day, self._key(slot), game_named(slot.game))

    def _change(self, day: date, slot: Slot, change: Callable[[Entry | None], Entry]) -> Entry:
        with self.store.lock(self._folder):
            old = self.entry(day, slot)
            new = change(old)
            if new != old:
                save_entry(self.store, self.group.id, day, self._key(slot), new)
        return new

    def _key(self, slot: Slot) -> str:
        return slot.name if self.band is Band.ADULT else f"{self.band}/{slot.name}"

    def _turn(self, day: date, slot: Slot) -> tuple[int, str]:
        """Return how many times the date's level has come up before, and which level it is."""
        levels = (slot.level,) if slot.level else self.levels(game_named(slot.game))
        number, place = divmod(day.toordinal(), len(levels))
        return number - FIRST_DAY.toordinal() // len(levels), levels[place]
