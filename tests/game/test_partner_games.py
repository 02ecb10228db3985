"""The six partner games. Turns go anticlockwise: 1, 4, 3, 2. Partners are 1 and 3, and 2 and 4."""

from random import Random

import pytest

from domino_party.game.games import game_of
from domino_party.game.log import Bonus, HandedOver
from domino_party.game.match import Match
from domino_party.game.options import changed, default_rules
from domino_party.game.rules import Rules
from domino_party.tables.line_table import LineTable
from tests.support.refusals import refused
from tests.support.tables import table, tile


def played(game, hands, moves, **more):
    """Hands are player 1's to 4's. A move is a tile on the first end that it fits, or `-`."""
    now = table(*hands.split("|"), game=game, **more)
    for move in moves.split():
        if move in ("-", "skip"):
            now = now.pass_turn() if move == "-" else now.skip()
        else:
            now = now.make(next(play for play in now.plays() if play.tile == tile(move)))
    return now


def working(ended):
    return {term.name: term.value for term in ended.result.working}


def going_out(game, last, line, **more):
    """Partner 3 is left with 5 pips, and the rivals with 17."""
    return played(game, f"{last}|5-5|3-2|5-2", last, line=line, **more)


def blocked(game, hands, **more):
    """Player 1 shuts the line with sixes at both ends, and keeps the first of the hands."""
    return played(game, f"6-1 {hands}", "6-1", line="1-6", **more)


@pytest.mark.parametrize(
    ("game", "top", "size"), [("dominican", 6, 7), ("cuban", 9, 10), ("brazilian", 6, 6)]
)
def test_four_are_dealt_with_no_boneyard_and_turns_go_anticlockwise(game, top, size):
    dealt = LineTable.deal(default_rules(game), [1, 2, 3, 4], Random(3), opener=1)
    assert ({len(hand) for hand in dealt.hands.values()}, dealt.boneyard) == ({size}, ())
    assert max(tile[0] for hand in dealt.hands.values() for tile in hand) == top
    assert dealt.make(dealt.plays()[0]).turn == 4


def test_the_winners_count_the_rivals_pips_or_all_four_hands():
    assert working(going_out("venezuelan", "6-1", "6-4")) == {"counted": 17, "points": 17}
    ended = going_out("dominican", "6-1", "6-4")
    assert working(ended) == {"counted": 17, "own_pips": 5, "points": 22}
    assert ended.scores == {0: 22, 1: 0}


@pytest.mark.parametrize(
    ("last", "line", "bonuses"),
    [
        ("6-4", "6-4", {"capicua": 100}),
        ("6-1", "6-4 4-6", {}),
        ("6-6", "6-4 4-6", {}),
        ("0-0", "0-4", {"chuchazo": 100}),
        ("0-0", "0-4 4-0", {"chuchazo": 100}),
    ],
)
def test_capicua_fits_two_different_ends_and_chuchazo_is_the_double_blank(last, line, bonuses):
    ended = going_out("puerto_rican", last, line, number=5)
    total = 22 + sum(bonuses.values())
    assert working(ended) == {"counted": 17, "own_pips": 5, **bonuses, "points": total}


def test_a_tile_that_shuts_the_line_on_both_ends_is_no_capicua():
    assert "capicua" not in working(blocked("dominican", "2-2|3-3|4-4|5-5"))


def test_the_first_four_rounds_have_premios():
    rounds = [going_out("puerto_rican", "6-1", "6-4", number=number) for number in range(1, 6)]
    assert [working(each).get("premio") for each in rounds] == [100, 75, 50, 25, None]


@pytest.mark.parametrize(
    ("last", "line", "name", "points"),
    [
        ("6-1", "6-4", "round_won", 1),
        ("6-1", "6-4 4-6", "round_won", 1),
        ("6-6", "6-4", "carroca", 2),
        ("6-4", "6-4", "la_e_lo", 3),
        ("6-6", "6-4 4-6", "cruzada", 4),
    ],
)
def test_in_brazil_the_last_tile_says_what_a_round_is_worth(last, line, name, points):
    assert working(going_out("brazilian", last, line)) == {name: points, "points": points}
    assert going_out("jamaican", last, line).result.points == 1


