"""The hand, on staged snapshots."""

import re

import pytest
import pytest_asyncio
from playwright.async_api import expect

from tests.support.legibility import illegible
from tests.support.pages import button, check_accessibility, tiles, until
from tests.support.scenes.phone import ZOOMED
from tests.support.scenes.scene import resize
from tests.support.snapshots import (
    ONE_DEVICE,
    RULES,
    SETTINGS,
    gathered,
    played,
    players,
    room_of,
    sheet_of,
)
from tests.support.staged import ADAS_TURN, HAND, StagedPhone, screen

BOXES = """(nodes) => Object.fromEntries(nodes.map((node) =>
    [node.getAttribute('aria-label').slice(0, 3), node.getBoundingClientRect().toJSON()]))"""
LISTEN = """async () => {
  const [assets] = /.*?[/]a[/][^/]+[/]/.exec(document.querySelector('script[type=module]').src);
  await import(new URL('shared/sound/sound.js', assets));
  const { VOICES } = await import(new URL('shared/sound/voices.js', assets));
  Object.defineProperty(AudioContext.prototype, 'state', { value: 'running' });
  window.heard = [];
  for (const name of Object.keys(VOICES)) VOICES[name] = () => heard.push(name);
}"""
EVERY_TILE = [[high, low] for high in range(7) for low in range(high + 1)]
WITHOUT_5_0 = [tile for tile in HAND if tile != [5, 0]]
FIVES = {
    "rules": RULES | {"game": "fives"},
    "line": {
        "opening": [5, 5],
        "left": [[5, 3]],
        "right": [[5, 1], [1, 3]],
        "up": [],
        "down": [],
        "spinner": {"number": 5, "arm": None, "index": 0},
    },
    "ends": {"left": 3, "right": 3, "up": 5, "down": 5},
    "ends_count": {"left": 3, "right": 3, "up": 0, "down": 0},
    "ends_sum": 6,
}


@pytest_asyncio.fixture(loop_scope="session")
async def stage(party):
    return await StagedPhone(party).open()


def play(tile, end, step=5):
    return {"type": "play", "step": step, "tile": tile, "end": end}


async def test_a_tap_answers_before_the_server_and_a_refusal_puts_the_tile_back(stage):
    await button(stage.page, "Show the table").click()
    tile = button(stage.page, "5-0")
    await expect(tile).to_have_accessible_name("5-0, fits")
    tap_twice = """(node) => { node.click(); node.click();
        return getComputedStyle(node.firstChild).opacity; }"""
    assert await tile.evaluate(tap_twice) == "0"
    assert await stage.heard() == play([5, 0], "left")

    stage.refuse("not_saved", "disk_full")
    await expect(stage.page.get_by_role("alert")).to_contain_text("disk is full")
    await expect(tile.locator(".face")).to_have_css("opacity", "1")
    await check_accessibility(stage.page)
    await button(stage.page, "3-1").click()
    assert await stage.heard() == play([3, 1], "right")


async def test_a_tap_that_can_do_nothing_says_why(stage):
    alert = stage.page.get_by_role("alert")
    await button(stage.page, "6-2").click()
    await expect(alert).to_have_text("6-2 doesn’t fit. You need a 5 or 3.")
    await button(stage.page, "Boneyard").click()
    await expect(alert).to_contain_text("so you can’t draw")
    await stage.step({"plays": [{"tile": [4, 4], "end": None}]}, line=None, ends={})
    await button(stage.page, "6-2").click()
    await expect(alert).to_have_text("You have to open with the 4-4.")
    await stage.step({"plays": []}, turn=2)
    await button(stage.page, "Boneyard").click()
    await expect(alert).to_have_text("It’s Bo’s turn.")
    assert len(stage.sent) == 1


