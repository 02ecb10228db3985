"""The first release's own server and pages give way to today's in the middle of a round."""

from playwright.async_api import expect

from tests.support.modules import build_of
from tests.support.pages import button, snapshot_of, tiles
from tests.support.party import Party, party_server
from tests.support.release import unpack_release


async def test_pages_left_open_on_the_first_release_reload_into_their_game(devices, tmp_path):
    release = unpack_release(tmp_path / "release")
    with party_server("--store", tmp_path / "games.sqlite", cwd=release) as server:
        party, old_build = Party(server, devices), build_of(server)
        display = await devices.open(f"{party.origin}/table")
        await party.enter((await snapshot_of(display))["room"]["code"])
        phones = [await party.phone("Ada"), await party.phone("Bo", websockets=False)]
        await button(display, "Start").click()
        room = await party.play(until=lambda room: room["step"] > 2)
        hands = [(await snapshot_of(phone, room["step"]))["you"]["hand"] for phone in phones]

        server.kill()
        server.cwd = None
        server.start()
        build = build_of(server)
        assert build != old_build
        for page in (display, *phones):
            await expect(page.locator("html")).to_have_attribute("data-build", build)
        assert (await snapshot_of(display))["room"]["line"] == room["line"]
        await expect(button(display, "Host")).to_be_visible()
        for phone, hand in zip(phones, hands, strict=True):
            assert (await snapshot_of(phone))["you"]["hand"] == hand
            await expect(tiles(phone)).to_have_count(len(hand))
        await party.host.watch()
        await party.play(until=lambda now: now["step"] > room["step"] + 1)
        await party.close()
    # An old page may still have been fetching its files.
    devices.errors[:] = [error for error in devices.errors if old_build not in str(error)]
