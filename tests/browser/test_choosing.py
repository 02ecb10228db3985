"""Choosing a character at the door, and a game in the lobby."""

from playwright.async_api import expect

from tests.support.pages import button, check_accessibility, join, snapshot_of
from tests.support.panels import SMALL_PHONE, names, open_panel, option, press_with_remote
from tests.support.party import TV
from tests.support.snapshots import RULES, gathered, room_of, you_of
from tests.support.staged import StagedDisplay, StagedPhone, screen

FOX, OCTOPUS = 4, 5
TWO_ROUNDS = {"rules:host": {"game": "party", "rounds": 2}}


def characters(page):
    return page.get_by_role("radio")


async def test_a_child_joins_by_taps_alone_and_the_name_follows_the_character(party):
    child = await party.phone(**SMALL_PHONE)
    fox, octopus = [await characters(child).nth(each).text_content() for each in (FOX, OCTOPUS)]
    await party.bot(fox)

    await characters(child).nth(FOX).tap()
    await check_accessibility(child)
    await button(child, "Join").tap()
    room = await party.host.until(lambda room: len(room["players"]) == 2)
    assert (names(room)[1], room["players"][1]["badge"]) == (f"{fox} 2", FOX)

    await button(child, "Change character").tap()
    await expect(characters(child).first).to_be_disabled()
    await characters(child).nth(OCTOPUS).tap()
    room = await party.host.until(lambda room: names(room)[1] == octopus)
    assert room["players"][1]["badge"] == OCTOPUS


async def test_of_two_who_pick_one_character_the_slower_picks_again(party):
    phone = await StagedPhone(party).open(room_of(gathered(0)), None)
    page, fox = phone.page, characters(phone.page).nth(FOX)
    name = await fox.text_content()
    await fox.tap()
    await fox.tap()
    assert {"name": name, "badge": FOX, "unique": True}.items() <= (await phone.heard()).items()

    await phone.push(room_of(gathered(1), {1: {"name": name, "badge": FOX}}))
    phone.refuse("name_taken", player=1, name=name)
    await expect(page.get_by_text("Someone else has that character")).to_be_visible()
    await expect(fox).to_be_disabled()

    await page.get_by_role("textbox").fill("Mia")
    await characters(page).nth(OCTOPUS).tap()
    await button(page, "Join").tap()
    assert {"name": "Mia", "badge": OCTOPUS}.items() <= (await phone.heard()).items()


async def test_another_card_takes_back_forced_moves_only_if_a_card_gave_them(party):
    panel = await open_panel(await party.display(), "Host")
    await press_with_remote(panel.get_by_role("tab", name="Game"))

    async def forced_after(card):
        await press_with_remote(option(panel, card))
        await expect(option(panel, card)).to_be_checked()
        await party.host.ask("ping")
        return party.host.room["settings"]["forced_moves"]

    assert [await forced_after(card) for card in ("Party", "Block")] == [True, False]
    await party.host.ask("set_settings", forced_moves=True)
    assert [await forced_after(card) for card in ("Party", "Block")] == [True, True]


async def test_a_room_starts_from_its_first_hosts_last_choice_and_only_once(party):
    ada = await party.phone("Ada", storage=TWO_ROUNDS)
    room = await party.host.until(lambda room: room["settings"]["forced_moves"])
    assert (room["rules"]["game"], room["rules"]["rounds"]) == ("party", 2)

    await party.host.ask("set_rules", game="draw")
    await ada.reload()
    await expect(ada.get_by_role("heading", name="Classic draw")).to_be_visible()
    await button(ada, "Add a computer").tap()
    await button(ada, "Easy").tap()
    assert (await party.host.until(lambda room: room.get("can_deal")))["rules"] == RULES


async def test_a_last_choice_leaves_a_programs_rules_alone(open_party):
    party = await open_party(target=50)
    ada = await party.phone(storage=TWO_ROUNDS)
    await join(ada, "Ada")
    await party.bot("Bo", plays=False)
    await button(ada, "Start").tap()
    assert (await snapshot_of(ada, 1))["room"]["rules"] == RULES | {"target": 50}


async def test_the_display_offers_party_from_six_and_keeps_a_quick_game_for_its_next_room(party):
    tv = await StagedDisplay(party).open()
    await tv.show(room_of(gathered(5)))
    await expect(tv.page.locator(".guest [data-player] .character")).to_have_count(5)
    await expect(button(tv.page, "Big table")).to_have_count(0)
    await expect(button(tv.page, "Quick game of Party")).to_be_visible()
    await tv.show(room_of(gathered(6)))
    # 42 tiles at 5 s, 16 draws and passes at 2.5 s, and 8 s to the next deal.
    await expect(button(tv.page, "Big table")).to_contain_text("about 15 min")
    await expect(button(tv.page, "Quick game")).to_contain_text("about 4 min")

    await press_with_remote(button(tv.page, "Quick game"))
    chosen = [await tv.heard(), await tv.heard()]
    assert {"game": "party", "rounds": 1}.items() <= chosen[0].items()
    assert chosen[1] == {"type": "set_settings", "forced_moves": True}

    kept = await tv.page.evaluate("JSON.parse(localStorage['domino-party:rules:host'])")
    later = await party.devices.open(f"{party.origin}/table", storage={"rules:host": kept}, **TV)
    await expect(button(later, "Quick game")).to_have_attribute("aria-pressed", "true")


async def test_a_lobby_of_twelve_fits_a_small_phone(party):
    lobby = gathered(12)
    phone = await StagedPhone(party).open(room_of(lobby), you_of(lobby, 1), **SMALL_PHONE)
    guests = phone.page.locator(".guests li")
    await expect(guests).to_have_count(12)
    for part in (guests.first, guests.last, button(phone.page, "Start")):
        await expect(part).to_be_in_viewport(ratio=0.99)


async def test_a_queue_leaves_every_name_in_sight_on_the_hosts_phone(party):
    lobby = gathered(6, game="dominican")
    phone = await StagedPhone(party).open(room_of(lobby), you_of(lobby, 1), **screen(390, 750))
    await expect(phone.page.locator(".guests small").last).to_be_in_viewport(ratio=0.99)
