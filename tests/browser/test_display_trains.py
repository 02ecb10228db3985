"""Mexican Train on the TV. Its layout is tested without a browser, in tests/board."""

import math

import pytest
from playwright.async_api import expect

from tests.support.display_states import STATES, WIDEST
from tests.support.pages import button, check_accessibility, until
from tests.support.scenes.scene import settle
from tests.support.snapshots import room_of
from tests.support.staged import StagedDisplay
from tests.support.train_boxes import NUMERAL_SHARE, TV_720P
from tests.support.train_moments import MOMENTS, TWO_DOUBLES, lobby, steps_of
from tests.support.trains import trains

from .test_display_game import HOLD_REACTIONS, meet
from .test_display_layout import faults_of

FETCHED = "performance.getEntriesByType('resource').map(({ name }) => name).join()"
LANES = """[...document.querySelectorAll('.train')].map((lane) => ({
  end: lane.dataset.end,
  number: Number(lane.querySelector('.train-number:last-child').dataset.number),
  open: lane.querySelector('.train-head').checkVisibility(),
  tiles: lane.querySelectorAll('.train-tile').length
    + Number(lane.querySelector('.train-fold:not([hidden])')?.textContent ?? 0),
}))"""
NUMERAL_HEIGHTS = """[...document.querySelectorAll('.train-number path')].map((path) =>
  (path.getBBox().height + parseFloat(getComputedStyle(path).strokeWidth)) * path.getCTM().d)"""
# What appears for a moment, and what any animation moves.
NOTE_ACTING = """window.acted = [];
window.animated = new Set();
const { animate } = Element.prototype;
Element.prototype.animate = function (keyframes, timing) {
  keyframes.forEach((frame) => Object.keys(frame).forEach((key) => animated.add(key)));
  if (this.matches('.train-call')) acted.push(this.textContent);
  if (this.matches('.train-engine')) acted.push('engine');
  if (this.matches('.train-head > *')) acted.push('marker on');
  if (this.matches('.train-head')) acted.push('marker off');
  if (this.matches('.flight') && this.querySelector('.domino-pin')) acted.push('tile');
  return animate.call(this, keyframes, timing);
};
// Steps that a test sends at once would count as a rush.
let now = 0;
performance.now = () => (window.lastSnapshot ? lastSnapshot.push * 1000 : 0) + (now += 0.001);"""


async def show(display, room):
    await display.show(room)
    await settle(display.page)
    return display


async def showing(party, room, **options):
    return await show(await StagedDisplay(party).open(**options), room)


async def test_only_a_room_that_plays_trains_fetches_them(party):
    display = await showing(party, STATES["six playing"])
    assert "train" not in await display.page.evaluate(FETCHED)
    await display.show(room_of(lobby(2)))
    await until(display.page, f"{FETCHED}.includes('en.trains.js')")

    await display.show(room_of(MOMENTS[2]["late"]))
    await expect(display.page.locator(".train")).to_have_count(3)
    await expect(display.page.locator(".seats")).to_be_hidden()
    await display.show(STATES["six playing"])
    await expect(display.page.locator(".board-tile").first).to_be_visible()
    await expect(display.page.locator(".trains")).to_be_hidden()
    await expect(display.page.locator(".train-rule")).to_be_hidden()


async def test_the_table_shows_every_train_as_it_is(tv):
    page = tv.page
    for stages in MOMENTS.values():
        for room in map(room_of, stages.values()):
            await show(tv, room)
            assert {lane.pop("end"): lane for lane in await page.evaluate(LANES)} == {
                train["end"]: {
                    "number": train["number"],
                    "open": bool(train.get("marked")) or train["owner"] is None,
                    "tiles": len(train["tiles"]),
                }
                for train in room["trains"]
            }
            on_turn = page.locator('.train[aria-current="true"]')
            await expect(on_turn).to_have_attribute("data-player", str(room["turn"]))


