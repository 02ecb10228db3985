"""What things are worth at each kind of table, as fitted by scripts/fit_weights.py."""

from functools import cache
from importlib.resources import files

import msgspec
from msgspec import Struct

from ..game.rules import Rules
from ..game.seat_view import SeatView


class Weights(Struct, frozen=True):
    hard: dict[str, float]
    habits: dict[str, int]


def weights_for(view: SeatView) -> Weights:
    return fitted()[table_kind(view.rules, len(view.held))]


def table_kind(rules: Rules, players: int) -> str:
    return f"{rules.game} {'partners' if rules.partners else 'duel' if players == 2 else 'crowd'}"


@cache
def fitted() -> dict[str, Weights]:
    data = files(__package__).joinpath("weights.json").read_bytes()
    return msgspec.json.decode(data, type=dict[str, Weights])
