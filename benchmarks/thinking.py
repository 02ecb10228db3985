"""Whether Masters' thinking delays other rooms: python -m benchmarks.thinking

Against a real server on loopback, two people time how long each move takes to reach the other.
Rooms full of Masters are paused and resumed in turn, so both cases meet the same machine.
"""

import asyncio
import socket
import sys
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from statistics import quantiles
from subprocess import DEVNULL
from typing import Any

import aiohttp
import click

MASTERS_IN_A_ROOM = 3
SPELLS = 5
BETWEEN_MOVES = 0.01
SETTLING = 1.2
"""Long enough for the Masters of a paused room to finish the thought that they had begun."""


class Person:
    def __init__(self, connection: aiohttp.ClientWebSocketResponse) -> None:
        self._connection = connection
        self._snapshot: dict[str, Any] = {}
        self.computer_plays = 0

    @property
    def step(self) -> int:
        return int(self._snapshot["room"]["step"]) if self._snapshot else -1

    async def send(self, kind: str, **fields: object) -> None:
        await self._connection.send_json({"type": kind, **fields})

    async def reach(self, step: int) -> None:
        while self.step < step:
            await self._hear()

    async def move(self) -> bool:
        """Whether there was a move to make."""
        you = self._snapshot["you"]
        if you["plays"]:
            play = you["plays"][0]
            await self.send("play", step=self.step, tile=play["tile"], end=play["end"])
        elif you["can_draw"] or you["can_pass"]:
            await self.send("draw" if you["can_draw"] else "pass", step=self.step)
        else:
            return False
        return True

    async def keep_playing(self) -> None:
        while True:
            before = self.step
            await self._hear()
            last = self._snapshot["room"]["last"]
            if self.step > before and last["kind"] == "play":
                self.computer_plays += last["player"] != self._snapshot["you"]["id"]
            await self.move()

    async def _hear(self) -> None:
        message = await self._connection.receive_json()
        if message["type"] == "snapshot":
            self._snapshot = message


@asynccontextmanager
async def real_server() -> AsyncIterator[aiohttp.ClientSession]:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    flags = f"--host 127.0.0.1 --port {port} --no-open --store memory --rate-limit 0"
    pace = "--computer-delay 0 --deal-countdown 0"
    server = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "domino_party", *f"{flags} {pace}".split(), stdout=DEVNULL
    )
    try:
        async with aiohttp.ClientSession(f"http://127.0.0.1:{port}") as http:
            while not await serves(http):  # noqa: ASYNC110 - another process sets no event
                await asyncio.sleep(0.1)
            yield http
    finally:
        server.terminate()
        await server.wait()


async def serves(http: aiohttp.ClientSession) -> bool:
    try:
        async with http.get("/healthz") as answer:
            return answer.ok
    except aiohttp.ClientConnectionError:
        return False


async def start_room(http: aiohttp.ClientSession, people: int, masters: int) -> list[Person]:
    async with http.post("/rooms", json={"target": 500}) as answer:
        code = (await answer.json())["code"]
    seated = [Person(await http.ws_connect(f"/r/{code}/ws")) for _ in range(people)]
    for number, person in enumerate(seated):
        await person.send("join", name=f"Person {number}")
        await person.reach(0)
    for _ in range(masters):
        await seated[0].send("add_computer", level="master")
    await seated[0].send("start")
    for person in seated:
        await person.reach(1)
    return seated


async def time_moves(first: Person, second: Person, moves: int) -> list[float]:
    times: list[float] = []
    while len(times) < moves:
        await asyncio.sleep(BETWEEN_MOVES)
        step, began = first.step + 1, time.perf_counter()
        other = second if await first.move() else first if await second.move() else None
        if other:
            await other.reach(step)
            times.append(1000 * (time.perf_counter() - began))
        await first.reach(step)
        await second.reach(step)
    return times


async def compare(rooms: int, moves: int) -> None:
    times: dict[bool, list[float]] = {False: [], True: []}
    async with asyncio.timeout(120 + moves), real_server() as http:
        first, second = await start_room(http, 2, 0)
        hosts = [(await start_room(http, 1, MASTERS_IN_A_ROOM))[0] for _ in range(rooms)]
        playing = [asyncio.create_task(host.keep_playing()) for host in hosts]
        await asyncio.sleep(SETTLING)
        for paused in [True, False] * SPELLS:
            for host in hosts:
                await host.send("pause", paused=paused)
            await asyncio.sleep(SETTLING)
            times[paused] += await time_moves(first, second, moves // SPELLS)
        for task in playing:
            task.cancel()

    click.echo(f"Masters in {rooms} rooms laid {sum(h.computer_plays for h in hosts)} tiles.")
    for name, percent in [("median", 50), ("95th percentile", 95)]:
        idle, busy = (quantiles(times[paused], n=100)[percent - 1] for paused in (True, False))
        click.echo(f"{name}: idle {idle:.2f} ms, thinking {busy:.2f} ms, ratio {busy / idle:.2f}")


@click.command(help=__doc__)
@click.option("--rooms", default=8, type=click.IntRange(1, 50), help="How many rooms of Masters.")
@click.option("--moves", default=1000, type=click.IntRange(100), help="Moves timed in each case.")
def main(rooms: int, moves: int) -> None:
    asyncio.run(compare(rooms, moves))


if __name__ == "__main__":
    main()
