"""What makes one route fit to be par, and better to show than another."""

from itertools import combinations, pairwise

from wordgames.engine.core.judge import Judge, Kind
from wordgames.engine.games.polyphonia.puzzle import Star

Route = tuple[Star, ...]


def is_fair(route: Route, judge: Judge) -> bool:
    """Return whether a route has two or more kinds, no two Echoes running, and no shared root."""
    kinds = [step.kind for step in route]
    words = [route[0].parent, *(step.word for step in route)]
    return (
        len(set(kinds)) > 1
        and (Kind.ECHO, Kind.ECHO) not in pairwise(kinds)
        and not any(judge.same_root(a, b) for a, b in combinations(words, 2))
    )


def strain(route: Route, judge: Judge) -> int:
    """Return how hard a route is to think of. Rare words, rhymes and doubtful links add to it."""
    rarity = sum(max(0, 45 - round(10 * judge.zipf(step.word))) for step in route[:-1])
    kinds = [step.kind for step in route]
    return rarity + 20 * doubts(route, judge) + 2 * kinds.count(Kind.ECHO) - 4 * len(set(kinds))


def doubts(route: Route, judge: Judge) -> int:
    """Count the links of a route that are accepted without being obvious."""
    return sum(step.kind not in judge.verdict(step.parent, step.word).obvious for step in route)
