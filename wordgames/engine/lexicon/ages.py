"""The age at which a word is learnt. Common words are model-labelled, and the rest estimated."""

from functools import cache

from wordgames.engine.core.bands import ADULT_FROM
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.text.shipped import SHIPPED

AGES_FILE = SHIPPED / "dictionary" / "ages.txt"
UNFIT = "unfit"  # heads the line of words that are never dealt to a child

# A straight line fitted to the ages that people report for words that have no label here.
_BASE_AGE, _YEARS_PER_ZIPF, _YEARS_PER_LETTER = 11.8, -0.5, 0.16


def age_of(entry: str, judge: Judge) -> int | None:
    """Return the age at which most people know a word or a term, or None if it is unknown."""
    if rated := _rated(entry, judge):
        return _lines()[0][rated]
    if not judge.knows(entry):
        return None
    return round(_BASE_AGE + _YEARS_PER_ZIPF * judge.zipf(entry) + _YEARS_PER_LETTER * len(entry))


def dealt_from(word: str, judge: Judge) -> int | None:
    """Return the youngest age at which a word may be dealt. An estimate is never trusted here."""
    ages, unfit = _lines()
    rated = _rated(word, judge)
    if rated is None:
        return None
    return max(ages[rated], ADULT_FROM) if rated in unfit else ages[rated]


def _rated(entry: str, judge: Judge) -> str | None:
    """Return the labelled word that stands for this one: itself, its spelling or its base."""
    ages = _lines()[0]
    if entry in ages:
        return entry
    return next(
        (form for form in (judge.spelling(entry), *judge.bases(entry)) if form in ages), None
    )


@cache
def _lines() -> tuple[dict[str, int], frozenset[str]]:
    """Return each entry's age, and the unfit entries. A line is `AGE:entry,entry`."""
    lines = dict(line.split(":") for line in AGES_FILE.read_text("utf-8").splitlines()[1:])
    unfit = frozenset(lines.pop(UNFIT).split(","))
    ages: dict[str, int] = {}
    for age, entries in lines.items():
        ages.update(dict.fromkeys(entries.split(","), int(age)))
    return ages, unfit
