"""A simulated pupil, who forgets by a model that owes nothing to the game's own scheduler.

The chance of spelling a word halves with each half-life since it was last seen. A new word's
half-life is 3 days, times a factor from 0.5 to 2 for the pupil and another for the word. Being
asked for it multiplies the half-life by 1 + G × (1 − that chance), where G is 4 after a right
answer, and 1 after a wrong one that is then put right. So a word that was fading gains most.
"""

from random import Random

DAY = 86400
_FIRST_HALF_LIFE = 3 * DAY
_GAIN_IF_RIGHT, _GAIN_IF_WRONG = 4, 1


class Memory:
    def __init__(self, name: str) -> None:
        self.dice = Random(name)
        self._ability = _factor(f"pupil {name}")
        self.seen: dict[str, float] = {}  # when each word last was
        self._half_life: dict[str, float] = {}

    def chance(self, word: str, now: float) -> float:
        if word not in self.seen:
            return 0
        return float(2 ** ((self.seen[word] - now) / self._half_life[word]))

    def meet(self, word: str, now: float) -> None:
        self._half_life.setdefault(word, _FIRST_HALF_LIFE * self._ability * _factor(word))
        self.seen[word] = now

    def answer(self, word: str, now: float) -> bool:
        """Return whether the word is spelt right, and learn from the question."""
        chance = self.chance(word, now)
        right = self.dice.random() < chance
        self.meet(word, now)
        self._half_life[word] *= 1 + (_GAIN_IF_RIGHT if right else _GAIN_IF_WRONG) * (1 - chance)
        return right

    def words_known(self, now: float) -> float:
        """Return the score that the pupil can expect in a test of every word."""
        return sum(self.chance(word, now) for word in self.seen)


def _factor(name: str) -> float:
    return float(2 ** Random(name).uniform(-1, 1))
