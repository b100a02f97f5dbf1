"""Age bands and spellings, which say who a puzzle is dealt to."""

import re
from enum import StrEnum

from wordgames.engine.core.errors import Mistake

YOUNGEST, OLDEST = 4, 120


class Band(StrEnum):
    """Puzzle codes count on this order, so add a new band at the end."""

    ADULT = "adult"
    SIX_TO_SEVEN = "6-7"
    EIGHT_TO_NINE = "8-9"
    TEN_TO_TWELVE = "10-12"

    @property
    def top_age(self) -> int | None:
        """The age at which most children know every word that is dealt. Adults have none."""
        return None if self is Band.ADULT else int(self.rpartition("-")[2])

    @property
    def guided(self) -> bool:
        """Whether its players get the extra help that keeps a young child from being stuck."""
        return self in (Band.SIX_TO_SEVEN, Band.EIGHT_TO_NINE)

    @property
    def label(self) -> str:
        return "Adult" if self is Band.ADULT else f"Ages {self.replace('-', '–')}"


CHILD_BANDS = (Band.SIX_TO_SEVEN, Band.EIGHT_TO_NINE, Band.TEN_TO_TWELVE)
BANDS_BY_AGE = (*CHILD_BANDS, Band.ADULT)
ADULT_FROM = 13


class Spelling(StrEnum):
    """How the words that are dealt are spelt. Players may always type either."""

    EITHER = "either"
    BRITISH = "british"
    AMERICAN = "american"


def band_for_age(years: int) -> Band:
    """Return the band for a player of this age. Raises a Mistake if it is out of range."""
    if not YOUNGEST <= years <= OLDEST:
        raise Mistake(f"An age is a whole number of years, from {YOUNGEST} to {OLDEST}.")
    return next(band for band in BANDS_BY_AGE if years <= (band.top_age or OLDEST))


def read_band(text: str) -> Band:
    """Return the band with this name, or the band for this age. Raises a Mistake."""
    if text in tuple(Band):
        return Band(text)
    if re.fullmatch(r"-?[0-9]{1,9}", text):
        return band_for_age(int(text))
    raise Mistake(f"Give an age from {YOUNGEST} to {OLDEST}, or a band: {', '.join(BANDS_BY_AGE)}.")