async def test_the_keyboard_picks_a_tile_up_puts_it_back_and_plays_it(stage):
    page, press = stage.page, stage.page.keyboard.press
    await expect(button(page, "5-3")).to_be_focused()
    await expect(button(page, "5-3")).to_have_css("outline-style", "none")
    await press("ArrowRight")
    await expect(button(page, "5-0")).to_be_focused()
    await expect(button(page, "5-0")).to_have_css("outline-style", "solid")
    await press("Shift+Tab")
    await press("Enter")
    await expect(button(page, "Left, on the 5")).to_be_focused()
    await check_accessibility(page)
    await press("Escape")
    await expect(button(page, "5-3, fits")).to_be_focused()
    for key in ("Enter", "ArrowRight", "Enter"):
        await press(key)
    assert await stage.heard() == play([5, 3], "right")

    await stage.step({"hand": [tile for tile in HAND if tile != [5, 3]], "plays": []}, turn=2)
    await expect(page.get_by_role("heading", name="Bo’s turn")).to_be_focused()
    mark = "(heading) => getComputedStyle(heading, '::before').borderLeftStyle"
    assert await page.locator(":focus").evaluate(mark) == "solid"
    await press("ArrowRight")
    await expect(tiles(page).first).to_be_focused()
    await button(page, "Menu").focus()
    await press("ArrowRight")
    await expect(tiles(page).first).to_be_focused()
    await button(page, "Menu").focus()
    await stage.step({"can_draw": True}, turn=1)
    await press("Enter")
    assert await stage.heard() == {"type": "draw", "step": 7}


async def test_with_nothing_to_play_the_boneyard_draws_and_then_there_is_pass(stage):
    await stage.step({"plays": [], "can_draw": True}, boneyard=1)
    await expect(button(stage.page, "Draw")).to_have_count(1)
    await button(stage.page, "Boneyard, 1 tile").click()
    assert await stage.heard() == {"type": "draw", "step": 6}
    await stage.step({"hand": [[6, 6], *HAND], "can_draw": False, "can_pass": True}, boneyard=0)
    await expect(tiles(stage.page).first).to_have_accessible_name("6-6")
    await expect(button(stage.page, "Draw")).to_have_count(0)
    await button(stage.page, "Pass").click()
    assert await stage.heard() == {"type": "pass", "step": 7}


async def test_no_tile_moves_while_it_can_be_tapped(stage):
    page = stage.page
    await expect(tiles(page)).to_have_count(7)
    before = await tiles(page).evaluate_all(BOXES)
    await button(page, "5-3").click()
    assert await tiles(page).evaluate_all(BOXES) == before

    await button(page, "5-0").click()
    countdown = {"kind": "turn", "seconds": 9, "total": 30, "running": False}
    await stage.step({"hand": WITHOUT_5_0}, players=players(12), countdown=countdown)
    del before["5-0"]
    assert await tiles(page).evaluate_all(BOXES) == before

    await stage.step({"plays": []}, turn=2)
    await expect(page.locator(".slot")).to_have_count(6)


async def test_of_two_copies_the_one_that_was_tapped_goes(stage):
    await stage.step({"hand": [[5, 0], [5, 0], [2, 1]]})
    second = await button(stage.page, "5-0").last.bounding_box()
    await button(stage.page, "5-0").first.click()
    await stage.step({"hand": [[5, 0], [2, 1]]})
    assert await button(stage.page, "5-0").bounding_box() == second


async def test_all_fives_offers_four_ends_and_says_what_each_scores(stage):
    scores = {"left": 10, "right": 0, "up": 15, "down": 0}
    plays = [{"tile": [5, 3], "end": end, "points": points} for end, points in scores.items()]
    await stage.step({"plays": plays}, **FIVES)
    await button(stage.page, "Show the table").click()
    await expect(stage.page.get_by_text("3 + 0 + 0 + 3 = 6")).to_be_visible()
    await stage.show(ends_count={"left": 3, "right": 6, "up": 0, "down": 0}, ends_sum=9)
    await expect(stage.page.get_by_text("3 + 0 + 0 + 6 = 9")).to_be_visible()
    await button(stage.page, "5-3, fits, scores 15").click()
    await expect(button(stage.page, "Left")).to_have_accessible_name("Left, on the 3, scores 10")
    ends = "(nodes) => nodes.map((node) => node.classList[1])"
    marks = await stage.page.locator(".ends .end-mark").evaluate_all(ends)
    assert await stage.page.locator(".end-choice .end-mark").evaluate_all(ends) == marks
    await button(stage.page, "Up, on the 5, scores 15").click()
    assert await stage.heard() == play([5, 3], "up", step=6)


async def test_with_no_big_screen_a_hint_has_a_reason_and_the_end_is_tapped_on_the_line(stage):
    await stage.show(settings=ONE_DEVICE)
    await button(stage.page, "Hint").click()
    assert await stage.heard() == {"type": "get_hint", "step": 5, "ref": 1}
    hint = {"step": 5, "tile": [5, 3], "end": "right"}
    stage.say(type="hint", **hint, reason="rival_lacks", params={"number": 5, "player": 2})
    await expect(stage.page.get_by_role("heading")).to_have_text("Play 5-3 on the orange 3")
    await expect(stage.page.locator(".status p")).to_contain_text("It leaves 5 at an end")
    await button(stage.page, "5-3").click()
    await expect(button(stage.page, "Right")).to_have_count(1)
    await check_accessibility(stage.page)
    await button(stage.page.locator(".felt"), "Right").click()
    assert await stage.heard() == play([5, 3], "right")
    await stage.step()
    await button(stage.page, "5-3").click()
    await button(stage.page, "Play: Left").click()
    assert await stage.heard() == play([5, 3], "left", step=6)


