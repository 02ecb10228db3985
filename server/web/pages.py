"""Serving the pages and their files."""

from aiohttp import web
from aiohttp.typedefs import Handler

from ..codes import read_code
from .assets import Asset
from .site import SITE

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' data: blob:; media-src 'self' data: blob:; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'; connect-src 'self'"
)
_FOR_EVER = "public, max-age=31536000, immutable"


def page(name: str) -> Handler:
    async def serve(request: web.Request) -> web.Response:
        site = request.app[SITE]
        steps = request.rel_url.raw_parts[1:]
        root = "../" * (len(steps) - 1) or "./"
        typed = request.match_info.get("code")
        code = read_code(typed) if typed else None
        if code and (code != typed or not steps[-1]):
            raise web.HTTPFound(root + "/".join(filter(None, ("r", code, *steps[2:]))))
        response = _response(request, site.assets.page(name, root), "no-cache")
        # Older browsers don't count a WebSocket as 'self'.
        origins = filter(None, (site.visitor(request).root, site.public_url))
        hosts = {origin.host_port_subcomponent for origin in origins if ":" not in str(origin.host)}
        sockets = "".join(f" ws://{host} wss://{host}" for host in hosts)
        response.headers["Content-Security-Policy"] = _POLICY + sockets
        response.headers["Referrer-Policy"] = "same-origin"
        return response

    return serve


async def asset(request: web.Request) -> web.Response:
    assets = request.app[SITE].assets
    found = assets.files.get(request.match_info["name"])
    is_template = request.match_info["name"].endswith(".html")
    if found is None or is_template or request.match_info["build"] != assets.build:
        raise web.HTTPNotFound
    return _response(request, found, _FOR_EVER)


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