@pytest.mark.parametrize(
    ("block", "hands", "winner"),
    [
        ("lighter_team", "5-5|1-0|2-0|5-4", 2),
        ("lighter_team", "3-3|0-0|2-1|5-5", 3),
        ("lighter_team", "3-3|4-4|2-1|1-0", None),
        ("lightest_player", "3-3|0-0|2-1|5-5", 2),
        ("lightest_player", "2-1|5-5|3-0|5-4", 1),
        ("lightest_player", "2-1|3-0|5-5|5-4", None),
        ("blocker_or_next", "3-3|0-0|1-0|5-5", 1),
        ("blocker_or_next", "5-5|1-0|0-0|5-4", 4),
    ],
)
def test_who_wins_a_block(block, hands, winner):
    ended = blocked("venezuelan", hands, block=block)
    assert (ended.result.kind, ended.result.winner) == ("blocked", winner)
    assert bool(ended.result.points) == bool(winner) == any(ended.scores.values())


def test_a_block_is_worth_one_point_in_brazil_and_every_pip_in_the_dominican_game():
    assert blocked("brazilian", "1-0|3-3|4-4|5-5").result.points == 1
    assert blocked("dominican", "1-0|3-3|4-4|5-5").result.points == 25


@pytest.mark.parametrize(("opener", "winner"), [(1, 1), (2, 4)])
def test_a_tie_between_the_blocker_and_the_next_goes_to_the_team_that_opened(opener, winner):
    hands, moves = "6-1 4-0|6-1 0-0|5-5|2-2", "6-1 6-1"
    if opener == 1:
        hands, moves = "6-1 6-1 4-0|0-0|5-5|2-2", "6-1 - - - 6-1"
    ended = played("dominican", hands, moves, turn=opener)
    assert (ended.result.kind, ended.result.winner) == ("blocked", winner)


def test_the_hand_of_someone_who_left_can_still_win_a_block_for_their_partner():
    now = table("6-1 5-5 5-4", "4-4", "3-3", "1-0 6-6", game="dominican", line="6-2 2-1")
    assert now.play((6, 1), "right").withdraw([4], min).result.winner == 2


SHUT_OUT = "6-6 6-5 1-1|2-2|3-3|4-4"


@pytest.mark.parametrize("third", ["-", "skip"])
def test_pase_corrido_is_paid_with_the_third_pass_or_a_skip_of_someone_stuck(third):
    assert played("dominican", SHUT_OUT, "6-6 - -").scores == {0: 0, 1: 0}
    now = played("dominican", SHUT_OUT, f"6-6 - - {third}")
    assert (now.scores, now.last.bonus) == ({0: 25, 1: 0}, Bonus("pase_corrido", 1, 25))
    ended = now.play((6, 5), "left").give_up()
    assert ended.result.kind == "abandoned" and ended.scores == {0: 0, 1: 0}


def test_skipping_someone_who_could_play_earns_nobody_a_bonus():
    assert played("dominican", "6-6 6-5|2-2|6-3|4-4", "6-6 - skip -").scores == {0: 0, 1: 0}
    assert played("dominican", "6-6 6-5|2-2|6-3 3-3|6-4", "6-6 skip 6-3").scores == {0: 0, 1: 0}


def test_pase_de_salida_is_paid_when_the_openers_partner_plays_after_one_pass():
    now = played("dominican", "6-6 6-5|2-2|6-3 3-3|4-4", "6-6 - 6-3")
    assert (now.scores, now.last.bonus) == ({0: 25, 1: 0}, Bonus("pase_de_salida", 3, 25))
    ended = played("dominican", "6-6 6-5|2-2|6-3 3-3|4-4", "6-6 - 6-3 - 6-5")
    assert (ended.result.bonuses, ended.result.points) == ((now.last.bonus,), 18)
    assert ended.gains() == {0: 43, 1: 0}


def test_later_passes_earn_no_pase_de_salida():
    assert played("dominican", "6-6 6-5|6-2 2-2|3-3|4-4", "6-6 - - 6-2").scores == {0: 0, 1: 0}
    assert played("dominican", "6-6 6-5|6-2 2-2|3-3|6-4 4-4", "6-6 6-4 - 6-2").scores[1] == 0


@pytest.mark.parametrize(("before", "after"), [(174, 199), (175, 175)])
def test_no_pass_bonus_is_paid_that_would_reach_the_target(before, after):
    assert played("dominican", SHUT_OUT, "6-6 - - -", scores={0: before}).scores[0] == after
    hands = "6-6 6-5|2-2|6-3 3-3|4-4"
    assert played("dominican", hands, "6-6 - 6-3", scores={0: before}).scores[0] == after


