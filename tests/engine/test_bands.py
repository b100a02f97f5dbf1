"""Age bands and spellings: who is dealt what, and who is ranked with whom."""

from datetime import date, timedelta

import pytest
from msgspec.structs import replace

from tests.support import DAILY_GAMES, DAY, begin, moves, puzzle_of, win
from wordgames.engine.core.bands import CHILD_BANDS, Band, Spelling, read_band
from wordgames.engine.core.dice import Dice
from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.turns import SMALLEST_POOL, in_turn
from wordgames.engine.games import game_named
from wordgames.engine.games.ladder.seeds import seeds
from wordgames.engine.games.polyphonia.pairs import pool
from wordgames.engine.games.trimtram import lists
from wordgames.engine.lexicon import open_lexicon
from wordgames.engine.lexicon.audience import for_audience
from wordgames.engine.play.dailies.days import today
from wordgames.engine.play.rounds import reviews
from wordgames.engine.play.standings.boards import BoardScope, all_time_board, todays_board

YOUNGEST = Band.SIX_TO_SEVEN


def dealt_words(puzzle):
    if hasattr(puzzle, "answer"):
        return [puzzle.answer]
    return (
        puzzle.route if hasattr(puzzle, "route") else [puzzle.word, *(r.word for r in puzzle.best)]
    )


@pytest.mark.parametrize(
    ("age", "band"),
    [
        (4, "6-7"),
        (7, "6-7"),
        (8, "8-9"),
        (10, "10-12"),
        (12, "10-12"),
        (13, "adult"),
        (120, "adult"),
    ],
)
def test_g1_an_age_gives_a_band(age, band):
    assert read_band(str(age)) == read_band(band) == band


@pytest.mark.parametrize("age", ["3", "121", "-7", "seven", "7.5", "", "9" * 5000])
def test_a_wrong_age_gets_one_clear_line(cli, age):
    ran = cli(["daily", "--age", age])
    assert (ran.status, len(ran.err.splitlines()), ran.out) == (1, 1, "")
    assert "4 to 120" in ran.err


def test_g1_a_players_band_is_their_own_or_else_their_groups_or_else_adult(cli):
    def band(*options):
        return cli(["play", "trimtram", "--json", *options]).json[0]["band"]

    cli("group create Family Ann Bob --age 9")
    cli("age 7 --player Bob --group Family")
    assert [band("--player", name, "--group", "Family") for name in ("Ann", "Bob")] == [
        "8-9",
        "6-7",
    ]
    cli("age --clear --player Bob --group Family")
    assert band("--player", "Bob", "--group", "Family") == "8-9"
    assert [band("--age", "11"), band()] == ["10-12", "adult"]
    cli("age 6")
    assert band() == "6-7"


def test_g1_changing_band_keeps_the_streak_and_each_bands_round(seat, clock):
    win(seat, begin(seat, "trimtram"))
    clock.advance(DAY)
    child = seat.in_band(YOUNGEST)
    won = win(child, begin(child, "trimtram"))
    assert today(seat)["streaks"]["trimtram"]["current"] == 2
    assert [today(each)["puzzles"][0]["status"] for each in (seat, child)] == ["new", "won"]
    assert begin(seat, "trimtram")["id"] != won["id"] == begin(child, "trimtram")["id"]


@pytest.mark.parametrize("band", CHILD_BANDS)
def test_g2_every_word_of_a_bands_dailies_is_known_at_its_top_age(seat, band):
    calendar, lexicon = seat.in_band(band).calendar(), open_lexicon()
    for day in (date(2026, 3, 1) + timedelta(days=n) for n in range(10)):
        for slot in calendar.slots():
            puzzle = calendar.generate(day, slot)
            assert puzzle.band is band
            assert all(lexicon.dealt_from(word) <= band.top_age for word in dealt_words(puzzle))
            if slot.game == "polyphonia":
                assert puzzle.par == {"easy": 3, "medium": 4, "hard": 5}[slot.level]


def test_g2_weapons_drink_death_and_insults_are_never_dealt_to_a_child():
    judge = for_audience(open_lexicon(), Band.TEN_TO_TWELVE)
    assert not any(map(judge.suits, ["gun", "sword", "beer", "wine", "dead", "kills", "stupid"]))


@pytest.mark.parametrize("game", DAILY_GAMES)
def test_g2_hints_and_reviews_keep_to_the_band(seat, game):
    child = seat.in_band(YOUNGEST)
    view = moves(child, begin(child, game), "/hint bank" if game == "trimtram" else "/hint")
    review = reviews.review(child, moves(child, view, "/giveup")["id"])
    shown = {
        "trimtram": lambda: view["hints"][0]["words"] + review["solver_line"]["moves"],
        "polyphonia": lambda: [view["hint"]],
        "ladder": lambda: review["missed"],
    }[game]()
    assert shown
    assert all(word[0] == "/" or child.calendar().judge.suits(word) for word in shown)


@pytest.mark.parametrize("band", CHILD_BANDS)
def test_g2_a_band_has_a_year_of_puzzles_at_each_of_its_levels(band):
    assert len(lists.answers(lists.BANK, band)) >= SMALLEST_POOL
    for level in game_named("polyphonia").levels_for(band):
        assert len(pool(level, band)) >= SMALLEST_POOL
    for tier in game_named("ladder").levels_for(band):
        assert len(seeds(tier, band)) >= SMALLEST_POOL


