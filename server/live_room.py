"""One room running. Each event is worked out, saved, adopted and published, one at a time."""

import asyncio
from collections.abc import Callable
from itertools import count
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from . import metrics
from . import protocol as p
from .computer.thinker import Thinker
from .game.refusal import Refusal
from .game.seat_view import Play
from .live import claims
from .live.audience import Audience
from .live.connection import Connection
from .live.timer import Timer
from .party import commands, places, waits
from .party.presence import Moment
from .party.state import Party
from .party.tokens import digest, new_secret
from .party.views import room_view, show_step
from .store.base import RoomLost, Store

RETRY_SECONDS = 1
TRIES_BETWEEN_REMINDERS = 10


class Services(Struct, frozen=True):
    """What all of a server's rooms share."""

    store: Store
    thinker: Thinker
    pacing: waits.Pacing
    random: Random


class LiveRoom:
    def __init__(
        self, code: str, party: Party, services: Services, on_close: Callable[["LiveRoom"], None]
    ) -> None:
        self.code = code
        self.party = party
        self.closed = False
        self._services = services
        self._on_close = on_close
        self._loop = asyncio.get_running_loop()
        self._events = asyncio.Lock()
        self._hinting = False
        self._save_failed = False
        self._timer = Timer()
        self._audience = Audience()
        self._audience.follow(party, self._loop.time())
        self._view = room_view(code, party, self._moment(), ())
        self._last_left = self._loop.time()

    def idle_seconds(self) -> float:
        busy = self._audience.connections or self._events.locked()
        return 0 if busy else self._loop.time() - self._last_left

    def attach(self, connection: Connection) -> None:
        self._audience.connections.append(connection)
        if self.closed:
            connection.close(p.CloseCode.RESTARTING)

    def detach(self, connection: Connection) -> None:
        self._audience.connections.remove(connection)
        self._last_left = self._loop.time()
        if self._audience.claims.withdraw(connection) or connection.owner:
            self._audience.follow(self.party, self._last_left)
            self._publish()

    def close(self) -> None:
        """Send every screen away, to reconnect to whatever the store holds."""
        if not self.closed:
            self.closed = True
            self._timer.switch(None, self._see_out)
            for connection in self._audience.connections:
                connection.close(p.CloseCode.RESTARTING)
            self._on_close(self)

    async def handle(self, connection: Connection, message: p.ClientMessage) -> None:
        """Act on a message, or raise the refusal that its sender should get."""
        if isinstance(message, p.Ping):
            connection.send(p.Pong())
        elif isinstance(message, p.GetHint):
            connection.send(await self._hint(connection, message.step))
        else:
            async with self._events:
                if connection.close_code:
                    return
                if isinstance(message, p.Move):
                    party = commands.move(self.party, message, connection.sender)
                    await self._save(party)
                    self._adopt(party)
                    self._publish_move()
                else:
                    await self._handle_other(connection, message)

    async def add_key(self) -> str:
        """Let one more display use the host's controls."""
        key = new_secret()
        async with self._events:
            await self._commit(replace(self.party, keys=(*self.party.keys, digest(key))))
        return key

    async def _handle_other(self, connection: Connection, message: p.ClientMessage) -> None:
        party, sender = self.party, connection.sender
        if connection.owner and isinstance(message, p.Watch | p.Join | p.Claim):
            raise Refusal("bad_message", "This connection has a place already.", "already_joined")
        match message:
            case p.Watch(key):
                self._watch(connection, key)
            case p.Join(token=str(token)):
                await self._seat(connection, places.take_back(party, digest(token)), token)
            case p.Join(name=name):
                token = new_secret()
                joined = places.add_person(party, name or "", (digest(token),))
                await self._seat(connection, joined, token)
            case p.Claim(player):
                self._audience.claims.add(connection, party.place(player).id, self._audience.absent)
                self._publish()
            case p.AnswerClaim(claim, approve):
                await self._answer_claim(connection, claim, approve=approve)
            case p.GetSheet():
                connection.send(p.Sheet(party.sheet, party.last_result))
            case p.Uncover(player):
                self._audience.uncover(connection, player)
                self._publish(connection)
            case _ if isinstance(message, p.PlayerCommand):
                changed = commands.player_command(party, message, sender, self._moment())
                await self._commit(changed, leaver=connection)
            case _ if isinstance(message, p.HostCommand):
                await self._commit(commands.host_command(party, message, sender, self._moment()))

    def _watch(self, connection: Connection, key: str | None) -> None:
        if key is not None and digest(key) not in self.party.keys:
            raise Refusal("not_host", "That is not this room's key.", "wrong_key")
        self._audience.add_watcher(connection, has_key=key is not None)
        self._publish(None if self._audience.claims.withdraw(connection) else connection)

    async def _seat(self, connection: Connection, party: Party, token: str) -> None:
        if party is not self.party:
            await self._save(party)
        self.party, owner = party, digest(token)
        self._audience.seat(connection, owner)
        connection.send(p.Welcome(places.owned_by(party, owner)[0], token))
        for claimant in self._audience.follow(party, self._loop.time()):
            claimant.close(p.CloseCode.REPLACED)
        self._publish()

    async def _answer_claim(self, approver: Connection, claim: int, *, approve: bool) -> None:
        player, claimant = self._audience.claims.to_answer(claim, approver, self._audience.absent)
        if approve:
            token = new_secret()
            await self._seat(claimant, places.hand_over(self.party, player, digest(token)), token)
        else:
            self._audience.claims.withdraw(claimant)
            claimant.refuse(claims.refused("claim_denied", "The table said no."))
            self._publish()

    async def _hint(self, connection: Connection, step: int) -> p.Hint:
        view = commands.table_on_turn(self.party, step, connection.sender).seat_view()
        if not self.party.settings.hints or not view.plays:
            raise Refusal("no_hint", "Hints need a room that allows them, and a tile that fits.")
        if self._hinting:
            raise Refusal("limit", "A hint is already on its way.", "too_fast")
        self._hinting = True
        try:
            advice = await self._services.thinker.advise(view)
        finally:
            self._hinting = False
        commands.table_on_turn(self.party, step, connection.sender)
        return p.Hint(step, advice.play.tile, advice.play.end, advice.reason, advice.params)

    async def _commit(self, party: Party, leaver: Connection | None = None) -> None:
        await self._save(party)
        self._adopt(party, leaver)
        self._publish()

    async def _save(self, party: Party) -> None:
        if self.closed:
            raise RoomLost
        try:
            await self._services.store.save(self.code, party)
        except Refusal as refusal:
            self._save_failed = True
            if isinstance(refusal, RoomLost):
                self.close()
            raise
        self._save_failed = False

    def _adopt(self, party: Party, leaver: Connection | None = None) -> None:
        before, self.party = self.party, party
        if party.step != before.step:
            metrics.moves.count += 1
            if self._audience.shows_a_shared_hand and not _same_turn(before, party):
                self._audience.cover_hands()
        if party.places is not before.places:
            for connection in self._audience.follow(party, self._loop.time()):
                if connection is not leaver:
                    connection.refuse(Refusal("removed", "The host has removed you."))

    def _publish(self, only: Connection | None = None) -> None:
        audience = self._audience
        self._view = room_view(self.code, self.party, self._moment(), audience.claims.views())
        self._follow_wait()
        audience.publish(self.party, self._view, [only] if only else audience.connections)

    def _publish_move(self) -> None:
        """The same as `_publish`, but a move in mid-round changes little, so most is reused."""
        table, audience = self.party.table, self._audience
        if table is None or table.result:
            self._publish()
            return
        show_step(self._view, self.party.step, table)
        self._follow_wait()
        changed = (table.log[-1].player, table.turn)
        audience.publish(self.party, self._view, audience.connections, changed)

    def _follow_wait(self) -> None:
        wait = waits.next_wait(self.party, self._audience.absent, self._services.pacing)
        if wait != self._timer.wait and not self.closed:
            self._timer.switch(wait, self._see_out)
        self._view.countdown = self._timer.countdown() if wait else None

    def _moment(self) -> Moment:
        return Moment(self._loop.time(), self._audience.absent, self._services.random)

    async def _see_out(self, wait: waits.Wait) -> None:
        table, play = self.party.round_in_play, None
        if table and wait.level and table.plays():
            play = await self._services.thinker.choose(wait.level, table.seat_view())
        await asyncio.sleep(self._timer.seconds_left())
        for tries in count():
            try:
                # The shield lets a save finish even if the wait changes meanwhile.
                await asyncio.shield(self._time_up(wait, play))
                break
            except Refusal as refusal:
                if tries % TRIES_BETWEEN_REMINDERS == 0:
                    self._audience.tell_all(refusal)
            await asyncio.sleep(RETRY_SECONDS)

    async def _time_up(self, wait: waits.Wait, play: Play | None) -> None:
        async with self._events:
            if wait != self._timer.wait:
                return
            table = self.party.table
            if wait.kind == "turn" and self._save_failed:
                # Nobody can move while saves fail, so the turn starts afresh once one succeeds.
                await self._save(self.party)
                self._timer.forget()
            else:
                party = waits.time_up(self.party, wait, play, self._moment())
                await self._save(party)
                if table and wait.kind in ("skip", "stand_in"):
                    self._audience.note_waited_for(table.turn)
                self._adopt(party)
            self._publish()


def _same_turn(before: Party, after: Party) -> bool:
    old, new = before.round_in_play, after.round_in_play
    return bool(old and new and old.turn == new.turn and len(new.log) > len(old.log))
