"""How much a connection or an address may ask for. docs/public-server.md lists these."""

import asyncio
import sys
import time
from collections import Counter, OrderedDict
from collections.abc import Callable
from typing import TypeVar

from .. import metrics
from ..allowance import Allowance
from ..game.refusal import Refusal

MAX_MESSAGE_BYTES = 16 * 1024
BODY_SECONDS = 10
KEEP_ALIVE_SECONDS = 75
BURST_SECONDS = 3
FLOOD_BURST, FLOOD_TIMES_THE_RATE = 5000, 5
MAX_CONNECTIONS = 50_000
MAX_CONNECTIONS_PER_ADDRESS = 200
MAX_SOCKETS, MAX_SOCKETS_PER_ADDRESS = 60_000, 500
MAX_SOCKETS_ON_WINDOWS = 480
"""There `select` fails past 512, and the server has a few of its own."""
USUAL_HEAD_BYTES = 16 * 1024
MAX_HEAD_BYTES = 768 * 1024
"""A browser keeps 180 cookies of 4 KiB for a host, and other programs share localhost."""
LONG_HEADS_BYTES, LONG_HEADS_BYTES_PER_ADDRESS = 24 * 2**20, 6 * 2**20
ROOMS_BURST, ROOMS_PER_SECOND = 60, 0.5
GUESSES_BURST, GUESSES_PER_SECOND = 30, 0.5
PASSWORDS_BURST, PASSWORDS_PER_SECOND = 10, 1 / 30
TURNS_BURST_SECONDS, TURNS_PER_SECOND, TURNS_TIMES_THE_RATE = 10, 500, 25
READ_BYTES, READ_TURNS = 2048, 0.1
TURNS_OWED = 4
QR_TURNS_A_CHARACTER = 8
TURNS_A_ROW, TURNS_A_FRAME, TURNS_AN_EVENT = 0.1, 3, 0.3
LONGEST_WAIT_SECONDS = 1
_TURNS_SIDE_BY_SIDE = 2
_ADDRESSES_REMEMBERED = 20_000

_Kept = TypeVar("_Kept")


class Turns:
    """One address's share of the server. Each socket, read, request and frame takes a turn."""

    __slots__ = ("_side_by_side", "allowance")

    def __init__(self, allowance: Allowance) -> None:
        self.allowance = allowance
        self._side_by_side = asyncio.Semaphore(_TURNS_SIDE_BY_SIDE)

    async def take(self, cost: float = 1) -> None:
        """Even within its burst an address gets only a few turns in one pass of the event loop."""
        if wait := self.allowance.charge(cost):
            metrics.waits.inc()
            await asyncio.sleep(wait)
        await self._side_by_side.acquire()
        asyncio.get_running_loop().call_soon(self._side_by_side.release)

    async def take_or_refuse(self, cost: float) -> None:
        """A proxy takes a late answer for a dead server, and a quick no would be asked again."""
        if self.allowance.charge(0) > LONGEST_WAIT_SECONDS:
            await asyncio.sleep(LONGEST_WAIT_SECONDS)
            raise Refusal("limit", "Too many requests. Slow down.", "too_fast")
        await self.take(cost)


class Quota:
    """Something that is held and given back. What None holds counts only towards the total."""

    def __init__(self, total: int, each: int | None) -> None:
        self._most, self._most_each = total, each or total
        self._held: Counter[str | None] = Counter()
        self._total = 0

    def add(self, address: str | None, amount: int = 1) -> bool:
        if self._total + amount > self._most:
            return False
        if address and self._held[address] + amount > self._most_each:
            return False
        self._held[address] += amount
        self._total += amount
        return True

    def remove(self, address: str | None, amount: int = 1) -> None:
        self._total -= amount
        self._held[address] -= amount
        if not self._held[address]:
            del self._held[address]

    def is_full(self) -> bool:
        return self._total >= self._most

    def is_half_used(self, address: str | None) -> bool:
        own = self._held[address] if address else 0
        return 2 * self._total > self._most or 2 * own > self._most_each


