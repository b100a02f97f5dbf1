"""What the games ask about words. The lexicon answers, or house rules that lie over it."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple, Protocol

from wordgames.engine.core.bands import ADULT_FROM, Band
from wordgames.engine.core.text.words import Word


class Kind(StrEnum):
    """The six kinds of link. All work in both directions."""

    ECHO = "echo"
    THREAD = "thread"
    RIFT = "rift"
    FUSION = "fusion"
    ROOT = "root"
    SPARK = "spark"


Kinds = frozenset[Kind]

EVERY_KIND: Kinds = frozenset(Kind)
ALL_BUT_ROOT: Kinds = EVERY_KIND - {Kind.ROOT}
SOUND_AND_SENSE: Kinds = frozenset({Kind.ECHO, Kind.THREAD, Kind.RIFT})


class Verdict(NamedTuple):
    """How two words are linked. A word and its own inflection or other spelling have no kinds."""

    kinds: tuple[Kind, ...] = ()  # every kind that fits, the one a person would name first
    obvious: tuple[Kind, ...] = ()  # those of them that nearly anyone would agree with
    loose: bool = False  # a Thread only as a looser link
    same_root: bool = False
    phrase: str | None = None  # for a Fusion: "butterfly", "ice cream"

    def named(self, allowed: Kinds) -> Kind | None:
        """Return the kind to name when only `allowed` count, or None if the pair doesn't get
        through.
        """
        kinds = [kind for kind in self.kinds if kind in allowed]
        if self.kinds[:1] == (Kind.ROOT,) and Kind.ROOT not in allowed:
            # A rose goes with "flower", and is loosely like one, only because it is one.
            implied = (Kind.SPARK, Kind.THREAD) if self.loose else (Kind.SPARK,)
            kinds = [kind for kind in kinds if kind not in implied]
        return kinds[0] if kinds else None


class Graph(Protocol):
    """Base words as numbers, joined where a link of some set of kinds gets through."""

    def node(self, word: Word) -> int | None:
        """Return the number of exactly this word, in either spelling, or None if it has none."""

    def word(self, node: int) -> Word:
        """Return the word with this number."""

    def neighbours(self, node: int) -> Sequence[int]:
        """Return the nodes one link away, in an order that is the same on every machine."""


class Judge(Protocol):
    """Every question takes folded words, and an unknown word is never an error."""

    def __hash__(self) -> int:
        """Hash by identity, so that what is worked out from a judge can be cached."""
        return id(self)

    @property
    def version(self) -> str:
        """Changes whenever any answer could."""

    @property
    def band(self) -> Band:
        """The age band that it deals words to."""
        return Band.ADULT

    @property
    def blocked(self) -> frozenset[Word]:
        """The words that a host has blocked, by `spelling`. Their inflections are blocked too."""
        return frozenset()

    def spelt(self, word: Word) -> Word:
        """Return the word in the spelling, British or American, in which it is to be dealt."""
        return word

    def dealt_from(self, word: Word) -> int | None:
        """Return the youngest age at which it may be dealt, or None if it has not been rated."""

    def suits(self, word: Word) -> bool:
        """Return whether the band's players know the word, and it is fit for them."""
        top = self.band.top_age
        return top is None or (self.dealt_from(word) or ADULT_FROM) <= top

    def knows(self, word: Word) -> bool:
        """Return whether this is a word at all, in any inflection or spelling."""

    def vouches(self, word: Word) -> bool:
        """Return whether a host has added it, which makes it a word in every game."""

    def refuses(self, word: Word) -> bool:
        """Return whether it is a slur or obscenity, which is never stored or repeated back."""

    def showable(self, word: Word) -> bool:
        """Return whether the game itself may put it forward, as an answer, seed, hint or step."""

    def familiar(self, word: Word) -> bool:
        """Return whether it is a showable base word that a twelve-year-old knows, and fit to be a
        star.
        """

    def zipf(self, word: Word) -> float:
        """Return how common it is: 6 is once in a thousand words, 3 in a million, 0 unknown."""

    def spelling(self, word: Word) -> Word:
        """Return the one spelling that stands for both its British and its American form."""

    def bases(self, word: Word) -> tuple[Word, ...]:
        """Return the words it is an inflection of, by `spelling`: leaves gives leaf and leave."""

    def same_root(self, a: Word, b: Word) -> bool:
        """Return whether they share a root, as discord and discordant do, unlike corn, corner."""

    def verdict(self, a: Word, b: Word) -> Verdict:
        """Return how the two are linked, by their own links and their bases'.

        Rhymes go by the form.
        """

    def links(self, word: Word, kind: Kind, *, obvious: bool = False) -> list[Word]:
        """Return the base words linked to it by `kind` that are fit to suggest, best first."""

    def graph(self, allowed: Kinds, *, obvious: bool) -> Graph:
        """Return the accepted or obvious links for which `Verdict.named(allowed)` is a kind."""

    def suggestable(self, a: Word, b: Word) -> bool:
        """Return whether the game may show this link, which is neither offensive nor obscure."""

    def stars(self) -> Sequence[Word]:
        """Return every familiar word, in alphabetical order."""
