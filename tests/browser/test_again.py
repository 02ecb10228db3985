"""A group that plays again: its standings, its kept room and its regulars."""

import csv
import io
import json
import sys
from collections import Counter

from playwright.async_api import expect

from tests.support.pages import button, check_accessibility, snapshot_of, until
from tests.support.party import PHONE, TV, Party, party_server

QUICK = {"game": "party", "rounds": 1}
NAME = "Friday dominoes"


def command_in(days):
    """The real command, on a clock that is this far ahead."""
    shift = f"import time; now = time.time; time.time = lambda: now() + {days} * 86400"
    return sys.executable, "-c", f"{shift}; from domino_party.cli import main; main()"


async def play_match(party, *phones):
    """Bots hold the phones' places for the match. Gives the winners' names."""
    bots = []
    for phone in phones:
        token = await phone.evaluate(f"localStorage['domino-party:token:{party.code}']")
        bots.append(await party.bot_with(json.loads(token)))
    await party.host.send("start")
    room = await party.host.until(lambda room: room["phase"] == "match_over")
    for bot in bots:
        await bot.close()
    return [player["name"] for player in room["players"] if player["id"] in room["winners"]]


async def bots_play(party, *names):
    bots = [await party.bot(name) for name in names]
    await play_match(party)
    return bots


async def table_on(page, tab):
    """By name: the matches won and played."""
    await page.get_by_role("tab", name=tab).click()
    rows = page.get_by_role("tabpanel").locator("tbody tr")
    await rows.first.wait_for()
    cells = [await row.locator("bdi, .won, .played").all_inner_texts() for row in await rows.all()]
    return {name: (int(won), int(played)) for name, won, played in cells}


async def seated(phone):
    you = await until(phone, "window.lastSnapshot && lastSnapshot.you")
    players = (await snapshot_of(phone))["room"]["players"]
    return next((each["name"], each["badge"]) for each in players if each["id"] == you["id"])


async def test_two_evenings_forty_days_apart_on_new_phones_add_up(devices, tmp_path):
    with party_server("--store", tmp_path / "games") as server:
        party = await Party(server, devices).open(**QUICK)
        tv = await party.display(timezone_id="Asia/Tokyo")
        old_phone = await party.phone("Ada")
        await party.bot("Bo"), await party.bot("Cy")
        for page in tv, old_phone:
            await expect(button(page, "Start")).to_be_visible()
            assert not await button(page, "Standings").or_(button(page, "Keep")).count()
        first = await play_match(party, old_phone)
        await old_phone.goto("about:blank")
        await button(tv, "Standings").click()
        await button(tv, "Keep this room").click()
        await tv.get_by_label("The room’s name").fill(NAME)
        await button(tv, "Keep it").click()
        await expect(button(tv, "Print the card")).to_be_visible()
        await check_accessibility(tv)
        await tv.goto("about:blank")
        await party.close()

        server.kill()
        server.command = command_in(days=40)
        server.start()
        await tv.goto(f"{party.origin}/table")
        await button(tv, NAME).click()
        await expect(tv.get_by_role("heading", level=1)).to_have_text(NAME)
        await expect(tv.locator(".leaders-line")).to_contain_text(f"All time{first[0]} 1")
        await party.enter(party.code, party.key)
        assert party.host.room["players"] == []

        new_phone = await party.phone()
        await expect(new_phone.get_by_text(NAME)).to_be_visible()
        await button(new_phone, "Cy").click()
        assert await seated(new_phone) == ("Cy", 2)
        await old_phone.goto(party.url)
        await expect(old_phone.get_by_role("heading", level=1)).to_have_text("Welcome back, Ada!")
        await expect(old_phone.get_by_text("place is gone")).to_have_count(0)
        await expect(old_phone.locator(".regular").first).to_have_text("Ada")
        await check_accessibility(old_phone)
        await button(old_phone, "Ada").click()
        assert await seated(old_phone) == ("Ada", 0)
        second = await play_match(party, old_phone, new_phone)

        wins = Counter(first + second)
        await button(tv, "Standings").click()
        assert await table_on(tv, "Tonight") == {n: (second.count(n), 1) for n in ("Ada", "Cy")}
        all_time = {"Ada": (wins["Ada"], 2), "Bo": (wins["Bo"], 1), "Cy": (wins["Cy"], 2)}
        assert await table_on(tv, "All time") == all_time
        await check_accessibility(tv)
        await tv.get_by_role("tab", name="Matches").click()
        await expect(tv.locator(".matches h3")).to_have_count(2)
        await button(tv, "Won by").last.click()
        await expect(tv.get_by_role("columnheader", name="Bo")).to_be_visible()
        await tv.keyboard.press("Escape")
        async with tv.expect_download() as started:
            await tv.get_by_role("link", name="Spreadsheet").click()
        download = await started.value
        rows = list(csv.DictReader(io.StringIO((await download.path()).read_text("utf-8-sig"))))
        assert download.url.endswith("?utc_offset=540")
        assert Counter(row["name"] for row in rows if row["won"] == "1") == wins
        await party.close()


