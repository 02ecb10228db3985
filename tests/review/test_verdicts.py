from itertools import permutations
from random import Random

import pytest

from benchmarks.review import best_lead
from domino_party.computer.options import distinct_plays
from domino_party.computer.reasons import reason_over
from domino_party.game.rules import Rules
from domino_party.game.seat_view import Play
from domino_party.game.verdict import Verdict
from domino_party.review import gaps
from domino_party.review.endgames import Solver, is_solvable
from domino_party.review.verdicts import judge
from tests.computer import reasons
from tests.computer.positions import GAMES, PARTNER_GAMES, after, choices, dealt, redealt


@pytest.fixture(autouse=True)
def quickly(monkeypatch):
    monkeypatch.setattr(gaps, "PLAY_OUTS_TO_PICK", 120)
    monkeypatch.setattr(gaps, "DEALS_TO_MEASURE", 120)
    monkeypatch.setattr(gaps, "MOST_POSITIONS", 2000)


def real_choices(seed, game):
    tables = choices(seed, game, players=4)
    return [table for table in tables if len(distinct_plays(table.seat_view())) > 1]


@pytest.mark.parametrize("game", [*GAMES, *PARTNER_GAMES])
def test_rearranging_the_hidden_tiles_never_changes_a_verdict(game):
    tables = [table for seed in range(2, 5) for table in real_choices(seed, game)[-2:]]
    assert tables
    for table in tables:
        play = table.plays()[-1]
        verdict = judge(table.rules, table.seat_view(), play)
        assert judge(table.rules, redealt(table, Random(1)).seat_view(), play) == verdict
        if verdict.better and verdict.reason != "best_odds":
            assert reasons.is_true_over(table, verdict.better, verdict.reason, verdict.params, play)


@pytest.mark.parametrize("game", [*GAMES, *PARTNER_GAMES])
def test_the_reason_for_any_play_over_any_other_is_true_of_its_position(game):
    for table in (table for seed in range(6) for table in real_choices(seed, game)):
        play, other = Random(len(table.events)).sample(distinct_plays(table.seat_view()), 2)
        if reason := reason_over(table.seat_view(), play, other):
            assert reasons.is_true_over(table, play, *reason, other), reason


def test_a_rival_who_has_passed_on_a_number_is_the_reason_to_leave_it_at_both_ends():
    hands = "44 42 54 51 41 10 00", "66 65 63 62 55 53 52"
    table = after(dealt(*hands, rules=Rules("block")), "44 pass 42-left 52-left")
    verdict = judge(table.rules, table.seat_view(), Play((5, 4), "right"))
    assert (verdict.better, verdict.reason) == (Play((5, 4), "left"), "rival_lacks_both")
    assert (verdict.params, verdict.points > 2) == ({"player": 1, "number": 4}, True)
    assert judge(table.rules, table.seat_view(), verdict.better) == Verdict()


def test_making_a_rival_pass_is_no_reason_over_a_play_that_also_does():
    hands = "44 41 40 31 11 10 00", "66 65 63 62 55 53 52"
    view = after(
        dealt(*hands, rules=Rules("block")), "44 pass 41-left pass 40-right pass"
    ).seat_view()
    for better, played in permutations([Play((1, 0), "left"), Play((1, 1), "left")]):
        reason = reason_over(view, better, played)
        assert not (reason and reason.name.startswith("rival")), reason


def test_a_gap_that_could_be_noise_is_no_mistake(monkeypatch):
    view = after(dealt("66 65 10 20 30 40 00", "64 61 55 44 33 22 11"), "66").seat_view()
    for error, is_flagged in [(1.9, True), (2.1, False)]:
        gap = gaps.Gap(view.plays[-1], 6, error)
        monkeypatch.setattr(gaps, "best_other", lambda *_, gap=gap: gap)
        assert bool(judge(Rules(), view, view.plays[0]).better) == is_flagged


@pytest.mark.parametrize("game", PARTNER_GAMES)
def test_given_the_real_hands_the_solver_agrees_with_plain_minimax_on_the_real_table(game):
    tables = (table for seed in range(12) for table in real_choices(seed, game))
    endgames = [table for table in tables if is_solvable(table.seat_view())]
    assert bool(endgames) == (game not in ("cuban", "brazilian"))
    for table in endgames:
        side, plays = table.sides()[table.turn], table.plays()
        leads = Solver(table.rules, table.seat_view()).leads(plays, table.hands)
        assert leads == [best_lead(table.make(play), side) for play in plays]
