"""What a phone has to do between its turns, on staged snapshots and a clock that the test turns."""

import json

from playwright.async_api import expect

from tests.support.pages import button, check_accessibility, tiles
from tests.support.snapshots import ONE_DEVICE, RULES, SETTINGS, players
from tests.support.staged import ADA, ADAS_TURN, HAND, PLAYS, StagedPhone, screen

BOS_TURN = ADAS_TURN | {"turn": 2}
WAITING = ADA | {"plays": []}
DEAL = {"kind": "deal", "player": 2, "forced": False}
PARTY = RULES | {"game": "party", "rounds": 4}
NAMES = ["{}-{}".format(*tile) for tile in HAND]
PLAY_5_0 = {"type": "play", "tile": [5, 0], "end": "left"}


async def waiting(party, room=BOS_TURN, you=WAITING, **options):
    stage = await StagedPhone(party).open(room, you, **options)
    await expect(stage.page.locator(".game")).to_be_visible()
    return stage


async def stop_clock(page):
    await page.clock.install(time=0)
    await page.clock.pause_at(3600)


async def order_on(page):
    return await tiles(page).evaluate_all("(all) => all.map((node) => node.ariaLabel.slice(0, 3))")


async def centre_of(locator):
    box = await locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


async def swipe(page, start, end, steps=6):
    finger = await page.context.new_cdp_session(page)
    for step in range(steps + 1):
        point = {axis: start[axis] + (end[axis] - start[axis]) * step / steps for axis in start}
        kind = "touchMove" if step else "touchStart"
        await finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    await finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


async def reload(stage):
    await stage.page.reload()
    while (await stage.heard())["type"] != "join":
        pass
    await stage.show()


async def test_a_tile_picked_ahead_is_played_only_if_it_fits_one_way(party):
    stage = await waiting(party)
    page = stage.page
    await expect(button(page, "3-1")).to_have_accessible_name("3-1, would fit now")
    await expect(button(page, "6-2")).to_have_accessible_name("6-2")
    await expect(page.locator(".slot.fits")).to_have_count(0)
    await stop_clock(page)

    async def pick(name):
        await stage.step({"plays": []}, turn=2, ends=BOS_TURN["ends"])
        await button(page, name).click()
        await expect(button(page, name)).to_have_accessible_name(f"{name}, picked for your turn")

    async def moves_on_turn(plays=PLAYS, **room):
        before = len(stage.sent)
        await stage.step({"plays": plays}, turn=1, **room)
        await page.clock.run_for(1000)
        await stage.show()
        return [{key: move[key] for key in PLAY_5_0} for move in stage.sent[before:]]

    await pick("6-2")
    assert await moves_on_turn() == []
    await expect(page.get_by_role("alert")).to_have_text("Your pick, 6-2, didn’t fit.")
    await pick("5-3")
    assert await moves_on_turn() == []
    await expect(page.get_by_role("alert")).to_contain_text("more than one way")

    both_ends = [{"tile": [5, 0], "end": end} for end in ("left", "right")]
    fives = {"left": 5, "right": 5}
    await pick("5-0")
    assert await moves_on_turn(both_ends, ends=fives) == [PLAY_5_0]
    await pick("5-0")
    assert await moves_on_turn([both_ends[0], both_ends[1] | {"points": 5}], ends=fives) == []

    await pick("5-0")
    await stage.step(last=DEAL)
    assert await moves_on_turn(last=BOS_TURN["last"]) == []

    await pick("5-0")
    assert await moves_on_turn([], paused=True) == []
    assert await moves_on_turn(paused=False) == [PLAY_5_0]

    await pick("5-0")
    await stage.step({"plays": PLAYS}, turn=1)
    await button(page, "5-0").click()  # It was meant to take the pick back.
    assert await moves_on_turn() == []
    assert len(stage.sent) == 3


