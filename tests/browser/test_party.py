"""Whole parties, from the QR code to the winner."""

import io

import zxingcpp
from PIL import Image
from playwright.async_api import expect

from tests.support.pages import button, snapshot_of, tiles, until
from tests.support.party import PHONE, TV


async def scan(display):
    """The address in the QR code, as a camera would read it off the screen."""
    await expect(display.get_by_role("img", name="QR code").first).to_be_visible()
    await until(display, "[...document.images].every((image) => image.complete)")
    (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(await display.screenshot())))
    return code.text


def player(room, player_id):
    return next(each for each in room["players"] if each["id"] == player_id)


async def expect_same_place(page, player_id, room):
    assert (await snapshot_of(page, room["step"]))["you"]["id"] == player_id
    await expect(tiles(page)).to_have_count(player(room, player_id)["tiles"])


async def deal_again(party, display):
    step = party.host.room["step"]
    await button(display, "Deal now").click()
    await party.host.until(lambda room: room["step"] > step)


async def test_three_phones_scan_the_display_and_play_a_match_by_taps(open_party):
    """Bo's has no WebSockets."""
    party = await open_party("--away-grace", 0)
    display = await party.devices.open(party.origin, **TV)
    url = await scan(display)
    code = url.rpartition("/")[2]
    await party.enter(code)
    assert url == party.url
    await button(display, "Choose a game").click()
    await display.get_by_text("House rules").click()
    await display.get_by_role("dialog").get_by_text("50", exact=True).click()
    await party.host.until(lambda room: room["rules"]["target"] == 50)
    await display.keyboard.press("Escape")

    await party.phone("Ada", url=url)
    bo = await party.phone("Bo", url=url, websockets=False)
    await button(bo, "Start").click()
    room = await party.play(until=lambda room: room["step"] >= 4)

    # A reload returns to the same hand without a tap.
    (waiting,) = set(party.phones) - {room["turn"]}
    await party.phones[waiting].reload()
    await expect_same_place(party.phones[waiting], waiting, room)

    # A late arrival scans the code in mid-round, and is dealt into the next.
    await party.phone("Cy", url=await scan(display))
    assert [each["seated"] for each in party.host.room["players"]] == [True, True, False]
    await party.play()
    await deal_again(party, display)
    assert [each["tiles"] for each in party.host.room["players"]] == [7, 7, 7]

    # A phone drops on its turn. The game goes on, and it comes back to its tiles.
    dropped = (await party.play(until=lambda room: room["line"] and room["turn"] == 2))["turn"]
    await party.phones[dropped].goto("about:blank")
    room = await party.host.until(lambda room: room["turn"] != dropped)
    assert not player(room, dropped)["connected"]
    await party.phones[dropped].goto(url)
    await expect_same_place(party.phones[dropped], dropped, room)

    while (room := await party.play())["phase"] != "match_over":
        await deal_again(party, display)
    winner = player(room, room["result"]["winner"])
    assert winner["score"] >= 50
    headline = display.get_by_role("heading", name=f"{winner['name']} wins the match")
    await expect(headline.first).to_be_visible()
    for page in party.phones.values():
        await expect(page.get_by_role("log")).to_contain_text(f"{winner['name']} wins the match")


async def test_pages_on_either_carrier_go_on_after_the_server_is_killed(open_party, tmp_path):
    party = await open_party("--store", tmp_path / "rooms.db")
    display = await party.display(websockets=False)
    pages = display, await party.phone("Ada"), await party.phone("Bo", websockets=False)
    await party.start()
    before = await party.play(until=lambda room: room["step"] >= 4)
    party.server.kill()
    for page in pages:
        await expect(page.get_by_text("Reconnecting").first).to_be_visible()
    party.server.start()

    await party.host.watch(party.key)
    room = await party.host.until(lambda room: all(each["connected"] for each in room["players"]))
    assert room == before
    for player_id, page in party.phones.items():
        await expect_same_place(page, player_id, room)
    room = await party.play(until=lambda room: room["step"] >= before["step"] + 3)
    await snapshot_of(display, room["step"])
    for page in pages:
        await expect(page.get_by_text("Reconnecting").filter(visible=True)).to_have_count(0)


async def test_a_phones_first_load_is_under_100_kb_and_the_next_comes_from_its_cache(party):
    page = await party.devices.open(None, **PHONE)
    network = await page.context.new_cdp_session(page)
    await network.send("Network.enable")
    sizes = []
    network.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))

    async def load():
        """What came over the wire, headers and all, by the time that a name can be typed."""
        await page.goto("about:blank")
        sizes.clear()
        await page.goto(party.url)
        await expect(button(page, "Join")).to_be_visible()
        await page.evaluate("document.fonts.ready")
        return [size for size in sizes if size]

    assert 20_000 < sum(await load()) < 100_000
    assert len(await load()) == 1
