"""A lesson's puzzles in a game that is played on lists. A long list takes several."""

from collections.abc import Collection, Sequence

from wordgames.engine.core.dice import Dice
from wordgames.engine.core.errors import Mistake, NotFound
from wordgames.engine.core.game import AnyGame
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.learning.lists import EntryList, list_key
from wordgames.engine.core.setter import Puzzle
from wordgames.engine.core.text.terms import Term
from wordgames.engine.hosting.wordlists.finding import find_list, list_setter, playable_words
from wordgames.engine.records.store import Store

_NO_LIST = EntryList("", "Chosen words", ())


def list_parts(game: AnyGame, source: EntryList, judge: Judge) -> list[tuple[Term, ...]]:
    """Return every entry of a list that isn't blocked, a round at a time. Raises a Mistake."""
    return list_setter(game).parts(playable_words(source, judge))


def parts_left(
    game: AnyGame, source: EntryList, avoid: Collection[str], judge: Judge
) -> list[tuple[Term, ...]]:
    """Return the parts of a list whose puzzles' keys are not in `avoid`."""
    parts = list_parts(game, source, judge)
    return [part for part in parts if list_key(source.id, part) not in avoid]


def list_puzzle(
    store: Store,
    game: AnyGame,
    words: Sequence[str],
    name: str | None,
    avoid: Collection[str],
    dice: Dice,
    judge: Judge,
) -> Puzzle:
    """Return the puzzle of these entries, or else of the list's next part. Raises a Mistake."""
    try:
        source = _NO_LIST if name is None else find_list(store, game, name)
    except NotFound:
        raise NotFound(f"There is no word list called {name}.") from None
    if not words:
        left = parts_left(game, source, avoid, judge)
        if not left:
            raise Mistake(f"The lesson already has every word of {source.name}.")
        words = left[0]
    puzzle: Puzzle = list_setter(game).of_entries(words, source, dice, judge)
    return puzzle


def any_shipped_list(game: AnyGame, dice: Dice, judge: Judge) -> str:
    """Return the name of one of the game's own lists for the judge's band."""
    lists = list_setter(game).shipped_lists()
    return dice.choice([each.name for each in lists if each.band is judge.band])
