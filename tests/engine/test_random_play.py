"""Random moves in every game, against what must always hold."""

import json
import re
from string import ascii_lowercase

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from tests.support import DAILY_GAMES, DAY, begin, puzzle_of, snapshot, winning_moves
from wordgames.engine.core.judge import Kind
from wordgames.engine.core.modes import ModeChoices
from wordgames.engine.core.round import Round
from wordgames.engine.games import game_named
from wordgames.engine.games.trimtram import lists
from wordgames.engine.lexicon import open_lexicon
from wordgames.engine.play.rounds import moving, reviews
from wordgames.engine.records.rounds import load_round

JUNK = ["", "/", "/draw 9", "two words", "zzzzq", "Café", "/hint", "/undo", "/from", "\x1b[2J", "7"]
# These fields hold the game's own terms, which a solution may happen to use as words.
LABELS = (
    "kind allowed marks mark level difficulty tier band origin status game pips letters".split()
)


def random_move(chance, view, solution):
    if chance.random() < 0.15:
        return chance.choice(JUNK)
    if chance.random() < 0.1:
        return chance.choice(solution)
    if view["game"] == "trimtram":
        letter = chance.choice([tile["letter"] for tile in view["hand"]] or ascii_lowercase)
        hint = chance.choice(["decoy", "consonant", "vowel", "bank"])
        guess = chance.choice(sorted(lists.words(lists.BANK)))
        options = ["/draw", "/draw", f"/strike {letter}", f"/unstrike {letter}", f"/hint {hint}"]
        return chance.choice([*options, guess])
    board = [view.get("word") or view["start"], *(entry["word"] for entry in view["board"])]
    origin = view.get("current") or chance.choice(board)
    kind = Kind.THREAD if view["game"] == "ladder" else chance.choice(list(Kind))
    linked = chance.choice(open_lexicon().links(origin, kind) or board)
    return chance.choice([linked, linked, linked, f"{linked}s", f"/from {chance.choice(board)}"])


def secrets_in(view, puzzle, typed):
    """Words of the solution that the view holds, though the player never typed or bought them."""
    if view["game"] == "trimtram":
        bought = {word for hint in view["hints"] for word in hint.get("words") or ()}
        hidden = set(puzzle.words) - bought
    else:
        facts = json.dumps(game_named(view["game"]).reveal(puzzle))
        hidden = set(re.findall(r'"word": "(\w+)"', facts)) - set(puzzle.words)
    return (hidden - typed) & set(values_in(view))


def values_in(value):
    if isinstance(value, dict):
        shown = {k: v for k, v in value.items() if k not in LABELS}
        value = list(shown.values())
    if isinstance(value, list | tuple):
        for item in value:
            yield from values_in(item)
    else:
        yield value


@pytest.mark.parametrize("game", DAILY_GAMES)
@settings(max_examples=8, phases=[Phase.generate])
@given(chance=st.randoms(use_true_random=True), days=st.integers(0, 3650), tough=st.booleans())
def test_random_play(new_seat, clock, monkeypatch, game, chance, days, tough):
    # A fixed salt repeats the round's draws, and a player of its own keeps each example apart.
    monkeypatch.setattr("wordgames.engine.play.rounds.starting.token", lambda: f"salt {days}")
    seat, rules = new_seat(), game_named(game)
    clock.set("2026-03-10T09:00Z")
    clock.advance(days * DAY)
    choices = ModeChoices(tough and "hard" in rules.modes, tough and "seconds" in rules.modes)
    level = chance.choice(rules.levels) if rules.daily_per_level else ""
    view = begin(seat, game, level=level, choices=choices)
    puzzle, typed = puzzle_of(seat, view), set()
    solution = winning_moves(game, puzzle)
    remembered = load_round(seat.store, seat.player, view["id"]).round
    for _ in range(60):
        clock.advance(chance.randrange(4))
        before = moving.look(seat, view["id"])
        if before["status"] != "playing":
            break
        assert not secrets_in(before, puzzle, typed)
        assert not {"code", "salt", "answer", "route", "best"} & before.keys()
        line, stored = random_move(chance, before, solution), snapshot(seat.store)
        view = moving.move(seat, view["id"], line, before["turn"])
        typed |= {line, view.get("hint")}
        if view["refused"] or view["remark"]:
            assert view | {"refused": None, "remark": None, "can_appeal": []} == before
            assert snapshot(seat.store) == stored
            continue
        remembered = remembered.play(line, open_lexicon(), clock())
        reloaded = load_round(seat.store, seat.player, view["id"]).round
        assert isinstance(remembered, Round)
        assert reloaded.state == remembered.state
        assert view["turn"] == before["turn"] + 1
    ended = moving.move(seat, view["id"], "/giveup")
    assert ended["share"]
    assert json.dumps(reviews.review(seat, view["id"]))
