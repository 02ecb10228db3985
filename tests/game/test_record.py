"""A round can be built again from its record."""

from random import Random

import msgspec
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from domino_party.game.games import GAMES, game_of
from domino_party.game.options import changed, default_rules
from domino_party.game.record import Record
from domino_party.game.rules import Rules
from domino_party.tables.dealing import table_for
from domino_party.tables.line_table import LineTable
from domino_party.tables.replay import replay
from tests.support.games import EXTRA_GAMES
from tests.support.tables import any_move, table


def any_event(before, random):
    chance = random.random()
    if chance < (0.03 if len(before.log) > 1 else 0.4):
        return before.withdraw(
            random.sample(before.contenders(), min(len(before.contenders()), random.randint(1, 2))),
            random.choice,
        )
    if chance > 0.997:
        return before.give_up()
    if before.moves().can_hand_over and chance < 0.6:
        return before.hand_over()
    return before.skip() if chance > 0.8 else any_move(before, random)


@settings(max_examples=200, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    game=st.sampled_from([*GAMES, *EXTRA_GAMES]),
    partners=st.booleans(),
    players=st.integers(2, 12),
    seed=st.integers(0, 2**32),
)
def test_a_replayed_round_equals_the_live_one_at_every_event(
    extra_games, game, partners, players, seed
):
    random = Random(seed)
    rules = default_rules(game)
    if "partners" in GAMES[game].options():
        rules = changed(rules, partners=partners)
    played = game_of(rules).round
    seats = random.sample(range(2, 30), played.seats_for(players))
    scores = {side: random.randrange(90) for side in played.sides(seats).values()}
    opener = random.choice([None, None, seats[-1]])
    live = [table_for(rules).deal(rules, seats, random, scores, opener, number=1 + seed % 4)]
    while not live[-1].result:
        live.append(any_event(live[-1], random))

    stored = msgspec.json.encode(live[-1].record())
    assert list(replay(msgspec.json.decode(stored, type=Record))) == live


def test_leaving_off_turn_is_in_the_record_but_not_in_the_public_log():
    before = LineTable.deal(Rules(), [1, 2, 3], Random(1))
    after = before.withdraw([before.turn % 3 + 1], min)
    assert (after.log, after.last) == (before.log, before.last)
    assert len(after.record().events) == 2


def test_a_round_whose_deal_is_unknown_has_no_record():
    assert table("5-1", "6-6", line="5-3").record() is None
