"""A judge with a group's house rules lying over it."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from wordgames.engine.core.bands import YOUNGEST
from wordgames.engine.core.dice import digest
from wordgames.engine.core.judge import EVERY_KIND, Graph, Judge, Kind, Kinds, Verdict
from wordgames.engine.core.text.words import Word
from wordgames.engine.lexicon.house_graph import HouseGraph

ADD, BLOCK = "add", "block"
NEW_WORD_ZIPF = 2.0  # a rare word
# The endings of a word that the lexicon lacks, each with what it takes the place of.
_ENDINGS = (("s", ""), ("es", ""), ("ies", "y"), ("ed", ""), ("ed", "e"), ("ing", ""), ("ing", "e"))


class Rule(NamedTuple):
    """Adds or blocks one word, or the link between two."""

    action: str
    words: tuple[Word, ...]
    kind: Kind | None = None  # of an added link
    # Worked out once, when a word that the lexicon lacks is added:
    stem: str = ""
    family: tuple[Word, ...] = ()  # known words with that stem
    rhymes: tuple[Word, ...] = ()


def blocked_by(rule: Rule, base: Judge) -> set[Word]:
    """Return the words that a rule blocks. Guns takes gun with it, but rose doesn't take rise."""
    if rule.action != BLOCK or len(rule.words) != 1:
        return set()
    word = base.spelling(rule.words[0])
    stands_alone = base.graph(EVERY_KIND, obvious=False).node(word) is not None
    return {word} if stands_alone else {word, *base.bases(word)}


