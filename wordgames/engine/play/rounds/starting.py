"""Opening a round: today's daily, a past date, Endless, a code, or the player's own words."""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from wordgames.engine.core.bands import Band
from wordgames.engine.core.dates import ended_everywhere
from wordgames.engine.core.dice import Dice, token
from wordgames.engine.core.errors import Forbidden, Mistake
from wordgames.engine.core.game import AnyGame, Modes
from wordgames.engine.core.modes import ModeChoices
from wordgames.engine.core.round import Round
from wordgames.engine.core.setter import Puzzle
from wordgames.engine.core.text.words import Word, read_word
from wordgames.engine.core.views import RoundView
from wordgames.engine.games import check_dealt_level, check_has_daily, check_level, game_named
from wordgames.engine.play.dailies.calendar import Slot
from wordgames.engine.play.rounds.codes import Coded, read_code
from wordgames.engine.play.rounds.live_puzzles import keep_to_lesson, keep_to_members
from wordgames.engine.play.rounds.moving import current_record, open_round
from wordgames.engine.play.rounds.views import is_held
from wordgames.engine.play.seat import Seat
from wordgames.engine.records import rounds
from wordgames.engine.records.groups import HOME
from wordgames.engine.records.players import player_folder
from wordgames.engine.records.results import Result, history
from wordgames.engine.records.roster import is_on_roster
from wordgames.engine.records.rounds import Origin, Record

_MEMBERS_ONLY = "Here, that is for members of a group. Today's puzzles are for everyone."
_MOST_TRIED = 120  # words of a list, because each try may be a search of the lexicon


class RoundRequest(NamedTuple):
    """Which puzzle to play. With no day, endless, code or words, it is today's."""

    game: str | None = None  # a code needs none
    level: str = ""
    day: date | None = None
    endless: bool = False
    code: str | None = None
    words: tuple[str, ...] = ()
    choices: ModeChoices = ModeChoices()
    again: bool = False  # asks to play an ended round's puzzle again, which counts for nothing
    among: tuple[Word, ...] = ()  # makes it Endless, on these words in place of the band's


def start(seat: Seat, request: RoundRequest) -> RoundView:
    """Return the view of the round asked for, resumed if the player has already begun it."""
    endless = request.endless or bool(request.among)
    sources = (request.day, endless, request.code is not None, request.words)
    if sum(map(bool, sources)) > 1:
        raise Mistake("Choose just one of a date, Endless, a code, or your own words.")
    coded = None if request.code is None else read_code(request.code)
    game = game_named(request.game or (coded.game if coded else ""))
    check_has_daily(game)
    check_level(game, request.level)
    choices = request.choices
    # A blitz's code opens a blitz, unless the player has asked otherwise.
    if coded and coded.seconds and choices.blitz is not False and choices.seconds is None:
        choices = choices._replace(seconds=coded.seconds)
    modes = choices.applied(game, Modes())
    if coded:
        round_id = _from_code(seat, game, coded, modes)
    elif request.words:
        round_id = _chosen(seat, game, request, modes)
    elif endless or (request.level and not game.daily_per_level):
        if request.day:
            level = game.level_name
            raise Mistake(
                f"A date's puzzle has its own {level}. Choose a {level} or a date, not both."
            )
        round_id = _endless(seat, game, request.level, modes, request.among)
    else:
        slot = seat.calendar().slot(game, request.level)
        round_id = _dated(seat, slot, request.day or seat.today(), modes)
    if request.again:
        round_id = _again(seat, round_id, modes)
    return open_round(seat, round_id, choices)


def latest_round(seat: Seat, slot: Slot, day: date) -> Record | None:
    """Return the round that opening one of the calendar's puzzles would resume."""
    path = rounds.day_file(seat.store, seat.player, day)
    for record in rounds.read_round_file(seat.store, path)[::-1]:
        its_slot = Slot.of(record.round.game, record.round.puzzle.level)
        theirs = record.calendar == seat.group.id and record.round.puzzle.band is seat.band
        if its_slot == slot and theirs:
            return record
    return None


def _dated(seat: Seat, slot: Slot, day: date, modes: Modes) -> str:
    """Begin or resume the player's one round of a daily. Only a host can grant another."""
    game = game_named(slot.game)

    def begun() -> str | None:
        record = latest_round(seat, slot, day)
        return record.id if record else None

    if day > seat.last_open_day():
        raise Forbidden("That date hasn't come yet.")
    if round_id := begun():
        return round_id
    origin = Origin.ARCHIVE if day < seat.today() else Origin.DAILY
    if origin is Origin.ARCHIVE and seat.dailies_only:
        raise Forbidden(_MEMBERS_ONLY)
    calendar = seat.calendar()
    check_dealt_level(game, slot.level, seat.band)
    if slot.level and slot.level not in calendar.levels(game):
        raise Forbidden(f"This group has no {slot.level} daily. Endless has every difficulty.")
    puzzle = calendar.open(day, slot).puzzle
    return begin_round(seat, new_record(seat, game, puzzle, origin, modes, day), begun)


def _endless(seat: Seat, game: AnyGame, level: str, modes: Modes, among: tuple[Word, ...]) -> str:
    if seat.dailies_only:
        raise Forbidden(_MEMBERS_ONLY)
    calendar = seat.calendar()
    check_dealt_level(game, level, seat.band)

    def begun() -> str | None:
        for result in reversed(_played(seat, game)):
            is_open = result.origin == Origin.ENDLESS and not result.ended
            suits = not among or any(word in among for word in result.key.split())
            if is_open and suits and result.band is seat.band and level in ("", result.level):
                return result.id
        return None

    if round_id := begun():
        return round_id
    seen = {result.key for result in _played(seat, game)}
    if among:
        puzzle = _drawn_from(seat, game, level, among, seen)
    else:
        dealt = level or calendar.levels(game)[0]
        puzzle = game.setter().endless(dealt, seen, Dice(token()), calendar.judge)
    return begin_round(seat, new_record(seat, game, puzzle, Origin.ENDLESS, modes), begun)


