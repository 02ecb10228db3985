"""One address gets its share of the server and no more, and a party never notices."""

import asyncio
import json
import re
from contextlib import AsyncExitStack
from ipaddress import ip_network

import aiohttp
import pytest

from domino_party import metrics
from domino_party.web import limits
from domino_party.web.carriers.session import Session
from domino_party.web.limits import Limits
from domino_party.web.sockets.gate import Gate
from tests.support import raw
from tests.support.bot import PATIENCE
from tests.support.raw import frame
from tests.support.refusals import refused
from tests.support.sockets import close_code, greet, hear

OFFENDER = "127.0.0.2"
PROXIES = (ip_network("127.0.0.1"),)
BURST = 20
PING_MESSAGE = frame(b'{"type":"ping"}')
FRAMES = {"messages": PING_MESSAGE, "pings": frame(b"", raw.PING), "pongs": frame(b"", raw.PONG)}
FRAGMENTS = frame(b"", raw.UNFINISHED_TEXT) + frame(b"", raw.CONTINUATION) * 200_000

either_way = pytest.mark.parametrize("proxies", [(), PROXIES], ids=["direct", "behind a proxy"])


def waits():
    return metrics.registry.get_sample_value("domino_party_waits_total")


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0)


@pytest.fixture
def small_share(monkeypatch):
    """An address that has had its burst waits for longer than any test lasts."""
    monkeypatch.setattr(limits, "TURNS_PER_SECOND", 1e-6)
    monkeypatch.setattr(limits, "TURNS_TIMES_THE_RATE", 0)
    monkeypatch.setattr(limits, "TURNS_BURST_SECONDS", BURST * 1e6)
    monkeypatch.setattr(limits, "LONGEST_WAIT_SECONDS", 0.01)


@pytest.fixture
def reads(monkeypatch):
    """The size of each read that the server makes."""
    sizes, read = [], Gate.buffer_updated
    monkeypatch.setattr(Gate, "buffer_updated", lambda gate, n: (sizes.append(n), read(gate, n)))
    return sizes


@pytest.fixture
async def offend():
    """Sends bytes from another address than the test's client has. Gives the socket's streams."""
    writers = []

    async def offend(client, data=b""):
        source = "127.0.0.1" if client.site.proxies else OFFENDER
        try:
            reader, writer = await asyncio.open_connection(
                client.host, client.port, local_addr=(source, 0)
            )
        except OSError:
            pytest.skip("This system's loopback has only one address.")
        writers.append(writer)
        writer.write(data)
        return reader, writer

    yield offend
    for writer in writers:
        writer.transport.abort()


@pytest.fixture
def flood(offend):
    async def flood(client, frames):
        reader, writer = await offend(client, request(f"{client.room}/ws", **raw.UPGRADE))
        assert (await raw.answer(reader)).status == 101
        writer.write(frames)
        return reader, writer

    return flood


def request(path, **headers):
    return raw.request(path, X_Forwarded_For=OFFENDER, **headers)


async def is_served(client):
    socket = await greet(client, "ping")
    page = await client.get("/table", headers={"X-Forwarded-For": "192.0.2.1"})
    return await hear(socket, "pong") and page.status == 200


@either_way
@pytest.mark.parametrize("kind", [*FRAMES, "fragments"])
async def test_a_flood_of_frames_is_left_unread(serve, small_share, reads, flood, proxies, kind):
    client, before = await serve(proxies=proxies), waits()
    await flood(client, FRAMES[kind] * 200_000 if kind in FRAMES else FRAGMENTS)
    await until(lambda: waits() > before)
    assert await is_served(client)
    most_reads = 4 if kind in FRAMES else (BURST + 1) / limits.READ_TURNS
    assert sum(reads) < most_reads * limits.READ_BYTES


