"""Mistyped addresses, lost files, old browsers and full storage all still lead somewhere."""

import pytest
from playwright.async_api import expect

from tests.support.modules import open_modules
from tests.support.pages import button, snapshot_of, tiles
from tests.support.party import PHONE, TV

STARTED = "main:not([data-unstarted])"
GARBLED = {"body": "export const = ;", "content_type": "text/javascript"}
FILL_STORAGE = """for (let size = 1 << 22, key = 0; size && location.host; key += 1) {
  try { localStorage[`${size} ${key}`] += 'x'.repeat(size); } catch (full) { size >>= 1; }
}"""
REFUSE_STORAGE = "Storage.prototype.setItem = () => { throw new Error('Full'); };"


def forgive(devices, *expected):
    devices.errors[:] = [
        error for error in devices.errors if not any(text in str(error) for text in expected)
    ]


async def test_a_code_is_found_in_whatever_was_typed_or_pasted(devices, server):
    page = await open_modules(devices, server, "net/typed-code.js")
    for typed in [
        *(" kx-qm. ", "ＫＸＱＭ", "/KXQM", "192.168.1.20:8000/kxqm/", "party.test/KXQM/table"),
        *("http://party.test:8000/r/KXQM", "https://example.org/r/games/R/kxqm/table?a=b#c"),
        "Come and play dominoes! http://party.test/r/KXQM. See you",
    ]:
        assert await page.evaluate("(typed) => codeIn(typed)", typed) == "KXQM", typed
    for typed, advice in [("k5qm", "no room \u2068K5QM\u2069"), ("http://pc/", "Type the")]:
        assert advice in await page.evaluate("(typed) => goToRoom(typed, '')", typed)


async def test_a_wrong_address_says_so_and_takes_the_rooms_link(party):
    page = await party.phone(url=f"{party.origin}/r/1234")
    await expect(page.get_by_role("alert")).to_contain_text("There’s no room 1234")
    await page.goto(f"{party.origin}/no/such/page")
    await expect(page.get_by_role("alert")).to_contain_text("There’s no page at that address")
    forgive(party.devices, "status of 404")
    await page.get_by_role("textbox").fill(party.url)
    await button(page, "Join").click()
    await expect(page).to_have_url(party.url)


@pytest.mark.parametrize(
    ("path", "lost"),
    [("play", "home/main.js"), ("r/{}", "lang/en.door.js"), ("r/{}/table", "*.js")],
)
async def test_a_page_whose_script_was_lost_loads_by_itself(party, path, lost):
    page = await party.devices.open(None, **TV)
    visits = []
    page.on("request", lambda request: request.is_navigation_request() and visits.append(request))
    await page.route(
        f"**/{lost}", lambda route: route.abort() if len(visits) == 1 else route.continue_()
    )
    await page.goto(f"{party.origin}/{path.format(party.code)}", wait_until="commit")
    await expect(page.locator(STARTED)).to_be_attached()
    await expect(button(page, "Join")).to_be_visible()
    forgive(party.devices, "No language")


async def test_a_script_that_cannot_be_parsed_is_fetched_afresh_and_then_explained(party):
    page = await party.devices.open(None, **PHONE)
    asked_by = []
    await page.route(
        "**/dom.js",
        lambda route: asked_by.append(route.request.resource_type) or route.fulfill(**GARBLED),
    )
    await page.goto(party.url, wait_until="commit")
    await expect(page.get_by_role("alert")).to_contain_text("Domino Party didn’t load")
    assert "fetch" in asked_by
    await page.unroute("**/dom.js")
    await button(page, "Try again").click()
    await expect(button(page, "Just watch")).to_be_visible()
    forgive(party.devices, "SyntaxError", "Unexpected token")


async def test_a_later_part_that_cannot_be_parsed_does_not_cost_the_hand(party):
    page = await party.phone()
    await page.route("**/screens/play.js", lambda route: route.fulfill(**GARBLED), times=1)
    await page.get_by_role("textbox").fill("Ada")
    await button(page, "Join").click()
    await party.bot("Bo", plays=False)
    await party.host.until(lambda room: room.get("can_deal"))
    await party.start()
    await expect(tiles(page)).to_have_count(7)


async def test_a_stalled_page_waits_for_the_server_and_a_lost_style_sheet_comes_again(party):
    page = await party.devices.open(None, **PHONE)
    await page.clock.install()
    url = f"{party.origin}/play"
    await page.route("**/home/main.js", lambda route: None, times=1)
    async with page.expect_request("**/home/main.js"):
        await page.goto(url, wait_until="commit")
    await expect(page.locator("body")).to_be_attached()
    await page.route(url, lambda route: route.abort(), times=1)
    await page.route("**/theme.css", lambda route: route.abort(), times=1)
    await page.clock.run_for(21_000)
    await expect(page.get_by_role("alert")).to_contain_text("It will keep trying")
    await page.clock.run_for(3000)
    await expect(button(page, "Join")).to_be_visible()
    await page.clock.run_for(3000)
    await expect(button(page, "Join")).to_have_css("cursor", "pointer")


async def test_an_old_tv_is_told_to_use_a_cable_or_casting(party):
    agent = "Mozilla/5.0 (SMART-TV; Linux; Tizen 5.0) SamsungBrowser/2.2 Chrome/63.0.3239.84 TV"
    page = await party.devices.open(f"{party.origin}/play", user_agent=agent, **TV)
    await expect(page.get_by_text("too old")).to_contain_text("HDMI cable or by casting")


@pytest.mark.parametrize("script", [FILL_STORAGE, REFUSE_STORAGE], ids=["full", "refusing"])
async def test_with_no_storage_a_reload_keeps_the_hosts_controls_and_a_solo_game(party, script):
    page = await party.devices.open(f"{party.origin}/table", script=script, **TV)
    code = (await snapshot_of(page))["room"]["code"]
    await page.reload()
    await expect(button(page, "Host")).to_be_visible()
    assert page.url == f"{party.origin}/r/{code}/table"

    await page.get_by_role("link", name="Play on this device").click()
    await button(page, "Play the computer").click()
    await page.get_by_role("button", name="Play", exact=True).click()
    await expect(tiles(page).first).to_be_visible()
    await page.reload()
    await expect(tiles(page).first).to_be_visible()
    assert not await page.evaluate("Object.keys(localStorage).some((key) => /token/.test(key))")
    if script == FILL_STORAGE:
        await page.goto(f"{party.origin}/play")
        await page.get_by_role("link", name="Go on with your game").click()
        await expect(tiles(page).first).to_be_visible()
