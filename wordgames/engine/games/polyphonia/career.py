"""Polyphonia's charts and badges, worked out from a player's ended rounds."""

from collections import Counter, defaultdict

from wordgames.engine.core.career import Badge, Career, Chart, Played, streak_badge, wins
from wordgames.engine.core.judge import Kind
from wordgames.engine.games.polyphonia.puzzle import DIFFICULTIES
from wordgames.engine.games.polyphonia.views import PolyphoniaFacts

_AGAINST_PAR = ("under", "par", "+1", "+2", "+3", "+4 or more")


def charts(career: Career[PolyphoniaFacts]) -> list[Chart]:
    overs = [won.facts["over_par"] for won in career.won if won.facts["over_par"] is not None]
    bands = Counter(0 if over < 0 else 5 if over > 4 else over + 1 for over in overs)
    levels = Counter(won.level for won in career.won)
    kinds = _kinds(career)
    return [
        Chart("Scores against par", [(label, bands[n]) for n, label in enumerate(_AGAINST_PAR)]),
        Chart("Wins by difficulty", [(level.title(), levels[level]) for level in DIFFICULTIES]),
        Chart("Links on winning routes", [(kind.title(), kinds[kind]) for kind in Kind]),
    ]


def _kinds(career: Career[PolyphoniaFacts]) -> dict[str, int]:
    kinds: dict[str, int] = defaultdict(int)
    for won in career.won:
        for kind, count in won.facts["kinds"].items():
            kinds[kind] += count
    return kinds


def _within(won: Played[PolyphoniaFacts], over_par: int) -> bool:
    return won.facts["over_par"] is not None and won.facts["over_par"] <= over_par


BADGES: tuple[Badge[PolyphoniaFacts], ...] = (
    Badge("First Light", "Reach a goal.", wins(1)),
    Badge("In Tune", "Finish on par or better.", wins(1, lambda won: _within(won, 0))),
    Badge("Shooting Star", "Finish under par.", wins(1, lambda won: _within(won, -1))),
    Badge(
        "Sight Reader",
        "Make par with no hint and no undo.",
        wins(1, lambda won: _within(won, 0) and not won.facts["hints"] + won.facts["undos"]),
    ),
    Badge(
        "Scenic Route",
        "Win after three or more dead ends.",
        wins(1, lambda won: won.facts["dead_ends"] >= 3),
    ),
    Badge(
        "Quartet",
        "Win by a route with four kinds of link.",
        wins(1, lambda won: len(won.facts["kinds"]) >= 4),
    ),
    Badge(
        "Poet",
        "Win by a route with three Echoes.",
        wins(1, lambda won: won.facts["kinds"].get(Kind.ECHO, 0) >= 3),
    ),
    Badge(
        "Full Orchestra",
        "Use all six kinds of link on winning routes.",
        lambda career: len(_kinds(career)) == len(Kind),
    ),
    Badge(
        "Three Voices",
        "Win at every difficulty.",
        lambda career: {won.level for won in career.won} >= set(DIFFICULTIES),
    ),
    Badge(
        "Virtuoso",
        "Make par on Hard.",
        wins(1, lambda won: won.level == "hard" and _within(won, 0)),
    ),
    Badge("By Ear", "Win ten rounds with no hint.", wins(10, lambda won: not won.facts["hints"])),
    streak_badge("Seven Sisters", "Keep a streak of 7 days.", 7),
    streak_badge("Full Moon", "Keep a streak of 30 days.", 30),
    Badge("Star Atlas", "Win 88 rounds, one for each constellation.", wins(88)),
)
