"""TrimTram's charts and badges, worked out from a player's ended rounds."""

from collections import Counter

from wordgames.engine.core.career import Badge, Career, Chart, streak_badge, wins
from wordgames.engine.games.trimtram.puzzle import TILES
from wordgames.engine.games.trimtram.state import GUESSES, PURSE, HintKind
from wordgames.engine.games.trimtram.views import TrimTramFacts

_BAND = 5  # points to a bar of the score chart


def charts(career: Career[TrimTramFacts]) -> list[Chart]:
    won = career.won
    guesses = Counter(played.facts["guesses"] for played in won)
    bands = Counter(min(played.score, PURSE - 1) // _BAND for played in won)
    solved_on = [(str(number), guesses[number]) for number in range(1, GUESSES + 1)]
    hints = [(kind.value, count) for kind, count in _hints_used(career).items()]
    return [
        Chart("Guesses", [*solved_on, ("lost", len(career.rounds) - len(won))]),
        Chart("Winning scores", [(_band(n), bands[n]) for n in reversed(range(PURSE // _BAND))]),
        Chart("Hints used", hints),
    ]


def _band(number: int) -> str:
    low, high = number * _BAND, (number + 1) * _BAND
    return f"{low}-{high if high == PURSE else high - 1}"


def _hints_used(career: Career[TrimTramFacts]) -> dict[HintKind, int]:
    facts = [played.facts for played in career.rounds]
    return {
        HintKind.DECOY: sum(each["decoy_hints"] for each in facts),
        HintKind.CONSONANT: sum(each["consonant_hints"] for each in facts),
        HintKind.VOWEL: sum(each["vowel_hints"] for each in facts),
        HintKind.BANK: sum(each["bank_hints"] for each in facts),
    }


BADGES: tuple[Badge[TrimTramFacts], ...] = (
    Badge("First Light", "Solve a word.", wins(1)),
    Badge("Apprentice", "Solve 10 words.", wins(10)),
    Badge("Loremaster", "Solve 100 words.", wins(100)),
    streak_badge("Kindling", "Keep a streak for 3 days.", 3),
    streak_badge("Steady Flame", "Keep a streak for 7 days.", 7),
    streak_badge("Full Moon", "Keep a streak for 30 days.", 30),
    Badge(
        "Second Sight", "Solve with your first guess.", wins(1, lambda w: w.facts["guesses"] == 1)
    ),
    Badge("Deep Pockets", "Solve with 35 points or more.", wins(1, lambda w: w.score >= 35)),
    Badge("Last Penny", "Solve with under 5 points left.", wins(1, lambda w: w.score < 5)),
    Badge(
        "Empty-Handed",
        "Solve without a draw or a hint.",
        wins(1, lambda w: not w.facts["draws"] and not w.facts["hints"]),
    ),
    Badge(
        "Bottom of the Urn",
        "Draw every tile, then solve.",
        wins(1, lambda w: w.facts["draws"] == TILES),
    ),
    Badge("Self-Taught", "Solve 10 words with no hint.", wins(10, lambda w: not w.facts["hints"])),
    Badge("Iron Will", "Solve in hard mode.", wins(1, lambda w: w.facts["hard"])),
    Badge("Tempered Steel", "Solve 10 words in hard mode.", wins(10, lambda w: w.facts["hard"])),
    Badge(
        "Out of the Dark",
        "Solve after a guess with every letter absent.",
        wins(1, lambda w: w.facts["blanks"] > 0),
    ),
    Badge(
        "Unscrambler",
        "Solve after guessing an anagram of the word.",
        wins(1, lambda w: w.facts["anagrams"] > 0),
    ),
    Badge(
        "Curious Mind",
        "Try all four kinds of hint.",
        lambda career: all(_hints_used(career).values()),
    ),
)