async def test_the_line_is_drawn_again_when_the_phone_is_turned(stage):
    await stage.show(settings=ONE_DEVICE)
    await expect(stage.page.locator(".felt .domino")).to_have_count(3)
    await stage.page.set_viewport_size({"width": 568, "height": 320})
    for tile in await stage.page.locator(".felt .domino").all():
        await expect(tile).to_be_in_viewport(ratio=0.99)


async def test_large_tiles_and_tap_again_to_confirm_are_kept(stage):
    page = stage.page
    await stage.step({"hand": HAND[3:6]})
    usual = await button(page, "5-0").bounding_box()
    await button(page, "Menu").click()
    await button(page, "Settings").click()
    await page.get_by_role("switch", name="Large tiles").click()
    await page.get_by_role("switch", name="Tap again").click()
    await check_accessibility(page)
    await page.reload()
    await stage.heard()
    await stage.show()

    assert (await button(page, "5-0").bounding_box())["width"] > usual["width"]
    await expect(page.locator(".coloured-pips .hand")).to_be_visible()
    await button(page, "5-0").click()
    await button(page, "3-1").click()
    await button(page, "3-1, picked up").click()
    assert await stage.heard() == play([3, 1], "right", step=6)


async def test_numerals_take_the_place_of_pips_at_once_and_are_kept(stage):
    page = stage.page
    pips, numeral = (
        button(page, "5-3").locator(f".domino-{each}").first for each in ("pips", "numeral")
    )
    await expect(numeral).to_be_hidden()
    await button(page, "Menu").click()
    await button(page, "Settings").click()
    await page.get_by_role("switch", name="Numerals on tiles").click()
    await expect(page.get_by_role("switch", name="Numerals on tiles")).to_be_checked()
    await expect(page.locator(".hand .domino-numeral").first).to_be_visible()
    await page.reload()
    await stage.heard()
    await stage.show()

    await expect(numeral).to_be_visible()
    await expect(pips).to_be_hidden()


async def test_the_phone_counts_down_the_turns_and_then_calls_its_player(party):
    spy = "window.buzzes = 0; navigator.vibrate = () => (buzzes += 1);"
    stage = await StagedPhone(party).open(script=spy)
    page = stage.page
    await stage.step({"plays": []}, players=players(12), turn=9, boneyard=0)
    await expect(page.locator(".move-bar")).to_contain_text("4 turns to go")
    await expect(page.locator(".move-bar")).to_contain_text("Boneyard empty")
    await button(page, "Got it").click()  # A browser buzzes only once it has been touched.
    await expect(page.locator(".felt .domino")).to_have_count(3)
    await check_accessibility(page)
    await stage.step(turn=12, last={"kind": "play", "player": 2, "tile": [5, 3], "end": "left"})
    await expect(page.get_by_text("You’re next!")).to_be_visible()
    await expect(page.locator(".status").get_by_text("Bo played 5-3.", exact=True)).to_be_visible()
    await expect(page).to_have_title("Domino Party")

    await stage.step({"can_pass": True}, turn=1)
    await stage.show()
    assert "Your turn" in await page.title()
    assert await page.evaluate("buzzes") == 1
    await stage.show({"can_pass": False}, paused=True)
    await button(page, "Resume").click()
    assert await stage.heard() == {"type": "pause", "paused": False}


