"""How long a client may take, and how many may be connected. Both servers keep to these."""

import time
from collections.abc import Callable
from math import inf

MOST_CONNECTIONS = 2500
PATIENCE = 20.0  # seconds
SLOWEST_RATE = 8192  # bytes a second
# No route takes more. Each has its own smaller limit, which it states.
LARGEST_SENT = 2 * 2**20
LARGEST_UNSPOOLED = 64 * 1024


class Timer:
    """One connection's time limit. It runs whenever the server is waiting for the client."""

    def __init__(self, hang_up: Callable[[], None], clock: Callable[[], float]) -> None:
        self.hang_up = hang_up
        self._clock = clock
        self.restart()

    def restart(self) -> None:
        """Begin waiting for the client to take an answer, or to begin another request."""
        self.deadline = self._clock() + PATIENCE
        self._received = 0

    def stop(self) -> None:
        """Note that a whole request has come, so that any delay now is the server's."""
        self.deadline = inf

    def received(self, size: int) -> None:
        if not self._received and self.deadline != inf:
            self.restart()
        self._received += size
        if self._received <= LARGEST_SENT:
            self.sent(size)

    def sent(self, size: int) -> None:
        """Give more time in return for progress, though too little to reward a trickle."""
        if self.deadline != inf:
            self.deadline = min(self.deadline + size / SLOWEST_RATE, self._clock() + PATIENCE)


class Connections:
    """The timers of all open connections."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._timers: set[Timer] = set()
        self.most = MOST_CONNECTIONS

    def opened(self, hang_up: Callable[[], None]) -> Timer:
        """Return a new connection's timer. If there is no room, the longest silent one goes."""
        timer = Timer(hang_up, self._clock)
        self._timers.add(timer)
        if len(self._timers) > self.most:
            self._drop(min(self._timers, key=lambda each: each.deadline))
        return timer

    def closed(self, timer: Timer) -> None:
        self._timers.discard(timer)

    def drop_overdue(self) -> None:
        now = self._clock()
        for timer in [timer for timer in self._timers if timer.deadline < now]:
            self._drop(timer)

    def any_being_answered(self) -> bool:
        return any(timer.deadline == inf for timer in self._timers)

    def _drop(self, timer: Timer) -> None:
        self.closed(timer)
        timer.hang_up()
