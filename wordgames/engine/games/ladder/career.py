"""The Ladder's charts and badges, worked out from a player's ended rounds."""

from collections import Counter
from collections.abc import Callable

from wordgames.engine.core.game import Badge, Career, Chart, Json
from wordgames.engine.games.ladder.puzzle import ENTRIES, POINTS, TIERS

_BAND = 30
_BANDS = ("under 30", "30-59", "60-89", "90-119", "120-149", "150-160")


def charts(career: Career) -> list[Chart]:
    rounds = career.rounds
    bands = Counter(max(played.score, 0) // _BAND for played in rounds)
    orders = [(f"Order {n}", sum(p.facts["orders"][n - 1] for p in rounds)) for n in POINTS]
    best = [
        (tier.title(), max([0, *(played.score for played in rounds if played.level == tier)]))
        for tier in TIERS
    ]
    return [
        Chart("Scores", [(label, bands[n]) for n, label in enumerate(_BANDS)]),
        Chart("Words by order", orders),
        Chart("Best score by tier", best),
    ]


def _once(test: Callable[[Json], object]) -> Callable[[Career], bool]:
    """Earned by any one round whose facts, level and score pass the test."""
    return lambda career: any(
        test({**played.facts, "level": played.level, "score": played.score})
        for played in career.rounds
    )


BADGES = (
    Badge("First Rung", "Land a word.", _once(lambda r: r["words"])),
    Badge("Century", "Score 100.", _once(lambda r: r["score"] >= 100)),
    Badge("Sure-Footed", "Land all 20 entries.", _once(lambda r: r["words"] == ENTRIES)),
    Badge(
        "Close Kin", "Find ten first-order words in a round.", _once(lambda r: r["orders"][0] >= 10)
    ),
    Badge("Top Rung", "Match par.", _once(lambda r: r["par"] and r["score"] >= r["par"])),
    Badge("Full Stretch", "End with a word at every order.", _once(lambda r: all(r["orders"]))),
    Badge("Leg Up", "Lift words three times in a round.", _once(lambda r: r["promotions"] >= 3)),
    Badge("Second Wind", "Land a word that had missed.", _once(lambda r: r["comebacks"])),
    Badge(
        "Sesquipedalian", "Land a word of 12 letters or more.", _once(lambda r: r["longest"] >= 12)
    ),
    Badge(
        "Quicksilver",
        "Land 15 words in a blitz of 90 seconds or less.",
        _once(lambda r: r["limit"] and r["limit"] <= 90 and r["words"] >= 15),
    ),
    Badge(
        "Scholar",
        "Score 80 from an erudite seed.",
        _once(lambda r: r["level"] == "erudite" and r["score"] >= 80),
    ),
    Badge(
        "Well Read",
        "Land a word in every tier.",
        lambda career: {played.level for played in career.rounds if played.solved} >= set(TIERS),
    ),
    Badge("Steady Climber", "Keep a streak of 7 days.", lambda career: career.best_streak >= 7),
    Badge("Mountaineer", "Keep a streak of 30 days.", lambda career: career.best_streak >= 30),
    Badge(
        "Walking Thesaurus",
        "Land 1,000 words in all.",
        lambda career: sum(played.facts["words"] for played in career.rounds) >= 1000,
    ),
)
