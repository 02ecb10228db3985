"""Friends who are not in one room, and a connection that is far away."""

import time

from playwright.async_api import expect

from tests.support.bot import simplest_move
from tests.support.chromium import HOST
from tests.support.far_phones import Phone, ride_out
from tests.support.pages import button, check_accessibility, snapshot_of, taps_for, until
from tests.support.party import PHONE, Party
from tests.support.relay import Relay
from tests.support.staged import screen

NOTE_COPIES = "addEventListener('copy', () => (window.copied = String(getSelection())))"
NOTE_SOCKETS = """window.sockets = 0;
window.WebSocket = class extends WebSocket { constructor(url) { super(url); sockets += 1; } };"""
LAPTOP = {**screen(1366, 768), "is_mobile": False, "has_touch": False}


async def test_three_devices_with_no_tv_play_a_match(server, devices):
    party = Party(server, devices)
    ada = await devices.open(f"{party.origin}/play", script=NOTE_COPIES, **PHONE)
    await button(ada, "Play with friends").click()
    await ada.get_by_role("textbox", name="Your name").fill("Ada")
    await button(ada, "Open a room").click()
    await button(ada, "Copy the link").click()
    link = await until(ada, "window.copied")
    await party.enter(link.strip().rpartition("/")[2])
    try:
        assert link.strip() == party.url
        party.phones[1] = ada
        bo, cy = await party.phone("Bo", **screen(820, 1180)), await party.phone("Cy", **LAPTOP)
        await expect(ada.get_by_text("Here so far: Ada, Bo and Cy.")).to_be_visible()
        await check_accessibility(ada)
        await button(ada, "Close").click()

        await bo.locator(".reactions button").first.click()
        await expect(cy.locator(".felt-by")).to_be_attached()
        await button(ada, "Quick game").click()
        await party.host.until(lambda room: room["rules"]["game"] == "party")
        await button(ada, "Start").click()
        await party.play(until=lambda room: room["line"])
        for page in (ada, bo, cy):
            await expect(page.locator(".board-tile").first).to_be_visible()
        room = await party.play(until=lambda room: room["result"])
        assert room["phase"] == "match_over"
        for page in (ada, bo, cy):
            await expect(page.locator(".outcome")).to_contain_text("Bo")

        await ada.reload()
        assert (await snapshot_of(ada))["you"]["has_key"]
        tv = await party.display(key=False)
        assert (await snapshot_of(tv))["room"]["winners"] == room["winners"]
    finally:
        await party.close()


async def test_a_far_phone_plays_a_match_at_a_tv_party_through_an_outage(open_party):
    party = await open_party("--away-grace", 0, game="party", rounds=1)
    tv, ada = await party.display(), await party.phone("Ada")
    await button(ada, "Invite").click()
    link = await ada.locator(".address").inner_text()
    await button(ada, "Close").click()
    async with Relay(party.server.port) as relay:
        url = link.replace(party.origin, f"http://{HOST}:{relay.port}")
        bo = await party.phone("Bo", url=url, script=NOTE_SOCKETS)
        for page, is_away in (ada, "false"), (bo, "true"):
            no_tv = button(page, "I can’t see the TV")
            await expect(no_tv).to_have_attribute("aria-pressed", is_away)
        await button(ada, "Start").click()
        room = await party.play(until=lambda room: room["turn"] == 2)
        snapshot = await snapshot_of(bo, room["step"])
        *first_taps, last_tap = taps_for(simplest_move(snapshot), snapshot)
        for name in first_taps:
            await button(bo, name).first.click()
        await expect(button(bo, last_tap).first).to_be_visible()

        outage = relay.outage()
        await button(bo, last_tap).first.click()
        assert await bo.locator(".game .sent").count() > 0
        await bo.evaluate("dispatchEvent(new Event('online'))")
        await outage
        await party.host.until(lambda now: now["step"] > room["step"])

        await ada.locator(".reactions button").first.click()
        await expect(bo.locator(".felt-by")).to_be_attached()
        await expect(bo.locator(".board-tile").first).to_be_visible()
        room = await party.play(until=lambda room: room["result"])
        for page in (tv, bo):
            assert (await snapshot_of(page, room["step"]))["room"]["phase"] == "match_over"
        assert await bo.evaluate("sockets") == 1
        rooms = [message["room"] for message in party.host.messages if "room" in message]
    assert all(player["connected"] for room in rooms for player in room["players"])
    assert "skip" not in {room["last"]["kind"] for room in rooms if room["last"]}


async def test_no_far_connection_is_given_up_in_an_outage_on_either_carrier(party):
    phones = [Phone(sockets, at, wakes=at == 0) for sockets in (True, False) for at in (0, 2.4)]
    assert (await ride_out(party, phones)).dropped == []


async def test_being_out_of_sight_of_the_tv_lasts_an_evening_or_until_it_is_undone(party):
    last_week = {"code": party.code, "since": (time.time() - 7 * 86400) * 1000}
    ada = await party.phone("Ada", storage={"out-of-sight": last_week})
    no_tv = button(ada, "I can’t see the TV")
    await expect(no_tv).to_have_attribute("aria-pressed", "false")
    await ada.goto(f"{party.url}?away")
    await expect(no_tv).to_have_attribute("aria-pressed", "true")
    await no_tv.click()
    await ada.reload()
    await expect(no_tv).to_have_attribute("aria-pressed", "false")
