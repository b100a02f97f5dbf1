"""A small made-up judge, so that tests of the rules don't move when the lexicon does."""

from wordgames.engine.core.game import Modes, Remark
from wordgames.engine.core.judge import Judge, Kind, Verdict
from wordgames.engine.core.round import Round


class MadeUpJudge(Judge):
    """Each line of `links` is `WORD OTHER,OTHER... KIND...`.

    A kind with `?` after it is accepted but not obvious, `loose` is a looser Thread, and `unfit`
    marks a link that may not be shown. A Fusion's phrase is its two words as written.
    """

    version = "made-up"

    def __init__(
        self, links, *, words="", spellings=None, bases=None, roots=(), hidden="", ages=None
    ):
        self._ages = ages or {}
        self._spellings, self._bases = spellings or {}, bases or {}
        self._roots = [set(family.split()) for family in roots]
        self._hidden = {*hidden.split(), "curse"}
        self._links = {}
        for line in links.strip().splitlines():
            word, others, *marks = line.split()
            for other in others.split(","):
                self._links[word, other] = self._links[other, word] = marks, f"{word} {other}"
        self._nodes = sorted({word for word, _ in self._links} - set(self._bases))
        self._known = {*self._nodes, *words.split(), *self._bases, *self._hidden}

    def knows(self, word):
        return self.spelling(word) in self._known

    def dealt_from(self, word):
        return self._ages.get(word, 5)

    def vouches(self, word):
        return False

    def refuses(self, word):
        return "curse" in (word, *self.bases(word))

    def showable(self, word):
        return self.knows(word) and self._hidden.isdisjoint({word, *self.bases(word)})

    def familiar(self, word):
        return self.showable(word) and not self.bases(word)

    def zipf(self, word):
        return 4.0 if self.knows(word) else 0.0

    def spelling(self, word):
        return self._spellings.get(word, word)

    def bases(self, word):
        return tuple(self._bases.get(word, "").split())

    def same_root(self, a, b):
        ours, theirs = set(self._readings(a)), set(self._readings(b))
        return bool(ours & theirs) or any(
            ours & family and theirs & family for family in self._roots
        )

    def verdict(self, a, b):
        marks, phrase = self._marks(a, b)
        named = [mark.replace("loose", "thread?") for mark in marks if mark != "unfit"]
        return Verdict(
            kinds=tuple(Kind(mark.rstrip("?")) for mark in named),
            obvious=tuple(Kind(mark) for mark in named if "?" not in mark),
            loose="loose" in marks,
            same_root=self.same_root(a, b),
            phrase=phrase if any("fusion" in mark for mark in marks) else None,
        )

    def suggestable(self, a, b):
        return self.showable(a) and self.showable(b) and "unfit" not in self._marks(a, b)[0]

    def links(self, word, kind, *, obvious=False):
        verdicts = {other: self.verdict(word, other) for other in self._nodes}
        found = [o for o, v in verdicts.items() if kind in (v.obvious if obvious else v.kinds)]
        return [other for other in found if self.suggestable(word, other)]

    def graph(self, allowed, *, obvious):
        return _Graph(self, allowed, obvious)

    def stars(self):
        return list(filter(self.familiar, self._nodes))

    def _readings(self, word):
        return self.spelling(word), *self.bases(word)

    def _marks(self, a, b):
        ours, theirs = self._readings(a), self._readings(b)
        for pair in ((x, y) for x in ours for y in theirs):
            if pair in self._links and set(ours).isdisjoint(theirs):
                marks, phrase = self._links[pair]
                as_typed = pair == (ours[0], theirs[0])
                return [mark for mark in marks if as_typed or "echo" not in mark], phrase
        return [], None


class _Graph:
    def __init__(self, judge, allowed, obvious):
        self._judge, self._allowed, self._obvious = judge, allowed, obvious
        self._words = judge._nodes

    def node(self, word):
        word = self._judge.spelling(word)
        return self._words.index(word) if word in self._words else None

    def word(self, node):
        return self._words[node]

    def neighbours(self, node):
        verdicts = (self._judge.verdict(self._words[node], other) for other in self._words)
        return [
            other
            for other, verdict in enumerate(verdicts)
            if verdict.named(self._allowed) in (verdict.obvious if self._obvious else verdict.kinds)
        ]


class Table:
    """A round being played, one move a second."""

    def __init__(self, game, puzzle, judge, seconds=None):
        self.judge, self.now, self.remark = judge, 1000.0, None
        self.round = Round.begin(game, puzzle, Modes(seconds=seconds), "salt")

    def play(self, *lines):
        for line in lines:
            self.now += 1
            ruling = self.round.play(line, self.judge, self.now)
            self.remark = ruling.text if isinstance(ruling, Remark) else None
            self.round = self.round if self.remark else ruling
        return self

    @property
    def view(self):
        return self.round.at(self.now).view(self.now)

    @property
    def share(self):
        return self.round.game.share(self.round.state)

    @property
    def facts(self):
        return self.round.game.facts(self.round.state)

    @property
    def review(self):
        return self.round.review(self.judge)

    def __getitem__(self, field):
        return self.view[field]
