"""Computers play for the game that they are given."""

from functools import partial
from random import Random
from typing import get_args

import pytest
from msgspec.structs import replace

from benchmarks.ladder_play import play_round
from domino_party.computer.hints import explain, explain_unsearched
from domino_party.computer.levels import choose, needs_thought
from domino_party.computer.search.limits import why_unsearchable
from domino_party.game.games import GAMES
from domino_party.game.refusal import Refusal
from domino_party.game.rules import Level, Rules
from domino_party.tables.line_table import LineTable
from tests.computer.odd_games import UNSEARCHABLE
from tests.computer.positions import after, choices, dealt

pytestmark = pytest.mark.usefixtures("all_games")

CLEVER = ("hard", "expert", "master")


def move(level, view):
    return choose(level, view, Random(0), effort=300)


def real_choices(game, players):
    views = (table.seat_view() for table in choices(1, game=game, players=players))
    return [view for view in views if needs_thought("master", view)]


@pytest.mark.parametrize("players", [2, 12])
def test_every_level_and_hints_play_on_double_twelve_with_up_to_three_copies(players):
    views = real_choices("twelves", players)
    assert why_unsearchable(views[0].game, players) is None
    for view in (views[0], views[len(views) // 2]):
        for level in get_args(Level):
            assert explain(view, move(level, view)).play in view.plays


@pytest.mark.parametrize(
    ("game", "why"),
    [("threes", "plays score"), ("big hands", "3 copies"), ("lap bonus", "last lap")],
)
def test_the_search_says_why_it_cannot_play_a_game_and_hard_plays_it(game, why):
    assert why in why_unsearchable(UNSEARCHABLE[game], 2)
    view = real_choices(game, 2)[3]
    assert move("master", view) == move("expert", view) == move("hard", view)


def test_the_search_can_play_every_other_line_at_every_size():
    for name in GAMES.keys() - UNSEARCHABLE.keys() - {"mexican_train"}:
        assert {why_unsearchable(GAMES[name], players) for players in range(2, 13)} == {None}


def golf_round(seed, levels):
    """Each player's points."""
    players = {seat: partial(choose, level, effort=100) for seat, level in enumerate(levels)}
    table = LineTable.deal(Rules("golf"), list(players), Random(seed))
    return play_round(table, players, Random(seed)).scores


@pytest.mark.parametrize("level", CLEVER)
def test_in_golf_a_clever_computer_keeps_fewer_pips_than_easy(level):
    rounds = [golf_round(seed, (level, "easy")) for seed in range(10)]
    assert sum(points[0] for points in rounds) < sum(points[1] for points in rounds)


def fifteen_on_offer(score):
    hands = "66 44 33 22 11 00 10", "63 64 61 54 52 41 20"
    table = after(dealt(*hands, rules=Rules("fives to lose")), "66")
    return replace(table.seat_view(), scores={0: 50, 1: score})


@pytest.mark.parametrize("level", CLEVER)
@pytest.mark.parametrize("score", [50, 90])
def test_where_the_lowest_total_wins_a_clever_computer_shuns_points(level, score):
    assert move(level, fifteen_on_offer(score)).points == 0


def test_where_going_out_loses_no_hint_praises_points_or_shedding():
    view = fifteen_on_offer(0)
    assert {explain(view, play).reason for play in view.plays} == {"best_odds"}
    with pytest.raises(Refusal, match="plain reason"):
        explain_unsearched(view, view.plays[0])
