"""The course of a match: deals, steps, and the way back to the lobby."""

from collections.abc import Sequence

from msgspec.structs import replace

from ..game.log import Drew
from ..game.match import Match
from ..game.refusal import Refusal
from ..game.rules import MIN_PLAYERS
from ..tables.dealing import AnyTable, table_for
from ..tables.table import Table
from . import seating, standings
from .owners import with_owners
from .places import without_places
from .presence import Moment
from .settling import settle
from .showing import with_pause
from .state import Party


def deal(party: Party, moment: Moment) -> Party:
    """Deal the next round, or the first of a new match. A round in play is thrown in."""
    if not seating.can_deal(party, moment.absent):
        message = f"A deal needs {MIN_PLAYERS} connected players, one of them a person."
        raise Refusal("too_few_players", message)
    table, rules = party.table, party.rules_to_deal
    if table is None or party.phase == "match_over":
        party, seats = seating.seat_for_match(_without_no_shows(party), rules, moment)
        party, dealt = _with_no_match(party), table_for(rules).deal(rules, seats, moment.random)
    else:
        party, seats = seating.seat_for_round(party, table, moment)
        party, totals = _with_totals_for(party, table, seats)
        opener, number = party.match.next_opener(table.game, seats), party.match.rounds_scored + 1
        dealt = table_for(rules).deal(rules, seats, moment.random, totals, opener, number)
    for place in party.places:
        if place.was_shared:
            party = party.with_place(replace(place, was_shared=False))
    return advance(with_pause(party, paused=False), dealt)


def advance(party: Party, table: AnyTable) -> Party:
    """Take the table after a move as the party's next step."""
    party = replace(party, table=table, step=party.step + 1, skipping=False)
    return settle(party, table, table.result) if table.result else party


def skip(party: Party, table: AnyTable) -> Party:
    skipped = table.skip()
    goes_on = isinstance(skipped.last, Drew) and not skipped.result
    return replace(advance(party, skipped), skipping=goes_on)


def leave(party: Party, players: Sequence[int], moment: Moment) -> Party:
    """Leaving together is one step at most."""
    for player in players:
        party = _give_up_place(party, player)
    if not party.people():
        return back_to_lobby(replace(party, settings=replace(party.settings, locked=False)))
    before = party.round_in_play
    seated = [player for player in players if before and player in before.hands]
    if not (before and seated):
        return party
    table = before.withdraw(seated, moment.random.choice)
    return replace(party, table=table) if table.log == before.log else advance(party, table)


def back_to_lobby(party: Party) -> Party:
    step = party.step + 1 if party.table else party.step
    party = seating.disband(_with_no_match(_without_no_shows(party)))
    return replace(with_pause(party, paused=False), table=None, step=step, skipping=False)


def _with_no_match(party: Party) -> Party:
    return replace(party, match=Match(), deeds={}, scorers=())


def _without_no_shows(party: Party) -> Party:
    for place in party.people():
        if place.awaited:
            party = _give_up_place(party, place.id)
    return party


def _with_totals_for(party: Party, last: Table, seats: list[int]) -> tuple[Party, dict[int, int]]:
    """Of those who have gone, only the totals that the sheet still shows are carried on."""
    game, before = last.game, last.scores if last.result else last.scores_at_deal
    staying = standings.staying_sides(party, last)
    kept = {*staying, *(person.id for person in party.scorers)}
    totals = {side: total for side, total in before.items() if side in kept}
    start = game.match_end.late_start([totals[side] for side in staying])
    if not start:
        return party, totals
    late = {side: start for side in game.round.sides(seats).values() if side not in totals}
    starts = {side: each for side, each in party.match.late_starts.items() if side in kept} | late
    return replace(party, match=replace(party.match, late_starts=starts)), totals | late


def _give_up_place(party: Party, player: int) -> Party:
    party = with_owners(party, player, ())
    if party.named_host == player:
        party = replace(party, named_host=None)
    if party.table and player in party.table.hands:
        return party.with_place(replace(party.place(player), left=True))
    return without_places(party, [player])
