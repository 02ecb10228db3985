"""What the display says, and what can be done from it."""

import math

from playwright.async_api import expect

from tests.support.display_states import STATES
from tests.support.pages import button, check_accessibility, until
from tests.support.panels import open_panel
from tests.support.snapshots import AWAY, SETTINGS, gathered, played, room_of, with_scores
from tests.support.staged import StagedDisplay

SAID = {
    "lobby of one": ["Waiting for one more"],
    "lobby of nine": ["Room locked", "First to 100", "Big table? Play Party"],
    "just dealt": ["Bo holds the opening tile", "Grandma Rosa is next", "No tile laid yet"],
    "two playing": ["Bo’s turn", "Last tile!", "Boneyard"],
    "widest four": ["4 s left", "Skipped", "New rules next match"],
    "six playing": ["Passed", "Grandma Rosa is next"],
    "twelve playing": [
        *["Skipping in 7", "Nothing to draw", "Stand-in", "Away"],
        *["Has left", "Sitting out", "Waiting"],
    ],
    "widest fives": ["Ends add up to", "+15", "Stand-in in 7", "2 more are waiting"],
    "last lap": [
        *["Round 2 of 2", "Most points wins", "Double points", "Last lap 4 turns left"],
        *["Went out!", "Done"],
    ],
    "nobody there": ["Waiting for the players to come back", "Round ends in 1:58"],
    "paused": ["Paused"],
    "round over": ["Ada wins the round", "Next deal in 7", "No tiles left", "28 pips", "Bo 33"],
    "too few to deal": ["Waiting for more players"],
    "match over": ["Ada wins the match!", "New match in 7", "Matches won", "Next match: Block"],
}

NOTE_CALLS = """window.calls = [];
new MutationObserver((changes) => {
  const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
  const signs = added.filter((node) => node.className === 'announcement');
  calls.push(...signs.map((sign) => sign.firstChild.textContent));
}).observe(document, { childList: true, subtree: true });"""
HOLD_REACTIONS = """const { animate } = Element.prototype;
Element.prototype.animate = function (...given) {
  const animation = animate.apply(this, given);
  if (this.matches('.reaction')) {
    animation.pause();
    animation.currentTime = 1300;
  }
  return animation;
};"""


def meet(a, b):
    return all(
        min(a[start] + a[size], b[start] + b[size]) - max(a[start], b[start]) > 1
        for start, size in (("x", "width"), ("y", "height"))
    )


async def test_the_display_says_what_is_going_on(tv):
    for name, phrases in SAID.items():
        await tv.show(STATES[name])
        text = " ".join((await tv.page.locator(".stage").inner_text()).split())
        assert [phrase for phrase in phrases if phrase not in text] == [], name


async def test_the_next_player_is_the_next_one_still_in_the_round(tv):
    room = room_of(played(gathered(5), laid=6), {1: {"left": True}, 2: AWAY, 5: {"seated": False}})
    await tv.show(room | {"turn": 4})
    await expect(tv.page.locator(".aside")).to_have_text("Bo is next. Wake your phone!")
    await tv.show(room | {"turn": 2, "settings": SETTINGS | {"absent": "wait"}})
    await expect(tv.page.locator(".headline")).to_have_text("Waiting for Bo to come back")


async def test_a_result_that_is_held_up_counts_nothing_down(tv):
    too_few = STATES["round over"] | {"can_deal": False}
    for room, why in [(STATES["paused result"], "Paused"), (too_few, "Waiting for more players")]:
        await tv.show(room)
        await expect(tv.page.locator(".headline")).to_have_text(why)
        await expect(tv.page.get_by_role("timer")).to_be_hidden()


async def test_a_match_that_is_over_has_no_end_but_a_way_back_to_the_lobby(party):
    display = await StagedDisplay(party).open()
    await display.show(STATES["match over"])
    panel = await open_panel(display.page, "Host")
    await expect(button(panel, "Back to the lobby")).to_be_visible()
    await expect(button(panel, "End match")).to_have_count(0)
    await button(panel, "Back to the lobby").click()
    assert await display.heard() == {"type": "end_match"}


async def test_all_fives_shows_what_each_end_adds(tv):
    counts = {"left": 4, "right": 1, "up": 10, "down": 0}
    await tv.show(STATES["widest fives"] | {"ends_count": counts})
    await expect(tv.page.locator(".ends-working")).to_have_text("4 + 10 + 0 + 1 =")


async def test_four_sit_one_to_a_side_and_partners_face_each_other(tv):
    await tv.show(STATES["partners playing"])
    line = await tv.page.locator(".line-box").bounding_box()
    seats = tv.page.locator(".seat")
    top, right, bottom, left = [await seat.bounding_box() for seat in await seats.all()]
    assert top["y"] < line["y"] < line["y"] + line["height"] < bottom["y"]
    assert left["x"] < line["x"] < line["x"] + line["width"] < right["x"]
    await expect(seats).to_contain_text(["Ada and Grandma Rosa", "Bo and João"] * 2)
    await expect(seats.nth(1).locator(".character")).to_have_attribute("data-mood", "thinking")