async def test_an_open_sheet_outlasts_the_next_deal_and_a_kept_room_can_be_deleted(open_party):
    party = await open_party(**QUICK)
    tv = await party.display(locale="en-DK")
    for bot in await bots_play(party, "Ada", "Bo"):
        bot.plays = False
    await party.host.ask("keep", name=NAME)
    # In a rush of moves the display draws only the newest, and may not have drawn the match's end.
    await expect(tv.get_by_role("button", name="Standings", exact=True).first).to_be_visible()
    await button(tv, "Score sheet").click()
    await expect(tv.get_by_role("columnheader", name="Bo")).to_be_visible()
    sheet = await tv.locator(".sheet table").inner_text()
    await party.host.send("deal_now", step=party.host.room["step"])
    await expect(tv.get_by_text("the match that has just ended")).to_be_visible()
    assert await tv.locator(".sheet table").inner_text() == sheet
    await tv.keyboard.press("Escape")

    await party.host.ask("end_match")
    await button(tv, "Standings").click()
    assert "separator=%3B" in await tv.get_by_role("link", name="Spreadsheet").get_attribute("href")
    await tv.get_by_role("tab", name="All time").click()
    for name in "Take someone off", "Take Bo off", "Take off":
        await button(tv, name).click()
    await expect(tv.get_by_role("rowheader")).to_have_text(["Ada"])
    await tv.emulate_media(media="print")
    assert await tv.get_by_role("heading").all_inner_texts() == [NAME, "Tonight", "Latest matches"]
    await tv.emulate_media(media="screen")
    await tv.keyboard.press("Escape")

    phone = await party.phone()
    await expect(phone.get_by_text(NAME)).to_be_visible()
    for name in "Host controls", "Name and QR card", "Delete the room":
        await button(tv, name).click()
    await tv.get_by_role("button", name="Delete", exact=True).click()
    for page in tv, phone:
        await expect(page.get_by_text("The host has deleted this room")).to_be_visible()
    assert await tv.evaluate("localStorage['domino-party:kept']") is None


async def test_a_tablet_seats_regulars_by_a_tap_and_waits_for_no_approval(open_party):
    party = await open_party(**QUICK)
    ada, bo, cy = await bots_play(party, "Ada", "Bo", "Cy")
    await party.host.ask("keep", name=NAME)
    await party.host.ask("end_match")
    await cy.ask("leave")
    await bo.close()
    watch_title = """new MutationObserver(() => {
      if (/Asking for/.test(document.documentElement.textContent)) window.hasWaited = true;
    }).observe(document, { subtree: true, childList: true })"""
    tablet = await party.phone(script=watch_title)
    await button(tablet, "Ada").click()
    await expect(tablet.get_by_text("Is this you?")).to_be_visible()
    await button(tablet, "Type another name").click()
    await button(tablet, "That’s me: Bo").click()
    assert await seated(tablet) == ("Bo", 1)
    assert not await tablet.evaluate("window.hasWaited")
    for name in "Menu", "Add a player", "Cy":
        await button(tablet, name).click()
    room = await party.host.until(lambda room: len(room["players"]) == 3)
    assert [(each["name"], each["badge"]) for each in room["players"]][2] == ("Cy", 2)
    assert room["host"] == ada.id


async def test_pass_and_play_offers_its_names_and_its_kept_room(party, devices):
    storage = {"names": ["Ada", "Bo", "Cy", "Di"]}
    tablet = await devices.open(f"{party.origin}/play", storage=storage, **PHONE)
    await button(tablet, "Pass and play").click()
    for name in "Cy", "Ada", "Di", "Ada", "Bo":
        await tablet.get_by_role("button", name=name, exact=True).click()
    await tablet.get_by_role("button", name="Play", exact=True).click()
    await tablet.wait_for_url("**/r/*")
    room = await until(tablet, "window.lastSnapshot && lastSnapshot.room.turn && lastSnapshot.room")
    assert [player["name"] for player in room["players"]] == ["Cy", "Bo", "Di"]

    for name in "Menu", "Host controls", "Keep this room":
        await button(tablet, name).click()
    await tablet.get_by_label("The room’s name").fill("x" * 31)
    await button(tablet, "Keep it").click()
    await expect(tablet.get_by_role("alert").filter(has_text="30")).to_have_count(1)
    await tablet.get_by_label("The room’s name").fill(NAME)
    await button(tablet, "Keep it").click()
    await until(tablet, "localStorage['domino-party:kept']")
    await expect(button(tablet.get_by_role("dialog").last, "Close")).to_be_focused()
    await tablet.goto(f"{party.origin}/play")
    way_back = tablet.locator(".unfinished a")
    await expect(way_back).to_have_text([f"{NAME} Room {room['code']}"])
    await button(tablet, f"Delete {NAME}").click()
    await tablet.get_by_role("button", name="Delete", exact=True).click()
    await expect(way_back).to_have_count(0)
    assert (await tablet.request.get(f"{party.server.url}/r/{room['code']}/info")).status == 404


async def test_the_pass_opens_or_deletes_a_kept_room_in_a_browser_with_no_key(open_party, tmp_path):
    party = await open_party("--store", tmp_path / "games")
    await party.host.ask("keep", name="Old club")
    old = party.code
    await party.open()
    await party.host.ask("keep", name=NAME)
    secret = (tmp_path / "games.address").read_text().partition("#")[2]
    laptop = await party.devices.open(f"{party.origin}/table#{secret}", address="127.0.0.1", **TV)
    await button(laptop, "Delete Old club").click()
    await laptop.get_by_role("button", name="Delete", exact=True).click()
    await expect(button(laptop, "Old club")).to_have_count(0)
    assert (await laptop.request.get(f"{party.server.url}/r/{old}/info")).status == 404
    await check_accessibility(laptop)
    await button(laptop, NAME).click()
    await expect(button(laptop, "Host controls")).to_be_visible()
    assert laptop.url == f"{party.url}/table"


async def test_hosting_from_a_phone_leaves_it_the_kept_rooms_where_it_is_a_guest(party, devices):
    kept = [{"code": party.code, "name": NAME, "use": "party"}]
    phone = await devices.open(f"{party.origin}/table", storage={"kept": kept}, **PHONE)
    await snapshot_of(phone)
    assert json.loads(await phone.evaluate("localStorage['domino-party:kept']")) == kept
