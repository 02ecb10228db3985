"""One room running. It takes its connections' messages one at a time, each to its own part."""

from collections.abc import Callable

from msgspec.structs import replace

from .. import protocol as p
from ..game.refusal import Refusal
from ..party import commands
from ..party.sheet import sheet_of
from ..party.state import Party
from ..party.tokens import digest, new_secret
from ..store.base import RoomLost
from . import door, keeping
from .connection import Connection
from .hints import Hints
from .keeper import Keeper
from .reactions import Reactions
from .services import Services
from .waiting import see_out

_LATEST_KEYS_KEPT = 8


class LiveRoom:
    def __init__(
        self, code: str, party: Party, services: Services, on_close: Callable[["LiveRoom"], None]
    ) -> None:
        self.code = code
        self.keeper = Keeper(code, party, services, see_out, lambda: on_close(self))
        self._hints = Hints(self.keeper)
        self._reactions = Reactions(self.keeper)
        self._clock = services.clock
        self._last_left = self._clock.now()

    @property
    def party(self) -> Party:
        return self.keeper.party

    @property
    def closed(self) -> bool:
        return self.keeper.closed

    def idle_seconds(self) -> float:
        busy = self.keeper.audience.connections or self.keeper.events.locked()
        return 0 if busy else self._clock.now() - self._last_left

    def attach(self, connection: Connection) -> None:
        self.keeper.audience.connections.append(connection)
        if self.closed:
            connection.close(p.CloseCode.RESTARTING)

    def detach(self, connection: Connection) -> None:
        audience = self.keeper.audience
        concerns_all = connection.owner or audience.claims.pending
        audience.remove(connection)
        self._hints.forget(connection)
        self._last_left = self._clock.now()
        if concerns_all:
            self.keeper.follow_places()
            self.keeper.publish()

    def close(self) -> None:
        self.keeper.close()

    async def handle(self, connection: Connection, message: p.ClientMessage) -> None:
        """Act on a message, or raise the refusal that its sender should get."""
        keeper = self.keeper
        if isinstance(message, p.Ping):
            connection.send(p.Pong(ref=message.ref))
            return
        # `async with` would add two coroutines to every move.
        await keeper.events.acquire()
        try:
            if connection.close_code:
                return
            if isinstance(message, p.Move):
                await keeper.commit_move(commands.move(keeper.party, message, connection.sender))
            else:
                await self._handle_other(connection, message)
        finally:
            keeper.events.release()

    async def add_key(self, prefix: str = "") -> str:
        """Let one more display use the host's controls. The room's first key is good for ever."""
        key = prefix + new_secret()
        async with self.keeper.events:
            first, *later = (*self.party.keys, digest(key))
            await self.keeper.commit(replace(self.party, keys=(first, *later[-_LATEST_KEYS_KEPT:])))
        return key

    async def delete(self) -> None:
        keeper = self.keeper
        async with keeper.events:
            if self.closed:
                raise RoomLost
            await keeper.services.store.delete(self.code)
            text = "The host has deleted this room."
            keeper.audience.tell_all(Refusal("no_such_room", text, "room_deleted"))
            keeper.close(p.CloseCode.NO_SUCH_ROOM)

    async def _handle_other(self, connection: Connection, message: p.ClientMessage) -> None:
        if self.party.kept:
            await keeping.note_use(self.keeper, message)
        keeper, party, sender = self.keeper, self.party, connection.sender
        match message:
            case p.Watch(key):
                door.watch(keeper, connection, key)
            case p.Join():
                await door.join(keeper, connection, message)
            case p.Claim():
                await door.claim(keeper, connection, message)
            case p.AnswerClaim():
                await door.answer_claim(keeper, connection, message)
            case p.Remove():
                await door.remove(keeper, connection, message)
            case p.Rename():
                await keeping.rename(keeper, connection, message)
            case p.Keep():
                await keeping.keep(keeper, connection, message)
            case p.Forget():
                await keeping.forget(keeper, connection, message)
            case p.GetHint():
                self._hints.ask(connection, message)
            case p.React():
                self._reactions.pass_on(connection, message)
            case p.GetSheet():
                connection.send(sheet_of(party, message.ref))
            case p.Uncover(player):
                keeper.audience.uncover(connection, player)
                keeper.publish(connection)
            case _ if isinstance(message, p.PlayerCommand):
                changed = commands.player_command(party, message, sender, keeper.moment())
                await keeper.commit(changed, leaver=connection)
            case _ if isinstance(message, p.HostCommand):
                await keeper.commit(commands.host_command(party, message, sender, keeper.moment()))
