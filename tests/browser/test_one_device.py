"""The home page, and the games that need no big screen."""

import json
import re

import pytest_asyncio
from playwright.async_api import expect

from tests.support.bot import open_room, simplest_move
from tests.support.chromium import HOST
from tests.support.pages import (
    button,
    check_accessibility,
    snapshot_of,
    take_turn,
    taps_for,
    tiles,
    until,
)
from tests.support.party import PHONE
from tests.support.staged import SIGNAL, screen

TELEVISION = "Mozilla/5.0 (Linux; Android 9; BRAVIA 4K) Chrome/79.0 Mobile Safari/537.36"
# Notes every tile that enters the page unless the last tap on the cover was its owner's.
PEEPHOLE = """window.leaks = [];
addEventListener('click', ({ target }) => {
  const [, name] = /^I’m (.+):/.exec((target.closest('button') || target).textContent) || [];
  if (name) window.owner = name;
}, true);
new MutationObserver(() => {
  if (!document.querySelector('.hand .domino')) return;
  const { room, you } = lastSnapshot;
  const { name } = room.players.find(({ id }) => id === you.id);
  if (name !== window.owner) leaks.push(name);
}).observe(document, { childList: true, subtree: true });"""
QUICK_COVER = """() => {
  window.setTimeout = (action, ms) => realTimeout(action, ms < 1000 ? ms / 20 : ms);
}"""
WAITS_FOR_A_TAP = """window.lastSnapshot && lastSnapshot.you && (lastSnapshot.room.result
    || (lastSnapshot.you.places || [lastSnapshot.you.id]).includes(lastSnapshot.room.turn))
    && lastSnapshot"""


@pytest_asyncio.fixture(loop_scope="session")
async def home(devices, server):
    url = f"http://{HOST}:{server.port}/"
    return await devices.open(url, script=PEEPHOLE + SIGNAL, **PHONE | screen(320, 568))


async def pick(page, *options):
    for option in options:
        await page.get_by_role("radio", name=option, exact=True).click()


async def begin(page):
    await page.get_by_role("button", name="Play", exact=True).click()
    await page.wait_for_url("**/r/**")
    return await until(page, WAITS_FOR_A_TAP)


async def uncover(page):
    await button(page, "I’m").click()
    return await until(page, "!lastSnapshot.you.covered && lastSnapshot")


async def play_on(page, *, stop_at_round=None):
    """To the match's end, if that comes first."""
    while (snapshot := await until(page, WAITS_FOR_A_TAP))["room"]["phase"] != "match_over":
        if snapshot["room"]["round"] == stop_at_round:
            break
        if snapshot["room"]["result"]:
            await button(page, "Next round").click()
            await snapshot_of(page, snapshot["room"]["step"] + 1)
            continue
        if snapshot["you"].get("covered"):
            await uncover(page)
        await take_turn(page)
    return snapshot


async def test_a_big_screen_becomes_the_table_unless_it_wants_to_play(devices, party):
    root = party.origin
    television = {"user_agent": TELEVISION, "has_touch": True, **screen(960, 540)}
    for device in (television, screen(1280, 720)):
        page = await devices.open(None, **device)
        await page.route("**/table", lambda route: route.fulfill(content_type="text/html", body=""))
        await page.goto(f"{root}/#pass=secret", wait_until="commit")
        await expect(page).to_have_url(f"{root}/table#pass=secret")
    await page.goto(f"{root}/play")
    await expect(button(page, "Play the computer")).to_be_visible()
    bookmark = json.dumps({"code": party.code, "hash": ""})
    await page.evaluate("(text) => (localStorage['domino-party:unfinished:own'] = text)", bookmark)
    await page.goto(f"{root}/#pass=secret")
    await expect(page.get_by_role("link", name="Go on with your game")).to_be_visible()
    await page.get_by_role("link", name="Host a party").click()
    await expect(page).to_have_url(f"{root}/table#pass=secret")
    tablet = await devices.open(root, **PHONE | screen(1180, 820))
    await expect(button(tablet, "Play the computer")).to_be_visible()


