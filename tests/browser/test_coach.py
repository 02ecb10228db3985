"""Replays, reviews and the tile tracker."""

import re

from playwright.async_api import expect

from domino_party.live.tracker import track
from tests.support.pages import button, check_accessibility, snapshot_of
from tests.support.scenes import phone_coach, replayed
from tests.support.scenes.phone_coach import MID_ROUND
from tests.support.snapshots import ONE_DEVICE, as_sent, room_of, sheet_of, you_of
from tests.support.staged import StagedPhone

LATE = re.compile(r"/replay/|/tracker/|/coach/(?!offers)|\.(replay|tracker)\.js")


async def after_a_round(party, *names):
    """Bots play it, and then hand their places to phones."""
    bots = [await party.bot(name) for name in names]
    await party.start()
    await party.host.until(lambda room: room["result"])
    phones = []
    for bot in bots:
        await bot.close()
        phones.append(await party.phone(storage={f"token:{party.code}": bot.token}))
    return phones


def fetched(page):
    return page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")


async def hands_on(page):
    labels = await page.locator(".replay-tiles").evaluate_all("all => all.map((n) => n.ariaLabel)")
    return [re.findall(r"\d+-\d+", label.partition("Can play")[0]) for label in labels]


async def staged(party, moment, *players, **room):
    phone = await StagedPhone(party).open(room_of(moment, **room), you_of(moment, *players))
    await replayed.serving(moment)(phone)
    return phone


async def test_a_review_against_the_computer_outlasts_the_deal_and_gives_way_to_a_turn(open_party):
    party = await open_party(target=500)
    await party.host.send("add_computer", level="easy")
    await party.host.send("set_settings", shared_screen=False)
    [ada] = await after_a_round(party, "Ada")
    seen = await snapshot_of(ada)
    ended, me = seen["room"]["step"], seen["you"]["id"]
    await expect(button(ada, "Review")).to_be_visible()
    assert not [name for name in await fetched(ada) if LATE.search(name)]

    await button(ada, "Review").click()
    await expect(ada.locator(".review-meter")).to_have_attribute("aria-valuenow", "100")
    record = f"{party.server.url}/r/{party.code}/records/{ended}"
    frames = (await (await ada.request.get(f"{record}/frames")).json())["frames"]
    chosen = [at for at, frame in enumerate(frames) if frame["is_choice"]]
    verdicts = [await (await ada.request.get(f"{record}/verdicts/{at}")).json() for at in chosen]
    await expect(ada.locator(".review-dots i")).to_have_count(len(chosen))
    await expect(ada.locator(".review-tip")).to_have_count(sum(map(bool, verdicts)))

    await button(ada, "Round 1").click()
    await button(ada, "Next move").dblclick()
    await party.host.send("deal_now", step=ended)
    await party.host.until(lambda room: room["turn"] == me)
    replay = ada.get_by_role("dialog", name="Round 1")
    await expect(replay.get_by_role("alert")).to_contain_text("Your turn")
    await expect(ada.get_by_role("slider")).to_have_value("2")
    held = [["{}-{}".format(*tile) for tile in hand] for hand in frames[2]["hands"].values()]
    assert await hands_on(ada) == held
    await button(replay, "Back to the game").click()
    await expect(ada.get_by_role("dialog")).to_have_count(0)


async def test_the_host_shows_a_round_on_the_tv_and_can_end_it_after_a_reload(open_party):
    party = await open_party(target=500)
    ada, bo = await after_a_round(party, "Ada", "Bo")
    tv = await party.display()
    await button(ada, "Replay").click()
    await button(ada, "Next move").click()
    await expect(ada.locator(".review-card")).to_have_count(0)
    await button(ada, "Show on TV").click()
    await expect(tv.get_by_role("slider")).to_have_value("1")
    await expect(bo.get_by_text("The game waits while the host shows")).to_be_visible()

    await button(bo, "Watch here").click()
    await tv.keyboard.press("ArrowRight")
    await tv.keyboard.press("ArrowRight")
    for page in (tv, ada, bo):
        await expect(page.get_by_role("slider")).to_have_value("3")
    await expect(bo.get_by_role("slider")).to_be_disabled()
    assert await hands_on(bo) == await hands_on(tv)

    await ada.reload()
    await button(ada, "End replay").click()
    await party.host.until(lambda room: not room.get("paused"))
    for page in (tv, bo):
        await expect(page.get_by_role("dialog")).to_have_count(0)

    await button(tv, "Score sheet").click()
    await button(tv, "Replay round 1").click()
    await expect(tv.get_by_role("slider")).to_have_value("0")
    await party.host.until(lambda room: room.get("showing"))
    await tv.keyboard.press("Escape")
    await party.host.until(lambda room: not room.get("paused"))
    await expect(tv.get_by_role("dialog")).to_have_count(0)


