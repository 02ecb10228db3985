"""Tables to test computers on: spelled out, or reached by a disorderly round."""

from random import Random
from typing import get_args

from hypothesis import strategies
from msgspec.structs import replace

from domino_party.game.games import GAMES as ROWS
from domino_party.game.games import game_of
from domino_party.game.log import Dealt, Drew
from domino_party.game.options import changed
from domino_party.game.rules import Block, Counts, Opening, Rules
from domino_party.game.tiles import high_first, sorted_hand, tile_set
from domino_party.tables.line_table import LineTable

GAMES = ("draw", "block", "fives", "party")
PARTNER_GAMES = tuple(name for name, row in ROWS.items() if row.round.seats)

seeds = strategies.integers(0, 2**32)


def tiles(text):
    return tuple(high_first((int(word[0]), int(word[1]))) for word in text.split())


def dealt(*hands, boneyard="", rules=None, forced=None):
    """Player 0 opens. The boneyard starts with the tiles given, and has the rest of the set."""
    rules = rules or Rules()
    held = {player: sorted_hand(tiles(hand)) for player, hand in enumerate(hands)}
    rest = [tile for tile in tile_set(6) if tile not in tiles(" ".join([*hands, boneyard]))]
    pile = (*tiles(boneyard), *rest) if game_of(rules).round.draws else ()
    scores = dict.fromkeys(game_of(rules).round.sides(held).values(), 0)
    return LineTable(
        rules, held, pile, scores, scores, 0, (Dealt(0, bool(forced)),), must_open_with=forced
    )


def after(table, moves):
    """Moves are words such as `66`, `63-left`, `draw`, `pass` and `skip`."""
    for move in moves.split():
        tile, _, end = move.partition("-")
        if tile.isdigit():
            table = table.play(tiles(tile)[0], end or None)
        else:
            table = {"draw": table.draw, "pass": table.pass_turn, "skip": table.skip}[move]()
    return table


def house_rules(game, random):
    """Any rules that a host could choose for this partner game."""
    partners = "partners" not in ROWS[game].options() or random.random() < 0.5
    amounts = [0, 1, 25, 500]
    offers = {
        "partners": [partners],
        "target": [3, 6, 100, 200, 1000],
        "block": get_args(Block) if partners else ["lightest_player"],
        "counts": get_args(Counts),
        "opening": get_args(Opening),
        "pase_de_salida": amounts if partners else [0],
        **dict.fromkeys(["capicua", "chuchazo", "pase_corrido"], amounts),
        **dict.fromkeys(["premios", "six_love"], (False, True)),
    }
    options = {name: random.choice(offers[name]) for name in ROWS[game].options()}
    return changed(Rules(), game, **options)


def _partner_table(game, random):
    rules, seats = house_rules(game, random), random.sample(range(1, 30), 4)
    totals = [0, random.randrange(rules.target), max(0, rules.target - 25), rules.target - 1]
    scores = {side: random.choice(totals) for side in game_of(rules).round.sides(seats).values()}
    opener = random.choice([None, *seats])
    table = LineTable.deal(rules, seats, random, scores, opener, random.randint(1, 6))
    return table.hand_over() if table.moves().can_hand_over and random.random() < 0.3 else table


def _any_table(game, players, seed, random):
    players = players or random.choice([2, 2, 2, 3, 4, 4, 4, 5, 6, 8, 9, 12])
    partners = players > 2 and players % 2 == 0 and random.random() < 0.5
    game = game or random.choice(GAMES)
    options = {"opening": "winner", "partners": partners}
    offered = ROWS[game].options()
    rules = changed(Rules(), game, **{name: options[name] for name in options if name in offered})
    seats = random.sample(range(1, 30), players)
    scores = {
        side: random.randrange(0, 100, 5) for side in game_of(rules).round.sides(seats).values()
    }
    opener = random.choice([None, *seats[:1]])
    return LineTable.deal(rules, seats, random, scores, opener, 1 + seed % (rules.rounds or 1))


def choices(seed, game=None, players=None):
    """Every table of one round where a tile fits. Players are skipped, and some leave."""
    random = Random(seed)
    if game in PARTNER_GAMES:
        table = _partner_table(game, random)
    else:
        table = _any_table(game, players, seed, random)
    while table.result is None:
        plays, chance = table.plays(), random.random()
        if plays:
            yield table
        if chance < (0.015 if table.line else 0.2):
            table = table.withdraw([random.choice(table.contenders())], random.choice)
        elif chance < 0.08 or table.last == Drew(table.turn, auto=True):
            table = table.skip()
        elif plays:
            play = random.choice(plays)
            table = table.play(play.tile, play.end)
        else:
            table = table.draw() if table.boneyard else table.pass_turn()


def some_choices(seed, count, **options):
    found = list(choices(seed, **options))
    return Random(seed).sample(found, min(count, len(found)))


def hidden_tiles(table):
    """What the player on turn can't see: the other hands in order, then the boneyard."""
    hands = [hand for player, hand in table.hands.items() if player != table.turn]
    return [tile for pile in (*hands, table.boneyard) for tile in pile]


def redealt(table, random):
    """The same table with its hidden tiles rearranged."""
    hidden = hidden_tiles(table)
    pile = iter(random.sample(hidden, len(hidden)))
    hands = {
        player: hand if player == table.turn else sorted_hand(next(pile) for _ in hand)
        for player, hand in table.hands.items()
    }
    ends = set(table.line.ends().values()) if table.line else set()
    turns = [entry.player for entry in table.log if not isinstance(entry, Drew)]
    idle = turns[len(turns) - table.idle_turns :]
    stuck = sum(all(map(ends.isdisjoint, hands[player])) for player in idle)
    return replace(table, hands=hands, boneyard=tuple(pile), idle_passes=stuck)
