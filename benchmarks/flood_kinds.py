"""The ways in which one client can try to spoil a server. Each goes on until it is stopped."""

import asyncio
import json
import re
from collections.abc import Awaitable, Callable, Iterable
from contextlib import closing, suppress
from itertools import count, cycle, repeat
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from domino_party.game.history import Roster
from domino_party.party.regulars import with_match
from domino_party.store.shelves import KEPT
from domino_party.store.sqlite import SqliteStore
from tests.support import raw
from tests.support.raw import CONTINUATION, PING, PONG, UNFINISHED_TEXT, frame
from tests.support.snapshots import gathered, played

FLOODER, PROXY = "127.0.0.2", "127.0.0.3"
LONGEST_NAME = "a" + "\u0f73" * 5400
_RETRY_SECONDS = 0.1
_OLD_ROOM = "BCDF"
_SPREADSHEETS = "results.csv of 10,000 matches, 200 sockets"


class Client(NamedTuple):
    port: int
    proxied: bool = False
    """It plays the part of a trusted proxy that passes everything on for one visitor."""

    def request(self, path: str, method: str = "GET", **headers: str) -> bytes:
        forwarded = {"X_Forwarded_For": FLOODER} if self.proxied else {}
        return raw.request(path, method, **headers, **forwarded)

    async def connect(self) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        source = PROXY if self.proxied else FLOODER
        return await asyncio.open_connection("127.0.0.1", self.port, local_addr=(source, 0))

    async def post(self, path: str) -> Any:  # noqa: ANN401
        reader, writer = await self.connect()
        with closing(writer):
            writer.write(self.request(path, "POST"))
            return json.loads((await raw.answer(reader)).body)

    async def new_room(self) -> str:
        return f"/r/{(await self.post('/rooms'))['code']}"

    async def ask(self, requests: Iterable[bytes]) -> None:
        """Each request waits for the answer to the last."""
        reader, writer = await self.connect()
        with closing(writer):
            for request in requests:
                writer.write(request)
                await raw.answer(reader)

    async def pour(self, opening: bytes, stream: Iterable[bytes], *, reads: bool = True) -> None:
        """Send as fast as the socket takes it, and then stay."""
        reader, writer = await self.connect()
        try:
            writer.write(opening)
            async with asyncio.TaskGroup() as tasks:
                if reads:
                    tasks.create_task(_discard(reader))
                for data in stream:
                    if writer.is_closing():
                        raise ConnectionResetError
                    writer.write(data)
                    await writer.drain()
                    await asyncio.sleep(0)
                await asyncio.Future()
        finally:
            writer.transport.abort()

    def handshake(self, room: str) -> bytes:
        return self.request(f"{room}/ws", **raw.UPGRADE)


Flood = Callable[[Client], Awaitable[None]]


async def _discard(reader: asyncio.StreamReader) -> None:
    while await reader.read(2**16):
        pass
    raise ConnectionResetError


async def _loops(number: int, once: Callable[[], Awaitable[None]], rest: float = 0) -> None:
    """Whenever the server hangs up on one, it begins again."""

    async def again_and_again() -> None:
        while True:
            try:
                await once()
            except* (OSError, EOFError):
                await asyncio.sleep(rest)

    await asyncio.gather(*(again_and_again() for _ in range(number)))


def _message(kind: str, **fields: object) -> bytes:
    return frame(json.dumps({"type": kind, **fields}, ensure_ascii=False).encode())


