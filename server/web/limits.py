"""How much one connection or one address may ask for. docs/hosting.md lists these."""

import time
from collections import Counter, OrderedDict
from collections.abc import Callable

from ..game.refusal import Refusal

MAX_MESSAGE_BYTES = 16 * 1024
BODY_SECONDS = 10
KEEP_ALIVE_SECONDS = 75
BURST_SECONDS = 3
MAX_CONNECTIONS = 50_000
MAX_CONNECTIONS_PER_ADDRESS = 200
ROOMS_BURST, ROOMS_PER_SECOND = 60, 0.5
GUESSES_BURST, GUESSES_PER_SECOND = 30, 0.5
_ADDRESSES_REMEMBERED = 20_000


class Allowance:
    """A token bucket: `burst` at once, refilled at `rate` a second."""

    __slots__ = ("_burst", "_left", "_now", "_rate", "_updated")

    def __init__(self, burst: float, rate: float, now: Callable[[], float]) -> None:
        self._burst, self._rate, self._now = burst, rate, now
        self._left, self._updated = burst, now()

    def is_spent(self) -> bool:
        now = self._now()
        self._left = min(self._burst, self._left + (now - self._updated) * self._rate)
        self._updated = now
        return self._left < 1

    def take(self) -> bool:
        if self.is_spent():
            return False
        self._left -= 1
        return True

    def charge(self) -> None:
        """For what has been had already. It may leave a debt."""
        if not self.take():
            self._left -= 1


class Limits:
    """A message rate of 0 lifts every rate and every limit on an address."""

    def __init__(self, message_rate: float, now: Callable[[], float] = time.monotonic) -> None:
        self._message_rate = message_rate
        self._now = now
        self._connections: Counter[str] = Counter()
        self._total = 0
        self._rooms: OrderedDict[str, Allowance] = OrderedDict()
        self._guesses: OrderedDict[str, Allowance] = OrderedDict()

    def message_allowance(self) -> Allowance | None:
        rate = self._message_rate
        return Allowance(max(1, rate * BURST_SECONDS), rate, self._now) if rate else None

    def add_connection(self, address: str) -> None:
        crowded = self._message_rate and self._connections[address] >= MAX_CONNECTIONS_PER_ADDRESS
        if crowded or self._total >= MAX_CONNECTIONS:
            raise Refusal("limit", "There are too many connections.", "too_many_connections")
        self._connections[address] += 1
        self._total += 1

    def remove_connection(self, address: str) -> None:
        self._total -= 1
        self._connections[address] -= 1
        if not self._connections[address]:
            del self._connections[address]

    def open_room(self, address: str) -> None:
        allowance = self._allowance(self._rooms, address, ROOMS_BURST, ROOMS_PER_SECOND)
        if self._message_rate and not allowance.take():
            raise Refusal("limit", "Too many new rooms. Try again shortly.", "too_many_rooms")

    def check_guesses(self, address: str) -> None:
        """Refuse right codes too, or a guesser would still learn which ones are."""
        if self._message_rate and address in self._guesses and self._guesses[address].is_spent():
            raise Refusal("limit", "Too many wrong codes. Try again shortly.", "too_many_guesses")

    def note_wrong_guess(self, address: str) -> None:
        self._allowance(self._guesses, address, GUESSES_BURST, GUESSES_PER_SECOND).charge()

    def _allowance(
        self, known: OrderedDict[str, Allowance], address: str, burst: float, rate: float
    ) -> Allowance:
        allowance = known.setdefault(address, Allowance(burst, rate, self._now))
        known.move_to_end(address)
        if len(known) > _ADDRESSES_REMEMBERED:
            known.popitem(last=False)
        return allowance
