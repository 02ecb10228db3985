"""How to play, the score sheet, claims, and what every dialog does."""

import re

from playwright.async_api import expect

from tests.support.pages import button, check_accessibility, snapshot_of
from tests.support.panels import SMALL_PHONE, open_panel, press_with_remote, tab

WORDS_A_MINUTE = 150
OVERFLOW = "(pane) => pane.scrollWidth - pane.clientWidth"

# A made-up language, two fifths longer than English.
WORDY = """import english from './en.js';
const stretch = (text) => text.replace(/\\{\\w+\\}|[A-Za-z]+/g, (word) =>
  word[0] === '{' ? word : word + word.slice(0, word.length * 0.4));
export default Object.fromEntries(Object.entries(english).map(([key, text]) =>
  [key, typeof text === 'string' ? stretch(text) : { other: stretch(text.other) }]));"""
SPEAK_WORDY = """async () => {
  const [assets] = /.*?[/]a[/][^/]+[/]/.exec(document.querySelector('script[type=module]').src);
  await (await import(new URL('shared/lang/index.js', assets))).setLanguage('eo');
}"""


async def test_how_to_play_follows_the_rules_in_force_and_is_read_in_a_minute(party):
    ada = await party.phone("Ada", **SMALL_PHONE)
    panel = await open_panel(ada, "How to play")
    page = panel.get_by_role("tabpanel")
    headings = page.get_by_role("heading")
    await expect(headings).to_have_text(["Play on an end", "Stuck? Draw", "Run out first"])
    await expect(page).to_contain_text(re.compile("highest double opens.*First to 100"))
    await expect(page.locator("li:has(.domino)")).to_have_count(3)

    await party.host.ask("set_rules", game="block", target=50, opening="winner")
    await expect(headings).to_have_text(["Play on an end", "Stuck? Pass", "Run out first"])
    await expect(page).to_contain_text(re.compile("winner opens.*First to 50"))
    await tab(panel, "Tips").tap()
    await expect(headings).to_have_count(5)
    await expect(page).not_to_contain_text("draw")

    await party.host.ask("set_rules", game="fives", partners=True)
    await tab(panel, "Rules").tap()
    await expect(headings).to_contain_text(["Make fives", "Play as a team"])
    assert len((await page.inner_text()).split()) < WORDS_A_MINUTE
    await check_accessibility(ada)
    await tab(panel, "Questions").tap()
    await expect(page).to_contain_text(re.compile("spinner.*The team with fewer pips"))
    await check_accessibility(ada)

    await party.host.ask("set_rules", game="party")
    await expect(page).to_contain_text(re.compile("after the last opener.*hands heavier"))
    await expect(page).not_to_contain_text("winner")
    await tab(panel, "Rules").tap()
    await expect(headings).to_contain_text(["Finish the lap", "light hand", "Take turns to open"])


async def test_a_dialog_holds_the_focus_scrolls_by_arrows_and_gives_the_focus_back(open_party):
    party = await open_party(game="fives")
    display = await party.display(viewport={"width": 800, "height": 450})
    panel = await open_panel(display, "How to play")

    for key in ["Tab"] * 6 + ["Shift+Tab"] * 6 + ["ArrowLeft", "ArrowUp", "ArrowUp", "ArrowRight"]:
        await display.keyboard.press(key)
        await expect(panel.locator(":focus")).to_have_count(1)

    await press_with_remote(tab(panel, "Questions"))
    history = panel.get_by_role("heading", name="Where do dominoes come from?")
    await expect(history).not_to_be_in_viewport()
    for _ in range(4):
        await display.keyboard.press("ArrowDown")
    await expect(history).to_be_in_viewport()

    await display.keyboard.press("Escape")
    await expect(panel).to_have_count(0)
    await expect(button(display, "How to play")).to_be_focused()


