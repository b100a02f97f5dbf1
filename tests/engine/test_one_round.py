"""Rules A10 and A16: a code leads to the player's one round of its puzzle."""

from concurrent.futures import ThreadPoolExecutor
from datetime import date
from threading import Barrier

import pytest
from msgspec.structs import replace

from tests.support import DAILY_GAMES, DAY, begin, moves, puzzle_of, win
from wordgames.engine.core.errors import Forbidden
from wordgames.engine.core.modes import ModeChoices
from wordgames.engine.games import every_game
from wordgames.engine.play.dailies import days
from wordgames.engine.play.rounds import starting
from wordgames.engine.play.standings.grimoire import grimoire


def code_from(seat, game, **request):
    return moves(seat, begin(seat, game, **request), "/giveup")["code"]


@pytest.mark.parametrize("game", DAILY_GAMES)
def test_a16_a_code_leads_back_to_the_players_result(new_seat, game):
    sender, friend = new_seat(), new_seat()
    sent = moves(sender, begin(sender, game, endless=True), "/giveup")
    lost = moves(friend, begin(friend, code=sent["code"]), "/giveup")
    assert begin(friend, code=sent["code"]) == lost
    assert begin(sender, code=sent["code"]) == sent


@pytest.mark.parametrize("game", DAILY_GAMES)
def test_a16_playing_again_is_a_choice_that_counts_for_nothing(new_seat, seat, game):
    code = code_from(new_seat(), game, endless=True)
    lost = moves(seat, begin(seat, code=code), "/giveup")
    record = grimoire(seat, every_game())
    again = begin(seat, code=code, again=True)
    assert (again["origin"], again["status"]) == ("again", "playing")
    assert puzzle_of(seat, again) == puzzle_of(seat, lost)
    assert begin(seat, code=code, again=True) == again
    assert win(seat, again)["score"] > 0
    assert grimoire(seat, every_game()) == record
    assert begin(seat, code=code) == lost


def test_a16_again_gives_no_look_at_an_answer_before_its_time(new_seat, class_group):
    member = new_seat(replace(class_group, hold_solutions=True))
    first = begin(member, "trimtram", again=True)
    assert first["origin"] == "daily"
    assert begin(member, "trimtram", again=True) == first
    moves(member, first, "/giveup")
    with pytest.raises(Forbidden, match="once your host"):
        begin(member, "trimtram", again=True)


def test_a16_the_terminal_plays_again_on_request(cli):
    answer = cli("play trimtram --json", "/giveup").json[-1]["answer"]
    again = cli("play trimtram --again --json", answer).json[-1]
    assert (again["origin"], again["status"]) == ("again", "won")
    assert "code" not in again
    assert cli("stats trimtram --json").json[0]["won"] == 0


@pytest.mark.parametrize("game", DAILY_GAMES)
def test_a10_an_old_dailys_code_is_played_as_that_day_in_the_archive(new_seat, seat, clock, game):
    code = code_from(new_seat(), game)
    clock.advance(9 * DAY)
    ended = moves(seat, begin(seat, code=code), "/giveup")
    assert (ended["origin"], ended["date"]) == ("archive", "2026-03-10")
    [day] = days.archive_month(seat, [date(2026, 3, 10)])["days"]
    assert [(r["game"], r["status"]) for r in day["rounds"]] == [(game, ended["status"])]


@pytest.mark.parametrize("source", [{}, {"endless": True}])
def test_a10_a_blitzs_code_opens_a_blitz_unless_declined(new_seat, source):
    code = code_from(new_seat(), "ladder", choices=ModeChoices(seconds=45), **source)
    assert begin(new_seat(), code=code)["seconds"] == 45
    assert begin(new_seat(), code=code, choices=ModeChoices(blitz=False))["seconds"] is None


@pytest.mark.parametrize("source", ["endless", "code", "words"])
def test_two_starts_at_once_make_one_round(new_seat, seat, monkeypatch, source):
    code = code_from(new_seat(), "trimtram", endless=True)
    request = {source: {"endless": True, "code": code, "words": ("float",)}[source]}
    both_ready, new_record = Barrier(2), starting.new_record

    def together(*args):
        both_ready.wait(timeout=30)
        return new_record(*args)

    monkeypatch.setattr(starting, "new_record", together)
    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(lambda _: begin(seat, "trimtram", **request), range(2))
    assert first["id"] == second["id"]
