"""Rules A9 to A13: sharing, giving up, codes, and typed words."""

import re
from datetime import date

import pytest

from tests.support import DAILY_GAMES, DAY, begin, moves, puzzle_of, snapshot, win
from wordgames.engine.core.errors import Forbidden, Mistake
from wordgames.engine.core.modes import ModeChoices
from wordgames.engine.core.round import MOST_MOVES, Round
from wordgames.engine.core.text.words import read_word
from wordgames.engine.play.rounds import moving, reviews
from wordgames.engine.play.rounds.codes import Coded, read_code, write_code


@pytest.mark.parametrize("game", DAILY_GAMES)
def test_a9_the_share_text_gives_away_no_word(seat, game):
    view = win(seat, begin(seat, game))
    played = [entry["word"] for entry in view.get("board") or view["guesses"]]
    shared = set(re.findall("[a-z]+", view["share"].lower()))
    assert "2026-03-10" in view["share"]
    assert not shared & {*played, *puzzle_of(seat, view).words}


@pytest.mark.parametrize(
    ("game", "status"), [("trimtram", "lost"), ("polyphonia", "lost"), ("ladder", "over")]
)
def test_a10_any_round_can_be_given_up(seat, game, status):
    view = moves(seat, begin(seat, game), "/giveup")
    assert view["status"] == status
    assert moves(seat, view, "river")["refused"] == "This round is over."
    assert reviews.review(seat, view["id"])["summary"]


@pytest.mark.parametrize("game", DAILY_GAMES)
def test_a10_a_code_opens_the_same_puzzle_for_someone_else(new_seat, game):
    sender, friend = new_seat(), new_seat()
    ended = moves(sender, begin(sender, game, endless=True), "/giveup")
    opened = begin(friend, code=ended["code"].lower().replace("-", " "))
    assert opened["origin"] == "code"
    assert puzzle_of(friend, opened) == puzzle_of(sender, ended)
    assert not set(ended["code"]) & set("AEIOU")


@pytest.mark.parametrize(
    ("code", "coded"),
    [
        (
            "8RKFG-T7C9D-3Q7M6-WB6C2-P",
            Coded("trimtram", 0, ("candy", "abcdeefghnrstuy"), date(2026, 3, 10)),
        ),
        ("PCPDJ-3RH29-DRPTW-J9", Coded("polyphonia", 1, ("glacier", "sing"))),
        ("8B8D7-5THZ6-MJ4ZB-4W", Coded("ladder", 3, ("limpid",), date(2030, 1, 2), 513)),
    ],
)
def test_a10_released_codes_read_the_same_for_good(code, coded):
    assert read_code(code) == coded
    assert write_code(coded) == code


def test_a10_a_mistyped_code_is_refused():
    code = write_code(Coded("polyphonia", 1, ("glacier", "sing")))
    typos = [code[:place] + code[place + 1 :] for place, c in enumerate(code) if c != "-"]
    for typo in [*typos, "", "hello", code + "B", "B" * 10_000]:
        with pytest.raises(Mistake, match="code"):
            read_code(typo)


def test_a10_a_live_dailys_code_opens_the_players_own_counted_round(new_seat, clock):
    sender, friend, late = new_seat(), new_seat(), new_seat()
    code = win(sender, begin(sender, "trimtram"))["code"]
    own = moves(friend, begin(friend, "trimtram"), "/draw")
    assert begin(friend, code=code) == own
    clock.advance(2 * DAY)
    assert begin(late, code=code)["origin"] == "archive"


def test_a10_a_groups_live_puzzle_opens_only_for_its_members(new_seat, class_group, clock):
    ada, ben, guest = new_seat(class_group, "Ada"), new_seat(class_group, "Ben"), new_seat()
    code = win(ada, begin(ada, "trimtram"))["code"]
    assert begin(ben, code=code)["origin"] == "daily"
    with pytest.raises(Forbidden, match="group"):
        begin(guest, code=code)
    clock.advance(DAY)
    assert begin(guest, code=code)["origin"] == "code"


def test_a10_a_code_opens_no_future_date(new_seat, clock):
    early = new_seat()
    code = win(early, begin(early, "trimtram"))["code"]
    clock.advance(-2 * DAY)
    with pytest.raises(Forbidden):
        begin(new_seat(), code=code)


@pytest.mark.parametrize("typed", [" Glad ", "GLAD", "glåd", "\ufeffglad\r", "Ｇlad"])
def test_a11_case_words_are_trimmed_and_folded(typed):
    assert read_word(typed) == "glad"


@pytest.mark.parametrize("game", DAILY_GAMES)
def test_a11_what_is_not_one_word_is_refused_and_changes_nothing(seat, game):
    view = begin(seat, game)
    stored = snapshot(seat.store)
    for line in ("", "  ", "b4", "two words", "a" * 41, "x" * 10**6, "/", "/nonsense", "日本"):
        after = moves(seat, view, line)
        assert after["refused"]
        assert after | {"refused": None} == view
    assert snapshot(seat.store) == stored


@pytest.mark.parametrize("game", DAILY_GAMES)
@pytest.mark.parametrize("line", ["whore", "Whores", "/from whore", "/whore", "/hint whores"])
def test_a13_case_an_obscenity_or_its_plural_is_neither_stored_nor_repeated(seat, game, line):
    after = moves(seat, begin(seat, game), line)
    assert after["refused"]
    assert "whore" not in str(after) + str(snapshot(seat.store))


def test_l10_a_blitz_ends_when_it_is_read_and_no_clock_reopens_it(seat, clock):
    view = begin(seat, "ladder", choices=ModeChoices(seconds=30))
    first, second, *_ = (rung.word for rung in puzzle_of(seat, view).best)
    clock.advance(500)
    view = moves(seat, view, first)
    clock.advance(30)
    assert moving.look(seat, view["id"])["status"] == "over"
    clock.advance(-3600)
    late = moving.move(seat, view["id"], second, view["turn"])
    assert (late["refused"], late["score"]) == ("Time is up.", view["score"])


def test_a_clock_set_back_gives_no_negative_time(seat, clock):
    view = begin(seat, "ladder")
    view = moves(seat, view, puzzle_of(seat, view).best[0].word)
    clock.advance(-3600)
    assert moves(seat, view, "/giveup")["metrics"]["seconds"] == 0


def test_a_round_has_a_most_moves(seat, monkeypatch):
    view = begin(seat, "trimtram")
    monkeypatch.setattr(Round, "turn", MOST_MOVES)
    assert "at most" in moves(seat, view, "/draw")["refused"]
    assert moves(seat, view, "/giveup")["status"] == "lost"
