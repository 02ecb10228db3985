"""Games that the pages have never heard of are played on them, by the facts that they are sent."""

import json
import re

import aiohttp
import pytest
import pytest_asyncio
from playwright.async_api import expect

from tests.support import pages
from tests.support.games import COMMAND_WITH_EXTRA_GAMES
from tests.support.panels import open_panel
from tests.support.party import PHONE, TV, Party, party_server

NAMES = {
    "rules.game.nines": "Nines",
    "rules.about.nines": "Block, on a double-nine set.",
    "rules.game.golf": "Golf",
    "rules.about.golf": "Everyone scores their own pips.",
}


@pytest.fixture(scope="module")
def server():
    with party_server(command=COMMAND_WITH_EXTRA_GAMES) as running:
        yield running


@pytest_asyncio.fixture(loop_scope="session")
async def seat(server, devices):
    """Gives a room of that game with a Master in it, its display, and Ada's phone."""
    party = Party(server, devices)

    async def with_names(route):
        response = await route.fetch(url=route.request.url.replace(party.origin, server.url))
        named = f"export default {{ ...{json.dumps(NAMES)},"
        body = (await response.text()).replace("export default {", named)
        await route.fulfill(body=body, content_type="text/javascript")

    async def page_at(url, **options):
        page = await devices.open(None, **options)
        await page.route("**/lang/en.js", with_names)
        await page.goto(url)
        return page

    async def seat(**rules):
        await party.open(**rules)
        await party.host.ask("add_computer", level="master")
        key = {f"key:{party.code}": party.key}
        display = await page_at(f"{party.url}/table", storage=key, **TV)
        ada = await page_at(party.url, **PHONE)
        party.phones[await pages.join(ada, "Ada")] = ada
        await party.host.until(lambda room: room.get("can_deal"))
        return party, display, ada

    yield seat
    await party.close()


async def assert_the_master_searched(party):
    async with aiohttp.request("GET", f"{party.server.url}/metrics") as response:
        fallbacks = dict(re.findall(r'fallbacks_total{cause="(.*)"} (.*)', await response.text()))
    assert (fallbacks["crash"], fallbacks["unsupported"]) == ("0.0", "0.0")


async def test_block_on_double_nine_is_played_on_both_pages(seat):
    party, display, ada = await seat(game="nines")
    await expect(display.get_by_text("Nines").first).to_be_visible()
    await party.start()
    await expect(pages.tiles(ada)).to_have_count(10)
    await expect(pages.button(ada, "Draw")).to_have_count(0)

    hands = (await party.play())["result"]["hands"]
    for page in display, ada:
        left = page.locator(".result-row .domino")
        await expect(left).to_have_count(sum(len(each["hand"]) for each in hands))
    await assert_the_master_searched(party)


async def test_the_lowest_total_after_three_rounds_wins_on_both_pages(seat):
    party, display, ada = await seat(game="golf")
    await expect(display.get_by_text("First to")).to_have_count(0)
    await party.start()
    while (room := await party.play())["phase"] != "match_over":
        await party.host.send("deal_now", step=room["step"])
        await party.host.until(lambda now, step=room["step"]: now["step"] > step)
    await assert_the_master_searched(party)

    lowest = min(player["score"] for player in room["players"])
    assert room["round"] == 3
    assert room["winners"] == [each["id"] for each in room["players"] if each["score"] == lowest]
    names = [player["name"] for player in room["players"] if player["score"] == lowest]
    acclaim = f"{names[0]} wins the match" if len(names) == 1 else "share the match"
    for page in display, ada:
        await expect(page.get_by_role("heading", name=acclaim).first).to_be_visible()
        await expect(page.locator(".finale .result-lowest")).to_be_visible()
    sheet = await open_panel(ada, "Score sheet")
    for player in room["players"]:
        await expect(sheet.get_by_role("row").last).to_contain_text(str(player["score"]))
