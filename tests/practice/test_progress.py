"""Which lists can be practised, what a round takes from them, and what a player comes to know."""

import pytest
from msgspec.structs import replace

from tests.practice.lists import (
    FRUIT,
    WEEK,
    asked,
    finish,
    keep,
    open_list,
    practise,
    standings,
    tally_of,
    until,
)
from tests.support import DAY, begin, moves, puzzle_of
from wordgames.engine.core.bands import Band, Spelling
from wordgames.engine.core.errors import Mistake, NotFound
from wordgames.engine.games.practice.game import GAME
from wordgames.engine.games.practice.shipped import shipped_lists
from wordgames.engine.hosting.roster.claims import claim_rounds
from wordgames.engine.hosting.wordlists.list_rounds import list_choices
from wordgames.engine.lexicon import open_lexicon
from wordgames.engine.lexicon.audience import for_audience
from wordgames.engine.lexicon.dictionary import meanings_of
from wordgames.engine.play.dailies.days import today
from wordgames.engine.play.standings.grimoire import grimoire
from wordgames.engine.records import rounds
from wordgames.engine.records.word_lists import remove_list


def choices(seat):
    return {each["name"]: each for each in list_choices(seat, GAME)["lists"]}


def spell(seat, *lines):
    """Plays a round of the one-word list with these lines, and says whether it is then known."""
    seat.clock.advance(60)
    moves(seat, until(seat, open_list(seat), "spell"), *lines)
    return standings(seat)["apple"].known


@pytest.mark.parametrize("band", Band)
def test_r1_every_shipped_entry_has_a_meaning_and_one_spelling_and_suits_its_band(seat, band):
    lists = [each for each in shipped_lists() if each.band is band]
    assert len(lists) >= 5
    assert set(choices(seat.in_band(band))) == {"My words", *(each.name for each in lists)}
    judges = [for_audience(open_lexicon(), band, spelling) for spelling in Spelling]
    for word in (entry.word for each in lists for entry in each.entries):
        assert meanings_of(word, judges[0]), word
        assert all(judge.suits(word) and judge.spelt(word) == word for judge in judges), word


def test_r1_my_words_are_those_missed_or_saved_in_any_game_until_they_are_known(seat, clock):
    with pytest.raises(Mistake, match="no words"):
        open_list(seat, "My words")
    moves(seat, begin(seat, "trimtram", words=("crane",)), "/save glacier", "/giveup")
    view = practise(seat, {"Zorblax": "a pet from space"})
    moves(seat, until(seat, view, "spell"), "zorblacks", "zorblax")
    view = open_list(seat, "my WORDS")
    entries = {entry.written: entry.meaning for entry in puzzle_of(seat, view).entries}
    assert set(entries) == {"crane", "glacier"}
    finish(seat, view)
    clock.advance(3 * DAY)
    view = open_list(seat, "My words")
    assert ("Zorblax", "a pet from space") in [e[1:3] for e in puzzle_of(seat, view).entries]
    finish(seat, view)
    assert choices(seat)["My words"]["count"] == 1


def test_r1_my_words_keeps_back_a_solution_that_the_host_is_holding(new_seat, class_group, clock):
    seat = new_seat(replace(class_group, hold_solutions=True), "Ann")
    for game in ("trimtram", "polyphonia", "ladder"):
        moves(seat, begin(seat, game), "/giveup")
    assert choices(seat)["My words"]["count"] == 0
    clock.advance(DAY)
    assert choices(seat)["My words"]["count"] > 3


def test_r1_it_has_no_daily_streak_or_code(seat):
    view, _ = finish(seat, practise(seat, FRUIT))
    assert "code" not in view
    assert "practice" not in str(today(seat))
    for request in ({}, {"endless": True}, {"words": ("apple",)}):
        with pytest.raises(Mistake, match="played on a word list"):
            begin(seat, "practice", **request)


def test_a_hosts_lists_are_kept_from_passers_by_once_there_are_groups(new_seat, class_group):
    guest = new_seat(on_web=True)
    saved = keep(guest, FRUIT)
    assert "Week" in choices(guest)
    assert "Week" in choices(new_seat(class_group, "Ann", on_web=True))
    assert "Week" not in choices(guest)
    with pytest.raises(NotFound):
        open_list(guest, saved.id)


