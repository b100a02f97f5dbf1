"""Work done ahead of time, and the summaries that spare a page from reading every round."""

import os
import time

from tests.support import begin, moves
from wordgames.engine.play import upkeep
from wordgames.engine.play.dailies.calendar import Slot
from wordgames.engine.records.players import player_folder
from wordgames.engine.records.results import history
from wordgames.engine.records.rounds import day_file


def test_a_round_starts_without_its_par_and_the_next_chore_stores_it(new_seat, class_group):
    seat = new_seat(class_group, "Ann")

    def par():
        return seat.calendar().entry(seat.today(), Slot("trimtram")).puzzle.par

    def chore():
        time.sleep(0.05)  # A folder that has only just changed is left for the next time.
        return len(list(upkeep.new_pars(seat.store, seat.clock())))

    assert chore() == 0
    begin(seat, "trimtram")
    assert par() is None
    chore()
    assert par() is not None
    chore()
    assert chore() == 0


def test_a_round_in_play_is_read_afresh_and_summarised_once_it_is_left(seat):
    def turns():
        return [result.turn for result in history(seat.store, seat.player, seat.clock()).results]

    view = begin(seat, "trimtram")
    assert turns() == [0]
    (summary,) = (player_folder(seat.store, seat.player) / "summaries").iterdir()
    first = summary.read_bytes()
    moves(seat, view, "/draw")
    assert (turns(), summary.read_bytes()) == ([1], first)
    os.utime(day_file(seat.store, seat.player, seat.today()), (0, time.time() - 7200))
    assert turns() == [1]
    assert summary.read_bytes() != first
