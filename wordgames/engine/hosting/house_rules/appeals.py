"""The host's side of appeals. Allowing one makes a house rule, and any decision can be reversed."""

from collections.abc import Sequence
from typing import TypedDict

from msgspec.structs import replace

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.errors import Mistake, NotFound
from wordgames.engine.core.judge import Kind
from wordgames.engine.core.text.words import Word
from wordgames.engine.hosting.house_rules.rulings import draft_rules, enact, instant, repeal
from wordgames.engine.lexicon.house import ADD
from wordgames.engine.play.seat import judge_for
from wordgames.engine.play.standings.guest_names import guest_name
from wordgames.engine.records.appeals import DECLINED, OPEN, Appeal, load_appeals, save_appeals
from wordgames.engine.records.groups import HOME, Group, group_folder
from wordgames.engine.records.house_rules import Ruling, load_rulings
from wordgames.engine.records.roster import roster
from wordgames.engine.records.store import Store


class AppealView(TypedDict):
    id: str
    game: str
    level: str  # only if fewer kinds count there than in the game
    a: Word
    b: Word
    at: Moment
    players: list[str]  # names
    status: str
    kind: str | None
    choices: Sequence[Kind]  # the kinds that it can be allowed as
    kinds: Sequence[Kind]  # the kinds of link that the pair already has
    unknown: bool  # whether the lexicon lacks `b`


def list_appeals(store: Store, group: Group, now: Moment) -> list[AppealView]:
    """Return a group's appeals, the open ones first and then the newest."""
    judge = judge_for(store, group, now)
    appeals = sorted(load_appeals(store, group.id), key=lambda a: (a.status != OPEN, -a.at))
    names = _names(store, group, appeals)
    return [
        {
            "id": appeal.id,
            "game": appeal.game,
            "level": appeal.level,
            "a": appeal.a,
            "b": appeal.b,
            "at": appeal.at,
            "status": appeal.status,
            "players": [names[player] for player in appeal.players if player in names],
            "kind": appeal.kind or (None if appeal.status == DECLINED else _only_choice(appeal)),
            "choices": appeal.choices,
            "kinds": judge.verdict(appeal.a, appeal.b).kinds,
            "unknown": not judge.knows(appeal.b),
        }
        for appeal in appeals
    ]


def allow_appeal(store: Store, group: Group, appeal_id: str, kind: str | None, now: Moment) -> None:
    """Make the link a house rule. Raises a Mistake for a kind that would not count."""
    appeal = _find(load_appeals(store, group.id), appeal_id)
    kind = (kind or "").strip().lower() or _only_choice(appeal)
    if kind not in appeal.choices:
        choices = ", ".join(appeal.choices)
        raise Mistake(f"Say which kind of link it is. Only these count in that round: {choices}.")
    rules = draft_rules(ADD, (appeal.a, appeal.b), kind, judge_for(store, group, now))
    with store.lock(group_folder(store, group.id)):
        enact(store, group, rules, now)


def decline_appeal(store: Store, group: Group, appeal_id: str, now: Moment) -> None:
    """Decline an appeal. If it had been allowed, withdraw the rules that came of that."""
    with store.lock(group_folder(store, group.id)):
        appeal = _find(load_appeals(store, group.id), appeal_id)
        if made := _made_for(appeal, load_rulings(store, group.id)):
            repeal(store, group, made, now)
        declined = replace(appeal, status=DECLINED, kind=None, decided=instant(now))
        appeals = load_appeals(store, group.id)
        save_appeals(store, group.id, (declined if a.id == appeal_id else a for a in appeals))


def _made_for(appeal: Appeal, rulings: Sequence[Ruling]) -> set[str]:
    """Return the ids of the link's rule, and of any word added with it that no other link needs."""
    standing = [ruling for ruling in rulings if ruling.until is None]
    link = next(filter(appeal.is_met_by, standing), None)
    if link is None:
        return set()
    needed = {w for r in standing if r is not link and len(r.words) == 2 for w in r.words}
    alone = {(word,) for word in link.words if word not in needed}
    allowed_at = {ruling.since for ruling in rulings if appeal.is_met_by(ruling)}
    words = (r for r in standing if r.stem and r.words in alone and r.since in allowed_at)
    return {link.id, *(ruling.id for ruling in words)}


def _names(store: Store, group: Group, appeals: Sequence[Appeal]) -> dict[str, str]:
    if group.id == HOME:
        return {player: guest_name(player) for appeal in appeals for player in appeal.players}
    return {player.id: player.name for player in roster(store, group.id)}


def _only_choice(appeal: Appeal) -> Kind | None:
    return appeal.choices[0] if len(appeal.choices) == 1 else None


def _find(appeals: Sequence[Appeal], appeal_id: str) -> Appeal:
    for appeal in appeals:
        if appeal.id == appeal_id:
            return appeal
    raise NotFound("There is no such appeal.")
