"""Practice's page: by keyboard alone, with no voice, and with a stand-in for the browser's."""

import pytest
from playwright.sync_api import expect

from tests.browser import hosting
from tests.browser.support import LAN_NAME, PHONE, check_page

ENTRIES = {
    "photosynthesis": "how a plant makes <b>food</b> from light",
    "carbon dioxide": "a gas that plants take in",
    "antidisestablishmentarianism": "being against parting church and state",
    "zorblax": "",
}
VOICES = """
window.said = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: Object.assign(new EventTarget(), {
  voices: [{ name: "far", lang: "en-US", localService: false, default: true },
           { name: "French", lang: "fr-FR", localService: true }],
  getVoices() { return this.voices; },
  speak({ text, rate, voice }) { said.push({ text, rate, voice: voice.name }); },
  cancel() {},
}) });
"""
LOCAL_VOICE = """() => {
  speechSynthesis.voices.push({ name: "near", lang: "en-GB", localService: true });
  speechSynthesis.dispatchEvent(new Event("voiceschanged"));
}"""


@pytest.fixture
def school(start_server, tmp_path, cli):
    server, path = start_server(), tmp_path / "plants.csv"
    path.write_text("word,meaning\n" + "".join(f"{w},{m}\n" for w, m in ENTRIES.items()))
    assert cli(f"list import {path} --name Plants --data-dir {server.data}").status == 0
    return server


def press(page, *keys, typing=""):
    """Types and presses keys, and waits for the move that they make."""
    turn = int(page.locator("main").get_attribute("data-turn"))
    page.keyboard.type(typing)
    for key in keys:
        page.keyboard.press(key)
    expect(page.locator("main")).to_have_attribute("data-turn", str(turn + 1))


def step(page):
    return page.locator("#ask").text_content().split()[0]


def wanted(page):
    meaning = page.locator("#meaning").text_content()
    return next((word for word, its in ENTRIES.items() if its == meaning), "zorblax")


def answer(page):
    if step(page) == "Choose":
        offered = [each.get_attribute("value") for each in page.locator("#choices button").all()]
        press(page, str(offered.index(wanted(page)) + 1))
    else:
        press(page, "Enter", typing="" if step(page) in ("Meet", "Look") else wanted(page))


def answer_until(page, name, word=None):
    while step(page) != name or word not in (None, wanted(page)):
        answer(page)


def test_a_whole_round_on_a_phone_by_keyboard_alone_with_no_voice(visit, school):
    page = visit(school.url("/"))
    link = page.get_by_role("link", name="Plants 4 new")
    link.focus()
    page.keyboard.press("Enter")
    expect(page.locator("#next")).to_be_focused()
    expect(page.locator("#voice")).to_be_hidden()
    check_page(page)
    answer_until(page, "Choose")
    check_page(page)
    answer_until(page, "Spell", "photosynthesis")
    assert "photosynthesis" not in page.content()
    expect(page.locator("#meaning")).to_have_text(ENTRIES["photosynthesis"])
    for name, value in (("autocorrect", "off"), ("spellcheck", "false"), ("autocomplete", "off")):
        expect(page.locator("#word")).to_have_attribute(name, value)
    press(page, "Enter", typing="fotosynthessis")
    marks = page.locator("#tries .tile:not([data-mark=right])")
    assert sorted(m.get_attribute("data-mark") for m in marks.all()) == [
        "extra",
        "missing",
        "wrong",
    ]
    press(page, "Tab", "Tab", "Enter")
    expect(page.locator("#slots [data-mark=drawn]")).to_have_count(1)
    check_page(page)
    press(page, "Enter", typing="foto")
    press(page, "Enter", typing="photo")
    assert step(page) == "Copy"
    while page.locator("main").get_attribute("data-status") == "playing":
        answer(page)
    expect(page.locator("#headline")).to_be_focused()
    expect(page.locator("#detail")).to_have_text("3 of 4 at the first try.")
    expect(page.locator("#results")).to_contain_text("You wrote fotosynthessis, foto, photo")
    expect(page.locator("#review")).to_contain_text("4 learning")
    check_page(page)
    page.get_by_role("link", name="Another round").press("Enter")
    expect(page.locator("#say")).to_contain_text("extra practice")


def test_r8_only_a_voice_on_the_device_speaks_and_it_can_be_repeated_and_slowed(visit, server):
    page = visit("about:blank", dark=True)
    page.add_init_script(VOICES)
    page.goto(server.url("/practice?list=animals-6-7"))
    expect(page.locator("#next")).to_be_visible()
    expect(page.locator("#voice")).to_be_hidden()
    word = page.locator("#shown").text_content()
    page.evaluate(LOCAL_VOICE)
    for count, name in enumerate(("Hear it", "Hear it", "Slowly"), 1):
        page.get_by_role("button", name=name).click()
        page.wait_for_function(f"() => said.length === {count}")
    first, again, slow = page.evaluate("said")
    assert first == again
    assert first["text"] == f"{word}. {page.locator('#example').text_content()}"
    assert (slow["text"], slow["voice"], first["voice"]) == (word, "near", "near")
    assert slow["rate"] < first["rate"]
    check_page(page)
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("switch", name="Say each word").check()
    page.keyboard.press("Escape")
    page.locator("#next").click()
    page.wait_for_function("() => said.length === 4")


def test_from_quick_start_to_the_debrief_and_then_a_change_of_meaning(visit, start_server):
    server = start_server()
    host = hosting.new_host(visit, server, PHONE)
    host.get_by_label("Class or family name").fill("Oak")
    host.get_by_role("textbox", name="Names").fill("Ann")
    lines = [f"{word}\t{meaning}" for word, meaning in ENTRIES.items()]
    host.get_by_role("textbox", name="Words").fill("\n".join(lines))
    hosting.press(host, "Start the lesson")
    ann = visit(server.url(f"/join?code={host.locator('#join-code').inner_text()}", LAN_NAME))
    hosting.take_name(ann, "Ann")
    expect(ann.locator("#lesson")).to_contain_text("Polyphonia · Easy")
    ann.locator("#lesson").get_by_role("link", name="1. Practice").click()
    expect(ann.locator("#next")).to_be_focused()
    answer_until(ann, "Write")
    press(ann, "Enter", typing="zorblacks")
    while ann.locator("main").get_attribute("data-status") == "playing":
        answer(ann)
    expect(ann.get_by_role("button", name="Next: puzzle 2 of 4")).to_be_visible()
    hosting.press(host, "End lesson")
    hosting.press(hosting.dialog(host), "End the lesson")
    expect(host.locator(".counts").last.locator("li")).to_have_text(["zorblax 1"])
    check_page(host)

    (saved,) = hosting.call(host, "GET", "/host/lists")["lists"]
    host.goto(server.url(f"/host/list?list={saved['id']}", LAN_NAME))
    host.get_by_role("button", name="Change the meaning of zorblax").click()
    host.get_by_role("textbox", name="Meaning").fill("a pet from space")
    check_page(host)
    hosting.press(hosting.dialog(host), "Save")
    expect(host.locator("#preview li").last).to_contain_text("a pet from space")

    host.get_by_role("link", name="Make a lesson of it").click()
    host.get_by_role("combobox", name="Game").select_option("practice")
    host.get_by_label("A test").check()
    hosting.press(host, "Add the puzzle")
    expect(host.locator("#puzzles .chip")).to_have_text("Test")
