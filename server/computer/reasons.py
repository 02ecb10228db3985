"""Why one play is better than others, from facts that its player could see."""

from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

from ..game.seat_view import Play, SeatView
from ..game.tiles import Hand, Tile, is_double, pips, without
from .aims import shedding_pays, worth_of_a_point
from .knowledge import Knowledge
from .options import line_after

_LIGHT_HAND = 0.8
"""Of the pips that as many unseen tiles would have."""
_SUPERLATIVES = ("heaviest", "few_answers")
"""A hint words these as the most or the fewest."""
FIGURES = ("scores", "gives_little", "heaviest", "few_answers", "keeps_options", "keeps_variety")
"""Each has one param, which means little until it is set beside another play's."""


class Reason(NamedTuple):
    name: str
    params: dict[str, int]


class _Fact(NamedTuple):
    worth: float
    """Roughly in points. It only decides which of several true things is said."""
    params: dict[str, int] | None
    """None if it is nothing to boast of, and only serves for comparing."""


class _Lead(NamedTuple):
    reason: Reason
    size: float
    is_over_all: bool


_by_size = attrgetter("size")


def reason_for(view: SeatView, play: Play, others: Sequence[Play]) -> Reason | None:
    """The fact in which it most outdoes the others, of those in which none outdoes it."""
    leads = [lead for lead in _leads(view, play, others) if lead.is_over_all]
    return max(leads, key=_by_size).reason if leads else None


def reason_over(view: SeatView, better: Play, played: Play) -> Reason | None:
    """A figure comes with that of the play that was made, as `played`."""
    reason = reason_for(view, better, [played])
    if reason is None or reason.name not in FIGURES:
        return reason
    [figure] = (dict(_facts(Knowledge(view), played))[reason.name].params or {}).values()
    return Reason(reason.name, reason.params | {"played": figure})


def lesser_reason_for(view: SeatView, play: Play, others: Sequence[Play]) -> Reason | None:
    """A fact in which it outdoes only some, for a play that is best by being good all round."""
    leads = [lead for lead in _leads(view, play, others) if lead.reason.name not in _SUPERLATIVES]
    return max(leads, key=_by_size).reason if leads else None


def _leads(view: SeatView, play: Play, others: Sequence[Play]) -> Iterator[_Lead]:
    knowledge = Knowledge(view)
    own, *theirs = (dict(_facts(knowledge, each)) for each in (play, *others))
    for name, fact in own.items():
        worths = [facts[name].worth for facts in theirs]
        if fact.params is not None and worths and min(worths) < fact.worth:
            size = fact.worth - sum(worths) / len(worths)
            yield _Lead(Reason(name, fact.params), size, is_over_all=fact.worth >= max(worths))


def _facts(knowledge: Knowledge, play: Play) -> Iterator[tuple[str, _Fact]]:
    """Every play of a position has the same ones."""
    view = knowledge.view
    if worth_of_a_point(view.game) > 0:
        yield "scores", _Fact(2 * play.points, {"points": play.points})
    if not shedding_pays(view):
        return
    yield "heaviest", _Fact(0.3 * sum(play.tile), {"pips": sum(play.tile)})
    if not view.last_lap:
        ends, kept = list(line_after(view, play).ends().values()), without(view.hand, play.tile)
        yield from _facts_of_the_hand(knowledge, play, ends, kept)
        yield from _facts_of_the_others(knowledge, play, ends)
        yield from _facts_of_a_block(knowledge, ends, kept)


def _facts_of_the_hand(
    knowledge: Knowledge, play: Play, ends: list[int], kept: Hand
) -> Iterator[tuple[str, _Fact]]:
    fitting = sum(not set(ends).isdisjoint(tile) for tile in kept)
    yield "keeps_options", _Fact(1.5 * fitting**0.5, {"count": fitting})
    numbers = len({number for tile in kept for number in tile})
    yield "keeps_variety", _Fact(0.8 * numbers, {"count": numbers})
    yield "sheds_double", _Fact(2 * is_double(play.tile), {})
    mine = {number for tile in kept for number in tile if number in ends}
    own_ends = [number for number in mine if knowledge.suits[number].isdisjoint(knowledge.unseen)]
    yield "owns_end", _Fact(5 * bool(own_ends), {"number": max(own_ends, default=0)})


def _facts_of_the_others(
    knowledge: Knowledge, play: Play, ends: list[int]
) -> Iterator[tuple[str, _Fact]]:
    view = knowledge.view
    rival, partner = knowledge.neighbours(view.player)
    lacked = knowledge.lacks(rival).intersection(ends) if rival != view.player else frozenset()
    about = {"player": rival, "number": max(lacked, default=0)}
    is_stuck, alike = lacked == set(ends), len(set(ends)) == 1
    # These are two wordings of one fact, so neither is a reason over a play that has the other.
    yield "rival_lacks_both", _Fact(7 * is_stuck, about if alike else None)
    yield "rival_stuck", _Fact(7 * is_stuck, None if alike else {"player": rival})
    yield "rival_lacks", _Fact(3 * bool(lacked) + is_stuck, about)
    if partner is not None and view.line and play.end:
        covered = view.line.ends()[play.end]
        frees = covered in knowledge.lacks(partner) and knowledge.lacks(partner).isdisjoint(ends)
        yield "frees_partner", _Fact(4 * frees, {"player": partner, "number": covered})
    answers = [tile for tile in knowledge.unseen.elements() if not set(ends).isdisjoint(tile)]
    yield "few_answers", _Fact(-2.5 * len(answers) ** 0.5, {"count": len(answers)})
    if view.game.scorer.ends_score and worth_of_a_point(view.game) > 0:
        most = max((_most_scored_by(tile, view, play) for tile in answers), default=0)
        yield "gives_little", _Fact(-0.5 * most, {"points": most})


def _facts_of_a_block(
    knowledge: Knowledge, ends: list[int], kept: Hand
) -> Iterator[tuple[str, _Fact]]:
    unseen = list(knowledge.unseen.elements())
    blocks = bool(kept) and all(map(set(ends).isdisjoint, (*unseen, *kept)))
    rivals = knowledge.rivals(knowledge.view.player)
    fewest = min((knowledge.view.held[rival] for rival in rivals), default=0)
    is_light = pips(kept) * len(unseen) < _LIGHT_HAND * fewest * pips(unseen)
    yield "blocks", _Fact(9 * blocks * is_light, {"pips": pips(kept)})
    yield "stays_open", _Fact(9 * (not blocks or is_light), None if blocks else {})


def _most_scored_by(answer: Tile, view: SeatView, play: Play) -> int:
    line, game = line_after(view, play), view.game
    fits = (end for end, number in line.ends().items() if number in answer)
    return max(game.scorer.for_play(game.round.lay(line, answer, end)) for end in fits)
