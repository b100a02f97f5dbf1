"""Wrapping styled words, whose colour codes take no room."""

from collections.abc import Sequence

from click import unstyle

WIDTH = 79


def labelled(label: str, items: Sequence[str], between: str = ", ", margin: int = 11) -> list[str]:
    """Wrap the items under each other after a label. With no items there are no lines."""
    lines: list[str] = []
    for item in items:
        if not lines:
            lines.append(label + " " * (margin - len(unstyle(label))) + item)
        elif len(unstyle(lines[-1] + between + item)) < WIDTH:
            lines[-1] += between + item
        else:
            lines[-1] += between.rstrip()
            lines.append(" " * margin + item)
    return lines
