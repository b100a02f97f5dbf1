"""The toy's descriptor and rules: guess a word from its first letter and its length."""

from tests.toy.engine.games.toy import classroom
from tests.toy.engine.games.toy.setter import ToySetter
from tests.toy.engine.games.toy.state import GUESSES, Guessed, ToyPuzzle, ToyState
from wordgames.engine.core.career import Badge, Chart
from wordgames.engine.core.errors import Refusal
from wordgames.engine.core.game import Game, Standing
from wordgames.engine.core.views import Status


class Toy(Game):
    name = "toy"
    title = "Toy"
    pitch = "Guess a word from its first letter."
    levels = tuple(GUESSES)
    level_name, level_plural = "allowance", "allowances"
    has_level_boards = True
    word_labels = ("Hidden word",)
    example_words = ("otter",)
    picking_order = 3

    puzzle_type = ToyPuzzle
    event_types = Guessed

    def setter(self):
        return ToySetter()

    def classroom(self):
        return classroom

    def key(self, puzzle):
        return puzzle.word

    def describe(self, puzzle):
        return {"clue": puzzle.clue, self.level_name: puzzle.level}

    def reveal(self, puzzle):
        return {"hidden": puzzle.word}

    def begin(self, puzzle, modes, salt):
        return ToyState(puzzle)

    def judge(self, state, move, judge):
        if move.verb or not judge.knows(move.word):
            raise Refusal("Guess a word.")
        return Guessed(move.word)

    def apply(self, state, event):
        return state._replace(guesses=(*state.guesses, event.word))

    def stop(self, state, at):
        return state._replace(stopped=True)

    def standing(self, state):
        if state.won:
            return Standing(Status.WON, state.left + 1, solved=True)
        over = state.stopped or not state.left
        return Standing(Status.LOST if over else Status.PLAYING, 0, solved=False)

    def view(self, state, now):
        last = ("Yes." if state.won else "No.") if state.guesses else None
        return {**self.describe(state.puzzle), "left": state.left, "last": last}

    def unveil(self, state):
        return self.reveal(state.puzzle)

    def share(self, state):
        return "?" * len(state.guesses)

    def facts(self, state):
        return {"tried": len(state.guesses)}

    def charts(self, career):
        return [Chart("Effort", [("Tried", sum(each.facts["tried"] for each in career.rounds))])]

    def badges(self):
        return [Badge("Finder", "Find a word.", lambda c: any(each.solved for each in c.rounds))]


GAME = Toy()
