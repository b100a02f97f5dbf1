"""Tells WordNet's slurs and sexual senses by their usage labels and definitions."""

import re

from wordgames.compiler.sources.wordnet import Sense

_USAGES = {"ethnic_slur", "obscenity", "disparagement", "derogation"}
_GLOSS = re.compile(
    r"\b(sexual(?! reproduction)|have sex|intercourse|copulat|genital|penis|vagina|prostitut|erotic"
    r"|homosexual|promiscu|offensive (term|name|word|slang)|derogatory|disparaging term|obscene"
    r"|street names?|(young|attractive|ugly|unpleasant|old) (girl or )?(young )?woman)"
)


def is_labelled_offensive(sense: Sense) -> bool:
    return bool(_USAGES.intersection(sense.usage) or _GLOSS.search(sense.gloss))
