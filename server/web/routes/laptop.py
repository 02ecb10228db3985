"""The routes for whoever ran the command, who proves it with the pass."""

from contextlib import suppress

import msgspec
from aiohttp import web

from ...game.refusal import Refusal
from ...rooms import no_such_room
from ..reading import decode, read_body
from ..site import SITE, json_response


class _Asked(msgspec.Struct):
    host_pass: str = msgspec.field(name="pass", default="")
    code: str | None = None


_ASKED = msgspec.json.Decoder(_Asked)


async def check_pass(request: web.Request) -> web.Response:
    return json_response({"good": await _has_pass(request)})


async def stop(request: web.Request) -> web.Response:
    if not await _has_pass(request):
        raise Refusal("not_host", "Only whoever started the server may stop it.", "wrong_pass")
    request.app[SITE].evening_ended.set()
    return web.Response(status=204)


async def resume(request: web.Request) -> web.Response:
    """A key to the room last played, or to the kept one that is named."""
    rooms, code = request.app[SITE].rooms, (await _asked_by_host(request)).code
    if code is None:
        code = await rooms.latest()
    elif code not in await rooms.store.kept():
        code = None
    if code is None:
        raise no_such_room()
    room = await rooms.enter(code)
    return json_response({"code": code, "key": await room.add_key()})


async def kept_rooms(request: web.Request) -> web.Response:
    await _asked_by_host(request)
    rooms, found = request.app[SITE].rooms, []
    for code in await rooms.store.kept():
        with suppress(Refusal):
            if kept := (await rooms.peek(code)).kept:
                found.append({"code": code, "name": kept.name, "last_used": kept.last_used})
    return json_response({"rooms": found})


async def backup(request: web.Request) -> web.Response:
    await _asked_by_host(request)
    body = await request.app[SITE].rooms.store.copy()
    return web.Response(body=body, headers={"Cache-Control": "no-store"})


async def _has_pass(request: web.Request) -> bool:
    return request.app[SITE].is_host(decode(_ASKED, await read_body(request)).host_pass)


async def _asked_by_host(request: web.Request) -> _Asked:
    asked = decode(_ASKED, await read_body(request))
    if not request.app[SITE].is_host(asked.host_pass):
        raise no_such_room()
    return asked
