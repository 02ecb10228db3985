"""Taking a place, changing it, and passing it from one device to another."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from ..game.refusal import Refusal
from ..game.rules import MAX_PLAYERS, Level
from .names import clean_name, distinct_name
from .state import Party, Place

_COMPUTER_NAMES = (
    *("Pip", "Dot", "Chip", "Bolt", "Echo", "Gizmo"),
    *("Nano", "Pixel", "Robo", "Sparky", "Volt", "Widget"),
)


def is_full(party: Party) -> bool:
    """Whether a further person would be turned away. A computer's place is never in the way."""
    if len(party.places) < MAX_PLAYERS:
        return False
    people = party.people() if party.round_in_play is None else party.places
    return sum(place.computer is None for place in people) >= MAX_PLAYERS


def add_person(party: Party, typed_name: str, owners: tuple[str, ...]) -> Party:
    """The newcomer's id is `party.next_id`."""
    if party.settings.locked:
        raise Refusal("room_locked", "The host has locked this room.")
    if is_full(party):
        raise _room_full()
    name = distinct_name(clean_name(typed_name), (place.name for place in party.places))
    party = _add(party, Place(party.next_id, name, free_badge(party.places), owners))
    return party if party.table else drop_surplus_computers(party)


def add_computer(party: Party, level: Level, *, filler: bool = False) -> Party:
    """The newcomer's id is `party.next_id`."""
    if not filler and len(_regulars(party)) >= MAX_PLAYERS:
        raise _room_full()
    taken = [place.name for place in party.places]
    name = min((distinct_name(name, taken) for name in _COMPUTER_NAMES), key=lambda n: " " in n)
    badge = free_badge(party.places)
    return _add(party, Place(party.next_id, name, badge, computer=level, filler=filler))


def drop_surplus_computers(party: Party) -> Party:
    """Make room for people who came to a full table. The newest computers go first."""
    regulars = _regulars(party)
    computers = sorted((place.id for place in regulars if place.computer), reverse=True)
    return without_places(party, computers[: max(0, len(regulars) - MAX_PLAYERS)])


def without_places(party: Party, players: Iterable[int]) -> Party:
    gone = set(players)
    return replace(party, places=tuple(place for place in party.places if place.id not in gone))


def free_badge(places: Sequence[Place]) -> int:
    """An unused badge. Past twelve places, one that no person who is staying has."""

    def wearers(badge: int) -> tuple[int, int]:
        found = [place for place in places if place.badge == badge]
        return sum(place.is_person and not place.left for place in found), len(found)

    return min(range(MAX_PLAYERS), key=wearers)


def rename(party: Party, player: int, typed_name: str) -> Party:
    taken = (place.name for place in party.places if place.id != player)
    name = distinct_name(clean_name(typed_name), taken)
    return party.with_place(replace(party.place(player), name=name))


def reorder(party: Party, players: Sequence[int]) -> Party:
    gone = [place for place in party.places if place.left]
    staying = {place.id: place for place in party.places if not place.left}
    order = [player for player in players if all(place.id != player for place in gone)]
    if sorted(order) != sorted(staying):
        raise Refusal("bad_message", "The order must name every player once.", "bad_order")
    return replace(party, places=(*(staying[player] for player in order), *gone))


def owned_by(party: Party, owner: str) -> tuple[int, ...]:
    return tuple(place.id for place in party.places if place.owners[-1:] == (owner,))


def hand_over(party: Party, player: int, owner: str) -> Party:
    """Give a new token this place and the others on its device."""
    for other in map(party.place, owned_by(party, party.person(player).owners[-1])):
        party = party.with_place(replace(other, owners=(*other.owners, owner)))
    return party


def take_back(party: Party, owner: str) -> Party:
    """Return to a token whatever was claimed from it. The claimants' tokens stop working."""
    for place in party.places:
        if owner in place.owners[:-1]:
            owners = place.owners[: place.owners.index(owner) + 1]
            party = party.with_place(replace(place, owners=owners))
    if not owned_by(party, owner):
        raise Refusal("unknown_token", "That token has no place in this room.")
    return party


def _regulars(party: Party) -> list[Place]:
    return [place for place in party.places if not place.left and not place.filler]


def _add(party: Party, place: Place) -> Party:
    return replace(party, places=(*party.places, place), next_id=place.id + 1)


def _room_full() -> Refusal:
    return Refusal("room_full", f"The table has its {MAX_PLAYERS} players.", limit=MAX_PLAYERS)
