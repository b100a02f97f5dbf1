"""The best round from a seed."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from wordgames.engine.core.judge import Judge, Kind
from wordgames.engine.core.text.words import Word
from wordgames.engine.games.ladder.board import links_to
from wordgames.engine.games.ladder.puzzle import ENTRIES, LAST_ORDER, Rung


class Best(NamedTuple):
    rungs: tuple[Rung, ...]  # in an order that can be played
    proven: bool  # that no round of words the game may show scores more

    @property
    def score(self) -> int:
        return sum(rung.points for rung in self.rungs)


def best_round(seed: Word, judge: Judge) -> Best:
    """Fill the board with as many first-order words as fit, and then with each lower order.

    No round has more first-order words, so it is proven best if the rest are all second-order.
    """
    firsts = synonyms(seed, judge)
    chosen = of_different_roots(firsts, judge, limit=ENTRIES)
    if len(chosen) < ENTRIES:
        rivals = {a: {b for b in firsts if a != b and judge.same_root(a, b)} for a in firsts}
        chosen = _most_apart(firsts, rivals)[:ENTRIES]
    rungs = [Rung(word, 1, seed, judge.verdict(seed, word).loose) for word in chosen]
    for order in range(2, LAST_ORDER + 1):
        rungs += _hanging(seed, rungs, order, judge)
    return Best(tuple(rungs), proven=len(rungs) == ENTRIES and rungs[-1].order <= 2)


def synonyms(word: Word, judge: Judge) -> list[Word]:
    """Return the words that would land on this one and are fit to show, the plainest first."""
    forms = [word, *judge.bases(word)]
    linked = dict.fromkeys(other for form in forms for other in judge.links(form, Kind.THREAD))
    verdicts = {other: judge.verdict(word, other) for other in linked if judge.showable(other)}
    fit = [o for o, v in verdicts.items() if Kind.THREAD in v.kinds and not v.same_root]
    # The judge gives the best links first. A familiar word may pass a few, but not many.
    places = {other: place + _obscurity(other, judge) for place, other in enumerate(fit)}
    return sorted(
        fit, key=lambda other: (Kind.THREAD not in verdicts[other].obvious, places[other])
    )


def of_different_roots(
    words: Iterable[Word], judge: Judge, *, limit: int, beside: Sequence[Word] = ()
) -> list[Word]:
    """Return the first words that could join a board with each other and with those `beside`."""
    kept: list[Word] = []
    for word in words:
        if len(kept) == limit:
            break
        if not _clashes(word, [*beside, *kept], judge):
            kept.append(word)
    return kept


def _clashes(word: Word, board: Iterable[Word], judge: Judge) -> bool:
    spelling = judge.spelling(word)
    return any(judge.spelling(other) == spelling or judge.same_root(other, word) for other in board)


def _obscurity(word: Word, judge: Judge) -> int:
    """Return how many places down a list a word goes for being little known."""
    return 0 if judge.familiar(word) else 5 if judge.zipf(word) >= 2.5 else 30


def _most_apart(words: Sequence[Word], rivals: Mapping[Word, set[Word]]) -> list[Word]:
    """Return a largest set of the words in which no two are rivals, preferring earlier words."""
    if not words:
        return []
    first, *rest = words
    ousted = rivals[first].intersection(rest)
    with_first = [first, *_most_apart([word for word in rest if word not in ousted], rivals)]
    # If its rivals are all each other's, at most one of them could take its place.
    if all(ousted - {word} <= rivals[word] for word in ousted):
        return with_first
    return max(with_first, _most_apart(rest, rivals), key=len)


def _hanging(seed: Word, rungs: Sequence[Rung], order: int, judge: Judge) -> list[Rung]:
    """Return words of one order to fill the entries that are left, the plainest first."""
    if len(rungs) == ENTRIES:
        return []
    offers = sorted(
        (place + turn, turn, word, parent.word)
        for turn, parent in enumerate(rungs)
        if parent.order == order - 1
        for place, word in enumerate(synonyms(parent.word, judge))
    )
    board = [seed, *(rung.word for rung in rungs)]
    higher = [seed, *(rung.word for rung in rungs if rung.order < order - 1)]
    found = []
    for *_, word, parent in offers:
        if len(board) > ENTRIES:
            break
        # A word that would land higher does so by a link that is unfit to show.
        if not _clashes(word, board, judge) and not links_to(word, higher, judge):
            found.append(Rung(word, order, parent, judge.verdict(parent, word).loose))
            board.append(word)
    return found
