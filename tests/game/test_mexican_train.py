from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from domino_party.game.options import changed, default_rules
from domino_party.game.tiles import high_first, pips, tile_set
from domino_party.tables.train_table import TrainTable
from tests.support.refusals import refused
from tests.support.tables import any_move
from tests.support.trains import after, trains

RULES = default_rules("mexican_train")


def ends(table):
    return {play.end for play in table.plays()}


def marked(table):
    return [train.owner for train in table.trains.values() if train.marked]


def points(ended):
    return [hand.points for hand in ended.result.hands]


@pytest.mark.parametrize(("players", "size"), [(2, 15), (4, 15), (5, 12), (8, 10), (9, 8), (11, 6)])
def test_the_deal_leaves_out_the_rounds_engine(players, size):
    dealt = TrainTable.deal(RULES, range(1, players + 1), Random(0), number=3)
    assert {len(hand) for hand in dealt.hands.values()} == {size}
    assert len(dealt.boneyard) == 90 - players * size
    assert (10, 10) not in sum(dealt.hands.values(), dealt.boneyard)
    assert [train.number for train in dealt.trains.values()] == [10] * (players + 1)


def test_a_stuck_player_draws_once_and_a_pass_opens_their_train_until_they_play_on_it():
    now = trains("3-3 2-1", "12-3 12-5 5-4", boneyard="1-0 2-0", moves="draw")
    with refused("has_drawn"):
        now.draw()
    now = after(now, "pass")
    assert (marked(now), ends(now)) == ([1], {"mexican", "train-1", "train-2"})
    now = after(now, "12-3@1")
    assert marked(now) == [1]
    assert marked(after(now, "3-3")) == []


def test_a_train_with_no_marker_is_its_owners_and_a_tile_that_fits_must_be_played():
    now = trains("12-3 2-1", "5-4")
    with refused("train_not_marked", end="train-2"):
        after(now, "12-3@2")
    for move in "draw", "pass":
        with refused("must_play"):
            after(now, move)
    with refused("must_draw"):
        after(now, "12-3 pass")


def test_an_open_double_moves_again_with_one_more_draw_and_then_binds_everyone():
    now = trains(
        "12-9 2-1", "12-4 9-5 12-3", boneyard="9-9 2-0 9-1", moves="12-9@m 12-4 draw 9-9@m"
    )
    assert (now.turn, now.moves().can_draw) == (1, True)
    now = after(now, "draw pass")
    assert (marked(now), ends(now)) == ([1], {"mexican"})
    with refused("cover_the_double", end="mexican", number=9):
        after(now, "12-3@1")
    assert after(now, "9-5@m").open_doubles() == []


def test_a_double_that_nothing_is_left_to_cover_is_not_open():
    now = trains("12-9 9-9 2-1", "12-4 4-3 3-1", moves="12-9 12-4 9-9")
    assert (now.turn, now.open_doubles()) == (2, [])


def test_a_leavers_tiles_cannot_cover_a_double_and_their_train_is_marked_for_good():
    now = trains("12-9 9-9 2-1", "12-4 4-3 5-5", "12-2 9-5", moves="12-9 12-4 12-2 9-9 draw pass")
    assert now.plays() == ()
    gone = now.withdraw([3], min)
    assert (marked(gone), ends(gone), gone.last.player) == ([1, 3], {"train-2"}, 3)


def test_a_first_turn_runs_on_ones_own_train_until_nothing_fits():
    now = trains("12-3 3-4 4-5 9-8", "12-5 5-1", first_turn="run")
    assert (ends(now), now.moves().can_pass) == ({"train-1"}, False)
    with refused("own_train_first"):
        after(now, "12-3@m")
    assert after(now, "12-3 3-4").turn == 1
    assert after(now, "12-3 3-4 4-5").turn == 2
    stopped = after(now, "12-3 pass")
    assert (stopped.turn, marked(stopped)) == (2, [])


