"""Every state of the display fits every screen, can be read, and passes axe."""

import io

import pytest
import zxingcpp
from PIL import Image
from playwright.async_api import expect

from tests.board.lines import TWELVE_SEATS_720P
from tests.support.display_states import STATES
from tests.support.legibility import illegible
from tests.support.pages import button, check_accessibility, until
from tests.support.party import PHONE
from tests.support.scenes.scene import settle
from tests.support.snapshots import AWAY, gathered, played, room_of
from tests.support.staged import StagedDisplay, screen

CROWDED = ["widest lobby", "widest fives", "widest match over"]
# The page scales with its screen, so 16:9 is the tightest shape. The long address is tried at 720p.
SCREENS = {(1920, 1080): STATES, (3840, 2160): CROWDED, (1024, 768): CROWDED, (1366, 650): CROWDED}
LONGEST_CODE = "W" * 8

# What a TV asks for beyond legible text: a least size, a clear margin, and parts that keep apart.
FIND_FAULTS = """async () => {
  await document.fonts.ready;
  const faults = [];
  const { innerWidth: width, innerHeight: height } = window;
  const rem = Math.min(width / 80, height / 45);
  const slack = rem / 8;
  const shown = (selector) => [...document.querySelectorAll(selector)]
    .filter((node) => node.checkVisibility({ opacityProperty: true }))
    .filter((node) => !node.closest('.visually-hidden'));
  const label = (node) => `${node.getAttribute('class')} "${node.textContent.slice(0, 24)}"`;
  const box = (node) => node.getBoundingClientRect();
  const within = (a, b) => a.left > b.left - slack && a.right < b.right + slack
    && a.top > b.top - slack && a.bottom < b.bottom + slack;

  const safe = new DOMRect(width * 0.05, height * 0.05, width * 0.9, height * 0.9);
  for (const node of shown('.stage *:not(svg *)')) {
    if (![...node.childNodes].some((child) => child.nodeType === 3 && child.data.trim())) continue;
    const size = parseFloat(getComputedStyle(node).fontSize);
    if (size < rem - 0.05) faults.push(`small: ${label(node)}`);
    if (!within(box(node), safe)) faults.push(`in the margin: ${label(node)}`);
  }

  const parts = shown(`.headline, .clock, .aside, .tools, .invitation, .guest, .lobby-plan,
    .guest .tag, .lobby-actions > *, .seat-card, .seat-face, .line-box, .result-box,
    .readout, .rail > .button`);
  parts.forEach((part, index) => parts.slice(0, index).forEach((other) => {
    const [a, b] = [box(part), box(other)];
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
    if (part.closest('.seat')?.contains(other)) return;
    if (across > slack && down > slack) faults.push(`overlap: ${label(part)}, ${label(other)}`);
  }));

  const holders = {
    '.rail': '.invitation, .room-code, .readout *:not(svg *)',
    '.seat-card': '.name, .seat-hand, .seat-score',
    '.top-bar': '.headline, .aside, .tools',
    '.lobby-side': '.invitation',
    '.result-box': '.result-box *:not(svg *)',
  };
  for (const [holder, held] of Object.entries(holders)) {
    for (const node of shown(held).filter((each) => each.closest(holder))) {
      if (!within(box(node), box(node.closest(holder)))) faults.push(`spills: ${label(node)}`);
    }
  }

  for (const name of shown('.seat .name, .top-bar bdi')) {
    if (name.scrollWidth > name.clientWidth + 1) faults.push(`cut: ${label(name)}`);
  }

  for (const letter of shown('.lobby .room-code span')) {
    if (letter.scrollWidth > letter.clientWidth) faults.push(`spills: ${label(letter)}`);
  }

  const page = document.documentElement;
  if (page.scrollWidth > width || page.scrollHeight > height) faults.push('scrolls');
  return faults;
}"""
SMALLEST_TEXT = """Math.min(...[...document.querySelectorAll('.stage *:not(svg *)')]
  .filter((node) => node.checkVisibility() && !node.closest('.visually-hidden'))
  .filter((node) => !node.children.length && node.textContent)
  .map((node) => parseFloat(getComputedStyle(node).fontSize)))"""


async def faults_of(page):
    await settle(page)
    return await page.evaluate(FIND_FAULTS) + await illegible(page)


async def faults_by_state(display, names=STATES):
    faults = {}
    for name in names:
        await display.show(STATES[name])
        faults[name] = await faults_of(display.page)
    return {name: found for name, found in faults.items() if found}


@pytest.mark.parametrize(("width", "height"), SCREENS)
async def test_nothing_overlaps_scrolls_or_is_too_small_to_read(party, width, height):
    display = await StagedDisplay(party).open(viewport={"width": width, "height": height})
    assert await faults_by_state(display, SCREENS[width, height]) == {}


async def test_a_long_address_a_choice_of_them_and_the_longest_code_crowd_nothing(party):
    hosts = ["dominoes.example.org/family", "192.0.2.1:8000"]
    display = await StagedDisplay(party).open(hosts=hosts)
    await display.page.evaluate(f"localStorage['domino-party:key:{LONGEST_CODE}'] = '\"key\"'")
    await display.page.goto(f"{party.origin}/r/{LONGEST_CODE}/table")
    await display.heard()
    await display.show(STATES["empty lobby"])
    await expect(button(display.page, "Other address")).to_be_visible()
    assert await faults_by_state(display) == {}


async def test_a_display_that_only_watches_crowds_nothing(party):
    display = await StagedDisplay(party).open(key=False)
    await display.show(room_of(gathered(4, partners=True)))
    assert await faults_of(display.page) == []


async def test_the_line_gets_the_box_that_its_tiles_are_measured_in(tv):
    await tv.show(STATES["widest last lap"])
    box = await tv.page.locator(".line-box").bounding_box()
    assert (box["width"], box["height"]) == pytest.approx(TWELVE_SEATS_720P, abs=1)


async def test_the_qr_code_can_be_read_from_a_720p_screen_until_a_match_is_full(tv):
    await until(tv.page, "document.querySelector('.qr img').naturalWidth")
    for name in ["empty lobby", "widest fives", "paused", "claimed", "widest match over"]:
        await tv.show(STATES[name])
        screenshot = Image.open(io.BytesIO(await tv.page.screenshot()))
        expected = [] if name == "widest match over" else [tv.party.url]
        assert [code.text for code in zxingcpp.read_barcodes(screenshot)] == expected, name
        await expect(tv.page.locator(".room-code")).to_be_visible()
    await tv.show(room_of(played(gathered(12)), {3: AWAY}))
    await expect(tv.page.locator(".qr")).to_be_visible()


async def test_a_party_can_be_hosted_on_an_upright_phone(party):
    display = await StagedDisplay(party).open(**PHONE | screen(360, 640))
    page = display.page
    for name in ["widest fives", "match over", "lobby of six"]:
        await display.show(STATES[name])
        assert await page.evaluate(SMALLEST_TEXT) >= 12, name
    assert (await page.locator(".qr").bounding_box())["width"] > 180
    await expect(button(page, "Start")).to_be_in_viewport(ratio=1)
    for control in await page.get_by_role("button").all():
        assert (await control.bounding_box())["height"] >= 44


async def test_axe_finds_nothing_in_any_state(tv):
    for room in STATES.values():
        await tv.show(room)
        await check_accessibility(tv.page)