@either_way
async def test_the_sockets_of_one_address_share_its_turns(serve, small_share, flood, proxies):
    client, before = await serve(proxies=proxies), waits()
    sockets = [await flood(client, b"") for _ in range(4)]
    for _, writer in sockets:
        writer.write(PING_MESSAGE * (BURST // 2))
    await until(lambda: waits() > before)
    assert await is_served(client)


async def test_even_a_burst_lets_others_go_between(client, flood, monkeypatch):
    neighbour = await greet(client, "watch")
    await hear(neighbour, "snapshot")
    heard, receive = [], Session.receive
    monkeypatch.setattr(Session, "receive", lambda *call: heard.append(call) or receive(*call))
    await flood(client, PING_MESSAGE * 1000)
    await until(lambda: heard)
    await neighbour.send_json({"type": "get_sheet"})
    await hear(neighbour, "sheet")
    assert [text for _, text in heard].index(b'{"type": "get_sheet"}') < 90


@pytest.mark.parametrize("kind", FRAMES)
async def test_only_a_sustained_flood_closes_a_socket(client, monkeypatch, kind):
    monkeypatch.setattr(limits, "FLOOD_BURST", 100)
    socket = await client.ws_connect(f"{client.room}/ws")
    socket._conn.transport.write(FRAMES[kind] * (60 + 99))
    await socket.send_json({"type": "get_sheet"})
    await socket.ping(b"still here?")
    assert (await hear(socket, "error"))["reason"] == "too_fast"
    assert await close_code(socket) == 1008


async def test_a_socket_is_heard_again_after_a_short_flood(serve):
    now = 0
    client = await serve(limits=Limits(20, lambda: now))
    socket = await client.ws_connect(f"{client.room}/ws")
    socket._conn.transport.write(PING_MESSAGE * 1000)
    assert [await socket.receive_json() for _ in range(1000)][-1]["reason"] == "too_fast"
    now = 1
    await socket.send_json({"type": "ping"})
    assert await socket.receive_json() == {"type": "pong"}


@pytest.mark.parametrize("path", ["/table", "{}/info", "{}/qr.png", "/metrics", "/nowhere"])
async def test_every_route_is_limited_and_the_proxy_is_not(serve, small_share, offend, path):
    client = await serve(proxies=PROXIES)
    reader, writer = await offend(client)
    answers = []
    for _ in range(BURST + 2):
        writer.write(request(path.format(client.room)))
        answers.append(await raw.answer(reader))
    served = [answer.status for answer in answers].index(429)
    assert served == (1 if "qr" in path else BURST)
    assert json.loads(answers[-1].body)["reason"] == "too_fast"
    writer.write(raw.request("/table", X_Forwarded_For="192.0.2.1") + raw.request("/play") * 30)
    assert {(await raw.answer(reader)).status for _ in range(31)} == {200}


async def test_a_refusal_is_slow_so_that_a_loop_of_them_is_cheap(monkeypatch):
    slept = []

    async def sleep(seconds):
        slept.append(seconds)

    turns = Limits(20, lambda: 0).turns("a house")
    await turns.take(limits.TURNS_PER_SECOND * (limits.TURNS_BURST_SECONDS + 0.5) - 1)
    monkeypatch.setattr(asyncio, "sleep", sleep)
    await turns.take_or_refuse(limits.TURNS_PER_SECOND)
    with refused("too_fast"):
        await turns.take_or_refuse(1)
    assert slept == [0.5, limits.LONGEST_WAIT_SECONDS]


async def test_a_flood_of_requests_is_left_unread(serve, small_share, reads, offend):
    client = await serve()
    reader, _ = await offend(client, request(f"{client.room}/info") * 20_000)
    while (await raw.answer(reader)).status == 200:
        pass
    assert await is_served(client)
    assert sum(reads) < 10 * limits.READ_BYTES


@pytest.mark.parametrize(
    "start",
    [
        b"GET / HTTP/1.1\r\n",
        request("/rooms", method="POST", Transfer_Encoding="chunked") + b"2\r\n{}\r\n0\r\n",
    ],
    ids=["before the body", "after it"],
)
async def test_headers_that_never_end_are_refused(client, offend, start):
    reader, _ = await offend(client, start + b"X: %s\r\n" % (b"a" * 8000) * 120)
    assert (await raw.answer(reader)).status == 431


async def test_long_headers_are_limited_over_all_of_an_addresss_sockets(serve, offend, monkeypatch):
    monkeypatch.setattr(limits, "LONG_HEADS_BYTES_PER_ADDRESS", 100_000)
    client, cookies = await serve(), "a" * 80_000
    held = await offend(client, request(f"{client.room}/ws", Cookie=cookies, **raw.UPGRADE))
    assert (await raw.answer(held[0])).status == 101
    reader, writer = await offend(client, request("/table", Cookie=cookies))
    assert (await raw.answer(reader)).status == 431
    assert (await client.get("/table", headers={"Cookie": cookies})).status == 200
    writer.close()
    held[1].close()
    await until(lambda: not client.site.limits.long_heads.is_half_used(OFFENDER))
    reader, _ = await offend(client, request("/table", Cookie=cookies[:60_000]))
    assert (await raw.answer(reader)).status == 200


async def test_only_cookies_may_be_long(client):
    cookies = {"Cookie": raw.MOST_COOKIES}
    assert (await client.get("/table", headers=cookies)).status == 200
    await hear(await greet(client, "join", name="Ada", options={"headers": cookies}), "welcome")
    assert (await client.post("/rooms", headers={"Origin": "a" * 30_000})).status == 431


async def test_a_huge_body_still_gets_its_413(client, offend):
    size = 2 * limits.MAX_HEAD_BYTES
    posted = request("/rooms", method="POST", Content_Length=size) + b" " * size
    reader, _ = await offend(client, posted + request("/healthz"))
    assert [(await raw.answer(reader)).status for _ in range(2)] == [413, 200]


async def test_a_body_is_never_unpacked(client):
    assert (await client.post("/rooms", data=b"{}", compress="gzip")).status == 400


async def test_sockets_that_say_nothing_are_limited_and_come_free(serve, offend, monkeypatch):
    monkeypatch.setattr(limits, "MAX_SOCKETS_PER_ADDRESS", 10)
    client = await serve()
    *held, (one_too_many, _) = [await offend(client) for _ in range(11)]
    assert await asyncio.wait_for(one_too_many.read(), PATIENCE) == b""
    assert await is_served(client)
    reader, writer = held[0]
    writer.write(request("/healthz"))
    assert b"Connection: close" in await reader.read()
    reader, _ = await offend(client, request("/healthz"))
    assert (await raw.answer(reader)).status == 200


@pytest.mark.parametrize("options", [{"proxies": PROXIES}, {"rate": 0}])
async def test_a_proxy_or_a_load_test_may_have_more_sockets(serve, offend, monkeypatch, options):
    monkeypatch.setattr(limits, "MAX_SOCKETS_PER_ADDRESS", 10)
    client = await serve(limits=Limits(options.get("rate", 20)), proxies=options.get("proxies", ()))
    reader, writer = [await offend(client) for _ in range(30)][-1]
    writer.write(request("/healthz"))
    assert (await raw.answer(reader)).status == 200


async def test_a_link_holds_one_poll_and_sends_the_others_away(client):
    headers = {"X-Link": (await (await client.post(f"{client.room}/link")).json())["link"]}

    async def poll():
        return await (await client.get(f"{client.room}/poll?after=0", headers=headers)).json()

    answers = asyncio.as_completed([poll() for _ in range(20)], timeout=PATIENCE)
    for _ in range(19):
        assert await next(answers) == {"messages": [], "next": 0, "closed": None}
    await client.post(f"{client.room}/send", json={"type": "ping"}, headers=headers)
    assert await next(answers) == {"messages": [{"type": "pong"}], "next": 1, "closed": None}


async def reload(client, browser, path, greeting, websocket):
    """More than a page with a cold cache asks for: every file but the other page's, and the QR."""

    async def fetch(method, path, **options):
        async with browser.request(method, path, raise_for_status=True, **options) as response:
            return await response.read()

    page = (await fetch("GET", path)).decode()
    own = re.search(r'type="module"[^>]*/(controller|display)/', page)[1]
    assets, room = client.site.assets, client.room
    names = [n for n in assets.files if n.startswith((own, "shared")) and not n.endswith(".html")]
    paths = [f"{room}/info", *(f"/a/{assets.build}/{name}" for name in names)]
    paths += [f"{room}/qr.png"] * (own == "display")
    await asyncio.gather(*(fetch("GET", path) for path in paths))
    if websocket:
        socket = await browser.ws_connect(f"{room}/ws")
        await socket.send_json(greeting)
        return await hear(socket, "snapshot")
    headers = {"X-Link": json.loads(await fetch("POST", f"{room}/link"))["link"]}
    await fetch("POST", f"{room}/send", json=greeting, headers=headers)
    return json.loads(await fetch("GET", f"{room}/poll", headers=headers))["messages"][-1]


@pytest.mark.parametrize(
    ("websocket", "proxies"),
    [(True, ()), (False, ()), (False, PROXIES)],
    ids=["WebSocket", "long poll", "long poll behind a proxy"],
)
async def test_a_whole_party_that_reloads_at_once_never_waits(serve, websocket, proxies):
    """The clock stands still, so all of it must fit in the burst."""
    client, before = await serve(proxies=proxies), waits()
    screens = [(f"{client.room}/table", {"type": "watch", "key": client.key})]
    screens += [(client.room, {"type": "join", "name": name}) for name in "ABCDEFGHIJKL"]
    async with AsyncExitStack() as stack:
        reloads = []
        for path, greeting in screens:
            browser = aiohttp.ClientSession(
                client.make_url("/"),
                connector=aiohttp.TCPConnector(limit=6),
                headers={"X-Forwarded-For": "192.0.2.1"},
            )
            await stack.enter_async_context(browser)
            reloads.append(reload(client, browser, path, greeting, websocket))
        assert {last["type"] for last in await asyncio.gather(*reloads)} == {"snapshot"}
    assert waits() == before
