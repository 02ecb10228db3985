"""A connection carried by a WebSocket."""

import asyncio
from contextlib import suppress
from typing import Literal, TypeAlias

from aiohttp import WSMsgType, web

from ..limits import MAX_MESSAGE_BYTES
from ..reading import bad_message, insist_on_spelling
from ..sockets.gate import gate_of
from ..sockets.valve import Valve
from .heartbeat import SOCKETS
from .session import Session
from .write_batch import LONGEST_MESSAGE, WRITES

_BACKLOG_BYTES = 32 * 1024
_FAREWELL_SECONDS = 2

# RFC 6455, section 5.2.
_EMPTY_PING_FRAME = b"\x89\x00"
_EMPTY_PONG_FRAME = b"\x8a\x00"

_Socket: TypeAlias = "web.WebSocketResponse[Literal[False]]"


async def serve_websocket(request: web.Request) -> web.StreamResponse:
    insist_on_spelling(request)
    socket: _Socket = web.WebSocketResponse(
        autoping=False,
        compress=False,  # Safari drops compressed sockets.
        decode_text=False,
        max_msg_size=MAX_MESSAGE_BYTES + 1,  # The least size that aiohttp refuses.
        timeout=_FAREWELL_SECONDS,
        writer_limit=0,
    )
    try:
        await socket.prepare(request)
        gate = gate_of(request)
    except (ConnectionError, ValueError):
        # aiohttp raises a ValueError for a handshake whose headers are not ASCII.
        raise bad_message("That is not a WebSocket handshake.") from None
    gate.begin_frames(request)
    valve = gate.valve
    carrier = _SocketCarrier(request, socket, valve.transport)
    session = carrier.session
    request.app[SOCKETS].add(carrier)
    try:
        await session.enter(request)
        # In a task of its own, a frame wakes only its reader and not every layer above this one.
        await asyncio.create_task(_read_frames(socket, carrier, valve))
        return socket
    finally:
        request.app[SOCKETS].remove(carrier)
        carrier.stop()
        session.leave()


async def _read_frames(socket: _Socket, carrier: "_SocketCarrier", valve: Valve) -> None:
    session, turns = carrier.session, valve.turns
    with suppress(ConnectionError):
        while True:
            if turns:
                valve.want_more(True)
            kind, data, _ = await socket.receive()
            carrier.silent_beats = 0
            if turns and valve.note_frame():
                await valve.settle()
            if kind is WSMsgType.TEXT:
                await session.receive(data)
            elif kind is WSMsgType.BINARY:
                await session.receive(None)
            elif kind is WSMsgType.PING:
                session.count_message()
                await socket.pong(data)
            elif kind is WSMsgType.PONG:
                session.count_message()
            else:
                return


class _SocketCarrier:
    __slots__ = ("_pump", "_socket", "_stopped", "_transport", "_writes", "session", "silent_beats")

    def __init__(self, request: web.Request, socket: _Socket, transport: asyncio.Transport) -> None:
        self._socket = socket
        self._transport = transport
        self._writes = request.app[WRITES]
        self._pump: asyncio.Task[None] | None = None
        self._stopped = False
        self.silent_beats = 0
        self.session = Session(request, self)

    def write_now(self, message: bytes) -> bool:
        """aiohttp can only send from a coroutine, and a task for each screen costs too much."""
        transport, writes = self._transport, self._writes
        if len(message) > LONGEST_MESSAGE or transport.get_write_buffer_size() > _BACKLOG_BYTES:
            return False
        if not writes.messages:
            writes.write_soon()
        writes.messages.append((transport, message))
        return True

    def wake(self) -> None:
        if self._stopped:
            return
        if self._pump is None:
            self._pump = asyncio.create_task(self._flush())
        elif self.session.connection.close_code and self._transport.get_write_buffer_size():
            self.abort()

    def ping(self) -> None:
        if not (self._transport.is_closing() or self._socket.closed):
            self._transport.write(_EMPTY_PING_FRAME)

    def show_awake(self) -> None:
        """A pong that nobody asked for needs no answer, and a page never sees it."""
        if not (self._transport.is_closing() or self._socket.closed):
            self._transport.write(_EMPTY_PONG_FRAME)

    def abort(self) -> None:
        self._transport.abort()

    def stop(self) -> None:
        self._stopped = True
        # A transport that is closed politely waits for ever on a reader that has stopped.
        if self._transport.get_write_buffer_size() > _BACKLOG_BYTES:
            self.abort()

    async def _flush(self) -> None:
        connection = self.session.connection
        with suppress(ConnectionError):
            while connection.outbox:
                self._writes.write()
                await self._socket.send_frame(connection.outbox.pop(0), WSMsgType.TEXT)
            if connection.close_code:
                self._writes.write()
                await self._socket.close(code=connection.close_code, drain=False)
        self._pump = None
