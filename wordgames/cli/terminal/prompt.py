"""Reading a player's lines, with editing on a terminal and a limit on how long to wait."""

import io
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress

from wordgames.engine.core.round import LONGEST_MOVE


class Prompt:
    """While a limit runs down, `tick` is told the seconds left, once a second. Not on Windows."""

    def __init__(self, *, interactive: bool, tick: Callable[[int], None] = lambda _: None) -> None:
        self._interactive = interactive
        self._tick = tick
        if isinstance(sys.stdin, io.TextIOWrapper):
            with suppress(io.UnsupportedOperation):
                sys.stdin.reconfigure(errors="replace")
        if interactive:
            with suppress(ImportError):
                import readline  # noqa: F401 - importing it gives input() editing and history

    def read(self, seconds: float | None = None) -> str:
        """Return the next line.

        Raises EOFError at the end of input, and TimeoutError after `seconds`.
        """
        return self._line() if seconds is None else self._line_within(max(seconds, 0.05))

    def _line(self) -> str:
        if self._interactive:
            return input("> ")
        line = rest = sys.stdin.readline(2 * LONGEST_MOVE)
        if not line:
            raise EOFError
        # Enough of an endless line is kept for it to be refused.
        while rest and not rest.endswith("\n"):
            rest = sys.stdin.readline(2**16)
        return line.rstrip("\r\n")

    if sys.platform == "win32":

        def _line_within(self, seconds: float) -> str:
            from queue import Empty, SimpleQueue
            from threading import Thread

            lines: SimpleQueue[str | None] = SimpleQueue()

            def wait() -> None:
                try:
                    lines.put(self._line())
                except EOFError:
                    lines.put(None)

            Thread(target=wait, daemon=True).start()
            try:
                # Input can't be interrupted here, so outwait the limit: the round is then over.
                line = lines.get(timeout=seconds + 0.5)
            except Empty:
                raise TimeoutError from None
            if line is None:
                raise EOFError
            return line

    else:

        def _line_within(self, seconds: float) -> str:
            end = time.monotonic() + seconds

            def ring(*_: object) -> None:
                left = round(end - time.monotonic())
                if left <= 0:
                    raise TimeoutError
                self._tick(left)

            before = signal.signal(signal.SIGALRM, ring)
            # The odd fraction goes first, so that the last ring falls on the limit.
            signal.setitimer(signal.ITIMER_REAL, seconds % 1 or 1, 1)
            try:
                return self._line()
            finally:
                signal.setitimer(signal.ITIMER_REAL, 0)
                signal.signal(signal.SIGALRM, before)
