"""Fits server/computer/weights.json: python -m scripts.fit_weights

Computers play rounds, and each choice that comes up is valued by playing out every option. Least
squares then finds the weights that best explain the differences between the options. The play-outs
use the habits of the last fit, so running this again refines them.
"""

from functools import partial
from multiprocessing import Pool
from pathlib import Path
from random import Random
from typing import cast

import click
import msgspec
import numpy as np

from benchmarks.ladder_play import play_round
from domino_party.computer.aims import size_of_a_round
from domino_party.computer.hard import Appraiser
from domino_party.computer.knowledge import Knowledge
from domino_party.computer.options import distinct_plays, heaviest
from domino_party.computer.search.arrays import ENDS, Array, packing_for
from domino_party.computer.search.deals import imagine
from domino_party.computer.search.habits import UNITS_PER_POINT, liking
from domino_party.computer.search.match_odds import leads
from domino_party.computer.search.play_out import PlayOuts
from domino_party.computer.search.tells import turn_at
from domino_party.computer.weights import Weights, fitted, table_kind, weights_for
from domino_party.game.games import LineGame, game_of
from domino_party.game.line import Line
from domino_party.game.options import changed, default_rules
from domino_party.game.rules import Rules
from domino_party.game.scoring import HandsBeaten
from domino_party.game.seat_view import Play, SeatView
from domino_party.tables.line_table import LineTable

WEIGHTS = Path(__file__).parent.parent / "server/computer/weights.json"
DEALS = 150
RIDGE = 1.0
PIPS_FOR_BEATING_ALL = 20
EXPLORATION = 0.15
"""How often a play is made at random, so that poor positions are studied too."""

Tables = tuple[tuple[Rules, ...], tuple[int, ...]]
"""The rules and the sizes that one kind of table is studied at."""


def _with_bonuses(rules: Rules, points: int) -> Rules:
    """So that Hard learns what to give for each bonus, in a house that pays it."""
    bonuses = ["capicua", "chuchazo", "pase_corrido"] + ["pase_de_salida"] * rules.partners
    return changed(rules, None, target=500, **dict.fromkeys(bonuses, points))


TABLES: list[Tables] = [
    ((Rules(game, 500, partners=partners),), sizes)
    for game in ("draw", "block", "fives")
    for partners, sizes in [(False, (2,)), (False, (4, 3, 4, 6)), (True, (4, 4, 4, 6))]
]
TABLES += [((default_rules("party"),), sizes) for sizes in [(2,), (6, 3, 4, 8, 12)]]
TABLES += [((default_rules("dominican"), default_rules("puerto_rican")), (4,))]
TABLES += [
    ((rules, rules, _with_bonuses(rules, points)), (4,))
    for rules, points in [
        (default_rules("venezuelan"), 25),
        (default_rules("cuban"), 25),
        (default_rules("jamaican"), 1),
        (changed(default_rules("jamaican"), partners=False), 1),
        (default_rules("brazilian"), 1),
    ]
]


class Study:
    """A player that keeps, for each option, how it differs from the average of its choice."""

    def __init__(self) -> None:
        self.choices = 0
        self.values: list[Array] = []
        self.hard: list[Array] = []
        self.habits: list[Array] = []

    def __call__(self, view: SeatView, random: Random) -> Play:
        plays = distinct_plays(view)
        if view.line is None or len(plays) == 1:
            return plays[0]
        if view.last_lap:
            return heaviest(view)
        knowledge, weights = Knowledge(view), weights_for(view)
        generator = np.random.default_rng(random.getrandbits(64))
        deals = imagine(knowledge, DEALS, generator).pick(DEALS, generator)
        play_outs = PlayOuts(knowledge, partial(liking, weights.habits))
        values = leads(play_outs.outcomes(plays, deals).scores, knowledge).mean(1) * _scale(view)

        self.choices += 1
        self.values.append(_centred(values))
        self.hard.append(_centred(_hard_features(knowledge, plays, list(weights.hard))))
        self.habits.append(_centred(_habit_features(knowledge, view.line, plays)))
        return random.choice(plays) if random.random() < EXPLORATION else plays[values.argmax()]

    def weights_of(self, features: list[Array]) -> list[float]:
        x, y = np.vstack(features), np.concatenate(self.values)
        weights: list[float] = np.linalg.solve(x.T @ x + RIDGE * np.eye(len(x.T)), x.T @ y).tolist()
        return weights


def _scale(view: SeatView) -> float:
    """Habits are whole numbers, so every game's points are counted as the draw game's would be."""
    if isinstance(view.game.scorer, HandsBeaten):
        return PIPS_FOR_BEATING_ALL / len(view.held)
    return 1 / size_of_a_round(view)


def _centred(by_play: Array) -> Array:
    centred: Array = by_play - by_play.mean(0)
    return centred


def _hard_features(knowledge: Knowledge, plays: list[Play], names: list[str]) -> Array:
    measured = [dict(Appraiser(knowledge).features(play)) for play in plays]
    return np.array([[features.get(name, 0) for name in names] for features in measured], float)


def _habit_features(knowledge: Knowledge, line: Line, plays: list[Play]) -> Array:
    """A liking is linear in its weights, so one weight alone gives its feature."""
    view = knowledge.view
    hand = packing_for(view.game.round).rows_of(view.hand)
    unplayed = [*knowledge.unseen.elements(), *view.hand]
    could_hold = {player: knowledge.could_hold(player) for player in view.held}
    turn = turn_at(line, view.player, hand, unplayed, could_hold, knowledge)
    nothing = dict.fromkeys(weights_for(view).habits, 0)
    likings = np.stack([liking(nothing | {name: 1}, turn)[..., 0] for name in nothing], -1)
    places = [(ENDS.index(p.end), sum(p.tile) - line.ends()[p.end]) for p in plays if p.end]
    return np.array([likings[place] for place in places], float)


def _kind(tables: Tables) -> str:
    variants, sizes = tables
    return table_kind(cast("LineGame", game_of(variants[0])), sizes[0])


def fit(tables: Tables, choices: int, seed: str) -> tuple[str, Weights]:
    variants, sizes = tables
    kind, study, random = _kind(tables), Study(), Random(f"{seed} {tables}")
    while study.choices < choices:
        rules, seats = random.choice(variants), range(random.choice(sizes))
        play_round(LineTable.deal(rules, seats, random), dict.fromkeys(seats, study), random)
    hard = [round(weight, 2) for weight in study.weights_of(study.hard)]
    habits = [round(weight * UNITS_PER_POINT) for weight in study.weights_of(study.habits)]
    old = fitted()[kind]
    return kind, Weights(
        dict(zip(old.hard, hard, strict=True)), dict(zip(old.habits, habits, strict=True))
    )


@click.command()
@click.option("--choices", default=4000, help="How many choices to study at each kind of table.")
@click.option(
    "--only",
    default=[""],
    multiple=True,
    help='Refit only these kinds, such as "passing" or "duel".',
)
@click.option("--seed", default="fit")
def main(choices: int, only: list[str], seed: str) -> None:
    weights = dict(fitted())
    chosen = [tables for tables in TABLES if any(word in _kind(tables) for word in only)]
    with Pool() as pool:
        fits = pool.imap_unordered(partial(fit, choices=choices, seed=seed), chosen)
        with click.progressbar(fits, len(chosen)) as progress:
            weights.update(progress)
    WEIGHTS.write_bytes(msgspec.json.format(msgspec.json.encode(weights)) + b"\n")


if __name__ == "__main__":
    main()
