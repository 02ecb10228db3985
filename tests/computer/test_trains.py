"""Computers at Mexican Train."""

from random import Random
from typing import get_args

import pytest
from msgspec.structs import replace

from domino_party.computer.trains.hints import advise
from domino_party.computer.trains.levels import choose
from domino_party.computer.trains.plan import best_train
from domino_party.game.options import default_rules
from domino_party.game.rules import Level
from domino_party.game.seat_view import Play
from domino_party.game.tiles import sorted_hand, without
from domino_party.tables.train_table import TrainTable
from tests.support.tables import any_move, tiles
from tests.support.trains import trains


def hard(table):
    return choose("hard", table.seat_view(), Random(0))


def choices(seed):
    random = Random(seed)
    table = TrainTable.deal(default_rules("mexican_train"), range(1, 3 + seed % 11), random)
    while not table.result:
        if table.plays():
            yield table
        table = any_move(table, random)


def test_the_best_train_is_not_the_greedy_one():
    hand = tiles("12-11 12-2 2-2 5-2 7-5 9-7")
    assert best_train(12, hand, sum) == tiles("12-2 2-2 5-2 7-5 9-7")


def test_hard_runs_its_longest_train_and_gives_spare_tiles_to_a_marked_one():
    hand = "12-11 12-2 5-2 7-5 9-7"
    assert hard(trains(hand, "1-1", first_turn="run")) == Play((12, 2), "train-1")
    rival = "8-8 6-6 4-4 3-3 10-10"
    now = trains(f"12-1 {hand}", rival, boneyard="0-0", moves="12-1@m draw pass")
    assert hard(now) == Play((12, 11), "train-2")
    assert advise(now.seat_view()).reason == "spare_tile"


@pytest.mark.parametrize("level", get_args(Level))
def test_every_level_makes_legal_plays_from_what_its_seat_may_know(level):
    for table in list(choices(len(level)))[::3]:
        others = [player for player in table.hands if player != table.turn]
        hidden = [*(tile for player in others for tile in table.hands[player]), *table.boneyard]
        pile = iter(hidden[::-1])
        hands = {player: sorted_hand(next(pile) for _ in table.hands[player]) for player in others}
        shuffled = replace(table, hands=table.hands | hands, boneyard=tuple(pile))
        assert shuffled.seat_view() == table.seat_view()
        assert choose(level, table.seat_view(), Random(0)) in table.plays()


def test_each_reason_for_a_hint_is_true_of_its_position():
    reasons = set()
    for table in (table for seed in range(6) for table in choices(seed)):
        advice, own = advise(table.seat_view()), f"train-{table.turn}"
        hand, played = table.hands[table.turn], table.make(advice.play)
        train = best_train(played.trains[own].number, without(hand, advice.play.tile), lambda _: 1)
        reasons.add(advice.reason)
        assert {
            "goes_out": len(hand) == 1,
            "only_play": table.plays() == (advice.play,),
            "marker_off": table.trains[own].marked and not played.trains[own].marked,
            "builds_train": advice.play.end == own and len(train) >= advice.params.get("count", 99),
            "spare_tile": advice.play.end != own,
            "sheds_points": advice.params.get("points") == sum(advice.play.tile),
        }[advice.reason], advice
    assert len(reasons) == 6
