"""The host's side of appeals, and the house rules that come of them."""

from collections.abc import Sequence
from math import floor
from typing import TypedDict

from msgspec.structs import replace

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.errors import Mistake, NotFound
from wordgames.engine.core.forms import are_one_word
from wordgames.engine.core.judge import Judge, Kind
from wordgames.engine.core.text.words import Word, read_word
from wordgames.engine.games import REGISTRY, game_named
from wordgames.engine.hosting.house_rules.new_words import rule_adding
from wordgames.engine.lexicon import open_lexicon
from wordgames.engine.lexicon.house import ADD, BLOCK, Rule
from wordgames.engine.play.seat import judge_for
from wordgames.engine.records.appeals import (
    ALLOWED,
    DECLINED,
    OPEN,
    Appeal,
    load_appeals,
    save_appeals,
)
from wordgames.engine.records.groups import Group, group_folder
from wordgames.engine.records.house_rules import Ruling, load_rulings, save_rulings
from wordgames.engine.records.roster import roster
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


class AppealView(TypedDict):
    id: str
    game: str
    a: Word
    b: Word
    at: Moment
    players: list[str]  # names
    status: str
    kind: str | None
    kinds: Sequence[Kind]  # the kinds of link that the pair already has
    unknown: bool  # whether the lexicon lacks `b`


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
) -> None:
    """Add or block a word or a link. Adding a link adds any of its words that are new."""
    rules = _drafted(action, texts, kind, judge_for(store, group, now))
    with store.lock(group_folder(store, group.id)):
        _enact(store, group, rules, now)


def withdraw_rule(store: Store, group: Group, rule_id: str, now: Moment) -> None:
    with store.lock(group_folder(store, group.id)):
        rulings = load_rulings(store, group.id)
        if not any(ruling.id == rule_id for ruling in rulings):
            raise NotFound("There is no such house rule.")
        save_rulings(store, group.id, (_ended(r, now) if r.id == rule_id else r for r in rulings))


def list_appeals(store: Store, group: Group, now: Moment) -> list[AppealView]:
    """Return a group's appeals, the open ones first and then the newest."""
    judge = judge_for(store, group, now)
    names = {player.id: player.name for player in roster(store, group.id)}
    appeals = sorted(load_appeals(store, group.id), key=lambda a: (a.status != OPEN, -a.at))
    return [
        {
            "id": appeal.id,
            "game": appeal.game,
            "a": appeal.a,
            "b": appeal.b,
            "at": appeal.at,
            "status": appeal.status,
            "players": [names[player] for player in appeal.players if player in names],
            "kind": appeal.kind or _only_kind(appeal),
            "kinds": judge.verdict(appeal.a, appeal.b).kinds,
            "unknown": not judge.knows(appeal.b),
        }
        for appeal in appeals
    ]


def decide_appeal(
    store: Store, group: Group, appeal_id: str, kind: str | None, now: Moment, *, allow: bool
) -> None:
    appeal, rules = _find(load_appeals(store, group.id), appeal_id), []
    if allow:
        kind = kind or _only_kind(replace(appeal, status=OPEN))  # a host may change their mind
        rules = _drafted(ADD, (appeal.a, appeal.b), kind, judge_for(store, group, now))
    with store.lock(group_folder(store, group.id)):
        appeals = load_appeals(store, group.id)
        appeal = _find(appeals, appeal_id)
        if allow:
            _enact(store, group, rules, now)
        elif appeal.status == ALLOWED:
            raise Mistake("That appeal was allowed. To undo that, withdraw its house rule.")
        status, kind = (ALLOWED, rules[-1].kind) if allow else (DECLINED, None)
        decided = replace(appeal, status=status, kind=kind)
        save_appeals(store, group.id, (decided if a is appeal else a for a in appeals))


def _drafted(action: str, texts: Sequence[str], kind: str | None, judge: Judge) -> list[Rule]:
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


def _enact(store: Store, group: Group, rules: Sequence[Rule], now: Moment) -> None:
    rulings = load_rulings(store, group.id)
    standing = [ruling.rule for ruling in rulings if ruling.until is None]
    fresh = [rule for rule in rules if rule not in standing]
    subjects = [set(rule.words) for rule in fresh]
    rulings = [_ended(r, now) if set(r.words) in subjects else r for r in rulings]
    rulings += [Ruling.of(rule, _instant(now)) for rule in fresh]
    if sum(ruling.until is None for ruling in rulings) > MOST_RULES:
        raise Mistake(f"A group has at most {MOST_RULES:,} house rules. Withdraw some first.")
    save_rulings(store, group.id, rulings)


def _ended(ruling: Ruling, now: Moment) -> Ruling:
    return replace(ruling, until=_instant(now)) if ruling.until is None else ruling


def _instant(now: Moment) -> Moment:
    """Round down to the millisecond, so that no later round seems to have begun earlier."""
    return floor(now * 1000) / 1000


def _read_kind(kind: str | None) -> Kind:
    try:
        return Kind((kind or "").strip().lower())
    except ValueError:
        raise Mistake(f"Say which kind of link it is: {', '.join(Kind)}.") from None


def _only_kind(appeal: Appeal) -> str | None:
    """Return the kind of link that an appeal must be for, if its game counts only one."""
    if appeal.status == DECLINED or appeal.game not in REGISTRY:
        return None
    kinds = game_named(appeal.game).link_kinds
    return next(iter(kinds)) if len(kinds) == 1 else None


def _find(appeals: Sequence[Appeal], appeal_id: str) -> Appeal:
    for appeal in appeals:
        if appeal.id == appeal_id:
            return appeal
    raise NotFound("There is no such appeal.")


def _note(rule: Rule) -> str | None:
    if not rule.stem:
        return None
    count, examples = len(rule.rhymes), ", ".join(rule.rhymes[:_EXAMPLES])
    rhymes = f"Rhymes with {examples}" if count else "No rhymes found"
    more = f" and {count - _EXAMPLES} more" if count > _EXAMPLES else ""
    root = f" Shares a root with {', '.join(rule.family[:_EXAMPLES])}." if rule.family else ""
    return f"{rhymes}{more}.{root}"
