"""The Ladder's charts and badges, worked out from a player's ended rounds."""

from collections import Counter
from collections.abc import Callable

from wordgames.engine.core.career import Badge, Career, Chart, Played, streak_badge
from wordgames.engine.games.ladder.puzzle import ENTRIES, POINTS, TIERS
from wordgames.engine.games.ladder.views import LadderFacts

_BAND = 30
_BANDS = ("under 30", "30-59", "60-89", "90-119", "120-149", "150-160")


def charts(career: Career[LadderFacts]) -> list[Chart]:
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


def _once(test: Callable[[Played[LadderFacts]], object]) -> Callable[[Career[LadderFacts]], bool]:
    """Return the test of a badge that any one round can earn."""
    return lambda career: any(map(test, career.rounds))


BADGES: tuple[Badge[LadderFacts], ...] = (
    Badge("First Rung", "Land a word.", _once(lambda r: r.facts["words"])),
    Badge("Century", "Score 100.", _once(lambda r: r.score >= 100)),
    Badge("Sure-Footed", "Land all 20 entries.", _once(lambda r: r.facts["words"] == ENTRIES)),
    Badge(
        "Close Kin",
        "Find ten first-order words in a round.",
        _once(lambda r: r.facts["orders"][0] >= 10),
    ),
    Badge("Top Rung", "Match par.", _once(lambda r: r.facts["par"] and r.score >= r.facts["par"])),
    Badge(
        "Full Stretch", "End with a word at every order.", _once(lambda r: all(r.facts["orders"]))
    ),
    Badge(
        "Leg Up", "Lift words three times in a round.", _once(lambda r: r.facts["promotions"] >= 3)
    ),
    Badge("Second Wind", "Land a word that had missed.", _once(lambda r: r.facts["comebacks"])),
    Badge(
        "Sesquipedalian",
        "Land a word of 12 letters or more.",
        _once(lambda r: r.facts["longest"] >= 12),
    ),
    Badge(
        "Quicksilver",
        "Land 15 words in a blitz of 90 seconds or less.",
        _once(lambda r: r.facts["limit"] and r.facts["limit"] <= 90 and r.facts["words"] >= 15),
    ),
    Badge(
        "Scholar",
        "Score 80 from an erudite seed.",
        _once(lambda r: r.level == "erudite" and r.score >= 80),
    ),
    Badge(
        "Well Read",
        "Land a word in every tier.",
        lambda career: {played.level for played in career.rounds if played.solved} >= set(TIERS),
    ),
    streak_badge("Steady Climber", "Keep a streak of 7 days.", 7),
    streak_badge("Mountaineer", "Keep a streak of 30 days.", 30),
    Badge(
        "Walking Thesaurus",
        "Land 1,000 words in all.",
        lambda career: sum(played.facts["words"] for played in career.rounds) >= 1000,
    ),
)
