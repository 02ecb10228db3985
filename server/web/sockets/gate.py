"""What stands between one socket and aiohttp, and holds the socket to its address's limits."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import cast

from aiohttp import StreamReader, web
from aiohttp.streams import EMPTY_PAYLOAD
from msgspec.json import encode

from ...game.refusal import Refusal
from ...live.connection import error_for
from ..limits import MAX_HEAD_BYTES, QR_TURNS_A_CHARACTER, READ_BYTES, USUAL_HEAD_BYTES
from ..reading import bad_message
from ..site import Site, json_response
from ..visitor import identify, visitor_address
from .valve import Valve

Handler = Callable[[web.BaseRequest], Awaitable[web.StreamResponse]]

ASKED_AT = web.RequestKey("asked_at", float)
"""By the event loop's clock, and before any wait for a turn."""

_TOO_LONG = "Its headers are too long."
_TOO_LONG_HEAD = (
    b"HTTP/1.1 431 Request Header Fields Too Large\r\n"
    b"Connection: close\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n"
)
# Each read is copied out at once, so all sockets can share this.
_BUFFER = memoryview(bytearray(READ_BYTES))


class Gate(asyncio.BufferedProtocol):
    """Reads are small, since one of the usual size can hold forty thousand frames."""

    __slots__ = (
        "_address",
        "_body",
        "_head_bytes",
        "_http",
        "_long_bytes",
        "_open_gates",
        "_site",
        "valve",
    )

    def __init__(
        self,
        http: web.RequestHandler,
        site: Site,
        address: str | None,
        open_gates: set["Gate"],
    ) -> None:
        """A trusted proxy's socket has no `address`: each request names its own."""
        self._http, self._site, self._address, self._open_gates = http, site, address, open_gates
        self._body: StreamReader | None = EMPTY_PAYLOAD
        """Of the latest request, or None on a WebSocket."""
        self._head_bytes = self._long_bytes = 0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        turns = self._site.limits.turns(self._address)
        self.valve = Valve(cast("asyncio.Transport", transport), turns)
        self._open_gates.add(self)
        self._http.connection_made(cast("asyncio.Transport", self.valve))

    def connection_lost(self, error: Exception | None) -> None:
        self._site.limits.long_heads.remove(self._address, self._long_bytes)
        self._site.limits.sockets.remove(self._address)
        self._open_gates.remove(self)
        self._http.connection_lost(error)

    def pause_writing(self) -> None:
        if self._body is not None:
            self.valve.want_more(False)
        self._http.pause_writing()

    def resume_writing(self) -> None:
        if self._body is not None:
            self.valve.want_more(True)
        self._http.resume_writing()

    def get_buffer(self, sizehint: int) -> memoryview:
        return _BUFFER

    def buffer_updated(self, nbytes: int) -> None:
        data, body = _BUFFER[:nbytes].tobytes(), self._body
        if body is None:
            self._http.data_received(data)
        elif not self.valve.is_closing():
            before = body.total_bytes
            self._http.data_received(data)
            # aiohttp bounds a body's content, but neither the headers before it nor those after.
            if not self._hold_head(max(0, nbytes - (body.total_bytes - before))):
                self._refuse_head()
        self.valve.note_read(more_coming=nbytes == READ_BYTES)

    def begin_frames(self, request: web.BaseRequest) -> None:
        """A WebSocket carries one visitor, even from a proxy."""
        self._body = None
        self.valve.turns = self._site.limits.turns(self._payer(request))
        self.valve.want_more(self.valve.turns is None)
        if self.valve.turns is None:
            self.valve.switch_to(_Unmetered(self, self._http))

    async def admit(self, request: web.BaseRequest, handler: Handler) -> web.StreamResponse:
        request[ASKED_AT] = asyncio.get_running_loop().time()
        self._body, self._head_bytes = request.content, 0
        self.valve.want_more(False)
        try:
            return self._spare_the_socket(await self._answer_in_turn(request, handler))
        except web.HTTPException as redirect:
            self._spare_the_socket(redirect)
            raise
        finally:
            self.valve.want_more(True)

    async def _answer_in_turn(
        self, request: web.BaseRequest, handler: Handler
    ) -> web.StreamResponse:
        if self._long_bytes and _bytes_besides_cookies(request) > USUAL_HEAD_BYTES:
            return json_response(error_for(bad_message(_TOO_LONG)), 431)
        if turns := self._site.limits.turns(self._payer(request)):
            try:
                await turns.take_or_refuse(self._cost(request))
            except Refusal as refusal:
                return json_response(error_for(refusal), 429)
        self.valve.want_more(not request.content.is_eof())
        return await handler(request)

    def _cost(self, request: web.BaseRequest) -> int:
        """Each new `Host` is a new QR code to draw, and a long one takes 80 ms."""
        if request.rel_url.name != "qr.png":
            return 1
        root = identify(request, self._site.proxies).root
        return 1 + QR_TURNS_A_CHARACTER * len(str(root or ""))

    def _payer(self, request: web.BaseRequest) -> str | None:
        return self._address or visitor_address(request, self._site.proxies)

    def _spare_the_socket(self, response: web.StreamResponse) -> web.StreamResponse:
        """An idle socket keeps its last headers, and a place that someone else may need."""
        if self._long_bytes or self._site.limits.sockets.is_half_used(self._address):
            response.force_close()
        return response

    def _hold_head(self, size: int) -> bool:
        self._head_bytes += size
        if self._head_bytes <= USUAL_HEAD_BYTES:
            return True
        long_heads = self._site.limits.long_heads
        if self._head_bytes > MAX_HEAD_BYTES or not long_heads.add(self._address, size):
            return False
        self._long_bytes += size
        return True

    def _refuse_head(self) -> None:
        error = encode(error_for(bad_message(_TOO_LONG)))
        self.valve.transport.write(_TOO_LONG_HEAD % len(error) + error)
        self.valve.linger()
        self._http.force_close()


class _Unmetered(asyncio.Protocol):
    """Frames that take no turns go straight to aiohttp. The gate would add to every move's cost."""

    def __init__(self, gate: Gate, http: web.RequestHandler) -> None:
        vars(self).update(
            data_received=http.data_received,
            pause_writing=http.pause_writing,
            resume_writing=http.resume_writing,
            connection_lost=gate.connection_lost,
        )


def gate_of(request: web.BaseRequest) -> Gate:
    valve = request.transport
    if valve is None or valve.is_closing():
        raise ConnectionResetError
    return cast("Gate", valve.get_protocol())


def _bytes_besides_cookies(request: web.BaseRequest) -> int:
    headers = request.raw_headers
    return sum(len(name) + len(value) for name, value in headers if name.lower() != b"cookie")
