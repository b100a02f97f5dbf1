from collections import Counter
from pathlib import Path

import pytest

from tests.trimtram.table import JUDGE, SETTER, compose, daily
from wordgames.engine.core.dice import Dice
from wordgames.engine.core.errors import Mistake
from wordgames.engine.games.trimtram import lists

BANK, CELLAR, GUESSES = (lists.words(name) for name in ("bank", "cellar", "guesses"))
BLOCKED = Path(__file__).parents[2] / "data" / "blocked"


def blocked(name):
    lines = (BLOCKED / f"{name}.txt").read_text("utf-8").splitlines()
    return {line for line in lines if not line.startswith("#")}


@pytest.fixture(scope="module")
def two_years():
    return [daily(number) for number in range(733)]


def test_t1_an_urn_is_the_word_and_ten_decoys_of_other_letters(two_years):
    for puzzle in [*two_years, compose("mamma"), compose("pzazz")]:
        decoys = Counter(puzzle.tiles) - Counter(puzzle.answer)
        assert len(puzzle.tiles) == 15
        assert decoys.total() == 10
        assert decoys.keys().isdisjoint(puzzle.answer)
        assert max(decoys.values()) <= 2


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        (("float", "floatbc"), "15 tiles"),
        (("terse", "tersbbccddaazzq"), "repeats included"),
        (("float", "floatabbccddeez"), "No decoy"),
        (("float", "floatbbbccddeez"), "at most twice"),
        (("boat",), "five letters"),
        (("abcde",), "dictionary"),
        (("boobs",), "can't be an answer"),
        (("float", "qfblboatccddeez", "sideways"), "a word and"),
        ((), "a word and"),
    ],
)
def test_t1_a_chosen_word_and_urn_are_checked(words, reason):
    with pytest.raises(Mistake, match=reason):
        compose(*words)


def test_t2_the_number_of_lures_varies(two_years):
    bank = [(set(word), Counter(word)) for word in BANK]
    lures = Counter()
    for puzzle in two_years[:150]:
        letters, tiles, used = set(puzzle.tiles), Counter(puzzle.tiles), Counter()
        for needs, word in bank:
            if needs <= letters and word <= tiles:
                used |= word
        lures[used.total() - 5] += 1
    assert set(range(2, 9)) <= lures.keys()
    assert max(lures.values()) < 50


def test_t13_dailies_come_from_the_bank_and_none_returns_in_two_years(two_years):
    answers = [puzzle.answer for puzzle in two_years]
    assert len(set(answers)) == 733
    assert set(answers) <= set(BANK)
    assert all(puzzle.answer in lists.bank()[puzzle.theme] for puzzle in two_years)
    assert [daily(number, "private").answer for number in range(5)] != answers[:5]


def test_t13_endless_plays_out_the_bank_and_the_cellar_before_repeating():
    seen = set(BANK + CELLAR) - {"float", "irate"}
    fresh = {SETTER.endless("", seen, Dice(number), JUDGE).answer for number in range(12)}
    assert fresh == {"float", "irate"}
    assert SETTER.endless("", seen | fresh, Dice(), JUDGE).answer in seen


def test_t13_a_host_can_pick_any_valid_guess():
    assert SETTER.flaw(compose("cakes"), JUDGE) is None


def test_a10_a_puzzles_words_make_it_again():
    assert compose(*daily(9).words) == daily(9)


def test_the_lists_are_large_tidy_and_apart():
    assert len(BANK) >= 800
    assert len(CELLAR) >= 1500
    assert len(GUESSES) >= 8000
    assert set(BANK).isdisjoint(CELLAR)
    for words in (BANK, CELLAR, GUESSES):
        assert list(words) == sorted(set(words))
        assert all(len(w) == 5 and w.isascii() and w.isalpha() and w.islower() for w in words)


def test_case_every_possible_answer_is_a_valid_guess():
    assert set(BANK + CELLAR) <= set(lists.showable("guesses"))


def test_a13_no_blocked_word_can_be_an_answer():
    assert set(BANK + CELLAR).isdisjoint(blocked("groups"))
    assert set(GUESSES).isdisjoint(blocked("refused"))
    assert set(lists.showable("guesses")).isdisjoint(blocked("hidden"))


def test_case_the_plural_of_a_blocked_word_is_blocked():
    plurals = {word + "s" for word in blocked("refused") if len(word) == 4}
    assert plurals
    assert plurals.isdisjoint(GUESSES)
