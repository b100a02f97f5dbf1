"""Breadth-first search from both ends, a whole layer at a time so that sets do the work."""

from collections.abc import Callable, Iterable, Iterator, Sequence, Set

Neighbours = Callable[[int], Sequence[int]]
Layers = list[set[int]]


def corridor(
    neighbours: Neighbours,
    sources: Set[int],
    targets: Set[int],
    avoid: Set[int] = frozenset(),
    longest: int | None = None,
) -> Layers | None:
    """The nodes of every shortest path from a source to a target, layer by layer.

    None if no path has `longest` nodes or fewer. Links must work both ways.
    """
    ahead, behind = [set(sources - avoid)], [set(targets - avoid)]
    meeting = ahead[0] & behind[0]
    while not meeting:
        near, far = (ahead, behind) if len(ahead[-1]) <= len(behind[-1]) else (behind, ahead)
        length = len(near) + len(far)
        if not near[-1] or (longest is not None and length > longest):
            return None
        layer, meeting = _advance(neighbours, near[-1], far[-1])
        near.append(meeting or layer.difference(avoid, *near[-2:]))
    return [
        *_narrow(neighbours, meeting, ahead)[::-1],
        meeting,
        *_narrow(neighbours, meeting, behind),
    ]


def rings(neighbours: Neighbours, sources: Set[int]) -> Iterator[set[int]]:
    """The sources, then the nodes one link from them, then two, and so on."""
    inner: Set[int] = frozenset()
    ring = set(sources)
    while ring:
        yield ring
        inner, ring = ring, _around(neighbours, ring) - ring - inner


def _advance(neighbours: Neighbours, near: set[int], far: set[int]) -> tuple[set[int], set[int]]:
    """The nodes next to `near`, and those of them in `far`."""
    layer = _around(neighbours, near)
    return layer, layer & far


def _around(neighbours: Neighbours, nodes: Iterable[int]) -> set[int]:
    return set().union(*map(neighbours, nodes))


def _narrow(neighbours: Neighbours, meeting: set[int], side: Layers) -> Layers:
    """One side's layers, from the meeting outwards, less the nodes that don't lead to it."""
    kept = [meeting]
    for layer in side[-2::-1]:
        kept.append(layer & _around(neighbours, kept[-1]))
    return kept[1:]
