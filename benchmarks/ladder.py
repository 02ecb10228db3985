"""How strong the computers are: python -m benchmarks.ladder matches (or rounds, partners, timing).

Every deal is played twice, with the seats swapped. The two results of such a pair are not
independent, so each interval is worked out from the pairs' averages.
"""

import os
import sys
from collections.abc import Callable
from functools import partial
from itertools import pairwise, product
from math import sqrt
from multiprocessing import get_context
from multiprocessing.pool import Pool
from random import Random
from statistics import fmean, median, stdev
from time import process_time
from typing import get_args

import click

from benchmarks.ladder_play import PLAYERS, Player, play_match, play_round
from domino_party.computer.levels import choose, needs_thought
from domino_party.game.games import GAMES
from domino_party.game.options import changed, default_rules
from domino_party.game.rules import Level, Rules
from domino_party.game.seat_view import Play, SeatView
from domino_party.tables.line_table import LineTable

MATCH_RULES = Rules(opening="winner")
MATCH_PAIRS = [
    ("medium", "easy", 500),
    ("hard", "medium", 500),
    ("expert", "baseline", 500),
    ("master", "baseline", 300),
]
# Four players leave no boneyard, so there Block is the draw game.
TABLES = {
    "draw-2": (Rules("draw", 500), 2),
    "block-2": (Rules("block", 500), 2),
    "fives-2": (Rules("fives", 500), 2),
    "draw-4": (Rules("draw", 500), 4),
    "fives-4": (Rules("fives", 500), 4),
    "draw-partners": (Rules("draw", 500, partners=True), 4),
    "fives-partners": (Rules("fives", 500, partners=True), 4),
    "party-2": (default_rules("party"), 2),
    "party-6": (default_rules("party"), 6),
    "party-12": (default_rules("party"), 12),
}
PAIRS = {"medium": 6000, "hard": 300, "expert": 1200, "master": 300}
PARTY_PAIRS = {
    "party-2": {"medium": 1000, "hard": 300, "expert": 200, "master": 60},
    "party-6": {"medium": 500, "hard": 300, "expert": 60, "master": 20},
    "party-12": {"medium": 300, "hard": 500, "expert": 25, "master": 10},
}
PARTNER_TABLES = {game: (default_rules(game), 4) for game, row in GAMES.items() if row.round.seats}
PARTNER_TABLES["cut-throat"] = changed(default_rules("jamaican"), partners=False), 4
PARTNER_PAIRS = {
    "dominican": {"hard": 400, "master": 130},
    "puerto_rican": {"hard": 400, "master": 130},
    "cuban": {"hard": 600, "master": 220},
    "venezuelan": {"hard": 400, "master": 130},
    "jamaican": {"hard": 400, "master": 200},
    "brazilian": {"hard": 400, "master": 250},
    "cut-throat": {"hard": 400, "master": 800},
}
PARTNER_RUNGS = {"hard": ("hard", "medium"), "master": ("hurried master", "hard")}
LEVELS = get_args(Level)


def seated(level: str, other: str, seats: int, first: int) -> dict[int, Player]:
    """`level` takes every other seat, from `first`."""
    return {seat: PLAYERS[level if seat % 2 == first else other] for seat in range(seats)}


def share_won(level: str, other: str, seed: str) -> float:
    wins = []
    for first in (0, 1):
        *_, last = play_match(MATCH_RULES, seated(level, other, 2, first), seed)
        wins.append(last.scores[first] >= MATCH_RULES.target)
    return fmean(wins)


def points_ahead(level: str, other: str, rules: Rules, seats: int, seed: str) -> float:
    """How many more points in a round a seat of `level` scores than a seat of `other`."""
    deal, leads = LineTable.deal(rules, range(seats), Random(seed)), []
    for first in (0, 1):
        table = play_round(deal, seated(level, other, seats, first), Random(f"{seed} think"))
        points = [table.scores[table.sides()[seat]] for seat in range(seats)]
        leads.append(fmean(points[first::2]) - fmean(points[1 - first :: 2]))
    return fmean(leads)


def workers() -> Pool:
    """Each has one thread, as the server's have. NumPy reads that setting only as it loads."""
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    return get_context("spawn").Pool()


