"""One connection of one screen, with every message checked on its way in."""

import asyncio
import json

import aiohttp
import msgspec

from .ledger import check
from .secrecy import Secrecy
from .wires import CUT


class Visit:
    def __init__(self, screen, wire):
        self.wire = wire
        self.room = self.you = None
        self.asleep = False
        """It reads nothing more, but stays open, like the socket of a sleeping phone."""
        self.asked_for_place = False
        self._screen = screen
        self._evening = evening = screen.evening
        self._outbox = asyncio.Queue()
        self._secrecy = Secrecy(screen.household, evening.run.secrets)
        self._seen_before = evening.ledger.step, list(evening.ledger.people)
        self.task = evening.tasks.create_task(self._last())

    def send(self, kind, **fields):
        self.send_raw(json.dumps({"type": kind, **fields}))
        self._secrecy.uncoverings_asked += kind == "uncover"

    def send_raw(self, data):
        self._outbox.put_nowait(data)

    async def _last(self):
        run, headers = self._evening.run, {"X-Forwarded-For": self._screen.address}
        await run.serving.wait()
        run.counts[f"connections {self.wire.__name__.replace('_', ' ')}"] += 1
        try:
            async with aiohttp.ClientSession(headers=headers, raise_for_status=_judge) as http:
                await self.wire(http, self._evening.url, self._outbox, self._hear)
        except* CUT:
            pass

    async def _hear(self, text):
        if self.asleep:
            await asyncio.Future()
        message, ledger = msgspec.json.decode(text), self._evening.ledger
        self._evening.run.counts["messages checked"] += 1
        self._secrecy.inspect(text, message)
        if message["type"] == "snapshot":
            room = message["room"]
            if self.room:
                check(room["step"] >= self.room["step"], "lost step", self.room, room)
            else:
                ledger.check_return(room, *self._seen_before)
            self.room, self.you = room, message["you"]
            ledger.note(room, self.you)
        elif message["type"] == "error":
            check(message["code"] not in ("no_such_room", "damaged_room"), "lost room", message)
        if self._screen.visit is self:
            self._screen.hear(message)


async def _judge(response):
    check(response.status < 500, "server error", response.status, response.url)
    response.raise_for_status()
