"""Rules A1 to A7: calendars, dates, counted rounds and streaks."""

from datetime import date

import pytest
from msgspec import structs

from tests.support import DAILY_GAMES, DAY, begin, moves, puzzle_of, win
from wordgames.engine.core.errors import Forbidden, Mistake
from wordgames.engine.core.modes import ModeChoices
from wordgames.engine.games import game_named
from wordgames.engine.games.trimtram import lists
from wordgames.engine.games.trimtram.puzzle import TrimTramPuzzle
from wordgames.engine.play.dailies import days
from wordgames.engine.play.dailies.calendar import Slot
from wordgames.engine.play.dailies.schedule import pin_words, set_seed
from wordgames.engine.play.rounds import moving, reviews
from wordgames.engine.play.standings.grimoire import grimoire
from wordgames.engine.records.groups import HOME, Group

TODAY = date(2026, 3, 10)
TRIMTRAM = game_named("trimtram")


def chapter(seat, game="trimtram"):
    return grimoire(seat, [game_named(game)])["games"][0]


def test_a1_a_date_has_five_dailies(seat):
    puzzles = days.today(seat)["puzzles"]
    assert [p["game"] for p in puzzles] == ["trimtram", *["polyphonia"] * 3, "ladder"]
    assert [p["level"] for p in puzzles[1:4]] == ["easy", "medium", "hard"]


def test_a1_a_private_seed_makes_another_calendar(seat):
    private = seat._replace(group=Group(HOME, seed="ours"))
    for slot in seat.calendar().slots():
        assert private.calendar().puzzle(TODAY, slot) != seat.calendar().puzzle(TODAY, slot)


def test_a1_t13_a_host_pins_a_date_until_it_is_played(seat):
    pin_words(seat.calendar(), TODAY, TRIMTRAM, ["Candy"], "")
    assert puzzle_of(seat, begin(seat, "trimtram")).answer == "candy"
    with pytest.raises(Mistake, match="has been played"):
        pin_words(seat.calendar(), TODAY, TRIMTRAM, ["river"], "")


def test_a1_an_unsolvable_pin_is_refused_with_its_reason(seat):
    with pytest.raises(Mistake, match="No route"):
        pin_words(seat.calendar(), TODAY, game_named("polyphonia"), ["obloquy", "cat"], "hard")
    assert seat.calendar().entry(TODAY, Slot("polyphonia", "hard")) is None


def test_a2_the_day_turns_at_the_players_midnight(new_seat, clock):
    clock.set("2026-03-10T23:30Z")
    assert begin(new_seat(zone="America/New_York"), "trimtram")["date"] == "2026-03-10"
    assert begin(new_seat(zone="Europe/Paris"), "trimtram")["date"] == "2026-03-11"


def test_a2_a_group_has_one_time_zone(new_seat, class_group):
    member = new_seat(
        structs.replace(class_group, zone="Pacific/Honolulu"), "Ada", zone="Asia/Tokyo"
    )
    assert begin(member, "trimtram")["date"] == "2026-03-09"


def test_a2_a_future_date_opens_for_a_web_guest_once_it_has_begun_anywhere(new_seat, clock):
    guest, tomorrow = new_seat(on_web=True), date(2026, 3, 11)
    clock.set("2026-03-10T09:59Z")
    with pytest.raises(Forbidden):
        begin(guest, "trimtram", day=tomorrow)
    clock.set("2026-03-10T10:00Z")
    assert begin(guest, "trimtram", day=tomorrow)["origin"] == "daily"
    with pytest.raises(Forbidden):
        begin(new_seat(), "trimtram", day=tomorrow)


@pytest.mark.parametrize("change", ["2026-03-08", "2026-11-01"])
def test_case_the_day_after_the_clocks_change_has_a_new_puzzle(new_seat, clock, change):
    seat = new_seat(zone="America/New_York")
    clock.set(f"{change}T12:00Z")
    before = begin(seat, "trimtram")
    clock.advance(days.today(seat)["next_in"] - 1)
    assert begin(seat, "trimtram")["id"] == before["id"]
    clock.advance(1)
    assert puzzle_of(seat, begin(seat, "trimtram")) != puzzle_of(seat, before)


