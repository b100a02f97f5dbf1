"""What comes of an appeal: the kinds on offer, the player's news, reversals, and guests' flags."""

import pytest

from tests.support import DAY, begin, moves
from wordgames.engine.core.errors import Mistake
from wordgames.engine.play.rounds import appeals, moving
from wordgames.engine.play.rounds.appeals import appeal, recent_appeals

pytestmark = pytest.mark.usefixtures("lexicon")

OAK, GUESTS = "/api/host/groups/oak", "/api/host/groups/home"


def crossing(seat, level="easy"):
    return begin(seat, "polyphonia", words=("sun", "light"), level=level)


def listed(host, group=OAK):
    return host.get(f"{group}/appeals").json["appeals"]


def rules(host):
    return host.get(f"{OAK}/rules").json["rules"]


@pytest.fixture
def decide(host, clock):
    def send(lodged, group=OAK, **decision):
        clock.advance(5)
        return host.post(f"{group}/appeals/{lodged['id']}", json=decision)

    return send


def test_a_ladder_appeal_can_be_allowed_only_as_a_thread(host, ann, decide):
    view = moves(ann, begin(ann, "ladder", words=("glad",)), "gleeful", "/giveup")
    appeal(ann, view["id"], "gleeful")
    (lodged,) = listed(host)
    assert lodged["choices"] == ["thread"]
    refusal = decide(lodged, allow=True, kind="spark")
    assert (refusal.status_code, rules(host)) == (400, [])
    assert refusal.json["error"].endswith("count in that round: thread.")


@pytest.mark.parametrize(("level", "count"), [("easy", 6), ("medium", 5), ("hard", 3)])
def test_every_kind_on_offer_counts_in_the_open_round(host, ann, decide, level, count):
    view = crossing(ann, level)
    appeal(ann, view["id"], "cloud")
    (lodged,) = listed(host)
    assert len(lodged["choices"]) == count
    for kind in ("echo", "thread", "rift", "fusion", "root", "spark"):
        offered = kind in lodged["choices"]
        assert decide(lodged, allow=True, kind=kind).status_code == (200 if offered else 400)
        if offered:
            assert moves(ann, view, "cloud")["board"][0]["kind"] == kind
            moves(ann, view, "/undo")


def test_an_appeal_on_hard_waits_when_the_same_on_easy_is_allowed_as_a_spark(host, ann, decide):
    for level in ("easy", "hard"):
        appeal(ann, crossing(ann, level)["id"], "cloud")
    by_level = {each["level"]: each for each in listed(host)}
    decide(by_level[""], allow=True, kind="spark")
    assert {a["level"]: a["status"] for a in listed(host)} == {"": "allowed", "hard": "open"}
    decide(by_level["hard"], allow=False)
    assert [rule["kind"] for rule in rules(host)] == ["spark"]


def test_a_rule_made_by_hand_settles_an_appeal(host, ann):
    appeal(ann, crossing(ann)["id"], "cloud")
    host.post(f"{OAK}/rules", json={"action": "add", "words": ["cloud", "sun"], "kind": "rift"})
    assert [(a["status"], a["kind"]) for a in listed(host)] == [("allowed", "rift")]


def test_the_player_is_told_each_outcome_and_nobody_else_is(host, ann, new_seat, decide, clock):
    view = crossing(ann)

    def told():
        (news,) = recent_appeals(ann)
        assert moving.look(ann, view["id"])["appeals"] == [news]
        return news["status"]

    appeal(ann, view["id"], "cloud")
    (lodged,) = listed(host)
    assert told() == "open"
    decide(lodged, allow=False)
    assert told() == "declined"
    decide(lodged, allow=True, kind="spark")
    assert told() == "allowed"
    host.delete(f"{OAK}/rules/{rules(host)[0]['id']}")
    assert told() == listed(host)[0]["status"] == "withdrawn"
    assert recent_appeals(new_seat(ann.group, "Bo")) == []
    clock.advance(8 * DAY)
    assert recent_appeals(ann) == []


def test_declining_after_all_withdraws_the_link_and_its_new_word(host, ann, decide):
    view = crossing(ann)
    appeal(ann, view["id"], "zorb")
    (lodged,) = listed(host)
    decide(lodged, allow=True, kind="spark")
    assert len(rules(host)) == 2
    assert decide(lodged, allow=False).json["appeals"][0]["status"] == "declined"
    assert rules(host) == []
    assert "doesn't know" in moves(ann, view, "zorb")["refused"]


def test_a_guests_flag_reaches_the_host_and_counts_only_for_guests(host, seat, ann, decide):
    view = moves(seat, crossing(seat), "cloud")
    assert view["can_appeal"] == ["cloud"]
    appeal(seat, view["id"], "cloud")
    (flag,) = listed(host, GUESTS)
    assert (flag["b"], len(flag["players"]), listed(host)) == ("cloud", 1, [])
    decide(flag, GUESTS, allow=True, kind="spark")
    assert moves(seat, view, "cloud")["refused"] is None
    assert moves(ann, crossing(ann), "cloud")["refused"]


def test_guests_flags_are_bounded_for_each_and_for_all(new_seat, monkeypatch):
    monkeypatch.setattr(appeals, "MOST_OPEN_FOR_ALL_GUESTS", appeals.MOST_OPEN_FOR_A_GUEST + 1)
    first, second = new_seat(), new_seat()
    for length in range(appeals.MOST_OPEN_FOR_A_GUEST):
        appeal(first, crossing(first)["id"], "zo" + "z" * length)
    with pytest.raises(Mistake, match="appeals waiting"):
        appeal(first, crossing(first)["id"], "cloud")
    appeal(second, crossing(second)["id"], "cloud")
    with pytest.raises(Mistake, match="many words waiting"):
        appeal(second, crossing(second)["id"], "jump")


def test_the_terminal_decides_guests_flags(cli, seat):
    appeal(seat, crossing(seat, "hard")["id"], "cloud")
    (flag,) = cli("house appeals guests --json").json
    assert "echo, thread, rift" in cli(f"house allow guests {flag['id']} --kind spark").err
    assert cli(f"house allow guests {flag['id']} --kind rift").status == 0
    assert cli(f"house decline guests {flag['id']}").status == 0
    assert cli("house rules guests --json").json == []
