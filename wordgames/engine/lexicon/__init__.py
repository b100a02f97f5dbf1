"""The compiled words, and the judge of how two of them are linked."""

import functools
from pathlib import Path

from wordgames.engine.core.judge import Judge

# A plain path, because a mapped file needs one and importlib.resources is slow to import.
LEXICON_FILE = Path(__file__).parents[2] / "data" / "lexicon.bin"


@functools.cache
def open_lexicon() -> Judge:
    """The lexicon that ships with the package. Threads may share it."""
    from wordgames.engine.lexicon.reader import Lexicon

    return Lexicon(LEXICON_FILE)
