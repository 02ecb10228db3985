"""The tile tracker: what anyone at the table could have counted for themselves."""

from collections import Counter

from ..computer.knowledge import Knowledge
from ..game.log import Played
from ..game.tiles import sorted_hand
from ..protocol import Tracker
from ..tables.dealing import AnyTable
from ..tables.line_table import LineTable


def track(table: AnyTable) -> Tracker:
    unplayed = Counter(table.game.round.to_shuffle(len(table.hands), table.number))
    unplayed -= Counter(event.tile for event in table.events if isinstance(event, Played))
    lacks = {}
    if isinstance(table, LineTable):
        knowledge = Knowledge(table.seat_view())
        lacks = {player: sorted(knowledge.lacks(player)) for player in table.hands}
    return Tracker(sorted_hand(unplayed.elements()), {p: each for p, each in lacks.items() if each})
