"""The ways into a room: watching, joining, coming back and claiming a place. And being put out."""

from collections.abc import Sequence

from .. import protocol as p
from ..game.refusal import Refusal
from ..party import bars, commands, evenings, owners, places, views
from ..party.state import Party
from ..party.tokens import digest, new_secret
from . import claims
from .connection import Connection
from .keeper import Keeper


def watch(keeper: Keeper, connection: Connection, key: str | None) -> None:
    _check_has_no_place(connection)
    if key is not None:
        keeper.party.check_key(key)
    audience = keeper.audience
    audience.add_watcher(connection, has_key=key is not None)
    # Every screen shows the claims, and whether a display is there to answer them.
    concerns_all = bool(audience.claims.pending)
    audience.claims.withdraw(connection)
    keeper.publish(None if concerns_all else connection)


async def join(keeper: Keeper, connection: Connection, message: p.Join) -> None:
    _check_has_no_place(connection)
    party, token = keeper.party, message.token
    if token is not None:
        party = owners.come_back(party, digest(token), take_back=message.take_back)
    else:
        token = message.new_token or new_secret()
        owner = digest(token)
        if not owners.owned_by(party, owner):
            bars.check(party, connection.browser)
            name, unique, badge = message.name or "", message.unique, message.badge
            party = places.add_person(party, name, (owner,), unique=unique, badge=badge)
    has_key = party.has_key(message.key)
    await _seat(keeper, connection, party, token, message.ref, message.since, has_key=has_key)


async def claim(keeper: Keeper, connection: Connection, message: p.Claim) -> None:
    audience = keeper.audience
    if message.player is None:
        audience.claims.withdraw(connection)
    else:
        if not message.move or message.player in connection.sender.places:
            _check_has_no_place(connection)
        bars.check(keeper.party, connection.browser)
        place = (keeper.party.person if message.move else keeper.party.place)(message.player)
        pending = claims.Pending(place.id, connection, connection.owner, message)
        if place.id in audience.absent and evenings.is_free_to_take(keeper.party, place.id):
            await _grant(keeper, pending, [place.id])
            return
        audience.claims.add(pending, audience.absent)
    keeper.publish()


async def answer_claim(keeper: Keeper, approver: Connection, answer: p.AnswerClaim) -> None:
    party, audience = keeper.party, keeper.audience
    pending = audience.claims.to_answer(answer.claim, approver, audience.absent)
    player, claimant, _, asked = pending
    if answer.approve:
        await _grant(
            keeper, pending, [player] if asked.move else owners.on_same_device(party, player)
        )
    else:
        audience.claims.withdraw(claimant)
        claimant.refuse(claims.refused("claim_denied", "The table said no."), asked.ref)
        keeper.publish()


async def remove(keeper: Keeper, host: Connection, message: p.Remove) -> None:
    """A browser is barred only with its last place, and never the host's own."""
    before, browsers = keeper.party, keeper.audience.browsers
    party = commands.host_command(before, message, host.sender, keeper.moment())
    browser = browsers.get(message.player)
    if browser and browser not in (host.browser, *(browsers.get(p.id) for p in party.people())):
        party = bars.bar(party, before.place(message.player), browser)
    await keeper.commit(party)


async def _grant(keeper: Keeper, claim: claims.Pending, players: Sequence[int]) -> None:
    token = claim.asked.new_token or new_secret()
    party = owners.give_places(keeper.party, players, claim.owner or digest(token))
    if claim.owner:
        party = evenings.arrived(party, players)
        await keeper.save(party)
        _pass_places(keeper, party)
    else:
        await _seat(keeper, claim.claimant, party, token, claim.asked.ref)


async def _seat(
    keeper: Keeper,
    connection: Connection,
    party: Party,
    token: str,
    ref: p.Ref,
    since: int | None = None,
    *,
    has_key: bool = False,
) -> None:
    owner = digest(token)
    players = owners.owned_by(party, owner)
    party = evenings.arrived(party, players)
    if party is not keeper.party:
        await keeper.save(party)
    keeper.audience.seat(connection, owner)
    connection.sender.has_key |= has_key
    connection.send(p.Welcome(players[0], token, views.missed(party, players, since), ref=ref))
    _pass_places(keeper, party)


def _pass_places(keeper: Keeper, party: Party) -> None:
    """Whoever has lost their last place to another device was not removed, but replaced."""
    keeper.party = party
    for replaced in keeper.follow_places():
        replaced.close(p.CloseCode.REPLACED)
    keeper.publish()


def _check_has_no_place(connection: Connection) -> None:
    if connection.owner:
        raise Refusal("bad_message", "This connection has a place already.", "already_joined")
