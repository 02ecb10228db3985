"""What one bad client costs everyone else: python -m benchmarks.floods. It needs Linux."""

import asyncio
import os
import resource
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil
from multiprocessing import get_context
from multiprocessing.synchronize import Event
from pathlib import Path
from random import Random
from statistics import quantiles
from typing import NamedTuple

import click
import psutil
import uvloop

from benchmarks.flood_kinds import FLOODS, PROXY, SAVED_BEFOREHAND, Client
from benchmarks.load import pinned_server
from benchmarks.load_screens import Room, Tally
from benchmarks.report import echo_table

FLAGS = "--rate-limit", 20, "--deal-countdown", 0, "--trusted-proxy", PROXY
THINK_SECONDS = 0.06
QUIET_SECONDS = 3
MEMORY_CAP = 2**30
TIMES_QUIET, ALWAYS_ALLOWED, MOST_GROWTH = 3, 0.05, 50e6
SAMPLE_SECONDS = 0.1
STALL_SECONDS = 30


class Outcome(NamedTuple):
    quiet_p95: float
    p95: float
    slowest: float
    growth: int
    server_share: float
    faults: int

    @property
    def met(self) -> bool:
        allowed = max(TIMES_QUIET * self.quiet_p95, ALWAYS_ALLOWED)
        return self.p95 <= allowed and self.growth < MOST_GROWTH and not self.faults


def flood(kind: str, port: int, seconds: int, started: Event) -> None:
    """In a process of its own, which gives way to the one that times the room."""

    async def for_a_while() -> None:
        flooding = asyncio.ensure_future(FLOODS[kind](Client(port)))
        started.set()
        await asyncio.wait([flooding], timeout=seconds)
        if flooding.done():
            flooding.result()
        # A cancellation can be lost among a socket's errors, and the flood must end on time.
        os._exit(flooding.done())

    os.nice(5)
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    uvloop.run(for_a_while())


@contextmanager
def saved_games(kind: str) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "games.sqlite")
        if kind in SAVED_BEFOREHAND:
            uvloop.run(SAVED_BEFOREHAND[kind](file))
        yield file


def p95(latencies: list[float]) -> float:
    """A late move also stands for those that it held up, or a long stall would count only once."""
    waits = [
        latency - held_up * THINK_SECONDS
        for latency in latencies
        for held_up in range(ceil(latency / THINK_SECONDS))
    ]
    return quantiles(waits, n=20, method="inclusive")[-1]


async def measure(kind: str, port: int, server: psutil.Process, seconds: int) -> Outcome:
    tally = Tally()
    await Room(tally, Random(1), lambda _: THINK_SECONDS).open(port)
    await asyncio.sleep(QUIET_SECONDS)
    quiet = p95(tally.latencies)

    processes = get_context("spawn")
    started = processes.Event()
    flooder = processes.Process(target=flood, args=(kind, port, seconds, started), daemon=True)
    flooder.start()
    await asyncio.to_thread(started.wait, STALL_SECONDS)
    tally.latencies = []
    before = most = server.memory_info().rss
    began, used = time.perf_counter(), sum(server.cpu_times()[:2])
    while time.perf_counter() < began + seconds:
        await asyncio.sleep(SAMPLE_SECONDS)
        most = max(most, server.memory_info().rss)
    share = (sum(server.cpu_times()[:2]) - used) / seconds

    # The move that is under way may be the slowest of all.
    made = len(tally.latencies)
    while len(tally.latencies) == made:
        await asyncio.sleep(THINK_SECONDS)
        if tally.faults or time.perf_counter() > began + seconds + STALL_SECONDS:
            tally.latencies.append(STALL_SECONDS)
    moves, faults = list(tally.latencies), len(tally.faults)
    await asyncio.to_thread(flooder.join, STALL_SECONDS)
    if flooder.exitcode != 0:
        raise click.ClickException(f"The flood itself failed: {kind}")
    return Outcome(quiet, p95(moves), max(moves), most - before, share, faults)


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--only", default="", help="Only the floods with this in their name.")
@click.option("--seconds", type=click.IntRange(1, 60), default=10, help="Of each flood.")
def main(only: str, seconds: int) -> None:
    outcomes = {}
    cores = os.sched_getaffinity(0)
    kinds = [kind for kind in FLOODS if only.lower() in kind.lower()]
    with click.progressbar(kinds, item_show_func=lambda kind: kind, file=sys.stderr) as progress:
        for kind in progress:
            with saved_games(kind) as file, pinned_server(str(file), *FLAGS) as (port, server):
                server.rlimit(psutil.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
                outcomes[kind] = uvloop.run(measure(kind, port, server, seconds))
            os.sched_setaffinity(0, cores)
    echo_table(
        "Flood | Quiet p95 | p95 | Slowest | Growth | Server | Target",
        [
            f"{kind} | {o.quiet_p95 * 1000:.1f} ms | {o.p95 * 1000:,.1f} ms"
            f" | {o.slowest * 1000:,.0f} ms | {o.growth / 1e6:.0f} MB | {o.server_share:.0%}"
            f" | {'met' if o.met else 'missed'}{f', {o.faults} faults' if o.faults else ''}"
            for kind, o in outcomes.items()
        ],
    )
    sys.exit(not all(outcome.met for outcome in outcomes.values()))


if __name__ == "__main__":
    main()
