"""Pairs British and variant spellings with the American ones that stand for them."""

import re
from collections.abc import Container, Iterable, Iterator

from wordgames.engine.core.text.words import Word

RULES = [
    (r"(?<=...)([iy])s(?=e|ing|a[bnt])", r"\1z"),
    (r"(?<=..)our", "or"),
    (r"(?<=..[tbgvh])re(?=s?$|[b-df-z]..)", "er"),
    (r"(?<=..[tbgvh])r(?=ed$|ing$)", "er"),
    (r"(?<=..[aeiou])ll(?=ed|ing|er|or|ous|ist|en$|ery)", "l"),
    (r"(?<=[aio])l(?=s?$|ment|ful)", "ll"),
    (r"[ao]e(?=[a-z]{2})", "e"),
    (r"oeu", "eu"),
    (r"(?<=..)ence", "ense"),
    (r"(?<=..)ogue", "og"),
    (r"mme(?=s?$)", "m"),
    (r"(?<=[gkzv])e(?=ment|abl|ing)", ""),
]


def american(
    others: Iterable[Word], standard: Container[Word], irregular: list[tuple[Word, Word]]
) -> dict[Word, Word]:
    """Return the standard spelling of each of the `others` that has one."""
    rules = [(re.compile(old), new) for old, new in [*irregular, *RULES]]
    found = {}
    for word in others:
        once = list(_respellings(word, rules))
        twice = (again for first in once for again in _respellings(first, rules))
        if match := next((w for w in (*once, *twice) if w in standard and w != word), None):
            found[word] = match
    found |= dict(irregular)
    chosen = {new for _, new in irregular}
    return {
        old: found.get(new, new) if new not in chosen else new
        for old, new in found.items()
        if old not in chosen
    }


def _respellings(word: Word, rules: list[tuple[re.Pattern[str], str]]) -> Iterator[Word]:
    for pattern, new in rules:
        for match in pattern.finditer(word):
            yield word[: match.start()] + match.expand(new) + word[match.end() :]
