"""Which token holds a place, and how a place passes from one device to another."""

from collections.abc import Iterable

from msgspec.structs import replace

from ..game.refusal import Refusal
from .state import Party

_LATEST_OWNERS_KEPT = 4


def owned_by(party: Party, owner: str) -> tuple[int, ...]:
    return tuple(place.id for place in party.places if place.owners[-1:] == (owner,))


def on_same_device(party: Party, player: int) -> tuple[int, ...]:
    return owned_by(party, party.person(player).owners[-1])


def give_places(party: Party, players: Iterable[int], owner: str) -> Party:
    """Give these places to a token. If it has held one before, those who came after it lose out."""
    for player in players:
        earlier = party.person(player).owners
        earlier = earlier[: earlier.index(owner)] if owner in earlier else earlier
        kept = (*earlier[:1], *earlier[1:][-_LATEST_OWNERS_KEPT:])
        party = with_owners(party, player, (*kept, owner))
    return party


def come_back(party: Party, owner: str, *, take_back: bool) -> Party:
    """Return to a token's places, and with `take_back` to those that were claimed from it too."""
    moved = [place for place in party.places if owner in place.owners[:-1]]
    if take_back:
        party = give_places(party, (place.id for place in moved), owner)
    if owned_by(party, owner):
        return party
    if moved:
        message = f"{moved[0].name}'s place has moved to another device."
        raise Refusal("place_moved", message, player=moved[0].id, name=moved[0].name)
    raise Refusal("unknown_token", "That token has no place in this room.")


def with_owners(party: Party, player: int, owners: tuple[str, ...]) -> Party:
    """Take a place off its device. The hands that stay there are covered until the next deal."""
    place = party.place(player)
    if place.is_person and party.round_in_play:
        for other in on_same_device(party, player):
            party = party.with_place(replace(party.place(other), was_shared=True))
    return party.with_place(replace(place, owners=owners, was_shared=False))
