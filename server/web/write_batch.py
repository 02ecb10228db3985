"""Frames that go out together, once every message that had arrived is dealt with."""

import asyncio

from aiohttp import web


class WriteBatch:
    """Taking turns with the kernel for each move would keep the game's code out of the cache."""

    __slots__ = ("_frames",)

    def __init__(self) -> None:
        self._frames: list[tuple[asyncio.Transport, bytes]] = []

    def add(self, transport: asyncio.Transport, frame: bytes) -> None:
        if not self._frames:
            asyncio.get_running_loop().call_soon(self.write)
        self._frames.append((transport, frame))

    def write(self) -> None:
        frames, self._frames = self._frames, []
        for transport, frame in frames:
            if not transport.is_closing():
                transport.write(frame)


WRITES = web.AppKey("writes", WriteBatch)
