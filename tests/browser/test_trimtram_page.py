from playwright.sync_api import expect

from tests.browser.support import DESKTOP, PHONE, check_page, solution
from tests.browser.trimtram import FLOAT, at_turn, code_of, draw, give_up, guess, marks, tap_keys
from wordgames.engine.play.rounds.codes import Coded, write_code


def test_the_round_in_the_help_plays_as_the_help_says(visit, server, size):
    page = visit(server.url(FLOAT), size, dark=size == DESKTOP, first_time=True)
    help_ = page.get_by_role("dialog", name="How to play")
    expect(help_).to_be_visible()
    check_page(page)
    shown = help_.locator(".cell").evaluate_all("cells => cells.map(cell => cell.dataset.mark)")
    help_.get_by_role("button", name="Play").click()

    draw(page, 4)
    expect(page.locator("#hand button")).to_have_text(["A", "L", "O", "S"])
    expect(page.locator("#points")).to_have_text("37")
    tap_keys(page, "solar")
    page.get_by_role("button", name="Guess").click()
    assert marks(page, 0) == shown[:5]
    expect(page.locator("[data-key=s]")).to_have_attribute("data-mark", "absent")
    draw(page)
    check_page(page)
    guess(page, "float")

    expect(page.locator("#headline")).to_be_focused()
    expect(page.locator("#detail")).to_contain_text("Score30")
    expect(page.locator(".steps li")).to_have_count(7)
    check_page(page)
    page.reload()
    expect(page.locator("#headline")).to_have_text("Solved!")
    expect(help_).to_be_hidden()


def test_case_the_help_shows_a_repeated_letter_as_the_engine_marks_it(visit, server):
    page = visit(server.url(FLOAT))
    guess(page, "balsa")
    example = page.locator("#help .example").last.locator(".cell")
    assert marks(page, 0) == example.evaluate_all("cells => cells.map(cell => cell.dataset.mark)")


