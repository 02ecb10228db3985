"""Rounds and matches between computers on the real table."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from random import Random
from typing import Any, get_args

import numpy as np

from domino_party.computer.knowledge import Knowledge
from domino_party.computer.levels import MASTER_EFFORT, choose
from domino_party.computer.options import distinct_plays
from domino_party.computer.search.arrays import Array
from domino_party.computer.search.deals import imagine
from domino_party.computer.search.imagined_rounds import Turn
from domino_party.computer.search.match_odds import leads
from domino_party.computer.search.play_out import PlayOuts
from domino_party.game.games import game_of
from domino_party.game.match import Match
from domino_party.game.rules import Level, Rules
from domino_party.game.seat_view import Play, SeatView
from domino_party.tables.dealing import table_for
from domino_party.tables.table import Table

Player = Callable[[Any, Random], Play]
"""It is given the view of its kind of table."""

BASELINE_DEALS = 40


def baseline(view: SeatView, random: Random) -> Play:
    """Expert at its plainest: deals drawn uniformly, and played out heaviest tile first."""
    plays = distinct_plays(view)
    if len(plays) == 1:
        return plays[0]
    knowledge = Knowledge(view)
    for slots in knowledge.slots.values():
        for slot in slots:
            slot.could_be = knowledge.any_tile
    deals = imagine(knowledge, BASELINE_DEALS, np.random.default_rng(random.getrandbits(64)))
    scores = PlayOuts(knowledge, _heaviest_first).outcomes(plays, deals).scores
    return plays[int(leads(scores, knowledge).mean(1).argmax())]


def _heaviest_first(turn: Turn) -> Array:
    inner, outer = turn.ends[:, None], turn.packing.numbers
    weight: Array = (inner + outer) * len(outer) + np.maximum(inner, outer)
    return weight


PLAYERS: dict[str, Player] = {level: partial(choose, level) for level in get_args(Level)}
PLAYERS["baseline"] = baseline
PLAYERS["hurried master"] = partial(choose, "master", effort=MASTER_EFFORT // 3)


def play_round(
    table: Table, players: Mapping[int, Player], random: Random, have_won: tuple[int, ...] = ()
) -> Table:
    while table.result is None:
        view = table.seat_view(have_won)
        table = table.make(players[table.turn](view, random) if view.plays else None)
    return table


def play_match(rules: Rules, players: Mapping[int, Player], seed: str) -> Iterator[Table]:
    """Each round as it ends. A seed gives the same deals, however the rounds are played."""
    game, seats, match = game_of(rules), list(players), Match()
    scores: dict[int, int] = {}
    while not match.winning_sides:
        done, opener = match.rounds_scored, match.next_opener(game, seats)
        dealt = table_for(rules).deal(
            rules, seats, Random(f"{seed} deal {done}"), scores, opener, done + 1
        )
        table = play_round(dealt, players, Random(f"{seed} think {done}"), match.have_won)
        yield table
        assert table.result
        scores = table.scores
        match = match.after(game, table.result, table.opener, table.gains(), scores, scores)
        if match.just_wiped:
            scores = {}
