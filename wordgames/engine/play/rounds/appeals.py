"""A player's side of an appeal: which refusals can be flagged, flagging one, and its outcome."""

from typing import TypedDict

from msgspec.structs import replace

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.dice import token
from wordgames.engine.core.errors import Damaged, Mistake, Refusal
from wordgames.engine.core.forms import among, are_one_word
from wordgames.engine.core.game import Appealable
from wordgames.engine.core.judge import Judge, Kind
from wordgames.engine.core.round import Round
from wordgames.engine.core.text.words import NOT_ALLOWED, Word, read_word
from wordgames.engine.core.views import AppealNews
from wordgames.engine.play.seat import Seat, judge_for
from wordgames.engine.records.appeals import (
    ALLOWED,
    DECLINED,
    OPEN,
    WITHDRAWN,
    Appeal,
    load_appeals,
    save_appeals,
)
from wordgames.engine.records.groups import HOME, group_folder
from wordgames.engine.records.rounds import Record, load_round

MOST_OPEN = 20  # for each member
MOST_OPEN_FOR_A_GUEST = 5
MOST_OPEN_FOR_ALL_GUESTS = 100  # because anyone can become a new guest
NEWS_LASTS = 7 * 24 * 3600  # seconds

_RECEIPTS = {
    OPEN: "Sent to your host. If they agree, it will count at once.",
    ALLOWED: "Your host has allowed that link, so it counts now.",
    DECLINED: "Your host has already looked at that link, and it doesn't count.",
}
_OUTCOMES = {
    OPEN: "Waiting for your host.",
    ALLOWED: "Your host has allowed it, so it counts now.",
    DECLINED: "Your host has decided that it doesn't count.",
    WITHDRAWN: "Your host allowed it, and has since withdrawn that.",
}


class AppealedLink(TypedDict):
    a: Word
    b: Word
    status: str


class AppealReceipt(TypedDict):
    appeal: AppealedLink
    message: str


def can_appeal(round_: Round, judge: Judge) -> list[Word]:
    """Return the words that the round offers for appeal."""
    appealable = round_.game.appealable(round_.state)
    return [word for word in appealable.listed if not judge.refuses(word)] if appealable else []


def can_appeal_refusal(round_: Round, line: str, judge: Judge) -> list[Word]:
    """Return the word of a refused move, if it was refused for want of a link."""
    appealable = round_.game.appealable(round_.state)
    if round_.ended or appealable is None or appealable.only_listed:
        return []
    try:
        word = read_word(line)
    except Refusal:
        return []
    anchor = appealable.anchor
    if _objection(appealable, anchor, word, judge):
        return []
    return [] if judge.verdict(anchor, word).named(appealable.kinds) else [word]


def appeal(seat: Seat, round_id: str, text: str, to: str | None = None) -> AppealReceipt:
    """Ask the host to let a link count. A refusal isn't stored, so the link is judged again."""
    now, record = seat.clock(), load_round(seat.store, seat.player, round_id)
    round_, word = record.round_at(now), read_word(text)
    appealable = round_.game.appealable(round_.state)
    if appealable is None:
        raise Mistake(f"{round_.game.title} has no links to appeal.")
    if appealable.only_listed and word not in appealable.listed:
        raise Mistake(appealable.only_listed)
    other, judge = read_word(to) if to else appealable.anchor, seat.judge_of(record)
    if objection := _objection(appealable, other, word, judge):
        raise Mistake(objection)
    new = Appeal(
        token(),
        round_.game.name,
        judge.spelling(other),
        judge.spelling(word),
        round(now, 3),
        [seat.player.id],
        level=round_.puzzle.level if appealable.kinds != round_.game.link_kinds else "",
        counting=tuple(kind for kind in Kind if kind in appealable.kinds),
    )
    if not judge.verdict(other, word).named(appealable.kinds):
        status = _lodge(seat, new)
    elif any(_is_same(old, new) for old in load_appeals(seat.store, seat.group.id)):
        status = ALLOWED
    else:
        raise Mistake("That link already counts.")
    return {"appeal": {"a": other, "b": word, "status": status}, "message": _RECEIPTS[status]}


def recent_appeals(seat: Seat) -> list[AppealNews]:
    """Return the player's appeals that are waiting or were lately decided, the latest first."""
    since = seat.clock() - NEWS_LASTS
    return _news(seat, [a for a in _own(seat) if a.status == OPEN or _changed(a) >= since])


def appeals_in(seat: Seat, record: Record) -> list[AppealNews]:
    """Return the player's appeals in this game that were made or decided since the round began."""
    game = record.round.game
    if not game.link_kinds:
        return []
    return _news(
        seat, [a for a in _own(seat) if a.game == game.name and _changed(a) >= record.began]
    )


def _own(seat: Seat) -> list[Appeal]:
    # Damage to the group's appeals is the host's to hear of, and must stop nobody's round.
    try:
        return [a for a in load_appeals(seat.store, seat.group.id) if seat.player.id in a.players]
    except Damaged:
        return []


def _changed(appeal: Appeal) -> Moment:
    return max(appeal.at, appeal.decided or 0)


def _news(seat: Seat, appeals: list[Appeal]) -> list[AppealNews]:
    if not appeals:
        return []
    judge = judge_for(seat.store, seat.group, seat.clock())
    return [
        AppealNews(game=a.game, a=a.a, b=a.b, status=a.status, message=_OUTCOMES[a.status])
        for a in sorted(appeals, key=_changed, reverse=True)
        if not (judge.refuses(a.a) or judge.refuses(a.b))
    ]


def _objection(appealable: Appealable, other: Word, word: Word, judge: Judge) -> str | None:
    """Say why the link from a board word to this one can't be appealed, or return None."""
    if judge.refuses(word) or judge.refuses(other):
        return NOT_ALLOWED
    if other not in appealable.board:
        return "Choose a word on the board for it to link to."
    if among(appealable.board, word, judge):
        return "That word is already on the board."
    if are_one_word(word, other, judge):
        return "Two forms of one word are never a link."
    return None


def _is_same(old: Appeal, new: Appeal) -> bool:
    """Return whether one decision answers both, as it can't at levels with different kinds."""
    return (old.game, {old.a, old.b}, old.choices) == (new.game, {new.a, new.b}, new.choices)


def _lodge(seat: Seat, new: Appeal) -> str:
    """Add the player's voice to an appeal, and say how it stands."""
    store, group_id, player = seat.store, seat.group.id, seat.player.id
    with store.lock(group_folder(store, group_id)):
        lodged = load_appeals(store, group_id)
        old = next((old for old in reversed(lodged) if _is_same(old, new)), None)
        if old and old.status == DECLINED:
            return DECLINED
        if old and old.status == OPEN and player in old.players:
            return OPEN
        _check_room(seat, [each for each in lodged if each.status == OPEN])
        if old and old.status == OPEN:
            new = replace(old, at=new.at, players=[*old.players, player])
        # One whose rule has been withdrawn starts afresh.
        save_appeals(store, group_id, [*(each for each in lodged if each is not old), new])
    return OPEN


def _check_room(seat: Seat, waiting: list[Appeal]) -> None:
    guest = seat.group.id == HOME
    most = MOST_OPEN_FOR_A_GUEST if guest else MOST_OPEN
    if sum(seat.player.id in each.players for each in waiting) >= most:
        raise Mistake(f"You have {most} appeals waiting. Let your host catch up first.")
    if guest and sum(len(each.players) for each in waiting) >= MOST_OPEN_FOR_ALL_GUESTS:
        raise Mistake("The host has many words waiting already. Try again another day.")