class Limits:
    """A message rate of 0 lifts every rate and every limit on an address."""

    def __init__(self, message_rate: float, now: Callable[[], float] = time.monotonic) -> None:
        self._message_rate = message_rate
        self._now = now
        sockets = MAX_SOCKETS_ON_WINDOWS if sys.platform == "win32" else MAX_SOCKETS
        self.sockets = self._quota(sockets, min(MAX_SOCKETS_PER_ADDRESS, sockets // 2))
        self.long_heads = self._quota(LONG_HEADS_BYTES, LONG_HEADS_BYTES_PER_ADDRESS)
        self._connections = self._quota(MAX_CONNECTIONS, MAX_CONNECTIONS_PER_ADDRESS)
        self._turns: OrderedDict[str, Turns] = OrderedDict()
        self._rooms: OrderedDict[str, Allowance] = OrderedDict()
        self._guesses: OrderedDict[str, Allowance] = OrderedDict()
        self._passwords: OrderedDict[str, Allowance] = OrderedDict()

    def turns(self, address: str | None) -> Turns | None:
        """A proxy, which has the address None, never waits."""
        if not (address and self._message_rate):
            return None
        rate = max(TURNS_PER_SECOND, TURNS_TIMES_THE_RATE * self._message_rate)
        burst = rate * TURNS_BURST_SECONDS
        return _recall(self._turns, address, lambda: Turns(Allowance(burst, rate, self._now)))

    def message_allowance(self) -> Allowance | None:
        rate = self._message_rate
        return Allowance(max(1, rate * BURST_SECONDS), rate, self._now) if rate else None

    def flood_allowance(self) -> Allowance:
        """For messages past the other allowance. Only a sustained flood uses it up."""
        return Allowance(FLOOD_BURST, FLOOD_TIMES_THE_RATE * self._message_rate, self._now)

    def add_connection(self, address: str) -> None:
        if not self._connections.add(address):
            raise Refusal("limit", "There are too many connections.", "too_many_connections")

    def remove_connection(self, address: str) -> None:
        self._connections.remove(address)

    def open_room(self, address: str) -> None:
        allowance = self._allowance(self._rooms, address, ROOMS_BURST, ROOMS_PER_SECOND)
        if self._message_rate and not allowance.take():
            raise Refusal("limit", "Too many new rooms. Try again shortly.", "too_many_rooms")

    def check_guesses(self, address: str) -> None:
        """Refuse right codes too, or a guesser would still learn which ones are."""
        if self._is_spent(self._guesses, address):
            raise Refusal("limit", "Too many wrong codes. Try again shortly.", "too_many_guesses")

    def note_wrong_guess(self, address: str) -> None:
        self._allowance(self._guesses, address, GUESSES_BURST, GUESSES_PER_SECOND).charge()

    def check_password_guesses(self, address: str) -> None:
        if self._is_spent(self._passwords, address):
            message = "Too many wrong passwords. Try again in a minute."
            raise Refusal("limit", message, "too_many_passwords")

    def note_wrong_password(self, address: str) -> None:
        self._allowance(self._passwords, address, PASSWORDS_BURST, PASSWORDS_PER_SECOND).charge()

    def _is_spent(self, known: OrderedDict[str, Allowance], address: str) -> bool:
        return bool(self._message_rate) and address in known and known[address].is_spent()

    def _quota(self, total: int, each: int) -> Quota:
        return Quota(total, each if self._message_rate else None)

    def _allowance(
        self, known: OrderedDict[str, Allowance], address: str, burst: float, rate: float
    ) -> Allowance:
        return _recall(known, address, lambda: Allowance(burst, rate, self._now))


def _recall(known: OrderedDict[str, _Kept], address: str, new: Callable[[], _Kept]) -> _Kept:
    if address not in known:
        known[address] = new()
        if len(known) > _ADDRESSES_REMEMBERED:
            known.popitem(last=False)
    known.move_to_end(address)
    return known[address]