def test_case_a_round_over_midnight_counts_for_its_first_day(seat, clock):
    clock.set("2026-03-10T23:59Z")
    view = begin(seat, "trimtram")
    clock.set("2026-03-11T00:01Z")
    view = win(seat, view)
    assert (view["origin"], view["date"]) == ("daily", "2026-03-10")
    assert chapter(seat)["streak"]["current"] == 1
    assert begin(seat, "trimtram")["status"] == "playing"


@pytest.mark.parametrize("game", DAILY_GAMES)
def test_a3_case_reopening_a_daily_shows_its_result_and_changes_no_stats(seat, game):
    first = begin(seat, game)
    assert begin(seat, game)["id"] == first["id"]
    ended = win(seat, first)
    before = chapter(seat, game)
    assert begin(seat, game) == ended
    assert chapter(seat, game) == before
    assert before["played"] == before["won"] == 1


def test_a3_case_modes_switch_until_the_first_move_and_not_after(seat):
    assert not begin(seat, "trimtram")["hard"]
    view = begin(seat, "trimtram", choices=ModeChoices(hard=True))
    assert view["hard"]
    moves(seat, view, "/draw")
    resumed = begin(seat, "trimtram", choices=ModeChoices(hard=False))
    assert resumed["hard"]
    assert "keeps the mode" in resumed["remark"]


def test_a4_case_a_played_date_keeps_its_puzzle_when_the_bank_changes(new_seat, monkeypatch):
    first = new_seat()
    puzzle = puzzle_of(first, begin(first, "trimtram"))
    others = [word for word in lists.words(lists.BANK) if word != puzzle.answer]
    monkeypatch.setattr(lists, "answers", lambda source, band: others)
    second = new_seat()
    assert second.calendar().generate(TODAY, Slot("trimtram")).answer != puzzle.answer
    assert win(second, begin(second, "trimtram"))["answer"] == puzzle.answer


def test_a6_a_date_is_published_though_its_word_has_left_every_list(seat, clock):
    calendar, slot = seat.calendar(), Slot("trimtram")
    calendar.save(TODAY, slot, TrimTramPuzzle("zzyzx", "abcdefghijxyzzz", lists.BANK))
    clock.advance(2 * DAY)
    solution = days.archive_day(seat, TODAY)["puzzles"][0]["solution"]
    assert (solution["word"], solution["par"]) == ("zzyzx", None)


def test_a4_a_new_seed_leaves_played_puzzles_alone(new_seat, store):
    first = new_seat()
    puzzle = puzzle_of(first, begin(first, "ladder"))
    set_seed(store, HOME, "another")
    second = new_seat()
    assert second.group.seed == "another"
    assert puzzle_of(second, begin(second, "ladder")) == puzzle


def test_a5_an_archive_round_does_not_mend_a_streak(seat, clock):
    win(seat, begin(seat, "trimtram"))
    clock.advance(2 * DAY)
    win(seat, begin(seat, "trimtram"))
    assert win(seat, begin(seat, "trimtram", day=date(2026, 3, 11)))["origin"] == "archive"
    assert chapter(seat)["streak"] == {"current": 1, "best": 1}


def test_a5_endless_does_not_repeat_until_the_pool_runs_out(seat, monkeypatch):
    pool = ("apple", "river", "candy", "tiger")
    monkeypatch.setattr(lists, "answers", lambda source, band: pool)
    ended = [moves(seat, begin(seat, "trimtram", endless=True), "/giveup") for _ in range(5)]
    assert sorted(view["answer"] for view in ended[:4]) == sorted(pool)
    assert ended[4]["answer"] in pool


def test_a5_an_unfinished_endless_round_is_resumed(seat):
    view = moves(seat, begin(seat, "trimtram", endless=True), "/draw")
    assert begin(seat, "trimtram", endless=True) == view


