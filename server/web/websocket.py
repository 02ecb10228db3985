"""A connection carried by a WebSocket."""

import asyncio
from contextlib import suppress
from struct import Struct
from typing import Literal

from aiohttp import WSMsgType, web

from .limits import MAX_MESSAGE_BYTES
from .session import Session, insist_on_spelling
from .site import SITE

HEARTBEAT_SECONDS = 5
"""aiohttp pings after this much silence, and gives up half as long again after that."""
PULSE_SECONDS = 0.75
"""Among several servers, the proxy takes two seconds of silence to mean that this one froze."""
_BACKLOG_BYTES = 32 * 1024
_FAREWELL_SECONDS = 2

_FINAL_TEXT_FRAME = 0x81
_PONG_FRAME = b"\x8a\x00"
_SHORT_HEADER, _MEDIUM_HEADER = Struct("!BB").pack, Struct("!BBH").pack


async def serve_websocket(request: web.Request) -> web.StreamResponse:
    insist_on_spelling(request)
    # Compression stays off because Safari drops compressed sockets.
    socket: web.WebSocketResponse[Literal[False]] = web.WebSocketResponse(
        heartbeat=HEARTBEAT_SECONDS,
        timeout=_FAREWELL_SECONDS,
        compress=False,
        max_msg_size=MAX_MESSAGE_BYTES,
        writer_limit=0,
        decode_text=False,
    )
    transport = request.transport
    try:
        await socket.prepare(request)
    except ConnectionError:
        return web.Response()
    assert transport is not None
    carrier = _SocketCarrier(request, socket, transport)
    session = carrier.session
    if request.app[SITE].rooms.store.shared:
        carrier.pulse()
    try:
        await session.enter(request)
        with suppress(ConnectionError):
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    await session.receive(frame.data)
                elif frame.type is WSMsgType.BINARY:
                    await session.receive(None)
    finally:
        carrier.stop()
        session.leave()
    return socket


class _SocketCarrier:
    __slots__ = ("_pump", "_socket", "_stopped", "_transport", "session")

    def __init__(
        self,
        request: web.Request,
        socket: "web.WebSocketResponse[Literal[False]]",
        transport: asyncio.Transport,
    ) -> None:
        self._socket = socket
        self._transport = transport
        self._pump: asyncio.Task[None] | None = None
        self._stopped = False
        self.session = Session(request, self)

    def write_now(self, message: bytes) -> bool:
        """aiohttp can only send from a coroutine, and a task for each screen costs too much."""
        transport, size = self._transport, len(message)
        if transport.is_closing() or self._socket.closed:
            return True
        if size > 0xFFFF or transport.get_write_buffer_size() > _BACKLOG_BYTES:
            return False
        if size < 126:
            transport.write(_SHORT_HEADER(_FINAL_TEXT_FRAME, size) + message)
        else:
            transport.write(_MEDIUM_HEADER(_FINAL_TEXT_FRAME, 126, size) + message)
        return True

    def pulse(self) -> None:
        """A pong that nobody asked for needs no answer, and a page never sees it."""
        if not (self._stopped or self._socket.closed or self._transport.is_closing()):
            if not self._transport.get_write_buffer_size():
                self._transport.write(_PONG_FRAME)
            asyncio.get_running_loop().call_later(PULSE_SECONDS, self.pulse)

    def wake(self) -> None:
        if self._stopped:
            return
        if self._pump is None:
            self._pump = asyncio.create_task(self._flush())
        elif self.session.connection.close_code and self._transport.get_write_buffer_size():
            self._transport.abort()

    def stop(self) -> None:
        self._stopped = True
        # A transport that is closed politely waits for ever on a reader that has stopped.
        if self._transport.get_write_buffer_size() > _BACKLOG_BYTES:
            self._transport.abort()

    async def _flush(self) -> None:
        connection = self.session.connection
        with suppress(ConnectionError):
            while connection.outbox:
                await self._socket.send_frame(connection.outbox.pop(0), WSMsgType.TEXT)
            if connection.close_code:
                await self._socket.close(code=connection.close_code, drain=False)
        self._pump = None
