"""The routes of a display with its room's key: allowing a TV, and the diagnosis."""

from typing import NamedTuple

import msgspec
from aiohttp import web

from ...game.refusal import Refusal
from ...protocol import NewToken
from ...rooms import no_such_room
from ..network import addresses
from ..network.diagnosis import Facts, likely_causes
from ..network.join_roots import join_roots
from ..reading import decode, insist_on_spelling, read_body
from ..site import SITE, Site, json_response
from ..tv_requests import TvRequest

_TV_KEY = "tv."
"""Starts a key that was given to a TV. It is part of the secret, so it can't be cut off."""


class _Secrets(msgspec.Struct, kw_only=True):
    host_pass: str = msgspec.field(name="pass", default="")
    key: str = ""


class _Answer(_Secrets):
    tv: str
    allow: bool


class _Ticket(msgspec.Struct):
    ticket: NewToken


_SECRETS = msgspec.json.Decoder(_Secrets)
_ANSWER = msgspec.json.Decoder(_Answer)
_TICKET = msgspec.json.Decoder(_Ticket)


class _Table(NamedTuple):
    """A display that has shown its room's key."""

    code: str
    has_pass: bool
    is_public: bool
    is_tv: bool

    def takes_any_tv(self) -> bool:
        """At home, a TV need not type the room's code."""
        return self.has_pass and not self.is_public

    def tv_path(self) -> str | None:
        return None if self.is_tv else "tv" if self.takes_any_tv() else f"{self.code}/tv"

    def tvs(self, site: Site) -> list[TvRequest]:
        codes = (self.code, None) if self.takes_any_tv() else (self.code,)
        return [] if self.is_tv else site.tvs.waiting(*codes)


async def describe(request: web.Request) -> web.Response:
    """Only the pass is told what system the server runs on, or what else is played on it."""
    site = request.app[SITE]
    table = await _table(request, decode(_SECRETS, await read_body(request)))
    facts, arrivals = (Facts("public"), 0) if table.is_public else _network_facts(request)
    ending = None
    if table.has_pass:
        facts = facts._replace(system=site.system)
        others = site.rooms.in_play() - {table.code}
        ending = {"others": len(others), "saved": site.rooms.store.lasting}
    return json_response(
        {
            "causes": likely_causes(facts),
            "arrivals": arrivals,
            "tv_path": table.tv_path(),
            "tvs": [{"id": each.id, "number": each.number} for each in table.tvs(site)],
            "ending": ending,
        }
    )


async def ask_as_tv(request: web.Request) -> web.Response:
    site = request.app[SITE]
    ticket = decode(_TICKET, await read_body(request)).ticket
    visitor, code = site.visitor(request), None
    if "code" in request.match_info:
        insist_on_spelling(request)
        code, _ = await site.look_up(request, site.rooms.peek)
    elif site.is_public(visitor):
        raise no_such_room()
    asked = site.tvs.ask(ticket, code, visitor.address)
    room = asked.granted and dict(zip(("code", "key"), asked.granted, strict=True))
    return json_response({"number": asked.number, "refused": asked.refused, "room": room})


async def answer_tv(request: web.Request) -> web.Response:
    site = request.app[SITE]
    answer = decode(_ANSWER, await read_body(request))
    table = await _table(request, answer)
    asked = next((each for each in table.tvs(site) if each.id == answer.tv), None)
    if asked is None:
        raise Refusal("claim_refused", "That screen is no longer asking.", "no_such_tv")
    if answer.allow:
        room = await site.rooms.enter(table.code)
        asked.granted = table.code, await room.add_key(_TV_KEY)
    else:
        asked.refused = True
    return web.Response(status=204)


async def _table(request: web.Request, given: _Secrets) -> _Table:
    site = request.app[SITE]
    insist_on_spelling(request)
    code, party = await site.look_up(request, site.rooms.peek)
    party.check_key(given.key)
    is_public = site.is_public(site.visitor(request))
    return _Table(code, site.is_host(given.host_pass), is_public, given.key.startswith(_TV_KEY))


def _network_facts(request: web.Request) -> tuple[Facts, int]:
    """With the number of other devices that have got through."""
    site = request.app[SITE]
    roots, found = join_roots(site, site.visitor(request)), site.interfaces()
    best = addresses.best_interface(found)
    kind = addresses.kind_of(best)
    if roots.obstacle == "loopback":
        kind = "loopback"
    elif roots.likely and kind != "carrier":
        kind = "home"
    arrivals = site.arrivals.count(best)
    has_vpn = any(map(addresses.is_vpn, found))
    return Facts(kind, "other", arrivals > 0, has_vpn, len(roots.likely) > 1), arrivals
