"""A client that knows only the public protocol."""

import asyncio

import aiohttp

PATIENCE = 30


async def open_room(server_url, **rules):
    """A new room's code and key."""
    async with aiohttp.request("POST", f"{server_url}/rooms", json=rules) as response:
        body = await response.json()
    assert response.status == 201, body
    return body["code"], body["key"]


def simplest_move(snapshot):
    """The first legal move, or None off turn."""
    you, step = snapshot["you"], snapshot["room"]["step"]
    if not you:
        return None
    if you["plays"]:
        play = you["plays"][0]
        return {"type": "play", "step": step, "tile": play["tile"], "end": play["end"]}
    if you["can_draw"] or you["can_pass"]:
        return {"type": "draw" if you["can_draw"] else "pass", "step": step}
    return None


class Bot:
    """`room` and `you` are the newest snapshot's, and `messages` is all that it has heard.

    While `plays` is true it makes its moves by itself.
    """

    def __init__(self, server_url, code, *, address=None):
        self.url = f"{server_url}/r/{code}/ws"
        self.headers = {"X-Forwarded-For": address} if address else {}
        self.messages = []
        self.snapshot = self.room = self.you = self.id = self.token = None
        self.plays = False
        self._session = None
        self._news = asyncio.Condition()

    async def join(self, name=None):
        """Take a place, or with no name return to it."""
        greeting = {"name": name} if name else {"token": self.token}
        return await self._connect("join", **greeting)

    async def watch(self, key=None):
        return await self._connect("watch", key=key)

    async def send(self, kind, **fields):
        await self._socket.send_json({"type": kind, **fields})

    async def ask(self, kind, **fields):
        """Send, wait until the server has dealt with it, and fail if it was refused."""
        heard = len(self.messages)
        await self.send(kind, **fields)
        await self.send("ping")
        await self.until(lambda _: {"type": "pong"} in self.messages[heard:])
        errors = [message for message in self.messages[heard:] if message["type"] == "error"]
        assert not errors, errors

    async def move(self):
        """Wait for its turn, make one move, and wait for that to show."""
        await self.until(lambda _: simplest_move(self.snapshot))
        move = simplest_move(self.snapshot)
        await self._socket.send_json(move)
        await self.until(lambda room: room["step"] > move["step"])

    async def keep_playing(self):
        self.plays = True
        await self._answer()

    async def until(self, condition):
        """Wait until `condition(room)` holds, and return that room."""
        try:
            async with asyncio.timeout(PATIENCE), self._news:
                await self._news.wait_for(lambda: self.room and condition(self.room))
        except TimeoutError:
            raise AssertionError(f"Waited in vain. Last heard: {self.messages[-2:]}") from None
        return self.room

    async def close(self):
        if self._session:
            self._reader.cancel()
            await self._session.close()
            self._session = None

    async def _connect(self, kind, **fields):
        await self.close()
        self.room = None
        self._session = aiohttp.ClientSession(headers=self.headers)
        self._socket = await self._session.ws_connect(self.url)
        self._reader = asyncio.create_task(self._read())
        await self.send(kind, **fields)
        await self.until(lambda _: True)
        return self

    async def _read(self):
        async for frame in self._socket:
            message = frame.json()
            self.messages.append(message)
            if message["type"] == "welcome":
                self.id, self.token = message["player"], message["token"]
            elif message["type"] == "snapshot":
                self.snapshot, self.room, self.you = message, message["room"], message["you"]
                await self._answer()
            async with self._news:
                self._news.notify_all()

    async def _answer(self):
        if self.plays and (move := simplest_move(self.snapshot)):
            await self._socket.send_json(move)
