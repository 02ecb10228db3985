import socket
from ipaddress import IPv4Address

import pytest
from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer
from yarl import URL

from domino_party.live.services import Services
from domino_party.party.waits import Pacing
from domino_party.rooms import Rooms
from domino_party.shuffler import SystemShuffler
from domino_party.store.memory import MemoryStore
from domino_party.web.app import create_app
from domino_party.web.assets import Assets
from domino_party.web.carriers import heartbeat, long_poll, session
from domino_party.web.limits import Limits
from domino_party.web.network.addresses import Interface
from domino_party.web.site import SITE, Site
from domino_party.web.sockets.entrance import HTTP_OPTIONS, Entrance
from tests.support.room import FirstPlayThinker

WIFI = Interface("wlan0", IPv4Address("192.168.1.20"), 24)


class GatedServer(TestServer):
    """Behind the same entrance as the command's."""

    async def start_server(self, **_):
        self.runner = web.AppRunner(self.app, shutdown_timeout=0.01, **HTTP_OPTIONS)
        await self.runner.setup()
        listener = socket.create_server((self.host, 0))
        self.port = listener.getsockname()[1]
        self._root = URL.build(scheme="http", host=self.host, port=self.port)
        self._entrance = Entrance(listener, self.runner.server, self.app[SITE])
        self._entrance.open()

    async def close(self):
        if not self.closed:
            self._entrance.close()
        await super().close()
        self._entrance.hang_up()


@pytest.fixture(scope="session")
def assets():
    return Assets()


@pytest.fixture
async def serve(assets, monkeypatch):
    """The app in this process, with a made-up network. No limit refills and nothing times out."""
    monkeypatch.setattr(heartbeat, "BEAT_SECONDS", 3600)
    monkeypatch.setattr(long_poll, "HOLD_SECONDS", 3600)
    monkeypatch.setattr(long_poll, "FAR_WAIT_SECONDS", 3600)
    monkeypatch.setattr(session, "FAR_SECONDS", 3600)
    started = []

    async def serve(**options):
        rooms = Rooms(Services(MemoryStore(), FirstPlayThinker(), Pacing(), SystemShuffler()))
        defaults = {"limits": Limits(20, lambda: 0), "port": 8000, "interfaces": lambda: [WIFI]}
        site = Site(rooms, assets, **defaults | options)
        client = TestClient(GatedServer(create_app(site)))
        await client.start_server()
        client.site = site
        opened = await client.post("/rooms", headers={"Authorization": f"Bearer {site.password}"})
        client.code, client.key = (await opened.json()).values()
        client.room = f"/r/{client.code}"
        started.append(client)
        return client

    yield serve
    for client in started:
        client.site.rooms.close()
        client.site.reviewer.close()
        await client.close()


@pytest.fixture
async def client(serve):
    return await serve()
