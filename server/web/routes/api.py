"""The routes that answer with data: rooms, their QR codes, and the server's health."""

import asyncio

import msgspec
from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from yarl import URL

from ... import metrics
from ...game.rules import Rules
from ...party.commands import rules_asked
from ...party.names import clean_name
from ...protocol import SetRules
from ...settings import Settings
from ..network.addresses import local_name
from ..network.join_roots import JoinRoots, join_roots
from ..password import check_password
from ..reading import bad_message, decode, read_body
from ..site import SITE, Site, json_response
from .qr import qr_png


class _AskedRules(SetRules, frozen=True, forbid_unknown_fields=True):
    """A misspelt rule must not quietly start the wrong game."""


class _Named(msgspec.Struct):
    name: str


_NAMED = msgspec.json.Decoder(_Named)
_RULES = msgspec.json.Decoder(_AskedRules)


async def open_room(request: web.Request) -> web.Response:
    site = request.app[SITE]
    check_password(request)
    asked = decode(_RULES, (await read_body(request)).strip() or b"{}")
    rules = None if asked == _AskedRules() else rules_asked(Rules(), asked)
    site.limits.open_room(site.visitor(request).address)
    # Said from the start, so that a game on one device is never taken for a party, even half made.
    apart = "apart" in request.query
    settings = Settings(shared_screen=not (apart or "one_device" in request.query), apart=apart)
    code, key = await site.rooms.open(rules, settings)
    return json_response({"code": code, "key": key}, status=201)


async def check_name(request: web.Request) -> web.Response:
    """What a room would make of a name, for a page that has no room yet."""
    return json_response({"name": clean_name(decode(_NAMED, await read_body(request)).name)})


async def room_info(request: web.Request) -> web.Response:
    site = request.app[SITE]
    code, party = await site.look_up(request, site.rooms.peek)
    names = [place.name for place in party.places if not place.left]
    roots = join_roots(site, site.visitor(request))
    info = {
        "code": code,
        "name": party.kept.name if party.kept else None,
        "phase": party.phase,
        "players": names,
        "rules": party.table.rules if party.table else party.rules,
        "rounds_played": party.match.rounds_scored,
        "paused": party.paused,
        "join_urls": _room_urls(roots.likely, code),
        "unlikely_urls": _room_urls(roots.unlikely, code),
        "obstacle": roots.obstacle,
        "saved": site.rooms.store.lasting,
    }
    return json_response(info)


async def qr_code(request: web.Request) -> web.Response:
    site = request.app[SITE]
    code, _ = await site.look_up(request, site.rooms.peek)
    roots = join_roots(site, site.visitor(request))
    urls = _room_urls((roots.likely or [_last_resort(site, roots)]) + roots.unlikely, code)
    url = request.query.get("url", urls[0])
    if url not in urls:
        raise bad_message("That is not one of this room's addresses.")
    png = await asyncio.to_thread(qr_png, url)
    return web.Response(body=png, content_type="image/png", headers={"Cache-Control": "no-cache"})


async def health(request: web.Request) -> web.Response:
    await request.app[SITE].rooms.store.check()
    return web.Response(text="ok\n")


async def serve_metrics(request: web.Request) -> web.Response:
    body = generate_latest(metrics.registry)
    return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})


def _last_resort(site: Site, roots: JoinRoots) -> URL:
    """With no network yet, the machine's own name is the one address that may come to work."""
    host = site.host if roots.obstacle == "loopback" else local_name(site.hostname())
    return site.root_at(host or "localhost")


def _room_urls(roots: list[URL], code: str) -> list[str]:
    return [str(root / "r" / code) for root in roots]
