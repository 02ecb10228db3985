"""Who is dealt in, and where they sit."""

from collections.abc import Sequence

from msgspec.structs import replace

from ..game.rules import MIN_PLAYERS, Level, Rules, seats_for
from ..table import Table
from .places import add_computer, drop_surplus_computers, free_badge, without_places
from .presence import Absences, Moment
from .state import Party, Place

DOZE_SECONDS = 120
"""Someone who dropped less than this long ago is still dealt in: phones fall asleep."""
_FILLER_LEVEL: Level = "hard"

Seats = Sequence[Place | None]


def can_deal(party: Party, absent: Absences) -> bool:
    ready = [
        place
        for place in drop_surplus_computers(party).places
        if not (place.left or place.sitting_out or place.id in absent)
        and (party.rules_to_deal.partners or not place.filler)
    ]
    return len(ready) >= MIN_PLAYERS and any(place.is_person for place in ready)


def is_dealt_in(place: Place, moment: Moment) -> bool:
    absence = moment.absent.get(place.id)
    long_gone = absence is not None and moment.now - absence.since >= DOZE_SECONDS
    return not (place.left or place.sitting_out or long_gone)


def disband(party: Party) -> Party:
    """Forget the teams of a match, the computers that filled them, and those who left it."""
    places = (replace(p, team=None) for p in party.places if not (p.filler or p.left))
    return drop_surplus_computers(replace(party, places=tuple(places)))


def seat_for_match(party: Party, rules: Rules, moment: Moment) -> tuple[Party, list[int]]:
    party = disband(party)
    if not rules.partners:
        return _seat_singles(party, moment)
    players = [place for place in party.places if is_dealt_in(place, moment)]
    empty = seats_for(rules, len(players)) - len(players)
    return _seat_teams(party, [*players, *[None] * empty])


def seat_for_round(party: Party, table: Table, moment: Moment) -> tuple[Party, list[int]]:
    if not table.rules.partners:
        return _seat_singles(disband(party), moment)
    seats = [place if is_dealt_in(place, moment) else None for place in _alternate(party, table)]
    waiting = [p for p in party.places if p.id not in table.hands and is_dealt_in(p, moment)]
    for place in sorted(waiting, key=lambda place: (not place.is_person, place.team is None)):
        if (index := _seat_for(place, seats)) is not None:
            ousted, seats[index] = seats[index], place
            party = without_places(party, [ousted.id] if ousted else [])
    return _seat_teams(without_places(party, (p.id for p in party.places if p.left)), seats)


def _seat_singles(party: Party, moment: Moment) -> tuple[Party, list[int]]:
    seats = [place.id for place in party.places if is_dealt_in(place, moment)]
    return _with_distinct_badges(party, seats), seats


def _seat_teams(party: Party, seats: Seats) -> tuple[Party, list[int]]:
    """Put computers in the empty seats, and give everyone their seat's team."""
    levels = [place.computer for place in party.places if place.computer]
    seated = []
    for index, place in enumerate(seats):
        if place is None:
            party = add_computer(party, levels[-1] if levels else _FILLER_LEVEL, filler=True)
        seated.append(replace(place or party.places[-1], team=index % 2))
    ids = [place.id for place in seated]
    others = without_places(party, ids).places
    return _with_distinct_badges(replace(party, places=(*seated, *others)), ids), ids


def _alternate(party: Party, table: Table) -> list[Place]:
    """The last round's players, as near the order wanted as their teams allow."""
    seated = [place for place in party.places if place.id in table.hands]
    first = next(index for index, place in enumerate(seated) if place.team == 0)
    seated = seated[first:] + seated[:first]
    teams = ([place for place in seated if place.team == team] for team in (0, 1))
    return [place for pair in zip(*teams, strict=True) for place in pair]


def _seat_for(newcomer: Place, seats: Seats) -> int | None:
    """An empty seat, else a filler's, else for a person any computer's. Teams are for a match."""
    offers = [
        (0 if sitter is None else 1 if sitter.filler else 2, index)
        for index, sitter in enumerate(seats)
        if newcomer.team in (None, index % 2)
        and (sitter is None or sitter.filler or (sitter.computer and newcomer.is_person))
    ]
    return min(offers)[1] if offers else None


def _with_distinct_badges(party: Party, seats: Sequence[int]) -> Party:
    """A room can hold more places than there are badges, but a table can't."""
    for player in seats:
        place = party.place(player)
        others = [other for other in party.places if other.id in seats and other is not place]
        if place.computer and any(other.badge == place.badge for other in others):
            party = party.with_place(replace(place, badge=free_badge(others)))
    return party
