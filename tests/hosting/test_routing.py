"""Which server each request reaches, and which requests may take a room."""

import re
import sys

import aiohttp
from playwright.async_api import expect
from yarl import URL

from domino_party.web.carriers.heartbeat import AWAKE_SECONDS
from scripts.cluster import documented
from tests.hosting.cluster import fetch
from tests.support import pages
from tests.support.bot import Bot, open_room
from tests.support.chromium import HOST
from tests.support.nginx import Nginx, https_site
from tests.support.party import PHONE, TV
from tests.support.server import Server

OTHER_BUILD = """
from domino_party.cli import main
from domino_party.web import assets
read = assets._read
assets._read = lambda home: read(home) | {"shared/new.js": assets.Asset(b"", ".js")}
main()
"""


async def test_looking_at_a_room_or_misspelling_its_code_never_takes_it(cluster, redis):
    code, _ = await open_room(cluster.url)
    for server in cluster.servers:
        for path in ("", "/table", "/info", "/qr.png"):
            assert (await fetch(f"{server.url}/r/{code}{path}"))[0] == 200
        for spelling in (code.lower(), f"{code[0]}%20{code[1:]}", f"{code}."):
            for method, path in [("GET", "ws"), ("POST", "link")]:
                url = f"{server.url}/r/{spelling}/{path}"
                assert (await fetch(url, method, allow_redirects=False))[0] == 307
    assert not redis.client.hexists(f"domino-party:room:{code}", "holder")


async def test_every_spelling_of_a_code_meets_in_one_room(cluster):
    for _ in range(4):
        code, _ = await open_room(cluster.url)
        ada = await Bot(cluster.url, code).join("Ada")
        escaped = "".join(f"%{ord(letter):X}" for letter in code)
        others = [Bot(cluster.url, code) for _ in range(3)]
        for bot, spelling in zip(others, (code.lower(), code.title(), escaped), strict=True):
            bot.url = URL(f"{cluster.url}/r/{spelling}/ws", encoded=True)
            await bot.join("Bo")
        await ada.until(lambda room: [each["connected"] for each in room["players"]] == [True] * 4)
        for bot in (ada, *others):
            await bot.close()


async def test_the_ways_in_stay_under_a_sub_path(tmp_path, devices):
    with Server("--trusted-proxy", "127.0.0.1") as server:
        site, port, *_ = https_site(tmp_path, server, sub_path=True)
        with Nginx(tmp_path, site, port):
            root, (code, _) = f"https://{HOST}:{port}/dominoes", await open_room(server.url)
            page = await devices.open(None, ignore_https_errors=True, **TV)
            await page.goto(f"{root}/r/1234/table")
            await expect(page.get_by_role("alert")).to_contain_text("no room 1234")
            await page.goto(f"{root}/Table/")
            await page.get_by_role("textbox").fill(f"{root}/{code.lower()}")
            await pages.button(page, "Show its table").click()
            await expect(page).to_have_url(f"{root}/r/{code}/table")
            await page.goto(f"{root}/{code.lower()}")
            await expect(page).to_have_url(f"{root}/r/{code}")
            await page.goto("about:blank")


async def test_an_idle_socket_has_a_pulse_well_inside_the_proxys_time_out(cluster):
    [seconds] = re.findall(r"/ws\$ {[^}]*read_timeout (\d+)s", documented("nginx-cluster.conf", {}))
    assert int(seconds) > 2 * AWAKE_SECONDS
    code, _ = await open_room(cluster.url)
    async with aiohttp.ClientSession() as session:
        socket = await session.ws_connect(f"{cluster.url}/r/{code}/ws", autoping=False)
        assert [(await socket.receive()).type for _ in range(2)] == [aiohttp.WSMsgType.PONG] * 2


async def test_two_versions_can_run_at_once_and_neither_shows_its_metrics(cluster):
    upgraded = cluster.servers[0]
    upgraded.kill()
    upgraded.command = (sys.executable, "-c", OTHER_BUILD)
    upgraded.start()
    pages_seen = [(await fetch(f"{server.url}/play"))[1] for server in cluster.servers]
    builds = {re.search(r'data-build="(\w+)"', page)[1] for page in pages_seen}
    assert len(builds) == 2
    for build in sorted([*builds] * 3):
        assert (await fetch(f"{cluster.url}/a/{build}/shared/dom/dom.js"))[0] == 200
    for path in ("a/0000/shared/dom/dom.js", "metrics", "%6Detrics", "/metrics", "awake"):
        assert (await fetch(URL(f"{cluster.url}/{path}", encoded=True)))[0] == 404


async def test_a_tv_a_socket_and_a_plain_http_phone_all_outlive_their_server(cluster, devices):
    code, _ = await open_room(cluster.url)
    room = f"http://{HOST}:{cluster.nginx.port}/r/{code}"
    display = await devices.open(f"{room}/table", **TV)
    phones = {}
    for name, websockets in [("Ada", True), ("Bo", False)]:
        page = await devices.open(room, websockets=websockets, **PHONE)
        phones[await pages.join(page, name)] = page
    await pages.button(page, "Start").click()
    turn = (await pages.snapshot_of(display, 1))["room"]["turn"]
    await pages.take_turn(phones[turn], 1)
    holder, _ = await cluster.holder()
    everyone = (display, *phones.values())
    for page in everyone:
        await pages.snapshot_of(page, 2)
        await page.evaluate("window.lastSnapshot = null")
    holder.kill()
    for page in everyone:
        await pages.until(
            page, "lastSnapshot && lastSnapshot.room.players.every((each) => each.connected)"
        )
    for step in (2, 3, 4):
        turn = (await pages.snapshot_of(display, step))["room"]["turn"]
        await pages.take_turn(phones[turn], step)
    await pages.snapshot_of(display, 5)
