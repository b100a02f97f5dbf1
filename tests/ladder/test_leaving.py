"""What a round comes to when it is left, and the figures that it ends with."""

from datetime import date

import pytest

from tests.support import DAY, begin, moves, puzzle_of, winning_moves
from wordgames.engine.core.modes import ModeChoices
from wordgames.engine.games.ladder.game import GAME
from wordgames.engine.play.dailies import days
from wordgames.engine.play.rounds import moving
from wordgames.engine.play.standings.boards import BoardScope, all_time_board
from wordgames.engine.play.standings.grimoire import grimoire


def land_two(seat, clock):
    view = begin(seat, "ladder")
    first, second, *_ = winning_moves("ladder", puzzle_of(seat, view))
    moves(seat, view, first)
    clock.advance(20)
    return moves(seat, view, second)


def test_a7_a_ladder_left_with_a_word_landed_keeps_the_streak(seat, clock):
    for streak in (1, 2, 3):
        land_two(seat, clock)
        assert days.today(seat)["streaks"]["ladder"]["current"] == streak
        assert grimoire(seat, [GAME])["games"][0]["streak"]["current"] == streak
        clock.advance(DAY)


def test_a7_a_left_daily_ends_with_its_score_once_its_date_is_over_everywhere(seat, clock):
    view = land_two(seat, clock)
    clock.set("2026-03-11T11:59Z")
    assert moving.look(seat, view["id"])["status"] == "playing"
    assert not all_time_board(
        BoardScope.of(seat),
        GAME,
    )["rows"]
    clock.set("2026-03-11T12:00Z")
    assert grimoire(seat, [GAME])["games"][0]["best"] == 16
    assert [row["mean"] for row in all_time_board(BoardScope.of(seat), GAME)["rows"]] == [16]
    [day] = days.archive_month(seat, [date(2026, 3, 10)])["days"]
    assert [(r["status"], r["score"]) for r in day["rounds"]] == [("over", 16)]
    ended = moving.look(seat, view["id"])
    assert (ended["status"], ended["turn"], ended["elapsed"]) == ("over", 2, 20)


def test_a2_a_daily_in_play_is_not_cut_short_by_the_end_of_its_date(new_seat, clock):
    seat = new_seat(zone="Etc/GMT+12")
    clock.set("2026-03-11T11:58Z")
    view = land_two(seat, clock)
    clock.advance(600)
    assert moving.look(seat, view["id"])["status"] == "playing"


def test_a7_a_ladder_left_with_only_misses_stays_open_and_keeps_no_streak(seat, clock):
    view = moves(seat, begin(seat, "ladder"), "teapot")
    assert days.today(seat)["streaks"]["ladder"]["best"] == 0
    clock.advance(5 * DAY)
    assert moving.look(seat, view["id"])["status"] == "playing"


def test_l10_blitz_can_be_switched_until_an_entry_is_spent(seat):
    view = moves(seat, begin(seat, "ladder", words=("glad",)), "glad", "gladly")
    assert view["can_switch_modes"]
    view = moving.switch_modes(seat, view["id"], ModeChoices(blitz=True))
    assert (view["blitz"], view["same_root"], view["turn"]) == (True, ["gladly"], 1)
    assert not moves(seat, view, "teapot")["can_switch_modes"]
    assert moving.switch_modes(seat, view["id"], ModeChoices(blitz=False))["blitz"]


@pytest.mark.parametrize(("seconds", "shown"), [(59.4, "0:59"), (59.7, "0:59"), (60, "1:00")])
def test_a9_the_share_text_has_the_whole_seconds_that_a_clock_shows(seat, clock, seconds, shown):
    view = moves(seat, begin(seat, "ladder"), "teapot")
    clock.advance(seconds)
    assert f"· {shown}\n" in moves(seat, view, "/giveup")["share"]


def test_l15_free_retries_are_told_apart_from_misses(seat):
    ended = moves(seat, begin(seat, "ladder"), "teapot", "teapot", "teapot", "/giveup")
    assert ended["metrics"]["misses"] - ended["metrics"]["retries"] == 1 == -ended["score"]