async def test_thirteen_trains_at_720p_say_what_to_cover_and_can_be_read(tv):
    room = room_of(MOMENTS[12]["middle"], everyone=WIDEST)
    page = (await show(tv, room)).page
    box = await page.locator(".trains").bounding_box()
    assert (box["width"], box["height"]) == pytest.approx(TV_720P, abs=1)
    sign = await page.locator(".train-sign").first.bounding_box()
    expected = [sign["height"] * NUMERAL_SHARE] * 13
    assert await page.evaluate(NUMERAL_HEIGHTS) == pytest.approx(expected, rel=0.15)
    assert min(await page.evaluate(NUMERAL_HEIGHTS)) >= 28

    end = room["must_cover"]
    await expect(page.locator(".train-to-cover")).to_have_attribute("data-end", end)
    await expect(page.locator(".train-rule b")).to_have_text(
        f"Cover the double {room['ends'][end]}"
    )
    await expect(page.locator(".headline")).to_contain_text(
        f", cover the double {room['ends'][end]}"
    )
    await expect(page.locator(".train-aim")).to_have_text("Low score wins")
    assert await faults_of(page) == []
    await check_accessibility(page)


async def test_a_double_closes_the_other_trains_and_a_second_is_tagged_to_come_next(tv):
    room = room_of(TWO_DOUBLES)
    page = (await show(tv, room)).page
    await expect(page.locator(".headline")).to_have_text("Ada, cover the double 3")
    await expect(page.locator(".train-mexican")).to_contain_text("Closed for now")
    await expect(page.locator(".train-due")).to_have_text(["", "Cover next", "", ""])
    signs = page.locator(".train-number rect")
    fills = await signs.evaluate_all("(all) => all.map((sign) => getComputedStyle(sign).fill)")
    assert [fill == "rgb(255, 255, 255)" for fill in fills] == [True, False, False, False]


async def test_each_step_is_acted_out_by_transform_and_opacity_alone(party):
    table = trains("12-3 3-3 3-1 0-0", "12-5 4-4 6-6", boneyard="2-2 7-7 8-8", first_turn="one")
    dealt, *rooms = steps_of(table, "12-3 12-5@m 3-3 3-1 draw pass")
    display = await showing(
        party, room_of(lobby(2)), script=NOTE_ACTING, reduced_motion="no-preference"
    )
    page = display.page
    await until(page, "document.querySelector('.trains')")
    await display.push(room_of(lobby(2), step=dealt["step"] - 1))
    for room in [dealt, *rooms]:
        await display.push(room)
    assert await page.evaluate("acted") == [
        *["engine", "tile", "tile", "tile", "Double 3!"],
        *["tile", "One tile left!", "marker on"],
    ]
    assert await page.evaluate("[...animated].sort()") == [
        *["easing", "offset", "opacity", "transform"]
    ]
    await settle(page)
    await expect(page.locator(".train-number")).to_have_count(3)
    await expect(page.locator(".board-awaited, .flight, .train-call")).to_have_count(0)


async def test_a_reaction_lands_by_its_sender_and_on_no_number(party):
    room = room_of(MOMENTS[12]["late"])
    display = await showing(party, room, script=HOLD_REACTIONS)
    page = display.page
    signs = [await sign.bounding_box() for sign in await page.locator(".train-sign").all()]
    for player in (3, 9):
        display.say(type="reaction", feeling="wow", player=player)
        landed = await page.locator(f'.reaction[data-sender="{player}"]').bounding_box()
        face = await page.locator(f'[data-player="{player}"] .train-face').bounding_box()
        assert not any(meet(landed, sign) for sign in signs)
        assert math.dist((landed["x"], landed["y"]), (face["x"], face["y"])) < 2.5 * face["width"]


async def test_a_remote_swaps_pips_for_numerals_and_the_tv_remembers(party):
    room = room_of(MOMENTS[2]["late"])
    display = await showing(party, room)
    page = display.page
    pips, numeral = (
        page.locator(f".train-engine .domino-{each}").first for each in ("pips", "numeral")
    )
    await expect(numeral).to_be_hidden()
    await button(page, "How to play").focus()
    await page.keyboard.press("ArrowRight")
    await page.keyboard.press("Enter")
    await expect(button(page, "Numerals on tiles")).to_have_attribute("aria-pressed", "true")

    await page.reload()
    await display.heard()
    await display.show(room)
    await expect(numeral).to_be_visible()
    await expect(pips).to_be_hidden()


async def test_the_trains_follow_the_language(party):
    page = (await showing(party, room_of(MOMENTS[2]["late"]))).page
    await button(page, "Language").click()
    await page.get_by_role("radio", name="Español").click()
    await expect(page.locator(".train-mexican")).to_contain_text("Tren mexicano")
