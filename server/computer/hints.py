"""A short, true reason for a play."""

from msgspec import Struct

from ..game.refusal import Refusal
from ..game.seat_view import Play, SeatView
from .aims import shedding_pays, worth_of_a_point
from .options import distinct_plays, heaviest
from .reasons import lesser_reason_for, reason_for


class Advice(Struct, frozen=True):
    play: Play
    reason: str
    params: dict[str, int] = {}


def explain(view: SeatView, play: Play) -> Advice:
    """Advice for the play that did best over the imagined deals."""
    if advice := _plain_reason(view, play):
        return advice
    reason = lesser_reason_for(view, play, [other for other in view.plays if other != play])
    return Advice(play, *reason) if reason else Advice(play, "best_odds")


def explain_unsearched(view: SeatView, play: Play) -> Advice:
    """With no deals imagined, a play that has no plain reason gives way to one that has."""
    if advice := _plain_reason(view, play):
        return advice
    fallback = heaviest(view)
    if not shedding_pays(view) or fallback.points * worth_of_a_point(view.game) < 0:
        raise Refusal("no_hint", "No play here has a plain reason.")
    return Advice(fallback, "heaviest", {"pips": sum(fallback.tile)})


def _plain_reason(view: SeatView, play: Play) -> Advice | None:
    if len(view.hand) == 1:
        return Advice(play, "goes_out")
    if play.points * worth_of_a_point(view.game) > 0:
        return Advice(play, "scores", {"points": play.points})
    if len(distinct_plays(view)) == 1:
        return Advice(play, "only_play")
    reason = reason_for(view, play, [other for other in view.plays if other != play])
    return None if reason is None else Advice(play, *reason)