class HouseJudge(Judge):
    """An added link counts as obvious, since the host vouches for it. A block beats everything."""

    def __init__(self, base: Judge, rules: Sequence[Rule]) -> None:
        self._base = base
        self._version = f"{base.version}+{digest(*rules):016x}"[: len(base.version) + 9]
        singles = [(rule, base.spelling(rule.words[0])) for rule in rules if len(rule.words) == 1]
        self._blocked = frozenset(word for rule in rules for word in blocked_by(rule, base))
        self._added = {word: rule for rule, word in singles if rule.action == ADD}
        self._new = {word: rule for word, rule in self._added.items() if not base.knows(word)}
        # What is ruled between each word and others: a rule, or None for a new word's rhyme.
        self._ruled: dict[Word, dict[Word, Rule | None]] = defaultdict(dict)
        for word, rule in self._new.items():
            for rhyme in map(base.spelling, rule.rhymes):
                self._ruled[word][rhyme] = self._ruled[rhyme][word] = None
        self._rhymes = {word: set(others) for word, others in self._ruled.items()}
        for rule in rules:
            if len(rule.words) == 2:
                a, b = map(base.spelling, rule.words)
                self._ruled[a][b] = self._ruled[b][a] = rule
        self._graphs: dict[tuple[Kinds, bool], Graph] = {}

    @property
    def version(self) -> str:
        return self._version

    def dealt_from(self, word: Word) -> int | None:
        return YOUNGEST if self.vouches(word) else self._base.dealt_from(word)

    @property
    def blocked(self) -> frozenset[Word]:
        return self._blocked

    def knows(self, word: Word) -> bool:
        return self._base.knows(word) or not self._new.keys().isdisjoint(self._readings(word))

    def vouches(self, word: Word) -> bool:
        return self.spelling(word) in self._added

    def refuses(self, word: Word) -> bool:
        return self._base.refuses(word) or self._is_blocked(word)

    def showable(self, word: Word) -> bool:
        shown = self._base.showable(word) if self._base.knows(word) else self.knows(word)
        return shown and not self._is_blocked(word)

    def familiar(self, word: Word) -> bool:
        return self._base.familiar(word) and not self._is_blocked(word)

    def zipf(self, word: Word) -> float:
        return NEW_WORD_ZIPF if word in self._new else self._base.zipf(word)

    def spelling(self, word: Word) -> Word:
        return self._base.spelling(word)

    def bases(self, word: Word) -> tuple[Word, ...]:
        if self._base.knows(word) or word in self._new:
            return self._base.bases(word)
        stems = (word.removesuffix(end) + was for end, was in _ENDINGS if word.endswith(end))
        return tuple(stem for stem in stems if stem in self._new or stem in self._blocked)

    def same_root(self, a: Word, b: Word) -> bool:
        (ours, our_stems), (theirs, their_stems) = self._kin(a), self._kin(b)
        shared = any(self._base.same_root(x, y) for x in ours for y in theirs)
        return shared or not our_stems.isdisjoint(their_stems)

    def verdict(self, a: Word, b: Word) -> Verdict:
        rules = self._rules_between(a, b)
        if self.refuses(a) or self.refuses(b) or any(rule.action == BLOCK for rule in rules):
            return Verdict(same_root=self.same_root(a, b))
        verdict = self._base.verdict(a, b)
        if self._new:
            rhymed = self.spelling(b) in self._rhymes.get(self.spelling(a), ())
            kinds = verdict.kinds + (Kind.ECHO,) * rhymed
            verdict = verdict._replace(kinds=kinds, same_root=self.same_root(a, b))
        for rule in rules:
            verdict = _with_link(verdict, rule)
        return verdict

    def links(self, word: Word, kind: Kind, *, obvious: bool = False) -> list[Word]:
        ruled = dict.fromkeys(o for each in self._readings(word) for o in self._ruled.get(each, ()))
        verdicts = {other: self.verdict(word, other) for other in ruled}
        ours = [
            other
            for other, verdict in verdicts.items()
            if kind in (verdict.obvious if obvious else verdict.kinds)
            and self.suggestable(word, other)
        ]
        theirs = [] if self._is_blocked(word) else self._base.links(word, kind, obvious=obvious)
        return ours + [o for o in theirs if o not in ruled and not self._is_blocked(o)]

    def graph(self, allowed: Kinds, *, obvious: bool) -> Graph:
        def joined(a: Word, b: Word) -> bool:
            verdict = self.verdict(a, b)
            return verdict.named(allowed) in (verdict.obvious if obvious else verdict.kinds)

        if (allowed, obvious) not in self._graphs:
            base = self._base.graph(allowed, obvious=obvious)
            graph = HouseGraph(base, self._ruled, self._blocked, joined, self.spelling)
            self._graphs[allowed, obvious] = graph
        return self._graphs[allowed, obvious]

    def suggestable(self, a: Word, b: Word) -> bool:
        if not (self.showable(a) and self.showable(b)):
            return False
        if rules := self._rules_between(a, b):
            return all(rule.action == ADD for rule in rules)
        rhymed = self.spelling(b) in self._rhymes.get(self.spelling(a), ())
        return rhymed or self._base.suggestable(a, b)

    def stars(self) -> Sequence[Word]:
        stars = self._base.stars()
        return [word for word in stars if word not in self._blocked] if self._blocked else stars

    def _readings(self, word: Word) -> tuple[Word, ...]:
        return self.spelling(word), *self.bases(word)

    def _is_blocked(self, word: Word) -> bool:
        return bool(self._blocked) and not self._blocked.isdisjoint(self._readings(word))

    def _kin(self, word: Word) -> tuple[list[Word], set[str]]:
        """Return the word with a new word's family, and that new word's stem."""
        rules = [self._new[each] for each in self._readings(word) if each in self._new]
        return [word, *(kin for r in rules for kin in r.family)], {r.stem for r in rules}

    def _rules_between(self, a: Word, b: Word) -> list[Rule]:
        """Return the rules on two words or their bases. A rhyme goes by the form alone."""
        ours, theirs = self._readings(a), self._readings(b)
        return [
            rule
            for x in ours
            for y in theirs
            if (rule := self._ruled.get(x, {}).get(y))
            and (rule.kind is not Kind.ECHO or (x, y) == (ours[0], theirs[0]))
            and set(ours).isdisjoint(theirs)
        ]


def _with_link(verdict: Verdict, rule: Rule) -> Verdict:
    """Return the verdict with an added link's kind as the one to name."""
    named = (rule.kind,) if rule.kind else ()
    return verdict._replace(
        kinds=tuple(dict.fromkeys(named + verdict.kinds)),
        obvious=tuple(dict.fromkeys(named + verdict.obvious)),
        loose=verdict.loose and rule.kind is not Kind.THREAD,
        phrase=verdict.phrase or (" ".join(rule.words) if rule.kind is Kind.FUSION else None),
    )
