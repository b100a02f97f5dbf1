"""What goes wrong with disks and files: a clear message, and nothing lost."""

import errno
import json
import os
import re
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support import DAY, begin, moves, snapshot, win
from wordgames.engine.core.errors import Damaged, NotFound, StoreError
from wordgames.engine.games import every_game
from wordgames.engine.play.rounds import moving
from wordgames.engine.play.standings.grimoire import grimoire
from wordgames.engine.records.rounds import round_file_of
from wordgames.engine.records.store import FORMAT, Store

DAMAGE = [b"", b"{}", b"[]", b'{"rounds": {"1": {"id": 3', b"\xff\x00", b'{"rounds": {"1": {}}}']


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_named_and_kept_and_other_records_open(seat, clock, damage):
    win(seat, begin(seat, "trimtram"))
    clock.advance(DAY)
    path = round_file_of(seat.store, seat.player, win(seat, begin(seat, "trimtram"))["id"])
    grimoire(seat, every_game())
    path.write_bytes(damage)
    with pytest.raises(Damaged, match=re.escape(str(path))):
        begin(seat, "trimtram")
    assert win(seat, begin(seat, "trimtram", endless=True))["status"] == "won"
    book = grimoire(seat, every_game())
    assert book["games"][0]["played"] == 2
    assert str(path) in book["warnings"][0]
    assert path.read_bytes() == damage


@pytest.mark.parametrize("damage", [None, *DAMAGE, b'{"parts": {"1": {"name": []}}}'])
def test_summaries_are_rebuilt_from_the_rounds(seat, damage):
    win(seat, begin(seat, "trimtram"))
    before = grimoire(seat, every_game())
    (summary,) = seat.store.root.rglob("summaries/*.json")
    if damage is None:
        shutil.rmtree(summary.parent)
    else:
        summary.write_bytes(damage)
    assert grimoire(seat, every_game()) == before


@pytest.mark.parametrize(
    ("call", "code"),
    [("os.write", errno.ENOSPC), ("os.fsync", errno.EIO), ("os.replace", errno.EROFS)],
)
def test_a_full_or_read_only_disk_loses_no_finished_move(seat, monkeypatch, call, code):
    def fail(*_args, **_options):
        raise OSError(code, os.strerror(code))

    view = moves(seat, begin(seat, "trimtram"), "/draw")
    stored = snapshot(seat.store)
    with monkeypatch.context() as broken:
        broken.setattr(call, fail)
        with pytest.raises(StoreError, match=os.strerror(code)):
            moves(seat, view, "/draw")
        assert moving.look(seat, view["id"]) == view
    assert snapshot(seat.store) == stored
    assert not list(seat.store.root.rglob("*.tmp"))
    assert moves(seat, view, "/draw")["turn"] == 2


def test_a_store_from_a_newer_format_is_refused_and_left_untouched(seat):
    begin(seat, "trimtram")
    (seat.store.root / "store.json").write_text(
        json.dumps({"store": {"1": {"format": FORMAT + 1}}})
    )
    stored = snapshot(seat.store)
    with pytest.raises(StoreError, match="newer"):
        Store(seat.store.root)
    assert snapshot(seat.store) == stored


def test_two_tabs_share_one_round_and_play_each_turn_once(seat):
    def draw(round_id):
        try:
            return moving.move(seat, round_id, "/draw", turn=0)["turn"]
        except moving.StaleTurn:
            return "stale"

    with ThreadPoolExecutor(8) as pool:
        ids = list(pool.map(lambda _: begin(seat, "trimtram")["id"], range(8)))
        outcomes = list(pool.map(draw, ids))
    assert len(set(ids)) == 1
    assert sorted(outcomes, key=str) == [1, *["stale"] * 7]


def test_a_round_id_reaches_nobody_elses_round_and_no_other_file(new_seat):
    owner, other = new_seat(), new_seat()
    round_id = begin(owner, "trimtram")["id"]
    begin(other, "trimtram")
    for wrong in (round_id, f"../{owner.player.id}/{round_id}", "", "2026-03-10"):
        with pytest.raises(NotFound):
            moving.move(other, wrong, "/draw")
