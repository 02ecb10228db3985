"""Fits server/computer/search/instinct.json: python -m scripts.fit_instinct

A network starts knowing nothing, and plays rounds against itself and against the play-outs' habits.
It learns to value each position as the best play of its next turn was valued, corrected by how the
round then went: Q(lambda), with Adam.
"""

from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

import click
import msgspec
import numpy as np
from msgspec.structs import replace
from numpy.random import Generator

from domino_party.computer.knowledge import Knowledge
from domino_party.computer.search.arrays import Array
from domino_party.computer.search.deals import imagine
from domino_party.computer.search.habits import liking
from domino_party.computer.search.imagined_rounds import Boneyards, Policy, Rounds, Turn
from domino_party.computer.search.instinct import (
    POINTS_PER_VALUE,
    Instinct,
    distinct_places,
    places_of,
)
from domino_party.computer.search.play_out import PlayOuts
from domino_party.computer.search.positions import Positions, positions_after
from domino_party.computer.weights import weights_for
from domino_party.game.rules import Rules
from domino_party.tables.line_table import LineTable

INSTINCT = Path(__file__).parent.parent / "server/computer/search/instinct.json"
VIEW = LineTable.deal(Rules("draw", 1000), range(2), Random(0), opener=0).seat_view()
"""It gives the rules and the seats. Its tiles are dealt afresh."""
HABITS = partial(liking, weights_for(VIEW).habits)
WIDTHS = (32, 64, 32)
ROUNDS_A_LESSON = 1500
POSITIONS_A_STEP = 512
RATE = 0.008
HINDSIGHT = 0.3
"""Lambda: how much of a later turn's surprise is put down to this one."""
EXPLORATION = 0.1
"""How often a play is chosen carelessly, so that poor positions are studied too."""


class Practice(PlayOuts):
    """Whole rounds between two policies. Seat 0 opens, with any tile."""

    def __init__(self, opener: Policy, other: Policy) -> None:
        super().__init__(Knowledge(VIEW), other, own=opener)

    def leads(self, count: int, generator: Generator) -> Array:
        """By seat and round."""
        view, packing = self._view, self._packing
        order = np.arange(len(packing.tiles))[:, None].repeat(count, 1)
        dealt, undealt = np.split(generator.permuted(order, axis=0), [2 * len(view.hand)])
        opening, *kept = np.split(dealt, [1, len(view.hand)])
        *hands, rest = (packing.rows[pile].sum(0, np.int16).T for pile in (*kept, undealt))
        unlaid = np.ascontiguousarray(sum(hands, rest))
        rounds = replace(
            self.after([view.plays[0]], imagine(self._knowledge, count, generator)),
            hands=np.array(hands, order="C"),
            ends=np.array(packing.tiles, np.int16).T.take(opening[0], -1),
            unlaid=unlaid,
            unplayed=np.bitwise_count(unlaid).astype(np.int16),
        )
        scores = self.finish(rounds, Boneyards(undealt[: view.boneyard], packing)).scores
        leads: Array = scores - scores[::-1]
        return leads

    def take_turn(self, rounds: Rounds, player: int, boneyards: Boneyards) -> None:
        self.on_turn = player, rounds.index
        super().take_turn(rounds, player, boneyards)


class Choices(NamedTuple):
    """What one seat chose at one turn of many rounds."""

    seat: int
    rounds: Array
    positions: Positions
    values: Array
    best_values: Array


