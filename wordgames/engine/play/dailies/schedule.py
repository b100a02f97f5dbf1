"""A host's view of a calendar: listing, checking, saving and pinning its puzzles, for any date."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date
from typing import TypedDict

from msgspec.structs import replace

from wordgames.engine.core.bands import Band
from wordgames.engine.core.dice import Dice
from wordgames.engine.core.errors import Mistake, StoreError
from wordgames.engine.core.game import AnyGame
from wordgames.engine.core.setter import Puzzle
from wordgames.engine.core.text.words import read_word
from wordgames.engine.core.views import with_details
from wordgames.engine.games import check_level, game_named
from wordgames.engine.play.blocks import rerouted
from wordgames.engine.play.dailies.calendar import Calendar, Slot
from wordgames.engine.play.dailies.par_checks import Finding, check_par
from wordgames.engine.records.groups import PUBLIC_SEED, Group, change_group
from wordgames.engine.records.store import Store

LONGEST_SEED = 200


class Listing(TypedDict):
    """One of a date's puzzles. The game adds what it describes, and perhaps what it reveals."""

    date: str
    game: str
    band: Band
    par: float | None


class CheckedListing(Listing):
    """With the solution revealed, it also has the solver's `moves`."""

    check: Finding
    problem: str | None


def list_day(
    calendar: Calendar, day: date, *, seed: str | None = None, reveal: bool, save: bool = False
) -> Iterator[Listing]:
    """Yield a date's puzzles with their pars, from this calendar or from another seed."""
    source = calendar.puzzle
    if seed is not None:
        group = replace(calendar.group, seed=_read_seed(seed))
        source = Calendar(calendar.store, group, calendar.judge).generate
    for slot in calendar.slots():
        game = game_named(slot.game)
        puzzle = game.setter().with_par(source(day, slot), calendar.judge)
        if save:
            puzzle = game.setter().with_par(calendar.save(day, slot, puzzle), calendar.judge)
        yield _listed(game, day, rerouted(game, puzzle, calendar.judge), reveal=reveal)


def check_day(calendar: Calendar, day: date, *, reveal: bool) -> Iterator[CheckedListing]:
    """Yield a date's puzzles as stored, each with how its par stands up to being solved afresh."""
    for slot in calendar.slots():
        game, puzzle = game_named(slot.game), calendar.puzzle(day, slot)
        finding, solution, problem = check_par(game, puzzle, calendar.judge)
        listed = _listed(game, day, rerouted(game, puzzle, calendar.judge), reveal=reveal)
        check: CheckedListing = {**listed, "check": finding, "problem": problem}
        if solution and puzzle.par is None:
            check["par"] = solution.par
        if solution and reveal:
            check = with_details(check, {"moves": solution.moves})
        yield check


def played_par(calendar: Calendar, day: date, slot: Slot) -> float | None:
    """Return the par of a puzzle that has been played. It is worked out once, and then stored."""
    puzzle: Puzzle | None = None
    with suppress(StoreError):
        entry = calendar.entry(day, slot)
        if entry and entry.played:
            puzzle = game_named(slot.game).setter().with_par(entry.puzzle, calendar.judge)
            if puzzle and puzzle.par != entry.puzzle.par:
                calendar.save(day, slot, puzzle)
    return puzzle.par if puzzle else None


def pin_words(
    calendar: Calendar, day: date, game: AnyGame, words: Sequence[str], level: str
) -> Listing:
    """Pin the puzzle of these words, and describe it."""
    check_level(game, level)
    if game.daily_per_level:
        level = level or calendar.levels(game)[0]
        if level not in calendar.levels(game):
            raise Mistake(f"This group has no {level} daily.")
    setter, dice = game.setter(), Dice(calendar.group.seed, day, *words)
    puzzle = setter.compose([read_word(word) for word in words], level, dice, calendar.judge)
    puzzle = setter.with_par(puzzle, calendar.judge)
    calendar.pin(day, game, puzzle)
    return _listed(game, day, puzzle, reveal=True)


def set_seed(store: Store, group_id: str, seed: str | None) -> Group:
    """Give a group a private calendar, or the public one if the seed is None."""
    chosen = PUBLIC_SEED if seed is None else _read_seed(seed)
    return change_group(store, group_id, lambda group: replace(group, seed=chosen))


def _read_seed(seed: str) -> str:
    if not 1 <= len(seed.strip()) <= LONGEST_SEED:
        raise Mistake(f"A seed is from 1 to {LONGEST_SEED} characters.")
    return seed.strip()


def _listed(game: AnyGame, day: date, puzzle: Puzzle, *, reveal: bool) -> Listing:
    listed: Listing = {
        "date": day.isoformat(),
        "game": game.name,
        "band": puzzle.band,
        "par": puzzle.par,
    }
    return with_details(listed, game.describe(puzzle), game.reveal(puzzle) if reveal else {})
