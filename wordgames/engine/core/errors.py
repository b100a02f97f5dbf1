"""Mistakes that a front reports in one line, never as a traceback."""

from pathlib import Path


class Mistake(Exception):
    """A request that can't be met. Its text is a sentence for the person who made it."""


class Refusal(Mistake):
    """A move against the rules. It costs nothing and changes nothing."""


class NotFound(Mistake):
    """No such thing, or none that this player may know of."""


class Forbidden(Mistake):
    """Something that exists but is closed to this player, or closed for now."""


class StoreError(Mistake):
    """The records can't be read or written. Whatever was stored is left as it was."""


class Damaged(StoreError):
    """A record file that makes no sense. It is never overwritten."""

    def __init__(self, path: Path) -> None:
        super().__init__(
            f"The record file {path} is damaged and was left as it is. "
            "Restore it from a backup, or move it away to start that record afresh."
        )
        self.path = path