async def test_a_typed_code_is_forgiven_its_case_and_spaces(home, party):
    await home.get_by_role("textbox").fill("zzzzz")
    await button(home, "Join").click()
    await expect(home.get_by_role("alert")).to_contain_text("There’s no room ZZZZZ")
    await check_accessibility(home)
    box = home.get_by_role("textbox")
    await box.fill("W" * 8)
    assert await box.evaluate("(box) => box.scrollWidth - box.clientWidth") == 0
    await box.fill(" ".join(party.code.lower()))
    await pick(home, "Español")
    await expect(button(home, "Entrar")).to_be_visible()
    await box.focus()
    await home.keyboard.press("Enter")
    await expect(home).to_have_url(party.url)


async def test_a_match_against_the_computer_is_played_by_taps_and_counted_once(home):
    start = home.url
    await button(home, "Play the computer").click()
    await home.get_by_text("House rules").click()
    await pick(home, "Easy", "3", "50")
    await check_accessibility(home)
    room = (await begin(home))["room"]
    assert [player["computer"] for player in room["players"]] == [None, "easy", "easy", "easy"]

    await home.goto(start)
    await home.get_by_role("link", name="Go on with your game").click()
    await home.wait_for_url(f"**/r/{room['code']}")
    snapshot = await play_on(home)
    await expect(button(home, "Play again")).to_be_visible()
    await check_accessibility(home)
    won = snapshot["room"]["result"]["winner"] == snapshot["you"]["id"]
    record = f"Against Easy: won {int(won)}, lost {int(not won)}."
    await home.reload()
    await expect(home.get_by_text(record)).to_be_visible()

    await home.get_by_role("link", name="Home").click()
    await button(home, "Play the computer").click()
    await expect(home.get_by_text(record)).to_be_visible()
    await expect(home.get_by_text("Go on with your game")).to_have_count(0)


async def test_a_passed_match_shows_no_hand_before_its_owner_taps(home):
    await button(home, "Pass and play").click()
    await home.get_by_text("House rules").click()
    await pick(home, "4", "500", "All Fives")
    await home.get_by_role("textbox", name="Player 2").fill("Gran")
    await check_accessibility(home)
    room = (await begin(home))["room"]
    assert [each["name"] for each in room["players"]] == [
        "Player 1",
        "Gran",
        "Player 3",
        "Player 4",
    ]

    await uncover(home)
    await expect(tiles(home)).to_have_count(7)
    await home.reload()
    await expect(button(home, "I’m")).to_be_visible()
    await check_accessibility(home)
    await home.evaluate(QUICK_COVER)
    await play_on(home, stop_at_round=2)
    await uncover(home)
    await expect(tiles(home)).to_have_count(7)
    assert await home.evaluate("leaks") == []


async def test_a_quick_game_is_one_round_of_party_with_its_forced_moves(home):
    await button(home, "Pass and play").click()
    await button(home, "Quick game").click()
    await home.reload()
    await button(home, "Pass and play").click()
    room = (await begin(home))["room"]
    assert (room["rules"]["game"], room["rules"]["rounds"]) == ("party", 1)
    assert room["settings"]["forced_moves"]


async def test_a_move_with_no_signal_covers_the_hand_and_still_arrives(home):
    await button(home, "Pass and play").click()
    await begin(home)
    snapshot = await uncover(home)
    await expect(tiles(home)).to_have_count(7)
    await home.evaluate("signal.cut()")
    await expect(home.get_by_text("Reconnecting…")).to_be_visible()
    (tile,) = taps_for(simplest_move(snapshot), snapshot)
    await button(home, tile).click()
    await expect(tiles(home)).to_have_count(0)

    await home.evaluate("window.owner = null; signal.up = true")
    await snapshot_of(home, snapshot["room"]["step"] + 1)
    await expect(home.get_by_role("heading")).to_contain_text("Hand over to")
    assert await home.evaluate("leaks") == []