@pytest.mark.parametrize("size", [(320, 568), (568, 320)], ids=["upright", "sideways"])
async def test_thirty_tiles_can_be_tapped_on_the_smallest_phone(party, size):
    stage = await StagedPhone(party).open(**screen(*size))
    await stage.step({"hand": EVERY_TILE + EVERY_TILE[:2]}, players=players(12))
    await button(stage.page, "5-3").click()
    controls = stage.page.get_by_role("button")
    boxes = await controls.evaluate_all(
        "(all) => all.map((n) => n.getBoundingClientRect().toJSON())"
    )
    assert len(boxes) > 30
    for box in boxes:
        assert min(box["width"], box["height"]) >= 44
        assert 0 <= box["left"] < box["right"] <= size[0]
    await expect(button(stage.page, "Right")).to_be_in_viewport(ratio=1)
    await stage.show(settings=SETTINGS | {"reactions": False})
    for tile in (tiles(stage.page).first, tiles(stage.page).last):
        await expect(tile).to_be_in_viewport(ratio=0.99)
    await button(stage.page, "6-6").click()
    assert await stage.page.evaluate("[scrollX, scrollY]") == [0, 0]

    more, earlier = stage.page.locator(".more-below"), stage.page.locator(".more-above")
    await expect(more).to_be_hidden()
    await stage.step({"hand": EVERY_TILE * 2})
    await expect(more).to_be_visible()
    await expect(earlier).to_be_hidden()
    await stage.page.locator(".hand").evaluate("(hand) => hand.scrollTo(0, hand.scrollHeight)")
    await expect(more).to_be_hidden()
    await expect(earlier).to_be_visible()


async def test_on_a_page_zoomed_to_200_per_cent_a_whole_tile_is_in_view(party):
    stage = await StagedPhone(party).open(**screen(180, 320))
    for size in ZOOMED:
        await resize(stage.page, size)
        for control in (button(stage.page, "5-3"), button(stage.page, "Boneyard")):
            await control.scroll_into_view_if_needed()
            await expect(control).to_be_in_viewport(ratio=0.99)
        assert await illegible(stage.page) == []


async def test_tiles_fly_off_when_played_and_in_when_drawn(party):
    spy = """window.moved = []; const { animate } = Element.prototype;
        Element.prototype.animate = function (...given) {
          moved.push(this.getAttribute('aria-label') || this.className);
          return animate.apply(this, given);
        };"""
    stage = await StagedPhone(party).open(
        script=spy, reduced_motion="no-preference", storage={"prefs": {"line": False}}
    )
    await button(stage.page, "5-0").click()
    await until(stage.page, "moved.includes('flight')")
    last = {"kind": "draw", "player": 1}
    await stage.step({"hand": [[6, 6], *WITHOUT_5_0], "plays": []}, last=last)
    await until(stage.page, "moved.includes('6-6')")


async def test_the_second_half_of_a_double_tap_does_not_land_on_the_next_screen(stage):
    page = stage.page
    await stage.step({"places": [1, 2], "covered": True, "hand": [], "plays": []})
    await expect(button(page, "I’m Ada")).to_be_enabled()
    box = await button(page, "I’m Ada").bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    await page.clock.install(time=0)
    await page.clock.pause_at(3600)
    await page.mouse.click(*spot)
    assert await stage.heard() == {"type": "uncover", "player": 1}
    await stage.show()  # Still covered, since it was on its way before the tap.
    await stage.show(
        {"covered": False, "hand": [[5, 0]], "plays": [{"tile": [5, 0], "end": "left"}]}
    )

    await page.clock.run_for(400)
    await page.mouse.click(*spot)
    await expect(page.locator(".slot.sent")).to_have_count(0)
    await page.clock.run_for(200)
    await page.mouse.click(*spot)
    assert (await stage.heard())["tile"] == [5, 0]


async def test_a_result_tells_of_new_rules_and_is_later_shown_with_the_scores_it_had(stage):
    finished = played(gathered(3), phase="match_over")
    page, over = stage.page, room_of(finished)
    await stage.show({"plays": []}, **over | {"step": 6, "next_rules": RULES | {"game": "block"}})
    await expect(page.get_by_text("Next match: Block")).to_be_visible()
    await expect(page.locator(".result-score")).to_have_count(3)

    await stage.show(**ADAS_TURN | {"step": 7})
    await button(page, "Menu").click()
    await button(page, "Last result").click()
    stage.say(**sheet_of(finished) | {"ref": (await stage.heard())["ref"]})
    assert stage.sent[-1]["type"] == "get_sheet"
    await expect(page.locator(".dialog .podium")).to_be_visible()
    scores = await page.locator(".dialog .result-score").all_text_contents()
    shown = sorted(int(re.sub(r"\D", "", score)) for score in scores)
    assert shown == sorted(player["score"] for player in over["players"])


async def test_on_one_device_a_play_that_scores_is_heard(stage):
    page = stage.page
    await stage.show(settings=ONE_DEVICE)
    await expect(page.locator(".felt .domino")).to_have_count(3)
    await page.evaluate(LISTEN)
    await stage.step(last=ADAS_TURN["last"] | {"points": 10})
    assert await until(page, "heard.length && heard") == ["clack", "score"]
