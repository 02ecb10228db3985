from collections import Counter
from math import ceil
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from domino_party.game.rules import Rules
from domino_party.game.tiles import high_first, tile_set
from domino_party.tables.line_table import LineTable
from tests.support.tables import any_move

LONGEST_ROUND = 2000


def arms(line):
    """Each arm, with the number that it grows from."""
    found = [(line.opening[0], line.left), (line.opening[1], line.right)]
    return found + (
        [(line.spinner.number, arm) for arm in (line.up, line.down)] if line.spinner else []
    )


def every_tile(table):
    laid = (
        [table.line.opening, *(t for _, arm in arms(table.line) for t in arm)] if table.line else []
    )
    held = [tile for hand in table.hands.values() for tile in hand]
    return Counter([*map(high_first, laid), *held, *table.boneyard])


@settings(max_examples=300)
@given(
    game=st.sampled_from(["draw", "block", "fives", "party"]),
    partners=st.booleans(),
    players=st.integers(2, 12),
    skipping=st.sampled_from([0, 0.3, 1]),
    leaving=st.sampled_from([0, 0.05]),
    seed=st.integers(0, 2**32),
)
def test_every_round_ends_with_its_tiles_intact_and_its_neighbours_matching(
    game, partners, players, skipping, leaving, seed
):
    random = Random(seed)
    players = max(4, players + players % 2) if partners else players
    rules = Rules(game=game, partners=partners, target=500)
    table = LineTable.deal(rules, range(1, players + 1), random, opener=random.choice([None, 1]))
    dealt, whole = every_tile(table), Counter(tile_set(6) * ceil(players / 4))
    assert dealt <= whole if game == "block" else dealt == whole

    for _ in range(LONGEST_ROUND):
        assert table.turn not in table.withdrawn
        before = table
        if random.random() < leaving:
            table = table.withdraw([random.choice(table.contenders())], random.choice)
        else:
            table = table.skip() if random.random() < skipping else any_move(table, random)
        assert every_tile(table) == dealt
        given_up = table.result and table.result.kind == "abandoned"
        assert given_up or all(table.scores[side] >= was for side, was in before.scores.items())
        if table.result:
            break

    assert table.result
    assert table.result.winner not in table.withdrawn
    for number, arm in arms(table.line) if table.line else []:
        for inner, outer in arm:
            assert inner == number
            number = outer
