import pytest

from domino_party.game.options import changed, default_rules
from domino_party.game.rules import Rules
from domino_party.party.waits import Pacing, next_wait
from tests.support.endings import DUEL_MATCH, PARTY_MATCH, PARTY_OF_TWELVE
from tests.support.recaps import recap

DRAW, FIVES, PARTNERS = Rules(), Rules(game="fives"), Rules(partners=True)
PARTY, TRAINS = Rules(game="party"), default_rules("mexican_train")
HELD = {1: ((6, 5),), 2: ((2, 1),), 3: ((4, 4), (1, 0)), 4: ((3, 3),)}


@pytest.fixture
def reckon(call):
    return lambda *round_, **more: call("reckon", recap(*round_, **more))


def ids(rows, having="player"):
    return [row["revealed"]["player"] for row in rows if row["revealed"][having]]


def terms(reckoning):
    return [(term["name"], term["value"]) for term in reckoning["sum"]]


def test_hands_are_ranked_lightest_first_and_the_winner_leads_a_double_blank(reckon):
    told = reckon(DRAW, {**HELD, 2: ((0, 0),), 4: ()}, "domino", by=4)
    assert ids(told["rows"]) == [4, 2, 3, 1]
    assert terms(told) == [("counted", 20), ("points", 20)]


def test_a_blocked_round_takes_off_the_winners_own_pips(reckon):
    told = reckon(DRAW, HELD)
    assert terms(told) == [("counted", 26), ("deducted", 3), ("points", 23)]


def test_all_fives_shows_the_sum_before_and_after_rounding(reckon):
    told = reckon(FIVES, HELD)
    assert terms(told) == [("counted", 26), ("deducted", 3), ("unrounded", 23), ("rounded", 25)]


def test_only_the_other_teams_hands_are_counted_and_the_winners_come_first(reckon):
    told = reckon(PARTNERS, {**HELD, 2: ()}, "domino", by=2)
    assert [(ids(team["rows"]), team["pips"]) for team in told["teams"]] == [
        ([2, 4], 6),
        ([3, 1], 20),
    ]
    assert ids(told["rows"], "counted") == [3, 1]


def test_a_tie_counts_nothing(reckon):
    told = reckon(DRAW, {1: ((2, 2),), 2: ((3, 1),)})
    assert not told["scored"]
    assert not terms(told) + ids(told["rows"], "counted") + ids(told["rows"], "won")


def test_reaching_the_target_has_a_winner_but_no_sum(reckon):
    told = reckon(FIVES, HELD, "target", by=3)
    assert ids(told["rows"], "won") == [3]
    assert not terms(told) + ids(told["rows"], "counted")


def test_where_everyone_scores_those_who_are_out_come_before_a_double_blank(reckon):
    told = reckon(PARTY, {**HELD, 1: ((0, 0),), 2: (), 4: ()}, "domino", by=4)
    assert ids(told["rows"]) == [4, 2, 1, 3]
    assert [player["id"] for player in told["out"]] == [4, 2]
    assert told["everyoneScores"] and not told["rivalsPay"]
    assert [row["honoured"] for row in told["rows"]] == [True, True, False, False]


def test_where_the_lowest_wins_hands_go_by_their_points_and_an_absentee_is_last(call):
    hands = {**HELD, 1: ((0, 0),), 2: ()}
    shown = recap(changed(TRAINS, double_blank=50), hands, "domino", by=2)
    shown["players"] += [{"id": 5, "score": 750, "rank": 5}]
    shown["result"]["missed"] = {5: 50}
    told = call("reckon", shown)
    assert told["charged"] and ids(told["rows"]) == [2, 4, 3, 1, 5]
    assert [player["id"] for player in told["out"]] == [2]
    assert [row["honoured"] for row in told["rows"]] == [True, False, False, False, False]
    assert call("lanesOf", shown, True)[-1]["gain"] == 50


@pytest.mark.parametrize(("lowest_wins", "shares"), [(False, [0.25, 0.75]), (True, [0.75, 0.25])])
def test_the_leader_runs_in_front_whichever_way_the_scores_go(call, lowest_wins, shares):
    assert [call("shareOfLane", score, 80, lowest_wins) for score in (20, 60)] == shares


def members(sides):
    return [[member["id"] for member in side["members"]] for side in sides]


def podium(call, shown):
    told = call("podiumOf", shown)
    return {step["rank"]: members(step["sides"]) for step in told["steps"]}, members(told["rest"])


@pytest.mark.parametrize(
    ("lowest_wins", "places_before"), [(False, [3, 0, 1, 2]), (True, [0, 3, 2, 1])]
)
def test_a_race_starts_from_the_order_before_the_round(call, lowest_wins, places_before):
    shown = recap(DRAW, HELD, scores={1: 20, 2: 25, 3: 10, 4: 5})
    lanes = call("lanesOf", shown, lowest_wins)
    assert members(lanes) == [[2], [1], [3], [4]]
    assert [lane["placeBefore"] for lane in lanes] == places_before


def test_level_players_share_a_step_of_the_podium(call):
    shown = recap(DRAW, HELD, scores={1: 9, 2: 9, 3: 1, 4: 5}) | {"winners": [1, 2]}
    assert podium(call, shown) == ({1: [[1], [2]], 3: [[4]]}, [[3]])


def test_a_crowd_that_never_scored_gets_no_step(call):
    hands = HELD | {5: ((6, 6),)}
    shown = recap(DRAW, hands, scores=dict.fromkeys(hands, 0) | {2: 100}, match_over=True)
    assert podium(call, shown) == ({1: [[2]]}, [[1], [3], [4], [5]])


def test_teams_stand_together(call):
    shown = recap(PARTNERS, HELD, scores={0: 40, 1: 104}, match_over=True)
    assert podium(call, shown) == ({1: [[2, 4]], 2: [[1, 3]]}, [])


def test_the_winners_and_the_ranks_are_the_servers_even_if_they_lost_the_round(call, extra_games):
    shown = recap(
        Rules("golf"), {**HELD, 2: ()}, "domino", by=2, scores={1: 9, 2: 30, 3: 12, 4: 20}
    )
    assert podium(call, shown | {"winners": [1]}) == ({1: [[1]], 2: [[3]], 3: [[4]]}, [[2]])


def test_an_award_goes_with_the_last_of_its_holders(call):
    awards = [{"name": "most_draws", "players": ids, "value": 3} for ids in ([7], [2, 8])]
    (kept,) = call("honoursOf", recap(DRAW, HELD) | {"awards": awards})
    assert [holder["id"] for holder in kept["holders"]] == [2]


@pytest.mark.parametrize("ended", [DUEL_MATCH, PARTY_MATCH], ids=["two", "twelve"])
def test_the_usual_wait_holds_an_unhurried_ceremony(call, ended):
    awards, seconds = len(ended.last_round.awards), next_wait(ended, {}, Pacing()).seconds
    assert call("programmeFor", awards, seconds) == call("programmeFor", awards)


@pytest.mark.parametrize("awards", [0, 3, 6])
def test_a_ceremony_ends_before_any_countdown_does(call, awards):
    programmes = {seconds: call("programmeFor", awards, seconds) for seconds in range(45)}
    assert not programmes[2] and programmes[16]
    for seconds, each in programmes.items():
        assert not each or each["round"] + each["podium"] + awards * each["award"] < seconds * 800


def test_the_usual_wait_holds_the_hands_and_the_race_and_a_short_one_only_the_hands(call):
    assert call("raceCue", next_wait(PARTY_OF_TWELVE, {}, Pacing()).seconds) == call("raceCue")
    assert call("raceCue", 8) is None