async def test_the_sheet_shows_twelve_players_round_by_round_on_a_small_phone(open_party):
    party = await open_party(target=500)
    for number in range(12):
        await party.bot(f"Great-grandma {number:02}")
    await party.start()
    first = await party.play()
    await party.host.ask("deal_now", step=first["step"])
    second = await party.play()
    phone = await party.phone(**SMALL_PHONE)
    await button(phone, "Just watch").tap()
    await snapshot_of(phone, second["step"])

    sheet = await open_panel(phone, "Score sheet")

    for before, after in zip(first["players"], second["players"], strict=True):
        gains = [before["score"], after["score"] - before["score"]]
        cells = sheet.get_by_role("row", name=after["name"]).get_by_role("cell")
        shown = [int(re.search(r"\d+", text)[0]) for text in await cells.all_text_contents()]
        assert shown == [*gains, after["score"]]
    await expect(sheet.get_by_role("cell").nth(2)).to_be_in_viewport(ratio=0.99)
    await check_accessibility(phone)


async def test_an_open_sheet_follows_the_match_and_the_lobby_keeps_the_tally(open_party):
    party = await open_party(target=50)
    display = await party.display()
    await party.bot("Ada")
    await party.bot("Bo")
    await party.start()
    sheet = await open_panel(display, "Score sheet")
    while (room := await party.play())["phase"] != "match_over":
        await party.host.ask("deal_now", step=room["step"])
    await snapshot_of(display, room["step"])
    winner = next(player for player in room["players"] if player.get("wins"))

    await expect(sheet.get_by_role("rowheader")).to_have_count(room["round"] + 1)
    await expect(sheet.get_by_role("listitem")).to_have_text([f"{winner['name']} 1"])
    await check_accessibility(display)

    await display.keyboard.press("Escape")
    await party.host.ask("end_match")
    chair = display.locator(".guest").filter(has_text=winner["name"])
    await expect(chair.get_by_role("img", name="Matches won: 1")).to_be_visible()
    sheet = await open_panel(display, "Score sheet")
    await expect(sheet.get_by_role("listitem")).to_have_text([f"{winner['name']} 1"])


async def test_every_screen_shows_a_claim_but_only_some_may_answer_it(party):
    ada = await party.phone("Ada")
    bo = await party.bot("Bo", plays=False)
    onlooker = await party.display(key=False)
    await party.start()
    await bo.close()
    await party.host.until(lambda room: not room["players"][1]["connected"])
    await bo.watch()

    await bo.ask("claim", player=bo.id)
    await expect(onlooker.locator(".claim")).to_have_text(
        "Someone is asking for Bo\u2019s place. It can be allowed by Ada or the big screen."
    )
    await expect(button(onlooker, "Allow")).to_have_count(0)
    await check_accessibility(ada)
    await ada.set_viewport_size({"width": 568, "height": 320})
    panel = await open_panel(ada, "How to play")
    await tab(panel, "Tips").tap()
    await button(ada, "Deny").tap()
    await button(panel, "Close").tap()
    await bo.until(lambda _: any(each.get("reason") == "claim_denied" for each in bo.messages))
    await expect(ada.locator(".claim")).to_have_count(0)

    await bo.ask("claim", player=bo.id)
    await button(ada, "Allow").tap()
    await bo.until(lambda _: bo.you and len(bo.you["hand"]) == 7)


async def test_an_open_dialog_follows_the_language_and_has_room_for_a_wordy_one(party):
    ada = await party.phone("Ada", **SMALL_PHONE)
    await ada.route(
        "**/eo.js", lambda route: route.fulfill(body=WORDY, content_type="text/javascript")
    )
    await party.bot("Bo")
    await open_panel(ada, "Host")

    await ada.evaluate(SPEAK_WORDY)

    panel = ada.get_by_role("dialog", name="HostH Controlscon")
    await expect(panel.get_by_role("radio").nth(1)).to_have_accessible_name("BlockBl")
    for each in await panel.get_by_role("tab").all():
        await each.tap()
        assert await panel.locator(".dialog-body").evaluate(OVERFLOW) == 0
