"""Rounds played under the wrong name, which a host can discard or move to their real player."""

from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager
from typing import TypedDict

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.errors import Mistake
from wordgames.engine.games import game_named
from wordgames.engine.hosting.lessons.runs import lesson_round_id
from wordgames.engine.hosting.results.table import outcome_of, place_of
from wordgames.engine.hosting.roster.members import member_of
from wordgames.engine.play.dailies.calendar import Slot
from wordgames.engine.records.groups import group_folder
from wordgames.engine.records.players import Player, player_folder
from wordgames.engine.records.results import Result, history
from wordgames.engine.records.roster import members_of
from wordgames.engine.records.rounds import Origin, add_round, delete_round, load_round
from wordgames.engine.records.store import Store

LATEST_ROUNDS = 20


class PlayedRound(TypedDict):
    id: str
    game: str
    title: str
    level: str
    source: str
    date: str
    puzzle: int | None  # its number in a lesson
    began: Moment
    result: str


def latest_rounds(store: Store, player: Player, now: Moment) -> list[PlayedRound]:
    """Return the rounds that the player began last, newest first."""
    results = sorted(
        history(store, player, now).results, key=lambda r: (r.began, place_of(r)[1] or 0)
    )
    return [
        {
            "id": result.id,
            "game": result.game,
            "title": game_named(result.game).title,
            "level": result.level,
            "source": result.origin,
            "date": result.day,
            "puzzle": place_of(result)[1],
            "began": result.began,
            "result": outcome_of(result),
        }
        for result in reversed(results[-LATEST_ROUNDS:])
    ]


def discard_rounds(store: Store, player: Player, ids: Collection[str], now: Moment) -> int:
    """Delete rounds and their replays, so that the puzzles open afresh. Returns how many went."""
    with _locked(store, player):
        results = _with_replays(store, player, ids, now)
        for result in results:
            delete_round(store, player, result.id)
    return len(results)


def move_rounds(store: Store, player: Player, ids: Collection[str], to: Player, now: Moment) -> int:
    """Give rounds and their replays to a classmate, and return how many went.

    Raises a Mistake, and moves none, if the classmate has their own round of any of the puzzles.
    """
    if to.id == player.id:
        raise Mistake(f"Those rounds are {to.name}'s already.")
    with _locked(store, player, to):
        results = _with_replays(store, player, ids, now)
        theirs = {_puzzle_of(result) for result in history(store, to, now).results}
        firsts = {_puzzle_of(result) for result in results if result.origin != Origin.REPLAY}
        for result in results:
            title = game_named(result.game).title
            if _puzzle_of(result) not in firsts:
                raise Mistake(f"A replay moves only with the first round of its {title} puzzle.")
            if _puzzle_of(result) in theirs:
                raise Mistake(
                    f"{to.name} has a round of that {title} puzzle too, so nothing was moved. "
                    "Discard one of the two."
                )
        # Every copy is made before anything is deleted, so a move cut short loses nothing.
        for result in results:
            record = load_round(store, player, result.id)
            if record.origin in (Origin.LESSON, Origin.HOMEWORK):
                record = record._replace(id=lesson_round_id(record, to))
            add_round(store, to, record)
        for result in results:
            delete_round(store, player, result.id)
    return len(results)


@contextmanager
def _locked(store: Store, *players: Player) -> Iterator[None]:
    """Hold members' locks. The group's comes first, so two moves can't wait for each other."""
    group_id = players[0].group
    with store.lock(group_folder(store, group_id)), ExitStack() as locks:
        for player in players:
            member_of(members_of(store, group_id), player.id)
            locks.enter_context(store.lock(player_folder(store, player)))
        yield


def _with_replays(store: Store, player: Player, ids: Collection[str], now: Moment) -> list[Result]:
    if not ids:
        raise Mistake("Choose at least one round.")
    results = history(store, player, now).results
    chosen = [result for result in results if result.id in ids]
    if len(chosen) < len(set(ids)):
        raise Mistake(f"{player.name} has no such round, so nothing was changed.")
    firsts = {_puzzle_of(result) for result in chosen if result.origin != Origin.REPLAY}
    return [result for result in results if result.id in ids or _puzzle_of(result) in firsts]


def _puzzle_of(result: Result) -> tuple[str, ...]:
    """Return what a round shares with its replays. A player has one first round of each."""
    if not result.dated:
        return (result.lesson or result.id,)
    slot = Slot.of(game_named(result.game), result.level)
    return result.calendar, result.day, result.band, slot.name
