"""Each player's totals by month, so that an all-time board reads one small file for each player."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date

from wordgames.engine.core.bands import Band
from wordgames.engine.core.dates import Moment
from wordgames.engine.core.game import AnyGame
from wordgames.engine.records.disk.caching import is_settled, stamp_of
from wordgames.engine.records.disk.tables import Number, Stored, Table
from wordgames.engine.records.players import Player, player_folder
from wordgames.engine.records.results import (
    EDITION,
    Result,
    SummaryPart,
    month_history,
    months_played,
    read_summary,
    update_summary,
)
from wordgames.engine.records.rounds import Origin
from wordgames.engine.records.store import Store


class Tally(Stored, frozen=True, array_like=True):
    """One player's ranked rounds of one game, in one band."""

    played: int  # dailies
    solved: int
    points: Number  # of those solved; counted from par in a game where lower is better
    bests: list[Result]  # the highest-scoring rounds, daily or Endless, among which are the best

    def best_at(self, level: str, seconds: int | None) -> Result | None:
        rounds = (r for r in self.bests if r.level == level and r.seconds == seconds)
        return max(rounds, key=_merit, default=None)


class _MonthTally(SummaryPart, frozen=True):
    bands: dict[Band, Tally]


_MONTHS = Table("parts", _MonthTally, key="name")


def tally(
    store: Store, player: Player, game: AnyGame, before: date, now: Moment
) -> dict[Band, Tally]:
    """Return the player's totals in each band that they have played, before a date."""
    folder, name, cutoff = player_folder(store, player), f"tally-{game.name}", before.isoformat()
    known = read_summary(store, player, name, _MONTHS)
    months: dict[str, _MonthTally] = {}
    for month in months_played(store, player):
        changed = stamp_of(f"{folder}/{month}")
        stamp: tuple[int | str, ...] = (*changed, min(cutoff, f"{month}-32"))
        if month in known and known[month].stamp == stamp:
            months[month] = known[month]
            continue
        settled = is_settled(changed)
        results = [
            r for r in month_history(store, player, month, now).results if r.game == game.name
        ]
        lasting = settled and all(result.deadline is None for result in results)
        ranked = [result for result in results if _is_ranked(result, player, cutoff)]
        bands = {
            band: _add_up(game, (result for result in ranked if result.band is band))
            for band in {result.band for result in ranked}
        }
        months[month] = _MonthTally(month, EDITION, stamp if lasting else None, bands)
    update_summary(store, player, name, _MONTHS, known, months)
    by_band: dict[Band, list[Tally]] = defaultdict(list)
    for part in months.values():
        for band, totals in part.bands.items():
            by_band[band].append(totals)
    return {band: _joined(tallies) for band, tallies in by_band.items()}


def _joined(tallies: list[Tally]) -> Tally:
    return Tally(
        sum(each.played for each in tallies),
        sum(each.solved for each in tallies),
        sum(each.points for each in tallies),
        [best for each in tallies for best in each.bests],
    )


def _is_ranked(result: Result, player: Player, cutoff: str) -> bool:
    if not result.ended or result.calendar != player.group:
        return False
    return result.origin == Origin.ENDLESS or (
        result.origin == Origin.DAILY and result.day < cutoff
    )


def _add_up(game: AnyGame, results: Iterable[Result]) -> Tally:
    ranked = sorted(results, key=_merit)
    dailies = [result for result in ranked if result.origin == Origin.DAILY]
    solved = [result for result in dailies if result.solved]
    points = sum(r.score - ((r.par or 0) if game.lower_is_better else 0) for r in solved)
    bests = {(r.level, r.seconds): r for r in ranked if r.solved and not game.lower_is_better}
    return Tally(len(dailies), len(solved), points, list(bests.values()))


def _merit(result: Result) -> tuple[int, float]:
    return result.score, -result.facts.get("seconds", 0)
