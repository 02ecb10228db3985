"""A real server and a real Chromium, on an insecure origin. Any error on a page fails the test.

    from playwright.async_api import expect
    from tests.support.pages import button, check_accessibility

    async def test_a_round_ends_on_the_display(party):
        display = await party.display()
        ada = await party.phone("Ada")
        await party.bot("Bo")
        await button(ada, "Start").click()
        await party.play(until=lambda room: room["result"])
        await check_accessibility(display)

See tests/support/party.py and pages.py for the rest. The browser outlives each test, so the tests
share one event loop, and an async fixture here needs `loop_scope="session"`.
"""

from contextlib import AsyncExitStack
from pathlib import Path

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright, expect

from tests.support import chromium
from tests.support.bot import PATIENCE
from tests.support.party import Devices, Party, party_server
from tests.support.staged import StagedDisplay

expect.set_options(timeout=PATIENCE * 1000)


def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents and pytest_asyncio.is_async_test(item):
            item.add_marker(pytest.mark.asyncio(loop_scope="session"), append=False)


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser():
    async with async_playwright() as playwright:
        browser = await chromium.launch(playwright)
        yield browser
        await browser.close()


@pytest.fixture(scope="session")
def server():
    """Shared by the tests. Its countdowns are too long to run out, and its computers don't wait."""
    with party_server() as running:
        yield running


@pytest_asyncio.fixture(loop_scope="session")
async def devices(browser):
    """`await devices.open(url, **PHONE)` gives a page that belongs to no party."""
    devices = Devices(browser)
    yield devices
    await devices.close()


@pytest_asyncio.fixture(loop_scope="session")
async def open_party(request, devices):
    """`await open_party(game="fives")` opens a room with those rules.

    With flags, as in `open_party("--away-grace", 0)`, it gets a server of its own, which the test
    may kill and start again.
    """
    async with AsyncExitStack() as stack:

        async def open_party(*flags, **rules):
            own = flags and stack.enter_context(party_server(*flags))
            party = Party(own or request.getfixturevalue("server"), devices)
            stack.push_async_callback(party.close)
            return await party.open(**rules)

        yield open_party


@pytest_asyncio.fixture(loop_scope="session")
async def party(open_party):
    """An empty room with the default rules."""
    return await open_party()


@pytest_asyncio.fixture(scope="module", loop_scope="session")
async def tv(browser, server):
    """A staged display at 720p, shared by those of a file's tests that only show it rooms."""
    party = await Party(server, Devices(browser)).open()
    yield await StagedDisplay(party).open()
    await party.close()
    await party.devices.close()
