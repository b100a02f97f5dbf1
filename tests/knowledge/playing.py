"""A class that learns a list."""

from tests.practice.lists import asked, open_list, right_move
from tests.support import moves
from wordgames.engine.play.seat import Seat
from wordgames.engine.records.groups import load_group
from wordgames.engine.records.roster import find_player

DAY = 86400
ENTRIES = {
    "Café": "a small place that sells drinks",
    "carbon dioxide": "a gas that plants take in",
    "island": "an island is land with water all round",
    "rhythm": "a beat",
    "zorblax": "",
}


def save(host, entries=ENTRIES, name="Week"):
    listed = [{"word": word, "meaning": meaning} for word, meaning in entries.items()]
    return host.post("/lists", name=name, entries=listed, replace=True)


def seat_of(room, group, name):
    player = find_player(room.store, group["id"], name)
    return Seat(room.store, load_group(room.store, group["id"]), player, room.clock)


def learn(seat, name="Week", view=None, **slips):
    """Plays a round. Each word in `slips` is misspelt that way once."""
    view = view or open_list(seat, name)
    while view["status"] == "playing":
        seat.clock.advance(1)
        if view["step"] == "spell" and (slip := slips.pop(asked(seat, view), None)):
            view = moves(seat, view, slip)
        view = moves(seat, view, right_move(seat, view))
    assert not slips
    return view
