"""A player that stays connected as the pages do, with their timings, and notes all that it sees."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Self

import aiohttp

PATIENCE = 60
_OPENS, _PING_AFTER, _ANSWER, _PAUSE = 2.5, 2.5, 6, 0.1

Json = dict[str, Any]


class Player:
    def __init__(self, url: str, code: str, name: str) -> None:
        self.snapshots: list[Json] = []
        self.errors: list[Json] = []
        self.connections = 0
        """How many have brought a snapshot."""
        self.drops = 0
        self._url = f"{url}/r/{code}/ws"
        self._greeting: Json = {"type": "join", "name": name}
        self._socket: aiohttp.ClientWebSocketResponse | None = None
        self._news = asyncio.Event()

    async def __aenter__(self) -> Self:
        self._task = asyncio.create_task(self._stay_connected())
        await self.until(lambda: self.connections)
        return self

    async def __aexit__(self, *_: object) -> None:
        self._task.cancel()
        with suppress(asyncio.CancelledError):
            await self._task

    @property
    def room(self) -> Json:
        room: Json = self.snapshots[-1]["room"]
        return room

    async def send(self, message: Json) -> None:
        """As with a tap, nothing comes of it if the connection is down."""
        if self._socket:
            with suppress(ConnectionError):
                await self._socket.send_json(message)

    async def until(self, condition: Callable[[], object]) -> None:
        async with asyncio.timeout(PATIENCE):
            while not condition():
                await self._news.wait()

    async def react(self, message: Json) -> None:
        """For a player that makes moves."""

    async def _stay_connected(self) -> None:
        async with aiohttp.ClientSession() as session:
            while True:
                with suppress(aiohttp.ClientError, OSError):
                    async with asyncio.timeout(_OPENS):
                        self._socket = await session.ws_connect(self._url)
                    await self._listen(self._socket)
                self._socket = None
                self.drops += 1
                self._tell()
                await asyncio.sleep(_PAUSE)

    async def _listen(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        await socket.send_json(self._greeting)
        is_first = True
        while (frame := await self._next_frame(socket)).type is aiohttp.WSMsgType.TEXT:
            message = frame.json()
            if message["type"] == "welcome":
                self._greeting = {"type": "join", "token": message["token"]}
            elif message["type"] == "error":
                self.errors.append(message)
            elif message["type"] == "snapshot":
                self.snapshots.append(message)
                self.connections += is_first
                is_first = False
            await self.react(message)
            self._tell()

    async def _next_frame(self, socket: aiohttp.ClientWebSocketResponse) -> aiohttp.WSMessage:
        with suppress(TimeoutError):
            async with asyncio.timeout(_PING_AFTER):
                return await socket.receive()
        await socket.send_json({"type": "ping"})
        async with asyncio.timeout(_ANSWER):
            return await socket.receive()

    def _tell(self) -> None:
        self._news.set()
        self._news.clear()
