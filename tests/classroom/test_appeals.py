"""Appeals, from a refused link to a house rule."""

import pytest

from tests.support import begin, moves, snapshot
from wordgames.engine.core.errors import Mistake
from wordgames.engine.hosting.roster.erasing import erase_member
from wordgames.engine.play.rounds.appeals import MOST_OPEN, appeal

pytestmark = pytest.mark.usefixtures("lexicon")

APPEALS = "/api/host/groups/oak/appeals"


def crossing(seat, level="easy"):
    return begin(seat, "polyphonia", words=("sun", "light"), level=level)


@pytest.mark.parametrize(
    ("line", "appealable"),
    [
        ("Cloud", ["cloud"]),
        ("zorb", ["zorb"]),
        ("star", ["star"]),  # a Root, which Medium doesn't allow
        ("moon", []),
        ("sun", []),
        ("curses", []),
        ("two words", []),
        ("/undo", []),
    ],
)
def test_the_view_says_when_a_refusal_can_be_appealed(ann, line, appealable):
    assert moves(ann, crossing(ann, "medium"), line)["can_appeal"] == appealable


def test_an_allowed_appeal_counts_at_once_and_in_later_rounds(app, host, ann, clock):
    pupil = app.test_client()
    code = host.post("/api/host/groups/oak/code").json["code"]
    assert pupil.post("/api/join", json={"code": code, "name": "Ann"}).status_code == 200
    view = moves(ann, crossing(ann), "zorb")
    for _ in range(2):
        sent = pupil.post(f"/api/rounds/{view['id']}/appeals", json={"word": "Zorb"}).json
        assert sent["appeal"] == {"a": "sun", "b": "zorb", "status": "open"}
    (waiting,) = host.get(APPEALS).json["appeals"]
    assert (waiting["players"], waiting["unknown"]) == (["Ann"], True)
    clock.advance(5)
    assert host.post(f"{APPEALS}/{waiting['id']}", json={"allow": True}).status_code == 400
    decided = host.post(f"{APPEALS}/{waiting['id']}", json={"allow": True, "kind": "spark"}).json
    assert decided["appeals"][0]["status"] == "allowed"
    assert moves(ann, view, "zorb", "/giveup")["board"][0]["kind"] == "spark"
    assert moves(ann, crossing(ann), "zorb")["board"][0]["kind"] == "spark"
    rules = host.get("/api/host/groups/oak/rules").json["rules"]
    assert [each["words"] for each in rules] == [["sun", "zorb"], ["zorb"]]
    host.delete(f"/api/host/groups/oak/rules/{rules[0]['id']}")
    moves(ann, crossing(ann), "/giveup")
    assert appeal(ann, crossing(ann)["id"], "zorb")["appeal"]["status"] == "open"


def test_a_declined_appeal_is_not_asked_again(host, ann, new_seat):
    bo = new_seat(ann.group, "Bo")
    appeal(ann, crossing(ann)["id"], "cloud")
    (waiting,) = host.get(APPEALS).json["appeals"]
    host.post(f"{APPEALS}/{waiting['id']}", json={"allow": False})
    assert appeal(bo, crossing(bo)["id"], "cloud")["appeal"]["status"] == "declined"
    assert host.get("/api/host/groups/oak/rules").json["rules"] == []


def test_l5_a_try_is_appealed_only_after_the_round(host, ann, clock):
    view = moves(ann, begin(ann, "ladder", words=("glad",)), "happy", "gleeful")
    assert view["can_appeal"] == []
    with pytest.raises(Mistake, match="once the round has ended"):
        appeal(ann, view["id"], "gleeful")
    assert moves(ann, view, "/giveup")["can_appeal"] == ["gleeful"]
    with pytest.raises(Mistake, match="on the board"):
        appeal(ann, view["id"], "gleeful", "merry")
    appeal(ann, view["id"], "gleeful")
    (waiting,) = host.get(APPEALS).json["appeals"]
    clock.advance(5)
    host.post(f"{APPEALS}/{waiting['id']}", json={"allow": True})
    later = moves(ann, begin(ann, "ladder", words=("glad",)), "gleeful")
    assert (later["score"], later["par"]) == (8, view["par"] + 8)


def test_a13_a_slur_is_neither_appealed_nor_stored(ann):
    view = crossing(ann)
    before = snapshot(ann.store)
    with pytest.raises(Mistake) as refusal:
        appeal(ann, view["id"], "curses")
    assert "curse" not in str(refusal.value)
    assert snapshot(ann.store) == before


def test_one_player_cannot_flood_the_host(ann):
    view = crossing(ann)
    for length in range(1, MOST_OPEN + 1):
        appeal(ann, view["id"], "z" * length)
    with pytest.raises(Mistake, match="appeals waiting"):
        appeal(ann, view["id"], "cloud")


def test_erasing_a_player_erases_their_appeals(host, ann, new_seat):
    bo = new_seat(ann.group, "Bo")
    for seat, word in ((ann, "cloud"), (ann, "zorb"), (bo, "cloud")):
        appeal(seat, crossing(seat)["id"], word)
    erase_member(ann.store, "oak", ann.player.id)
    assert [(a["b"], a["players"]) for a in host.get(APPEALS).json["appeals"]] == [
        ("cloud", ["Bo"])
    ]
    assert ann.player.id.encode() not in b"".join(snapshot(ann.store).values())
