"""Computers play the partner games for their own scoring."""

from itertools import product
from random import Random
from typing import get_args

import numpy as np
import pytest
from msgspec.structs import replace

from domino_party.computer.aims import size_of_a_round
from domino_party.computer.knowledge import Knowledge
from domino_party.computer.levels import choose, needs_thought
from domino_party.computer.search.match_odds import match_chances
from domino_party.computer.search.play_out import Outcomes
from domino_party.game.options import changed
from domino_party.game.rules import Level, Rules
from domino_party.tables.line_table import LineTable
from tests.computer.positions import PARTNER_GAMES, after, choices, dealt, redealt
from tests.support.room import Room

CLEVER = ("hard", "expert", "master")


def move(level, table):
    return choose(level, table.seat_view(), Random(0), effort=300)


def view_of(game, **options):
    return LineTable.deal(
        changed(Rules(), game, **options), range(4), Random(0), opener=0
    ).seat_view()


@pytest.mark.parametrize("game", PARTNER_GAMES)
def test_every_level_plays_under_house_rules_and_never_by_a_hidden_tile(game):
    for seed in range(3):
        tables = [t for t in choices(seed, game) if needs_thought("master", t.seat_view())]
        for table, level in product(tables[seed::5], get_args(Level)):
            play = move(level, table)
            assert play in table.plays()
            assert move(level, redealt(table, Random(seed))) == play


def reached(hands, moves, game, **options):
    return after(dealt(*hands.split(", "), rules=changed(Rules(), game, **options)), moves)


TWO_BLANKS_LEFT = (
    "11 65 61 52 50 41 32, 66 33 64 54 51 43 31, 55 44 22 42 40 30 10, 00 63 62 60 53 21 20",
    "65 63-left 55-right 54-right 41-right 53-left 10-right 51-left 61-left 62-left 42-left"
    " 64-left 50-right 60-left 40-left 43-left 52-right 21-right 30-left 31-right 32-right",
)
"""The ends are 0 and 2, and the player on turn holds 0-0 and 2-0."""


@pytest.mark.parametrize("level", CLEVER)
@pytest.mark.parametrize(("bonus", "kept"), [("capicua", (2, 0)), ("chuchazo", (0, 0))])
def test_a_clever_computer_keeps_the_last_tile_that_the_house_pays_for(level, bonus, kept):
    table = reached(*TWO_BLANKS_LEFT, "venezuelan", **{bonus: 100})
    assert table.make(move(level, table)).hands[table.turn] == (kept,)


@pytest.mark.parametrize("level", CLEVER)
def test_in_the_brazilian_game_it_keeps_a_double_to_go_out_with(level):
    table = reached(
        "55 33 64 62 41 30, 66 11 50 40 32 31, 22 00 65 63 61 60, 44 53 52 51 42 10",
        "64 44-right 65-left 50-left 41-right 51-right 60-left 66-left 55-right 53-right 63-left"
        " 32-left 62-left pass 61-left 31-left",
        "brazilian",
    )
    assert table.make(move(level, table)).hands[table.turn] == ((3, 3),)


@pytest.mark.parametrize("level", CLEVER)
@pytest.mark.parametrize("bonus", [0, 50])
def test_it_makes_the_other_three_pass_where_that_pays(level, bonus):
    table = reached(
        "11 62 53 51 41 30 10, 65 63 60 54 52 43 40, 66 55 22 00 64 42 21, 44 33 61 50 32 31 20",
        "62 61-left 42-right 54-right 53-right 33-right 21-left 63-right pass 32-left 66-right"
        " 65-right 51-right 31-left pass pass 41-left 44-left 64-left 60-left",
        "venezuelan",
        pase_corrido=bonus,
    )
    ends = table.make(move(level, table)).line.ends()
    assert (ends == {"left": 1, "right": 1}) == bool(bonus)


@pytest.mark.parametrize("level", CLEVER)
@pytest.mark.parametrize(("block", "blocks"), [("lighter_team", True), ("blocker_or_next", False)])
def test_it_blocks_only_under_the_rule_by_which_it_would_win(level, block, blocks):
    table = reached(
        "55 63 60 53 52 42 30, 44 22 65 61 51 50 10, 66 11 62 41 40 32 20, 33 00 64 54 43 31 21",
        "55 54-left 41-left 65-right 63-right 43-right 40-right 61-left 60-left 00-left 20-left"
        " 50-right 53-right 33-right 62-left pass 30-right 64-left pass 44-left 42-left 21-left"
        " 11-left",
        "venezuelan",
        block=block,
    )
    assert (table.make(move(level, table)).result is not None) == blocks


def test_a_view_does_not_say_whether_a_skipped_player_could_have_played():
    stuck, able = "54 53 52 51 43 42 41", "60 30 21 20 11 10 00"
    hands, rules = ("66 65 55 64 44 63 33", "62 61 50 40 32 31 22"), changed(Rules(), "dominican")
    one = after(dealt(hands[0], able, hands[1], stuck, rules=rules), "66 skip")
    other = after(dealt(hands[0], stuck, hands[1], able, rules=rules), "66 skip")
    assert one.idle_passes != other.idle_passes
    assert one.seat_view() == other.seat_view()


@pytest.mark.parametrize(
    ("game", "size"),
    [("draw", 1), ("fives", 1), ("puerto_rican", 1.5), ("cuban", 1.6), ("jamaican", 0.05)],
)
def test_a_round_is_sized_against_the_draw_games(game, size):
    assert size_of_a_round(view_of(game, partners=True)) == size


def chances(view, *ends):
    """Each end is the scores by seat, and the seats whose side won the round."""
    scores = np.array([scores for scores, _ in ends], float).T[..., None]
    won = np.array([[seat in seats for seat in range(4)] for _, seats in ends]).T[..., None]
    return match_chances(Outcomes(scores, won), Knowledge(view))[:, 0].tolist()


def test_at_six_love_each_win_doubles_a_lead_and_one_loss_wipes_it():
    view = replace(view_of("jamaican"), have_won=(0,))
    ends = ([4, 0] * 2, (0, 2)), ([3, 0] * 2, ()), ([3, 1] * 2, (1, 3)), ([6, 0] * 2, (0, 2))
    assert chances(view, *ends) == [1 / 4, 1 / 8, 0, 1]


def test_at_six_love_the_wipe_comes_before_the_target():
    view = replace(view_of("dominican", six_love=True), have_won=(1,))
    assert chances(view, ([230, 190] * 2, (0, 2)), ([150, 230] * 2, (1, 3))) == [0, -1]


def test_at_cut_throat_a_trailing_player_is_glad_of_the_win_that_wipes_the_scores():
    view = replace(view_of("jamaican", partners=False), have_won=(0, 1, 2))
    ends = ([1, 5, 1, 1], (3,)), ([2, 5, 1, 0], (0,)), ([1, 6, 1, 0], (1,))
    wiped, won, lost = chances(view, *ends)
    assert wiped == 0 > won > lost


def test_one_point_is_a_real_lead_in_a_race_to_six():
    [chance] = chances(view_of("brazilian"), ([1, 0] * 2, (0, 2)))
    assert chance == pytest.approx(0.62, abs=0.03)


async def test_a_computer_in_a_room_is_told_which_sides_have_won():
    room = Room()
    try:
        await room.start("Ana", "Bo", game="jamaican")
        await room.play_round()
        winning_side = room.display.live.keeper.party.match.sheet[-1].winning_side
        await room.deal_now()
        await room.play_round()
    finally:
        await room.close()
    (_, first), *_, (_, last) = room.thinker.asked
    assert (first.have_won, last.have_won) == ((), (winning_side,))