async def test_a_match_with_people_can_still_be_reviewed_once_the_next_is_dealt(open_party):
    party = await open_party(game="party", rounds=1)
    await party.bot("Bo")
    [ada] = await after_a_round(party, "Ada")
    ended = (await snapshot_of(ada))["room"]["step"]
    await expect(button(ada, "Review")).to_be_visible()
    await party.host.send("deal_now", step=ended)
    await snapshot_of(ada, ended + 1)
    await button(ada, "Menu").click()
    await button(ada, "Review last match").click()
    await button(ada, "Round 1").click()
    await button(ada, "Go to the end").click()
    await expect(ada.get_by_role("slider")).to_have_value(str(ended - 1))


async def test_a_better_play_has_its_end_worth_and_reason_and_can_be_seen_on_the_table(party):
    page = await phone_coach.SCENES["coach tip"].stage(party, (390, 844), "en")
    card = page.locator(".review-card")
    await expect(card).to_contain_text(re.compile(r"About \d+ points better\. It would have shed"))
    await expect(page.locator(".replay-caption")).to_have_text("Ada played 1-0 on the blue 1.")
    await expect(page.locator(".replay-better")).to_have_count(1)
    await check_accessibility(page)
    assert "6-3" in (await hands_on(page))[0]
    await card.get_by_role("button", name="Better 6-3 on the orange 6").click()
    await expect(page.locator(".replay-caption")).to_have_text("What if: 6-3 on the orange 6.")
    assert {"6-3", "1-0"} & {*(await hands_on(page))[0]} == {"1-0"}
    await page.go_back()
    await expect(page.get_by_role("dialog")).to_have_accessible_name("Round review")


async def test_a_review_goes_on_after_a_lost_signal_and_praises_only_what_it_judged(party):
    phone = await staged(party, replayed.SOLO, 1, settings=ONE_DEVICE)
    page = phone.page
    await page.route("**/verdicts/*", lambda route: route.abort())
    await button(page, "Review").click()
    await phone.answer("sheet", **sheet_of(replayed.SOLO))
    await expect(page.get_by_text("Can’t reach the game")).to_be_visible()
    await expect(page.get_by_text("Well played")).to_have_count(0)
    waits = iter([202, 202])
    await page.route("**/verdicts/*", lambda route: route.fulfill(status=next(waits, 200), json={}))
    await button(page, "Try again").click()
    await expect(page.get_by_text("Well played")).to_be_visible()
    await expect(page.get_by_text("Choices that held up: 4 of 4")).to_be_visible()


async def test_trains_replay_from_the_rows_that_have_a_record_and_say_they_have_no_review(party):
    moment = replayed.TRAINS
    phone = await staged(party, moment, 1, phase="match_over", settings=ONE_DEVICE)
    page, sheet = phone.page, sheet_of(moment)
    [row] = sheet["rounds"]
    unrecorded = {key: value for key, value in row.items() if key != "record"}
    await button(page, "Menu").click()
    await button(page, "Score sheet").click()
    await phone.answer("sheet", **sheet | {"rounds": [unrecorded, row | {"number": 2}]})
    await expect(button(page, "Replay round")).to_have_accessible_name("Replay round 2")
    await button(page, "Replay round").click()
    await expect(page.locator(".replay-caption")).to_contain_text("Round 2 is dealt")
    await expect(page.locator(".replay .train-list > li")).to_have_count(5)
    await expect(page.get_by_text("The coach can’t judge this game")).to_be_visible()


async def test_a_solo_player_turns_the_tracker_on(open_party):
    party = await open_party(game="block")
    ada = await party.phone("Ada")
    await party.host.send("add_computer", level="easy")
    await party.host.send("set_settings", shared_screen=False)
    await party.start()
    room = await party.host.until(lambda room: room["turn"] in party.phones)
    await snapshot_of(ada, room["step"])
    await expect(button(ada, "Tile tracker")).to_have_count(0)
    await button(ada, "Menu").click()
    await button(ada, "Settings").click()
    await ada.get_by_role("switch", name="Tile tracker").click()
    await ada.keyboard.press("Escape")
    await button(ada, "Tile tracker").click()
    await expect(ada.locator(".tracker-tiles li")).to_have_count(20 if room["line"] else 21)


async def test_a_shared_phones_tracker_gives_away_no_covered_hand(party):
    counted = as_sent(track(MID_ROUND.table))
    phone = await staged(party, MID_ROUND, 1, 2, tracker=counted)
    # The server may still think a hand uncovered when the phone has changed hands.
    await phone.show(you_of(MID_ROUND, 1, 2, uncovered=1))
    await button(phone.page, "Tile tracker").click()
    await expect(phone.page.locator(".tracker-tiles li")).to_have_count(len(counted["unplayed"]))
    await expect(phone.page.get_by_text("Ada has no 3 or 5.")).to_be_attached()
    await check_accessibility(phone.page)
