"""The two ways to reach a room. Each runs until it is cut, and says no goodbye when cancelled."""

import asyncio
import json
from contextlib import asynccontextmanager

import aiohttp

CUT = (aiohttp.ClientError, OSError, TimeoutError)


async def over_websocket(http, url, outbox, hear):
    socket = await http.ws_connect(f"{url}/ws")

    async def send(data):
        await (socket.send_bytes if isinstance(data, bytes) else socket.send_str)(data)

    try:
        async with _sending(outbox, send):
            async for frame in socket:
                if frame.type is aiohttp.WSMsgType.TEXT:
                    await hear(frame.data)
    finally:
        await http.close()  # First, so that no close frame gets out.
        await socket.close()


async def over_http(http, url, outbox, hear):
    async with http.post(f"{url}/link") as response:
        link = {"X-Link": (await response.json())["link"]}

    async def send(data):
        (await http.post(f"{url}/send", data=data, headers=link)).release()

    async with _sending(outbox, send):
        batch = {"next": 0, "closed": None}
        while not batch["closed"]:
            async with http.get(f"{url}/poll?after={batch['next']}", headers=link) as response:
                batch = await response.json()
            for message in batch["messages"]:
                await hear(json.dumps(message, separators=(",", ":")))


@asynccontextmanager
async def _sending(outbox, send):
    async def pump():
        while True:
            await send(await outbox.get())

    async with asyncio.TaskGroup() as tasks:
        pumping = tasks.create_task(pump())
        yield
        pumping.cancel()
