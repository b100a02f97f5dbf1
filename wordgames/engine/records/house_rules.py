"""A group's house rules, each with the span of time in which it holds."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from pathlib import Path

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.dice import token
from wordgames.engine.core.forms import readings
from wordgames.engine.core.judge import Judge, Kind
from wordgames.engine.core.text.words import Word, read_word
from wordgames.engine.lexicon.house import ADD, BLOCK, HouseJudge, Rule, blocked_by
from wordgames.engine.records.disk.caching import inside, remembered
from wordgames.engine.records.disk.tables import Stored, Table, read_records, replace_records
from wordgames.engine.records.groups import group_folder
from wordgames.engine.records.store import Store


class Ruling(Stored, frozen=True):
    """A `Rule` and when it holds. A withdrawn one is kept for the rounds that began under it."""

    id: str
    since: Moment
    until: Moment | None
    action: str
    words: tuple[Word, ...]
    kind: Kind | None
    stem: str
    family: tuple[Word, ...]
    rhymes: tuple[Word, ...]

    def __post_init__(self) -> None:
        for word in self.words:
            read_word(word)  # A rule about something that is not a word is damaged.

    @staticmethod
    def of(rule: Rule, since: Moment) -> "Ruling":
        return Ruling(token(), since, None, **rule._asdict())

    @property
    def rule(self) -> Rule:
        return Rule(self.action, self.words, self.kind, self.stem, self.family, self.rhymes)

    def holds_at(self, at: Moment) -> bool:
        return self.since <= at and (self.until is None or at < self.until)

    def holds_in_round(self, began: Moment, now: Moment) -> bool:
        """Return whether it holds now, in a round that began earlier.

        A blocked word is blocked at once. Otherwise a round gains what has since been added, and
        loses no link that it began with.
        """
        if self.action == BLOCK and len(self.words) == 1:
            return self.holds_at(now)
        return self.holds_at(began) or (self.action == ADD and self.holds_at(now))


_RULES = Table("rules", Ruling, key="id")


def house_judge(
    store: Store,
    group_id: str,
    base: Judge,
    now: Moment,
    sparing: Collection[Word] = (),
    began: Moment | None = None,
) -> Judge:
    """Return the judge of a round that began at `began`, or else of one that begins now.

    No word in `sparing` is blocked.
    """
    rulings = _remembered(store, _path(store, group_id))
    if not rulings:
        return base
    spared = {form for word in sparing for form in readings(word, base)}
    held = tuple(
        rule
        for ruling, rule in rulings
        if ruling.holds_in_round(now if began is None else began, now)
        and not (spared and spared & blocked_by(rule, base))
    )
    return _judge(base, held) if held else base


def load_rulings(store: Store, group_id: str) -> list[Ruling]:
    """Return a group's rules, the withdrawn ones too, oldest first."""
    return [ruling for ruling, _ in _remembered(store, _path(store, group_id))]


def save_rulings(store: Store, group_id: str, rulings: Iterable[Ruling]) -> None:
    """Replace a group's rules. The caller holds the group's lock."""
    replace_records(store, _path(store, group_id), _RULES, rulings)


@remembered(256)
def _remembered(store: Store, path: Path) -> list[tuple[Ruling, Rule]]:
    return [(ruling, ruling.rule) for ruling in read_records(store, path).all(_RULES)]


@lru_cache(maxsize=64)
def _judge(base: Judge, rules: tuple[Rule, ...]) -> Judge:
    return HouseJudge(base, list(rules))


def _path(store: Store, group_id: str) -> Path:
    return inside(group_folder(store, group_id), "rules.json")
