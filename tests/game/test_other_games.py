from random import Random

import pytest

from domino_party.game.line import Line
from domino_party.game.rules import Rules
from domino_party.game.seat_view import Play
from domino_party.tables.line_table import LineTable
from tests.support.tables import table, tile


def test_block_has_nothing_to_draw():
    assert LineTable.deal(Rules(game="block"), [1, 2], Random(1)).boneyard == ()


@pytest.mark.parametrize(
    ("line", "total"),
    [
        ("6-4", 10),
        ("5-5", 10),
        ("6-4 4-1", 7),
        ("5-5 5-2", 12),
        ("6-4 4-4", 14),
        ("6-4 4-4 4-3", 9),
    ],
)
def test_fives_counts_the_outer_halves_and_all_of_a_double_at_an_end(line, total):
    assert table("0-0", "0-0", line=line, game="fives").line.ends_sum() == total


def test_a_multiple_of_five_scores_at_once_and_each_play_says_so_beforehand():
    now = table("4-4 6-1 0-0", "1-0", line="6-4", game="fives", boneyard="2-2")
    assert now.plays() == (Play((4, 4), "right", 0), Play((6, 1), "left", 5))
    assert now.play(tile("6-1"), "left").scores == {1: 5, 2: 0}
    assert now.play(tile("4-4"), "right").scores == {1: 0, 2: 0}


def test_the_draw_game_scores_no_fives_and_has_no_spinner():
    now = table("5-0 1-1", "1-0", line="5-5 5-5", boneyard="2-2").play(tile("5-0"), "left")
    assert (now.scores, now.line.ends()) == ({1: 0, 2: 0}, {"left": 0, "right": 5})


def test_the_spinner_opens_two_more_arms_once_covered_and_each_counts_once_it_has_a_tile():
    line = table("0-0", "0-0", line="5-5 5-2", game="fives").line
    assert line.ends() == {"left": 5, "right": 2}
    line = line.lay(tile("5-1"), "left", spins=True)
    assert (line.ends(), line.ends_sum()) == ({"left": 1, "right": 2, "up": 5, "down": 5}, 3)
    line = line.lay(tile("6-5"), "down", spins=True)
    assert (line.ends()["down"], line.ends_sum()) == (6, 9)


@pytest.mark.parametrize("lead", ["6-4", "6-2 2-4", "6-1 1-2 2-4"])
def test_a_late_spinner_opens_no_arms_until_a_tile_lies_beyond_it(lead):
    line = table("0-0", "0-0", line=f"{lead} 4-4", game="fives").line.lay(
        tile("6-5"), "left", spins=True
    )
    assert line.ends() == {"left": 5, "right": 4}
    assert line.lay(tile("4-3"), "right", spins=True).ends() == {
        "left": 5,
        "right": 3,
        "up": 4,
        "down": 4,
    }


def test_only_the_first_double_is_the_spinner_wherever_it_lies():
    line = table("0-0", "0-0", line="6-4 4-4 4-3 3-3 3-1", game="fives").line
    assert line.ends() == {"left": 6, "right": 1, "up": 4, "down": 4}


@pytest.mark.parametrize(("rival", "points"), [("2-0", 0), ("2-1", 5), ("6-1", 5), ("4-4", 10)])
def test_fives_rounds_a_rounds_points_to_the_nearest_five(rival, points):
    end = table("6-2", rival, line="6-4", game="fives").play(tile("6-2"), "left")
    assert end.result.points == points


def test_reaching_the_target_in_fives_wins_in_mid_round():
    now = table("6-1 0-0", "1-0", line="6-4", game="fives", scores={1: 95})
    end = now.play(tile("6-1"), "left")
    assert (end.result.kind, end.result.winner, end.scores[1]) == ("target", 1, 100)


def test_going_out_with_a_partner_scores_only_the_other_teams_pips():
    end = table("5-1", "2-1", "6-6", "4-0", line="5-3", partners=True).play(tile("5-1"), "left")
    assert (end.result.points, end.scores) == (7, {0: 7, 1: 0})


def test_a_block_goes_to_the_lighter_team_and_its_lightest_hand():
    now = table("5-3 0-0", "4-0", "6-6", "2-1", line="5-2 2-3", partners=True)
    end = now.play(tile("5-3"), "right")
    assert (end.result.winner, end.result.points, end.scores) == (4, 5, {0: 0, 1: 5})


def test_leaving_never_lightens_a_team():
    end = table("0-0", "4-0", "6-5", "2-1", line="5-3", partners=True).withdraw(
        [3], Random(1).choice
    )
    assert (end.result.winner, end.result.points) == (4, 4)


def test_each_end_says_what_it_counts():
    line = Line.open((6, 6), spins=True)
    assert line.ends_count() == {"left": 6, "right": 6}
    line = line.lay((6, 3), "left", spins=True)
    assert line.ends_count() == {"left": 3, "right": 12}
    line = (
        line.lay((3, 3), "left", spins=True)
        .lay((6, 2), "right", spins=True)
        .lay((6, 1), "up", spins=True)
    )
    assert line.ends_count() == {"left": 6, "right": 2, "up": 1, "down": 0}
