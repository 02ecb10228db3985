from contextlib import AsyncExitStack

import pytest
from playwright.async_api import async_playwright

from tests.hosting.cluster import Cluster
from tests.support import chromium
from tests.support.party import Devices
from tests.support.redis import Redis


@pytest.fixture
def redis(tmp_path):
    with Redis(tmp_path) as running:
        yield running


@pytest.fixture
def patient():
    """So that a busy machine is not taken for a frozen one, unless a test is about that."""
    return True


@pytest.fixture
async def cluster(tmp_path, redis, patient):
    async with AsyncExitStack() as running:
        yield Cluster(tmp_path, redis, running, patient)


@pytest.fixture
async def devices():
    async with async_playwright() as playwright:
        devices = Devices(await chromium.launch(playwright))
        yield devices
        await devices.close()
