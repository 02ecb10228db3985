"""Accepting sockets, as many as the limits allow, and putting a gate on each."""

import asyncio
import socket
from typing import Any

from aiohttp import web

from ..limits import KEEP_ALIVE_SECONDS, MAX_HEAD_BYTES, MAX_MESSAGE_BYTES
from ..site import Site
from ..visitor import peer_address
from .gate import Gate, gate_of
from .odd_requests import mend_requests

HTTP_OPTIONS: dict[str, Any] = {
    "access_log": None,
    "auto_decompress": False,  # One small read could unpack to megabytes.
    "keepalive_timeout": KEEP_ALIVE_SECONDS,
    "max_field_size": 2 * MAX_HEAD_BYTES,  # The gate refuses first.
    "read_bufsize": MAX_MESSAGE_BYTES,
}
_ACCEPTED_AT_ONCE = 2
_REST_SECONDS = 0.1


class Entrance:
    """An event loop's own server accepts without end, and can't be told to wait."""

    def __init__(self, listener: socket.socket, server: web.Server, site: Site) -> None:
        self._listener, self._server, self._site = listener, server, site
        self._loop = asyncio.get_running_loop()
        self._arriving: set[asyncio.Task[None]] = set()
        self._gates: set[Gate] = set()
        self._resting: asyncio.TimerHandle | None = None
        mend_requests(server)
        handler = server.request_handler

        async def through_the_gate(request: web.BaseRequest) -> web.StreamResponse:
            return await gate_of(request).admit(request, handler)

        server.request_handler = through_the_gate

    def open(self) -> None:
        self._listener.setblocking(False)
        self._listener.listen(socket.SOMAXCONN)
        self._loop.add_reader(self._listener.fileno(), self._accept)

    def close(self) -> None:
        self._loop.remove_reader(self._listener.fileno())
        self._listener.close()
        if self._resting:
            self._resting.cancel()
        for task in self._arriving:
            task.cancel()

    def hang_up(self) -> None:
        """On whoever is still there after the goodbyes."""
        for gate in list(self._gates):
            gate.valve.transport.abort()

    def _accept(self) -> None:
        sockets = self._site.limits.sockets
        for _ in range(_ACCEPTED_AT_ONCE):
            if sockets.is_full():
                return self._rest()
            try:
                accepted, peer = self._listener.accept()
            except (BlockingIOError, ConnectionError):
                return None
            except OSError:  # Most likely, the process may open no more files.
                return self._rest()
            address = peer_address(peer[0], self._site.proxies)
            if sockets.add(address):
                task = self._loop.create_task(self._let_in(accepted, address))
                self._arriving.add(task)
                task.add_done_callback(self._arriving.remove)
            else:
                accepted.close()
        return None

    def _rest(self) -> None:
        """Meanwhile newcomers wait in the system's queue."""
        self._loop.remove_reader(self._listener.fileno())
        self._resting = self._loop.call_later(_REST_SECONDS, self.open)

    async def _let_in(self, accepted: socket.socket, address: str | None) -> None:
        limits = self._site.limits
        if turns := limits.turns(address):
            await turns.take()
        gate = Gate(self._server(), self._site, address, self._gates)
        try:
            await self._loop.connect_accepted_socket(lambda: gate, accepted)
        except OSError:
            accepted.close()
            limits.sockets.remove(address)
