"""Browsers for tests to borrow. A new one costs as much again as loading a page in it."""

from itertools import count

from tests.browser.support import ZONE

# What a test may do to a page, its context or its clock that wiping would not undo.
_LASTING = """
    add_init_script expose_binding expose_function grant_permissions on once route
    set_default_timeout set_extra_http_headers set_offline
    fast_forward install pause_at set_fixed_time set_system_time
""".split()
# Storage can be reached only from its own site, so each loan wipes it on first arriving there.
_WIPE = """
  for (const storage of [localStorage, sessionStorage]) {
    if (storage.loan !== "%(loan)s") storage.clear();
    storage.loan = "%(loan)s";
  }
"""
# Notes the timers by which pages poll. Longer ones are time limits, which must not be hurried.
_NOTE_TIMERS = """{
  const [set, clear, waiting] = [setTimeout, clearTimeout, new Map()];
  window.clearTimeout = (id) => void (waiting.delete(id), clear(id));
  window.setTimeout = (action, delay, ...rest) => {
    if (!(delay >= 2000 && delay <= 10000)) return set(action, delay, ...rest);
    const fire = () => waiting.has(id) && (clearTimeout(id), action(...rest));
    const id = set(fire, delay);
    waiting.set(id, fire);
    return id;
  };
  window.hurry = () => [...waiting.values()].forEach((fire) => set(fire));
}"""
_LOANS = count()


def hurry(page):
    """Lets the page's next polls come now, in place of in a few seconds."""
    page.evaluate("hurry()")


class Device:
    """A browser context with one page. It notes the errors in its console."""

    def __init__(self, browser, options):
        self.options, self.errors, self.reusable = options, [], True
        self.context = browser.new_context(**{"timezone_id": ZONE} | options)
        self.context.on("console", self._on_console)
        self.context.on("weberror", lambda failure: self.errors.append(str(failure.error)))
        self.context.add_init_script(_NOTE_TIMERS)
        self.page = self.context.new_page()
        self._add_script = self.context.add_init_script
        for part in (self.page, self.context, self.context.clock):
            for name in _LASTING:
                if hasattr(part, name):
                    setattr(part, name, self._spoiling(getattr(part, name)))

    def lend(self, size, media, script, expected):
        self.expected = expected
        self._script = self._add_script(
            f"try {{ {_WIPE % {'loan': next(_LOANS)}} {script} }} catch {{}}"
        )
        self.page.set_viewport_size(size)
        self.page.emulate_media(**media)

    def wipe(self):
        """Leaves nothing but the browser's caches, and says whether that could be done."""
        if not self.reusable or self.context.pages != [self.page]:
            return False
        self.page.goto("about:blank")
        self.page.mouse.move(-1, -1)
        self._script.close()
        self.context.clear_cookies()
        return True

    def _on_console(self, message):
        if message.type == "error" and not any(part in message.text for part in self.expected):
            self.errors.append(f"{message.text} ({message.location['url']})")

    def _spoiling(self, method):
        def call(*args, **options):
            self.reusable = False
            return method(*args, **options)

        return call


class Shelf:
    """The devices that are not in use."""

    def __init__(self, browser):
        self.browser, self._spare = browser, []

    def take(self, options, *, new):
        spare = [device for device in self._spare if device.options == options]
        if new or not spare:
            return Device(self.browser, options)
        self._spare.remove(spare[-1])
        return spare[-1]

    def put_back(self, device):
        """Returns the errors that were in its console."""
        if device.wipe():
            self._spare.append(device)
        else:
            device.context.close()
        errors, device.errors = device.errors, []
        return errors
