from collections import Counter

import pytest
from msgspec.structs import replace

from domino_party.computer.hints import Advice, explain, explain_unsearched
from domino_party.computer.reasons import reason_for
from tests.computer import reasons
from tests.computer.positions import PARTNER_GAMES, after, choices, dealt
from tests.support.games import EXTRA_GAMES


def is_true(advice, table, over=all):
    others = [play for play in table.plays() if play != advice.play]
    return reasons.is_true(table, advice.play, advice.reason, advice.params, others, over=over)


def test_every_plain_reason_is_given_and_is_true_whenever_it_is():
    given = Counter()
    for seed in range(40):
        for table in choices(seed, players=None if seed < 8 else 4):
            for play in table.plays()[:2]:
                advice = explain(table.seat_view(), play)
                assert advice.play == play
                assert advice.reason == "best_odds" or is_true(advice, table, any), advice
                given[advice.reason] += 1
    assert len(given) == 17, given


@pytest.mark.parametrize("game", [*EXTRA_GAMES, *PARTNER_GAMES])
def test_reasons_are_true_in_other_games_too(game, extra_games):
    for table in (table for seed in range(2, 6) for table in choices(seed, game, players=4)):
        assert is_true(explain_unsearched(table.seat_view(), table.plays()[-1]), table)


def test_a_play_that_was_not_searched_never_claims_the_best_odds():
    for seed in range(8):
        for table in choices(seed):
            assert is_true(explain_unsearched(table.seat_view(), table.plays()[-1]), table)


def test_a_hint_has_no_fact_to_give_only_if_it_has_none_over_any_single_other_play():
    views = [table.seat_view() for seed in range(8) for table in choices(seed)]
    bare = [(v, play) for v in views for play in v.plays if explain(v, play).reason == "best_odds"]
    assert bare
    for view, play in bare:
        found = filter(None, (reason_for(view, play, [other]) for other in view.plays))
        assert {reason.name for reason in found} <= {"heaviest", "few_answers"}


def test_going_out_is_a_better_reason_than_having_no_choice():
    table = after(dealt("66 55 44 33 22 11 00", "65 43 30 10 20 21 31"), "66")
    view = replace(table, hands=table.hands | {1: ((6, 5),)}).seat_view()
    assert explain(view, view.plays[0]) == Advice(view.plays[0], "goes_out")
