"""Making and withdrawing a group's house rules."""

from collections.abc import Collection, Sequence
from math import floor
from typing import TypedDict

from msgspec.structs import replace

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.errors import Mistake, NotFound
from wordgames.engine.core.forms import are_one_word
from wordgames.engine.core.judge import Judge, Kind
from wordgames.engine.core.text.words import Word, read_word
from wordgames.engine.hosting.house_rules.new_words import rule_adding
from wordgames.engine.hosting.house_rules.replacing import replace_spoilt_puzzles
from wordgames.engine.lexicon import open_lexicon
from wordgames.engine.lexicon.house import ADD, BLOCK, Rule
from wordgames.engine.play.seat import judge_for
from wordgames.engine.records.appeals import (
    load_appeals,
    save_appeals,
)
from wordgames.engine.records.groups import Group, group_folder
from wordgames.engine.records.house_rules import Ruling, load_rulings, save_rulings
from wordgames.engine.records.store import Store

MOST_RULES = 1000
_EXAMPLES = 3


class RuleView(TypedDict):
    id: str
    action: str
    words: tuple[Word, ...]
    kind: Kind | None
    since: Moment
    note: str | None


def list_rules(store: Store, group: Group) -> list[RuleView]:
    """Return the rules that stand, newest first."""
    standing = [ruling for ruling in load_rulings(store, group.id) if ruling.until is None]
    return [
        {
            "id": ruling.id,
            "action": ruling.action,
            "words": ruling.words,
            "kind": ruling.kind,
            "since": ruling.since,
            "note": _note(ruling.rule),
        }
        for ruling in reversed(standing)
    ]


def make_rule(
    store: Store, group: Group, action: str, texts: Sequence[str], kind: str | None, now: Moment
) -> str:
    """Add or block a word or a link, and say what comes of that.

    Adding a link adds any of its words that are new.
    """
    rules = draft_rules(action, texts, kind, judge_for(store, group, now))
    with store.lock(group_folder(store, group.id)):
        enact(store, group, rules, now)
    if action == ADD:
        return "Added. It counts at once."
    if len(texts) == 2:
        return "Blocked, in rounds begun from now on."
    return " ".join(["Blocked. It is hidden at once.", *replace_spoilt_puzzles(store, group, now)])


def withdraw_rule(store: Store, group: Group, rule_id: str, now: Moment) -> None:
    with store.lock(group_folder(store, group.id)):
        if not any(ruling.id == rule_id for ruling in load_rulings(store, group.id)):
            raise NotFound("There is no such house rule.")
        repeal(store, group, {rule_id}, now)


def repeal(store: Store, group: Group, rule_ids: Collection[str], now: Moment) -> None:
    """Withdraw rules. The caller holds the group's lock."""
    rulings = load_rulings(store, group.id)
    _save(store, group, [_ended(r, now) if r.id in rule_ids else r for r in rulings])


def draft_rules(action: str, texts: Sequence[str], kind: str | None, judge: Judge) -> list[Rule]:
    """Return the rules that a request needs. The one that was asked for comes last."""
    if action not in (ADD, BLOCK) or len(texts) not in (1, 2):
        raise Mistake("A house rule adds or blocks one word, or the link between two.")
    lexicon = open_lexicon()
    words = tuple(lexicon.spelling(read_word(text)) for text in texts)
    if any(map(lexicon.refuses, words)):
        raise Mistake("That word is never allowed, so it takes no house rule.")
    if len(words) == 1:
        is_new = action == ADD and not lexicon.knows(words[0])
        return [rule_adding(words[0], judge) if is_new else Rule(action, words)]
    if are_one_word(words[0], words[1], judge):
        raise Mistake("Two forms of one word are never a link.")
    if action == BLOCK:
        return [Rule(BLOCK, words)]
    if any(map(judge.refuses, words)):
        raise Mistake("A house rule blocks one of those words. Withdraw it first.")
    link = Rule(ADD, words, _read_kind(kind))
    return [*(rule_adding(word, judge) for word in words if not judge.knows(word)), link]


def enact(store: Store, group: Group, rules: Sequence[Rule], now: Moment) -> None:
    """Make rules, in place of any on the same words. The caller holds the group's lock."""
    rulings = load_rulings(store, group.id)
    standing = [ruling.rule for ruling in rulings if ruling.until is None]
    fresh = [rule for rule in rules if rule not in standing]
    subjects = [set(rule.words) for rule in fresh]
    rulings = [_ended(r, now) if set(r.words) in subjects else r for r in rulings]
    rulings += [Ruling.of(rule, instant(now)) for rule in fresh]
    if sum(ruling.until is None for ruling in rulings) > MOST_RULES:
        raise Mistake(f"A group has at most {MOST_RULES:,} house rules. Withdraw some first.")
    _save(store, group, rulings)


def _save(store: Store, group: Group, rulings: Sequence[Ruling]) -> None:
    """Save the rules, and with them the appeals that they settle."""
    save_rulings(store, group.id, rulings)
    if appeals := load_appeals(store, group.id):
        save_appeals(store, group.id, appeals)


def _ended(ruling: Ruling, now: Moment) -> Ruling:
    return replace(ruling, until=instant(now)) if ruling.until is None else ruling


def instant(now: Moment) -> Moment:
    """Round down to the millisecond, so that no later round seems to have begun earlier."""
    return floor(now * 1000) / 1000


def _read_kind(kind: str | None) -> Kind:
    try:
        return Kind((kind or "").strip().lower())
    except ValueError:
        raise Mistake(f"Say which kind of link it is: {', '.join(Kind)}.") from None


def _note(rule: Rule) -> str | None:
    if not rule.stem:
        return None
    count, examples = len(rule.rhymes), ", ".join(rule.rhymes[:_EXAMPLES])
    rhymes = f"Rhymes with {examples}" if count else "No rhymes found"
    more = f" and {count - _EXAMPLES} more" if count > _EXAMPLES else ""
    root = f" Shares a root with {', '.join(rule.family[:_EXAMPLES])}." if rule.family else ""
    return f"{rhymes}{more}.{root}"
