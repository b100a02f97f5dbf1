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
from wordgames.engine.core.views import Details, with_details
from wordgames.engine.games import check_has_daily, check_level, daily_games, game_named
from wordgames.engine.play import blocks
from wordgames.engine.records.archive import (
    Entry,
    archive_folder,
    delete_entry,
    load_entry,
    save_entry,
)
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
        slots = (Slot.of(game, level) for game in daily_games() for level in self.levels(game))
        return list(dict.fromkeys(slots))

    def slot(self, game: AnyGame, level: str) -> Slot:
        """Return a game's daily at a level, by default its first."""
        check_has_daily(game)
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
        if entry is None or blocks.is_spoilt(entry.puzzle, self.judge):
            return self.generate(day, slot)
        return entry.puzzle

    def open(self, day: date, slot: Slot) -> Entry:
        """Return the puzzle, stored for good because someone is about to see it.

        If a word of one that has been played is blocked, it is kept, but a stand-in is returned.
        """
        entry = self._keep(day, slot)
        if blocks.is_spoilt(entry.puzzle, self.judge):
            return Entry(self.generate(day, slot), played=True)
        return entry

    def _keep(self, day: date, slot: Slot) -> Entry:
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

    def unpin(self, day: date, slot: Slot) -> None:
        """Give a date that nobody has played its own puzzle back. Raises a Mistake otherwise."""
        title = game_named(slot.game).title
        with self.store.lock(self._folder):
            entry = self.entry(day, slot)
            if not (entry and entry.pinned):
                raise Mistake(f"That {title} puzzle is not pinned on {day}.")
            if entry.played:
                raise Mistake(f"That {title} puzzle has been played on {day}, so it stays.")
            delete_entry(self.store, self.group.id, day, self._key(slot))

    def solution(self, day: date, slot: Slot) -> Details:
        """Return a solution that may be seen. It is worked out once, and then kept."""
        game, entry = game_named(slot.game), self._keep(day, slot)
        puzzle, solution, note = entry.puzzle, entry.solution, None
        spoilt = blocks.is_spoilt(puzzle, self.judge)
        if solution is None:
            solution = self._solve(game, puzzle)
            if not spoilt:
                self._change(day, slot, lambda old: (old or entry)._replace(solution=solution))
        if not spoilt and blocks.Masking(solution, self.judge).words:
            other = blocks.rerouted(game, puzzle, self.judge)
            solution = self._solve(game, other)
            note = None if other == puzzle else blocks.REROUTED
        return blocks.masked_with_note(
            with_details(game.describe(puzzle), solution), self.judge, note
        )

    def _solve(self, game: AnyGame, puzzle: Puzzle) -> Details:
        par = puzzle.par
        facts: Details = {}
        # Newer word lists may stump the solver. What was stored is still the solution.
        with suppress(Mistake):
            solved = game.setter().solve(puzzle, self.judge)
            par, facts = solved.par if par is None else par, solved.facts
        return {**facts, "par": par, **game.reveal(puzzle)}

    def entry(self, day: date, slot: Slot) -> Entry | None:
        """Return what is stored. Until it is played, it must fit the words that are blocked."""
        game = game_named(slot.game)
        entry = load_entry(self.store, self.group.id, day, self._key(slot), game)
        if entry is None or entry.played:
            return entry
        puzzle = blocks.refitted(game, entry.puzzle, self.judge)
        return None if puzzle is None else entry._replace(puzzle=puzzle)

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
