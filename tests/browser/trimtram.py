"""Playing TrimTram in a page, on a puzzle whose tiles come out in a known order."""

from playwright.sync_api import expect

from wordgames.engine.play.rounds.codes import Coded, write_code


def code_of(word, tiles):
    return write_code(Coded("trimtram", 0, (word, tiles, "ordered")))


FLOAT = "/c/" + code_of("float", "alosftbcdeghimn")


def at_turn(page, turn):
    expect(page.locator("main")).to_have_attribute("data-turn", str(turn))


def draw(page, times=1):
    turn = int(page.locator("main[data-turn]").get_attribute("data-turn"))
    for _ in range(times):
        page.get_by_role("button", name="Draw").click()
    at_turn(page, turn + times)


def guess(page, word):
    page.locator("#guess").fill(word)
    page.keyboard.press("Enter")


def tap_keys(page, word):
    for letter in word:
        page.locator(f"[data-key={letter}]").click()


def marks(page, row):
    cells = page.locator("#made li").nth(row).locator(".cell")
    expect(cells).to_have_count(5)
    return cells.evaluate_all("cells => cells.map(cell => cell.dataset.mark)")


def give_up(page):
    page.locator("main[data-turn]").wait_for()
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Give up").click()
    page.get_by_role("dialog", name="Give up?").get_by_role("button", name="Give up").click()
    expect(page.locator("#result")).to_be_visible()
