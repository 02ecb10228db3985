"""When a socket is read. What is left unread waits in the kernel, and in the end in the sender."""

import asyncio
from typing import Any

from ..limits import READ_TURNS, TURNS_OWED, Turns

_LINGER_SECONDS = 2


class Valve:
    """The transport that aiohttp is given, so that its pauses and ours can't undo each other."""

    __slots__ = (
        "_held_by_aiohttp",
        "_lingering",
        "_more_coming",
        "_owed",
        "_parked",
        "_turn",
        "_wanted",
        "transport",
        "turns",
    )

    def __init__(self, transport: asyncio.Transport, turns: Turns | None) -> None:
        self.transport = transport
        self.turns = turns
        self._wanted = True
        self._owed = 0.0
        self._held_by_aiohttp = self._parked = self._more_coming = False
        self._turn: asyncio.Task[None] | None = None
        self._lingering: asyncio.TimerHandle | None = None

    def __getattr__(self, name: str) -> Any:  # noqa: ANN401
        return getattr(self.transport, name)

    def want_more(self, wanted: bool) -> None:
        """While earlier input is being dealt with, one more read is the most that is taken in."""
        self._wanted = wanted or self._lingering is not None
        if self._wanted and self._parked:
            self._parked = False
            self._wait_for_turn()

    def note_read(self, *, more_coming: bool) -> None:
        self._more_coming = more_coming
        self._owed += READ_TURNS
        if more_coming or not self._wanted or self._owed >= TURNS_OWED:
            self._wait_for_turn()

    def note_frame(self) -> bool:
        """Whether it is time to `settle`. Doing so for each frame would show in a move's cost."""
        self._wanted = False
        self._owed += 1
        return self._owed >= TURNS_OWED

    async def settle(self) -> None:
        owed, self._owed = self._owed, 0
        if self.turns:
            await self.turns.take(owed)

    def switch_to(self, protocol: asyncio.Protocol) -> None:
        """uvloop looks at the kind of protocol only when it starts to read."""
        self.transport.pause_reading()
        self.transport.set_protocol(protocol)
        self._more_coming = False
        self._adjust()

    def pause_reading(self) -> None:
        self._held_by_aiohttp = True
        self._adjust()

    def resume_reading(self) -> None:
        self._held_by_aiohttp = False
        self._adjust()

    def close(self) -> None:
        if self._more_coming:
            self.linger()
        if self._lingering is None:
            self.transport.close()

    def linger(self) -> None:
        """Closing on unread input resets the socket, and the sender would never learn why."""
        if not self.is_closing():
            loop = asyncio.get_running_loop()
            self._lingering = loop.call_later(_LINGER_SECONDS, self.transport.close)
            self.want_more(True)
            self.resume_reading()

    def is_closing(self) -> bool:
        return self._lingering is not None or self.transport.is_closing()

    def _wait_for_turn(self) -> None:
        self._turn = asyncio.create_task(self._take_turn())
        self._adjust()

    async def _take_turn(self) -> None:
        await self.settle()
        self._turn, self._parked = None, not self._wanted
        self._adjust()

    def _adjust(self) -> None:
        if self.transport.is_closing():
            return
        if self._held_by_aiohttp or self._parked or self._turn:
            self.transport.pause_reading()
        else:
            self.transport.resume_reading()