def _drawn_from(
    seat: Seat, game: AnyGame, level: str, among: tuple[Word, ...], seen: Collection[str]
) -> Puzzle:
    """Return a puzzle on a list's words. It is one that has been seen only if none is left."""
    dice, judge = Dice(token()), seat.calendar().judge
    met = {word for key in seen for word in key.split()}
    words = sorted(dice.shuffled(among), key=met.__contains__)[:_MOST_TRIED]
    puzzles: Iterator[Puzzle] = game.classroom().puzzles_from(words, level, dice, judge)
    repeat = None
    for puzzle in puzzles:
        with suppress(Forbidden):
            keep_to_lesson(seat.store, game, puzzle)
            if game.key(puzzle) not in seen:
                return puzzle
            repeat = repeat or puzzle
    if repeat is None:
        raise Mistake(f"That list has no word that suits {game.title} just now.")
    return repeat


def _chosen(seat: Seat, game: AnyGame, request: RoundRequest, modes: Modes) -> str:
    words = tuple(map(read_word, request.words))
    # The same words make the same puzzle, so that asking again resumes it.
    dice = Dice(seat.player.id, *words)
    puzzle = game.setter().compose(words, request.level, dice, seat.calendar().judge)
    return _resume_or_begin(seat, game, puzzle, Origin.CHOSEN, modes)


def _from_code(seat: Seat, game: AnyGame, coded: Coded, modes: Modes) -> str:
    if coded.game != game.name:
        raise Mistake(f"That code is for {game_named(coded.game).title}, not {game.title}.")
    if not coded.words or coded.band >= len(Band) or coded.level > len(game.levels):
        raise Mistake("That code is mistyped, or is from a newer wordgames.")
    level = game.levels[coded.level - 1] if coded.level else ""
    seat = seat.in_band(list(Band)[coded.band])
    calendar = seat.calendar()
    live = coded.day if coded.day and not ended_everywhere(coded.day, seat.clock()) else None
    if live and live > seat.last_open_day():
        raise Forbidden("That code is for a date that hasn't come yet.")
    slot = Slot.of(game, level)
    # A daily's code loses its date when it is passed on by someone with another calendar.
    for day in dict.fromkeys([live or seat.today(), coded.day or seat.today()]):
        if slot in calendar.slots() and calendar.puzzle(day, slot).words == coded.words:
            return _dated(seat, slot, day, modes)
    puzzle = game.setter().compose(coded.words, level, Dice(*coded.words), calendar.judge)

    def begun() -> str | None:
        return _round_of(seat, game, puzzle, lambda result: result.origin != Origin.AGAIN)

    if round_id := begun():
        return round_id
    if live:
        keep_to_members(seat, live, coded.group)
    keep_to_lesson(seat.store, game, puzzle)
    if seat.dailies_only:
        raise Forbidden(_MEMBERS_ONLY)
    return begin_round(seat, new_record(seat, game, puzzle, Origin.CODE, modes), begun)


def _again(seat: Seat, round_id: str, modes: Modes) -> str:
    """Return another round of an ended round's puzzle. One still in play is simply resumed."""
    first = current_record(seat, round_id)
    if not first.round.ended:
        return round_id
    if is_held(seat, first):
        raise Forbidden("You can play this again once your host has shown the solution.")
    game, puzzle = first.round.game, first.round.puzzle
    keep_to_lesson(seat.store, game, puzzle)
    return _resume_or_begin(seat, game, puzzle, Origin.AGAIN, modes)


def _resume_or_begin(
    seat: Seat, game: AnyGame, puzzle: Puzzle, origin: Origin, modes: Modes
) -> str:
    def is_open(result: Result) -> bool:
        return result.origin == origin and result.band is puzzle.band and not result.ended

    record = new_record(seat, game, puzzle, origin, modes)
    return begin_round(seat, record, lambda: _round_of(seat, game, puzzle, is_open))


def _round_of(
    seat: Seat, game: AnyGame, puzzle: Puzzle, wanted: Callable[[Result], bool]
) -> str | None:
    """Return the id of the player's latest round of a puzzle, among those that are wanted."""
    for result in reversed(_played(seat, game)):
        if (result.key, result.level) == (game.key(puzzle), puzzle.level) and wanted(result):
            record = rounds.load_round(seat.store, seat.player, result.id)
            if record.round.puzzle.words == puzzle.words:
                return result.id
    return None


def _played(seat: Seat, game: AnyGame) -> list[Result]:
    results = history(seat.store, seat.player, seat.clock()).results
    return [result for result in results if result.game == game.name]


def new_record(
    seat: Seat, game: AnyGame, puzzle: Puzzle, origin: Origin, modes: Modes, day: date | None = None
) -> Record:
    day = day or seat.today()
    opening = Round.begin(game, puzzle, modes, salt=token())
    round_id = rounds.new_round_id(origin, day)
    return Record(round_id, origin, seat.group.id, day, round(seat.clock(), 3), opening)


def begin_round(seat: Seat, record: Record, begun: Callable[[], str | None] = lambda: None) -> str:
    """Store a new round and give its id, unless `begun` finds that another tab got there first."""
    with seat.store.lock(player_folder(seat.store, seat.player)):
        if round_id := begun():
            return round_id
        # A seat taken just before its player was erased must not start their records again.
        if seat.group.id != HOME and not is_on_roster(seat.store, seat.player):
            raise Forbidden("That player is no longer in the group.")
        rounds.add_round(seat.store, seat.player, record)
    return record.id
