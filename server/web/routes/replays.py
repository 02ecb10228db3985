"""The routes of a finished round: its record, its frames, and the verdict on each choice."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from aiohttp import web
from msgspec.structs import asdict

from ...computer.options import distinct_plays
from ...computer.search.limits import why_unsearchable
from ...game.log import Played
from ...game.record import Record
from ...game.refusal import Refusal
from ...game.seat_view import Play
from ...game.verdict import Verdict
from ...party.presence import Moment
from ...party.showing import no_such_record
from ...party.state import Party, Place
from ...party.views import room_view
from ...protocol import Frame, Judgement, Replay
from ...tables.dealing import AnyTable
from ...tables.line_table import LineTable
from ...tables.replay import replay
from ..limits import TURNS_A_FRAME, TURNS_AN_EVENT
from ..site import SITE, json_response

VERDICT_SECONDS = 0.5
"""A proxy takes a late answer for a dead server."""
_FRAMES_AT_ONCE = 10
_ALL_HERE = Moment(0, {}, Random())


async def record(request: web.Request) -> web.Response:
    _, found = await _find(request)
    return json_response(found)


async def frames(request: web.Request) -> web.Response:
    code, found = await _find(request)
    made: list[Frame] = []
    to_make = frames_of(code, found)
    while batch := list(islice(to_make, _FRAMES_AT_ONCE)):
        made += batch
        await request.app[SITE].charge(request, TURNS_A_FRAME * len(batch))
    response = json_response(Replay(made, _can_review(next(replay(found)))))
    response.enable_compression()
    return response


async def verdict(request: web.Request) -> web.Response:
    """202 means that it is still being worked out."""
    site, at = request.app[SITE], int(request.match_info["frame"])
    code, found = await _find(request)
    await site.charge(request, TURNS_AN_EVENT * len(found.events))
    before = next(islice(replay(found), at - 1, None)) if 0 < at < len(found.events) else None
    play = before and _choice(found, before)
    if not (play and isinstance(before, LineTable)):
        raise Refusal("no_review", "That frame is no choice that the review can judge.")
    asker = site.visitor(request).address
    judged = await site.reviewer.verdict(
        (found.rules, before.seat_view(), play), asker, VERDICT_SECONDS
    )
    if judged is None:
        return json_response({}, 202)
    return json_response(judgement_of(code, found, before, judged))


async def _find(request: web.Request) -> tuple[str, Record]:
    site = request.app[SITE]
    code, _ = await site.look_up(request, site.rooms.peek)
    found = await site.rooms.store.read_record(code, int(request.match_info["record"]))
    if found is None:
        raise no_such_record()
    return code, found


def frames_of(code: str, found: Record) -> Iterator[Frame]:
    before = None
    for table in replay(found):
        frame = _frame(code, found, table, is_choice=bool(before and _choice(found, before)))
        if before and before.log == table.log:
            # Someone left off turn, and the move before must not seem to be made again.
            frame.room.last = None
        yield frame
        before = table


def judgement_of(code: str, found: Record, before: LineTable, judged: Verdict) -> Judgement:
    if judged.better is None:
        return Judgement()
    instead = _frame(code, found, before.make(judged.better), is_choice=False)
    return Judgement(**asdict(judged), instead=instead)


def _frame(code: str, found: Record, table: AnyTable, *, is_choice: bool) -> Frame:
    """It is what a snapshot would have shown, so the pages draw it as they draw a game."""
    teams = table.sides() if table.rules.partners else {}
    places = tuple(
        Place(
            p.id,
            p.name,
            p.badge,
            (),
            p.computer,
            team=teams.get(p.id),
            left=p.id in table.withdrawn,
        )
        for p in found.players
    )
    party = Party((), table.rules, places=places, step=len(table.events) - 1, table=table)
    plays = () if table.result else table.plays()
    return Frame(room_view(code, party, _ALL_HERE, ()), table.hands, plays, is_choice)


def _choice(found: Record, before: AnyTable) -> Play | None:
    """The play that was made from this table, if a person chose it over another."""
    event = found.events[len(before.events)]
    if not isinstance(event, Played) or event.auto:
        return None
    is_person = any(p.id == event.player and not p.computer for p in found.players)
    if not (is_person and isinstance(before, LineTable) and _can_review(before)):
        return None
    return Play(event.tile, event.end, event.points) if _has_choice(before) else None


def _has_choice(table: LineTable) -> bool:
    """A last tile that ends the round with the same scores at either end leaves none."""
    view = table.seat_view()
    plays = distinct_plays(view)
    if len(view.hand) > 1:
        return len(plays) > 1
    first, *others = map(table.make, plays)
    return any(not other.result or other.scores != first.scores for other in others)


def _can_review(table: AnyTable) -> bool:
    return isinstance(table, LineTable) and not why_unsearchable(table.game, len(table.hands))
