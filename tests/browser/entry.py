"""Playing the two games whose words are typed into a field."""

from playwright.sync_api import expect

from tests.browser.support import PHONE

# What an on-screen keyboard leaves of a phone.
ABOVE_KEYBOARD = PHONE | {"height": 340}


def enter(page, *lines):
    """Type moves as fast as the keys go, without waiting for any answer."""
    page.locator("main[data-turn]").wait_for()
    page.locator("#word").focus()
    page.keyboard.type("".join(f"{line}\n" for line in lines))


def raise_keyboard(page):
    page.locator("#word").focus()
    page.set_viewport_size(ABOVE_KEYBOARD)
    expect(page.locator("#board")).to_contain_class("cramped")
