"""What the server holds in memory because it must be known even when the disk is full."""

from threading import Lock
from typing import Generic, TypeVar

T = TypeVar("T")

_MOST = 20_000


class Unsaved(Generic[T]):
    """Values by secret and by who.

    The secret is the salted hash of a password or a PIN, so a new one starts afresh.
    """

    def __init__(self) -> None:
        self._lock = Lock()
        self._values: dict[tuple[str | None, str], T] = {}

    def get(self, secret: str | None, who: str, stored: T) -> T:
        """Return the value held here, which is newer than any that is stored."""
        return self._values.get((secret, who), stored)

    def set(self, secret: str | None, who: str, value: T) -> None:
        with self._lock:
            self._values[secret, who] = value
            if len(self._values) > _MOST:
                del self._values[next(iter(self._values))]
