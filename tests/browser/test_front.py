"""Teams at the front, on a projector."""

from playwright.sync_api import expect

from tests.browser.hosting import call, dialog, follow, found_group, new_host, play, press
from tests.browser.support import check_page

PROJECTOR = {"width": 1024, "height": 768}
PUZZLES = [{"game": "trimtram", "words": ["candy"]}, {"game": "ladder", "words": ["happy"]}]


def test_a_class_with_no_devices_plays_a_lesson(visit, start_server):
    page = new_host(visit, start_server(), PROJECTOR)
    found_group(page, "Oak", [])
    call(page, "POST", "/host/lessons", title="Week 1", puzzles=PUZZLES)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    follow(page, "At the front")
    page.get_by_label("What to play").select_option(label="Lesson: Week 1")
    page.get_by_label("Teams").select_option("3")
    page.get_by_label("Team 3").fill("<b>Us</b>")
    press(page, "Start")

    up, scores = page.locator("#teams [aria-current=true] strong"), page.locator("#teams li > b")
    expect(up).to_have_text("Owls")
    play(page, "handy")
    expect(up).to_have_text("Foxes")
    press(page, "Pass")
    expect(up).to_have_text("<b>Us</b>")
    page.reload()
    expect(up).to_have_text("<b>Us</b>")
    expect(scores).to_have_text(["8", "0", "0"])
    check_page(page)
    assert page.evaluate("document.documentElement.scrollHeight") <= PROJECTOR["height"]
    play(page, "candy")
    press(page, "Next: Synonym Ladder")

    expect(page.locator("#seed")).to_have_text("happy")
    play(page, "gald")
    press(page, "Take back")
    expect(up).to_have_text("Owls")
    play(page, "glad")
    press(page, "Finish now")
    press(dialog(page), "Finish")
    expect(page.get_by_role("heading", name="The winner: <b>Us</b>!")).to_be_visible()
    expect(scores).to_have_text(["16", "8, with +8", "58, with +8"])
    calls = [url.partition("/api")[2] for url in asked if "/api/" in url]
    assert [path for path in calls if not path.startswith(("/host", "/session"))] == []
