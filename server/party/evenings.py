"""A kept room from one evening to the next."""

from collections.abc import Container, Iterable

from msgspec.structs import replace

from . import course
from .names import clean_name
from .places import without_places
from .settling import played_itself
from .state import Kept, Party

MAX_ROOM_NAME_LENGTH = 30
EVENINGS_APART_SECONDS = 8 * 60 * 60
_USE_NOTED_EVERY_SECONDS = 60 * 60


def is_another_evening(then: float, now: float) -> bool:
    return abs(now - then) >= EVENINGS_APART_SECONDS


def keep(party: Party, typed_name: str, asked_by: str, now: int) -> Party:
    """Keeping a room again only renames it."""
    name = clean_name(typed_name, MAX_ROOM_NAME_LENGTH)
    return replace(party, kept=Kept(name, party.kept.by if party.kept else asked_by, now))


def in_use(party: Party, here: Container[int], now: int, *, only_watched: bool) -> Party:
    """A display can be left on all week, so watching starts an evening but does not prolong one."""
    kept = party.kept
    if kept is None:
        return party
    if is_another_evening(kept.last_used, now):
        party = _new_evening(party, here)
    elif only_watched or abs(now - kept.last_used) < _USE_NOTED_EVERY_SECONDS:
        return party
    return replace(party, kept=replace(kept, last_used=now))


def arrived(party: Party, players: Iterable[int]) -> Party:
    for place in map(party.place, players):
        if place.awaited:
            party = party.with_place(replace(place, awaited=False))
    return party


def is_free_to_take(party: Party, player: int) -> bool:
    """In a kept room a name is enough for a disconnected place, while it has no hand to hide."""
    table = party.round_in_play
    return bool(party.kept) and not (table and player in table.hands)


def _new_evening(party: Party, here: Container[int]) -> Party:
    """Last time's people keep their places only in a match that is worth going on with."""
    for place in party.people():
        party = party.with_place(replace(place, awaited=place.id not in here))
    if party.table and _is_under_way(party):
        in_match = {*party.table.hands, *(person.id for person in party.scorers)}
        bystanders = [p.id for p in party.places if p.awaited and p.id not in in_match]
        party = without_places(party, bystanders)
    else:
        party = course.back_to_lobby(party)
    places = tuple(replace(place, wins=0, streak=0) for place in party.places)
    settings = replace(party.settings, locked=False)
    return replace(party, places=places, settings=settings, former_winners=(), barred=())


def _is_under_way(party: Party) -> bool:
    """A room deals by itself after its last match, often to people who are putting coats on."""
    unattended = played_itself(party)
    is_saved_for_later = party.paused and not unattended
    rounds_played = party.match.rounds_scored - unattended
    return party.phase != "match_over" and (rounds_played > 0 or is_saved_for_later)