async def test_a_pick_waits_to_be_confirmed_and_a_shared_phone_makes_none(party):
    stage = await waiting(party, storage={"prefs": {"confirm": True}})
    page = stage.page
    await button(page, "5-0").click()
    await check_accessibility(page)
    await stage.step({"plays": PLAYS}, turn=1)
    await expect(button(page, "5-0")).to_have_accessible_name("5-0, picked up")
    assert len(stage.sent) == 1

    await stage.step({"plays": [], "places": [1, 3]}, turn=2)
    await button(page, "I’m Ada").click()
    await button(page, "3-1").click()
    await expect(page.get_by_role("alert")).to_have_text("It’s Bo’s turn.")


async def test_a_hand_stays_as_it_was_arranged_and_no_tile_is_stored(party):
    stage = await waiting(party)
    page = stage.page
    await swipe(page, await centre_of(button(page, "4-4")), await centre_of(button(page, "5-0")))
    arranged = [*NAMES[1:5], "4-4", *NAMES[5:]]
    await expect(tiles(page).nth(4)).to_have_accessible_name("4-4")
    assert await order_on(page) == arranged

    await button(page, "2-1").hover()
    await page.mouse.down()
    await page.mouse.move(**await centre_of(button(page, "0-0")), steps=3)
    await page.mouse.up()
    await button(page, "2-1").press("Shift+ArrowRight")
    await expect(page.get_by_text("2-1 is now 2 of 7.")).to_be_attached()
    await expect(button(page, "2-1")).to_be_focused()
    await expect(page.locator(".slot.ahead")).to_have_count(0)

    await stage.step({"hand": [[6, 6], *HAND]})
    arranged = ["0-0", "2-1", *arranged[1:-1], "6-6"]
    assert await order_on(page) == arranged
    await reload(stage)
    await expect(tiles(page)).to_have_count(8)
    assert await order_on(page) == arranged
    stored = await page.evaluate(f"localStorage['domino-party:arranged:{party.code}']")
    assert json.loads(stored) == {"1": {"order": [2, 7, 3, 4, 5, 1, 6, 0]}}

    await stage.step({"id": 3, "hand": HAND})
    assert await order_on(page) == NAMES
    await stage.step({"id": 1, "hand": [[6, 6], [5, 5], *HAND]})
    assert await order_on(page) == [*arranged, "5-5"]
    await stage.step({"hand": HAND}, last=DEAL)
    assert await order_on(page) == NAMES


async def test_a_big_hand_scrolls_under_a_finger_and_a_tap_is_still_a_tap(party):
    stage = await waiting(party, you=WAITING | {"hand": sorted(HAND * 7)}, **screen(320, 568))
    page, tile = stage.page, tiles(stage.page).nth(9)
    before, start = await order_on(page), await centre_of(tile)
    await swipe(page, start, start | {"x": start["x"] + 5})
    await expect(tile).to_contain_class("ahead")
    await swipe(page, start, start | {"y": start["y"] - 90})
    await expect(page.locator(".more-above")).to_be_visible()
    assert await order_on(page) == before


async def test_reactions_are_paced_and_are_offered_only_when_they_are_allowed(party):
    stage = await waiting(party)
    page = stage.page
    row = page.get_by_role("region", name="Send a reaction")
    await expect(row.get_by_role("button")).to_have_count(6)
    await stop_clock(page)
    tap_eagerly = "(node) => { for (let tap = 0; tap < 9; tap++) node.click(); }"
    await row.get_by_role("button").first.evaluate(tap_eagerly)
    await page.clock.run_for(1200)
    await row.get_by_role("button").last.evaluate(tap_eagerly)
    await stage.show()
    assert [message["feeling"] for message in stage.sent[1:]] == ["laugh"] * 3 + ["fire"]
    stage.say(type="error", code="limit", reason="too_many_reactions", params={}, ref=1)

    await stage.show(rules=RULES | {"partners": True})
    await expect(page.get_by_role("alert")).to_be_empty()
    await expect(row).to_be_hidden()
    await stage.show(phase="lobby")
    await expect(row).to_be_visible()
    await stage.show(settings=SETTINGS | {"reactions": False})
    await expect(row).to_be_hidden()

    await stage.show(**BOS_TURN | {"settings": ONE_DEVICE})
    stage.say(type="reaction", player=2, feeling="wow")
    stage.say(type="reaction", player=None, feeling="clap")
    await expect(page.get_by_role("listitem").first.locator(".feeling")).to_be_visible()
    await expect(page.get_by_role("banner").locator(".feeling")).to_be_visible()