class Pupil:
    def __init__(self, generator: Generator) -> None:
        self._generator = generator
        self._choices: list[Choices] = []
        self._steps = 0
        self.instinct = Instinct([])

    def lesson(self, opener: Policy | None, other: Policy | None, rate: float) -> None:
        """It takes the seats for which no policy is given."""
        self._practice = Practice(opener or self._choose, other or self._choose)
        leads = self._practice.leads(ROUNDS_A_LESSON, self._generator)
        worth, targets = (leads / POINTS_PER_VALUE).astype(np.float32), []
        latest_first, self._choices = self._choices[::-1], []
        for seat, rounds, _, values, best_values in latest_first:
            targets.append(worth[seat, rounds])
            worth[seat, rounds] = best_values + HINDSIGHT * (targets[-1] - values)
        positions = Positions.joined([choices.positions for choices in latest_first])
        wanted = np.concatenate(targets)
        order = self._generator.permutation(len(wanted))
        for some in np.array_split(order, len(order) // POSITIONS_A_STEP):
            self._step(gradients(self.instinct, positions.take(some), wanted[some]), rate)

    def _choose(self, turn: Turn) -> Array:
        """A `Policy` that keeps its choices."""
        legal = distinct_places(turn)
        places, live = places_of(legal), np.flatnonzero(legal.any((0, 1)))
        positions = positions_after(turn, *places)
        if not self.instinct.layers:
            self._begin(positions)
        values = self.instinct.values(positions)
        careless = self._generator.random(legal.shape[-1]) < EXPLORATION
        whims = self._generator.gumbel(size=len(values)) * np.where(careless, 0.3, 0.01)[places[-1]]
        chosen, best = (_best(each, places[-1]) for each in (values + whims, values))
        seat, index = self._practice.on_turn
        made = Choices(seat, index[live], positions.take(chosen), values[chosen], values[best])
        self._choices.append(made)
        liked = np.zeros(legal.shape, np.int16)
        liked[tuple(axis[chosen] for axis in places)] = 1
        return liked

    def _begin(self, positions: Positions) -> None:
        inputs = len(positions.by_number), WIDTHS[0] + len(positions.overall), *WIDTHS[1:]
        shapes = zip((*WIDTHS, 1), inputs, strict=True)
        for shape, size in zip(shapes, (0.4, 1, 1.4, 0.5), strict=True):
            layer = self._generator.normal(0, size / np.sqrt(shape[1]), shape)
            self.instinct.layers.append(layer.astype(np.float32))
        self._moments = [np.zeros((2, *layer.shape)) for layer in self.instinct.layers]

    def _step(self, slopes: list[Array], rate: float) -> None:
        self._steps += 1
        warmth = min(1, self._steps / 200)
        layers = zip(self.instinct.layers, self._moments, slopes, strict=True)
        for layer, (mean, square), slope in layers:
            mean += 0.1 * (slope + 1e-12 - mean)
            square += 0.01 * (slope**2 + 1e-12 - square)
            layer -= rate * warmth * mean / np.sqrt(square)


def gradients(instinct: Instinct, positions: Positions, wanted: Array) -> list[Array]:
    """By layer, of half the mean squared error."""
    each, *inputs, values = instinct.activity(positions)
    error, slopes = (values - wanted) / len(wanted), []
    for layer, given in zip(instinct.layers[:0:-1], inputs[::-1], strict=True):
        slopes.append(error @ given.T)
        error = layer.T @ error * (given > 0)
    by_number = error[: len(each), None] * (each > 0).reshape(len(each), -1, len(wanted))
    measures = positions.by_number.reshape(len(positions.by_number), -1)
    return [by_number.reshape(len(each), -1) @ measures.T, *slopes[::-1]]


def _best(values: Array, rounds: Array) -> Array:
    """For each of these rounds in order: where its highest value is."""
    order = np.argsort(rounds * 1000.0 - values)
    best: Array = order[np.diff(rounds[order], prepend=-1) > 0]
    return best


def fit(lessons: int, seed: int) -> Instinct:
    pupil = Pupil(np.random.default_rng(seed))
    seatings = [(None, None), (None, HABITS), (HABITS, None)]
    with click.progressbar(range(lessons)) as progress:
        for done in progress:
            pupil.lesson(*seatings[done % len(seatings)], RATE * (1 - done / lessons))
    return pupil.instinct


@click.command()
@click.option("--lessons", default=900, help=f"Each is {ROUNDS_A_LESSON} rounds.")
@click.option("--seed", default=0)
def main(lessons: int, seed: int) -> None:
    layers = [layer.astype(float).round(3).tolist() for layer in fit(lessons, seed).layers]
    INSTINCT.write_bytes(msgspec.json.encode(layers) + b"\n")


if __name__ == "__main__":
    main()
