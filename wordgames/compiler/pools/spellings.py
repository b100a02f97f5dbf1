"""Lists the words that Britain and America spell differently, for a group that keeps to one way."""

from wordgames.compiler.sources.corpora import scowl_lists
from wordgames.compiler.workspace import progress, replace
from wordgames.engine.lexicon import open_lexicon
from wordgames.engine.lexicon.audience import SPELLINGS_FILE

COMMAND = "guesses"  # which is the step that reads SCOWL
_LARGEST_SIZE = 60  # of SCOWL's lists: a large desk dictionary


def write_pools() -> list[str]:
    """Write each pair. A word such as "tire" has none, since Britain too spells one sense so."""
    lists = scowl_lists()
    british, american = (
        {word for word, size in lists[name].items() if size <= _LARGEST_SIZE}
        for name in ("british-words", "american-words")
    )
    pairs: dict[str, str] = {}
    for word in sorted(british - american):
        other = open_lexicon().spelling(word)
        if other in american and other not in british:
            pairs.setdefault(other, word)
    heading = "# American>British. Made from SCOWL by `make lexicon`: see ../licenses/scowl.txt."
    lines = (f"{us}>{uk}" for us, uk in sorted(pairs.items()))
    replace(SPELLINGS_FILE, "\n".join([heading, *lines, ""]).encode())
    progress(f"{len(pairs):,} words with two spellings")
    return []
