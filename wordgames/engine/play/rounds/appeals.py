"""A member's side of an appeal: which refusals can be flagged, and flagging one."""

from wordgames.engine.core.dice import token
from wordgames.engine.core.errors import Forbidden, Mistake, Refusal
from wordgames.engine.core.forms import among, are_one_word
from wordgames.engine.core.game import Json, Status
from wordgames.engine.core.judge import Judge, Kind, Kinds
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


def can_appeal(seat: Seat, view: Json) -> list[Word]:
    """A Ladder's tries, once it has ended: before then, nothing may say why a word missed."""
    ended = view["status"] != Status.PLAYING
    return list(view.get("tries", ())) if ended and seat.group.id != HOME else []


def can_appeal_refusal(seat: Seat, view: Json, line: str, judge: Judge) -> list[Word]:
    """The word in a refused move, if what was refused was its link to the current star."""
    if seat.group.id == HOME or "current" not in view or view["status"] != Status.PLAYING:
        return can_appeal(seat, view)
    try:
        word = read_word(line)
    except Refusal:
        return []
    return [] if _objection(view, view["current"], word, judge) else [word]


def appeal(seat: Seat, round_id: str, text: str, to: str | None = None) -> Json:
    """Ask the host to let a link count. A refusal isn't stored, so the link is judged again."""
    if seat.group.id == HOME:
        raise Forbidden("Appeals go to a group's host. Join a group to make one.")
    now, record = seat.clock(), load_round(seat.store, seat.player, round_id)
    view, word = record.round.at(now).view(now), read_word(text)
    if "tries" in view and word not in can_appeal(seat, view):
        raise Mistake("In the Ladder you can appeal one of your tries, once the round has ended.")
    if "board" not in view:
        raise Mistake(f"{record.round.game.title} has no links to appeal.")
    other = read_word(to) if to else view.get("current") or view["word"]
    judge = judge_for(seat.store, seat.group, record.began, record.round.puzzle.words)
    if objection := _objection(view, other, word, judge):
        raise Mistake(objection)
    current = judge_for(seat.store, seat.group, now)
    status = ALLOWED
    if not current.verdict(other, word).named(_allowed(view)):
        if current.refuses(word):
            raise Mistake(NOT_ALLOWED)
        ends = current.spelling(other), current.spelling(word)
        status = _lodge(seat, Appeal(token(), view["game"], *ends, round(now, 3), [seat.player.id]))
    return {"appeal": {"a": other, "b": word, "status": status}, "message": _MESSAGES[status]}


def _objection(view: Json, other: Word, word: Word, judge: Judge) -> str | None:
    """Why the link from a board word to this one can't be appealed, or None if it can."""
    board = [view.get("start") or view["word"], *(each["word"] for each in view["board"])]
    if judge.refuses(word):
        return NOT_ALLOWED
    if other not in board:
        return "Choose a word on the board for it to link to."
    if among(board, word, judge):
        return "That word is already on the board."
    if are_one_word(word, other, judge):
        return "Two forms of one word are never a link."
    if judge.verdict(other, word).named(_allowed(view)):
        return "That link already counts."
    return None


def _allowed(view: Json) -> Kinds:
    return frozenset(map(Kind, view.get("allowed", [Kind.THREAD])))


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
        joined = old._replace(players=[*old.players, player]) if old else new
        appeals.save_appeals(store, group_id, [*(a for a in lodged if a is not old), joined])
    return OPEN