async def test_a_name_of_emoji_is_kept_whole_and_one_too_long_opens_no_room(home):
    opened = []
    home.on("request", lambda request: "/rooms" in request.url and opened.append(request))
    await button(home, "Pass and play").click()
    await home.get_by_role("textbox", name="Player 1").fill("😀" * 12)
    second = home.get_by_role("textbox", name="Player 2")
    await second.fill("x" * 17)
    await home.get_by_role("button", name="Play", exact=True).click()

    await expect(home.get_by_role("dialog").get_by_text("up to 16 characters")).to_be_in_viewport()
    await expect(second).to_be_focused()
    await check_accessibility(home)
    assert opened == []
    await second.fill("Rosa")
    room = (await begin(home))["room"]
    assert [player["name"] for player in room["players"]] == ["😀" * 12, "Rosa"]


async def test_a_name_too_long_in_a_plan_can_be_put_right(party):
    page = await party.phone(url=f"{party.url}#name=Ada&name=Great-grandmother+Rosa")
    await expect(page.get_by_role("textbox")).to_have_value("Great-grandmother Rosa")
    await page.get_by_role("textbox").fill("Rosa")
    await page.keyboard.press("Enter")
    room = (await until(page, WAITS_FOR_A_TAP))["room"]
    assert [player["name"] for player in room["players"]] == ["Ada", "Rosa"]


async def test_a_new_game_leaves_the_unfinished_ones_on_offer_under_their_players_names(home):
    start, offers = home.url, home.get_by_role("link", name="Go on with your game")
    for name in ("Ada", "Bo", "Cy"):
        await button(home, "Play the computer").click()
        await home.get_by_role("textbox", name="Your name").fill(name)
        await begin(home)
        await home.goto(start)
    await button(home, "Older games").click()
    await expect(offers).to_contain_text(["Cy and Pip", "Bo and Pip", "Ada and Pip"])
    await button(home, "Forget").nth(1).click()
    await button(home.get_by_role("dialog"), "Forget").click()
    await home.reload()
    await expect(offers).to_contain_text(["Cy and Pip", "Ada and Pip"])
    await offers.last.click()
    await expect(tiles(home)).to_have_count(7)


async def test_a_half_made_game_does_not_keep_a_laptop_from_its_party(party):
    half_made = (await open_room(party.server.url))[0]
    storage = {"unfinished:own": {"code": half_made, "hash": "#name=Ada"}, "table": party.code}
    page = await party.devices.open(None, storage=storage, **screen(1280, 720))
    await page.goto(party.origin, wait_until="commit")
    await expect(page).to_have_url(f"{party.url}/table")


async def test_setting_up_survives_losing_the_answer_to_every_step(home):
    await home.add_init_script("""window.lost = new Set();
        addEventListener('DOMContentLoaded', () => signal.loses = ({ type, room }) => {
          const news = room ? `${room.players.length} ${room.settings.locked}` : type;
          return type !== 'pong' && !lost.has(news) && lost.add(news);
        });""")
    await button(home, "Play the computer").click()
    await home.get_by_text("House rules").click()
    await home.get_by_role("switch", name="Partners").click()
    await home.get_by_role("switch", name="Fast pace").click()
    room = (await begin(home))["room"]

    assert await home.evaluate("lost.has('welcome') && lost.has('4 true')")
    seats = [(player["computer"], player["team"]) for player in room["players"]]
    assert seats == [(None, 0), ("medium", 1), ("medium", 0), ("medium", 1)]
    assert room["settings"]["fast"]
    await expect(home).to_have_url(re.compile(r"/r/\w+$"))


async def test_a_plan_in_a_link_does_not_take_over_a_party(party):
    await party.bot("Bo")
    page = await party.phone(url=f"{party.url}#name=Ada&computer=easy")
    await expect(button(page, "Join")).to_be_visible()
    assert len(party.host.room["players"]) == 1


async def test_cut_throat_on_one_device_has_three_rivals_at_the_level_picked(home):
    await button(home, "Play the computer").click()
    await home.get_by_text("House rules").click()
    await pick(home, "Easy", "Jamaican")
    await home.get_by_role("switch", name="Partners").click()
    await expect(home.get_by_role("radiogroup", name="Rivals")).to_be_hidden()
    room = (await begin(home))["room"]
    assert (room["rules"]["game"], room["rules"]["partners"]) == ("jamaican", False)
    assert [player["computer"] for player in room["players"]] == [None, "easy", "easy", "easy"]
