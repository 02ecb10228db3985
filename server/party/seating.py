"""Who is dealt in, and where they sit."""

from collections.abc import Sequence

from msgspec.structs import replace

from ..game.games import game_of
from ..game.rules import MAX_PLAYERS, MIN_PLAYERS, Level, Rules
from ..tables.table import Table
from . import queue
from .badges import with_distinct_badges
from .places import add_computer, as_arranged, drop_surplus_computers, without_places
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
        and (not place.filler or _has_fillers(party.rules_to_deal))
    ]
    return len(ready) >= MIN_PLAYERS and any(place.is_person for place in ready)


def lobby_line_up(party: Party) -> list[Place]:
    """Those whom the lobby shows in seats. A phone that falls asleep must not redraw the teams."""
    return [place for place in party.places if not place.sitting_out]


def disband(party: Party) -> Party:
    """Forget the teams of a match, the computers that filled them, and those who left it."""
    party = without_places(party, (p.id for p in party.places if p.filler or p.left))
    for place in party.places:
        if place.team is not None:
            party = party.with_place(replace(place, team=None))
    return drop_surplus_computers(party)


def seat_for_match(party: Party, rules: Rules, moment: Moment) -> tuple[Party, list[int]]:
    if queue.is_in_force(party):
        four = queue.for_match(party, party.match.winning_sides)
        return _seat_four(party, rules, four, moment, afresh=True)
    party = disband(party)
    if not rules.partners:
        return _seat_singles(party, moment)
    players = _dealt_in(party, moment)
    line_up = players if party.table else lobby_line_up(party)
    for seat, place in enumerate(line_up):
        party = party.with_place(replace(place, team=seat % 2))
    seats = [place if place in players else None for place in line_up]
    size = game_of(rules).round.seats_for(len(seats))
    return _seat_teams(party, [*seats, *[None] * (size - len(seats))])


def seat_for_round(party: Party, table: Table, moment: Moment) -> tuple[Party, list[int]]:
    if queue.is_in_force(party):
        return _seat_four(party, table.rules, queue.as_seated(party, table), moment, afresh=False)
    if not table.rules.partners:
        return _seat_singles(disband(party), moment)
    players = _dealt_in(party, moment)
    seats = [place if place in players else None for place in as_arranged(party, table)]
    resting = [place.team for place in party.people() if place not in players]
    waiting = [place for place in players if place.id not in table.hands]
    for place in sorted(waiting, key=lambda place: (not place.is_person, place.team is None)):
        index = _seat_for(place, seats, resting)
        # Until a round has been scored, both teams can grow for those who came late.
        if index is None and not party.match.sheet and len(seats) < MAX_PLAYERS:
            seats += [None, None]
            index = _seat_for(place, seats, resting)
        if index is not None:
            ousted, seats[index] = seats[index], place
            party = without_places(party, [ousted.id] if ousted else [])
    return _seat_teams(without_places(party, (p.id for p in party.places if p.left)), seats)


def _dealt_in(party: Party, moment: Moment) -> list[Place]:
    return [place for place in party.places if _is_dealt_in(place, party, moment)]


def _is_dealt_in(place: Place, party: Party, moment: Moment) -> bool:
    absence = moment.absent.get(place.id)
    long_gone = absence is not None and moment.now - absence.since >= DOZE_SECONDS
    return not (place.left or place.sitting_out) and (
        not long_gone or party.settings.absent == "computer"
    )


def _seat_singles(party: Party, moment: Moment) -> tuple[Party, list[int]]:
    seats = [place.id for place in _dealt_in(party, moment)]
    return with_distinct_badges(party, seats), seats


def _seat_four(
    party: Party, rules: Rules, line_up: queue.LineUp, moment: Moment, *, afresh: bool
) -> tuple[Party, list[int]]:
    """A computer that has given way goes. So do the fillers, when a match starts `afresh`."""
    here = [place for place in _dealt_in(party, moment) if not (afresh and place.filler)]
    line_up = queue.without_the_missing(rules, line_up, here)
    sat = party.table.hands if party.table else {}
    seats = [
        replace(place, sat_down=party.step, streak=0) if place and place.id not in sat else place
        for place in line_up.seats
    ]
    staying = {place.id for place in (*seats, *party.people()) if place}
    gone = [p.id for p in party.places if p.id not in staying and (p.id in sat or p.left)]
    party = without_places(party, gone)
    # Someone on a break is still of their team for as long as a computer keeps their seat.
    kept = {at % 2 for at, place in enumerate(seats) if not (afresh or (place and place.is_person))}
    order = {place.id: at for at, place in enumerate(line_up.waiting)}
    others = sorted(party.places, key=lambda place: order.get(place.id, len(order)))
    others = [place if place.team in kept else replace(place, team=None) for place in others]
    if not _has_fillers(rules):
        seats = [place for place in seats if place]
    return _seat_teams(replace(party, places=tuple(others)), seats, teams=rules.partners)


def _has_fillers(rules: Rules) -> bool:
    return rules.partners or bool(game_of(rules).round.seats)


def _seat_teams(party: Party, seats: Seats, *, teams: bool = True) -> tuple[Party, list[int]]:
    """Put computers in the empty seats, and give everyone their seat's team."""
    levels = [place.computer for place in party.places if place.computer]
    seated = []
    for index, place in enumerate(seats):
        if place is None:
            party = add_computer(party, levels[-1] if levels else _FILLER_LEVEL, filler=True)
        seated.append(replace(place or party.places[-1], team=index % 2 if teams else None))
    ids = [place.id for place in seated]
    others = [place for place in party.places if place.id not in ids]
    return with_distinct_badges(replace(party, places=(*seated, *others)), ids), ids


def _seat_for(newcomer: Place, seats: Seats, resting: Sequence[int | None]) -> int | None:
    """An empty seat, else a filler's, else for a person any computer's. Teams are for a match.

    `resting` has the team of each person who sits this round out. A seat is kept for each.
    """
    offers = []
    for team in (0, 1) if newcomer.team is None else (newcomer.team,):
        sitters = list(enumerate(seats))[team::2]
        free = [(int(bool(sitter)), at) for at, sitter in sitters if not sitter or sitter.filler]
        if newcomer.team is not None or len(free) > resting.count(team):
            offers += free
        if newcomer.is_person:
            offers += [(2, at) for at, sitter in sitters if sitter and _is_chosen_computer(sitter)]
    return min(offers)[1] if offers else None


def _is_chosen_computer(place: Place) -> bool:
    return not (place.is_person or place.filler)