def after_rounds(rules, *winners):
    """The match once these players have gone out in turn. None is a tie."""
    game, match, scores = game_of(rules), Match(), {}
    for winner in winners:
        hands = ["6-1" if player == winner else "2-2" for player in (1, 2, 3, 4)]
        hands[0] = hands[0] if winner else "6-1 2-2"
        options = {name: getattr(rules, name) for name in game.options()}
        ended = table(
            *hands, game=rules.game, line="1-6", turn=winner or 1, scores=scores, **options
        )
        ended = ended.play((6, 1), "left")
        match = match.after(
            game, ended.result, ended.opener, ended.gains(), ended.scores, ended.scores
        )
        scores = {} if match.just_wiped else ended.scores
    return match


def test_six_love_is_wiped_once_both_sides_have_won_and_the_opening_is_forced_again():
    rules = default_rules("jamaican")
    match = after_rounds(rules, 1, 3, None, 1, 2)
    assert [row.wiped for row in match.sheet] == [False] * 4 + [True]
    assert set(match.sheet[-1].scores.values()) == {0}
    assert match.next_opener(game_of(rules), [1, 2, 3, 4]) is None
    assert after_rounds(rules, 1, 2, 4, 4, 2, 2, 4, 2).winning_sides == (1,)
    assert after_rounds(changed(rules, six_love=False), 1, 2, 1, 1, 1, 1, 1).winning_sides == (0,)


def test_in_cut_throat_all_four_must_win_for_a_wipe_which_comes_before_the_target():
    rules = changed(default_rules("jamaican"), partners=False)
    assert after_rounds(rules, 1, 2, 3, *[1] * 5).winning_sides == (1,)
    assert after_rounds(rules, 1, 2, 3, 1, 4).just_wiped
    match = after_rounds(changed(default_rules("cuban"), six_love=True, target=10), 1, 2)
    assert match.just_wiped and not match.winning_sides


@pytest.mark.parametrize(
    ("opening", "after_a_win", "after_a_tie"),
    [("winner", 3, None), ("rotate", 2, 4), ("highest", None, None)],
)
def test_who_opens_next(opening, after_a_win, after_a_tie):
    rules = changed(default_rules("cuban"), opening=opening)
    matches = after_rounds(rules, 3), after_rounds(rules, None)
    openers = [match.next_opener(game_of(rules), [1, 2, 3, 4]) for match in matches]
    assert openers == [after_a_win, after_a_tie]


def test_a_free_opening_may_be_handed_to_ones_partner_once():
    now = table("6-6", "5-5", "4-4 4-3", "3-3", game="cuban")
    assert now.moves().can_hand_over and not now.moves().can_pass
    handed = now.hand_over()
    assert (handed.turn, handed.last) == (3, HandedOver(1, 3))
    forced = LineTable.deal(default_rules("cuban"), [1, 2, 3, 4], Random(0))
    others = [
        table("6-6", "5-5", "4-4", "3-3", game="dominican"),
        table("6-6", "5-5", "4-4", "3-3", game="jamaican", partners=False),
    ]
    for late in [handed, now.skip(), now.withdraw([3], min), forced, *others]:
        assert not late.moves().can_hand_over
        with refused("cannot_hand_over"):
            late.hand_over()


@pytest.mark.parametrize(
    ("reason", "game", "options"),
    [
        ("not_an_option", "jamaican", {"counts": "rivals"}),
        ("not_an_option", "brazilian", {"counts": "all"}),
        ("not_an_option", "cuban", {"partners": False}),
        ("not_an_option", "cuban", {"rounds": 4}),
        ("not_an_option", "draw", {"capicua": 25}),
        ("needs_partners", "jamaican", {"partners": False, "block": "lighter_team"}),
        ("needs_partners", "jamaican", {"partners": False, "block": "blocker_or_next"}),
        ("needs_partners", "jamaican", {"partners": False, "pase_de_salida": 1}),
        ("bad_message", "draw", {"target": 250}),
    ],
)
def test_mixes_that_are_refused(reason, game, options):
    with refused(reason):
        changed(Rules(), game, **options)


def test_another_partner_game_starts_from_its_own_defaults():
    house = changed(Rules(), "dominican", target=300, capicua=30)
    assert changed(house, "puerto_rican") == default_rules("puerto_rican")
    assert changed(house, "cuban", capicua=5) == changed(default_rules("cuban"), capicua=5)
