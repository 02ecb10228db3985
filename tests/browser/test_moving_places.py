"""A place stays with its person, from phone to phone and on and off a shared one."""

from playwright.async_api import expect

from tests.support.pages import button, check_accessibility, snapshot_of, tiles, until
from tests.support.panels import choose, names
from tests.support.staged import SIGNAL

LOSE_THE_WELCOME = """let lost = 0;
signal.loses = ({ type }) => type === 'welcome' && !lost++;
signal.up = true"""
FORGET_THE_TOKEN = """const { getItem } = Storage.prototype;
Storage.prototype.getItem = function (key) {
  return key.includes('token') ? null : getItem.call(this, key);
};"""


async def type_name(page, name, then="Join"):
    await page.get_by_role("textbox").fill(name)
    await button(page, then).click()


def said(page, text):
    return page.get_by_role("main").get_by_text(text)


def title(page):
    return page.get_by_role("heading", level=1)


async def test_an_old_phone_takes_its_place_back_only_by_a_tap_and_that_can_be_undone(party):
    old = await party.phone("Dee", script=SIGNAL)
    await party.bot("Bo", plays=False)
    await party.start()
    await old.evaluate("signal.cut()")
    new = await party.phone()
    await button(new, "That’s me: Dee").click()
    await expect(said(new, "It can be allowed by Bo or the big screen.")).to_be_visible()
    await party.host.ask("answer_claim", claim=1, approve=True)
    await expect(tiles(new)).to_have_count(7)

    await old.evaluate("signal.up = true")
    await expect(title(old)).to_have_text("Dee’s place has moved")
    await old.reload()
    await check_accessibility(old)
    await expect(tiles(new)).to_have_count(7)

    await button(old, "Play here instead").click()
    await expect(tiles(old)).to_have_count(7)
    await button(new, "Play here instead").click()
    await expect(said(new, "by Dee’s other device or the big screen")).to_be_visible()
    await button(old, "Allow").click()
    await expect(tiles(new)).to_have_count(7)
    await expect(title(old)).to_have_text("You’re playing somewhere else")


async def test_a_name_that_is_here_already_is_asked_about_and_a_claim_outlasts_a_drop(party):
    old = await party.phone("Dee")
    new, other = await party.phone(script=SIGNAL), await party.phone()
    for page in (new, other):
        await type_name(page, "dee ")
        await expect(title(page)).to_have_text("Is this you?")
    await check_accessibility(new)
    await button(other, "No, we just share a name").click()
    await party.host.until(lambda room: names(room) == ["Dee", "dee 2"])

    await button(new, "Yes").click()
    await expect(other.get_by_text("It can be allowed by Dee’s other device")).to_be_visible()
    await new.evaluate("signal.cut()")
    await expect(button(old, "Allow")).to_have_count(0)
    await new.evaluate(LOSE_THE_WELCOME)
    await button(old, "Allow").click()
    await until(new, "lastSnapshot.you && lastSnapshot.you.id === 1")


async def test_a_join_whose_answer_is_lost_makes_no_twin(party):
    page = await party.phone(script=SIGNAL)
    await page.evaluate(LOSE_THE_WELCOME)
    await type_name(page, "Dee")
    await expect(title(page)).to_have_text("You’re in!")
    assert names((await snapshot_of(page))["room"]) == ["Dee"]


async def test_a_player_moves_onto_a_tablet_and_off_it_again_even_in_a_locked_room(party):
    tablet = await party.phone("Ada")
    dead = await party.bot("Cy", plays=False)
    await party.bot("Bo", plays=False)
    await party.start()
    await dead.close()
    await choose(tablet, "Add a player")
    await type_name(tablet, "Cy", then="Save")
    await button(tablet, "Yes").click()
    await check_accessibility(tablet)
    await party.host.ask("answer_claim", claim=1, approve=True)
    await expect(tablet.get_by_role("dialog")).to_have_count(0)
    await until(tablet, "lastSnapshot.you.covered && String(lastSnapshot.you.places) === '1,2'")

    await party.host.ask("set_settings", locked=True)
    phone = await party.phone()
    await button(phone, "I’m already playing").click()
    await button(phone, "That’s me: Cy").click()
    await button(tablet, "Allow").click()
    await expect(tiles(phone)).to_have_count(7)
    await tablet.reload()
    await expect(button(tablet, "I’m Ada")).to_be_visible()
    await expect(tiles(tablet)).to_have_count(0)
    assert names(party.host.room) == ["Ada", "Cy", "Bo"]


async def test_two_phones_of_one_make_in_one_house_approve_each_other_but_not_themselves(party):
    house = "93.184.216.34"
    ada = await party.phone("Ada", address=house, websockets=False)
    bo = await party.bot("Bo")
    await party.host.close()
    await bo.close()
    tab = await ada.context.new_page()
    await tab.add_init_script(FORGET_THE_TOKEN)
    await tab.goto(party.url)
    await button(tab, "That’s me: Bo").click()
    await expect(said(tab, "Nobody can allow it yet")).to_be_visible()
    await button(tab, "Never mind").click()

    phone = await party.phone(address=house, websockets=False)
    await button(phone, "That’s me: Bo").click()
    await expect(said(phone, "It can be allowed by Ada.")).to_be_visible()
    await expect(title(phone)).to_have_text("Asking for Bo’s place…")
    await button(ada, "Deny").click()
    await expect(phone.get_by_text("was turned down")).to_be_visible()
    await button(phone, "That’s me: Bo").click()
    await button(ada, "Allow").click()
    await expect(title(phone)).to_have_text("You’re in!")


async def test_back_closes_a_dialog_and_then_leaves_the_table_until_forward(party):
    page = await party.phone(url=f"{party.origin}/healthz")
    await page.goto(party.url)
    await type_name(page, "Ada")
    await choose(page, "Settings")
    await page.keyboard.press("Escape")
    await choose(page, "Name, sit out")
    await button(page, "Leave").click()
    for still_open in (1, 0):
        await page.evaluate("history.back()")
        await expect(page.get_by_role("dialog")).to_have_count(still_open)
    assert party.host.room["players"][0]["connected"]

    await page.evaluate("history.back()")
    await party.host.until(lambda room: not room["players"][0]["connected"])
    devtools = await page.context.new_cdp_session(page)
    await devtools.send("Runtime.evaluate", {"expression": "history.forward()"})
    await party.host.until(lambda room: room["players"][0]["connected"])
