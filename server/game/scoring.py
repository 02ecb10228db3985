"""Who wins a round, and by how much."""

from collections.abc import Collection, Mapping
from typing import Literal

from msgspec import Struct

from .line import Line
from .rules import Rules
from .tiles import Hand, pips

Hands = Mapping[int, Hand]
ResultKind = Literal["domino", "blocked", "target", "abandoned"]


class Revealed(Struct, frozen=True):
    player: int
    hand: Hand
    pips: int


class Result(Struct, frozen=True):
    """`points` is `counted` less `deducted`, never below 0, and rounded in All Fives."""

    kind: ResultKind
    winner: int | None
    points: int
    counted: int
    deducted: int
    hands: tuple[Revealed, ...]


def sides(seats: Collection[int], rules: Rules) -> dict[int, int]:
    """Each player's side: team 0 or 1 for partners, and otherwise their own id."""
    return {player: seat % 2 if rules.partners else player for seat, player in enumerate(seats)}


def ends_points(line: Line, rules: Rules) -> int:
    """What a play that leaves this line scores at once."""
    if rules.game != "fives":
        return 0
    total = line.ends_sum()
    return 0 if total % 5 else total


def domino(hands: Hands, winner: int, rules: Rules) -> Result:
    held = _pips_by_side(hands, rules)
    counted = sum(held.values()) - held[sides(hands, rules)[winner]]
    return Result("domino", winner, _rounded(counted, rules), counted, 0, _reveal(hands))


def blocked(hands: Hands, contenders: Collection[int], rules: Rules) -> Result:
    """Only `contenders` can win, but every hand is counted."""
    side_of, held = sides(hands, rules), _pips_by_side(hands, rules)
    lowest = min(held[side_of[player]] for player in contenders)
    leaders = [player for player in contenders if held[side_of[player]] == lowest]
    if len({side_of[player] for player in leaders}) > 1:
        return unscored("blocked", hands)
    winner = min(leaders, key=lambda player: pips(hands[player]))
    counted = sum(held.values()) - lowest
    points = _rounded(max(0, counted - lowest), rules)
    return Result("blocked", winner, points, counted, lowest, _reveal(hands))


def unscored(kind: ResultKind, hands: Hands, winner: int | None = None) -> Result:
    return Result(kind, winner, 0, 0, 0, _reveal(hands))


def _pips_by_side(hands: Hands, rules: Rules) -> dict[int, int]:
    held: dict[int, int] = {}
    for player, side in sides(hands, rules).items():
        held[side] = held.get(side, 0) + pips(hands[player])
    return held


def _rounded(points: int, rules: Rules) -> int:
    return 5 * round(points / 5) if rules.game == "fives" else points


def _reveal(hands: Hands) -> tuple[Revealed, ...]:
    return tuple(Revealed(player, hand, pips(hand)) for player, hand in hands.items())
