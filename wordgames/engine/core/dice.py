"""Chance from a hash. The methods of `random` may change between Python versions; this can't."""

import os
from _blake2 import blake2b  # This is hashlib's, without the wait for OpenSSL to load.
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


def digest(*parts: object) -> int:
    """Return a 64-bit number that depends only on how the parts print."""
    text = "\x1f".join(map(str, parts)).encode(errors="surrogatepass")
    return int.from_bytes(blake2b(text, digest_size=8).digest(), "big")


def token(size: int = 8) -> str:
    """Return `size` random bytes in hex, for use as an id, a salt or a private seed."""
    return os.urandom(size).hex()


def permuted(pool: Iterable[str], *parts: object) -> list[str]:
    """Return the pool in an order set by the parts. A word keeps its rank as others come and go."""
    prefix = digest(*parts)
    return sorted(pool, key=lambda word: blake2b(f"{prefix}{word}".encode()).digest())


class Dice:
    """A stream of choices, the same on every machine for the same parts."""

    def __init__(self, *parts: object) -> None:
        self._key = digest(*parts)
        self._rolls = 0

    def below(self, limit: int) -> int:
        self._rolls += 1
        return digest(self._key, self._rolls) % limit

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def sample(self, items: Iterable[T], count: int) -> list[T]:
        """Return up to `count` of the items, in a random order."""
        pool = list(items)
        for place in range(min(count, len(pool))):
            other = place + self.below(len(pool) - place)
            pool[place], pool[other] = pool[other], pool[place]
        return pool[:count]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return self.sample(items, len(items))
