"""The score sheet. It comes from what happened, and not from who is in the room now."""

from ..game.people import Person, SheetSide
from ..protocol import Ref, Sheet
from ..tables.table import Table
from ..tables.train_table import TrainTable
from . import standings
from .state import Party


def sheet_of(party: Party, ref: Ref = None) -> Sheet:
    last = party.last_round
    return Sheet(
        rounds=party.match.sheet,
        last_result=last.result if last else None,
        last_players=last.players if last else (),
        last_winners=last.winners if last else (),
        sides=sides_of(party, party.table) if party.table else [],
        tally=standings.tally(party.former_winners, party.places),
        engines=engines_of(party.table),
        ref=ref,
    )


def engines_of(table: Table | None) -> tuple[int, ...]:
    if not isinstance(table, TrainTable):
        return ()
    return tuple(map(table.game.round.engine, range(1, (table.rules.rounds or 0) + 1)))


def sides_of(party: Party, table: Table) -> list[SheetSide]:
    members: dict[int, list[Person]] = {}
    for place in party.places:
        side = standings.side_in_match(place, table)
        if side is not None:
            members.setdefault(side, []).append(Person(place.id, place.name, place.badge))
    for person in party.scorers:
        members.setdefault(person.id, [person])
    ranks, in_play = standings.ranks(party, table), {} if table.result else table.gains()
    return [
        SheetSide(
            side,
            people,
            table.scores[side],
            ranks.get(side),
            in_play.get(side),
            party.match.late_starts.get(side, 0),
        )
        for side, people in sorted(members.items())
    ]
