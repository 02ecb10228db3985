"""What every request handler needs to hand."""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from secrets import compare_digest
from typing import TypeVar

from aiohttp import web
from msgspec import Struct, field
from msgspec.json import encode
from yarl import URL

from ..codes import read_code
from ..game.refusal import Refusal
from ..party.tokens import new_secret
from ..review.reviewer import Reviewer
from ..rooms import Rooms, no_such_room
from .assets import Assets
from .limits import Limits
from .network import addresses
from .network.arrivals import Arrivals
from .network.diagnosis import System, system_of
from .tv_requests import TvRequests
from .visitor import Network, Visitor, identify

_Found = TypeVar("_Found")


class Site(Struct, frozen=True):
    rooms: Rooms
    assets: Assets
    limits: Limits
    port: int
    host: str | None = None
    public_url: URL | None = None
    proxies: tuple[Network, ...] = ()
    password: str | None = None
    host_pass: str = field(default_factory=new_secret)
    """Known only to whoever ran the command. It leads back to the game, and can end it."""
    interfaces: Callable[[], list[addresses.Interface]] = addresses.interfaces
    hostname: Callable[[], str] = socket.gethostname
    system: System = system_of(sys.platform)
    arrivals: Arrivals = field(default_factory=Arrivals)
    tvs: TvRequests = field(default_factory=TvRequests)
    reviewer: Reviewer = field(default_factory=Reviewer)
    evening_ended: asyncio.Event = field(default_factory=asyncio.Event)

    def is_host(self, given_pass: str) -> bool:
        return compare_digest(given_pass.encode(), self.host_pass.encode())

    def is_public(self, visitor: Visitor) -> bool:
        """Whether guests come over the internet, so that advice on Wi-Fi would mislead."""
        root = self.public_url or visitor.root
        return bool(root and root.host and addresses.is_public(root.host))

    def note_arrival(self, visitor: Visitor) -> None:
        if not self.is_public(visitor):
            self.arrivals.note(visitor, self.interfaces())

    def visitor(self, request: web.Request) -> Visitor:
        return identify(request, self.proxies)

    async def charge(self, request: web.Request, cost: float) -> None:
        """Long work takes more of its address's turns, with everyone else's in between."""
        if turns := self.limits.turns(self.visitor(request).address):
            await turns.take(cost)

    async def look_up(
        self, request: web.Request, find: Callable[[str], Awaitable[_Found]]
    ) -> tuple[str, _Found]:
        """Find the room that a request names, counting a miss as a guess."""
        address = self.visitor(request).address
        self.limits.check_guesses(address)
        try:
            code = read_code(request.match_info["code"])
            if code is None:
                raise no_such_room()
            return code, await find(code)
        except Refusal as refusal:
            if refusal.code == "no_such_room":
                self.limits.note_wrong_guess(address)
            raise

    def root_at(self, host: str) -> URL:
        return URL.build(scheme="http", host=host, port=self.port, path="/")


SITE = web.AppKey("site", Site)


def json_response(body: object, status: int = 200) -> web.Response:
    headers = {"Cache-Control": "no-store"}
    return web.Response(
        body=encode(body), status=status, content_type="application/json", headers=headers
    )
