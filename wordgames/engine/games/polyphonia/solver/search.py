"""Breadth-first search from both ends, a whole layer at a time so that sets do the work.

Links must work both ways. A path runs from any of the sources to any of the targets, and
`longest` limits how many nodes it has.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence, Set

Neighbours = Callable[[int], Sequence[int]]
Layers = list[Set[int]]


def shortest_path(
    neighbours: Neighbours, sources: Set[int], targets: Set[int], longest: int | None = None
) -> list[int] | None:
    """Return one shortest path, or None if there is none."""
    if not sources.isdisjoint(targets):
        return [min(sources & targets)]
    ahead, behind = [sources], [targets]
    if (link := _meet(neighbours, ahead, behind, frozenset(), longest)) is None:
        return None
    return _retrace(neighbours, link[0], ahead)[::-1] + _retrace(neighbours, link[1], behind)


def corridor(
    neighbours: Neighbours,
    sources: Set[int],
    targets: Set[int],
    avoid: Set[int] = frozenset(),
    longest: int | None = None,
) -> Layers | None:
    """Return the nodes of every shortest path, layer by layer, or None if there is no path."""
    ahead, behind = [sources - avoid], [targets - avoid]
    if both := ahead[0] & behind[0]:
        return [both]
    if _meet(neighbours, ahead, behind, avoid, longest) is None:
        return None
    if len(ahead[-1]) <= len(behind[-1]):
        onward = _narrow(neighbours, ahead[-1], behind)
        return _narrow(neighbours, onward[0], ahead)[::-1] + onward
    back = _narrow(neighbours, behind[-1], ahead)
    return back[::-1] + _narrow(neighbours, back[0], behind)


def rings(neighbours: Neighbours, sources: Set[int]) -> Iterator[set[int]]:
    """Yield the sources, then the nodes one link from them, then two, and so on."""
    inner: Set[int] = frozenset()
    ring = set(sources)
    while ring:
        yield ring
        inner, ring = ring, _around(neighbours, ring) - ring - inner


def _meet(
    neighbours: Neighbours, ahead: Layers, behind: Layers, avoid: Set[int], longest: int | None
) -> tuple[int, int] | None:
    """Add layers to the narrower side until a link joins their last ones, and give that link."""
    while longest is None or len(ahead) + len(behind) <= longest:
        near, far = (ahead, behind) if len(ahead[-1]) <= len(behind[-1]) else (behind, ahead)
        facing, rows = far[-1], []
        for node in near[-1]:
            row = neighbours(node)
            if not facing.isdisjoint(row):
                other = next(filter(facing.__contains__, row))
                return (node, other) if near is ahead else (other, node)
            rows.append(row)
        layer: set[int] = set().union(*rows)
        layer.difference_update(avoid, *near[-2:])
        if not layer:
            break
        near.append(layer)
    return None


def _retrace(neighbours: Neighbours, node: int, side: Layers) -> list[int]:
    """Return a way from a node in a side's last layer back to its first."""
    path = [node]
    for layer in side[-2::-1]:
        path.append(next(filter(layer.__contains__, neighbours(path[-1]))))
    return path


def _narrow(neighbours: Neighbours, nodes: Set[int], side: Layers) -> Layers:
    """Return a side's layers from last to first, with only the nodes that lead to `nodes`."""
    kept = [nodes]
    for layer in reversed(side):
        kept.append(layer & _around(neighbours, kept[-1]))
    return kept[1:]


def _around(neighbours: Neighbours, nodes: Iterable[int]) -> set[int]:
    return set().union(*map(neighbours, nodes))