async def test_winners_are_called_by_their_names(tv):
    over = {"phase": "round_over", "ending": "domino", "winner": 1}
    for room, said in [
        (room_of(played(gathered(4, partners=True), **over)), "Ada and Grandma Rosa win the round"),
        (room_of(played(gathered(6, partners=True), **over)), "Ada’s team wins the round"),
        (room_of(played(gathered(3, game="party"), **over)), "Ada went out first"),
        (STATES["match over"] | {"winners": [1, 2]}, "Ada and Bo share the match!"),
        (STATES["match over"] | {"winners": [1, 2, 3]}, "3 players share the match!"),
    ]:
        await tv.show(room)
        await expect(tv.page.locator(".headline")).to_have_text(said)


async def test_the_rail_shows_the_leaders_and_never_half_of_a_tie(tv):
    table = played(gathered(6), laid=3)
    for scores, shown in [([5, 9, 0, 7, 1, 0], ["9", "7", "5"]), ([5, 9, 5, 5, 1, 0], ["9"])]:
        await tv.show(room_of(with_scores(table, *scores)))
        await expect(tv.page.locator(".leader-score")).to_have_text(shown)


async def test_nobody_is_next_after_the_last_laps_last_turn(tv):
    await tv.show(STATES["last lap"] | {"turn": 4, "last_lap": [4]})
    await expect(tv.page.locator(".aside")).to_have_text("The round’s last turn")


async def test_the_last_lap_and_the_double_round_are_each_called_once(party):
    display = await StagedDisplay(party).open(script=NOTE_CALLS)
    page = display.page
    await page.clock.install(time=0)
    await page.clock.pause_at(3600)
    lap = STATES["last lap"]
    doubled = {field: value for field, value in lap.items() if field != "last_lap"}
    only_round = doubled | {"rules": lap["rules"] | {"rounds": 1}}
    for room, called in [
        (only_round, []),
        (doubled, ["Double points!"]),
        (doubled, []),
        (lap, ["Last lap!"]),
        (lap, []),
    ]:
        await display.show(room)
        await page.clock.run_for(1300)
        assert "Double points!" not in await page.evaluate("calls"), "tiles are still being dealt"
        await page.clock.run_for(200)
        assert await page.evaluate("calls.splice(0)") == called

    await page.reload()
    await display.heard()
    await display.show(lap)
    await page.clock.run_for(1000)
    await expect(page.locator(".reminder b")).to_have_text(["Double points", "Last lap"])
    assert await page.evaluate("calls") == []


async def test_a_matchs_only_round_is_said_to_be_double_and_a_last_lap_names_who_is_out(party):
    display = await StagedDisplay(party).open()
    lap = STATES["last lap"] | {"rules": STATES["last lap"]["rules"] | {"rounds": 1}}
    await display.show({field: value for field, value in lap.items() if field != "last_lap"})
    await expect(display.page.locator(".reminder b")).to_have_text(["Double points"])
    await display.show(lap)
    out = next(player["name"] for player in lap["players"] if not player["tiles"])
    await expect(display.page.locator(".announcement")).to_contain_text(out)
    await expect(display.page.locator(".announcement strong")).to_have_text("4 turns left")


async def test_only_a_game_with_drawing_has_a_boneyard(tv):
    await tv.show(STATES["partners playing"])
    await expect(tv.page.locator(".boneyard")).to_be_visible()
    await tv.show(STATES["widest four"])
    await expect(tv.page.locator(".boneyard")).to_be_hidden()


async def test_a_storm_of_reactions_is_thinned_and_lands_by_its_senders(party):
    display = await StagedDisplay(party).open(script=HOLD_REACTIONS, reduced_motion="no-preference")
    page, room = display.page, STATES["last lap"]
    await display.show(room)
    for player in [None, *[1] * 20, *range(2, 13)]:
        display.say(type="reaction", feeling="wow", player=player)
    await display.show(room)
    await expect(page.locator(".reaction")).to_have_count(12)
    await expect(page.locator('.reaction[data-sender="1"]')).to_have_count(3)
    await expect(page.locator('.reaction[data-sender="null"]')).to_have_text("Crowd")
    line = await page.locator(".line-box").bounding_box()
    for player in range(2, 10):
        landed = await page.locator(f'.reaction[data-sender="{player}"]').bounding_box()
        face = await page.locator(f'[data-player="{player}"] .seat-face').bounding_box()
        name = await page.locator(f'[data-player="{player}"] .name').bounding_box()
        beside = await page.locator(f'[data-player="{player - 1}"] .seat-card').bounding_box()
        assert not any(meet(landed, each) for each in (line, face, name, beside))
        assert math.dist((landed["x"], landed["y"]), (face["x"], face["y"])) < 2 * face["width"]


