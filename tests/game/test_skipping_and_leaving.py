from random import Random

from msgspec.structs import replace

from domino_party.game.log import Drew, Played, Skipped
from domino_party.game.rules import Rules
from domino_party.tables.line_table import LineTable
from tests.support.tables import Stacked, table, tile, tiles

TWO_DOUBLES = ("6-6 1-0 2-0 3-0 4-0 5-0 6-0", "2-1 3-1 4-1 5-1 6-1 3-2 4-2")


def test_a_skip_first_draws_a_step_at_a_time_until_a_tile_fits():
    now = table("2-1", "6-5", line="5-3", boneyard="0-0 5-4 1-1").skip()
    assert (now.turn, now.log[-1]) == (1, Drew(1, auto=True))
    now = now.skip().skip()
    assert (now.turn, now.log[-1]) == (2, Skipped(1))
    assert now.hands[1] == tiles("0-0 5-4 2-1")


def test_a_skip_looks_the_same_whether_or_not_the_player_could_play():
    could, could_not = (table(hand, "6-5", line="5-3").skip() for hand in ("5-1", "2-1"))
    assert could.log == could_not.log


def test_a_forced_opening_is_laid_for_a_skipped_player():
    now = LineTable.deal(Rules(), [1, 2], Stacked(*TWO_DOUBLES)).skip()
    assert (now.log[-1], now.turn) == (Played(1, (6, 6), None, auto=True), 2)


def test_a_free_opening_moves_on_to_the_next_player():
    now = table("6-6 1-0", "2-1 3-1").skip()
    assert (now.line, now.turn, len(now.plays())) == (None, 2, 2)


def test_the_heaviest_tile_that_fits_is_laid_only_after_a_whole_circle_with_none_laid():
    now = table("5-1 5-4 6-6", "2-1", "0-0", line="5-3").skip().pass_turn().pass_turn()
    assert now.skip().log[-1] == Played(1, (5, 4), "left", auto=True)
    now = table("5-1 5-4 6-6", "2-1", "0-0", line="5-3", turn=2).pass_turn().pass_turn()
    assert now.skip().log[-1] == Skipped(1)


def test_a_laid_tile_starts_the_circle_afresh():
    now = table("5-1 5-4", "3-2 0-0", line="5-3").skip().play(tile("3-2"), "right")
    assert now.skip().log[-1] == Skipped(1)


def test_the_circle_is_shorter_once_someone_has_left():
    now = (
        table("5-1 5-4", "2-1", "0-0", line="5-3")
        .withdraw([3], Random(1).choice)
        .skip()
        .pass_turn()
    )
    assert now.skip().log[-1] == Played(1, (5, 4), "left", auto=True)


def test_someone_who_left_gets_no_more_turns():
    now = table("5-1 1-1", "3-2", "3-0 0-0", line="5-3").withdraw([2], Random(1).choice)
    assert now.play(tile("5-1"), "left").turn == 3


def test_leaving_on_turn_moves_the_turn_without_a_draw():
    now = table("1-1", "3-2", "3-0", line="5-3", boneyard="0-0").withdraw([1], Random(1).choice)
    assert (now.turn, now.boneyard) == (2, ((0, 0),))


def test_a_leavers_tiles_do_not_hold_off_a_block_and_they_count_but_cannot_win():
    end = table("6-6", "3-0", "4-4", line="5-3").withdraw([2], Random(1).choice)
    assert (end.result.kind, end.result.winner, end.result.points) == ("blocked", 3, 12 + 3 - 8)


def test_a_round_ends_unscored_when_only_one_side_is_left_in_it():
    alone = table("6-6", "3-0", line="5-3").withdraw([2], Random(1).choice)
    teams = table("5-1", "3-2", "3-0", "5-0", line="5-3", partners=True).withdraw(
        [2], Random(1).choice
    )
    assert (alone.result.kind, alone.scores, teams.result) == ("abandoned", {1: 0, 2: 0}, None)
    assert teams.withdraw([4], Random(1).choice).result.kind == "abandoned"


def test_a_saved_round_with_one_player_left_never_scores_below_nothing():
    end = replace(table("6-6 5-1", "3-0", line="5-3"), withdrawn=(2,)).play(tile("5-1"), "left")
    assert (end.result.winner, end.result.points) == (1, 0)


def test_when_the_holder_of_the_opening_tile_leaves_the_next_highest_opens():
    deck = Stacked(*TWO_DOUBLES, "1-1 5-2 6-2 4-3 5-3 6-3 5-4")
    now = LineTable.deal(Rules(), [1, 2, 3], deck).withdraw([1], Random(1).choice)
    assert (now.turn, now.must_open_with) == (3, (1, 1))


def test_a_round_that_everyone_has_left_is_given_up():
    now = table("5-1", "3-2", line="5-3").withdraw([1, 2], Random(1).choice)
    assert (now.result.kind, now.scores) == ("abandoned", {1: 0, 2: 0})


def test_of_two_who_leave_together_neither_can_win():
    end = table("6-5", "0-0", "6-6", "4-4", line="5-3").withdraw([1, 2], Random(1).choice)
    assert (end.result.kind, end.result.winner) == ("blocked", 4)