def _frames(sockets: int, repeated: bytes, first: bytes = b"") -> Flood:
    async def flood(client: Client) -> None:
        opening = client.handshake(await client.new_room()) + first
        batch = repeated * (2**16 // len(repeated))
        await _loops(sockets, lambda: client.pour(opening, repeat(batch)))

    return flood


def _requests(loops: int, path: str, **headers: str) -> Flood:
    async def flood(client: Client) -> None:
        request = client.request(path.format(room=await client.new_room()), **headers)
        await _loops(loops, lambda: client.ask(repeat(request)))

    return flood


def _behind_a_proxy(flood: Flood) -> Flood:
    return lambda client: flood(client._replace(proxied=True))


async def _renames(client: Client) -> None:
    """Every one is saved, and sent to 62 screens."""
    handshake = client.handshake(await client.new_room())
    numbers = count()

    def rename() -> Awaitable[None]:
        name = f"P{next(numbers)}"
        renames = (_message("rename", name=name + ending) for ending in cycle("ab"))
        return client.pour(handshake + _message("join", name=name), renames)

    def watch() -> Awaitable[None]:
        return client.pour(handshake + _message("watch"), ())

    await asyncio.gather(_loops(12, rename), _loops(50, watch))


def _new_qr_codes(domain: str) -> Flood:
    async def flood(client: Client) -> None:
        path = f"{await client.new_room()}/qr.png"
        requests = (client.request(path, Host=f"h{number}.{domain}") for number in count())
        await _loops(50, lambda: client.ask(requests))

    return flood


async def _unread_answers(client: Client) -> None:
    reader, writer = await client.connect()
    with closing(writer):
        writer.write(client.request("/table"))
        build = re.findall(r"a/(\w+)/", (await raw.answer(reader)).body.decode())[0]
    batch = client.request(f"/a/{build}/shared/lang/en.js") * 500
    await _loops(500, lambda: client.pour(b"", repeat(batch), reads=False), _RETRY_SECONDS)


async def _endless_headers(client: Client) -> None:
    lines = [b"X-%d: %s\r\n" % (number, b"a" * 8000) for number in range(120)]
    await _loops(1000, lambda: client.pour(b"GET / HTTP/1.1\r\n", lines), _RETRY_SECONDS)


async def _polls(client: Client) -> None:
    room = await client.new_room()
    link = (await client.post(f"{room}/link"))["link"]
    poll = client.request(f"{room}/poll?after=0", X_Link=link)
    await _loops(3000, lambda: client.ask(repeat(poll)), 10 * _RETRY_SECONDS)


async def _empty_sockets(client: Client) -> None:
    async def knock() -> None:
        _, writer = await client.connect()
        writer.transport.abort()

    await _loops(50, knock)


async def _masters(client: Client) -> None:
    async def play() -> None:
        room = await client.post("/rooms")
        opening = client.handshake(f"/r/{room['code']}") + _message("watch", key=room["key"])
        opening += _message("set_settings", fast=True, absent="computer")
        reader, writer = await client.connect()
        with closing(writer), suppress(OSError):
            writer.write(opening + _message("join", name="Ada"))
            writer.write(_message("add_computer", level="master") * 3 + _message("start"))
            writer.write(_message("leave"))
            while await reader.read(2**16):
                writer.write(frame(b"", PONG))

    await asyncio.gather(*(play() for _ in range(59)))


async def _store_longest_history(file: Path) -> None:
    """As many matches as a room keeps, each with twelve players."""
    party = played(gathered(12, game="party", rounds=1), phase="match_over")
    assert party.table
    roster, result = with_match(Roster(), party, party.table, 0)
    party = replace(party, matches=KEPT["results"])
    store = SqliteStore(file)
    await store.add(_OLD_ROOM, party)
    await store.claim(_OLD_ROOM)
    for number in range(1, party.matches + 1):
        await store.save(_OLD_ROOM, party, roster, replace(result, number=number))
    await store.close()


async def _spreadsheets(client: Client) -> None:
    request = client.request(f"/r/{_OLD_ROOM}/results.csv", Connection="close")
    await _loops(200, lambda: client.pour(request, ()))


_PING_MESSAGE = _message("ping")

FLOODS: dict[str, Flood] = {
    "Small messages, 1 socket": _frames(1, _PING_MESSAGE),
    "Small messages, 200 sockets": _frames(200, _PING_MESSAGE),
    "Pings, 200 sockets": _frames(200, frame(b"", PING)),
    "Pongs, 200 sockets": _frames(200, frame(b"", PONG)),
    "Continuation frames, 200 sockets": _frames(
        200, frame(b"", CONTINUATION), frame(b"", UNFINISHED_TEXT)
    ),
    "Renames in a full room": _renames,
    "Longest names, 50 sockets": _frames(50, _message("join", name=LONGEST_NAME)),
    "A page, 50 loops": _requests(50, "/table"),
    "/info, 50 loops": _requests(50, "{room}/info"),
    "qr.png, 50 loops": _requests(50, "{room}/qr.png"),
    "qr.png of ever new hosts, 50 loops": _new_qr_codes("test"),
    "qr.png of ever new long hosts, 50 loops": _new_qr_codes(".".join(["a" * 60] * 4)),
    "/metrics, 50 loops": _requests(50, "/metrics"),
    _SPREADSHEETS: _spreadsheets,
    "Refused guesses, 50 loops": _requests(50, "/r/AAAA/info"),
    "Answers never read, 500 sockets": _unread_answers,
    "Headers that never end, 1,000 sockets": _endless_headers,
    "Polls of one link, 3,000 sockets": _polls,
    "Sockets opened and dropped, 50 loops": _empty_sockets,
    "59 rooms of Masters": _masters,
    "Behind a proxy: small messages, 200 sockets": _behind_a_proxy(_frames(200, _PING_MESSAGE)),
    "Behind a proxy: /info, 50 loops": _behind_a_proxy(
        _requests(50, "{room}/info", Connection="close")
    ),
}

SAVED_BEFOREHAND = {_SPREADSHEETS: _store_longest_history}
"""What a flood needs in the server's file, and would take too long to play."""
