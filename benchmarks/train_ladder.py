"""How strong the computers are at Mexican Train: python -m benchmarks.train_ladder"""

from functools import partial
from itertools import pairwise
from random import Random
from statistics import fmean

import click

from benchmarks.ladder import measure, seed_option
from benchmarks.ladder_play import play_round
from domino_party.computer.trains.levels import choose
from domino_party.game.options import default_rules
from domino_party.game.rules import TRAIN_LEVELS, Level
from domino_party.tables.train_table import TrainTable

SEATS = (2, 6, 12)
PAIRS: dict[Level, int] = {"medium": 4000, "hard": 400}


def points_saved(level: Level, other: Level, seats: int, seed: str) -> float:
    """How many fewer points in a round a seat of `level` takes than a seat of `other`."""
    deal, saved = TrainTable.deal(default_rules("mexican_train"), range(seats), Random(seed)), []
    for first in (0, 1):
        players = {s: partial(choose, level if s % 2 == first else other) for s in range(seats)}
        table = play_round(deal, players, Random(f"{seed} think"))
        points = list(table.scores.values())
        saved.append(fmean(points[1 - first :: 2]) - fmean(points[first::2]))
    return fmean(saved)


@click.command(help=__doc__)
@seed_option
def main(seed: str) -> None:
    for below, level in pairwise(TRAIN_LEVELS):
        for seats in SEATS:
            lead, low, high = measure(
                partial(points_saved, level, below, seats), PAIRS[level], seed
            )
            click.echo(
                f"{level} against {below}, {seats} seats: {lead:+.1f} ({low:+.1f} to {high:+.1f})"
                f" over {PAIRS[level]} pairs{'' if low > 0 else ', NOT SHOWN'}"
            )


if __name__ == "__main__":
    main()
