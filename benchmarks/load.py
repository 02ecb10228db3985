"""What rooms cost the server: python -m benchmarks.load rooms (or memory). It needs Linux."""

import asyncio
import gc
import os
import resource
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from random import Random
from statistics import median, quantiles
from typing import NamedTuple

import click
import psutil
import uvloop

from benchmarks.load_screens import PLAYERS, SCREENS, Room, Tally
from benchmarks.report import echo_table
from tests.support.server import Server

THINK_SECONDS = 1, 3
SLOWEST_P99 = 0.05
WARM_UP_ROOMS = 20
OPENED_AT_ONCE = 20
# Past either of these, the latencies say more about the generator than about the server.
BUSIEST_GENERATOR, LATEST_GENERATOR_P99 = 0.8, 0.025
STALL_SECONDS = 60
SAMPLES = 10


class Stage(NamedTuple):
    rooms: int
    moves_a_second: float
    server_share: float
    bytes_a_room: float
    p50: float
    p99: float
    generator_share: float
    generator_strained: bool
    faults: int

    @property
    def cpu_a_move(self) -> float:
        return self.server_share / self.moves_a_second

    @property
    def carried(self) -> bool:
        return self.p99 < SLOWEST_P99 and not self.faults


@contextmanager
def pinned_server(store: str, *flags: object) -> Iterator[tuple[int, psutil.Process]]:
    """The server and all its threads get one core, and this process the others."""
    first, *others = cores = sorted(os.sched_getaffinity(0))
    with tempfile.TemporaryDirectory() as folder:
        where = f"{folder}/games.sqlite" if store == "sqlite" else store
        os.sched_setaffinity(0, [first])
        with Server("--store", where, *flags) as server:
            os.sched_setaffinity(0, others or cores)
            yield server.port, psutil.Process(server.process.pid)


class Crowd:
    def __init__(self, port: int, server: psutil.Process) -> None:
        self._port, self._server = port, server
        self._tally, self._random = Tally(), Random(1)
        self._rooms = 0
        self._warm_bytes = 0

    async def warm_up(self) -> None:
        """Whatever the first rooms cost only once is left out of a room's memory."""
        await self._grow_to(WARM_UP_ROOMS)
        self._warm_bytes = self._server.memory_info().rss

    async def measure(self, rooms: int, seconds: int) -> Stage:
        await self._grow_to(rooms)
        tally = self._tally
        tally.latencies, tally.lateness = [], []
        before = self._clocks()
        with click.progressbar(range(seconds), label=f"{rooms} rooms", file=sys.stderr) as ticks:
            for _ in ticks:
                await asyncio.sleep(1)
        wall, server, own = (now - then for now, then in zip(self._clocks(), before, strict=True))
        late = quantiles(tally.lateness, n=100)[-1] > LATEST_GENERATOR_P99
        return Stage(
            rooms=rooms,
            moves_a_second=len(tally.latencies) / wall,
            server_share=server / wall,
            bytes_a_room=(self._server.memory_info().rss - self._warm_bytes)
            / (rooms - WARM_UP_ROOMS),
            p50=median(tally.latencies),
            p99=quantiles(tally.latencies, n=100, method="inclusive")[-1],
            generator_share=own / wall,
            generator_strained=late or own / wall > BUSIEST_GENERATOR,
            faults=len(tally.faults),
        )

    async def _grow_to(self, rooms: int) -> None:
        async with asyncio.timeout(STALL_SECONDS):
            while count := min(OPENED_AT_ONCE, rooms - self._rooms):
                self._rooms += count
                new = [Room(self._tally, self._random, _human_pace) for _ in range(count)]
                await asyncio.gather(*(room.open(self._port) for room in new))
        # A pause to collect the generator's garbage would count as the server's latency.
        gc.collect()
        gc.freeze()
        await asyncio.sleep(max(THINK_SECONDS))

    def _clocks(self) -> tuple[float, float, float]:
        used = self._server.cpu_times()
        return time.perf_counter(), used.user + used.system, time.process_time()


def _human_pace(random: Random) -> float:
    return random.uniform(*THINK_SECONDS)


