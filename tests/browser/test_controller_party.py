"""Coming and going, on a phone at a real party."""

import pytest
from playwright.async_api import expect

from tests.support.bot import simplest_move
from tests.support.pages import (
    button,
    check_accessibility,
    join,
    snapshot_of,
    take_turn,
    taps_for,
    tiles,
    until,
)
from tests.support.panels import choose, names
from tests.support.staged import SIGNAL

HOLD_MESSAGES = """() => {
  const { send } = WebSocket.prototype, held = [];
  WebSocket.prototype.send = function (text) { held.push(() => send.call(this, text)); };
  window.release = () => { WebSocket.prototype.send = send; held.forEach((each) => each()); };
}"""


async def test_the_door_opens_in_under_100_kb_and_says_what_is_wrong_with_a_name(party):
    page = await party.phone(storage={"name": "Ada"})
    await expect(page.get_by_role("radio")).to_have_count(12)
    await expect(page.get_by_role("textbox")).to_have_value("Ada")
    await page.evaluate("document.fonts.ready.then(() => null)")
    sizes = await page.evaluate("performance.getEntries().map((entry) => entry.transferSize || 0)")
    assert 0 < sum(sizes) < 100_000

    await page.get_by_role("textbox").fill("\u200b")
    await button(page, "Join").click()
    await expect(page.get_by_text("Type a name that everyone can see.")).to_be_visible()
    await check_accessibility(page)
    await join(page, "<b>Bo</b>")
    await expect(page.get_by_role("listitem").filter(has_text="<b>Bo</b>")).to_be_visible()
    await expect(button(page, "Start")).to_be_disabled()
    await button(page, "How to play").click()
    await expect(page.get_by_role("dialog", name="How to play")).to_be_visible()


async def test_a_room_that_does_not_exist_says_so(party):
    page = await party.phone(url=f"{party.origin}/r/zzzzz")
    await expect(page.get_by_role("heading")).to_have_text("There’s no room ZZZZZ")
    await check_accessibility(page)


async def test_a_token_that_the_room_does_not_know_leads_to_the_door(party):
    page = await party.phone(storage={f"token:{party.code}": "forgotten"})
    await expect(page.get_by_text("Your old place is gone")).to_be_visible()
    ada = await join(page, "Ada")
    await party.host.ask("remove", player=ada)
    await expect(page.get_by_text("The host has taken you out")).to_be_visible()
    await party.host.ask("set_settings", locked=True)
    page = await party.phone()
    await expect(page.get_by_role("heading", level=1)).to_have_text("This room is locked")

    await button(page, "Just watch").click()
    await expect(page.get_by_text("The room is locked")).to_be_visible()
    await expect(button(page, "Take a place")).to_have_count(0)
    await party.host.ask("set_settings", locked=False)
    await expect(page.get_by_text("A place is free!")).to_be_visible()
    await expect(button(page, "Take a place")).to_be_visible()


async def test_the_host_adds_a_computer_invites_and_lengthens_a_big_match(party):
    ada = await party.phone("Ada")
    await button(ada, "Add a computer").click()
    await button(ada, "Hard").click()
    await party.host.until(lambda room: room["players"][-1]["computer"] == "hard")
    await button(ada, "Invite").click()
    await expect(ada.get_by_text(party.url)).to_be_visible()
    await check_accessibility(ada)
    await ada.keyboard.press("Escape")

    for number in range(8):
        await party.bot(f"Guest {number}")
    await check_accessibility(ada)
    await button(ada, "Big table").click()
    await party.host.until(lambda room: room["rules"]["game"] == "party")

    await button(ada, "Invite").click()
    await expect(ada.get_by_role("dialog")).to_be_visible()
    await party.start()
    await expect(tiles(ada)).to_have_count(7)
    await ada.keyboard.press("Escape")
    await expect(ada.locator("main :focus")).to_have_count(1)


async def test_someone_at_a_full_room_watches_and_is_told_of_a_free_place(party):
    bots = [await party.bot(f"Guest {number}", plays=False) for number in range(12)]
    page = await party.phone()
    await expect(page.get_by_role("heading", name="This room is full")).to_be_focused()
    await expect(button(page, "Join")).to_have_count(0)
    await check_accessibility(page)
    await button(page, "Just watch").click()
    await expect(page.get_by_text("We’ll tell you when a place is free")).to_be_visible()
    await bots[0].ask("leave")
    await expect(page.get_by_text("A place is free!")).to_be_visible()
    await bots[0].ask("join", name="Back")
    await expect(page.get_by_text("A place is free!")).to_have_count(0)
    await page.reload()
    await expect(page.get_by_text("We’ll tell you when a place is free")).to_be_visible()

    await party.start()
    await bots[1].ask("leave")
    await button(page, "Take a place").click()
    await join(page, "Zed")
    await expect(page.get_by_text("You’ll be dealt in at the next deal.")).to_be_visible()
    await check_accessibility(page)
    await party.host.ask("remove", player=party.host.room["players"][-1]["id"])
    await expect(page.get_by_text("The host has taken you out")).to_be_visible()
    await expect(button(page, "Join")).to_be_hidden()


async def test_the_older_of_two_tabs_says_so_and_can_take_over(party):
    first = await party.phone("Ada")
    await party.bot("Bo", plays=False)
    await party.start()
    second = await first.context.new_page()
    await second.goto(party.url)
    await expect(tiles(second)).to_have_count(7)
    await expect(tiles(first)).to_have_count(0)

    await first.bring_to_front()
    await button(first, "Play here instead").click()
    await expect(tiles(first)).to_have_count(7)
    await expect(button(second, "Play here instead")).to_be_visible()


