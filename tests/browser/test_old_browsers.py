"""The oldest browsers that we support, played by Chromium with its newer parts taken out."""

import json
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.support import ROOT
from tests.browser.trimtram import FLOAT, at_turn, give_up

AS_SAFARI_15 = """
  for (const key of ["showModal", "close", "returnValue"]) delete HTMLDialogElement.prototype[key];
  delete window.HTMLDialogElement;
  delete window.SubmitEvent.prototype.submitter;
  delete Array.prototype.at;
"""


def old_page(visit, address, **options):
    page = visit("about:blank", **options)
    page.add_init_script(AS_SAFARI_15)
    page.goto(address)
    return page


def test_dialogs_work_where_the_browser_has_none(visit, server):
    page = old_page(visit, server.url(FLOAT), first_time=True)
    help_ = page.get_by_role("dialog", name="How to play")
    expect(help_).to_be_in_viewport(ratio=0.99)
    page.locator("#theme").focus()
    assert help_.evaluate("dialog => dialog.contains(document.activeElement)")
    page.keyboard.press("Escape")
    expect(help_).to_be_hidden()

    page.get_by_role("button", name="Hints").click()
    page.mouse.click(180, 20)
    expect(page.locator("#hints")).to_be_hidden()
    expect(page.get_by_role("button", name="Hints")).to_be_focused()
    page.get_by_role("button", name="Hints").click()
    page.get_by_role("button", name="Strike a decoy").click()
    at_turn(page, 1)
    give_up(page)
    expect(page.locator(".backdrop")).to_have_count(0)


def test_the_archive_opens_and_a_form_knows_its_button_in_safari_15(visit, server):
    page = old_page(visit, server.url("/archive"))
    expect(page.locator("#puzzles > li")).to_have_count(5)
    pressed = """() => new Promise((answer) => {
      const form = document.body.appendChild(document.createElement("form"));
      form.innerHTML = "<button>One</button><button>Two</button>";
      form.onsubmit = (event) => (event.preventDefault(), answer(event.submitter.textContent));
      form.lastChild.click();
    })"""
    assert page.evaluate(pressed) == "Two"


@pytest.mark.parametrize(
    ("agent", "told"),
    [
        ("Chrome/99.0", True),
        ("Chrome/100.0", False),
        ("Firefox/114.0", True),
        ("Firefox/115.0", False),
    ],
)
def test_an_older_browser_is_told_so(visit, server, agent, told):
    page = visit(server.url("/"), user_agent=f"Mozilla/5.0 {agent}")
    expect(page.get_by_text("This browser is too old")).to_be_visible(visible=told)


def test_an_older_safari_is_known_by_what_it_lacks(visit, server):
    page = visit("about:blank", user_agent="Mozilla/5.0 Safari/605.1.15")
    page.add_init_script("CSS.supports = () => false")
    page.goto(server.url("/"))
    expect(page.get_by_text("This browser is too old")).to_be_visible()


TOO_NEW = {
    "css/new.css": [
        "a:has(b) { color: red; }",
        "a { font-size: min(1rem, 9cqw); }",
        "a { --room: 100svh; }",
        "a { rotate: 45deg; }",
        "a { color: color-mix(in srgb, red, blue); }",
        "@container (width > 1px) { a { color: red; } }",
    ],
    "js/new.js": [
        "structuredClone({});",
        "Object.hasOwn({}, 'a');",
        "[1].findLast(Boolean);",
        "/(?<=a)b/.test('b');",
        "class A { static { A.b = 1; } }",
        "AbortSignal.timeout(1);",
        "form.requestSubmit();",
    ],
}


@pytest.mark.parametrize("name", TOO_NEW)
def test_the_linter_finds_what_the_oldest_browsers_lack(browser, name):
    command = [
        shutil.which("node"),
        "node_modules/eslint/bin/eslint.js",
        "--format=json",
        "--stdin",
    ]
    linted = subprocess.run(
        [*command, f"--stdin-filename=wordgames/web/static/{name}"],
        input="\n".join(TOO_NEW[name]),
        cwd=ROOT,
        capture_output=True,
        text=True,
        check=False,
    )
    [found] = json.loads(linted.stdout)
    assert {TOO_NEW[name][fault["line"] - 1] for fault in found["messages"]} == set(TOO_NEW[name])
