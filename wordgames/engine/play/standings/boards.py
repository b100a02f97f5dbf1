"""Boards: today's players, the best rounds of each tier, and a group's all-time table.

Each is drawn for a viewer, and shows only the viewer's own group. Players are ranked within
their band: `rows` is the viewer's band, and `bands` has each band side by side. A scope with no
viewer is the host's, from whom nothing is hidden.
"""

from collections.abc import Callable, Iterable, Sequence
from datetime import date
from typing import Generic, NamedTuple, TypedDict, TypeVar, cast

from wordgames.engine.core.bands import BANDS_BY_AGE, Band
from wordgames.engine.core.dates import Moment
from wordgames.engine.core.errors import Damaged
from wordgames.engine.core.game import AnyGame
from wordgames.engine.core.modes import BLITZ_SECONDS
from wordgames.engine.core.views import with_details
from wordgames.engine.play.dailies.calendar import Slot
from wordgames.engine.play.seat import Seat, calendar_for
from wordgames.engine.play.standings.guest_names import guest_name
from wordgames.engine.records.groups import HOME, Group
from wordgames.engine.records.players import Player, guests
from wordgames.engine.records.results import Result, day_results
from wordgames.engine.records.roster import roster
from wordgames.engine.records.store import Store
from wordgames.engine.records.tallies import Tally, tally

LONGEST_BOARD = 100
BEST_ROUNDS = 10


class Row(TypedDict):
    rank: int
    name: str
    you: bool


class RoundRow(Row):
    """One player's round. The game's facts are added to it."""

    score: int
    solved: bool
    hard: bool
    blitz: bool


class BestRow(RoundRow):
    date: str


class TotalsRow(Row):
    played: int
    solved: int
    mean: float | None


R = TypeVar("R", bound=Row)


class BandRows(TypedDict, Generic[R]):
    band: Band
    label: str
    rows: list[R]


class TodaysBoard(TypedDict):
    date: str
    locked: bool
    hidden: bool
    count: int
    rows: list[RoundRow]
    bands: list[BandRows[RoundRow]]


class TierBoard(TypedDict):
    tier: str
    blitz: bool
    rows: list[BestRow]
    bands: list[BandRows[BestRow]]


class TierBoards(TypedDict):
    hidden: bool
    boards: list[TierBoard]


class AllTimeBoard(TypedDict):
    hidden: bool
    against_par: bool
    rows: list[TotalsRow]
    bands: list[BandRows[TotalsRow]]


class BoardScope(NamedTuple):
    """Whose results a board shows, and to whom."""

    store: Store
    group: Group
    now: Moment
    today: date
    viewer: Player | None = None

    @staticmethod
    def of(seat: Seat) -> "BoardScope":
        return BoardScope(seat.store, seat.group, seat.clock(), seat.today(), seat.player)

    @staticmethod
    def for_host(store: Store, group: Group, now: Moment) -> "BoardScope":
        return BoardScope(store, group, now, group.today(now))

    @property
    def hidden(self) -> bool:
        return self.group.hide_rankings and self.viewer is not None

    @property
    def band(self) -> Band:
        return (self.viewer and self.viewer.band) or self.group.band

    def players(self) -> list[Player]:
        if self.hidden:
            return []
        if self.group.id == HOME:
            return [guest._replace(name=guest_name(guest.id)) for guest in guests(self.store)]
        return roster(self.store, self.group.id)

    def first_unranked_day(self) -> date:
        """Return today, or the server's today if it is earlier, so no claimed zone shows more."""
        return min(self.today, self.group.today(self.now))

    def row(self, player: Player) -> Row:
        """Return the start of a player's row, which `ranked` will give its rank."""
        you = self.viewer is not None and player.id == self.viewer.id
        return {"rank": 0, "name": player.name, "you": you}


def todays_board(
    scope: BoardScope, game: AnyGame, level: str, band: Band | None = None
) -> TodaysBoard:
    """Return the board of those who have finished a daily. It is locked until the viewer has.

    The daily is the viewer's own band's, unless `band` names another, which a code can open.
    """
    usual = scope.band
    if band and scope.viewer:
        scope = scope._replace(viewer=scope.viewer._replace(band=band))
    slot = calendar_for(scope.store, scope.group, scope.now, scope.band).slot(game, level)
    own = _counted(scope, scope.viewer, game, slot) if scope.viewer else None
    shut = set() if own is None else {usual, scope.band} - {result.band for result in own}
    locked = scope.band in shut
    # A block can replace a puzzle during its day, and only those who had the same one are ranked.
    keys = {result.band: result.key for result in own or ()}
    found = [
        (result.band, _round_row(scope, player, result))
        for player in ([] if locked else scope.players())
        for result in _counted(scope, player, game, slot)
        if result.band not in shut and result.key == keys.get(result.band, result.key)
    ]
    sign = 1 if game.lower_is_better else -1
    rows, bands = _by_band(
        scope, found, lambda row: (not row["solved"], sign * row["score"] * row["solved"])
    )
    return {
        "date": scope.today.isoformat(),
        "locked": locked,
        "hidden": scope.hidden,
        "count": sum(each is scope.band for each, _ in found),
        "rows": rows,
        "bands": bands,
    }


