"""What makes a running room last: keeping it, its evenings and its regulars."""

from contextlib import suppress

from .. import protocol as p
from ..game.refusal import Refusal
from ..party import commands, evenings, owners, regulars
from ..party.tokens import digest
from .connection import Connection
from .keeper import Keeper

MAX_KEPT_BY_AN_ADDRESS = 20


async def keep(keeper: Keeper, connection: Connection, message: p.Keep) -> None:
    services, by = keeper.services, digest(connection.address)
    commands.check_is_host(keeper.party, connection.sender, keeper.moment())
    party = evenings.keep(keeper.party, message.name, by, services.date())
    async with services.keeping:
        counts = services.pacing.is_limited and not keeper.party.kept
        if counts and await services.store.kept_by(by) >= MAX_KEPT_BY_AN_ADDRESS:
            text = f"One address can keep {MAX_KEPT_BY_AN_ADDRESS} rooms. Delete one first."
            raise Refusal("limit", text, "too_many_kept", limit=MAX_KEPT_BY_AN_ADDRESS)
        await keeper.commit(party)


async def note_use(keeper: Keeper, message: p.ClientMessage) -> None:
    """It comes before the message is acted on, which a store that is away must not prevent."""
    party, audience = keeper.party, keeper.audience
    here = {place.id for place in party.people() if place.id not in audience.absent}
    if isinstance(message, p.Join) and message.token:
        here.update(owners.owned_by(party, digest(message.token)))
    now, only_watched = keeper.services.date(), isinstance(message, p.Watch)
    if (used := evenings.in_use(party, here, now, only_watched=only_watched)) is not party:
        with suppress(Refusal):
            await keeper.commit(used)


async def rename(keeper: Keeper, connection: Connection, message: p.Rename) -> None:
    before, player = keeper.party, connection.sender.own(message.player)
    party = commands.player_command(before, message, connection.sender, keeper.moment())
    roster = await keeper.services.store.read_roster(keeper.code)
    renamed = regulars.renamed(roster, before.place(player).name, party.place(player).name)
    await keeper.commit(party, *([] if renamed is roster else [renamed]))


async def forget(keeper: Keeper, connection: Connection, message: p.Forget) -> None:
    """Whoever arrives first is the host, so it takes the key to lose a year's results."""
    if not connection.sender.has_key:
        raise Refusal("not_host", "Only a screen with the room's key can do that.", "needs_key")
    roster = await keeper.services.store.read_roster(keeper.code)
    await keeper.commit(keeper.party, regulars.without(roster, message.regular))
