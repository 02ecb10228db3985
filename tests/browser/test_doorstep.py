"""The name box that comes in the page itself, before the scripts and the room."""

import asyncio

import pytest
from playwright.async_api import Route, expect

from domino_party.game.history import Count, Regular
from tests.support.pages import button, snapshot_of, until
from tests.support.party import PHONE
from tests.support.snapshots import as_sent
from tests.support.staged import screen

FORM = """[...document.querySelectorAll('.door h1, .door form > *')].map((node) => [
  node.textContent, node.placeholder, node.ariaLabel, node.getBoundingClientRect().toJSON(),
  document.documentElement.lang,
])"""
CARET = "(box) => [box === document.activeElement, box.value, box.selectionStart]"
UNLIKE_OTHER_NAME_BOXES = """async (box) => {
  const { src } = document.querySelector('script[type=module]');
  const other = (await import(new URL('../widgets/widgets.js', src))).nameBox('');
  return [...other.attributes].filter(({ name, value }) => box.getAttribute(name) !== value);
}"""


async def hold_back(page, pattern, answer=Route.continue_):
    """The first such request is answered once the event is set."""
    released = asyncio.Event()

    async def hold(route):
        await released.wait()
        await answer(route)

    await page.route(pattern, hold, times=1)
    return released


async def arrive(party, url=None, *, answer=Route.continue_, **options):
    """A phone whose scripts are held back."""
    page = await party.devices.open(None, **PHONE | options)
    scripts = await hold_back(page, "**/room/main.js", answer)
    await page.goto(url or party.url, wait_until="commit")
    await expect(page.locator("script[type=module]")).to_be_attached()
    return page, scripts


@pytest.mark.parametrize(
    ("size", "options", "question"),
    [
        ((390, 844), {"locale": "es-MX"}, "¿Cómo te llamas?"),
        ((320, 568), {"locale": "fi"}, "What’s your name?"),
        ((1180, 820), {"locale": "en", "storage": {"language": "pt"}}, "nome?"),
    ],
)
async def test_the_door_arrives_around_whoever_is_typing(party, size, options, question):
    await (await party.bot("Away")).close()
    page, scripts = await arrive(party, **screen(*size), **options)
    await expect(page.get_by_role("heading")).to_contain_text(question)
    await page.keyboard.type("Aa")
    await page.keyboard.press("ArrowLeft")
    await until(page, "[...document.fonts].every((font) => font.status === 'loaded')")
    await page.evaluate("addEventListener('blur', () => { window.blurred = true; }, true)")
    before = await page.evaluate(FORM)
    scripts.set()
    await expect(page.get_by_role("radio")).to_have_count(12)
    await page.keyboard.type("d")
    assert await page.get_by_role("textbox").evaluate(CARET) == [True, "Ada", 2]
    assert await page.evaluate(FORM) == before
    assert not await page.evaluate("window.blurred")


async def test_join_pressed_early_outlasts_a_lost_script_and_joins_once(party):
    page, scripts = await arrive(party, answer=Route.abort)
    await page.keyboard.type("Ada\n")
    await button(page, "Joining…").dblclick()
    lobby = await hold_back(page, "**/styles/lobby.css")
    async with page.expect_event("framenavigated"):
        scripts.set()
    await expect(page.get_by_role("heading", name="Joining…")).to_be_visible()
    lobby.set()
    await expect(page.locator(".screen.lobby")).to_be_visible()
    assert [each["name"] for each in (await snapshot_of(page))["room"]["players"]] == ["Ada"]


async def test_a_regular_who_pressed_early_comes_in_as_their_usual_character(party):
    await party.host.ask("keep", name="Fridays")
    page, scripts = await arrive(party)
    regulars = as_sent([Regular(1, "Ada", 7, 0, Count(), Count(1, 1))])
    await page.route("**/standings", lambda route: route.fulfill(json={"regulars": regulars}))
    await page.keyboard.type("Ada\n")
    scripts.set()
    room = await party.host.until(lambda room: room["players"])
    assert [(each["name"], each["badge"]) for each in room["players"]] == [("Ada", 7)]


async def test_typing_on_takes_back_an_early_press(party):
    page, scripts = await arrive(party, storage={"name": "Ada"})
    await page.keyboard.type("\nm")
    scripts.set()
    await expect(page.get_by_role("radio")).to_have_count(12)
    await expect(page.get_by_role("textbox")).to_have_value("Adam")
    await expect(page.get_by_role("button", name="Join", exact=True)).to_be_visible()
    assert await page.get_by_role("textbox").evaluate(UNLIKE_OTHER_NAME_BOXES) == []


@pytest.mark.parametrize(("code", "news"), [(None, "This room is locked"), ("ZZZZZZ", "ZZZZZZ")])
async def test_an_early_press_is_answered_where_there_is_no_way_in(party, code, news):
    await party.host.ask("set_settings", locked=True)
    page, scripts = await arrive(party, code and f"{party.origin}/r/{code}")
    await page.keyboard.type("Ada\n")
    scripts.set()
    await expect(page.get_by_role("heading")).to_contain_text(news)
    await expect(page.get_by_role("textbox")).to_be_hidden()


@pytest.mark.parametrize("key", ["token:{}", "barred:{}", "unsaved"])
async def test_a_browser_that_knows_the_room_is_not_asked_its_name(party, key):
    where = "session" if key == "unsaved" else "local"
    stored = f"if (location.host) {where}Storage['domino-party:{key.format(party.code)}'] = '[]'"
    page, _ = await arrive(party, script=stored)
    await expect(page.locator(".door input")).to_be_attached()
    await expect(page.locator(".door input")).to_be_hidden()
    await page.unroute_all(behavior="ignoreErrors")
