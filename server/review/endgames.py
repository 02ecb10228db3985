"""The last few tiles, where every way of playing an imagined deal can be tried."""

from math import inf

from ..computer.aims import worth_of_a_point
from ..game.rules import Rules
from ..game.seat_view import Play, SeatView
from ..game.tiles import Hand
from ..tables.line_table import LineTable

MOST_TILES = 11


def is_solvable(view: SeatView) -> bool:
    """With tiles out of play, a solution that sees them all would flatter the rival too much."""
    played = view.game.round
    tiles_are_in_hands = not view.boneyard and (played.draws or not played.undealt(len(view.held)))
    two_sides = len({*played.sides(view.held).values()}) == 2
    return tiles_are_in_hands and two_sides and sum(view.held.values()) <= MOST_TILES


class Solver:
    """Its tables are built from a seat's view and imagined hands, never from the real ones."""

    def __init__(self, rules: Rules, view: SeatView) -> None:
        self.positions = 0
        """How many it has looked at."""
        self._rules, self._view = rules, view
        self._sides = view.game.round.sides(view.held)
        self._side = self._sides[view.player]
        [self._rival] = {*self._sides.values()} - {self._side}

    def leads(self, plays: list[Play], hands: dict[int, Hand]) -> list[float]:
        """How far ahead each play ends the round, if both sides then play their best."""
        view = self._view
        table = LineTable(
            self._rules,
            hands,
            (),
            view.scores,
            view.scores,
            view.player,
            view.log,
            number=view.number,
            withdrawn=view.withdrawn,
            outs=tuple(player for player, held in view.held.items() if not held),
            line=view.line,
            last_lap=view.last_lap,
        )
        return [self._best(table.make(play), -inf, inf) for play in plays]

    def _best(self, table: LineTable, least: float, most: float) -> float:
        """Alpha-beta: the lead is sure to be between `least` and `most`, or not to matter."""
        self.positions += 1
        if table.result:
            lead = table.scores[self._side] - table.scores[self._rival]
            return lead * worth_of_a_point(table.game)
        is_ours = self._sides[table.turn] == self._side
        moves: tuple[Play | None, ...] = table.plays() or (None,)
        for move in moves:
            found = self._best(table.make(move), least, most)
            least, most = (max(least, found), most) if is_ours else (least, min(most, found))
            if least >= most:
                break
        return least if is_ours else most
