"""Text frames that go out together, once every message that had arrived is dealt with."""

import asyncio
from struct import Struct

from aiohttp import web

LONGEST_MESSAGE = 0xFFFF

# RFC 6455, section 5.2.
_FINAL_TEXT_FRAME = 0x81
_SHORT_HEADER, _MEDIUM_HEADER = Struct("!BB").pack, Struct("!BBH").pack


class WriteBatch:
    """Taking turns with the kernel for each move would keep the game's code out of the cache."""

    __slots__ = ("messages",)

    def __init__(self) -> None:
        self.messages: list[tuple[asyncio.Transport, bytes]] = []
        """Whoever adds the first calls `write_soon`."""

    def write_soon(self) -> None:
        asyncio.get_running_loop().call_soon(self.write)

    def write(self) -> None:
        messages, self.messages = self.messages, []
        for transport, message in messages:
            if transport.is_closing():
                continue
            if (size := len(message)) < 126:
                transport.write(_SHORT_HEADER(_FINAL_TEXT_FRAME, size) + message)
            else:
                transport.write(_MEDIUM_HEADER(_FINAL_TEXT_FRAME, 126, size) + message)


WRITES = web.AppKey("writes", WriteBatch)
