"""The toy on a terminal."""

from wordgames.cli.games import Screen

SCREEN = Screen(
    board=lambda view: [view.get("hidden", view["clue"]), f"Guesses left: {view['left']}"],
    review=lambda review: [],
    words=lambda puzzle: puzzle.get("hidden", puzzle.get("clue", "")),
    welcome="Guess the animal.",
    moves="WORD        guess it",
    reminder="Type a word, or /giveup",
    rules="Guess the animal from its first letter. Each guess to spare scores a point more.",
    board_columns=("tried",),
)
