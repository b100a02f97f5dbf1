"""Reading a player's lines, with editing on a terminal and a limit on how long to wait."""

import io
import signal
import sys
from contextlib import suppress
from typing import NoReturn

from wordgames.engine.round import LONGEST_MOVE


class Prompt:
    def __init__(self, *, interactive: bool) -> None:
        self._interactive = interactive
        if isinstance(sys.stdin, io.TextIOWrapper):
            with suppress(io.UnsupportedOperation):
                sys.stdin.reconfigure(errors="replace")
        if interactive:
            with suppress(ImportError):
                import readline  # noqa: F401 - importing it gives input() editing and history

    def read(self, seconds: float | None = None) -> str:
        """The next line. Raises EOFError at the end of input, and TimeoutError after `seconds`."""
        return self._line() if seconds is None else self._line_within(max(seconds, 0.05))

    def _line(self) -> str:
        if self._interactive:
            return input("> ")
        line = rest = sys.stdin.readline(2 * LONGEST_MOVE) if sys.stdin else ""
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
            before = signal.signal(signal.SIGALRM, _ring)
            signal.setitimer(signal.ITIMER_REAL, seconds)
            try:
                return self._line()
            finally:
                signal.setitimer(signal.ITIMER_REAL, 0)
                signal.signal(signal.SIGALRM, before)


def _ring(*_: object) -> NoReturn:
    raise TimeoutError
