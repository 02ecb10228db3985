"""The host's controls, by touch on a small phone."""

import re

from playwright.async_api import expect

from tests.support.pages import STOP_TIMERS, button, check_accessibility
from tests.support.panels import SMALL_PHONE, answer, names, open_panel, option, switch, tab

CRAMPED = """(panel) => Array.from(panel.querySelectorAll('button'))
  .map((node) => [node.ariaLabel || node.textContent, node.getBoundingClientRect()])
  .filter(([, box]) => box.width && (Math.min(box.width, box.height) < 43.9 || box.right > 320))"""


async def test_the_host_sets_up_all_fives_in_partners_and_a_round_is_played_by_taps(party):
    ada = await party.phone("Ada", **SMALL_PHONE)
    await party.bot("Bo")
    await party.bot("Cy")
    panel = await open_panel(ada, "Host")

    await option(panel, "All Fives").tap()
    await panel.get_by_text("House rules").tap()
    await option(panel, "500").tap()
    await option(panel, "Last winner").tap()
    await switch(panel, "Partners").tap()
    room = await party.host.until(lambda room: room["rules"]["partners"])
    assert room["rules"] == {"game": "fives", "target": 500, "opening": "winner", "partners": True}
    await expect(panel).to_contain_text("First to 500 · Winner opens · Partners")
    assert await panel.evaluate(CRAMPED) == []
    await check_accessibility(ada)

    await tab(panel, "Players").tap()
    await button(panel, "Add a computer: Easy").tap()
    await button(panel, "Options for Cy").tap()
    await button(panel, "Change team").tap()
    await expect(button(panel, "Change seats with")).to_have_count(2)
    await button(panel, "Change seats with Bo").tap()
    await party.host.until(lambda room: names(room)[:3] == ["Ada", "Cy", "Bo"])
    await expect(panel).to_contain_text("Ada and Bo")
    await button(panel, "Close").tap()
    await button(ada, "Start").tap()

    room = await party.play(until=lambda room: room["result"])
    first, second, third, fourth = room["players"]
    assert [player["team"] for player in room["players"]] == [0, 1, 0, 1]
    assert (first["score"], second["score"]) == (third["score"], fourth["score"])
    assert fourth["computer"] == "easy"
    sheet = await open_panel(ada, "Score sheet")
    await expect(sheet.locator("thead")).to_contain_text(re.compile("Ada and Bo.*Cy"))
    totals = sheet.get_by_role("row").last.get_by_role("cell")
    await expect(totals).to_have_text([str(first["score"]), str(second["score"])])
    await check_accessibility(ada)


async def test_the_host_removes_players_and_hands_over_the_controls(party):
    ada = await party.phone("Ada", **SMALL_PHONE)
    bo = await party.bot("Bo")
    await party.bot("Passepartout")
    await party.host.ask("add_computer", level="hard")
    panel = await open_panel(ada, "Host")
    await tab(panel, "Players").tap()
    await expect(button(ada, "Pass")).to_have_count(0)

    await button(panel, "Options for").last.tap()
    await expect(button(panel, "Make host")).to_have_count(0)
    await button(panel, "Remove").tap()
    await party.host.until(lambda room: len(room["players"]) == 3)

    await button(panel, "Options for Passepartout").tap()
    assert await panel.evaluate(CRAMPED) == []
    await check_accessibility(ada)
    await button(panel, "Remove").tap()
    await answer(ada, "Remove").tap()
    await party.host.until(lambda room: names(room) == ["Ada", "Bo"])

    await button(panel, "Options for Bo").tap()
    await button(panel, "Make host").tap()
    await answer(ada, "Make host").tap()
    await party.host.until(lambda room: room["host"] == bo.id)
    await expect(ada.get_by_role("dialog")).to_have_count(0)


async def test_every_setting_of_the_table_reaches_the_room(party):
    ada = await party.phone("Ada", **SMALL_PHONE)
    panel = await open_panel(ada, "Host")
    await tab(panel, "Table").tap()
    await expect(button(panel, "Pause")).to_have_count(0)

    await option(panel, "Stand in").tap()
    await option(panel, "30 s").tap()
    for name in ("Lock the room", "Fast computers", "Wait between rounds", "Allow hints"):
        await switch(panel, name).tap()
        await expect(switch(panel, name)).to_be_checked()
    for name in ("Lock the room", "Auto draw and pass", "Reactions"):
        await switch(panel, name).tap()

    wanted = {"absent": "computer", "turn_timer": 30, "locked": False}
    wanted |= {"fast": True, "deal_on_tap": True, "hints": True}
    wanted |= {"forced_moves": True, "reactions": False}
    await party.host.until(lambda room: wanted.items() <= room["settings"].items())
    assert await panel.evaluate(CRAMPED) == []
    await check_accessibility(ada)


async def test_a_question_is_safe_from_a_double_tap_and_goes_when_its_moment_has_passed(party):
    ada = await party.phone("Ada", **SMALL_PHONE)
    await party.bot("Bo", plays=False)
    room = await party.start()
    panel = await open_panel(ada, "Host")

    box = await button(panel, "Skip").bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    await ada.evaluate(STOP_TIMERS)
    await ada.mouse.dblclick(*spot)
    await ada.evaluate("void (window.setTimeout = realTimeout)")
    under_the_finger = "([x, y]) => document.elementFromPoint(x, y).className"
    assert await ada.evaluate(under_the_finger, spot) == "shield"
    await expect(answer(ada, "Skip")).to_be_visible()
    await check_accessibility(ada)

    await party.host.ask("skip", step=room["step"])
    await expect(answer(ada, "Skip")).to_have_count(0)
    await expect(panel).to_be_visible()
