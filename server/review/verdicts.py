"""Whether a play was a mistake. It is given a seat's view, so no hidden tile can sway it."""

from random import Random

from ..computer.aims import size_of_a_round
from ..computer.options import distinct_plays, outcome_of
from ..computer.reasons import reason_over
from ..game.rules import Rules
from ..game.seat_view import Play, SeatView
from ..game.verdict import Verdict

LEAST_GAP = 2
"""In points of the draw game. Anything less is as much the play-outs' habits as the position."""
CLEAR_OF_NOISE = 3
"""In standard errors."""


def judge(rules: Rules, view: SeatView, play: Play) -> Verdict:
    # Imported here because it loads numpy, which only the server's workers need.
    from .gaps import best_other

    others = [
        each for each in distinct_plays(view) if outcome_of(view, each) != outcome_of(view, play)
    ]
    # Seeded by the position, so that asking twice gives the same verdict.
    better, gap, error = best_other(rules, view, play, others, Random(repr(view)))
    if gap < max(LEAST_GAP * size_of_a_round(view), CLEAR_OF_NOISE * error):
        return Verdict()
    reason = reason_over(view, better, play)
    return Verdict(better, float(f"{gap:.2g}"), *reason or ("best_odds", {}))
