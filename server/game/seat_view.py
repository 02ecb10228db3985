"""All that one seat may know of a round. Computers get this, never the table."""

from msgspec import Struct

from .line import End, Line
from .log import Entry
from .rules import Rules
from .tiles import Hand, Tile


class Play(Struct, frozen=True, omit_defaults=True, gc=False):
    """A legal play. `end` is None for the opening tile, and `points` is what the ends score."""

    tile: Tile
    end: End | None
    points: int = 0


class SeatView(Struct, frozen=True):
    player: int
    rules: Rules
    hand: Hand
    plays: tuple[Play, ...]
    held: dict[int, int]
    """How many tiles each player holds, in clockwise order."""
    withdrawn: tuple[int, ...]
    """Players who have left: they take no turns, but their pips count."""
    boneyard: int
    line: Line | None
    log: tuple[Entry, ...]
    scores: dict[int, int]
    """The match so far, by side."""
