from itertools import permutations
from math import fsum

import pytest

from tests.trimtram.table import JUDGE, SETTER, Table, compose, daily
from wordgames.engine.core.dice import Dice
from wordgames.engine.core.game import Modes
from wordgames.engine.core.round import Round
from wordgames.engine.games.trimtram import lists
from wordgames.engine.games.trimtram.clues.marks import ALPHABET, Guess, mark_guess
from wordgames.engine.games.trimtram.game import GAME
from wordgames.engine.games.trimtram.solver.advice import Position, advise
from wordgames.engine.games.trimtram.solver.belief import after_draw, believe
from wordgames.engine.games.trimtram.solver.bulk_marks import WordBatch, code_of
from wordgames.engine.games.trimtram.solver.par import (
    OPENERS,
    final_score,
    position_of,
    solver_round,
)
from wordgames.engine.games.trimtram.state import Clues, TrimTramState
from wordgames.engine.play.dailies.par_checks import Finding, check_par

pytestmark = pytest.mark.full_cost


def test_a_sheet_marks_as_the_rules_do():
    repeats = sorted(set(map("".join, permutations("aaabbz", 5))))
    words = [*repeats, "aaaaa", *Dice().sample(lists.words("guesses"), 120)]
    batch = WordBatch(words)
    for guess in words:
        assert list(batch.mark(guess)) == [code_of(mark_guess(guess, word)) for word in words]


def test_a_tile_favours_words_that_hold_it():
    belief = believe("bank", Clues("f"))
    # A real F is 1 of 15 tiles. A decoy F is 10 of 15, times 2 of the heap's 42.
    assert belief["float"] / belief["crane"] == pytest.approx(42 / 20)


def test_the_chances_of_the_next_tile_agree_with_the_belief_after_it():
    before = believe("bank", Clues("eeq"))
    draws = dict(zip(ALPHABET, after_draw(before, "eeq"), strict=True))
    assert fsum(map(fsum, draws.values())) == pytest.approx(fsum(before.values()))
    after = believe("bank", Clues("eeqt"))
    expected = {word: weight for word, weight in zip(before, draws["t"], strict=True) if weight}
    assert expected == pytest.approx({word: weight / 12 for word, weight in after.items()})


def test_the_answer_always_fits_whatever_is_bought():
    moves = ["/draw"] * 6 + ["/hint decoy"] * 3 + ["/hint consonant", "jumps", "tired"]
    for number in range(60):
        puzzle = daily(number)
        table = Table(puzzle, salt=str(number))
        for move in Dice(number).sample(moves, 7):
            table.play(move)
            assert puzzle.answer in believe("bank", table.round.state.clues)


def test_with_one_guess_and_several_words_it_buys_a_hint():
    guesses = tuple(Guess(word, mark_guess(word, "match")) for word in ("latch", "fuzzy"))
    position = Position("bank", Clues(guesses=guesses), 35)
    assert len(believe("bank", position.clues)) > 3
    assert advise(position)[0] == ("/hint consonant", 25)


def test_it_suggests_only_what_hard_mode_could_accept():
    table = Table("terse", hard=True).play("bleed")
    guesses = [o.move for o in advise(position_of(table.round.state)) if o.move[0] != "/"]
    assert guesses
    assert all(guess.count("e") >= 2 for guess in guesses)


def test_buying_clues_beats_guessing_alone():
    openings = [TrimTramState(daily(number), False, str(number)) for number in range(120)]
    gains = [final_score(s, JUDGE) - final_score(s, JUDGE, buys=False) for s in openings]
    assert sum(gains) / len(gains) > 1.5


@pytest.mark.long
def test_solutions_replay_and_match_their_par_even_when_the_solver_is_unlucky():
    puzzles = [daily(number) for number in range(4)] + [compose("irate"), compose("cakes")]
    checks = [check_par(GAME, SETTER.with_par(p, JUDGE), JUDGE) for p in puzzles]
    assert {check.finding for check in checks} == {Finding.OK}
    assert len({check.solution.par for check in checks}) > 3


def test_t17_par_is_the_mean_over_ordinary_openers_of_a_solver_that_has_not_learnt_the_bank():
    puzzle = daily(0)
    openings = {word: TrimTramState(puzzle, False, f"par {word}") for word in OPENERS}
    rounds = {word: solver_round(opening, JUDGE, word) for word, opening in openings.items()}
    assert all(played["moves"][0] == word for word, played in rounds.items())
    mean = sum(played["score"] for played in rounds.values()) / len(OPENERS)
    assert SETTER.with_par(puzzle, JUDGE).par == round(mean, 1)
    assert (puzzle.source, position_of(openings["house"]).source) == ("bank", "cellar")


def test_t17_the_review_says_when_a_draw_would_have_paid():
    assert "A draw" not in Table().play("float").round.review(JUDGE)["summary"]
    unlucky = Round.begin(GAME, compose("match"), Modes(), "")
    for word in ("latch", "fuzzy", "patch"):
        unlucky = unlucky.play(word, JUDGE, 0)
    assert "A draw before PATCH would have paid" in unlucky.review(JUDGE)["summary"]


def test_a_wrong_par_is_caught():
    puzzle = SETTER.with_par(daily(0), JUDGE)
    assert check_par(GAME, puzzle._replace(par=44.0), JUDGE).finding is Finding.MISMATCH


def test_the_review_counts_words_left_and_names_the_solvers_move():
    table = Table().draw(1).play("/strike q", "flask", "/hint consonant", "float")
    review = table.round.review(JUDGE)
    steps = review["steps"]
    assert [step["move"] for step in steps] == ["/draw", "flask", "/hint consonant", "float"]
    assert review["words"] == len(lists.answers("cellar")) == steps[0]["left"]
    assert (steps[2]["left"], steps[2]["likeliest"]) == (1, ["float"])
    assert (steps[0]["agreed"], steps[3]["agreed"]) == (False, True)
    assert steps[0]["solver"] == review["solver_line"]["moves"][0]


def test_a_round_whose_word_has_left_the_lists_still_has_a_review():
    puzzle = daily(0)._replace(answer="qwert", tiles="aabbccddeffqrtw")
    review = Round.begin(GAME, puzzle, Modes(), "").play("qwert", JUDGE, 0).review(JUDGE)
    assert (review["par"], review["solver_line"]) == (None, None)
    assert SETTER.with_par(puzzle, JUDGE) == puzzle