def test_r3_a_round_has_the_due_then_the_new_and_three_from_earlier_lists(seat, clock):
    finish(seat, practise(seat, [*FRUIT, "peach"], "Fruit"))
    first = puzzle_of(seat, finish(seat, practise(seat, WEEK))[0]).words
    assert len(first) == 10
    assert not set(first) & set(FRUIT)
    _, seen = finish(seat, open_list(seat))
    assert {entry for _, entry in seen} == {w.lower() for w in list(WEEK)[10:]}
    clock.advance(7 * DAY)
    keep(seat, {"island": None, **dict(list(WEEK.items())[:4])}, "Next")
    view = open_list(seat, "Next")
    entries = puzzle_of(seat, view).entries
    assert [entry.word for entry in entries[:5]] == [*first[:4], "island"]
    assert [entry.earlier for entry in entries[5:]] == [True] * 3
    _, seen = finish(seat, view)
    assert {task for task in seen if task[0] != "spell"} == {
        ("meet", "island"),
        ("choose", "island"),
    }


def test_a_list_with_nothing_due_can_still_be_practised(seat):
    finish(seat, practise(seat, FRUIT))
    view = open_list(seat)
    assert "extra practice" in view["last"]
    assert len(finish(seat, view)[1]) == len(FRUIT)


def test_r6_known_takes_a_first_try_with_no_draw_on_two_days_and_lasts_until_a_miss(seat, clock):
    keep(seat, ["apple"])
    assert not spell(seat, "apple")
    assert not spell(seat, "apple")
    clock.advance(DAY)
    assert not spell(seat, "/draw", "apple")
    assert spell(seat, "apple")
    assert spell(seat, "/draw", "apple")
    assert not spell(seat, "aple", "apple")
    assert not spell(seat, "apple")
    clock.advance(DAY)
    assert spell(seat, "apple")
    assert (tally_of(seat, "apple").tries, tally_of(seat, "apple").misses) == (9, 1)


def test_r6_days_are_the_players_own(new_seat, clock):
    seat = new_seat(zone="Pacific/Auckland")
    keep(seat, ["apple"])
    assert not spell(seat, "apple")
    clock.advance(3 * 3600)  # past midnight there, and noon in UTC
    assert spell(seat, "apple")


def test_r6_gaps_grow_with_each_success_and_close_after_a_miss(seat, new_seat, clock):
    keep(seat, ["apple"])
    other, gaps = new_seat(), []
    for lines in [["apple"]] * 3 + [["aple", "apple"]]:
        spell(other, *lines)
        others_gap = standings(other)["apple"].due - clock()
        spell(seat, *lines)
        gaps.append(standings(seat)["apple"].due - clock())
        assert gaps[-1] == others_gap  # nothing is fuzzed
        assert choices(seat)["Week"]["due"] == 0
        clock.advance(gaps[-1])
        assert choices(seat)["Week"]["due"] == 1
    assert DAY <= gaps[0] < gaps[1] < gaps[2]
    assert gaps[3] < gaps[1]


def test_editing_or_deleting_a_list_loses_no_progress(seat, clock):
    view = until(seat, practise(seat, {"zorblax": "a pet from space", "apple": None}), "spell")
    saved = keep(seat, ["pear"])
    assert open_list(seat)["id"] == view["id"]
    remove_list(seat.store, saved.id)
    assert finish(seat, view)[0]["score"] == 2
    clock.advance(5 * DAY)
    view = until(seat, practise(seat, ["apple"], "Other"), "spell", "zorblax")
    assert (view["meaning"], view["earlier"]) == ("a pet from space", True)
    view, _ = finish(seat, view)
    assert [result["learnt"] for result in view["results"]] == [True, True]
    assert choices(seat)["Other"]["known"] == 1


def test_a_round_with_no_move_is_resumed_unless_its_list_has_been_mended(seat):
    view = practise(seat, ["aple"])
    assert open_list(seat)["id"] == view["id"]
    assert asked(seat, practise(seat, ["apple"])) == "apple"


def test_standings_come_from_summaries_and_fold_no_old_round(seat, clock, monkeypatch):
    for _ in range(3):
        finish(seat, practise(seat, FRUIT))
        clock.advance(DAY)
    before = standings(seat)
    assert standings(seat) == before
    monkeypatch.setattr(rounds, "_fold", lambda stored: pytest.fail("A round was folded."))
    assert standings(seat) == before


def test_a_guests_saved_words_follow_them_into_a_group(seat, new_seat, class_group):
    moves(seat, begin(seat, "trimtram"), "/save glacier")
    member = new_seat(class_group, "Ann")
    claim_rounds(seat.store, seat.player, member.player)
    assert open_list(member, "mine")["word"] == "glacier"


def test_badges_are_earned_from_the_rounds(seat, clock):
    def earned():
        return {
            b["name"]
            for b in grimoire(seat, [GAME], whole=True)["games"][0]["badges"]
            if b["earned"]
        }

    assert earned() == set()
    finish(seat, practise(seat, dict(list(WEEK.items())[:5])))
    assert earned() == {"First Steps", "Clean Sheet", "Long Haul", "Mind the Gap"}
    clock.advance(DAY)
    finish(seat, open_list(seat, test=True))
    assert earned() > {"Seedling", "Full Marks"}
