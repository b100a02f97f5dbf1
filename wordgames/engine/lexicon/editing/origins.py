"""Says where a verdict comes from, for `wordgames link --why`."""

import functools
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from wordgames.engine.core.forms import are_one_word, readings
from wordgames.engine.core.judge import Kind
from wordgames.engine.core.text.words import Word
from wordgames.engine.lexicon.editing import link_lists
from wordgames.engine.lexicon.editing.corrections import CorrectedLexicon
from wordgames.engine.lexicon.editing.link_lists import EVERY_LIST, LISTS, STRUCK, WEAK, Listed
from wordgames.engine.lexicon.label import Origin
from wordgames.engine.lexicon.layout import NODE

_ORIGINS = {
    Origin.LISTED: "is in the project's own model-labelled lists",
    Origin.DICTIONARY: "has the support of a dictionary",
    Origin.INFERRED: "was inferred from how the words are defined and used",
    Origin.INHERITED: "follows by rule from the links of a related word",
}


class Reason(NamedTuple):
    """One sentence, with the place that it is about if there is one."""

    text: str
    file: str | None = None
    line: int | None = None

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.text}" if self.file else self.text


def reasons(lexicon: CorrectedLexicon, a: Word, b: Word) -> list[Reason]:
    """Return what lies behind the verdict on two words. Only a checkout has the lists' lines."""
    if not all(lexicon.knows(word) and not lexicon.refuses(word) for word in (a, b)):
        return []
    if are_one_word(a, b, lexicon):
        shared = min(readings(a, lexicon) & readings(b, lexicon))
        return [Reason(f"The lexicon reads both as “{shared}”.")]
    corrections_file = _shortened(lexicon.corrections_file)
    found = [
        Reason(
            f"A correction overrules the compiled link: {each.text}", corrections_file, each.line
        )
        for each in lexicon.corrections(a, b)
    ]
    found += map(Reason, _compiled(lexicon, a, b))
    if link_lists.LINKS_FOLDER.is_dir():
        found += list(_in_lists(lexicon, a, b)) or [Reason("No list in data/links has the pair.")]
    if not lexicon.corrections(a, b):
        example = "none" if lexicon.verdict(a, b).kinds else Kind.SPARK
        advice = f"To change this, add a line such as `{a} {b}: {example}` to {corrections_file}."
        found.append(Reason(advice))
    return found


def _compiled(lexicon: CorrectedLexicon, a: Word, b: Word) -> Iterator[str]:
    """Yield what the lexicon file itself can tell."""
    verdict = lexicon.verdict(a, b)
    stored = lexicon.stored_labels(a, b)
    for pair, label in stored.items():
        if set(pair) != {lexicon.spelling(a), lexicon.spelling(b)}:
            kinds = " and ".join(kind.title() for kind in label.kinds if kind is not Kind.ECHO)
            if kinds:
                yield f"They take their {kinds} from “{pair[0]}” and “{pair[1]}”."
    first = next(iter(stored.values()), None)
    if first and first.kinds[0] is not Kind.ECHO and not lexicon.corrections(a, b):
        yield f"The {first.kinds[0].title()} {_ORIGINS[first.origin]}."
    if Kind.ECHO in verdict.kinds and not lexicon.corrections(a, b):
        yield "The Echo comes from their sounds in the CMU Pronouncing Dictionary."
    if verdict.obvious:
        yield "The link is obvious, so par and shown routes may use it."
    elif verdict.kinds and lexicon.suggestable(a, b):
        yield "The link may be played and suggested, but it isn't obvious enough for a route."
    elif verdict.kinds:
        yield "The link may be played, but it is never suggested."
    else:
        yield "The lexicon holds no link between them or their base forms."


def _in_lists(lexicon: CorrectedLexicon, a: Word, b: Word) -> Iterator[Reason]:
    ours, theirs = readings(a, lexicon), readings(b, lexicon)
    index = _index(lexicon, link_lists.LINKS_FOLDER)
    entries = {entry for x in ours for y in theirs for entry in index.get(frozenset((x, y)), ())}
    for pair, line in sorted(entries):
        both = f"“{pair.a}” and “{pair.b}”"
        if pair.list_name == STRUCK:
            text = f"{both} are struck out as far-fetched. Any other list overrules that."
        elif pair.list_name == WEAK:
            text = f"{both} are listed as a weak Spark."
        else:
            grade = "plain" if pair.plain else "fair"
            text = f"{both} are listed as a {grade} {LISTS[pair.list_name].title()}."
        yield Reason(text, _shortened(link_lists.LINKS_FOLDER / f"{pair.list_name}.txt"), line)


@functools.lru_cache(1)
def _index(
    lexicon: CorrectedLexicon, folder: Path
) -> dict[frozenset[Word], list[tuple[Listed, int]]]:
    """Return every listed pair with its line, under the words that the compiler files it under."""

    @functools.cache
    def filed_under(word: Word) -> Word:
        is_node = lexicon.flagged(lexicon.number(word), NODE)
        return lexicon.spelling(word) if is_node else (*lexicon.bases(word), word)[0]

    index = defaultdict(list)
    for name in EVERY_LIST:
        # Phrases and struck pairs keep their inflections.
        key = lexicon.spelling if name in ("phrases", STRUCK) else filed_under
        for line in link_lists.read_lines(folder / f"{name}.txt"):
            for pair in line.pairs(name):
                index[frozenset((key(pair.a), key(pair.b)))].append((pair, line.number))
    return index


def _shortened(path: Path) -> str:
    """Return the path from the current folder if it lies under it."""
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)
