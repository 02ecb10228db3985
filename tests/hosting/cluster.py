"""Two servers on one Redis behind nginx, and a game that notes every step that its players see."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor

import aiohttp

from benchmarks.failover_player import Player
from scripts.cluster import cluster_site
from tests.support.bot import PATIENCE, open_room, simplest_move
from tests.support.nginx import Nginx
from tests.support.server import Server, free_port

_FLAGS = ("--trusted-proxy", "127.0.0.1", "--deal-countdown", 0, "--away-grace", 600)


async def fetch(url, method="GET", **options):
    """The status and the text."""
    async with aiohttp.request(method, url, **options) as response:
        return response.status, await response.text(errors="replace")


async def eventually(ask):
    """The first true answer, to a question that nothing announces the answer to."""
    async with asyncio.timeout(PATIENCE):
        while not (answer := await ask()):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    return answer


async def metric(server, name):
    _, text = await fetch(f"{server.url}/metrics")
    return float(re.search(f"^domino_party_{name} (.+)", text, re.M)[1])


class Cluster:
    def __init__(self, folder, redis, running, patient):
        self._running = running
        self.servers = [Server("--store", redis.url, *_FLAGS) for _ in range(2)]
        with ThreadPoolExecutor() as side_by_side:
            list(side_by_side.map(running.enter_context, self.servers))
        port = free_port()
        self.url = f"http://127.0.0.1:{port}"
        self.site = cluster_site(port, [server.port for server in self.servers])
        if patient:
            self.site = re.sub(r"(proxy_\w+_timeout) \w+", r"\1 60s", self.site)
        self.nginx = running.enter_context(Nginx(folder, self.site, port))

    async def game(self):
        code, _ = await open_room(self.url)
        seat = self._running.enter_async_context
        game = Game(code, [await seat(_Mover(self.url, code, name)) for name in ("Ada", "Bo")])
        await game.players[0].send({"type": "start"})
        await game.play(5)
        self._running.callback(game.check_history)
        return game

    async def holder(self):
        """The server that runs the only room, and the other."""

        async def settled():
            rooms = [await metric(server, "rooms") for server in self.servers]
            return {(1, 0): self.servers, (0, 1): self.servers[::-1]}.get(tuple(rooms))

        return await eventually(settled)


class _Mover(Player):
    last_step = 0

    async def react(self, message):
        if message["type"] == "snapshot" or message.get("code") == "not_saved":
            await self.move()

    async def move(self):
        if self.snapshots and self.room["step"] < self.last_step:
            move = simplest_move(self.snapshots[-1])
            if move:
                await self.send(move)


class Game:
    def __init__(self, code, players):
        self.code, self.players = code, players

    @property
    def step(self):
        return max(player.room["step"] for player in self.players)

    async def play(self, steps, *, leave_running=0):
        """Returns after `steps`, while the players go on for `leave_running` more."""
        goal = self.step + steps
        for player in self.players:
            player.last_step = goal + leave_running
            await player.move()
        await self.until(lambda player: player.room["step"] >= goal)

    async def until(self, condition):
        for player in self.players:
            await player.until(lambda player=player: condition(player))

    def check_history(self):
        """Nobody was taken back a step, and no step was played in two ways."""
        tables = {}
        for player in self.players:
            steps = [snapshot["room"]["step"] for snapshot in player.snapshots]
            assert steps == sorted(steps)
            hands = {}
            for snapshot in player.snapshots:
                room, hand = snapshot["room"], snapshot["you"]["hand"]
                table = [room[field] for field in ("line", "turn", "boneyard", "last", "result")]
                assert tables.setdefault(room["step"], table) == table
                assert hands.setdefault(room["step"], hand) == hand