async def test_a_first_round_is_taught_a_line_at_a_time_and_never_again(party):
    stage = await waiting(party, BOS_TURN | {"line": None, "ends": {}})
    page, line = stage.page, stage.page.locator(".lesson p")
    await expect(line).to_contain_text("Lay all your tiles first")
    await stop_clock(page)
    await button(page, "Got it").click()
    await expect(line).to_have_text("First to 100 wins the match.")
    await page.clock.run_for(7000)
    await expect(line).to_be_hidden()

    await stage.step({"can_draw": True}, turn=1, settings=SETTINGS | {"forced_moves": True})
    await expect(line).to_contain_text("When nothing fits, you draw")
    await expect(page.locator(".status p")).to_contain_text("Drawing for you")
    await button(page, "Draw").click()
    assert await stage.heard() == {"type": "draw", "step": 6}
    await stage.step()
    stage.refuse("stale")
    await stage.show()
    await expect(page.get_by_role("alert")).to_be_empty()

    result = {"kind": "blocked", "winner": None, "points": 0, "hands": [], "working": []}
    await stage.step({"can_draw": False}, phase="round_over", turn=None, result=result)
    await stage.step(phase="playing", turn=2, result=None, line=BOS_TURN["line"], round=2)
    # To a stopped clock these steps are a rush, whose drawing waits a moment.
    await page.clock.run_for(150)
    await expect(line).to_be_hidden()
    await stage.step(rules=PARTY)
    await page.clock.run_for(150)
    await expect(line).to_contain_text("Shed your pips")


async def test_the_last_round_and_the_last_lap_are_announced_and_the_turns_stay_true(party):
    table = players(4, {1: {"score": 3, "rank": 2}, 2: {"score": 5, "rank": 1}})
    last_round = {"rules": PARTY, "round": 4, "doubled": True, "players": table}
    stage = await waiting(party, BOS_TURN | last_round)
    page, event, bar = stage.page, stage.page.locator(".event"), stage.page.locator(".move-bar")
    await expect(event).to_have_text("Last round: double points!")
    await expect(page.locator(".standing")).to_have_text("2nd3 ptsRound 4 of 4×2")
    await stage.step(rules=PARTY | {"rounds": 1}, round=1)
    await expect(event).to_be_hidden()
    await expect(page.locator(".standing")).to_have_text("2nd3 ptsRound 1 of 1×2")

    await stage.step(turn=4, last_lap=[4, 1])
    await expect(event).to_have_text("Last lap!")
    await expect(bar).to_contain_text("You’re next!")
    await stage.show(last_lap=[4])
    await expect(bar).to_contain_text("No more turns for you")
    await button(page, "5-0").click()
    await expect(page.get_by_role("alert")).to_contain_text("last turn")
    await stage.show({"hand": []}, players=players(4, {1: {"tiles": 0}}))
    await expect(page.get_by_text("You laid every tile!")).to_be_visible()


async def test_a_character_is_changed_in_the_menu(party):
    page = await party.phone("Ada")
    await button(page, "Menu").click()
    await button(page.get_by_role("dialog"), "Change character").click()
    await page.get_by_role("dialog").get_by_role("radio").nth(7).click()
    await party.host.until(lambda room: room["players"][0]["badge"] == 7)
    await expect(page.get_by_role("dialog")).to_have_count(0)


async def test_a_rush_of_moves_is_not_drawn_one_by_one_but_a_turn_never_waits(party):
    stage = await StagedPhone(party).open()
    await stop_clock(stage.page)
    on_move = stage.page.locator(".rivals .on-move")
    for turn in (3, 2, 3, 3):
        await stage.step(turn=turn)
    await expect(on_move).to_have_attribute("data-player", "2")
    await stage.page.clock.run_for(150)
    await expect(on_move).to_have_attribute("data-player", "3")
    await stage.step(turn=2)
    await stage.step(turn=1)
    await expect(on_move).to_have_count(0)
