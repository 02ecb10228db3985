"""Who stands where, in the match and over the night."""

from collections.abc import Iterable

from ..game.people import Winner
from ..tables.table import Table
from .names import look_alike
from .state import Party, Place

MOST_WINNERS = 24


def side_in_match(place: Place, table: Table) -> int | None:
    """None for someone who has not been dealt into the match yet."""
    side = place.team if table.rules.partners else place.id
    return side if side in table.scores else None


def staying_sides(party: Party, table: Table) -> list[int]:
    """A team stays for as long as the match does, since computers fill it. So does a winner."""
    here = (place for place in party.places if table.rules.partners or not place.left)
    sides = (*party.match.winning_sides, *(side_in_match(place, table) for place in here))
    return list(dict.fromkeys(side for side in sides if side is not None))


def ranks(party: Party, table: Table) -> dict[int, int]:
    """By side."""
    totals = {side: table.scores[side] for side in staying_sides(party, table)}
    return table.game.match_end.ranks(totals)


def match_winners(party: Party) -> tuple[int, ...]:
    """As they were when it was won."""
    return party.last_round.winners if party.last_round and party.match.winning_sides else ()


def tally(earlier: Iterable[Winner], places: Iterable[Place]) -> tuple[Winner, ...]:
    """With these places' wins added, the most first. A name that comes back keeps its wins."""
    winners = list(earlier)
    for place in places:
        same = [winner for winner in winners if look_alike(winner.name, place.name)]
        if wins := place.wins + sum(winner.wins for winner in same):
            winners = [winner for winner in winners if winner not in same]
            winners.append(Winner(place.name, place.badge, wins))
    return tuple(sorted(winners, key=lambda winner: -winner.wins)[:MOST_WINNERS])
