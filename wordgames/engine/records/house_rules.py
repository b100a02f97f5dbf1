"""A group's house rules, each with the span of time in which it holds."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.forms import readings
from wordgames.engine.core.game import Json
from wordgames.engine.core.judge import Judge, Kind
from wordgames.engine.core.text.words import Word, read_word
from wordgames.engine.lexicon.house import BLOCK, HouseJudge, Rule
from wordgames.engine.records.disk.caching import inside, remembered
from wordgames.engine.records.groups import group_folder
from wordgames.engine.records.store import Store, malformed_as_damaged, table_of


class Ruling(NamedTuple):
    """A withdrawn rule is kept, since rounds that began under it may still be open."""

    id: str
    rule: Rule
    since: Moment
    until: Moment | None = None

    def holds_at(self, at: Moment) -> bool:
        return self.since <= at and (self.until is None or at < self.until)


def house_judge(
    store: Store, group_id: str, base: Judge, at: Moment, sparing: Collection[Word] = ()
) -> Judge:
    """The judge under the rules that held at a time, less any that block a word in `sparing`."""
    rulings = _remembered(store, _path(store, group_id))
    if not rulings:
        return base
    spared = {(form,) for word in sparing for form in readings(word, base)}
    held = tuple(
        ruling.rule
        for ruling in rulings
        if ruling.holds_at(at) and not (ruling.rule.action == BLOCK and ruling.rule.words in spared)
    )
    return _judge(base, held) if held else base


def load_rulings(store: Store, group_id: str) -> list[Ruling]:
    return _read(store, _path(store, group_id))


def save_rulings(store: Store, group_id: str, rulings: Iterable[Ruling]) -> None:
    """The caller holds the group's lock."""
    store.write(_path(store, group_id), {"rules": table_of(map(_dump, rulings))})


@remembered(256)
def _remembered(store: Store, path: Path) -> list[Ruling]:
    return _read(store, path)


@lru_cache(maxsize=64)
def _judge(base: Judge, rules: tuple[Rule, ...]) -> Judge:
    return HouseJudge(base, list(rules))


def _read(store: Store, path: Path) -> list[Ruling]:
    documents = store.read(path).table("rules").all()
    with malformed_as_damaged(path):
        return [_load(document) for document in documents]


def _dump(ruling: Ruling) -> Json:
    return {"id": ruling.id, "since": ruling.since, "until": ruling.until, **ruling.rule._asdict()}


def _load(stored: Json) -> Ruling:
    kind = Kind(stored["kind"]) if stored["kind"] else None
    family, rhymes = tuple(stored["family"]), tuple(stored["rhymes"])
    words = tuple(map(read_word, stored["words"]))
    rule = Rule(stored["action"], words, kind, stored["stem"], family, rhymes)
    until = None if stored["until"] is None else float(stored["until"])
    return Ruling(stored["id"], rule, float(stored["since"]), until)


def _path(store: Store, group_id: str) -> Path:
    return inside(group_folder(store, group_id), "rules.json")
