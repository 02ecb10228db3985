import msgspec
import pytest

from domino_party.game import scoring
from domino_party.game.rules import Rules

DRAW, FIVES, PARTNERS = Rules(), Rules(game="fives"), Rules(partners=True)
HELD = {1: ((6, 5),), 2: ((2, 1),), 3: ((4, 4), (1, 0)), 4: ((3, 3),)}


@pytest.fixture
def reckon(call):
    def reckon(result, rules=DRAW, *, gone=None):
        players = [
            {"id": hand.player, "score": 0, **({"team": seat % 2} if rules.partners else {})}
            for seat, hand in enumerate(result.hands)
            if hand.player != gone
        ]
        room = {"phase": "round_over", "rules": rules, "players": players}
        return call("reckon", *msgspec.to_builtins([room, result]))

    return reckon


def ids(rows, having="revealed"):
    return [row["revealed"]["player"] for row in rows if row[having]]


def terms(reckoning):
    return [(term["kind"], term["value"]) for term in reckoning["sum"]]


def test_hands_are_ranked_lightest_first_and_the_winner_leads_a_double_blank(reckon):
    told = reckon(scoring.domino({**HELD, 2: ((0, 0),), 4: ()}, 4, DRAW))
    assert ids(told["rows"]) == [4, 2, 3, 1]
    assert terms(told) == [("counted", 20), ("points", 20)]


def test_a_blocked_round_takes_off_the_winners_own_pips(reckon):
    told = reckon(scoring.blocked(HELD, HELD, DRAW))
    assert terms(told) == [("counted", 26), ("deducted", 3), ("points", 23)]


def test_all_fives_shows_the_sum_before_and_after_rounding(reckon):
    told = reckon(scoring.blocked(HELD, HELD, FIVES), FIVES)
    assert terms(told) == [("counted", 26), ("deducted", 3), ("unrounded", 23), ("rounded", 25)]


def test_only_the_other_teams_hands_are_counted_and_the_winners_come_first(reckon):
    told = reckon(scoring.domino({**HELD, 2: ()}, 2, PARTNERS), PARTNERS)
    assert [(team["team"], team["pips"]) for team in told["teams"]] == [(1, 6), (0, 20)]
    assert ids(told["rows"], "counted") == [3, 1]


def test_a_tie_counts_nothing(reckon):
    told = reckon(scoring.blocked({1: ((2, 2),), 2: ((3, 1),)}, [1, 2], DRAW))
    assert told["tied"]
    assert not terms(told) + ids(told["rows"], "counted") + ids(told["rows"], "won")


def test_reaching_the_target_has_a_winner_but_no_sum(reckon):
    told = reckon(scoring.unscored("target", HELD, 3), FIVES)
    assert ids(told["rows"], "won") == [3]
    assert not terms(told) + ids(told["rows"], "counted")


def test_the_hand_of_someone_who_has_gone_is_still_listed(reckon):
    told = reckon(scoring.blocked(HELD, HELD, DRAW), gone=1)
    assert ids(told["rows"], "counted") == [4, 3, 1]


def test_a_match_ends_on_the_players_ranked_by_score(call):
    scores = {1: 83, 2: 104, 3: 0, 4: 66}
    players = [{"id": player, "score": score} for player, score in scores.items()]
    room = {"phase": "match_over", "rules": DRAW, "players": players}
    told = call("reckon", *msgspec.to_builtins([room, scoring.blocked(HELD, HELD, DRAW)]))
    assert ids(told["rows"]) == [2, 1, 4, 3]
