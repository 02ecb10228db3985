"""Lines to lay out: any order of doubles and plain tiles, on any ends, however unlikely."""

from itertools import cycle, islice
from random import Random

from hypothesis import strategies as st

from domino_party.game.line import Line
from domino_party.game.options import changed
from domino_party.game.rules import Rules
from domino_party.tables.line_table import LineTable
from tests.support.tables import any_move

ENDS = ("left", "right", "up", "down")
TWELVE_SEATS_720P = (760, 460)
"""The line's box on the display, in pixels."""


def seeded_round(game, players, seed):
    """The line after each play of a real round, in which any legal move is as likely."""
    random = Random(seed)
    table = LineTable.deal(changed(Rules(), game=game, target=500), range(1, players + 1), random)
    lines = []
    while not table.result:
        before, table = table, any_move(table, random)
        if table.line != before.line:
            lines.append(table.line)
    return lines


def grow(plays, *, fives):
    """The line after each of `plays`, pairs of an end and whether the tile is a double."""
    (_, double), *rest = plays
    lines = [Line.open((6, 6) if double else (6, 2), spins=fives)]
    for turn, (end, double) in enumerate(rest):
        ends = lines[-1].ends()
        if end not in ends:
            end = "left" if end == "up" else "right"
        number = ends[end]
        other = number if double else (number + 1 + turn % 6) % 7
        lines.append(lines[-1].lay((number, other), end, spins=fives))
    return lines


@st.composite
def whole_sets(draw, sets, *, fives):
    """Plays that lay every tile of `sets` sets. Few ends are favoured, and doubles come in runs."""
    random = draw(st.randoms(use_true_random=True))
    weights = [random.random() ** 6 for _ in ENDS]
    run = draw(st.sampled_from([1, sets]))
    first_double = draw(st.integers(0, 21 * sets - 7 * sets // run))
    before_doubles = random.sample(range(first_double, 21 * sets), 7 * sets // run)
    plays = []
    for plain in range(21 * sets):
        [end] = random.choices(ENDS, weights)
        plays += [(end, True)] * run * (plain in before_doubles) + [(end, False)]
    return grow(plays, fives=fives)


def awkward_lines(*, fives):
    """84 tiles on one end or two, with doubles in a rhythm that some corner is sure to meet."""
    for rhythm in ("DDD.", "D.D.", "DD.D.", "D.DD"):
        for spacing in range(7, 19):
            for ends in (["right"], ["left", "right"], ["up", "down"], ["left", "down"]):
                yield grow(_in_rhythm(rhythm + "." * spacing, ends), fives=fives)[-1]


def _in_rhythm(rhythm, ends):
    doubles, plays = 20, [("left", True), ("left", False), ("right", False)]
    for index, beat in enumerate(islice(cycle(rhythm), 81)):
        double = doubles > 0 and (beat == "D" or doubles >= 81 - index)
        doubles -= double
        plays.append((ends[index * len(ends) // 81], double))
    return plays
