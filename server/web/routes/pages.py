"""Serving the pages and their files."""

from aiohttp import web
from aiohttp.typedefs import Handler

from ...codes import read_code
from ..assets import Asset
from ..site import SITE
from .near_miss import meant_by
from .preview import in_language, preview_tags

HOME = "controller/home.html"

_POLICY = (
    "default-src 'none'; script-src 'self'{script}; style-src 'self'{style}; font-src 'self'; "
    "img-src 'self' data: blob:; media-src 'self' data: blob:; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'; connect-src 'self'"
)
_FOR_EVER = "public, max-age=31536000, immutable"
# A page is built and kept for each depth, since its links are relative.
_DEEPEST_PAGE = 5


def page(name: str) -> Handler:
    async def serve(request: web.Request) -> web.Response:
        typed = request.match_info.get("code")
        if typed is None:
            return _page_response(request, name)
        code, steps = read_code(typed), request.rel_url.raw_parts[1:]
        if code is None:
            return _page_response(request, HOME)
        if code != typed or not steps[-1]:
            raise _redirect(request, "/".join(filter(None, ("r", code, *steps[2:]))))
        return _page_response(request, name, f"r/{code}")

    return serve


def is_for_a_person(request: web.Request) -> bool:
    return request.method in ("GET", "HEAD") and "text/html" in request.headers.get("Accept", "")


def show_the_way(request: web.Request, status: int) -> web.Response:
    """For an address with no page: the one that was meant, or else home, which says so."""
    meant = meant_by(request.rel_url.parts)
    if meant is not None or _way_to_root(request).count("/") > _DEEPEST_PAGE:
        raise _redirect(request, "play" if meant is None else meant)
    response = _page_response(request, HOME)
    response.set_status(status)
    response.headers["Cache-Control"] = "no-store"
    return response


async def asset(request: web.Request) -> web.Response:
    assets = request.app[SITE].assets
    found = assets.files.get(request.match_info["name"])
    is_template = request.match_info["name"].endswith(".html")
    if found is None or is_template or request.match_info["build"] != assets.build:
        raise web.HTTPNotFound
    return _response(request, found, _FOR_EVER)


def _way_to_root(request: web.Request) -> str:
    """Relative, so that it holds under a proxy's sub-path."""
    return "../" * (request.rel_url.raw_path.count("/") - 1) or "./"


def _redirect(request: web.Request, path: str) -> web.HTTPFound:
    return web.HTTPFound(_way_to_root(request) + path)


def _page_response(request: web.Request, name: str, link: str = "") -> web.Response:
    site = request.app[SITE]
    visitor = site.visitor(request)
    site.note_arrival(visitor)
    assets, root, public = site.assets, site.public_url or visitor.root, site.is_public(visitor)
    description = in_language(assets.descriptions, request.headers.get("Accept-Language", ""))
    preview = preview_tags(root, link, assets.build, description) if root else ""
    built = assets.page(name, _way_to_root(request), public=public, preview=preview)
    response = _response(request, built, "no-cache")
    # Older browsers don't count a WebSocket as 'self'.
    origins = filter(None, (visitor.root, site.public_url))
    hosts = {origin.host_port_subcomponent for origin in origins if ":" not in str(origin.host)}
    sockets = "".join(f" ws://{host} wss://{host}" for host in hosts)
    response.headers["Content-Security-Policy"] = _POLICY.format_map(built.hashes) + sockets
    response.headers["Referrer-Policy"] = "same-origin"
    return response


def _response(request: web.Request, asset: Asset, caching: str) -> web.Response:
    headers = {
        "Content-Type": asset.content_type,
        "Cache-Control": caching,
        "Vary": "Accept-Encoding",
        "X-Content-Type-Options": "nosniff",
    }
    if "gzip" in request.headers.get("Accept-Encoding", "") and asset.gzipped:
        return web.Response(body=asset.gzipped, headers=headers | {"Content-Encoding": "gzip"})
    return web.Response(body=asset.body, headers=headers)
