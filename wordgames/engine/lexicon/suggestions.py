"""What a young player may have meant by a misspelling."""

from functools import lru_cache

from wordgames.engine.core.judge import Judge
from wordgames.engine.core.text.words import Word

_ALIKE = 0.72  # difflib's ratio, which lets through about one slip in four letters


def did_you_mean(typed: Word, judge: Judge, *, length: int | None = None) -> str:
    """Return a question that names the nearest word of the band, with a space before it.

    It is empty outside the guided bands, or if no word is near. It never looks at the puzzle, so
    it gives nothing away.
    """
    if not judge.band.guided:
        return ""
    from difflib import SequenceMatcher, get_close_matches

    words = [word for word in _known(judge) if length in (None, len(word)) and word != typed]
    near = get_close_matches(typed, words, n=10, cutoff=_ALIKE)

    def likeness(word: Word) -> tuple[float, float]:
        # Children seldom get the first letter wrong, and often have the right letters misplaced.
        bonus = 0.1 * (word[0] == typed[0]) + 0.1 * (set(word) == set(typed))
        return SequenceMatcher(None, typed, word).ratio() + bonus, judge.zipf(word)

    return f" Did you mean {max(near, key=likeness)}?" if near else ""


@lru_cache(maxsize=16)
def _known(judge: Judge) -> list[Word]:
    return list(judge.stars())
