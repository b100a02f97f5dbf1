"""Remake the lists that depend on the compiled lexicon: `python -m wordgames.compiler.puzzles`."""

import sys

from wordgames.compiler.crossings import write_crossings
from wordgames.compiler.seeds import write_seeds
from wordgames.engine.lexicon import open_lexicon

if __name__ == "__main__":
    if shortages := write_seeds(open_lexicon()) + write_crossings():
        sys.exit("\n".join(shortages))
