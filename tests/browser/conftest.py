"""Chromium against the real server. Any error in a page's console fails the test that caused it."""

import os
import shutil
from pathlib import Path

import pytest

from tests.browser.devices import Shelf
from tests.browser.forking import ForkedServer
from tests.browser.support import AXE, LAN_NAME, PHONE, SIZES
from wordgames.engine.games import REGISTRY

# The headless shell draws the same pages for much less work, since it has no window around them.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
HOW_TO = (
    "browser tests need Chromium on PATH (sudo apt install chromium-headless-shell, or set "
    "WORDGAMES_BROWSER to a Chrome program) and axe-core (npm ci)"
)
FLAGS = [
    "--disable-gpu",
    "--no-proxy-server",
    # Any other name fails, so a page that reached for the internet would show an error.
    f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND,"
    " EXCLUDE 127.0.0.1, EXCLUDE localhost",
    # The rest only save work: fewer processes, and no optimising of scripts that run for a second.
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    "--disable-site-isolation-trials",
    "--renderer-process-limit=1",
    "--js-flags=--max-optimized-bytecode-size=0 --no-maglev --single-threaded"
    " --min-semi-space-size=16",
    # This takes the place of Playwright's own list, so the later lines repeat what we need of it.
    "--disable-features=RenderDocument,SpareRendererForSitePerProcess,AudioServiceOutOfProcess,"
    "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,MediaRouter,NetworkTimeServiceQuerying,"
    "OptimizationHints,PaintHolding,AvoidUnnecessaryBeforeUnloadCheckSync",
]
SEEN_HELP = "".join(
    f"localStorage.setItem('wordgames.helped.{name}', 'true');" for name in REGISTRY
)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="session")
def browser():
    names = [os.environ["WORDGAMES_BROWSER"]] if "WORDGAMES_BROWSER" in os.environ else BROWSERS
    program = next(filter(None, map(shutil.which, names)), None)
    if not program or not AXE.exists():
        if os.environ.get("WORDGAMES_REQUIRE_BROWSER") == "1":
            pytest.fail(HOW_TO, pytrace=False)
        pytest.skip(HOW_TO)
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=program, args=FLAGS)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def server(browser, tmp_path_factory):
    """Shared by tests, which stay apart by being different guests."""
    running = ForkedServer(tmp_path_factory.mktemp("server")).start()
    yield running
    running.kill()


@pytest.fixture
def start_server(browser, tmp_path_factory):
    """Starts a server with empty records, for a test that must have one to itself."""
    started = []

    def start(prefix="", module="wordgames", **environment):
        folder = tmp_path_factory.mktemp("server")
        started.append(ForkedServer(folder, prefix, environment, module).start())
        return started[-1]

    yield start
    for running in started:
        running.kill()


@pytest.fixture(params=SIZES)
def size(request):
    return SIZES[request.param]


@pytest.fixture(scope="session")
def shelf(browser):
    return Shelf(browser)


@pytest.fixture
def visit(shelf, start_server):
    """Opens an address on a device with no cookies or storage. At about:blank, it has no cache.

    `expected` lists parts of console errors that are meant.
    """
    # Asking for start_server makes its servers outlive the pages, which may be polling them.
    devices = []

    def open_page(address, size=PHONE, *, dark=False, first_time=False, expected=(), **options):
        media = {
            "color_scheme": "dark" if dark else "light",
            "reduced_motion": options.pop("reduced_motion", "reduce"),
        }
        kind = {"has_touch": size == PHONE, "is_mobile": size == PHONE} | options
        device = shelf.take(kind, new=address == "about:blank")
        devices.append(device)
        device.lend(size, media, "" if first_time else SEEN_HELP, expected)
        device.page.goto(address)
        return device.page

    yield open_page
    errors = [error for device in reversed(devices) for error in shelf.put_back(device)]
    assert not errors, "\n".join(errors)
