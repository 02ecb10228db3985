"""Living with what real browsers lack: a wake lock, storage, or youth."""

import pytest
from playwright.async_api import expect

from tests.support.modules import open_modules
from tests.support.pages import until
from tests.support.party import PHONE

SHOW = """(shown) => {
  Object.defineProperty(document, 'hidden', { value: !shown, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
}"""
WAKE_LOCK = """
  window.locks = 0;
  navigator.wakeLock = { request: async () => (locks += 1, { release: () => { locks -= 1; } }) };
"""
NO_STORAGE = """
  Object.defineProperty(window, 'localStorage', { get() { throw new Error('Blocked'); } });
"""
VIDEO = "document.querySelector('video')"


async def test_on_plain_http_an_unseen_video_plays_for_as_long_as_the_game_does(party):
    phone = await party.phone("Ada")
    await party.bot("Bo", plays=False)
    await party.start()
    await until(phone, f"{VIDEO} && {VIDEO}.currentTime > 0")
    assert await phone.evaluate(f"[{VIDEO}.offsetWidth === innerWidth, {VIDEO}.muted]") == [
        True,
        True,
    ]
    await phone.evaluate(f"{VIDEO}.currentTime = 3.1")
    await until(phone, f"{VIDEO}.currentTime < 3 && !{VIDEO}.paused")
    for shown in (False, True):
        await phone.evaluate(SHOW, shown)
        assert await phone.evaluate(f"!{VIDEO}.paused") == shown


async def test_a_wake_lock_is_used_where_there_is_one_and_taken_again_on_return(devices, server):
    page = await open_modules(devices, server, "browser/awake.js", script=WAKE_LOCK)
    await page.evaluate("stayAwake(true)")
    assert await page.evaluate(f"[locks, {VIDEO}]") == [1, None]
    for shown in (False, True):
        await page.evaluate(SHOW, shown)
        assert await page.evaluate("locks") == shown
    await page.evaluate("stayAwake(false)")
    assert await page.evaluate("locks") == 0


async def test_with_storage_blocked_things_are_remembered_while_the_page_lasts(devices, server):
    page = await open_modules(devices, server, "browser/storage.js", script=NO_STORAGE)
    assert await page.evaluate("recall('name', 'nobody')") == "nobody"
    assert await page.evaluate("remember('name', 'Ada'), recall('name')") == "Ada"
    assert await page.evaluate("forget('name'), recall('name', 'nobody')") == "nobody"


@pytest.mark.parametrize("path", ["play", "r/{code}", "r/{code}/table"])
async def test_a_browser_older_than_chromium_68_is_told_so(party, path):
    url = f"{party.origin}/{path.format(code=party.code)}"
    page = await party.devices.open(url, user_agent="Mozilla/5.0 Chrome/63.0.3239.84", **PHONE)
    await expect(page.get_by_text("This browser is too old")).to_be_visible()
