"""The best round from a seed."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from wordgames.engine.core.bands import Band
from wordgames.engine.core.judge import Judge, Kind
from wordgames.engine.core.text.shipped import shipped
from wordgames.engine.core.text.words import Word
from wordgames.engine.games.ladder.board import links_to
from wordgames.engine.games.ladder.puzzle import ENTRIES, FEWEST_FIRSTS, KNOWN_BY, LAST_ORDER, Rung

_EARLY = 8  # years
_SHARED = 3  # parents, beyond which a word is no surer to keep to their sense

# Whether a round may count a word, given the word that it would hang from.
Counts = Callable[[Word, Word], bool]


class Best(NamedTuple):
    rungs: tuple[Rung, ...]  # in an order that can be played
    proven: bool  # that no round of such words scores more

    @property
    def score(self) -> int:
        return sum(rung.points for rung in self.rungs)

    @property
    def firsts(self) -> int:
        return sum(rung.order == 1 and not rung.loose for rung in self.rungs)

    def is_full(self, band: Band) -> bool:
        """Return whether there is enough in it to make a puzzle for the band."""
        # A child knows too few synonyms to be asked for twenty.
        fills = len(self.rungs) == ENTRIES or band is not Band.ADULT
        return fills and self.firsts >= FEWEST_FIRSTS


def is_true_synonym(a: Word, b: Word, judge: Judge) -> bool:
    """Return whether a Thread is strict and, between familiar words, obvious too.

    Familiar words have many senses, and a Thread that is not obvious often rests on a rare one.
    An inflection's Thread must be its own: `refuge` lands on `sheltered`, but means `shelter`.
    """
    if judge.bases(a) and b not in judge.links(a, Kind.THREAD):
        return False
    # The youngest know so few synonyms that without the near ones, seeds would repeat in a year.
    if judge.band is not Band.SIX_TO_SEVEN and _is_only_near(a, b, judge):
        return False
    verdict = judge.verdict(a, b)
    plain = Kind.THREAD in verdict.obvious or not (judge.familiar(a) and judge.familiar(b))
    return plain and not verdict.loose


def known_synonym(tier: str, judge: Judge) -> Counts:
    """Return the test for par's words: true synonyms that the tier's and band's players know."""
    oldest = judge.band.top_age or KNOWN_BY[tier]

    def counts(parent: Word, word: Word) -> bool:
        age = judge.dealt_from(word)
        if age is None or age > oldest:
            return False
        # An early word that is not familiar is a function word or an inflection, such as "just".
        known = judge.familiar(word) or (judge.band is Band.ADULT and age > _EARLY)
        return known and is_true_synonym(parent, word, judge)

    return counts


def par_round(seed: Word, tier: str, judge: Judge) -> Best:
    """Return the best round of true synonyms that the players know.

    Every seed in a pool has a full one. A word that someone has chosen may not, and then harder
    words count too. Looser links count only if it has no true synonym at all.
    """
    best = best_round(seed, known_synonym(tier, judge), judge)
    if not best.is_full(judge.band):
        best = best_round(seed, lambda parent, word: not judge.verdict(parent, word).loose, judge)
    return best if best.rungs else best_round(seed, lambda parent, word: True, judge)


def best_round(seed: Word, counts: Counts, judge: Judge) -> Best:
    """Fill the board with as many first-order words as fit, and then with each lower order.

    No round has more first-order words, so it is proven best if the rest are all second-order.
    """
    firsts = [word for word in synonyms(seed, judge) if counts(seed, word)]
    chosen = of_different_roots(firsts, judge, limit=ENTRIES)
    if len(chosen) < ENTRIES:
        rivals = {a: {b for b in firsts if a != b and judge.same_root(a, b)} for a in firsts}
        chosen = _most_apart(firsts, rivals)[:ENTRIES]
    rungs = [Rung(word, 1, seed, judge.verdict(seed, word).loose) for word in chosen]
    for order in range(2, LAST_ORDER + 1):
        rungs += _hanging(seed, rungs, order, counts, judge)
    return Best(tuple(rungs), proven=len(rungs) == ENTRIES and rungs[-1].order <= 2)


@lru_cache(maxsize=4096)
def synonyms(word: Word, judge: Judge) -> Sequence[Word]:
    """Return the words that would land on this one and are fit to show, the plainest first."""
    fit = [other for other in _threads(word, judge) if _lands(word, other, judge)]
    # The judge gives the best links first. A familiar word may pass a few, but not many.
    places = {other: place + _obscurity(other, judge) for place, other in enumerate(fit)}
    obvious = {other for other in fit if Kind.THREAD in judge.verdict(word, other).obvious}
    return sorted(fit, key=lambda other: (other not in obvious, places[other]))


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


def _is_only_near(a: Word, b: Word, judge: Judge) -> bool:
    return "~".join(sorted(map(judge.spelling, (a, b)))) in _near_pairs()


@cache
def _near_pairs() -> frozenset[str]:
    """Return the strict Threads that were read and found to be only near synonyms."""
    return frozenset(shipped("seeds/near.txt"))


def _threads(word: Word, judge: Judge) -> Iterable[Word]:
    forms = [word, *judge.bases(word)]
    return dict.fromkeys(other for form in forms for other in judge.links(form, Kind.THREAD))


def _lands(parent: Word, word: Word, judge: Judge) -> bool:
    verdict = judge.verdict(parent, word)
    return Kind.THREAD in verdict.kinds and not verdict.same_root and judge.showable(word)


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


def _hanging(
    seed: Word, rungs: Sequence[Rung], order: int, counts: Counts, judge: Judge
) -> list[Rung]:
    """Return words of one order to fill the entries that are left.

    A round's start waits for this, so a word is judged only when its turn comes.
    """
    if len(rungs) == ENTRIES:
        return []
    board = [seed, *(rung.word for rung in rungs)]
    higher = [seed, *(rung.word for rung in rungs if rung.order < order - 1)]
    found = []
    for word, parents in _offers([rung.word for rung in rungs if rung.order == order - 1], judge):
        if word in board:
            continue
        parent = next((p for p in parents if counts(p, word) and _lands(p, word, judge)), None)
        # A word that would land higher does so by a link that par may not count.
        if parent and not links_to(word, higher, judge) and not _clashes(word, board, judge):
            found.append(Rung(word, order, parent, judge.verdict(parent, word).loose))
            board.append(word)
            if len(board) > ENTRIES:
                break
    return found


def _offers(parents: Sequence[Word], judge: Judge) -> list[tuple[Word, list[Word]]]:
    """Return each word that is linked to any of the parents, with those parents, the best first.

    A word that several parents share keeps to the seed's sense, so such words come first.
    """
    ranked = sorted(
        (place + turn, word, parent)
        for turn, parent in enumerate(parents)
        for place, word in enumerate(_threads(parent, judge))
    )
    offers: dict[Word, list[Word]] = {}
    for _, word, parent in ranked:
        offers.setdefault(word, []).append(parent)
    return sorted(offers.items(), key=lambda offer: -min(len(offer[1]), _SHARED))
