"""Taking a place, and changing it."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from ..game.refusal import Refusal
from ..game.rules import MAX_PLAYERS, Level
from ..tables.table import Table
from . import badges
from .names import clean_name, distinct_name, look_alike
from .standings import tally
from .state import Party, Place

_COMPUTER_NAMES = (
    *("Pip", "Dot", "Chip", "Bolt", "Echo", "Gizmo"),
    *("Nano", "Pixel", "Robo", "Sparky", "Volt", "Widget"),
)


def is_full(party: Party) -> bool:
    """Whether a further person would be turned away. A computer's place is never in the way."""
    return len(party.people()) >= MAX_PLAYERS


def add_person(
    party: Party,
    typed_name: str,
    owners: tuple[str, ...],
    *,
    unique: bool = False,
    badge: int | None = None,
) -> Party:
    """The newcomer's id is `party.next_id`. A namesake gets a number, or if `unique` a refusal."""
    name = clean_name(typed_name)
    for person in party.people() if unique else ():
        if look_alike(person.name, name):
            message = f"{person.name} is in this room already."
            raise Refusal("name_taken", message, player=person.id, name=person.name)
    if party.settings.locked:
        raise Refusal("room_locked", "The host has locked this room.")
    if is_full(party):
        raise _room_full()
    name = distinct_name(name, _names(party))
    place = Place(party.next_id, name, badges.free_badge(party.places), owners)
    party = _add(party, place)
    if badge is not None and badges.is_on_offer(party, place.id, badge):
        party = badges.pick(party, place.id, badge)
    return party if party.table else drop_surplus_computers(party)


def add_computer(party: Party, level: Level, *, filler: bool = False) -> Party:
    """The newcomer's id is `party.next_id`."""
    if not filler and len(_besides_fillers(party)) >= MAX_PLAYERS:
        raise _room_full()
    taken = [place.name for place in party.places]
    name = min((distinct_name(name, taken) for name in _COMPUTER_NAMES), key=lambda n: " " in n)
    badge = badges.free_badge(party.places)
    return _add(party, Place(party.next_id, name, badge, computer=level, filler=filler))


def drop_surplus_computers(party: Party) -> Party:
    """Make room for people who came to a full table. The newest computers go first."""
    if len(party.places) <= MAX_PLAYERS:
        return party
    counted = _besides_fillers(party)
    computers = sorted((place.id for place in counted if place.computer), reverse=True)
    return without_places(party, computers[: max(0, len(counted) - MAX_PLAYERS)])


def without_places(party: Party, players: Iterable[int]) -> Party:
    """Their wins stay on the night's tally."""
    gone = set(players)
    if not gone:
        return party
    winners = tally(party.former_winners, (p for p in party.places if p.id in gone and p.wins))
    staying = tuple(place for place in party.places if place.id not in gone)
    return replace(party, places=staying, former_winners=winners)


def rename(party: Party, player: int, typed_name: str) -> Party:
    name = distinct_name(clean_name(typed_name), _names(without_places(party, [player])))
    return party.with_place(replace(party.place(player), name=name))


def reorder(party: Party, players: Sequence[int]) -> Party:
    gone = [place for place in party.places if place.left]
    staying = {place.id: place for place in party.places if not place.left}
    order = [player for player in players if all(place.id != player for place in gone)]
    if sorted(order) != sorted(staying):
        raise Refusal("bad_message", "The order must name every player once.", "bad_order")
    return replace(party, places=(*(staying[player] for player in order), *gone))


def as_arranged(party: Party, table: Table) -> list[Place]:
    """The last round's players, as near the order wanted as their teams allow."""
    seated = [place for place in party.places if place.id in table.hands]
    if not table.rules.partners:
        return seated
    first = next(index for index, place in enumerate(seated) if place.team == 0)
    seated = seated[first:] + seated[:first]
    teams = ([place for place in seated if place.team == team] for team in (0, 1))
    return [place for pair in zip(*teams, strict=True) for place in pair]


def _names(party: Party) -> list[str]:
    """Whoever has left has given up their name, if only to come straight back to it."""
    return [place.name for place in party.places if not place.left]


def _besides_fillers(party: Party) -> list[Place]:
    return [place for place in party.places if not place.left and not place.filler]


def _add(party: Party, place: Place) -> Party:
    return replace(party, places=(*party.places, place), next_id=place.id + 1)


def _room_full() -> Refusal:
    return Refusal("room_full", f"The table has its {MAX_PLAYERS} players.", limit=MAX_PLAYERS)