def tier_boards(scope: BoardScope, game: AnyGame) -> TierBoards:
    """Return each player's best daily or Endless round at each level.

    The standard blitz ranks apart.
    """
    before = scope.first_unranked_day()
    tallies = [(p, tally(scope.store, p, game, before, scope.now)) for p in scope.players()]
    boards: list[TierBoard] = []
    for level in game.levels:
        for seconds in (None, BLITZ_SECONDS):
            found: list[tuple[Band, BestRow]] = [
                (band, {**_round_row(scope, player, best), "date": best.day})
                for player, by_band in tallies
                for band, totals in by_band.items()
                if (best := totals.best_at(level, seconds))
            ]
            rows, bands = _by_band(scope, found, _best_first, BEST_ROUNDS)
            boards.append({"tier": level, "blitz": bool(seconds), "rows": rows, "bands": bands})
    return {"hidden": scope.hidden, "boards": boards}


def all_time_board(scope: BoardScope, game: AnyGame) -> AllTimeBoard:
    """Rank players by dailies solved up to yesterday, and then by their mean score in those."""
    before = scope.first_unranked_day()
    found = [
        (band, _totals_row(scope, player, totals))
        for player in scope.players()
        for band, totals in tally(scope.store, player, game, before, scope.now).items()
        if totals.played
    ]
    sign = 1 if game.lower_is_better else -1
    rows, bands = _by_band(scope, found, lambda row: (-row["solved"], sign * (row["mean"] or 0)))
    return {
        "hidden": scope.hidden,
        "against_par": game.lower_is_better,
        "rows": rows,
        "bands": bands,
    }


def _by_band(
    scope: BoardScope,
    found: Sequence[tuple[Band, R]],
    key: Callable[[R], tuple[float, ...]],
    most: int = LONGEST_BOARD,
) -> tuple[list[R], list[BandRows[R]]]:
    """Rank each band apart. Return the viewer's band, and every band that has a row."""
    rows = {
        each: ranked((r for band, r in found if band is each), key, most) for each in BANDS_BY_AGE
    }
    bands = [BandRows(band=b, label=b.label, rows=its) for b, its in rows.items() if its]
    return rows[scope.band], bands


def _totals_row(scope: BoardScope, player: Player, totals: Tally) -> TotalsRow:
    mean = round(totals.points / totals.solved, 1) if totals.solved else None
    return {**scope.row(player), "played": totals.played, "solved": totals.solved, "mean": mean}


def ranked(
    rows: Iterable[R], key: Callable[[R], tuple[float, ...]], most: int = LONGEST_BOARD
) -> list[R]:
    """Return the top rows and the viewer's own, each with its `rank`. Equals share a rank."""
    ordered = sorted(rows, key=lambda row: (key(row), row["name"]))
    for place, row in enumerate(ordered):
        tied = place and key(row) == key(ordered[place - 1])
        row["rank"] = ordered[place - 1]["rank"] if tied else place + 1
    return [row for place, row in enumerate(ordered) if place < most or row["you"]]


def _counted(scope: BoardScope, player: Player, game: AnyGame, slot: Slot) -> list[Result]:
    """Return the player's ended, counted rounds of today's puzzle. Each band has its own."""
    try:
        results = day_results(scope.store, player, scope.today, scope.now)
    except Damaged:
        return []  # reported to its own player; it mustn't take the board from the rest
    return [
        result
        for result in results
        if result.game == game.name and Slot.of(game, result.level) == slot
        if result.counts_in(scope.group.id) and result.ended
    ]


def _round_row(scope: BoardScope, player: Player, result: Result) -> RoundRow:
    row: RoundRow = {
        **scope.row(player),
        "score": result.score,
        "solved": result.solved,
        "hard": result.hard,
        "blitz": result.seconds is not None,
    }
    return with_details(row, result.facts)


def _best_first(row: BestRow) -> tuple[float, float]:
    """In a game with a clock, the quicker of two equal scores ranks higher."""
    return -row["score"], cast(float, row.get("seconds", 0))
