"""Noticing dead sockets. One sweep over all of them costs far less than aiohttp's timer on each."""

import asyncio
from collections.abc import AsyncIterator, Callable
from typing import Protocol

from aiohttp import web

from ..site import SITE
from .session import Session

BEAT_SECONDS = 3
_PING_AFTER_BEATS = 2
DEAD_AFTER_BEATS = 3
FAR_DEAD_AFTER_BEATS = 6
_SWEEP_SLICE = 200
AWAKE_SECONDS = 0.75
"""Among several servers, nginx takes two silent seconds to mean that this one has frozen."""


class Pulse(Protocol):
    silent_beats: int
    session: Session

    def ping(self) -> None: ...

    def show_awake(self) -> None: ...

    def abort(self) -> None: ...


SOCKETS = web.AppKey("sockets", set[Pulse])


async def heartbeat(app: web.Application) -> AsyncIterator[None]:
    sockets = app[SOCKETS] = set[Pulse]()
    tasks = [asyncio.create_task(_every(BEAT_SECONDS, sockets, beat))]
    if app[SITE].rooms.store.shared:
        reassuring = _every(AWAKE_SECONDS, sockets, lambda socket: socket.show_awake())
        tasks.append(asyncio.create_task(reassuring))
    yield
    for task in tasks:
        task.cancel()


def beat(socket: Pulse) -> None:
    socket.silent_beats += 1
    if socket.silent_beats >= (FAR_DEAD_AFTER_BEATS if socket.session.is_far else DEAD_AFTER_BEATS):
        socket.abort()
    elif socket.silent_beats == _PING_AFTER_BEATS:
        socket.ping()


async def _every(seconds: float, sockets: set[Pulse], visit: Callable[[Pulse], None]) -> None:
    while True:
        await asyncio.sleep(seconds)
        for count, socket in enumerate(list(sockets), 1):
            visit(socket)
            if count % _SWEEP_SLICE == 0:
                await asyncio.sleep(0)
