"""Every route, and the guard in front of them."""

from aiohttp import web
from aiohttp.typedefs import Handler

from ..game.refusal import Refusal
from ..live.connection import error_for
from .carriers import long_poll
from .carriers.heartbeat import heartbeat
from .carriers.websocket import serve_websocket
from .carriers.write_batch import WRITES, WriteBatch
from .limits import MAX_MESSAGE_BYTES
from .reading import bad_message
from .routes import api, history, hosting, laptop, pages, replays
from .site import SITE, Site, json_response
from .visitor import is_own_origin

_RECORD = "/r/{code}/records/{record:[0-9]{1,16}}"
_STATUS = {
    "password": 401,
    "foreign_origin": 403,
    "not_host": 403,
    "no_such_room": 404,
    "no_such_record": 404,
    "damaged_room": 409,
    "no_such_link": 410,
    "limit": 429,
    "not_saved": 503,
}


def create_app(site: Site) -> web.Application:
    app = web.Application(middlewares=[_guard], client_max_size=MAX_MESSAGE_BYTES)
    app[SITE] = site
    app[WRITES] = WriteBatch()
    app[long_poll.LINKS] = {}
    app.cleanup_ctx.append(heartbeat)
    app.on_shutdown.append(long_poll.end_links)
    home, controller = pages.page(pages.HOME), pages.page("controller/index.html")
    display = pages.page("display/index.html")
    routes = [
        web.get("/", home),
        web.get("/play", home),
        web.get("/table", display),
        web.get("/a/{build}/{name:.+}", pages.asset),
        web.post("/rooms", api.open_room),
        web.post("/pass", laptop.check_pass),
        web.post("/stop", laptop.stop),
        web.post("/resume", laptop.resume),
        web.post("/kept", laptop.kept_rooms),
        web.post("/backup", laptop.backup),
        web.post("/name", api.check_name),
        web.get("/r/{code}/ws", serve_websocket, allow_head=False),
        web.get("/r/{code}", controller),
        web.delete("/r/{code}", history.delete_room),
        web.get("/r/{code}/", controller),
        web.get("/r/{code}/table", display),
        web.get("/r/{code}/table/", display),
        web.get("/r/{code}/info", api.room_info),
        web.get("/r/{code}/qr.png", api.qr_code),
        web.get("/r/{code}/standings", history.standings),
        web.get("/r/{code}/results", history.results),
        web.get("/r/{code}/results.csv", history.results_csv),
        web.get(_RECORD, replays.record),
        web.get(_RECORD + "/frames", replays.frames),
        web.get(_RECORD + "/verdicts/{frame:[0-9]{1,9}}", replays.verdict),
        web.post("/r/{code}/link", long_poll.open_link),
        web.post("/r/{code}/send", long_poll.send),
        web.get("/r/{code}/poll", long_poll.poll, allow_head=False),
        web.get("/tv", display),
        web.get("/r/{code}/tv", display),
        web.post("/tv", hosting.ask_as_tv),
        web.post("/r/{code}/tv", hosting.ask_as_tv),
        web.post("/r/{code}/answer_tv", hosting.answer_tv),
        web.post("/r/{code}/hosting", hosting.describe),
        web.get("/healthz", api.health),
        web.get("/metrics", api.serve_metrics),
    ]
    app.add_routes(routes)
    return app


@web.middleware
async def _guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Keep other sites' pages out, and turn every refusal into an error object."""
    try:
        _check_origin(request)
        return await handler(request)
    except Refusal as refusal:
        response = json_response(error_for(refusal), _STATUS.get(refusal.code, 400))
        if response.status == 401:
            response.headers["WWW-Authenticate"] = "Bearer"
        return response
    except web.HTTPClientError as error:
        if request.match_info.http_exception and pages.is_for_a_person(request):
            return pages.show_the_way(request, error.status)
        return json_response(error_for(bad_message(f"{error.reason}.")), error.status)


def _check_origin(request: web.Request) -> None:
    site, origin = request.app[SITE], request.headers.get("Origin")
    acts = request.method in ("POST", "DELETE") or "Upgrade" in request.headers
    if origin is None or not acts:
        return
    if not is_own_origin(origin, [site.visitor(request).root, site.public_url]):
        raise Refusal("foreign_origin", "Only this server's own pages may do that.")
