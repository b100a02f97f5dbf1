"""A round outlives a reload, a lost connection and a restart, and no move is played twice."""

from playwright.sync_api import expect

from tests.browser.trimtram import FLOAT, at_turn, draw, give_up, guess

NETWORK = ("net::ERR_", "409")


def test_a_move_made_offline_is_played_when_the_connection_returns(visit, server):
    page = visit(server.url(FLOAT), expected=NETWORK)
    draw(page)
    page.context.set_offline(True)
    page.get_by_role("button", name="Draw").click()
    expect(page.locator("#offline")).to_be_visible()
    page.context.set_offline(False)
    expect(page.locator("#hand button")).to_have_text(["A", "L"])
    expect(page.locator("#offline")).to_be_hidden()


def test_a_move_whose_answer_is_lost_is_not_played_twice(visit, server):
    page = visit(server.url(FLOAT), expected=NETWORK)

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/moves?*", lose_the_answer, times=1)
    draw(page)
    expect(page.locator("#say")).to_have_text("Drew A. 43 points left.")
    page.reload()
    expect(page.locator("#points")).to_have_text("43")


def test_a_move_from_a_stale_window_catches_up_and_costs_nothing(visit, server):
    page = visit(server.url(FLOAT), expected=NETWORK)
    at_turn(page, 0)
    round_id = page.url.partition("round=")[2]
    page.request.post(
        server.url(f"/api/rounds/{round_id}/moves"), data={"move": "/draw", "turn": 0}
    )
    guess(page, "solar")
    expect(page.locator("#say")).to_contain_text("another window")
    expect(page.locator("#points")).to_have_text("43")
    expect(page.locator("#guess")).to_have_value("solar")


def test_a_move_on_a_damaged_record_says_so_and_leaves_the_board(visit, start_server):
    server = start_server()
    page = visit(server.url(FLOAT), expected=NETWORK)
    draw(page)
    (record,) = (path for path in server.data.rglob("*.json") if "float" in path.read_text())
    record.write_text("{")
    guess(page, "solar")
    expect(page.locator("#say")).to_contain_text("damaged")
    expect(page.locator("#points")).to_have_text("43")


def test_a_round_goes_on_across_a_restart_of_the_server(visit, start_server):
    server = start_server()
    page = visit(server.url("/trimtram"), expected=NETWORK)
    draw(page)
    server.stop()
    page.get_by_role("button", name="Draw").click()
    expect(page.locator("#offline")).to_be_visible()
    server.start()
    expect(page.locator("#points")).to_have_text("41")
    hand = page.locator("#hand button").all_inner_texts()
    page.reload()
    expect(page.locator("#hand button")).to_have_text(hand)


def test_a_reload_keeps_an_endless_result_and_its_link_brings_a_new_puzzle(visit, server):
    page = visit(server.url("/trimtram?endless=1"))
    give_up(page)
    answer = page.locator(".answer").inner_text()
    page.reload()
    expect(page.locator(".answer")).to_have_text(answer)
    page.get_by_role("link", name="Another puzzle").click()
    at_turn(page, 0)
    give_up(page)
    expect(page.locator(".answer")).not_to_have_text(answer)


def test_a_new_visitor_becomes_one_player(visit, server):
    page = visit(server.url("/trimtram"))
    draw(page)
    name = page.locator("#player-name").inner_text()
    page.reload()
    at_turn(page, 1)
    expect(page.locator("#player-name")).to_have_text(name)


def test_a_result_whose_script_is_lost_asks_for_a_reload(visit, server):
    page = visit(server.url(FLOAT), expected=NETWORK)
    page.route("**/result.js", lambda route: route.abort(), times=1)
    guess(page, "float")
    expect(page.get_by_role("alert")).to_contain_text("Reload the page")
    page.reload()
    expect(page.locator("#headline")).to_have_text("Solved first time!")
