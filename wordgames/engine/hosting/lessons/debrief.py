"""After a lesson: each solution, the best rounds, and the class's commonest words and misses."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import TypedDict

from wordgames.engine.core.errors import Forbidden
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.text.words import Word
from wordgames.engine.hosting.lessons.progress import merit, results_of
from wordgames.engine.hosting.lessons.runs import Run
from wordgames.engine.hosting.lessons.steps import Step, StepView
from wordgames.engine.play.blocks import masked
from wordgames.engine.play.seat import judge_for
from wordgames.engine.play.standings.boards import BoardScope
from wordgames.engine.records.players import Player
from wordgames.engine.records.results import Result
from wordgames.engine.records.rounds import load_round

BEST_ROUNDS = 3
COMMONEST = 10


class BestRound(TypedDict):
    name: str | None  # None while the host hides rankings
    score: int
    words: list[Word]


class WordCount(TypedDict):
    word: Word
    count: int


class ClassSummary(TypedDict):
    """What there is to learn from a class's rounds of one puzzle."""

    played: int
    solved: int
    mean: float | None
    best: list[BestRound]
    common_words: list[WordCount]
    common_misses: list[WordCount]


class PuzzleDebrief(StepView, ClassSummary):
    number: int


class Debrief(TypedDict):
    title: str
    puzzles: list[PuzzleDebrief]


def debrief(scope: BoardScope, run: Run) -> Debrief:
    if run.is_live(scope.group):
        raise Forbidden("The solutions come when the lesson has ended.")
    judge = judge_for(scope.store, scope.group, scope.now)
    everyone = {player: results_of(scope, run, player) for player in scope.players()}
    puzzles: list[PuzzleDebrief] = []
    for index, step in enumerate(run.steps):
        played = {player: each[index] for player, each in everyone.items() if index in each}
        # A puzzle that a block replaced during the lesson is left out.
        results = {player: result for player, result in played.items() if result.key == step.key}
        puzzles.append(
            {
                "number": index + 1,
                **step.rerouted(judge).shown(),
                **_summary(scope, step, results, judge),
            }
        )
    return {"title": run.title, "puzzles": masked(puzzles, judge)}


def _summary(
    scope: BoardScope, step: Step, results: dict[Player, Result], judge: Judge
) -> ClassSummary:
    typed_words = step.game.classroom().typed_words
    words = {
        player: typed_words(load_round(scope.store, player, r.id).round.state)
        for player, r in results.items()
    }
    solvers = sorted(
        (player for player, result in results.items() if result.solved),
        key=lambda player: (merit(step.game, results[player]), results[player].began),
    )
    # A miss can be any string at all, and this goes on the projector. A list's entries are safe.
    fit = step.puzzle.words.__contains__ if step.game.on_lists else judge.showable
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
            for player in ([] if step.game.on_lists else solvers[:BEST_ROUNDS])
        ],
        "common_words": _commonest((each.found for each in words.values()), fit),
        "common_misses": _commonest((each.missed for each in words.values()), fit),
    }


def _commonest(rounds: Iterable[list[Word]], fit: Callable[[Word], bool]) -> list[WordCount]:
    counts = Counter(word for words in rounds for word in set(words) if fit(word))
    top = sorted(counts, key=lambda word: (-counts[word], word))[:COMMONEST]
    return [{"word": word, "count": counts[word]} for word in top]
