"""After a lesson: each solution, the best rounds, and the class's commonest words and misses."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

from wordgames.engine.core.errors import Forbidden
from wordgames.engine.core.game import Json
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.text.words import Word
from wordgames.engine.hosting.lessons.progress import merit, results_of
from wordgames.engine.hosting.lessons.runs import Run
from wordgames.engine.hosting.lessons.steps import Step
from wordgames.engine.play.seat import judge_for
from wordgames.engine.play.standings.boards import BoardScope
from wordgames.engine.records.players import Player
from wordgames.engine.records.results import Result
from wordgames.engine.records.rounds import load_round

BEST_ROUNDS = 3
COMMONEST = 10


class Words(NamedTuple):
    """What one player typed in a round."""

    way: list[Word]  # the round told in words: its guesses, its route, or its ladder
    found: list[Word]
    missed: list[Word]


def debrief(scope: BoardScope, run: Run) -> Json:
    if run.is_live(scope.group):
        raise Forbidden("The solutions come when the lesson has ended.")
    judge = judge_for(scope.store, scope.group, scope.now)
    sheets = {player: results_of(scope, run, player) for player in scope.players()}
    puzzles = []
    for index, step in enumerate(run.steps):
        results = {player: each[index] for player, each in sheets.items() if each[index:]}
        puzzles.append(
            {"number": index + 1, **step.shown(), **_lessons(scope, step, results, judge)}
        )
    return {"title": run.title, "puzzles": puzzles}


def _lessons(scope: BoardScope, step: Step, results: dict[Player, Result], judge: Judge) -> Json:
    """What there is to learn from the class's rounds of one puzzle."""
    words = {
        player: _WORDS[step.game.name](load_round(scope.store, player, r.id).round.view(scope.now))
        for player, r in results.items()
    }
    solvers = sorted(
        (player for player, result in results.items() if result.solved),
        key=lambda player: (merit(step.game, results[player]), results[player].began),
    )
    scores = [results[player].score for player in solvers]
    return {
        "played": len(results),
        "solved": len(solvers),
        "mean": round(sum(scores) / len(scores), 1) if scores else None,
        "best": [
            {
                "name": None if scope.group.hide_rankings else player.name,
                "score": results[player].score,
                "words": [word if judge.showable(word) else "…" for word in words[player].way],
            }
            for player in solvers[:BEST_ROUNDS]
        ],
        "common_words": _commonest((each.found for each in words.values()), judge),
        "common_misses": _commonest((each.missed for each in words.values()), judge),
    }


def _commonest(rounds: Iterable[list[Word]], judge: Judge) -> list[Json]:
    # A miss can be any string at all, and this goes on the projector.
    counts = Counter(word for words in rounds for word in set(words) if judge.showable(word))
    top = sorted(counts, key=lambda word: (-counts[word], word))[:COMMONEST]
    return [{"word": word, "count": counts[word]} for word in top]


def _trimtram(view: Json) -> Words:
    guesses = [guess["word"] for guess in view["guesses"]]
    return Words(guesses, guesses[:1], guesses[:-1] if view["status"] == "won" else guesses)


def _polyphonia(view: Json) -> Words:
    trail, stars = view["trail"], [star["word"] for star in view["board"]]
    on_the_way = trail[1:-1] if view["status"] == "won" else trail[1:]
    return Words(trail, on_the_way, [word for word in stars if word not in trail])


def _ladder(view: Json) -> Words:
    rungs = [rung["word"] for rung in view["board"]]
    return Words(rungs, rungs, view["tries"])


_WORDS: dict[str, Callable[[Json], Words]] = {
    "trimtram": _trimtram,
    "polyphonia": _polyphonia,
    "ladder": _ladder,
}
