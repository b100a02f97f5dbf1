"""Opens the compiled words, which judge how two of them are linked."""

import functools
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wordgames.engine.lexicon.editing.corrections import CorrectedLexicon

# A plain path, because a mapped file needs one and importlib.resources is slow to import.
LEXICON_FILE = Path(__file__).parents[2] / "data" / "lexicon.bin"
CORRECTIONS_FILE = LEXICON_FILE.with_name("corrections.txt")


@functools.cache
def open_lexicon() -> "CorrectedLexicon":
    """Return the lexicon that ships with the package. Threads may share it."""
    from wordgames.engine.lexicon.editing.corrections import CorrectedLexicon

    return CorrectedLexicon(LEXICON_FILE, CORRECTIONS_FILE)
