"""What every request handler needs to hand."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from aiohttp import web
from msgspec import Struct, field
from msgspec.json import encode
from yarl import URL

from ..codes import read_code
from ..game.refusal import Refusal
from ..party.tokens import new_secret
from ..rooms import Rooms, no_such_room
from . import addresses
from .assets import Assets
from .limits import Limits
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
    host_pass: str = field(default_factory=new_secret)
    """Known only to whoever ran the command. It leads back to the unfinished game."""
    interfaces: Callable[[], list[addresses.Interface]] = addresses.interfaces

    def visitor(self, request: web.Request) -> Visitor:
        return identify(request, self.proxies)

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

    def join_roots(self, visitor: Visitor | None = None) -> list[URL]:
        """Where a phone can find the app, the best first."""
        if self.public_url:
            return [self.public_url]
        own = addresses.own_roots(self.interfaces(), self.host, self.port)
        if visitor is None or visitor.root is None:
            return own
        root = visitor.root
        if not addresses.is_local_only(root.host or ""):
            return [root] if visitor.proxied else list(dict.fromkeys([root, *own]))
        return [root.with_host(url.host or "") for url in own] if visitor.proxied else own


SITE = web.AppKey("site", Site)


def json_response(body: object, status: int = 200) -> web.Response:
    headers = {"Cache-Control": "no-store"}
    return web.Response(
        body=encode(body), status=status, content_type="application/json", headers=headers
    )
