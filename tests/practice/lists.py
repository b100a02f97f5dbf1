"""Lists to practise, and a pupil who knows the answers."""

from tests.support import moves, puzzle_of
from wordgames.engine.core.modes import ModeChoices
from wordgames.engine.core.text.terms import fold_term
from wordgames.engine.games.practice.game import GAME
from wordgames.engine.hosting.wordlists.list_rounds import start_on_list
from wordgames.engine.hosting.wordlists.word_lists import save_list
from wordgames.engine.play.learning.standings import standings_in
from wordgames.engine.records.learning.tallies import word_history
from wordgames.engine.records.results import history
from wordgames.engine.records.word_lists import ListedWord

WEEK = {
    "photosynthesis": None,
    "chlorophyll": "the green stuff in leaves",
    "carbon dioxide": "a gas that plants take in",
    "cell membrane": "the thin skin around a cell",
    "don't": "do not",
    "well-known": "famous",
    "Café": None,
    "zorblax": None,
    "mitochondrion": "the part of a cell that releases energy",
    "oxygen": None,
    "plant": None,
    "light": None,
    "root": None,
    "glucose": "a sugar",
    "antidisestablishmentarianism": "being against parting church and state",
}
FRUIT = ["apple", "banana", "cherry", "lemon"]


def keep(seat, entries, name="Week"):
    """Saves a list, given as words or as words with their meanings."""
    meanings = entries if isinstance(entries, dict) else dict.fromkeys(entries)
    words = [ListedWord(fold_term(text), None, meaning, text) for text, meaning in meanings.items()]
    return save_list(seat.store, name, words, seat.clock(), replace=True)


def open_list(seat, name="Week", **modes):
    return start_on_list(seat, GAME, name, ModeChoices(**modes))


def practise(seat, entries, name="Week", **modes):
    keep(seat, entries, name)
    return open_list(seat, name, **modes)


def asked(seat, view):
    return puzzle_of(seat, view).words[view["place"]]


def right_move(seat, view):
    return "/next" if view["step"] == "meet" else asked(seat, view)


def until(seat, view, step, word=None):
    """Answers rightly until this step comes up."""
    while view["step"] != step or (word and asked(seat, view) != word):
        assert view["status"] == "playing"
        view = moves(seat, view, right_move(seat, view))
    return view


def finish(seat, view):
    """Answers rightly to the end. Returns the last view, and each (step, entry) on the way."""
    seen = []
    while view["status"] == "playing":
        seen.append((view["step"], asked(seat, view)))
        view = moves(seat, view, right_move(seat, view))
        assert view["refused"] is None
    return view, seen


def standings(seat):
    return standings_in(history(seat.store, seat.player, seat.clock()).results, seat.zone)


def tally_of(seat, word):
    return word_history(seat.store, seat.player, seat.zone, seat.clock()).tallies.get(word)