def test_a_round_can_be_played_by_keyboard_alone(visit, server):
    page = visit(server.url(FLOAT), DESKTOP, reduced_motion="no-preference")
    expect(page.locator("#guess")).to_be_focused()
    for key in ["Shift+Tab"] * 3 + ["Enter"]:
        page.keyboard.press(key)
    at_turn(page, 1)
    for key in ("Tab", "Tab", "Space"):
        page.keyboard.press(key)
    expect(page.locator("#hand button")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#hand button")).to_be_focused()
    page.keyboard.type("Fl0oat\n")
    expect(page.locator("#headline")).to_have_text("Solved first time!")


def test_a_short_phone_has_the_whole_keyboard_under_a_full_hand(visit, server):
    page = visit(server.url(FLOAT), PHONE | {"height": 600}, has_touch=True, is_mobile=True)
    draw(page, 15)
    for part in ("#points", "#hand", "#keyboard"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_hints_show_their_prices_and_stay_on_the_table(visit, server):
    page = visit(server.url(FLOAT))
    page.get_by_role("button", name="Hints").click()
    expect(page.locator("#hints .chip")).to_have_text([f"{n} points" for n in (5, 10, 20, 25)])
    page.get_by_role("button", name="Consult the bank").click()
    expect(page.locator("#bought")).to_contain_text("FLOAT")
    expect(page.locator("#points")).to_have_text("20")
    page.get_by_role("button", name="Hints").click()
    expect(page.get_by_role("button", name="Consult the bank")).to_be_disabled()
    expect(page.locator("#bank-why-not")).not_to_be_empty()
    check_page(page)


def test_case_hard_mode_holds_after_a_reload_and_cannot_be_switched(visit, server):
    page = visit(server.url(FLOAT))
    page.get_by_role("switch", name="Hard mode").check()
    draw(page)
    page.reload()
    at_turn(page, 1)
    expect(page.get_by_role("switch")).to_be_hidden()
    guess(page, "light")
    expect(page.locator("#say")).to_contain_text("Hard mode")
    expect(page.locator("#guess")).to_have_value("light")
    expect(page.locator("#points")).to_have_text("43")


def test_case_a_mark_can_be_told_without_colour_and_is_spoken(visit, server):
    page = visit(server.url(FLOAT))
    guess(page, "solar")
    assert len(set(marks(page, 0))) == 3
    pairs = page.locator("#made .cell").evaluate_all(
        "cells => cells.map(cell => [cell.dataset.mark, cell.querySelector('use').href.baseVal])"
    )
    assert len({symbol for _, symbol in pairs}) == len({tuple(pair) for pair in pairs}) == 3
    expect(page.locator("#announcer")).to_contain_text("S absent, O present, L present, A right")


def test_case_fast_taps_on_neighbouring_keys_all_go_in_without_zoom(visit, server):
    page = visit(server.url(FLOAT))
    at_turn(page, 0)
    keys = [page.locator(f"[data-key={letter}]") for letter in "trees"]
    for box in [key.bounding_box() for key in keys]:
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(page.locator("#guess")).to_have_value("trees")
    expect(keys[0]).to_have_css("touch-action", "manipulation")
    assert page.evaluate("visualViewport.scale") == 1


def test_case_typing_works_on_a_keyboard_whose_events_name_no_key(visit, server):
    page = visit(server.url(FLOAT))
    field = page.locator("#guess")
    field.tap()
    expect(field).to_have_attribute("autocorrect", "off")
    android = page.context.new_cdp_session(page)
    for end in range(1, 6):
        composing = {"text": "Float"[:end], "selectionStart": end, "selectionEnd": end}
        android.send("Input.imeSetComposition", composing)
    expect(page.locator(".open .cell")).to_have_text(list("FLOAT"))
    android.send("Input.insertText", {"text": "Float "})
    page.get_by_role("button", name="Guess").tap()
    expect(page.locator("#headline")).to_have_text("Solved first time!")


def test_case_nothing_a_browser_receives_in_mid_round_holds_a_secret(visit, server):
    page = visit("about:blank")
    code = code_of("waltz", "awbdfhjkmpqvltz")
    view = page.request.post(server.url("/api/rounds"), data={"code": code}).json()
    responses = []
    page.on("response", lambda response: responses.append(response))

    def received():
        return b" ".join(one.body() for one in list(responses) if one.status == 200).lower()

    page.goto(server.url(f"/trimtram?round={view['id']}"))
    draw(page, 2)
    guess(page, "solar")
    at_turn(page, 3)
    secrets = [b"waltz", b"bdfhjkmpqv", code.lower().encode()]
    so_far = received()
    assert [secret for secret in secrets if secret in so_far] == []
    give_up(page)
    in_all = received()
    assert all(secret in in_all for secret in secrets[:2])


def test_case_reopening_a_finished_daily_shows_its_result(visit, server):
    answer = solution(server, "trimtram")["answer"]
    page = visit(server.url("/trimtram"))
    guess(page, answer)
    expect(page.get_by_role("group", name="Today’s players")).to_contain_text("(you)")
    page.get_by_role("link", name="Wordgames").click()
    expect(page.locator("#progress")).to_contain_text("1 of 5 played")
    expect(page.locator("#trimtram-extras")).to_contain_text("1-day streak")
    page.get_by_role("link", name="45 points").click()
    expect(page.locator("#detail")).to_contain_text(answer.upper())
    page.locator("footer").get_by_role("link", name="Grimoire").click()
    expect(page.locator(".summary")).to_contain_text("Played1Win rate100%")
    expect(page.locator(".badge.earned").first).to_contain_text("First Light")
    check_page(page)


def test_a_review_falls_back_on_wordnet_and_shows_it_as_text(visit, start_server, tmp_path):
    wordnet = tmp_path / "corpora/wordnet"
    wordnet.mkdir(parents=True)
    for part, gloss in {"noun": "a raft", "verb": "to drift <b>", "adj": "", "adv": ""}.items():
        entry = "abaft x 1 0 1 0 0\n" if gloss else ""
        (wordnet / f"index.{part}").write_text(f"\n{entry}")
        (wordnet / f"data.{part}").write_text(f"0 06 x 01 abaft 0 000 | {gloss}\n")
    page = visit(
        start_server(NLTK_DATA=str(tmp_path)).url(
            "/c/" + write_code(Coded("trimtram", 0, ("abaft",)))
        )
    )
    guess(page, "abaft")
    expect(page.locator(".definitions > *")).to_have_text(
        ["abaft", "noun a raft", "verb to drift <b>"]
    )
