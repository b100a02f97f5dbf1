"""A member's side of an appeal: which refusals can be flagged, and flagging one."""

from typing import TypedDict

from msgspec.structs import replace

from wordgames.engine.core.dice import token
from wordgames.engine.core.errors import Forbidden, Mistake, Refusal
from wordgames.engine.core.forms import among, are_one_word
from wordgames.engine.core.game import Appealable
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.round import Round
from wordgames.engine.core.text.words import NOT_ALLOWED, Word, read_word
from wordgames.engine.play.seat import Seat, judge_for
from wordgames.engine.records import appeals
from wordgames.engine.records.appeals import ALLOWED, DECLINED, OPEN, Appeal
from wordgames.engine.records.groups import HOME, group_folder
from wordgames.engine.records.rounds import load_round

MOST_OPEN = 20  # for each player

_MESSAGES = {
    OPEN: "Sent to your host. If it is allowed, it will count in later rounds.",
    ALLOWED: "Your host has allowed that link. It counts in rounds that you begin from now on.",
    DECLINED: "Your host has already looked at that link, and it doesn't count.",
}


class AppealedLink(TypedDict):
    a: Word
    b: Word
    status: str


class AppealReceipt(TypedDict):
    appeal: AppealedLink
    message: str


def can_appeal(seat: Seat, round_: Round) -> list[Word]:
    """Return the words that the round offers for appeal. A guest has no host to ask."""
    appealable = None if seat.group.id == HOME else round_.game.appealable(round_.state)
    return list(appealable.listed) if appealable else []


def can_appeal_refusal(seat: Seat, round_: Round, line: str, judge: Judge) -> list[Word]:
    """Return the word of a refused move, if it was refused for want of a link."""
    appealable = round_.game.appealable(round_.state)
    if seat.group.id == HOME or round_.ended or appealable is None or appealable.only_listed:
        return []
    try:
        word = read_word(line)
    except Refusal:
        return []
    return [] if _objection(appealable, appealable.anchor, word, judge) else [word]


def appeal(seat: Seat, round_id: str, text: str, to: str | None = None) -> AppealReceipt:
    """Ask the host to let a link count. A refusal isn't stored, so the link is judged again."""
    if seat.group.id == HOME:
        raise Forbidden("Appeals go to a group's host. Join a group to make one.")
    now, record = seat.clock(), load_round(seat.store, seat.player, round_id)
    round_, word = record.round_at(now), read_word(text)
    appealable = round_.game.appealable(round_.state)
    if appealable is None:
        raise Mistake(f"{round_.game.title} has no links to appeal.")
    if appealable.only_listed and word not in appealable.listed:
        raise Mistake(appealable.only_listed)
    other = read_word(to) if to else appealable.anchor
    judge = judge_for(seat.store, seat.group, record.began, record.round.puzzle.words)
    if objection := _objection(appealable, other, word, judge):
        raise Mistake(objection)
    current = judge_for(seat.store, seat.group, now)
    status = ALLOWED
    if not current.verdict(other, word).named(appealable.kinds):
        if current.refuses(word):
            raise Mistake(NOT_ALLOWED)
        ends = current.spelling(other), current.spelling(word)
        status = _lodge(
            seat, Appeal(token(), round_.game.name, *ends, round(now, 3), [seat.player.id])
        )
    return {"appeal": {"a": other, "b": word, "status": status}, "message": _MESSAGES[status]}


def _objection(appealable: Appealable, other: Word, word: Word, judge: Judge) -> str | None:
    """Say why the link from a board word to this one can't be appealed, or return None."""
    if judge.refuses(word):
        return NOT_ALLOWED
    if other not in appealable.board:
        return "Choose a word on the board for it to link to."
    if among(appealable.board, word, judge):
        return "That word is already on the board."
    if are_one_word(word, other, judge):
        return "Two forms of one word are never a link."
    if judge.verdict(other, word).named(appealable.kinds):
        return "That link already counts."
    return None


def _lodge(seat: Seat, new: Appeal) -> str:
    """Add the player's voice to an appeal, and say how it stands."""
    store, group_id, player = seat.store, seat.group.id, seat.player.id
    with store.lock(group_folder(store, group_id)):
        lodged = appeals.load_appeals(store, group_id)
        same = (old for old in lodged if (old.game, {old.a, old.b}) == (new.game, {new.a, new.b}))
        # One that was allowed and still doesn't count, as after a rule is withdrawn, starts afresh.
        old = next((old for old in same if old.status != ALLOWED), None)
        if old and (old.status == DECLINED or player in old.players):
            return old.status
        if sum(each.status == OPEN and player in each.players for each in lodged) >= MOST_OPEN:
            raise Mistake(f"You have {MOST_OPEN} appeals waiting. Let your host catch up first.")
        joined = replace(old, players=[*old.players, player]) if old else new
        appeals.save_appeals(store, group_id, [*(a for a in lodged if a is not old), joined])
    return OPEN
