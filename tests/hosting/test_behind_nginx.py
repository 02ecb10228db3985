"""One server behind the documented nginx files: HTTPS, an odd port, and a sub-path."""

import io
import sys
from contextlib import AsyncExitStack
from typing import NamedTuple

import aiohttp
import pytest
import zxingcpp
from PIL import Image

from domino_party.web.limits import GUESSES_BURST
from tests.support import pages, raw
from tests.support.chromium import HOST
from tests.support.nginx import Nginx, https_site
from tests.support.party import PHONE, TV
from tests.support.server import Server

BEHIND_NGINX = ("--trusted-proxy", "127.0.0.1")
FORGED = {
    "X-Forwarded-Host": "elsewhere.test",
    "X-Forwarded-Proto": "https",
    "X-Forwarded-Prefix": "/forged",
}
# The heartbeat and nginx's time-out both shrink, so that the test need not idle for minutes.
# A pong that a busy machine delays must not count as a dead phone.
QUICK_HEARTBEAT = """
from domino_party.cli import main
from domino_party.web.carriers import heartbeat
heartbeat.BEAT_SECONDS = 1
heartbeat.DEAD_AFTER_BEATS = 60
main()
"""


class Hosted(NamedTuple):
    root: str
    """As a guest knows it, with no last slash."""
    local: str
    """The same place, for `client`, which can't look the name up."""
    client: aiohttp.ClientSession
    plain_port: int

    async def open_room(self):
        response = await self.client.post(f"{self.local}/rooms")
        return (await response.json())["code"]


@pytest.fixture(scope="module")
def usual_server():
    with Server(*BEHIND_NGINX) as server:
        yield server


@pytest.fixture
async def host(tmp_path, usual_server):
    """`own` is a server to start, for a test that the usual one won't do for."""
    async with AsyncExitStack() as running:

        async def host(own=None, *, path="", time_out=""):
            server = running.enter_context(own) if own else usual_server
            site, port, plain_port, tls = https_site(tmp_path, server, sub_path=bool(path))
            running.enter_context(Nginx(tmp_path, time_out + site, port))
            origin = f"https://{HOST}:{port}"
            client = aiohttp.ClientSession(
                connector=aiohttp.TCPConnector(ssl=tls),
                headers={"Host": f"{HOST}:{port}", "Origin": origin},
            )
            await running.enter_async_context(client)
            local = f"https://127.0.0.1:{port}{path}"
            return Hosted(origin + path, local, client, plain_port)

        yield host


@pytest.mark.parametrize("path", ["", "/dominoes"])
async def test_the_qr_code_holds_the_address_that_guests_use_whatever_they_forge(host, path):
    site = await host(path=path)
    code = await site.open_room()
    response = await site.client.get(f"{site.local}/r/{code}/qr.png", headers=FORGED)
    [found] = zxingcpp.read_barcodes(Image.open(io.BytesIO(await response.read())).convert("L"))
    assert found.text == f"{site.root}/r/{code}"

    socket = await site.client.ws_connect(f"{site.local}/r/{code}/ws")
    await socket.send_json({"type": "join", "name": "Ada"})
    assert (await socket.receive_json())["type"] == "welcome"
    await socket.close()

    foreign = {"Origin": "https://elsewhere.test"} | FORGED
    assert (await site.client.post(f"{site.local}/rooms", headers=foreign)).status == 403
    assert (await site.client.get(f"{site.local}/metrics")).status == 404


@pytest.mark.parametrize("path", ["", "/dominoes"])
async def test_a_browser_full_of_cookies_gets_the_page_and_the_socket(host, path):
    site, cookies = await host(path=path), {"Cookie": raw.MOST_COOKIES}
    room = f"{site.local}/r/{await site.open_room()}"
    assert (await site.client.get(room, headers=cookies)).status == 200
    async with site.client.ws_connect(f"{room}/ws", headers=cookies) as socket:
        await socket.send_json({"type": "ping"})
        assert await socket.receive_json() == {"type": "pong"}
    # nginx must get the server's own answer to these, or it would take the server for dead.
    assert (await site.client.get(room, headers=dict.fromkeys("AB", "a" * 700_000))).status == 431
    assert (await site.client.get(f"{room}?{'a' * 700_000}")).status == 400


async def test_forwarded_headers_count_for_nothing_from_a_proxy_that_was_not_named(host):
    site = await host(Server("--trusted-proxy", "192.0.2.1"), path="/dominoes")
    code = await site.open_room()
    info = await (await site.client.get(f"{site.local}/r/{code}/info")).json()
    assert not [url for url in info["join_urls"] if "https" in url or "/dominoes" in url]


async def test_a_guesser_cannot_pass_for_someone_else_at_each_try(host):
    site = await host(Server(*BEHIND_NGINX, "--rate-limit", 20))
    for number in range(1, 8 * GUESSES_BURST):
        forged = {"X-Forwarded-For": f"192.0.2.{number}"}
        response = await site.client.get(f"{site.local}/r/AAAA/info", headers=forged)
        if response.status != 404:
            break
    assert response.status == 429


async def test_a_sub_path_works_with_its_last_slash_and_leads_there_without(host):
    site = await host(path="/dominoes")
    assert (await site.client.get(f"{site.local}/", allow_redirects=False)).status == 200
    response = await site.client.get(site.local, allow_redirects=False)
    assert response.headers["Location"] == "/dominoes/"


async def test_an_address_typed_without_https_is_led_there(host):
    site = await host()
    url = f"http://127.0.0.1:{site.plain_port}/r/BCDF"
    response = await site.client.get(url, allow_redirects=False)
    assert response.headers["Location"] == f"https://{HOST}/r/BCDF"


async def test_an_idle_socket_outlasts_the_proxys_time_out(host):
    command = (sys.executable, "-c", QUICK_HEARTBEAT)
    site = await host(Server(*BEHIND_NGINX, command=command), time_out="proxy_read_timeout 5s;")
    url = f"{site.local}/r/{await site.open_room()}/ws"
    async with site.client.ws_connect(url, autoping=False) as socket:
        for _ in range(3):
            ping = await socket.receive()
            assert ping.type is aiohttp.WSMsgType.PING
            await socket.pong(ping.data)


async def test_a_tv_and_two_phones_play_under_a_sub_path(host, devices):
    site = await host(path="/dominoes")

    async def open_at(url, **options):
        page = await devices.open(None, ignore_https_errors=True, **options)
        await page.goto(url)
        return page

    display = await open_at(site.root, **TV)
    code = (await pages.snapshot_of(display))["room"]["code"]
    phones = {}
    for name, spelling, websockets in [("Ada", code, True), ("Bo", f"{code.lower()}/", False)]:
        page = await open_at(f"{site.root}/r/{spelling}", websockets=websockets, **PHONE)
        phones[await pages.join(page, name)] = page
        assert page.url == f"{site.root}/r/{code}"
    await pages.button(page, "Start").click()
    for step in (1, 2):
        turn = (await pages.snapshot_of(display, step))["room"]["turn"]
        await pages.take_turn(phones[turn], step)
    await pages.snapshot_of(display, 3)
