"""Putting a roster right: cards, a change of address, misplayed rounds, and a move."""

from unittest.mock import patch

from ifaddr import IP, Adapter

from tests.release.stops.steps import GROUP, PLAYER


def bring_players_back(fronts, host):
    host(f"GET {GROUP}/cards")
    host(f"GET {GROUP}/address", state="unchanged")
    with _only_address("192.168.1.5"):
        body = {"code": fronts.names["join"], "name": "Jo"}
        fronts.browser()("POST /api/join", body, base_url="http://192.168.1.5")
    with _only_address("192.168.1.6"):
        assert host(f"GET {GROUP}/address", state="moved")["moved"]
        host(f"POST {GROUP}/bring-back")


def _only_address(address):
    adapter = Adapter("school", "school", [IP(address, 24, "school")])
    return patch("ifaddr.get_adapters", lambda: [adapter])


def mend_misplayed_rounds(fronts, host, classmate):
    fronts.run("group rounds", "Ash Gia --json")
    newest, older, *_ = host(f"GET {PLAYER}/rounds")["rounds"]
    host(f"POST {PLAYER}/rounds/move", {"rounds": [newest["id"]], "to": classmate})
    host(f"POST {PLAYER}/rounds/discard", {"rounds": [older["id"]]})


def move_a_player_on(fronts, host):
    host(f"PUT {PLAYER}/band", {"band": "10-12"})
    [elm] = fronts.run("group show", "Elm --json")
    host(f"POST {PLAYER}/transfer", {"to": elm["id"]})
