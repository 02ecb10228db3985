"""How right the review is, and how quick: python -m benchmarks.review accuracy (or timing).

The search can't be its own judge. So each endgame is solved here, by plain minimax, in every
deal that fits what the player had seen. A play's worth is its average over those deals.
"""

import time
from collections import Counter
from collections.abc import Iterator
from itertools import combinations, count, islice
from random import Random
from statistics import fmean, median
from unittest.mock import patch

import click
from msgspec.structs import replace

from domino_party.computer.levels import choose
from domino_party.computer.options import distinct_plays
from domino_party.game.log import Passed, Played
from domino_party.game.options import changed
from domino_party.game.rules import Rules
from domino_party.game.seat_view import Play
from domino_party.game.tiles import Hand, Tile, sorted_hand
from domino_party.review.verdicts import judge
from domino_party.tables.line_table import LineTable

from .report import echo_table

BLUNDER = 5
MOST_HIDDEN, MOST_HELD = 7, 4
ENDGAMES = 100
# Two sides, so that minimax is exact, and no boneyard, so that a deal is the hands alone.
TABLES = {
    "Partners": changed(Rules(), partners=True, target=500),
    "All Fives, partners": changed(Rules(), "fives", partners=True, target=500),
    "Dominican": changed(Rules(), "dominican", target=500),
}
TIMED = {
    "Draw, two": (Rules(), 2),
    "All Fives, two": (changed(Rules(), "fives"), 2),
    "Dominican": (changed(Rules(), "dominican"), 4),
    "Cuban": (changed(Rules(), "cuban"), 4),
    "Party, twelve": (changed(Rules(), "party"), 12),
}
TIMED_ROUNDS = 10


def turns(rules: Rules, seats: int, seed: str) -> Iterator[tuple[LineTable, Play]]:
    """The real choices of a round among Medium computers."""
    random = Random(seed)
    table = LineTable.deal(rules, range(seats), random, opener=0)
    while table.result is None:
        view = table.seat_view()
        play = choose("medium", view, random) if view.plays else None
        if play and len(distinct_plays(view)) > 1:
            yield table, play
        table = table.make(play)


def endgames(rules: Rules, seed: str) -> Iterator[LineTable]:
    """From each round, the first choice that is small enough."""
    for number in count():
        for table, _ in turns(rules, 4, f"{seed} {number}"):
            own = len(table.hands[table.turn])
            if own <= MOST_HELD and sum(map(len, table.hands.values())) - own <= MOST_HIDDEN:
                yield table
                break


def deals_that_fit(table: LineTable) -> Iterator[dict[int, Hand]]:
    lacks: dict[int, set[int]] = {player: set() for player in table.hands}
    line = None
    for event in table.events:
        if isinstance(event, Played):
            line = table.game.round.lay(line, event.tile, event.end)
        elif line and isinstance(event, Passed):
            lacks[event.player].update(line.ends().values())

    def share(tiles: set[Tile], players: list[int]) -> Iterator[dict[int, Hand]]:
        if not players:
            yield {}
            return
        player, *rest = players
        allowed = sorted(tile for tile in tiles if lacks[player].isdisjoint(tile))
        for hand in combinations(allowed, len(table.hands[player])):
            for others in share(tiles - set(hand), rest):
                yield {player: sorted_hand(hand), **others}

    others = [player for player in table.hands if player != table.turn]
    hidden = {tile for player in others for tile in table.hands[player]}
    return (table.hands | hands for hands in share(hidden, others))


def best_lead(table: LineTable, side: int) -> int:
    if table.result:
        return table.scores[side] - table.scores[1 - side]
    pick = max if table.sides()[table.turn] == side else min
    moves: tuple[Play | None, ...] = table.plays() or (None,)
    return pick(best_lead(table.make(move), side) for move in moves)


def worths(table: LineTable) -> dict[Play, float]:
    deals, side = (
        [replace(table, hands=hands) for hands in deals_that_fit(table)],
        table.sides()[table.turn],
    )
    plays = distinct_plays(table.seat_view())
    return {play: fmean(best_lead(deal.make(play), side) for deal in deals) for play in plays}


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.option("--endgames", "size", default=ENDGAMES, help="At each table.")
@click.option("--seed", default="review", help="Tune with another than you report.")
def accuracy(size: int, seed: str) -> None:
    """How many blunders are flagged, and how many best plays. Every play of each is tried."""
    rows, total = [], Counter[str]()
    for name, rules in TABLES.items():
        tally = Counter[str]()
        for table in islice(endgames(rules, seed), size):
            worth = worths(table)
            for play, own in worth.items():
                loss = max(worth.values()) - own
                if kind := "blunder" if loss >= BLUNDER else "best" if loss < 1e-9 else "":
                    tally[kind] += 1
                    tally[f"{kind} flagged"] += _is_flagged(table, play)
                    with patch("domino_party.review.endgames.MOST_TILES", 0):
                        tally[f"{kind} flagged unsolved"] += _is_flagged(table, play)
        total += tally
        rows.append(_row(name, tally))
    heading = "Table | Blunders | Flagged | Unsolved | Best plays | Flagged | Unsolved"
    echo_table(heading, [*rows, _row("All", total)])


@main.command()
def timing() -> None:
    """The processor time of reviewing one player's round."""
    rows = []
    for name, (rules, seats) in TIMED.items():
        seconds = []
        for number in range(TIMED_ROUNDS):
            own = [turn for turn in turns(rules, seats, f"timing {number}") if turn[0].turn == 0]
            began = time.process_time()
            for table, play in own:
                judge(table.rules, table.seat_view(), play)
            seconds.append(time.process_time() - began)
        rows.append(f"{name} | {median(seconds):.2f} s | {max(seconds):.2f} s")
    echo_table("Table | Median | Worst", rows)


def _is_flagged(table: LineTable, play: Play) -> bool:
    return judge(table.rules, table.seat_view(), play).better is not None


def _row(name: str, tally: Counter[str]) -> str:
    cells = [name]
    for kind in ("blunder", "best"):
        flagged = (tally[f"{kind} {how}"] for how in ("flagged", "flagged unsolved"))
        cells += [str(tally[kind]), *(f"{part / tally[kind]:.1%}" for part in flagged)]
    return " | ".join(cells)


if __name__ == "__main__":
    main()