def measure(
    pair: Callable[[str], float], pairs: int, seed: str, skip: int = 0
) -> tuple[float, float, float]:
    """The average over pairs, and its 95% interval. A pair's deals go by seed and number."""
    seeds = [f"{seed} {number}" for number in range(skip, skip + pairs)]
    with workers() as pool:
        results = pool.imap_unordered(pair, seeds, 2)
        with click.progressbar(results, pairs, file=sys.stderr) as progress:
            values = list(progress)
    mean, margin = fmean(values), 1.96 * stdev(values) / sqrt(pairs)
    return mean, mean - margin, mean + margin


level_option = click.option(
    "--level", "levels", type=click.Choice(LEVELS[1:]), multiple=True, default=LEVELS[1:]
)
pairs_option = click.option("--pairs", type=click.IntRange(2), help="Instead of the usual number.")
seed_option = click.option("--seed", default="ladder", help="Tune with another than you report.")


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@level_option
@pairs_option
@click.option(
    "--skip", type=click.IntRange(0), default=0, help="Start after so many pairs, to run a slice."
)
@seed_option
def matches(levels: tuple[str, ...], pairs: int | None, skip: int, seed: str) -> None:
    """The share of two-player matches to 100 that each level wins."""
    for level, other, usual in MATCH_PAIRS:
        if level in levels:
            count = pairs or usual - skip
            if count < 2:
                raise click.UsageError(f"--skip leaves too few of {level}'s {usual} pairs.")
            share, low, high = measure(partial(share_won, level, other), count, seed, skip)
            click.echo(
                f"{level} against {other}, pairs {skip + 1} to {skip + count}:"
                f" {round(2 * count * share)} of {2 * count} matches,"
                f" {share:.1%} ({low:.1%} to {high:.1%})"
            )


@main.command()
@level_option
@click.option("--table", "tables", type=click.Choice(TABLES), multiple=True, default=list(TABLES))
@pairs_option
@seed_option
def rounds(levels: tuple[str, ...], tables: tuple[str, ...], pairs: int | None, seed: str) -> None:
    """The points in a round by which each level beats the one below it."""
    for below, level in pairwise(LEVELS):
        for table in tables if level in levels else ():
            count = pairs or PARTY_PAIRS.get(table, PAIRS)[level]
            _report(level, below, table, count, seed)


@main.command()
@click.option(
    "--level", "levels", type=click.Choice(PARTNER_RUNGS), multiple=True, default=[*PARTNER_RUNGS]
)
@click.option(
    "--table", "tables", type=click.Choice(PARTNER_TABLES), multiple=True, default=[*PARTNER_TABLES]
)
@click.option("--full-effort", is_flag=True, help="Give Master all its play-outs, not a third.")
@pairs_option
@seed_option
def partners(
    levels: tuple[str, ...],
    tables: tuple[str, ...],
    full_effort: bool,
    pairs: int | None,
    seed: str,
) -> None:
    """In each partner game, the points in a round by which Hard beats Medium, and Master Hard."""
    for level, table in product(levels, tables):
        player, other = PARTNER_RUNGS[level]
        count = pairs or PARTNER_PAIRS[table][level]
        _report(level if full_effort else player, other, table, count, seed)


@main.command()
@click.option("--rounds", "count", default=2, help="How many to play at each table.")
def timing(count: int) -> None:
    """The CPU time of Master's moves at its full effort, at each table."""
    with workers() as pool:
        for table in TABLES | PARTNER_TABLES:
            seconds = pool.apply(_thinking_seconds, (table, count))
            click.echo(
                f"{table}: {median(seconds):.2f} s at the median and {max(seconds):.2f} s at most,"
                f" over {len(seconds)} moves"
            )


def _thinking_seconds(table: str, count: int) -> list[float]:
    seconds: list[float] = []

    def timed(view: SeatView, random: Random) -> Play:
        began = process_time()
        play = choose("master", view, random)
        if needs_thought("master", view):
            seconds.append(process_time() - began)
        return play

    rules, seats = (TABLES | PARTNER_TABLES)[table]
    random, players = Random(table), dict.fromkeys(range(seats), timed)
    for _ in range(count):
        play_round(LineTable.deal(rules, range(seats), random, opener=0), players, random)
    return seconds


def _report(level: str, other: str, table: str, pairs: int, seed: str) -> None:
    pair = partial(points_ahead, level, other, *(TABLES | PARTNER_TABLES)[table])
    lead, low, high = measure(pair, pairs, seed)
    click.echo(
        f"{level} against {other}, {table}: {lead:+.3f} ({low:+.3f} to {high:+.3f})"
        f" over {pairs} pairs{'' if low > 0 else ', NOT SHOWN'}"
    )


if __name__ == "__main__":
    main()
