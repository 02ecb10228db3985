"""How long a match lasts, as measured by scripts/measure_match_length.py."""

from functools import cache
from importlib.resources import files

import msgspec

from .rules import Rules, seats_for

Lengths = dict[str, dict[int, int]]


def rounds_per_target(rules: Rules, players: int) -> dict[int, int]:
    """About how many rounds each target takes."""
    return dict(_measured()[table_name(rules, seats_for(rules, players))])


def table_name(rules: Rules, seats: int) -> str:
    return f"{rules.game} {seats} {'partners' if rules.partners else 'players'}"


@cache
def _measured() -> Lengths:
    data = files(__package__).joinpath("match_length.json").read_bytes()
    return msgspec.json.decode(data, type=Lengths)
