"""Works out which words are inflections of which."""

import re
from collections import defaultdict
from collections.abc import Iterator

from wordgames.compiler.sources import downloads
from wordgames.compiler.workspace import cached
from wordgames.engine.core.text.words import Word

_SHORT = re.compile(r"(?:qu|[^aeiou]|^)[aeiou][bdgklmnprtvz]$")
_ONE_SHORT_SYLLABLE = re.compile(r"(?:qu|[^aeiou]*)[aeiou][bdgklmnprtvz]")
_CONSONANT_Y = re.compile(r"[^aeiou]y$")


def with_ending(word: Word, ending: str) -> list[Word]:
    """Return the regular spellings of a word with `s`, or with an ending such as `ing`."""
    if _CONSONANT_Y.search(word) and not ending.startswith("i"):
        return [word[:-1] + ("ies" if ending == "s" else "i" + ending)]
    if ending == "s":
        if word.endswith(("o", "ch")):
            return [word + "s", word + "es"]
        return [word + ("es" if word.endswith(("s", "x", "z", "sh")) else "s")]
    if word.endswith("e"):
        kept = ending == "ing" and word.endswith(("ee", "oe", "ye"))
        return [word + ending if kept else word[:-1] + ending]
    doubled = [word + word[-1] + ending] if _SHORT.search(word) else []
    return doubled if _ONE_SHORT_SYLLABLE.fullmatch(word) else [word + ending, *doubled]


def regular_forms(word: Word, parts_of_speech: str) -> Iterator[Word]:
    """Yield a word's regular inflections as a noun (n), verb (v) or adjective (a)."""
    endings = {"n": ["s"], "v": ["s", "ed", "ing"], "a": ["er", "est"]}
    for part in parts_of_speech:
        for ending in endings.get(part, []):
            yield from with_ending(word, ending)
    if "n" in parts_of_speech and word.endswith("man"):
        yield word[:-2] + "en"


@cached
def recorded_bases() -> dict[Word, list[Word]]:
    """Return the bases of the inflections that lemminflect and WordNet record."""
    from lemminflect.core.Lemmatizer import Lemmatizer

    bases: dict[Word, set[Word]] = defaultdict(set)
    for form, lemmas in Lemmatizer()._getLemmaDict().items():
        bases[form].update(*lemmas.values())
    for path in downloads.folder("wordnet").glob("*.exc"):
        for form, *lemmas in map(str.split, path.read_text("utf-8").splitlines()):
            bases[form].update(lemmas)
    return {form: sorted(found - {form}) for form, found in sorted(bases.items())}
