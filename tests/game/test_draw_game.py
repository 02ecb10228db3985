from random import Random

import pytest

from domino_party.game.rules import Rules
from domino_party.game.seat_view import Play
from domino_party.game.tiles import sorted_hand, tile_set
from domino_party.shuffler import SystemShuffler
from domino_party.tables.line_table import LineTable
from tests.support.refusals import refused
from tests.support.tables import Stacked, table, tile, tiles


@pytest.mark.parametrize(
    ("players", "boneyard"),
    [(2, 14), (3, 7), (4, 0), (5, 21), (6, 14), (7, 7), (8, 0), (9, 21), (11, 7), (12, 0)],
)
def test_everyone_gets_seven_tiles_from_a_set_for_each_four_players(players, boneyard):
    dealt = LineTable.deal(Rules(), range(1, players + 1), Random(1))
    assert [len(hand) for hand in dealt.hands.values()] == [7] * players
    assert len(dealt.boneyard) == boneyard


def test_a_real_shuffle_keeps_every_tile_and_can_put_any_of_them_first():
    decks = [list(tile_set(6) * 2) for _ in range(1000)]
    for deck in decks:
        SystemShuffler().shuffle(deck)
        assert sorted(deck) == sorted(tile_set(6) * 2)
    assert {deck[0] for deck in decks} == set(tile_set(6))


def test_a_hand_has_its_doubles_first():
    assert sorted_hand(tiles("4-3 0-0 5-0 2-2 5-4")) == tiles("2-2 0-0 5-4 5-0 4-3")


def test_the_highest_double_must_open_even_against_heavier_tiles():
    deck = Stacked("6-5 6-4 6-3 6-2 6-1 6-0 1-1", "2-2 5-4 5-3 5-2 5-1 5-0 0-0")
    dealt = LineTable.deal(Rules(), [1, 2], deck)
    assert (dealt.turn, dealt.plays()) == (2, (Play((2, 2), None),))
    with refused("must_open_with", tile=(2, 2)):
        dealt.play(tile("5-4"), None)


def test_with_no_double_the_most_pips_open_and_then_the_higher_half():
    deck = Stacked("5-4 1-0 2-0 3-0 4-0 5-0 6-0", "6-3 2-1 3-1 4-1 5-1 6-1 3-2")
    dealt = LineTable.deal(Rules(), [1, 2], deck)
    assert (dealt.turn, dealt.must_open_with) == (2, (6, 3))
    deck = Stacked("5-4 1-0 2-0 3-0 4-0 5-0 6-0", "6-2 2-1 3-1 4-1 5-1 6-1 3-2")
    assert LineTable.deal(Rules(), [1, 2], deck).must_open_with == (5, 4)


def test_either_holder_of_a_copy_of_the_highest_double_may_be_picked():
    hands = ("6-6 1-0 2-0 3-0 4-0 5-0 6-0", "2-1 3-1 4-1 5-1 6-1 3-2 4-2") * 2
    deals = [LineTable.deal(Rules(), range(1, 6), Stacked(*hands, seed=seed)) for seed in range(20)]
    assert {dealt.turn for dealt in deals} == {1, 3}


def test_a_named_opener_may_open_with_any_tile():
    dealt = LineTable.deal(Rules(), [1, 2], Random(1), opener=2)
    assert dealt.turn == 2
    assert tuple(play.tile for play in dealt.plays()) == dealt.hands[2]


def test_the_opening_is_forced_when_the_named_opener_is_not_dealt_in():
    assert LineTable.deal(Rules(), [1, 2], Random(1), opener=3).must_open_with


def test_turns_go_clockwise_and_come_round():
    now = table("6-1 0-0", "2-1 0-0", "3-2 5-3", line="6-6", boneyard="4-4")
    turns = []
    for played in tiles("6-1 2-1 3-2"):
        now = now.play(played, "right")
        turns.append(now.turn)
    assert turns == [2, 3, 1]


def test_a_tile_is_turned_so_that_it_matches_its_end():
    now = table("6-3 5-1", "6-2 5-0", line="3-2", boneyard="0-0")
    now = now.play(tile("3-6"), "left").play(tile("6-2"), "right")
    assert (now.line.left, now.line.right) == (((3, 6),), ((2, 6),))
    assert now.line.ends() == {"left": 6, "right": 6}


def test_a_tile_that_fits_both_ends_is_offered_for_each_and_copies_only_once():
    now = table("5-3 5-3 2-1", "0-0", line="5-3")
    assert now.plays() == (Play((5, 3), "left"), Play((5, 3), "right"))
    assert now.play(tile("5-3"), "left").hands[1] == tiles("5-3 2-1")


@pytest.mark.parametrize(
    ("played", "end", "reason"),
    [
        ("6-5", "left", "not_in_hand"),
        ("5-1", "right", "does_not_fit"),
        ("5-1", "up", "no_such_end"),
        ("5-1", None, "end_needed"),
    ],
)
def test_a_wrong_play_is_refused_with_its_cause(played, end, reason):
    with refused(reason):
        table("5-1 2-2", "6-5", line="5-3").play(tile(played), end)


def test_the_opening_tile_takes_no_end():
    with refused("no_such_end"):
        table("5-1", "6-5").play(tile("5-1"), "left")


def test_a_player_who_can_play_may_neither_draw_nor_pass():
    with refused("must_play"):
        table("5-1", "6-5", line="5-3", boneyard="0-0").draw()
    with refused("must_play"):
        table("5-1", "6-5", line="5-3").pass_turn()


def test_a_draw_takes_one_tile_and_keeps_the_turn():
    now = table("2-1", "6-5", line="5-3", boneyard="0-0 5-4 1-1").draw()
    assert (now.turn, now.hands[1], now.plays()) == (1, tiles("0-0 2-1"), ())
    now = now.draw()
    assert (now.turn, now.plays(), now.boneyard) == (1, (Play((5, 4), "left"),), ((1, 1),))


def test_a_pass_needs_an_empty_boneyard_and_a_draw_a_stocked_one():
    now = table("2-1", "6-5", line="5-3", boneyard="0-0")
    with refused("must_draw"):
        now.pass_turn()
    with refused("boneyard_empty"):
        now.draw().draw()
    assert now.draw().pass_turn().turn == 2


def test_going_out_scores_every_pip_in_the_other_hands():
    end = table("5-1", "6-6 2-1", "4-0", line="5-3", scores={1: 10}).play(tile("5-1"), "left")
    assert (end.result.kind, end.result.winner, end.result.points) == ("domino", 1, 19)
    assert end.scores == {1: 29, 2: 0, 3: 0}
    assert [(shown.player, shown.pips) for shown in end.result.hands] == [(1, 0), (2, 15), (3, 4)]


def test_a_round_is_blocked_at_once_and_the_lowest_hand_scores_the_difference():
    end = table("5-3 4-4", "2-1", "6-6", line="5-2 2-3").play(tile("5-3"), "right")
    assert (end.result.kind, end.result.winner) == ("blocked", 2)
    assert (end.result.counted, end.result.deducted, end.result.points) == (20, 3, 17)


def test_a_round_is_not_blocked_until_the_last_draw_fails():
    now = table("2-1", "6-6", line="5-5", boneyard="0-0 1-0").draw()
    assert now.result is None
    assert now.draw().result.kind == "blocked"


def test_a_tie_for_the_lowest_hand_scores_nothing():
    end = table("5-3 4-0", "3-1", "6-6", line="5-2 2-3").play(tile("5-3"), "right")
    assert (end.result.winner, end.result.points, end.scores) == (None, 0, {1: 0, 2: 0, 3: 0})
