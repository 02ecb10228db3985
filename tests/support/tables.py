"""Tables spelled out in a test, as in `table("6-6 6-1", "5-3", line="3-4 4-6")`."""

from random import Random

from domino_party.game.games import game_of
from domino_party.game.log import Dealt
from domino_party.game.options import changed
from domino_party.game.rules import Rules
from domino_party.game.tiles import sorted_hand
from domino_party.tables.line_table import LineTable


def tiles(text):
    return tuple(tuple(map(int, tile.split("-"))) for tile in text.split())


def tile(text):
    return tiles(text)[0]


def table(*hands, line="", boneyard="", turn=1, scores=None, number=1, **rules):
    """Players are numbered from 1. `line` reads left to right, and began with its first tile."""
    rules = changed(Rules(), **rules)
    held = {player: sorted_hand(tiles(hand)) for player, hand in enumerate(hands, 1)}
    played, laid = game_of(rules).round, None
    for each in tiles(line):
        laid = played.lay(laid, each, "right")
    totals = dict.fromkeys(played.sides(held).values(), 0) | (scores or {})
    events = (Dealt(turn, False),)
    return LineTable(
        rules, held, tiles(boneyard), totals, totals, turn, events, line=laid, number=number
    )


class Stacked(Random):
    """A shuffle that deals these hands. Any other choice is left to chance."""

    def __new__(cls, *_, **__):
        return super().__new__(cls)

    def __init__(self, *hands, seed=0):
        super().__init__(seed)
        self.dealt = [each for hand in hands for each in tiles(hand)]

    def shuffle(self, deck):
        for each in self.dealt:
            deck.remove(each)
        deck.extend(reversed(self.dealt))


def any_move(before, random):
    """The table after one legal move."""
    plays = before.plays()
    return before.make(random.choice(plays) if plays else None)