async def climb(crowd: Crowd, sizes: Sequence[int], compared: int, seconds: int) -> list[Stage]:
    await crowd.warm_up()
    stages = []
    for size in sizes:
        stages.append(stage := await crowd.measure(size, seconds))
        if size >= compared and not stage.carried:
            break
    return stages


def report(stages: Sequence[Stage], compared: int) -> None:
    echo_table(
        "Rooms | Moves a second | CPU a move | Memory a room | p50 | p99 | Server | Generator",
        [
            f"{s.rooms:,} | {s.moves_a_second:,.0f} | {s.cpu_a_move * 1e6:,.0f} µs"
            f" | {s.bytes_a_room / 1024:.0f} KiB | {s.p50 * 1000:.1f} ms | {s.p99 * 1000:.1f} ms"
            f" | {s.server_share:.0%}{f', {s.faults} faults' if s.faults else ''}"
            f" | {s.generator_share:.0%}{', strained' if s.generator_strained else ''}"
            for s in stages
        ],
    )
    small, [large] = stages[0], [stage for stage in stages if stage.rooms == compared]
    click.echo(
        f"From {small.rooms:,} to {large.rooms:,} rooms, CPU a move changes by a factor of"
        f" {large.cpu_a_move / small.cpu_a_move:.2f}, and memory a room by"
        f" {large.bytes_a_room / small.bytes_a_room:.2f}."
    )
    most = max((stage.rooms for stage in stages if stage.carried), default=0)
    click.echo(f"One core carried {most * PLAYERS:,} players with p99 under 50 ms.")
    beyond = next((stage for stage in stages if stage.rooms > most), None)
    if beyond is None:
        click.echo("That was the largest size tried, so the server's limit is higher.")
    elif beyond.generator_strained:
        click.echo("At the next size the generator was strained, so the limit may be higher.")


async def memory_over(port: int, server: psutil.Process, moves: int) -> list[tuple[int, int]]:
    """The server's resident bytes after each tenth of the moves."""
    tally = Tally()
    await Room(tally, Random(1), lambda _: 0).open(port)
    samples = []
    with click.progressbar(range(1, SAMPLES + 1), file=sys.stderr) as tenths:
        for tenth in tenths:
            async with asyncio.timeout(STALL_SECONDS):
                while len(tally.latencies) < moves * tenth // SAMPLES:
                    if tally.faults:
                        raise click.ClickException(tally.faults[0])
                    await asyncio.sleep(0.01)
            samples.append((moves * tenth // SAMPLES, server.memory_info().rss))
    return samples


stores = click.Choice(["sqlite", "memory"])
room_count = click.IntRange(WARM_UP_ROOMS, min_open=True)


@click.group(help=__doc__, context_settings={"show_default": True})
def main() -> None:
    pass


@main.command()
@click.option("--store", type=stores, default="sqlite")
@click.option("--small", type=room_count, default=200)
@click.option("--large", type=room_count, default=2000)
@click.option("--also", type=room_count, multiple=True, default=[1000, 1500, 2500, 3000, 3900])
@click.option("--seconds", type=click.IntRange(3), default=15, help="Measured at each size.")
def rooms(store: str, small: int, large: int, also: tuple[int, ...], seconds: int) -> None:
    """CPU a move, memory a room and latency, as rooms are added to one server."""
    sizes = sorted({small, large, *(size for size in also if size > small)})
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    if (needed := sizes[-1] * SCREENS + 100) > most_files:
        raise click.ClickException(f"That takes {needed} open files. The limit is {most_files}.")
    with pinned_server(store) as (port, server):
        report(uvloop.run(climb(Crowd(port, server), sizes, large, seconds)), large)


@main.command()
@click.option("--store", type=stores, default="memory")
@click.option("--moves", type=click.IntRange(SAMPLES), default=100_000)
def memory(store: str, moves: int) -> None:
    """The server's memory while one room plays as fast as it can."""
    with pinned_server(store, "--deal-countdown", 0) as (port, server):
        samples = uvloop.run(memory_over(port, server, moves))
    first = samples[0][1]
    echo_table(
        "Moves | Memory | Against the first",
        [f"{made:,} | {size / 2**20:.1f} MiB | {size / first:.3f}" for made, size in samples],
    )


if __name__ == "__main__":
    main()
