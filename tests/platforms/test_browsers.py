"""Each game, played to its end in Firefox and in WebKit."""

import os
import shutil
import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.browser.support import free_port
from tests.platforms.support import eventually, running
from wordgames.engine.play.rounds.codes import Coded, write_code

pytestmark = pytest.mark.platforms
ROUNDS = {
    "trimtram": (Coded("trimtram", 0, ("candy", "abbcdeeffgghhny")), "guess", ["house", "candy"]),
    "polyphonia": (
        Coded("polyphonia", 1, ("glacier", "sing")),
        "word",
        ["ice", "cover", "song", "sing"],
    ),
    "ladder": (
        Coded("ladder", 1, ("glad",)),
        "word",
        ["happy", *(f"zz{c}" for c in "abcdefghijklmnopqrs")],
    ),
}


def firefox(stack):
    from selenium import webdriver

    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit(stack):
    from selenium import webdriver

    screen = stack.enter_context(running(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE))
    inspector, port = f"127.0.0.1:{free_port()}", free_port()
    variables = os.environ | {"DISPLAY": f":{int(screen.stdout.readline())}"}
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
    serving = variables | {"WEBKIT_INSPECTOR_SERVER": inspector}
    stack.enter_context(running([browser, "--automation"], env=serving))
    stack.enter_context(running(["WebKitWebDriver", f"--target={inspector}", f"--port={port}"]))

    def connect():
        try:
            return webdriver.Remote(
                f"http://127.0.0.1:{port}", options=webdriver.WebKitGTKOptions()
            )
        except Exception:  # the browser and its driver refuse in many ways while they start
            return None

    return eventually(connect)


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request):
    with ExitStack() as stack:
        started = request.param(stack)
        stack.callback(started.quit)
        yield started


def find(driver, selector):
    return eventually(lambda: driver.find_elements("css selector", selector), 60)[0]


@pytest.mark.parametrize("game", ROUNDS)
def test_a_round_is_played_to_its_review(driver, server, game):
    coded, field, lines = ROUNDS[game]
    driver.get(server.url("/"))
    find(driver, ".puzzle")
    driver.execute_script(f"localStorage.setItem('wordgames.helped.{game}', 'true')")
    driver.get(server.url(f"/c/{write_code(coded)}"))
    for turn, line in enumerate(lines):
        find(driver, f"main[data-turn='{turn}']")
        driver.execute_script(f"document.getElementById('{field}').focus()")
        driver.switch_to.active_element.send_keys(line + "\ue007")
    find(driver, "main[data-status='won'], main[data-status='over']")
    assert find(driver, "#review .definitions dd").get_attribute("textContent")
