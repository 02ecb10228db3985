"""The server from start to stop."""

import asyncio
import gc
import logging
import os
import signal
import socket
import sys
from collections.abc import Callable

from aiohttp import web
from aiohttp.http import HttpProcessingError
from msgspec import Struct
from yarl import URL

from .awake import Vigil
from .computer.thinker import Thinker
from .live.services import Services
from .party.waits import Pacing
from .protocol import CloseCode
from .rooms import Rooms
from .shuffler import SystemShuffler
from .store.base import Store
from .web.app import create_app
from .web.assets import Assets
from .web.limits import Limits
from .web.site import Site
from .web.sockets.entrance import HTTP_OPTIONS, Entrance
from .web.visitor import Network

_GOODBYE_SECONDS = 0.25
_NEXT_POLL_SECONDS = 0.5
_ALLOCATIONS_BETWEEN_COLLECTIONS = 10_000


class Options(Struct, frozen=True):
    host: str | None
    public_url: URL | None
    proxies: tuple[Network, ...]
    rate_limit: float
    pacing: Pacing
    password: str | None


def serve(
    listener: socket.socket, store: Store, options: Options, on_ready: Callable[[Site], None]
) -> None:
    """Run until Ctrl+C, SIGTERM, the closing of the terminal, or the host's ending the evening."""
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("aiohttp.server").addFilter(_is_our_fault)
    logging.getLogger("aiohttp.websocket").setLevel(logging.ERROR)
    # Play makes almost no cycles, and each collection walks the sockets of every room.
    gc.freeze()
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    with asyncio.Runner(loop_factory=_new_loop) as runner:
        runner.run(_serve(listener, store, options, on_ready))


async def _serve(
    listener: socket.socket, store: Store, options: Options, on_ready: Callable[[Site], None]
) -> None:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    _when_told_to_stop(lambda: loop.is_closed() or loop.call_soon_threadsafe(stop.set))
    thinker = Thinker()
    rooms = Rooms(Services(store, thinker, options.pacing, SystemShuffler()))
    site = Site(
        rooms=rooms,
        assets=Assets(),
        limits=Limits(options.rate_limit),
        port=listener.getsockname()[1],
        host=options.host,
        public_url=options.public_url,
        proxies=options.proxies,
        password=options.password,
    )
    runner = web.AppRunner(create_app(site), shutdown_timeout=_GOODBYE_SECONDS, **HTTP_OPTIONS)
    await runner.setup()
    assert runner.server
    entrance = Entrance(listener, runner.server, site)
    try:
        entrance.open()
        async with asyncio.TaskGroup() as tasks:
            housekeeping = tasks.create_task(rooms.tend())
            vigil = tasks.create_task(Vigil(rooms.progress).keep())
            ending = tasks.create_task(_see_evening_out(site, stop))
            on_ready(site)
            await stop.wait()
            for task in (housekeeping, vigil, ending):
                task.cancel()
    finally:
        entrance.close()
        rooms.close()
        thinker.close()
        site.reviewer.close()
        await runner.cleanup()
        entrance.hang_up()
        await store.close()


async def _see_evening_out(site: Site, stop: asyncio.Event) -> None:
    await site.evening_ended.wait()
    site.rooms.close(CloseCode.EVENING_ENDED)
    # A screen with no WebSocket may be between two polls.
    await asyncio.sleep(_NEXT_POLL_SECONDS)
    stop.set()


def _when_told_to_stop(stop: Callable[[], object]) -> None:
    terminals = [descriptor for descriptor in (1, 2) if os.isatty(descriptor)]

    def hang_up(number: int, _: object) -> None:
        # The shell and the system may each send one, and writing to the terminal now fails.
        signal.signal(number, signal.SIG_IGN)
        for descriptor in terminals:
            os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
        stop()

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stop())
    # Under nohup it is ignored already, and stays so.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, hang_up)


def _new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        # The default loop stops listening for good when a client resets before it is accepted.
        return asyncio.SelectorEventLoop()
    import uvloop

    return uvloop.new_event_loop()


def _is_our_fault(record: logging.LogRecord) -> bool:
    """aiohttp logs a traceback for any request that isn't HTTP, such as a phone trying HTTPS."""
    error = record.exc_info[1] if record.exc_info else None
    return not isinstance(error, HttpProcessingError | web.RequestPayloadError | ConnectionError)
