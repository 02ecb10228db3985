"""A connection's life as both carriers see it: let in, heard, and let go."""

import time

import msgspec
from aiohttp import web

from ... import metrics
from ...allowance import Allowance
from ...game.refusal import Refusal
from ...live.connection import Carrier, Connection
from ...live.room import LiveRoom
from ...party.tokens import digest
from ...protocol import ClientMessage, CloseCode, Ref
from ..reading import bad_message, decode
from ..site import SITE

FAR_SECONDS = 0.2
"""A round trip that takes longer is not across a room."""

_MESSAGES: msgspec.json.Decoder[ClientMessage] = msgspec.json.Decoder(ClientMessage)
_CLOSE_CODES = {
    "no_such_room": CloseCode.NO_SUCH_ROOM,
    "damaged_room": CloseCode.NO_SUCH_ROOM,
    "outdated": CloseCode.OUTDATED,
}


class _AnyMessage(msgspec.Struct):
    ref: Ref = None


_REFS = msgspec.json.Decoder(_AnyMessage)


class Session:
    __slots__ = (
        "_address",
        "_allowance",
        "_counted",
        "_excess",
        "_opened_at",
        "_room",
        "_site",
        "connection",
        "is_far",
    )

    def __init__(self, request: web.Request, carrier: Carrier) -> None:
        self._site = request.app[SITE]
        visitor = self._site.visitor(request)
        self._site.note_arrival(visitor)
        browser = request.query.get("browser")
        self.connection = Connection(
            carrier, visitor.device, visitor.address, browser and digest(browser)
        )
        self.is_far = visitor.from_the_internet
        """A far connection is given longer to come through a silence."""
        self._opened_at: float | None = time.monotonic()
        self._address = visitor.address
        self._allowance = self._site.limits.message_allowance()
        self._excess: Allowance | None = None
        self._room: LiveRoom | None = None
        self._counted = False

    def count(self) -> None:
        """Refuse if there are too many connections already."""
        self._site.limits.add_connection(self._address)
        self._counted = True
        metrics.connections.inc()

    async def enter(self, request: web.Request) -> None:
        """Attach to the room. A browser can't read a failed handshake, so a no is a message."""
        site = self._site
        try:
            if not self._counted:
                self.count()
            if request.query.get("build", site.assets.build) != site.assets.build:
                raise Refusal("outdated", "This page is from another version. Reload it.")
            _, self._room = await site.look_up(request, site.rooms.enter)
            self._room.attach(self.connection)
        except Refusal as refusal:
            self.connection.refuse(refusal)
            self.connection.close(_CLOSE_CODES.get(refusal.code, CloseCode.TRY_LATER))

    async def receive(self, text: bytes | None) -> None:
        """None stands for a frame that was not text."""
        if self._opened_at is not None:
            # A client speaks as soon as it hears that it is connected, which times a round trip.
            self.is_far |= time.monotonic() - self._opened_at > FAR_SECONDS
            self._opened_at = None
        try:
            if not self.count_message():
                raise Refusal("limit", "Too many messages. Slow down.", "too_fast")
            if text is None:
                raise bad_message("Send text frames.")
            if self._room:
                await self._room.handle(self.connection, decode(_MESSAGES, text))
        except Refusal as refusal:
            self.connection.refuse(refusal, _ref_in(text))

    def count_message(self) -> bool:
        """Whether it is within the rate. A sustained flood closes the connection."""
        if self._allowance is None or self._allowance.take():
            return True
        self._excess = self._excess or self._site.limits.flood_allowance()
        if not self._excess.take():
            self.connection.close(CloseCode.MISBEHAVED)
        return False

    def leave(self) -> None:
        self.connection.close(CloseCode.TRY_LATER)
        if self._room:
            self._room.detach(self.connection)
            self._room = None
        if self._counted:
            self._counted = False
            self._site.limits.remove_connection(self._address)
            metrics.connections.dec()


def _ref_in(text: bytes | None) -> Ref:
    """Even a message that is refused unread has its `ref` repeated, if it has one."""
    try:
        return decode(_REFS, text or b"").ref
    except Refusal:
        return None