async def test_a_result_waits_for_the_last_tile_and_a_score_for_the_count(party):
    display = await StagedDisplay(party).open(reduced_motion="no-preference")
    page = display.page
    await page.clock.install(time=0)
    await page.clock.pause_at(3600)
    over = STATES["round over"]
    total, score = over["players"][0]["score"], page.locator(".seat-score b").first
    await display.show(STATES["two playing"])
    await display.show(over)
    await expect(page.locator(".result-box")).to_be_hidden()
    await page.clock.run_for(1000)
    await expect(page.locator(".result-box .result")).to_be_visible()
    await expect(page.locator(".line-box")).to_have_css("opacity", "0")
    await expect(score).to_have_text(str(total - over["result"]["points"]))
    await page.clock.run_for(5000)
    await expect(score).to_have_text(str(total))

    for name in ["two playing", "round over", "just dealt"]:
        await display.show(STATES[name])
    await page.clock.fast_forward(1000)
    await expect(page.locator(".result-box")).to_be_hidden()


async def test_a_rush_of_moves_is_not_drawn_one_by_one(party):
    display = await StagedDisplay(party).open()
    page = display.page
    await page.clock.install(time=0)
    await page.clock.pause_at(3600)
    for step in range(101, 110):
        await display.push(STATES["two playing"] | {"step": step, "round": step})
    await expect(page.get_by_text("Round 103")).to_be_visible()
    await page.clock.run_for(200)
    await expect(page.get_by_text("Round 109")).to_be_visible()


async def test_a_name_is_only_ever_text(party):
    await party.bot("<i>{name}</i>")
    page = await party.display()
    await expect(page.locator(".guest .name")).to_have_text("<i>{name}</i>")


async def test_a_remote_adds_a_computer_and_starts_the_game(party):
    await party.bot("Ada", plays=False)
    page = await party.display()

    async def press(*keys):
        for key in keys:
            await page.keyboard.press(key)

    await press("ArrowDown", "ArrowDown", "ArrowLeft", "ArrowLeft", "ArrowLeft")
    await expect(button(page, "Add a computer")).to_be_focused()
    await press("Enter", "ArrowDown", "ArrowDown", "Enter")
    await expect(page.locator(".guest").last).to_contain_text("Hard")
    await press("ArrowUp")
    await expect(button(page, "Start")).to_be_focused()
    await press("Enter")
    await expect(page.get_by_role("heading", level=1)).to_be_focused()
    await press("ArrowRight")
    await expect(page.locator(".tools :focus")).to_have_count(1)


async def test_a_big_table_takes_party_with_one_tap(party):
    await party.bot("Ada")
    for _ in range(9):
        await party.host.ask("add_computer", level="easy")
    page = await party.display()
    await button(page, "Big table").click()
    await party.host.until(lambda room: room["rules"]["game"] == "party")
    await expect(button(page, "Full game")).to_have_attribute("aria-pressed", "true")


async def test_the_host_resumes_deals_and_reads_the_sheet_from_the_display(party):
    page = await party.display()
    bots = [await party.bot(name, plays=False) for name in ["Ada", "Bo"]]
    await party.start()
    await party.host.ask("pause", paused=True)
    await button(page, "Resume").click()
    await expect(button(page, "Resume")).to_have_count(0)
    for bot in bots:
        await bot.keep_playing()
    await party.play()
    await button(page, "Score sheet").click()
    await expect(page.get_by_role("dialog")).to_contain_text("Ada")
    await page.keyboard.press("Escape")
    for bot in bots:
        bot.plays = False
    await button(page, "Deal now").click()
    await party.host.until(lambda room: room["phase"] == "playing")


async def test_a_refusal_and_a_lost_connection_are_explained(party):
    display = await StagedDisplay(party).open()
    page = display.page
    display.refuse("not_saved", "disk_full")
    await expect(page.get_by_role("alert").get_by_text("disk")).to_be_visible()

    await display.hang_up()
    await expect(page.locator(".banners").get_by_text("Reconnecting")).to_be_visible()
    await check_accessibility(page)


async def test_a_tap_on_the_top_bar_toggles_fullscreen(party):
    page = await party.display()
    await page.get_by_role("heading", level=1).click()
    await until(page, "Boolean(document.fullscreenElement)")
    await page.get_by_role("heading", level=1).click()
    await until(page, "!document.fullscreenElement")


async def test_the_first_click_brings_the_sound_and_the_second_mutes_it_for_good(party):
    # Whatever a test evaluates counts as a click, so the browser's rule is played back here.
    wants_a_click = """window.AudioContext = class extends AudioContext {
      constructor() { super(); this.suspend(); }
    }"""
    page = await party.display(script=wants_a_click)
    await button(page, "Click for sound").click()
    await button(page, "Mute").click()
    await page.reload()
    await expect(button(page, "Turn the sound on")).to_be_visible()
