"""The plain word lists that ship with the package."""

from pathlib import Path

from wordgames.engine.core.text.words import Word

# Not importlib.resources, whose import alone would be felt at start-up.
SHIPPED = Path(__file__).parents[3] / "data"


def shipped(name: str) -> list[Word]:
    return words_in(SHIPPED / name)


def words_in(path: Path) -> list[Word]:
    """Return a file's words, in order and once each. A `#` starts a comment."""
    lines = path.read_text("utf-8-sig").splitlines()
    return list(dict.fromkeys(word for line in lines for word in line.partition("#")[0].split()))
