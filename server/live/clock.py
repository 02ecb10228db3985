"""How much is left of the wait that a room is in."""

from ..party.waits import Wait
from ..protocol import Countdown


class Clock:
    """A wait that is broken off and comes back within one step goes on where it stopped."""

    __slots__ = ("_since", "_spent", "_step", "wait")

    def __init__(self) -> None:
        self.wait: Wait | None = None
        self._since = 0.0
        self._step = -1
        self._spent: dict[tuple[str, float], float] = {}

    def switch(self, wait: Wait | None, now: float) -> None:
        if self.wait:
            self._spent[self.wait.kind, self.wait.seconds] = self._used(self.wait, now)
        if wait and wait.step != self._step:
            self._step = wait.step
            self._spent.clear()
        self.wait, self._since = wait, now

    def seconds_left(self, now: float) -> float:
        return max(0, self.wait.seconds - self._used(self.wait, now)) if self.wait else 0

    def countdown(self, now: float) -> Countdown | None:
        wait = self.wait
        if wait is None or wait.kind == "computer" or wait.kind == "skipping":
            return None
        return Countdown(wait.kind, round(self.seconds_left(now), 1), wait.seconds, wait.running)

    def _used(self, wait: Wait, now: float) -> float:
        earlier = self._spent.get((wait.kind, wait.seconds), 0)
        return earlier + now - self._since if wait.running else earlier