def test_g2_a_level_that_a_band_lacks_is_refused_by_name(seat):
    for request in ({}, {"endless": True}):
        with pytest.raises(Mistake, match="no hard puzzles for ages 6–7"):
            begin(seat.in_band(YOUNGEST), "polyphonia", level="hard", **request)


def test_g2_a_hosts_own_words_are_exempt(seat):
    child = seat.in_band(YOUNGEST)
    assert begin(child, "ladder", words=("tranquil",))["par"]
    assert win(child, begin(child, "trimtram", words=("rosin",)))["status"] == "won"


def test_a10_a_code_opens_the_puzzle_in_its_own_band(new_seat):
    child, adult = new_seat().in_band(YOUNGEST), new_seat()
    view = win(child, begin(child, "ladder", endless=True))
    opened = begin(adult, code=view["code"])
    assert puzzle_of(adult, opened) == puzzle_of(child, view)


def test_g3_players_are_ranked_within_their_band_and_bands_stand_side_by_side(
    new_seat, class_group, clock
):
    ann, bob = new_seat(class_group, "Ann"), new_seat(class_group, "Bob").in_band(YOUNGEST)
    win(ann, moves(ann, begin(ann, "trimtram"), "/draw"))
    win(bob, begin(bob, "trimtram"))
    game = game_named("trimtram")
    boards = [todays_board(BoardScope.of(ann), game, "")]
    clock.advance(DAY)
    for board in [*boards, all_time_board(BoardScope.of(ann), game)]:
        assert [row["name"] for row in board["rows"]] == ["Ann"]
        ranks = [(b["band"], r["name"], r["rank"]) for b in board["bands"] for r in b["rows"]]
        assert ranks == [("6-7", "Bob", 1), ("adult", "Ann", 1)]


def test_g4_a_young_child_gets_the_theme_and_then_the_meaning_for_free(seat):
    child = seat.in_band(YOUNGEST)
    view = begin(child, "trimtram", words=("tiger",))
    assert (view["theme_clue"], view["meaning_clue"]) == ("Animals", None)
    view = moves(child, view, "house", "plant")
    assert ("cat" in view["meaning_clue"], view["score"]) == (True, 35)
    older = seat.in_band(Band.TEN_TO_TWELVE)
    view = moves(older, begin(older, "trimtram", words=("tiger",)), "house", "plant")
    assert (view["theme_clue"], view["meaning_clue"]) == (None, None)


def test_g4_a_ladder_hint_keeps_its_word_back_and_halves_its_score(seat):
    child = seat.in_band(YOUNGEST)
    view = moves(child, begin(child, "ladder", words=("big",)), "/hint")
    word = puzzle_of(child, view).best[0].word
    assert (view["hint"]["letter"], view["entries_left"]) == (word[0], 20)
    assert word not in str(view)
    assert moves(child, view, "/hint")["turn"] == view["turn"]
    view = moves(child, view, word)
    assert (view["score"], view["board"][0]["points"], view["hint"]) == (4, 4, None)
    assert moves(seat, begin(seat, "ladder", words=("big",)), "/hint")["refused"]


@pytest.mark.parametrize(
    ("game", "words", "typed", "meant"),
    [
        ("ladder", ("big",), "enormus", "enormous"),
        ("polyphonia", ("cat", "rain"), "kiten", "kitten"),
        ("trimtram", ("tiger",), "snaek", "snake"),
    ],
)
def test_g4_a_misspelling_costs_nothing_and_gets_a_suggestion(seat, game, words, typed, meant):
    child = seat.in_band(YOUNGEST)
    view = moves(child, begin(child, game, words=words), typed)
    assert (view["turn"], view["refused"].endswith(f"Did you mean {meant}?")) == (0, True)
    assert "Did you" not in str(moves(seat, begin(seat, game, words=words), typed))


def test_g6_a_british_class_is_dealt_british_spellings_and_may_type_either(new_seat, class_group):
    pupil = new_seat(replace(class_group, spelling=Spelling.BRITISH), "Ada")
    judge = pupil.calendar().judge
    seen = set(lists.answers(lists.CELLAR)) - {"vapor"}
    assert game_named("trimtram").setter().endless("", seen, Dice(), judge).answer != "vapor"
    best = [
        rung.word
        for rung in game_named("ladder").setter().compose(["smell"], "", Dice(), judge).best
    ]
    assert ("odour" in best, "odor" in best) == (True, False)
    assert moves(pupil, begin(pupil, "ladder", words=("smell",)), "odor")["score"] == 8


@pytest.mark.parametrize(("size", "gap"), [(SMALLEST_POOL, 366), (979, 732), (1500, 732)])
def test_a15_a_private_calendar_has_no_early_repeat_and_no_cycle(size, gap):
    entries = [f"entry{number}" for number in range(size)]
    drawn = [next(in_turn(entries, "secret", "game", number)) for number in range(2200)]
    last, gaps = {}, []
    for number, entry in enumerate(drawn):
        gaps += [number - last[entry]] if entry in last else []
        last[entry] = number
    assert min(gaps) > gap
    assert max(map(gaps.count, set(gaps))) < len(gaps) / 10
