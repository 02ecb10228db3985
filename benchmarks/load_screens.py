"""Rooms of four phones and a display, written to cost far less than the server that they load."""

import asyncio
import json
import struct
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from time import perf_counter
from typing import cast

import msgspec

from tests.support.bot import open_room, simplest_move

PLAYERS = 4
SCREENS = PLAYERS + 1
PING_SECONDS = 2.5

_HANDSHAKE = (
    "GET /r/{}/ws HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
    "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)
_TEXT, _PING, _PONG = 0x81, 0x89, 0x8A
_OFF_TURN = b'"plays":[],"can_draw":false,"can_pass":false', b'"you":null'


def _frame(payload: bytes, kind: int = _TEXT) -> bytes:
    """For under 126 bytes. A mask of zeros leaves the payload as it is."""
    return struct.pack("!BBI", kind, 0x80 | len(payload), 0) + payload


_HEARTBEAT = _frame(b'{"type":"ping"}')


@dataclass
class Tally:
    latencies: list[float] = field(default_factory=list)
    """For each move, the seconds from sending it until the last screen had it."""
    lateness: list[float] = field(default_factory=list)
    """For each move, the seconds by which the generator sent it late."""
    faults: list[str] = field(default_factory=list)


class Screen(asyncio.Protocol):
    def __init__(self, room: "Room") -> None:
        self.seated = asyncio.Event()
        self._room = room
        self._unread = b""
        self._upgraded = False
        self._step = 0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast("asyncio.Transport", transport)
        self.transport.write(_HANDSHAKE.format(self._room.code).encode())

    def connection_lost(self, error: Exception | None) -> None:
        self._room.tally.faults.append("a connection was lost")

    def send(self, message: object) -> None:
        self.transport.write(_frame(json.dumps(message).encode()))

    def data_received(self, data: bytes) -> None:
        data = self._unread + data
        if not self._upgraded and b"\r\n\r\n" in data:
            self._upgraded, data = True, data.partition(b"\r\n\r\n")[2]
            self._room.greet(self)
            self._beat_in(self._room.random.uniform(0, PING_SECONDS))
        while self._upgraded and len(data) >= 2:
            start, size = (2, data[1]) if data[1] < 126 else (4, int.from_bytes(data[2:4]))
            if len(data) < start + size:
                break
            if data[0] == _TEXT:
                self._hear(data[start : start + size])
            elif data[0] == _PING:
                self.transport.write(_frame(data[start : start + size], _PONG))
            data = data[start + size :]
        self._unread = data

    def _beat_in(self, seconds: float) -> None:
        self._room.loop.call_later(seconds, self._beat)

    def _beat(self) -> None:
        if not self.transport.is_closing():
            self.transport.write(_HEARTBEAT)
            self._beat_in(PING_SECONDS)

    def _hear(self, text: bytes) -> None:
        """Only the phone on turn decodes its snapshot."""
        if text.startswith(b'{"type":"snapshot"'):
            self.seated.set()
            at = text.index(b'"step":') + len(b'"step":')
            step = int(text[at : text.index(b",", at)])
            if step > self._step:
                self._step = step
                self._room.note_shown(step)
                if not any(sign in text for sign in _OFF_TURN):
                    self._room.take_turn(self, simplest_move(msgspec.json.decode(text)))
        elif text.startswith(b'{"type":"error"'):
            self._room.tally.faults.append(text.decode())


class Room:
    """It plays for ever, taking `think(random)` seconds over each move."""

    def __init__(self, tally: Tally, random: Random, think: Callable[[Random], float]) -> None:
        self.tally, self.random = tally, random
        self.loop = asyncio.get_running_loop()
        self._think = think
        self._screens: list[Screen] = []
        self._moves_out: dict[int, tuple[float, int]] = {}
        """By the step that a move makes: when it was sent, and the screens that lack it."""

    async def open(self, port: int) -> None:
        self.code, self._key = await open_room(f"http://127.0.0.1:{port}")
        for _ in range(SCREENS):
            self._screens.append(screen := Screen(self))
            await self.loop.create_connection(lambda: self._screens[-1], "127.0.0.1", port)
            await screen.seated.wait()
        screen.send({"type": "start"})

    def greet(self, screen: Screen) -> None:
        if seat := self._screens.index(screen):
            screen.send({"type": "join", "name": f"Player {seat}"})
        else:
            screen.send({"type": "watch", "key": self._key})

    def take_turn(self, screen: Screen, move: dict[str, int]) -> None:
        seconds = self._think(self.random)
        self.loop.call_later(seconds, self._move, screen, move, perf_counter() + seconds)

    def note_shown(self, step: int) -> None:
        if step in self._moves_out:
            sent, lacking = self._moves_out.pop(step)
            if lacking > 1:
                self._moves_out[step] = sent, lacking - 1
            else:
                self.tally.latencies.append(perf_counter() - sent)

    def _move(self, screen: Screen, move: dict[str, int], due: float) -> None:
        if not screen.transport.is_closing():
            now = perf_counter()
            self.tally.lateness.append(now - due)
            self._moves_out[move["step"] + 1] = now, SCREENS
            screen.send(move)
