"""Two pupils of one name have two seats, however they are added."""

NAMES = ["Ivy", "Renee", "Ivy", "Renée"]
SEATS = ["Ivy", "Ivy 2", "Renee", "Renée 2"]


def seats(host, group):
    return [player["name"] for player in host.get(f"{group['path']}/players")["players"]]


def test_names_sent_as_json_are_told_apart_and_adding_them_again_says_so(room, host):
    group = room.group(names=NAMES)
    assert seats(host, group) == SEATS
    assert group["notes"][0] == "More than one is called Ivy, so one is Ivy 2."
    again = host.post(f"{group['path']}/players", names=[*NAMES, "ivy"])
    assert (again["added"], sorted(again["already"])) == (["ivy 3"], SEATS)
    assert again["notes"][-1].startswith("Already there: Ivy, Renee, Ivy 2, Renée 2.")


def test_names_given_as_arguments_are_told_apart(cli):
    assert "so one is Ivy 2." in cli("group create Oak Ivy Ivy").err
    added = cli("group add Oak Ivy Raj Raj")
    assert added.out == "Added 2: Raj, Raj 2.\n"
    assert "so one is Raj 2." in added.err
    assert "Already there: Ivy." in added.err


def test_the_longest_name_has_room_for_its_number(room, host):
    assert set(seats(host, room.group(names=["x" * 40] * 2))) == {"x" * 40, "x" * 38 + " 2"}


def test_a_namesake_is_let_in_only_to_the_seat_that_the_host_names(room, host):
    group = room.group(names=["Ivy", "Ivy", "Raj"])
    first, second = room.pupil(group, "Ivy"), room.device()
    second.post("/join/ask", code=group["code"], name="Ivy")
    roster = host.get(f"{group['path']}/players")
    (request,), raj = roster["requests"], roster["players"][-1]
    (other,) = request["namesakes"]
    decision, path = {"ids": [request["id"]], "approve": True}, f"{group['path']}/requests"
    assert "Say which" in host.post(path, 400, **decision)["error"]
    host.post(path, 400, player=raj["id"], **decision)
    assert second.post("/join/answer", claim=False)["status"] == "waiting"
    host.post(path, player=other["id"], **decision)
    assert second.post("/join/answer", claim=False)["status"] == "joined"
    assert (first.name, second.name) == ("Ivy", "Ivy 2")