def test_a6_solutions_are_published_at_noon_utc_on_the_next_day(seat, clock):
    answer = puzzle_of(seat, begin(seat, "trimtram")).answer
    clock.set("2026-03-11T11:59:59Z")
    assert [p["solution"] for p in days.archive_day(seat, TODAY)["puzzles"]] == [None] * 5
    clock.set("2026-03-11T12:00Z")
    trimtram, easy, *_, ladder = (p["solution"] for p in days.archive_day(seat, TODAY)["puzzles"])
    assert trimtram["word"] == answer
    assert len(easy["route"]) == easy["par"] + 1
    assert len(ladder["best"]) == 20


def test_a6_a_host_can_hold_solutions_until_the_day_ends(new_seat, class_group, clock):
    member = new_seat(structs.replace(class_group, hold_solutions=True), "Ada")
    view = moves(member, begin(member, "trimtram"), "/giveup")
    assert view["held"]
    assert not {"answer", "code"} & view.keys()
    with pytest.raises(Forbidden):
        reviews.review(member, view["id"])
    clock.advance(DAY)
    assert "answer" in moving.look(member, view["id"])


def test_a7_case_win_three_days_skip_one_and_win(seat, clock):
    for gap in (1, 1, 2, 0):
        win(seat, begin(seat, "trimtram"))
        clock.advance(gap * DAY)
    assert chapter(seat)["streak"] == {"current": 1, "best": 3}
    clock.advance(DAY)
    assert chapter(seat)["streak"]["current"] == 1
    clock.advance(DAY)
    assert chapter(seat)["streak"] == {"current": 0, "best": 3}


def test_a7_any_difficulty_keeps_a_streak_and_each_game_has_its_own(seat, clock):
    win(seat, begin(seat, "polyphonia", level="hard"))
    clock.advance(DAY)
    win(seat, begin(seat, "polyphonia", level="easy"))
    streaks = days.today(seat)["streaks"]
    assert [streaks[game]["current"] for game in DAILY_GAMES] == [0, 2, 0]


def test_a7_a_ladder_counts_only_with_a_word_landed(new_seat):
    idle, climber = new_seat(), new_seat()
    moves(idle, begin(idle, "ladder"), "/giveup")
    view = begin(climber, "ladder")
    moves(climber, view, puzzle_of(climber, view).best[0].word, "/giveup")
    assert [chapter(seat, "ladder")["streak"]["current"] for seat in (idle, climber)] == [0, 1]


def test_a7_days_off_break_no_streak(new_seat, class_group, clock):
    member = new_seat(
        structs.replace(class_group, weekdays_off=(5, 6), dates_off=("2026-03-16",)), "Ada"
    )
    for day in ("2026-03-13", "2026-03-17"):
        clock.set(f"{day}T09:00Z")
        win(member, begin(member, "trimtram"))
    assert chapter(member)["streak"]["current"] == 2


def test_t16_a_host_can_keep_endless_and_the_archive_for_members(new_seat, class_group):
    guest = new_seat(on_web=True)._replace(group=Group(HOME, dailies_only=True))
    member, past = new_seat(class_group, "Ada", on_web=True), date(2026, 3, 1)
    for request in ({"endless": True}, {"day": past}):
        with pytest.raises(Forbidden, match="members"):
            begin(guest, "trimtram", **request)
        assert begin(member, "trimtram", **request)["status"] == "playing"
    assert begin(guest, "trimtram")["origin"] == "daily"
    assert days.archive_day(guest, past)["puzzles"][0]["solution"]


def test_l11_the_tier_rotates_among_those_that_the_group_has(new_seat, class_group, seat):
    week = [date(2026, 3, day) for day in range(1, 7)]
    member = new_seat(structs.replace(class_group, levels_off=("erudite",)), "Ada")
    public, ours = (
        [s.calendar().level_on(d, Slot("ladder")) for d in week] for s in (seat, member)
    )
    assert sorted(public[:3]) == ["erudite", "literary", "simple"]
    assert public[:3] == public[3:]
    assert set(ours) == {"simple", "literary"}
