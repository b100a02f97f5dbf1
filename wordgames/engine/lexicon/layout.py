"""Defines the lexicon file, whose named arrays of little-endian numbers are read through mmap.

Each array has the narrowest type that holds its numbers, so the format sets no limit on words.
"""

import mmap
import struct
import sys
from array import array
from collections.abc import Sequence
from pathlib import Path

from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.judge import ALL_BUT_ROOT, EVERY_KIND, SOUND_AND_SENSE

MAGIC = b"WGLEX001"
HEADER = struct.Struct("<8s16sI")  # magic, version, number of arrays
ENTRY = struct.Struct("<23scII")  # name, type code, offset, size in bytes

# A word's flags.
REFUSED, HIDDEN, FAMILIAR, NODE = 1, 2, 4, 8

# Each of these sets holds the one before. A word's links are stored in that order, in bands, so
# that a graph's neighbours are one slice. A last band holds links to words that are not nodes.
BANDS = (SOUND_AND_SENSE, ALL_BUT_ROOT, EVERY_KIND)
BANDS_PER_WORD = len(BANDS) + 1

STRENGTH_BITS = 4  # a link's mark is its label's number, then these


class Rows:
    """Reads a list of lists that is stored end to end."""

    def __init__(self, arrays: dict[str, Sequence[int]], name: str) -> None:
        self.starts = arrays[f"{name}.starts"]
        self.items = arrays[name]

    def __getitem__(self, row: int) -> Sequence[int]:
        return self.items[self.starts[row] : self.starts[row + 1]]


def read_arrays(path: Path) -> tuple[str, dict[str, Sequence[int]]]:
    """Return the file's version and its arrays."""
    try:
        with path.open("rb") as file:
            data = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        magic, version, count = HEADER.unpack_from(data)
        if magic != MAGIC:
            raise ValueError("another format")
        entries = ENTRY.iter_unpack(data[HEADER.size : HEADER.size + count * ENTRY.size])
        return version.decode(), {
            name.rstrip(b"\0").decode(): _numbers(data, code.decode(), offset, size)
            for name, code, offset, size in entries
        }
    except (OSError, ValueError, struct.error) as error:
        raise Mistake(f"The lexicon {path} is missing or damaged. Reinstall wordgames.") from error


def _numbers(data: memoryview, code: str, offset: int, size: int) -> Sequence[int]:
    if offset + size > len(data):
        raise ValueError("cut short")
    numbers: Sequence[int] = data[offset : offset + size].cast(code)  # type: ignore[call-overload]
    if sys.byteorder == "big":
        numbers = array(code, numbers)
        numbers.byteswap()
    return numbers
