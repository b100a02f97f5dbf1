"""Practice's charts and badges, worked out from a player's ended rounds."""

from collections.abc import Callable

from wordgames.engine.core.career import Badge, Career, Chart, Played
from wordgames.engine.games.practice.puzzle import ROUND_SIZE
from wordgames.engine.games.practice.views import PracticeFacts

Round = Played[PracticeFacts]
Test = Callable[[Career[PracticeFacts]], bool]

_OUTCOMES = {
    "right": "First try",
    "helped": "With a draw",
    "mended": "After a slip",
    "copied": "Copied",
    "missed": "Missed",
    "skipped": "Skipped",
}


def charts(career: Career[PracticeFacts]) -> list[Chart]:
    bars = [
        (label, sum(played.facts["outcomes"].get(outcome, 0) for played in career.rounds))
        for outcome, label in _OUTCOMES.items()
    ]
    return [Chart("How words were spelt", bars)]


def _total(count: Callable[[Round], int], needed: int = 1) -> Test:
    """Return the test of a badge for which each round counts something."""
    return lambda career: sum(map(count, career.rounds)) >= needed


def _is_clean(played: Round) -> bool:
    return played.score == played.facts["entries"] >= ROUND_SIZE // 2


BADGES: tuple[Badge[PracticeFacts], ...] = (
    Badge("First Steps", "Finish a round.", _total(lambda r: r.solved)),
    Badge("Seedling", "Come to know a word.", _total(lambda r: r.facts["learnt"])),
    Badge("Window Box", "Come to know 25 words.", _total(lambda r: r.facts["learnt"], 25)),
    Badge("Orchard", "Come to know 100 words.", _total(lambda r: r.facts["learnt"], 100)),
    Badge("Forest", "Come to know 500 words.", _total(lambda r: r.facts["learnt"], 500)),
    Badge("Clean Sheet", "Spell all of five or more at the first try.", _total(_is_clean)),
    Badge(
        "Try, Try Again",
        "Put ten slips right.",
        _total(lambda r: r.facts["outcomes"].get("mended", 0), 10),
    ),
    Badge(
        "Lucky Dip",
        "Spell a word with help from the urn.",
        _total(lambda r: r.facts["outcomes"].get("helped", 0)),
    ),
    Badge(
        "Long Haul",
        "Spell 12 letters or more at the first try.",
        _total(lambda r: r.facts["longest"] >= 12),
    ),
    Badge(
        "Mind the Gap",
        "Spell one with a space, hyphen or apostrophe.",
        _total(lambda r: r.facts["terms"]),
    ),
    Badge(
        "Old Friends",
        "Remember ten words from earlier lists.",
        _total(lambda r: r.facts["earlier"], 10),
    ),
    Badge(
        "Full Marks",
        "Get all of a test of five or more right.",
        _total(lambda r: r.facts["test"] and _is_clean(r)),
    ),
    Badge("Regular", "Finish 20 rounds.", _total(lambda r: r.solved, 20)),
)
