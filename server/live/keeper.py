"""Keeps a running room's state. Each change is saved, then adopted, then published."""

import asyncio
from collections.abc import Callable, Coroutine
from functools import lru_cache, partial

from msgspec import Raw
from msgspec.json import encode
from msgspec.structs import replace

from .. import metrics
from ..game.refusal import Refusal
from ..game.rules import Rules
from ..party import waits
from ..party.presence import Moment
from ..party.state import Party
from ..party.views import room_view, show_move
from ..protocol import CloseCode
from ..settings import Settings
from ..store.base import RoomLost
from ..store.shelves import Paper
from .audience import Audience
from .connection import Connection
from .papers import papers_of_round
from .services import Services
from .timer import Timer
from .tracker import track

SeeOut = Callable[["Keeper", waits.Wait], Coroutine[None, None, None]]


class Keeper:
    def __init__(
        self,
        code: str,
        party: Party,
        services: Services,
        see_out: SeeOut,
        on_close: Callable[[], None],
    ) -> None:
        self.party = party
        self.services = services
        self.events = asyncio.Lock()
        """Held from working a change out until it has been published."""
        self.audience = Audience()
        self.timer = Timer(services.clock, partial(see_out, self))
        self.closed = False
        self.save_failed = False
        self.code = code
        self._on_close = on_close
        self.follow_places()
        self._view = room_view(code, party, self.moment(), ())

    def moment(self) -> Moment:
        return Moment(self.services.clock.now(), self.audience.absent, self.services.random)

    def close(self, why: CloseCode = CloseCode.RESTARTING) -> None:
        """Send every screen away, as a rule to reconnect to whatever the store holds."""
        if not self.closed:
            self.closed = True
            self.timer.switch(None)
            for connection in self.audience.connections:
                connection.close(why)
            self._on_close()

    async def commit(self, party: Party, *papers: Paper, leaver: Connection | None = None) -> None:
        await self.save(party, *papers)
        unseated = self.adopt(party)
        for connection in unseated:
            if connection is not leaver:
                connection.refuse(Refusal("removed", "The host has removed you."))
        self.publish()
        for connection in unseated:
            self.audience.keep_watching(connection)

    async def commit_move(self, party: Party) -> None:
        """The same as `commit`, but a move in mid-round changes little, so most is reused."""
        await self.save(party)
        self.adopt(party)
        table, audience = party.table, self.audience
        if table is None or table.result:
            self.publish()
            return
        changed = (self._view.turn, table.turn)
        show_move(self._view, party, table)
        if party.settings.tracker:
            self._view.tracker = track(table)
        self._follow_wait()
        audience.publish(party, self._view, audience.connections, changed)

    async def save(self, party: Party, *papers: Paper) -> None:
        if self.closed:
            raise RoomLost
        try:
            if party.table and party.table.result and party.step != self.party.step:
                papers += (*await papers_of_round(self.code, party, self.services),)
            await self.services.store.save(self.code, party, *papers)
        except Refusal as refusal:
            self.save_failed = True
            if isinstance(refusal, RoomLost):
                self.close()
            raise
        self.save_failed = False

    def adopt(self, party: Party) -> list[Connection]:
        """Gives the connections that have lost their last place."""
        before, self.party = self.party, party
        if party.step != before.step:
            metrics.moves.count += 1
            if self.audience.shows_a_shared_hand and not _same_turn(before, party):
                self.audience.cover_hands()
        return [] if party.places is before.places else self.follow_places()

    def follow_places(self) -> list[Connection]:
        return self.audience.follow(self.party, self.services.clock.now())

    def publish(self, only: Connection | None = None) -> None:
        audience = self.audience
        view = room_view(self.code, self.party, self.moment(), audience.claim_views())
        self._view = replace(view, rules=_encoded(view.rules), settings=_encoded(view.settings))
        if self.party.settings.tracker and (table := self.party.round_in_play):
            self._view.tracker = track(table)
        self._follow_wait()
        audience.publish(self.party, self._view, [only] if only else audience.connections)

    def _follow_wait(self) -> None:
        wait = waits.next_wait(self.party, self.audience.absent, self.services.pacing)
        if wait != self.timer.wait and not self.closed:
            self.timer.switch(wait)
        self._view.countdown = self.timer.countdown() if wait else None


@lru_cache(1024)
def _encoded(part: Rules | Settings) -> Raw:
    """They are a third of a snapshot, and no move changes them."""
    return Raw(encode(part))


def _same_turn(before: Party, after: Party) -> bool:
    old, new = before.round_in_play, after.round_in_play
    return bool(old and new and old.turn == new.turn and len(new.events) > len(old.events))
