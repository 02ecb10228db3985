"""Many imagined rounds, moved a turn at a time in step.

With play_out.py, this is the one second copy of the rules. A property test holds it to the table.
"""

from collections.abc import Callable

import numpy as np
from msgspec import Struct
from msgspec.structs import astuple

from .arrays import NONE, NUMBERS, ROWS, Array, copies, marks


class Turn(Struct, frozen=True):
    """What the player on turn may go by. It has nothing of the other hands."""

    hand: Array
    ends: Array
    showing: Array
    """The `marks` of the ends."""
    unplayed: Array
    """By number: how many tiles not in the line carry it."""
    rival_lacks: Array
    partner_lacks: Array | None
    points: Array | None
    """In All Fives, what each play would score."""

    def legal(self) -> Array:
        """By end and by the number that the tile would leave there: is that tile held?"""
        held: Array = copies((self.hand * self.showing).sum(1, np.int16)) > 0
        return held


Policy = Callable[[Turn], Array]
"""How much a player likes each play, laid out like `Turn.legal`: small integers of either sign."""

_LIKING_LIMIT = np.int16(500)
_PLAY_BITS = 5


class Rounds(Struct):
    hands: Array
    lacks: Array
    """By seat and number: 1 if the seat has shown that it holds none."""
    scores: Array
    """By seat: the match score of its side."""
    ends: Array
    counts: Array
    spinner: Array
    uncovered: Array
    """By end: whether the spinner lies there, so that up and down are still shut."""
    unplayed: Array
    deal: Array
    """Which of the boneyards is this round's."""
    drawn: Array
    passes: Array
    """How many players in a row have passed."""
    finisher: Array
    """The seat whose play ended the round, or -1."""
    index: Array
    """Where the round stood in the batch at the start."""

    def select(self, chosen: Array) -> "Rounds":
        return Rounds(*(field.compress(chosen, -1) for field in astuple(self)))

    def draw_if_stuck(self, seat: int, showing: Array, boneyards: "Boneyards") -> Array:
        """Draw until a tile fits. Returns where none does even then."""
        wanted = showing.max(0)
        stuck: Array = (self.hands[seat] * wanted).max(0) == 0
        self.lacks[seat] |= wanted * stuck
        drawing = np.flatnonzero(stuck & (self.drawn < boneyards.size))
        if drawing.size:
            wanted, start = wanted[:, drawing], self.drawn[drawing]
            stop, tiles = boneyards.draw(self.deal[drawing], start, wanted)
            found = (tiles * wanted).max(0) > 0
            self.hands[seat][:, drawing] += tiles
            # Of a tile drawn and kept, all that is known is that it missed these ends.
            self.lacks[seat][:, drawing] &= wanted | (found & (stop == start + 1))
            self.drawn[drawing] = stop
            stuck[drawing] = ~found
        return stuck

    def lay_favourite(self, seat: int, turn: Turn, policy: Policy) -> tuple[Array, Array, Array]:
        """Returns a mark on the end played, and the tile's inner and outer numbers."""
        ends = np.arange(len(self.ends), dtype=np.int16)[:, None]
        # Each play's name rides in the low bits of its liking, because argmax is slow.
        liking = policy(turn).clip(-_LIKING_LIMIT, _LIKING_LIMIT) + (_LIKING_LIMIT + 1)
        best = ((liking << _PLAY_BITS | (ends[:, None] << 3 | NUMBERS)) * turn.legal()).max((0, 1))
        passed = (best == 0) * np.int16(NONE)
        at = ((best >> 3 & 3 | passed) == ends).astype(np.int16)
        inner, outer = (self.ends * at).sum(0, np.int16) | passed, best & 7 | passed

        inner_row, outer_row = marks(inner), marks(outer) * (inner != outer)
        self.hands[seat] -= (inner_row << 2 * outer) + (outer_row << 2 * inner)
        self.unplayed -= inner_row + outer_row
        self.ends += at * (outer - inner)
        return at, inner, outer

    def count_fives(self, at: Array, inner: Array, outer: Array) -> Array:
        """Follow a play with the sum of the ends and the spinner. Returns what it scored."""
        played, double = outer != NONE, inner == outer
        self.counts += at * ((outer << double) - self.counts)

        waiting = self.uncovered.any(0)
        self.uncovered &= at == 0
        self.ends[2:] += (self.spinner - NONE) * (waiting & ~self.uncovered.any(0))
        first = played & double & (self.spinner == NONE)
        self.spinner += (outer - NONE) * first
        self.uncovered |= (at > 0) & first
        scored: Array = _fives(self.counts.sum(0, np.int16)) * played
        return scored


class Boneyards:
    """The boneyard of each deal, arranged so that a whole run of draws is one step."""

    def __init__(self, tiles: Array) -> None:
        self.size, deals = tiles.shape
        self._numbers = ((ROWS > 0) @ (1 << np.arange(7))).astype(np.int16)[tiles]
        self._piles = np.zeros((self.size + 1, deals, 7), np.int16)
        for depth, rows in enumerate(ROWS.take(tiles, 0)):
            self._piles[depth + 1] = self._piles[depth] + rows

    def draw(self, deal: Array, start: Array, wanted: Array) -> tuple[Array, Array]:
        """Where drawing from `start` stops, and the tiles that it takes."""
        depth = np.arange(self.size, dtype=np.int16)[:, None]
        fits = self._numbers.take(deal, 1) & (wanted << NUMBERS).sum(0, np.int16) > 0
        stop = self.size - ((fits & (depth >= start)) * (self.size - 1 - depth)).max(0)
        return stop, (self._piles[stop, deal] - self._piles[start, deal]).T


def points_on_offer(counts: Array, showing: Array) -> Array:
    """What each play would score in All Fives, laid out like `Turn.legal`."""
    return _fives((counts.sum(0, np.int16) - counts)[:, None] + (NUMBERS << showing))


def _fives(total: Array) -> Array:
    scored: Array = total * (total // 5 * 5 == total)
    return scored
