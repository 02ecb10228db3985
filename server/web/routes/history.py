"""The routes of a room that lasts: its standings, its results, and deleting it."""

from collections.abc import AsyncIterator, Callable
from datetime import timedelta, timezone
from typing import Annotated, Literal, TypeVar

import msgspec
from aiohttp import web

from ...game.history import MatchResult, Roster
from ...game.refusal import Refusal
from ...party import regulars
from ...protocol import Results, Standings
from ...store.shelves import KEPT
from ..limits import TURNS_A_ROW
from ..reading import bearer_token, read_query
from ..site import SITE, json_response
from . import spreadsheet

RESULTS_AT_ONCE = 20
_MINUTES_A_DAY = 24 * 60

_Made = TypeVar("_Made")


class _Page(msgspec.Struct):
    before: Annotated[int, msgspec.Meta(ge=1)] | None = None


class _Spreadsheet(msgspec.Struct):
    separator: Literal[",", ";"] = ","
    utc_offset: Annotated[int, msgspec.Meta(gt=-_MINUTES_A_DAY, lt=_MINUTES_A_DAY)] | None = None


async def standings(request: web.Request) -> web.Response:
    site = request.app[SITE]
    code, party = await site.look_up(request, site.rooms.peek)
    people = regulars.standings(await _read_roster(request, code), site.rooms.date())
    return json_response(Standings(party.matches, people))


async def results(request: web.Request) -> web.Response:
    site, asked = request.app[SITE], read_query(request, _Page)
    code, party = await site.look_up(request, site.rooms.peek)
    kept = _numbers_kept(party.matches)
    numbers = range(kept.start, min(kept.stop, asked.before or kept.stop))[::-1]
    following = numbers[RESULTS_AT_ONCE - 1] if len(numbers) > RESULTS_AT_ONCE else None
    page = numbers[:RESULTS_AT_ONCE]
    return await _from_results(
        request, code, page, lambda found: json_response(Results(found, following))
    )


async def results_csv(request: web.Request) -> web.Response:
    site, asked = request.app[SITE], read_query(request, _Spreadsheet)
    code, party = await site.look_up(request, site.rooms.peek)
    zone = None if asked.utc_offset is None else timezone(timedelta(minutes=asked.utc_offset))
    names = {each.id: each.name for each in (await _read_roster(request, code)).regulars}
    numbers = _numbers_kept(party.matches)

    def rows_of(found: list[MatchResult]) -> bytes:
        rows = (row for result in found for row in spreadsheet.rows_of(result, names, zone))
        return spreadsheet.written(rows, asked.separator).encode()

    async def parts() -> AsyncIterator[bytes]:
        """Made as the reader takes them, since the whole can be ten megabytes."""
        # Without its byte order mark, Excel reads UTF-8 as another encoding.
        yield spreadsheet.written([spreadsheet.COLUMNS], asked.separator).encode("utf-8-sig")
        for start in range(0, len(numbers), RESULTS_AT_ONCE):
            batch = numbers[start : start + RESULTS_AT_ONCE]
            try:
                yield await _from_results(request, code, batch, rows_of)
            except Refusal:
                # It is too late for a status, and half a file must not pass for the whole.
                raise ConnectionAbortedError from None

    headers = {
        "Content-Type": "text/csv; charset=utf-8",
        "Content-Disposition": f'attachment; filename="domino-party-{code}.csv"',
        "Cache-Control": "no-store",
    }
    return web.Response(body=parts(), headers=headers)


async def delete_room(request: web.Request) -> web.Response:
    site = request.app[SITE]
    code, party = await site.look_up(request, site.rooms.peek)
    party.check_key(bearer_token(request))
    await (await site.rooms.enter(code)).delete()
    return web.Response(status=204)


def _numbers_kept(matches: int) -> range:
    return range(1, matches + 1)[-KEPT["results"] :]


async def _read_roster(request: web.Request, code: str) -> Roster:
    site = request.app[SITE]
    roster = await site.rooms.store.read_roster(code)
    await site.charge(request, TURNS_A_ROW * len(roster.regulars))
    return roster


async def _from_results(
    request: web.Request, code: str, numbers: range, make: Callable[[list[MatchResult]], _Made]
) -> _Made:
    site = request.app[SITE]
    found = await site.rooms.store.read_results(code, numbers)
    rounds = sum(len(result.rounds) for result in found)
    players = sum(len(side.members) for result in found for side in result.sides)
    made = make(found)
    # Hundreds of requests can be waiting for turns, and results are far bigger than their text.
    del found
    await site.charge(request, TURNS_A_ROW * (rounds + players))
    return made
