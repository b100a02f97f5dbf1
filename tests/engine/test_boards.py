"""Rules L12 and L13, and what stays off the boards."""

from datetime import date

from msgspec import structs

from tests.support import DAY, begin, moves, puzzle_of, win
from wordgames.engine.core.modes import ModeChoices
from wordgames.engine.games import game_named
from wordgames.engine.play.standings.boards import (
    BoardScope,
    all_time_board,
    tier_boards,
    todays_board,
)
from wordgames.engine.play.standings.guest_names import guest_name

LADDER = game_named("ladder")


def climb(seat, rungs=1, **request):
    view = begin(seat, "ladder", **request)
    return moves(seat, view, *(r.word for r in puzzle_of(seat, view).best[:rungs]), "/giveup")


def todays(seat):
    return todays_board(BoardScope.of(seat), LADDER, "")


def best_rounds(seat):
    boards = tier_boards(BoardScope.of(seat), LADDER)["boards"]
    return [(b["tier"], b["blitz"], row["score"]) for b in boards for row in b["rows"]]


def test_l12_todays_players_are_hidden_until_your_own_round_ends(new_seat):
    early, late = new_seat(), new_seat()
    climb(early, 2)
    begin(late, "ladder")
    assert todays(late)["locked"]
    assert todays(late)["rows"] == []
    climb(late, 1)
    first, second = todays(late)["rows"]
    assert (first["name"], first["score"], first["you"]) == (guest_name(early.player.id), 16, False)
    assert (second["rank"], second["orders"], second["you"]) == (2, [1, 0, 0, 0], True)
    assert "seconds" in second


def test_l12_members_see_their_group_and_guests_see_guests(new_seat, class_group):
    ada, ben, guest = new_seat(class_group, "Ada"), new_seat(class_group, "Ben"), new_seat()
    other = new_seat(structs.replace(class_group, id="elm"), "Cy")
    for seat in (ada, ben, guest, other):
        climb(seat)
    assert [(row["rank"], row["name"]) for row in todays(ada)["rows"]] == [(1, "Ada"), (1, "Ben")]
    assert len(todays(guest)["rows"]) == len(todays(other)["rows"]) == 1


def test_l13_todays_dailies_join_the_tier_boards_tomorrow(seat, clock):
    tier = climb(seat)["tier"]
    assert best_rounds(seat) == []
    assert best_rounds(seat._replace(own_zone="Pacific/Kiritimati")) == []
    clock.advance(2 * DAY)
    assert best_rounds(seat) == [(tier, False, 8)]


def test_l13_the_standard_blitz_ranks_apart_and_other_lengths_not_at_all(seat):
    climb(seat, 1, level="simple")
    climb(seat, 2, level="simple", choices=ModeChoices(blitz=True))
    climb(seat, 3, level="simple", choices=ModeChoices(seconds=300))
    assert best_rounds(seat) == [("simple", False, 8), ("simple", True, 16)]


def test_a10_archive_chosen_and_code_rounds_stay_off_the_boards(new_seat, class_group, clock):
    ada, stranger = new_seat(class_group, "Ada"), new_seat()
    climb(ada, day=date(2026, 3, 1))
    climb(ada, words=("happy",))
    climb(ada, code=climb(stranger, endless=True)["code"])
    clock.advance(2 * DAY)
    assert best_rounds(ada) == []
    assert all_time_board(BoardScope.of(ada), LADDER)["rows"] == []


def test_the_all_time_board_adds_up_months_and_follows_new_rounds(new_seat, class_group, clock):
    ada, trimtram = new_seat(class_group, "Ada"), game_named("trimtram")
    totals = []
    for first_moves in ([], ["/draw"], ["/giveup"]):
        win(ada, moves(ada, begin(ada, "trimtram"), *first_moves))
        clock.advance(15 * DAY)
        (row,) = all_time_board(BoardScope.of(ada), trimtram)["rows"]
        totals.append((row["played"], row["solved"], row["mean"]))
    assert totals == [(1, 1, 45), (2, 2, 44), (3, 2, 44)]


def test_a_host_can_hide_rankings_from_members_and_still_see_them(new_seat, class_group):
    ada = new_seat(structs.replace(class_group, hide_rankings=True), "Ada")
    climb(ada)
    assert todays(ada)["hidden"]
    assert todays(ada)["rows"] == []
    assert len(todays_board(BoardScope.of(ada)._replace(viewer=None), LADDER, "")["rows"]) == 1
