"""A match at the front, through each game."""

from tests.release.stops.steps import GAMES, GROUP, practise

FRONT = GROUP + "/front"
BOARD = FRONT + "/rounds/{round}"


def begin_a_match(fronts, host, **wanted):
    """Put the first puzzle on the board. The host's moves are then the teams'."""
    match = host(f"POST {FRONT}", {"teams": ["Owls", "Foxes"], **wanted})["match"]
    fronts.names["round"], host.round_path = match["round"], BOARD
    return host.take_up(host(f"GET {BOARD}"))


def play_at_the_front(fronts, host, wins):
    host(f"GET {FRONT}", state="none")
    begin_a_match(fronts, host, lesson=fronts.names["lesson"])
    host(f"GET {FRONT}/me")
    host("GET /host/front/board?group={group}")
    host(f"GET {BOARD}/define?word=harvest")
    host(f"POST {BOARD}/next", status=400)
    _falter(host, "/next")
    practise(host, missing=["harvest"])
    for game in GAMES:
        host(f"GET {BOARD}")
        host(f"GET {FRONT}", state="begun")
        host.take_up(host(f"POST {BOARD}/next"))
        host(f"GET {BOARD}")
        _falter(host, "/giveup")
        host.move(*wins[game])
    assert host(f"GET {BOARD}")["match"]["over"]
    host(f"GET {FRONT}", state="over")


def _falter(host, move):
    host(f"POST {BOARD}/pass")
    host.move(move)
    host.take_up(host(f"POST {BOARD}/take-back"))
