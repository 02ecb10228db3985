"""A server for friends: its password, and keeping out someone who was removed."""

import pytest
from playwright.async_api import expect

from tests.support.chromium import HOST
from tests.support.pages import button, check_accessibility, join, snapshot_of
from tests.support.party import PHONE, TV, party_server

PASSWORD = "capicúa 6"


@pytest.fixture
def origin():
    with party_server("--password", PASSWORD) as server:
        yield f"http://{HOST}:{server.port}"


def password_box(page):
    return page.get_by_role("dialog", name="Password").locator("input")


async def type_password(page, text):
    await expect(password_box(page)).to_be_visible()
    await expect(password_box(page)).to_be_focused()
    await page.keyboard.type(text)
    await page.keyboard.press("ArrowDown")
    await expect(button(page, "Continue")).to_be_focused()
    await page.keyboard.press("Enter")


async def test_the_password_is_asked_for_once_and_again_when_it_has_changed(devices, origin):
    tv = await devices.open(f"{origin}/table", **TV)
    await type_password(tv, "capicua")
    await expect(tv.get_by_role("alert").filter(has_text="not the password")).to_be_visible()
    await check_accessibility(tv)
    await tv.keyboard.press("Escape")
    await expect(button(tv, "Try again")).to_be_focused()
    await tv.keyboard.press("Enter")
    await type_password(tv, PASSWORD)
    code = (await snapshot_of(tv))["room"]["code"]

    stale = {"password": "last year's"}
    phone = await devices.open(f"{origin}/r/{code}", storage=stale, **PHONE)
    await join(phone, "Ada")
    for way, is_asked in [("Play the computer", True), ("Pass and play", False)]:
        await phone.goto(f"{origin}/play")
        await button(phone, way).click()
        await phone.get_by_role("button", name="Play", exact=True).click()
        if is_asked:
            await expect(phone.get_by_text("The password has changed")).to_be_visible()
            await type_password(phone, PASSWORD)
        await phone.wait_for_url("**/r/*")
        assert (await snapshot_of(phone, 1))["room"]["phase"] == "playing"


async def test_someone_removed_can_only_watch_until_the_host_lets_them_back_in(party):
    ada, bo = await party.phone("Ada"), await party.phone("Bo")
    await button(ada, "Games and seats").click()
    await ada.get_by_role("tab", name="Players").click()
    await ada.locator(".host-seat", has_text="Bo").click()
    await button(ada, "Remove").click()
    question = ada.get_by_role("dialog", name="Remove Bo?")
    await expect(question).to_contain_text("can only watch until you let them back in")
    await button(question, "Remove").click()

    shut_out = bo.get_by_role("heading", name="The host has taken you out")
    await expect(shut_out).to_be_visible()
    await bo.reload()
    await expect(shut_out).to_be_visible()
    await expect(bo.get_by_role("textbox")).to_be_hidden()
    await check_accessibility(ada)

    await button(ada, "Let back in: Bo").click()
    await expect(bo.get_by_text("You can join again.")).to_be_visible()
    await expect(bo.locator(".problem:not(:empty)")).to_have_count(0)
    await join(bo, "Bo")
    await expect(button(ada, "Let back in")).to_be_hidden()


async def test_someone_removed_while_away_is_told_so_and_is_offered_no_place(party):
    await party.bot("Ada")
    bo = await party.phone("Bo")
    await bo.goto("about:blank")
    await party.host.ask("remove", player=2)
    await bo.goto(party.url)
    await expect(bo.get_by_role("heading", name="The host has taken you out")).to_be_visible()
    await button(bo, "Just watch").click()
    await expect(bo.get_by_text("You can still watch.")).to_be_visible()
    await expect(bo.locator(".reactions")).to_be_hidden()
    await expect(button(bo, "Take a place")).to_be_hidden()
    await party.host.ask("readmit", player=2)
    await expect(button(bo, "Take a place")).to_be_visible()
