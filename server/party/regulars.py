"""A room's regulars: whom a finished match counts for, and how they stand."""

from msgspec.structs import replace

from ..game.history import Count, MatchResult, Regular, Roster
from ..game.people import Person
from ..game.refusal import Refusal
from ..tables.table import Table
from .evenings import is_another_evening
from .names import look
from .sheet import engines_of, sides_of
from .standings import match_winners
from .state import Party

MOST_REGULARS = 200


def with_match(roster: Roster, party: Party, table: Table, now: int) -> tuple[Roster, MatchResult]:
    """The match that has just been won. Leaving it early counts as losing, but makes no regular."""
    sides, winners = sides_of(party, table), match_winners(party)
    computers = {place.id: place.computer for place in party.places if place.computer}
    finishers = {place.id for place in party.people()}
    known = {look(regular.name): regular for regular in _as_of(roster, now)}
    players = [member for side in sides for member in side.members if member.id not in computers]
    # Someone who left and came back has had two places, and counts by the later one.
    counted = {look(player.name): player for player in sorted(players, key=lambda each: each.id)}
    for name, player in counted.items():
        if name in known or player.id in finishers:
            known[name] = _after_match(known.get(name), player, now, won=player.id in winners)
    regulars = {each.id: known[name].id for each in players if (name := look(each.name)) in known}
    latest = sorted(known.values(), key=lambda regular: -regular.last_played)[:MOST_REGULARS]
    result = MatchResult(
        party.matches,
        now,
        table.rules,
        party.match.sheet,
        sides,
        winners,
        computers,
        regulars,
        engines_of(table),
        table.is_doubled,
    )
    return Roster(tuple(latest), now), result


def renamed(roster: Roster, old: str, new: str) -> Roster:
    """Results follow a new name, unless it is another regular's: then the player is that one."""
    known = {look(regular.name): regular for regular in roster.regulars}
    regular = known.get(look(old))
    if regular is None or known.get(look(new), regular) is not regular:
        return roster
    known[look(old)] = replace(regular, name=new)
    return replace(roster, regulars=tuple(known.values()))


def without(roster: Roster, regular: int) -> Roster:
    others = tuple(each for each in roster.regulars if each.id != regular)
    if others == roster.regulars:
        raise Refusal("bad_message", f"There is no regular {regular} here.", "no_such_player")
    return replace(roster, regulars=others)


def standings(roster: Roster, now: float) -> list[Regular]:
    """The most wins first, and among equals whoever needed fewer matches."""
    return sorted(_as_of(roster, now), key=lambda each: (-each.all_time.won, each.all_time.played))


def _as_of(roster: Roster, now: float) -> tuple[Regular, ...]:
    if is_another_evening(roster.last_match, now):
        return tuple(replace(regular, tonight=Count()) for regular in roster.regulars)
    return roster.regulars


def _after_match(regular: Regular | None, player: Person, now: int, *, won: bool) -> Regular:
    before = regular or Regular(player.id, player.name, player.badge, now)
    counts = (Count(each.played + 1, each.won + won) for each in (before.tonight, before.all_time))
    return Regular(before.id, player.name, player.badge, now, *counts)
