"""Building a round again from its record."""

from collections.abc import Iterator
from itertools import accumulate

from ..game.log import Dealt, Drew, HandedOver, Passed, Played, Skipped
from ..game.record import Event, GivenUp, Left, Record
from .dealing import AnyTable, table_for


def replay(record: Record) -> Iterator[AnyTable]:
    """The table as it was dealt, and then after each event."""
    first, *events = record.events
    assert isinstance(first, Dealt)
    dealt = table_for(record.rules).begin(
        record.rules, record.scores, record.deal, first, record.number
    )
    return accumulate(events, _apply, initial=dealt)


def _apply(table: AnyTable, event: Event) -> AnyTable:
    match event:
        case Played(tile=tile, end=end, auto=auto):
            return table.play(tile, end, auto=auto)
        case Drew(auto=auto):
            return table.draw(auto=auto)
        case Passed(auto=auto):
            return table.pass_turn(auto=auto)
        case Skipped():
            return table.skip()
        case HandedOver():
            return table.hand_over()
        case Left(players=players, opener=opener):
            return table.withdraw(players, lambda holders: holders[0] if opener is None else opener)
        case GivenUp():
            return table.give_up()
    raise ValueError(f"{event} can't happen in mid-round.")
