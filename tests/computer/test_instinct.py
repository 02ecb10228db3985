"""Master's network for duels: what it is shown, how it is fitted, and that it is worth having."""

from random import Random

import numpy as np
import pytest
from msgspec.structs import astuple, replace

from domino_party.computer.knowledge import Knowledge
from domino_party.computer.levels import choose
from domino_party.computer.search.arrays import ENDS, packing_for
from domino_party.computer.search.deals import Deals
from domino_party.computer.search.habits import UNITS_PER_POINT
from domino_party.computer.search.instinct import (
    MISJUDGEMENT,
    Instinct,
    distinct_places,
    fallibly,
    fitted,
    has_instinct,
    places_of,
)
from domino_party.computer.search.play_out import PlayOuts
from domino_party.computer.search.positions import Positions, positions_after
from domino_party.computer.search.tells import turn_at
from domino_party.game.options import default_rules
from domino_party.game.rules import Rules
from domino_party.tables.line_table import LineTable
from scripts import fit_instinct
from scripts.fit_instinct import HABITS, VIEW, Practice, gradients
from tests.computer.positions import after, dealt, hidden_tiles, redealt, some_choices


def turn_of(table):
    view = table.seat_view()
    knowledge = Knowledge(view)
    hand = packing_for(view.game.round).rows_of(view.hand)
    unplayed = [*knowledge.unseen.elements(), *view.hand]
    could_hold = {player: knowledge.could_hold(player) for player in view.held}
    return turn_at(view.line, view.player, hand, unplayed, could_hold, knowledge)


def lead_over_habits(instinct, rounds):
    opening = Practice(instinct.liking, HABITS).leads(rounds, np.random.default_rng(0))[0]
    second = Practice(HABITS, instinct.liking).leads(rounds, np.random.default_rng(0))[1]
    return (opening + second).mean() / 2


def test_there_is_an_instinct_only_for_the_table_that_it_was_fitted_at():
    def view_of(rules, players=2):
        return LineTable.deal(rules, range(players), Random(0)).seat_view()

    assert has_instinct(view_of(Rules()))
    assert has_instinct(view_of(Rules(target=250, opening="winner")))
    assert not has_instinct(view_of(Rules(), 3))
    assert not any(has_instinct(view_of(default_rules(g))) for g in ("block", "fives", "party"))
    large = replace(VIEW.game, round=replace(VIEW.game.round, top=9))
    assert not has_instinct(replace(VIEW, game=large))


def test_an_imagined_player_is_shown_what_the_table_would_show():
    """But room may be looser there, as a play-out doesn't follow which tiles have been laid."""
    lacks_shown = lacks_known = 0
    for seed in range(15):
        table = LineTable.deal(Rules(), range(2), Random(seed))
        view, turns = table.seat_view(), []
        packing = packing_for(view.game.round)
        ids = np.array([[packing.ids[tile]] for tile in hidden_tiles(table)])
        deals = Deals(packing, [(1 - table.turn, 0)] * 7, ids, np.ones(1))

        def indifferent(turn, turns=turns):
            if turn.legal().any():
                turns.append([np.copy(field) for field in astuple(turn)[1:-2]])
            return np.zeros((2, 7, 1), np.int16)

        PlayOuts(Knowledge(view), indifferent).outcomes([view.plays[0]], deals)

        table = table.make(view.plays[0])
        for *exact, own_room, rival_room in turns:
            while not table.plays():
                table = table.make(None)
            *true, own_true, rival_true = astuple(turn_of(table))[1:-2]
            assert all(map(np.array_equal, exact, true))
            assert (own_room[:, 0] > 0)[own_true[:, 0] > 1].all()
            assert (rival_room >= rival_true).all()
            lacks_shown += np.count_nonzero(rival_room == 0)
            lacks_known += np.count_nonzero(rival_true == 0)
            ends = table.line.ends()
            places = {(ENDS.index(p.end), sum(p.tile) - ends[p.end]): p for p in table.plays()}
            table = table.make(places[max(places)])
    assert lacks_shown > 0.8 * lacks_known > 0


def test_a_position_is_the_same_from_either_end():
    table = after(dealt("65 55 44 33 22 11 00", "64 63 50 10 20 21 30"), "65")
    turn = turn_of(table)
    mirrored = replace(turn, ends=turn.ends[::-1], showing=turn.showing[::-1])
    instinct = fitted()
    liked = instinct.liking(turn)
    assert np.abs(liked - instinct.liking(mirrored)[::-1]).max() <= 1
    assert liked[turn.legal()].max() == 0 > liked[turn.legal()].min()


def test_an_imagined_rival_misjudges_only_close_choices():
    gaps = np.array([0, 2, MISJUDGEMENT], np.int16)[:, None].repeat(1000, 1) * UNITS_PER_POINT
    chosen = fallibly(lambda turn: -gaps, np.random.default_rng(0), None).argmax(0)
    best, close, poor = np.bincount(chosen, minlength=3)
    assert best > close > poor == 0


def test_rearranging_the_hidden_tiles_never_changes_masters_move_in_a_duel():
    for seed in range(8):
        for table in some_choices(seed, 2, game="draw", players=2):
            views = table.seat_view(), redealt(table, Random(seed)).seat_view()
            assert len({choose("master", view, Random(seed), effort=200) for view in views}) == 1


def test_the_instinct_beats_the_habits():
    assert lead_over_habits(fitted(), 2500) > 1.5


def test_a_short_fit_already_learns(monkeypatch):
    monkeypatch.setattr(fit_instinct, "ROUNDS_A_LESSON", 500)
    barely, briefly = (fit_instinct.fit(lessons, seed=0) for lessons in (1, 12))
    assert lead_over_habits(briefly, 500) > lead_over_habits(barely, 500) + 3


def test_the_fit_follows_the_true_slope_of_its_error():
    table = after(dealt("65 55 44 33 22 11 00", "64 63 50 10 20 21 30"), "65")
    turn, generator = turn_of(table), np.random.default_rng(0)
    measured = positions_after(turn, *places_of(distinct_places(turn)))
    positions = Positions(*(each.astype(float) for each in astuple(measured)))
    layers = [layer.astype(float) for layer in fitted().layers]
    nudges = [generator.normal(0, 1e-8, layer.shape) for layer in layers]
    wanted = np.ones(positions.overall.shape[1])

    def error(layers):
        return ((Instinct(layers).activity(positions)[-1] - wanted) ** 2).mean() / 2

    slopes = gradients(Instinct(layers), positions, wanted)

    expected = sum(map(np.vdot, slopes, nudges))
    assert error(list(map(np.add, layers, nudges))) - error(layers) == pytest.approx(expected, 1e-3)
