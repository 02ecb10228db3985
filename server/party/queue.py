"""Winners stay on: who has the four seats, and who waits for them.

The queue is the people who have no seat, in the order of the party's places.
"""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from ..game.games import game_of
from ..game.refusal import Refusal
from ..game.rules import Rules
from ..tables.table import Table
from .places import as_arranged
from .state import Party, Place

SEATS = 4


class LineUp(Struct, frozen=True):
    seats: tuple[Place | None, ...]
    """Clockwise, so that partners have seats 0 and 2, or 1 and 3."""
    waiting: tuple[Place, ...]


def has_queue(party: Party, rules: Rules) -> bool:
    game = game_of(rules)
    return bool(game.round.seats) or (party.settings.winners_stay and "partners" in game.options())


def is_in_force(party: Party) -> bool:
    """For the next deal. A match that began with more seats keeps them."""
    table = None if party.phase == "match_over" else party.table
    return has_queue(party, party.rules_to_deal) and not (table and len(table.hands) > SEATS)


def for_match(party: Party, winning_sides: Sequence[int]) -> LineUp:
    """The next match's, if these sides win this one. It asks nothing of who is connected."""
    table, ready = party.table, _ready(party)
    if table is None or len(table.hands) > SEATS:
        first = [] if any(_mate(place, ready) for place in ready) else ready[:SEATS]
        return _filled(party.rules, _line_up(first, ready), ready)
    line_up, sides = as_seated(party, table), table.sides()
    stakes = [
        (sides[place.id] in winning_sides, place.sat_down, place.id, seat)
        for seat, place in enumerate(line_up.seats)
        if place and place.is_person
    ]
    giving_way = [seat for won, *_, seat in sorted(stakes) if party.settings.all_rotate or not won]
    return _filled(party.rules, line_up, ready, giving_way)


def as_seated(party: Party, table: Table) -> LineUp:
    return _line_up(as_arranged(party, table), _ready(party))


def without_the_missing(rules: Rules, line_up: LineUp, here: Sequence[Place]) -> LineUp:
    """Seats whoever is next in place of anyone not `here`, who keeps their turn in the queue."""
    missing = [p for p in (*line_up.seats, *line_up.waiting) if p and p.is_person and p not in here]
    seats = tuple(place if place in here else None for place in line_up.seats)
    waiting = tuple(place for place in line_up.waiting if place in here)
    filled = _filled(rules, LineUp(seats, waiting), here)
    order = [*line_up.seats, *line_up.waiting]
    return LineUp(filled.seats, tuple(sorted([*missing, *filled.waiting], key=order.index)))


def in_order(waiting: Sequence[Place]) -> list[tuple[Place, ...]]:
    """Singles and pairs. A pair stands where the later of its two does, and so passes nobody."""
    groups: list[tuple[Place, ...]] = []
    for at, place in enumerate(waiting):
        mate = _mate(place, waiting)
        if mate is None:
            groups.append((place,))
        elif mate in waiting[:at]:
            groups.append((mate, place))
    return groups


def pair_up(party: Party, player: int, partner: int | None) -> Party:
    """Any earlier pair of theirs ends. So does, with no `partner`, every offer made to them."""
    if partner == player:
        raise Refusal("bad_message", "A pair takes two people.", "no_such_player")
    wanted = None if partner is None else party.person(partner).id
    for place in party.places:
        if place.wants_partner == player and place.id != wanted:
            party = party.with_place(replace(place, wants_partner=None))
    return party.with_place(replace(party.place(player), wants_partner=wanted))


def to_the_back(party: Party, player: int) -> Party:
    return replace(party, places=tuple(sorted(party.places, key=lambda place: place.id == player)))


def _ready(party: Party) -> list[Place]:
    return [place for place in party.places if not (place.left or place.sitting_out)]


def _line_up(sitters: Sequence[Place], ready: Sequence[Place]) -> LineUp:
    seats = [place if place in ready else None for place in sitters]
    waiting = tuple(place for place in ready if place.is_person and place not in seats)
    return LineUp((*seats, *[None] * (SEATS - len(seats))), waiting)


def _mate(place: Place, among: Sequence[Place]) -> Place | None:
    mates = (p for p in among if p.id == place.wants_partner and p.wants_partner == place.id)
    return next(mates, None)


def _filled(
    rules: Rules, line_up: LineUp, ready: Sequence[Place], giving_way: Sequence[int] = ()
) -> LineUp:
    """People take the empty seats, then the computers', and then those that are `giving_way`."""
    seats, waiting = list(line_up.seats), list(line_up.waiting)

    def seat(place: Place, at: int) -> None:
        ousted, seats[at] = seats[at], place
        waiting.remove(place)
        if ousted and ousted.is_person:
            waiting.append(ousted)

    on_offer = [*_unpeopled(seats), *giving_way]
    for group in in_order(waiting) if rules.partners else [(place,) for place in waiting]:
        # Someone who is back from a break goes back to their own team.
        own = [at for at in _unpeopled(seats) if at % 2 == group[0].team and len(group) == 1]
        taken = own or _seats_for(group, on_offer)
        for place, at in zip(group, taken, strict=False):
            seat(place, at)
            on_offer.remove(at)
    # Rather than leave a seat to a computer, a pair is split, or a loser sits down again.
    for place, at in zip(list(waiting), _unpeopled(seats), strict=False):
        seat(place, at)
    spare = (p for p in ready if p.computer and not p.filler and p not in seats)
    return LineUp(tuple(place or next(spare, None) for place in seats), tuple(waiting))


def _unpeopled(seats: Sequence[Place | None]) -> list[int]:
    ranked = [
        (bool(place and not place.filler), at)
        for at, place in enumerate(seats)
        if not (place and place.is_person)
    ]
    return [at for _, at in sorted(ranked)]


def _seats_for(group: tuple[Place, ...], on_offer: Sequence[int]) -> Sequence[int]:
    if len(group) == 1:
        return on_offer[:1]
    # The team whose second seat comes up first: so losers give way before winners do.
    facing = (
        [(at + 2) % SEATS, at] for n, at in enumerate(on_offer) if (at + 2) % SEATS in on_offer[:n]
    )
    return next(facing, [])
