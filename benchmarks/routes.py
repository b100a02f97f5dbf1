"""Finding shortest routes, beside networkx's bidirectional search on the same graph."""

from collections.abc import Callable, Iterator, Sequence, Sized
from statistics import median
from time import perf_counter

import networkx

from benchmarks.figure import Figure
from wordgames.engine.core.dice import Dice
from wordgames.engine.core.judge import Graph
from wordgames.engine.games.polyphonia.puzzle import DIFFICULTIES
from wordgames.engine.games.polyphonia.solver.search import rings, shortest_path
from wordgames.engine.lexicon import open_lexicon

PAIRS = 300
RUNS = 5

Search = Callable[[int, int], Sized | None]


def figures() -> Iterator[Figure]:
    judge = open_lexicon()
    for level, difficulty in DIFFICULTIES.items():
        for obvious in (True, False):
            graph = judge.graph(difficulty.allowed, obvious=obvious)
            stars = {node for node in map(graph.node, judge.stars()) if node is not None}
            name = f"Shortest route, {level}, {'obvious' if obvious else 'accepted'} links"
            yield _race(name, graph, stars)


def _race(name: str, graph: Graph, stars: set[int]) -> Figure:
    """Both search between the same random familiar words, in the graph's main component."""
    hub = max(sorted(stars), key=lambda node: len(graph.neighbours(node)))
    joined = set().union(*rings(graph.neighbours, {hub}))
    loaded = networkx.from_dict_of_lists({node: graph.neighbours(node) for node in joined})
    dice, ends = Dice(name), sorted(stars & joined)
    pairs = [(dice.choice(ends), dice.choice(ends)) for _ in range(PAIRS)]
    searches: list[Search] = [
        lambda a, b: shortest_path(graph.neighbours, {a}, {b}),
        lambda a, b: networkx.bidirectional_shortest_path(loaded, a, b),
    ]
    agree = all(len({len(search(*pair) or ()) for search in searches}) == 1 for pair in pairs)
    runs = [[_milliseconds(search, pairs) for search in searches] for _ in range(RUNS)]
    ours, theirs = map(median, zip(*runs, strict=True))
    return Figure(
        name=name,
        measured=f"{ours:.3f} ms, {ours / theirs:.2f} times the baseline",
        baseline=f"networkx, {theirs:.3f} ms",
        target="no slower, and routes of the same length",
        met=agree and ours <= theirs,
    )


def _milliseconds(search: Search, pairs: Sequence[tuple[int, int]]) -> float:
    started = perf_counter()
    for pair in pairs:
        search(*pair)
    return 1000 * (perf_counter() - started) / len(pairs)
