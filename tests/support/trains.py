"""Rounds of Mexican Train, spelled out. The engine is the double twelve."""

from msgspec.structs import replace

from domino_party.game.log import Dealt
from domino_party.game.options import changed, default_rules
from domino_party.game.record import Deal
from domino_party.game.tiles import high_first, sorted_hand
from domino_party.game.trains import train_of
from domino_party.tables.train_table import TrainTable

from .snapshots import gathered
from .tables import tile, tiles


def trains(*hands, boneyard="1-0", moves="", scores=None, first_turn="one", **rules):
    """Player 1 opens. See `after` for the moves."""
    rules = changed(default_rules("mexican_train"), first_turn=first_turn, **rules)
    held = {
        player: sorted_hand(map(high_first, tiles(hand))) for player, hand in enumerate(hands, 1)
    }
    totals = dict.fromkeys(held, 0) | (scores or {})
    deal = Deal(held, tiles(boneyard))
    return after(TrainTable.begin(rules, totals, deal, Dealt(1, forced=False), 1), moves)


def after(table, moves):
    """`12-3` goes on one's own train, `12-3@2` on player 2's and `12-3@m` on the Mexican."""
    for move in moves.split():
        laid, _, where = move.partition("@")
        if move in ("draw", "pass", "skip"):
            table = {"draw": table.draw, "pass": table.pass_turn, "skip": table.skip}[move]()
        else:
            end = "mexican" if where == "m" else train_of(where or table.turn)
            table = table.play(tile(laid), end)
    return table


def seated_at(table):
    """A room whose players have come as far as this table."""
    lobby = gathered(len(table.hands))
    return replace(lobby, rules=table.rules, table=table, step=len(table.log))
