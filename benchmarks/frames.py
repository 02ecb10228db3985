"""How smooth the display is on a slow TV: python -m benchmarks.frames

Twelve bots play on a real server while Chromium shows the table with its processor slowed. A frame
is the time between two animation callbacks. Those of an idle table are printed too: if they are
slow, the machine is busy with something else.
"""

import asyncio
from collections.abc import Awaitable
from statistics import median, quantiles
from time import perf_counter

import click
import psutil
from playwright.async_api import Page, async_playwright

from tests.support import chromium
from tests.support.bot import Bot
from tests.support.pages import snapshot_of
from tests.support.party import Devices, Party, party_server

PLAYERS = 12
MOVE_SECONDS = 0.8
LIMIT_MS = 34
WANTED_SHARE = 0.95

RECORD_FRAMES = """(milliseconds) => new Promise((resolve) => {
  const times = [];
  requestAnimationFrame(function note(now) {
    times.push(now);
    if (now - times[0] < milliseconds) requestAnimationFrame(note);
    else resolve(times.slice(1).map((time, index) => time - times[index]));
  });
})"""
AT_REST = """() => new Promise(function check(resolve) {
  const playing = document.querySelector('.flight, .seat.on-turn');
  requestAnimationFrame(() => (playing ? check(resolve) : resolve()));
})"""


async def frames_during(page: Page, action: Awaitable[object]) -> list[float]:
    recording = page.evaluate(RECORD_FRAMES, MOVE_SECONDS * 1000)
    frames: list[float] = (await asyncio.gather(recording, action))[0]
    return frames


async def play_slowly(party: Party, bots: dict[int, Bot], page: Page) -> list[float]:
    """A whole round, a move at a time."""
    frames: list[float] = []
    with click.progressbar(length=7 * PLAYERS, label="Laying tiles") as progress:
        while (room := party.host.room)["phase"] == "playing":
            frames += await frames_during(page, bots[room["turn"]].move())
            room = await party.host.until(lambda now, step=room["step"]: now["step"] > step)
            progress.update(room["last"]["kind"] == "play")
    return frames


async def lag_after_rush(party: Party, bots: dict[int, Bot], page: Page) -> float:
    """Seconds until the display has caught up with a round played as fast as bots can."""
    await party.host.ask("deal_now", step=party.host.room["step"])
    for bot in bots.values():
        await bot.keep_playing()
    room = await party.host.until(lambda room: room["result"])
    ended = perf_counter()
    await snapshot_of(page, room["step"])
    await page.evaluate(AT_REST)
    return perf_counter() - ended


def report(label: str, frames: list[float]) -> float:
    share = sum(frame < LIMIT_MS for frame in frames) / len(frames)
    click.echo(
        f"{label}: {share:.1%} of {len(frames)} frames under {LIMIT_MS} ms"
        f" (median {median(frames):.1f} ms, 95th percentile {quantiles(frames, n=20)[-1]:.1f} ms)"
    )
    return share


async def measure(game: str, slowdown: int, height: int) -> float:
    async with async_playwright() as playwright:
        browser = await chromium.launch(playwright)
        with party_server() as server:
            party = await Party(server, Devices(browser)).open(game=game, target=500)
            joined = [await party.bot(f"Player {seat}", plays=False) for seat in range(PLAYERS)]
            bots = {bot.id: bot for bot in joined}
            await party.start()
            viewport = {"width": height * 16 // 9, "height": height}
            page = await party.display(viewport=viewport, reduced_motion="no-preference")
            tools = await page.context.new_cdp_session(page)
            await tools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})

            idle = [await frames_during(page, asyncio.sleep(0)) for _ in range(4)]
            moving = await play_slowly(party, bots, page)
            lag = await lag_after_rush(party, bots, page)
            await party.close()
        await browser.close()
    report("Idle", [frame for frames in idle[1:] for frame in frames])
    share = report("During moves", moving)
    click.echo(f"Behind the table after a round at full speed: {lag:.2f} s")
    click.echo(f"Load average {psutil.getloadavg()[0]:.1f} on {psutil.cpu_count()} cores")
    return share


@click.command(help=__doc__)
@click.option("--game", type=click.Choice(["draw", "fives"]), default="draw", show_default=True)
@click.option("--slowdown", default=4, show_default=True, help="How many times slower.")
@click.option("--height", default=1080, show_default=True, help="Of the screen, in pixels.")
def main(game: str, slowdown: int, height: int) -> None:
    if asyncio.run(measure(game, slowdown, height)) < WANTED_SHARE:
        raise click.ClickException(f"Fewer than {WANTED_SHARE:.0%} of frames were quick enough.")


if __name__ == "__main__":
    main()
