"""The plain word lists that ship with the package."""

import re
from pathlib import Path

from wordgames.engine.core.text.words import Word

# Not importlib.resources, whose import alone would be felt at start-up.
SHIPPED = Path(__file__).parents[3] / "data"


def shipped(name: str) -> list[Word]:
    return words_in(SHIPPED / name)


def words_in(path: Path) -> list[Word]:
    """Return a file's words, in order and once each. A `#` starts a comment."""
    return list(dict.fromkeys(re.sub("#.*", "", path.read_text("utf-8-sig")).split()))
