"""How long a room stands still when its server fails: python -m benchmarks.failover

Each trial starts scripts/cluster.py afresh, seats four players through nginx, and starts a round.
"""

import asyncio
import os
import random
import re
import signal
import sys
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

import aiohttp
import click

from benchmarks.failover_player import Player

_SCRIPT = Path(__file__).resolve().parent.parent / "scripts" / "cluster.py"
_LONGEST_CYCLE = 2.5
"""Pings and polls come round in this time, and a fault should fall anywhere in it."""


class Process(NamedTuple):
    url: str
    pid: int


class Scene(NamedTuple):
    code: str
    players: list[Player]
    holder: Process
    other: Process


@asynccontextmanager
async def cluster() -> AsyncIterator[dict[str, Process]]:
    script = await asyncio.create_subprocess_exec(
        sys.executable, _SCRIPT, "--port", "0", stdout=asyncio.subprocess.PIPE
    )
    assert script.stdout
    try:
        listing = (await script.stdout.readuntil(b"Ctrl+C")).decode()
        rows = re.findall(r"(\S+) +port (\d+) +process (\d+)", listing)
        yield {name: Process(f"http://127.0.0.1:{port}", int(pid)) for name, port, pid in rows}
    finally:
        script.terminate()
        await script.wait()


@asynccontextmanager
async def round_in_play() -> AsyncIterator[Scene]:
    async with cluster() as running, AsyncExitStack() as seated:
        url, first, second = running["nginx"].url, running["server-1"], running["server-2"]
        async with aiohttp.request("POST", f"{url}/rooms") as response:
            code = (await response.json())["code"]
        names = ["Ada", "Bo", "Cy", "Di"]
        players = [await seated.enter_async_context(Player(url, code, name)) for name in names]
        await players[0].send({"type": "start"})
        await players[0].until(lambda: players[0].room["step"])
        async with aiohttp.request("GET", f"{first.url}/metrics") as response:
            is_on_first = "domino_party_rooms 1" in await response.text()
        await asyncio.sleep(random.uniform(0, _LONGEST_CYCLE))
        yield Scene(code, players, *((first, second) if is_on_first else (second, first)))


async def everyone_is_back(fault: signal.Signals, scene: Scene) -> None:
    os.kill(scene.holder.pid, fault)
    for player in scene.players:
        await player.until(partial(lambda it: it.connections > 1, player))


async def loser_lets_go(scene: Scene) -> None:
    async with aiohttp.request("POST", f"{scene.other.url}/r/{scene.code}/link"):
        for player in scene.players:
            await player.until(partial(lambda it: it.drops, player))


Trial = Callable[[Scene], Awaitable[None]]
TRIALS: dict[str, Trial] = {
    "kill -9: all four are back": partial(everyone_is_back, signal.SIGKILL),
    "SIGTERM: all four are back": partial(everyone_is_back, signal.SIGTERM),
    "frozen: all four are back": partial(everyone_is_back, signal.SIGSTOP),
    "idle room taken: all four are closed": loser_lets_go,
}


async def seconds_for(trial: Trial) -> float:
    async with round_in_play() as scene:
        start = time.perf_counter()
        await trial(scene)
        return time.perf_counter() - start


@click.command(help=__doc__)
@click.option("--trials", default=10, show_default=True, type=click.IntRange(1))
def main(trials: int) -> None:
    seconds: dict[str, list[float]] = {name: [] for name in TRIALS}
    with click.progressbar(list(TRIALS) * trials, file=sys.stderr) as names:
        for name in names:
            seconds[name].append(asyncio.run(seconds_for(TRIALS[name])))
    for name, times in seconds.items():
        click.echo(f"{name:38} median {median(times):.2f} s, worst {max(times):.2f} s")


if __name__ == "__main__":
    main()