def test_a_run_cannot_stop_on_an_open_double_and_others_doubles_wait_for_the_second_turn():
    hands = "12-3 3-3 3-4 9-8", "12-5 5-5 2-2", "12-7 5-1 3-1"
    with refused("must_play"):
        trains(*hands, first_turn="run", moves="12-3 3-3 pass")
    hands = "12-3 3-3 9-8", *hands[1:]
    now = trains(*hands, first_turn="run", boneyard="1-0 2-0 6-0", moves="12-3 3-3 draw pass")
    now = after(now, "12-5 5-5 draw pass 12-7")
    assert (now.open_doubles(), now.must_cover()) == (["train-1", "train-2"], "train-1")


def test_a_drawn_tile_starts_a_run():
    now = trains("3-4 9-8", "2-2", first_turn="run", boneyard="12-3", moves="draw 12-3")
    assert (now.turn, ends(now)) == (1, {"train-1"})


def test_going_out_on_the_first_turn_lets_everyone_have_theirs():
    now = trains("12-3 3-3", "12-5 2-2", "12-6", first_turn="run", moves="12-3 3-3")
    ended = after(now, "12-5 12-6")
    assert (now.result, ended.result.kind, ended.result.winner) == (None, "domino", 1)
    assert points(ended) == [0, 4, 0]


@pytest.mark.parametrize(("blank", "scored", "winner"), [(0, [3, 0], 2), (25, [3, 25], 1)])
def test_a_block_scores_every_hand_and_the_double_blank_as_the_host_chose(blank, scored, winner):
    ended = trains("12-3 2-1", "0-0", boneyard="", moves="12-3", double_blank=blank)
    assert (ended.result.kind, points(ended), ended.result.winner) == ("blocked", scored, winner)


def test_a_tile_for_a_rivals_closed_train_keeps_the_round_open():
    assert trains("12-3 2-1", "3-0", boneyard="", moves="12-3").result is None


def test_a_skip_draws_one_tile_at_most_marks_the_train_and_uses_up_the_first_turn():
    now = trains("3-3", "12-5 2-2", first_turn="run", boneyard="1-0 2-0", moves="skip skip")
    assert (len(now.hands[1]), marked(now), now.yet_to_run, now.turn) == (2, [1], (2,), 2)


def test_whoever_sits_out_or_leaves_adds_the_rounds_highest_score():
    now = trains("12-3", "5-4", "1-1", "11-11", scores={5: 10}).withdraw([3], min)
    ended = after(now, "12-3")
    assert (points(ended), ended.result.missed) == ([0, 9, 22, 22], {5: 22})
    assert (ended.scores[5], ended.gains()[5]) == (32, 22)


def test_the_match_has_five_rounds_or_up_to_thirteen():
    assert (RULES.rounds, changed(RULES, rounds=13).rounds) == (5, 13)
    with refused("bad_message"):
        changed(RULES, "party", rounds=13)


@settings(max_examples=150)
@given(
    players=st.integers(2, 12),
    first_turn=st.sampled_from(["run", "one"]),
    dropped=st.sampled_from([0, 0.3, 1]),
    leaving=st.sampled_from([0, 0.03]),
    seed=st.integers(0, 2**32),
)
def test_coming_and_going_never_jams_a_round_and_never_pays(
    players, first_turn, dropped, leaving, seed
):
    random, seats, resting = Random(seed), range(1, players + 1), 99
    rules, number = changed(RULES, first_turn=first_turn), random.randint(1, 13)
    table = TrainTable.deal(rules, seats, random, {resting: 0}, number=number)
    away = [player for player in seats if random.random() < dropped]
    for _ in range(3000):
        if random.random() < leaving:
            table = table.withdraw([random.choice(table.contenders())], random.choice)
        else:
            table = table.skip() if table.turn in away else any_move(table, random)
        if table.result:
            break
        assert table.turn not in table.withdrawn

    laid = [tile for train in table.trains.values() for tile in train.tiles]
    held = sum(table.hands.values(), table.boneyard)
    assert Counter([*map(high_first, laid), *held, (table.engine,) * 2]) == Counter(tile_set(12))
    for train in table.trains.values():
        numbers = [table.engine, *(half for tile in train.tiles for half in tile), train.number]
        assert numbers[::2] == numbers[1::2]
    if table.result.kind != "abandoned":
        worst = max(pips(table.hands[player]) for player in table.contenders())
        assert {table.scores[player] for player in (resting, *table.withdrawn)} == {worst}