async def test_a_move_tapped_with_no_signal_is_sent_when_it_returns(party):
    page = await party.phone("Ada", script=SIGNAL)
    await party.bot("Bo")
    await party.start()
    room = await party.host.until(lambda room: room["turn"] in party.phones)
    snapshot = await snapshot_of(page, room["step"])
    await expect(tiles(page)).to_have_count(7)

    await page.evaluate("signal.cut()")
    await expect(page.get_by_text("Reconnecting…")).to_be_visible()
    await expect(page.locator(".status p")).to_contain_text("No signal")
    for name in taps_for(simplest_move(snapshot), snapshot):
        await button(page, name).click()
    await expect(page.locator(".status p")).to_contain_text("when the signal is back")
    await check_accessibility(page)
    assert party.host.room["step"] == room["step"]
    await page.evaluate("signal.up = true")
    await party.host.until(lambda now: now["step"] > room["step"])


async def test_a_result_can_be_seen_again_after_the_next_deal_and_a_reload(open_party):
    party = await open_party(target=500)
    ada = await party.phone("Ada")
    for name in ("Bo", "Cy", "Di"):
        await party.bot(name)
    await button(ada, "Start").click()
    await party.host.until(lambda room: room["phase"] == "playing")
    await party.play()
    await expect(ada.get_by_text("Next deal in")).to_be_visible()
    await expect(ada.locator(".result")).to_be_visible()
    await check_accessibility(ada)
    verdict = await ada.locator(".result-top").text_content()
    await button(ada, "Deal now").click()
    await party.host.until(lambda room: room["phase"] == "playing")

    await ada.reload()
    await choose(ada, "Last result")
    await expect(ada.locator(".dialog .result-top")).to_have_text(verdict)
    await check_accessibility(ada)


async def test_a_player_renames_sits_out_and_is_asked_before_leaving(party):
    ada = await party.phone("Ada")
    await choose(ada, "Name, sit out")
    await button(ada, "Change name").click()
    await ada.get_by_role("textbox").fill("A" * 17)
    await ada.evaluate(HOLD_MESSAGES)
    await ada.keyboard.press("Enter")
    await party.host.ask("set_rules", game="block")
    await until(ada, "lastSnapshot.room.rules.game === 'block'")
    await ada.evaluate("release()")
    await expect(ada.get_by_role("dialog").get_by_text("up to 16 characters")).to_be_visible()
    await ada.get_by_role("textbox").fill("Addie")
    await ada.keyboard.press("Enter")
    await button(ada, "Sit out").click()
    await party.host.until(lambda room: room["players"][0].get("sitting_out"))
    await expect(button(ada.get_by_role("dialog"), "Deal me in")).to_be_focused()
    await check_accessibility(ada)

    await button(ada, "Leave").click()
    assert names(party.host.room) == ["Addie"]
    await button(ada.get_by_role("dialog", name="Leave the room?"), "Leave").click()
    await party.host.until(lambda room: not room["players"])
    await expect(button(ada, "Join")).to_be_visible()


@pytest.mark.parametrize("parting", ["leaves", "is removed"])
async def test_two_people_share_a_phone_behind_the_cover_until_one_goes(party, parting):
    page = await party.phone("Ada")
    await choose(page, "Add a player")
    await page.get_by_role("textbox").fill("Gran")
    await button(page, "Save").click()
    await party.host.until(lambda room: names(room) == ["Ada", "Gran"])
    bo = await party.bot("Bo", plays=False)
    await party.start()
    while (room := party.host.room)["turn"] != bo.id:
        await party.host.ask("skip", step=room["step"])
    await snapshot_of(page, room["step"])
    gran = room["players"][1]

    await expect(button(page, "I’m Gran")).to_be_visible()
    await expect(tiles(page)).to_have_count(0)
    await button(page, "I’m Gran").click()
    await expect(tiles(page)).to_have_count(gran["tiles"])
    await expect(page.get_by_role("log")).to_contain_text("Your tiles")
    if parting == "leaves":
        await button(page, "Hide my tiles").click()
        await expect(tiles(page)).to_have_count(0)
        await check_accessibility(page)
        await choose(page, "Name, sit out")
        await button(page.get_by_role("group", name="Gran"), "Leave").click()
        await button(page.get_by_role("dialog", name="Leave the room?"), "Leave").click()
        await until(page, "lastSnapshot.you.places.length === 1")
        await page.keyboard.press("Escape")
    else:
        await party.host.ask("remove", player=gran["id"])

    await expect(button(page, "I’m Gran")).to_have_count(0)
    await expect(button(page, "I’m Ada")).to_be_visible()
    await expect(tiles(page)).to_have_count(0)
    await expect(page.get_by_role("log")).not_to_contain_text("Your tiles")
    await button(page, "I’m Ada").click()
    await expect(tiles(page).first).to_be_visible()
    await bo.keep_playing()
    room = await party.host.until(lambda room: room["turn"] in party.phones)
    await take_turn(page, room["step"])
    await expect(tiles(page).first).to_be_visible()


async def test_a_part_of_the_page_that_failed_to_load_comes_with_a_reload(party):
    page = await party.phone("Ada")
    await page.route("**/menu/menu.js", lambda route: route.abort(), times=1)
    async with page.expect_event("load"):
        await button(page, "Menu").click()
    await choose(page, "How to play")
