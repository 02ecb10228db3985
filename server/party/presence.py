"""Who is connected. It is never saved: when a room loads, everyone has just dropped."""

from collections.abc import Mapping
from random import Random

from msgspec import Struct

from .state import Party


class Absence(Struct, frozen=True):
    since: float
    first_newcomer: int
    """Players with a lower id were already here when this one dropped."""
    waited_for: bool = False
    """A turn of this absence has already had its full grace time."""


Absences = Mapping[int, Absence]


class Moment(Struct, frozen=True, gc=False):
    """All that a decision may know of the world outside the party."""

    now: float
    absent: Absences
    random: Random


def host_of(party: Party, absent: Absences) -> int | None:
    if party.named_host is not None and party.named_host not in absent:
        return party.named_host
    here = [place.id for place in party.places if place.owners and place.id not in absent]
    return min(here) if here else None
