"""What Masters' thinking costs other rooms: python -m benchmarks.thinking moves|sharing"""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from statistics import mean, median, quantiles

import aiohttp
import click

from .other_commit import against_option, package_at
from .report import echo_table
from .thinking_rooms import Person, real_server, start_room

MASTERS_IN_A_ROOM = 3
SPELLS = 5
BETWEEN_MOVES = 0.01
SETTLING = 1.2
"""Long enough for the Masters of a paused room to finish the thought that they had begun."""
GREEDY_ROOMS = 59
ORDINARY_ROOMS = 200
BETWEEN_HINTS = 0.2
WARMING_UP = 5
TOO_SLOW = 4


@asynccontextmanager
async def masters(http: aiohttp.ClientSession, addresses: list[str]) -> AsyncIterator[list[Person]]:
    """A room for each address, where one person plays at once against Masters."""
    rooms = await asyncio.gather(
        *(start_room(http, 1, MASTERS_IN_A_ROOM, address) for address in addresses)
    )
    playing = [asyncio.create_task(host.keep_playing()) for [host] in rooms]
    try:
        yield [host for [host] in rooms]
    finally:
        for task in playing:
            task.cancel()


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


async def compare_moves(rooms: int, moves: int) -> None:
    times: dict[bool, list[float]] = {False: [], True: []}
    async with asyncio.timeout(120 + moves), real_server("--computer-delay", "0") as http:
        first, second = await start_room(http, 2, 0)
        async with masters(http, households(rooms)) as hosts:
            await asyncio.sleep(SETTLING)
            for paused in [True, False] * SPELLS:
                for host in hosts:
                    await host.send("pause", paused=paused)
                await asyncio.sleep(SETTLING)
                times[paused] += await time_moves(first, second, moves // SPELLS)

    click.echo(f"Masters in {rooms} rooms laid {sum(len(h.computer_turns) for h in hosts)} tiles.")
    for name, percent in [("median", 50), ("95th percentile", 95)]:
        idle, busy = (quantiles(times[paused], n=100)[percent - 1] for paused in (True, False))
        click.echo(f"{name}: idle {idle:.2f} ms, thinking {busy:.2f} ms, ratio {busy / idle:.2f}")


async def time_hints(person: Person, seconds: float) -> list[float]:
    times, end = [], time.perf_counter() + seconds
    while (began := time.perf_counter()) < end:
        await person.hint()
        times.append(time.perf_counter() - began)
        await asyncio.sleep(BETWEEN_HINTS)
    return times


async def someone_with_a_choice(http: aiohttp.ClientSession) -> Person:
    while True:
        pair = await start_room(http, 2, 0)
        await pair[0].send("set_settings", hints=True)
        step = pair[0].step + 1
        for person in pair:
            await person.move()
        for person in pair:
            await person.reach(step)
            if person.has_a_choice():
                return person


async def share(package: str, seconds: int) -> dict[str, float]:
    async with asyncio.timeout(120 + 3 * seconds):
        async with real_server(package=package) as http:
            person = await someone_with_a_choice(http)
            await time_hints(person, WARMING_UP)
            quiet = await time_hints(person, seconds / 4)
            async with masters(http, households(1) * GREEDY_ROOMS):
                await asyncio.sleep(WARMING_UP)
                crowded = await time_hints(person, seconds)
        async with (
            real_server(package=package) as http,
            masters(http, households(ORDINARY_ROOMS)) as hosts,
        ):
            await asyncio.sleep(WARMING_UP)
            for host in hosts:
                host.computer_turns.clear()
            await asyncio.sleep(seconds)
    turns = [turn for host in hosts for turn in host.computer_turns]
    return {
        "A hint on a quiet server, median seconds": median(quiet),
        f"Beside {GREEDY_ROOMS} rooms from one other address": median(crowded),
        "The ratio of those two": median(crowded) / median(quiet),
        "The slowest hint beside those rooms": max(crowded),
        f"A Master's turn among {ORDINARY_ROOMS} rooms, median seconds": median(turns),
        "The 95th percentile": quantiles(turns, n=20)[-1],
        f"Turns over {TOO_SLOW} seconds, per cent": 100 * mean(turn > TOO_SLOW for turn in turns),
    }


def households(count: int) -> list[str]:
    return [f"10.1.0.{number + 1}" for number in range(count)]


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.option("--rooms", default=8, type=click.IntRange(1, 50), help="How many rooms of Masters.")
@click.option("--moves", default=1000, type=click.IntRange(100), help="Moves timed in each case.")
def moves(rooms: int, moves: int) -> None:
    """Two people time their moves, while rooms of Masters are paused and resumed in turn."""
    asyncio.run(compare_moves(rooms, moves))


@main.command()
@click.option("--seconds", default=20, type=click.IntRange(5, 120), help="How long a case lasts.")
@against_option
def sharing(seconds: int, against: str | None) -> None:
    """Hints beside one greedy address, and Masters' turns on a crowded server."""
    now = asyncio.run(share("", seconds))
    if against is None:
        echo_table("Figure | Now", (f"{name} | {value:.3f}" for name, value in now.items()))
        return
    with package_at(against) as package:
        then = asyncio.run(share(package, seconds))
    ratios = {name: f"{now[name] / then[name]:.2f}" if then[name] else "" for name in now}
    rows = (f"{name} | {then[name]:.3f} | {now[name]:.3f} | {ratios[name]}" for name in now)
    echo_table(f"Figure | At {against} | Now | Ratio", rows)


if __name__ == "__main__":
    main()
