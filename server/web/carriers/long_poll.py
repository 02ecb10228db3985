"""A connection carried by plain HTTP, for browsers whose WebSocket never opens."""

import asyncio
from contextlib import suppress

from aiohttp import web
from msgspec import Raw

from ...game.refusal import Refusal
from ...party.tokens import new_secret
from ..reading import insist_on_spelling, read_body
from ..site import json_response
from ..sockets.gate import ASKED_AT
from .session import Session

HOLD_SECONDS = 4
"""How long a poll waits for a message, and a link for its next poll."""
FAR_WAIT_SECONDS = 12
"""How long a far link waits for its next poll."""


class Link:
    """Messages go out in numbered batches, and each is kept until the next is asked for."""

    def __init__(self, request: web.Request, links: dict[str, "Link"]) -> None:
        self.secret = new_secret()
        self.session = Session(request, self)
        self._links = links
        self._news = asyncio.Event()
        self._batch: list[bytes] = []
        self._number = 0
        self._expiry: asyncio.TimerHandle | None = None

    def write_now(self, message: bytes) -> bool:
        return False

    def wake(self) -> None:
        self._news.set()

    async def poll(self, after: str, asked_at: float) -> dict[str, object]:
        """One poll is held at a time. The one before it is sent away with nothing."""
        connection = self.session.connection
        self._news.set()
        self._news = news = asyncio.Event()
        self.expire_in(HOLD_SECONDS + self._patience())
        if after == str(self._number) and not (connection.outbox or connection.close_code):
            number = self._number
            with suppress(TimeoutError):
                async with asyncio.timeout_at(asked_at + HOLD_SECONDS):
                    await news.wait()
            if news is not self._news:
                return {"messages": [], "next": number, "closed": None}
        if after == str(self._number):
            self._batch, connection.outbox = connection.outbox, []
            self._number += 1
        self.expire_in(self._patience())
        closed = None if connection.outbox else connection.close_code
        return {"messages": list(map(Raw, self._batch)), "next": self._number, "closed": closed}

    def expire_in(self, seconds: float) -> None:
        if self._expiry:
            self._expiry.cancel()
        if self.secret in self._links:
            self._expiry = asyncio.get_running_loop().call_later(seconds, self.end)

    def end(self) -> None:
        del self._links[self.secret]
        self.expire_in(0)
        self.session.leave()

    def _patience(self) -> float:
        return FAR_WAIT_SECONDS if self.session.is_far else HOLD_SECONDS


LINKS = web.AppKey("links", dict[str, Link])


async def open_link(request: web.Request) -> web.Response:
    insist_on_spelling(request)
    link = Link(request, request.app[LINKS])
    link.session.count()
    await link.session.enter(request)
    request.app[LINKS][link.secret] = link
    link.expire_in(FAR_WAIT_SECONDS)
    return json_response({"link": link.secret}, status=201)


async def send(request: web.Request) -> web.Response:
    await _link(request).session.receive(await read_body(request))
    return web.Response(status=204)


async def poll(request: web.Request) -> web.Response:
    after = request.query.get("after", "0")
    return json_response(await _link(request).poll(after, request[ASKED_AT]))


async def end_links(app: web.Application) -> None:
    for link in list(app[LINKS].values()):
        link.end()


def _link(request: web.Request) -> Link:
    insist_on_spelling(request)
    link = request.app[LINKS].get(request.headers.get("X-Link", ""))
    if link is None:
        raise Refusal("no_such_link", "That link has ended. Open another.")
    return link
