"""The waits that a guest notices, in Chromium: python -m benchmarks.browser"""

import asyncio
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import AsyncExitStack
from statistics import median
from time import perf_counter

import click
from playwright.async_api import async_playwright

from benchmarks.report import echo_table
from tests.support import chromium, pages
from tests.support.party import Devices, Party, party_server
from tests.support.server import Server, open_url

CPU_SLOWDOWN = 4
SLOW_NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}
MOVING = {"reduced_motion": "no-preference"}

# A message posted from an animation frame arrives once that frame has been painted.
_AFTER_PAINT = """const afterPaint = (then) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = then;
  port2.postMessage(0);
};"""
NOTE_TAPS = """addEventListener('pointerup', (event) => {
  window.tappedAt = performance.timeOrigin + event.timeStamp;
}, true);"""
NOTE_FRAMES = f"""(() => {{
  {_AFTER_PAINT}
  window.shownAt = {{}};
  new MutationObserver(() => {{
    const step = window.lastSnapshot && lastSnapshot.room.step;
    if (step in shownAt) return;
    shownAt[step] = 0;
    requestAnimationFrame(() => afterPaint(() => {{
      shownAt[step] = performance.timeOrigin + performance.now();
    }}));
  }}).observe(document, {{ subtree: true, childList: true, attributes: true }});
}})()"""
NOTE_NAME_BOX = f"""(() => {{
  {_AFTER_PAINT}
  const look = () => {{
    const box = document.querySelector('input');
    if (box && box.getClientRects().length) afterPaint(() => (window.boxAt = performance.now()));
    else requestAnimationFrame(look);
  }};
  requestAnimationFrame(look);
}})()"""
SETTLED = """document.getAnimations().every((animation) => animation.playState !== 'running'
  || animation.effect.getComputedTiming().endTime > 3000)"""


def counted(label: str, times: int) -> Iterator[int]:
    with click.progressbar(range(times), label=label, file=sys.stderr) as progress:
        yield from progress


async def tap_to_frame(party: Party, taps: int) -> list[float]:
    display = await party.display(script=NOTE_FRAMES, **MOVING)
    for name in ("Ada", "Bo"):
        await party.phone(name, script=NOTE_TAPS, **MOVING)
    room, waits = await party.start(), []
    for _ in counted("Taps", taps):
        if room["phase"] != "playing":
            await party.host.ask("deal_now", step=room["step"])
            room = party.host.room
        phone, step = party.phones[room["turn"]], room["step"]
        await pages.snapshot_of(display, step)
        await pages.until(display, SETTLED)
        await pages.take_turn(phone, step)
        shown = await pages.until(display, f"shownAt[{step + 1}]")
        waits.append(shown - await phone.evaluate("tappedAt"))
        room = await party.host.until(lambda now, step=step: now["step"] > step)
    for page in (display, *party.phones.values()):
        await page.close()
    return waits


async def link_to_name_box(party: Party, *, slowed: bool) -> float:
    """Each phone is new, so nothing is cached."""
    phone = await party.phone(url="about:blank", script=NOTE_NAME_BOX, **MOVING)
    if slowed:
        tools = await phone.context.new_cdp_session(phone)
        await tools.send("Network.enable")
        await tools.send("Network.emulateNetworkConditions", SLOW_NETWORK)
        await tools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    await phone.goto(party.url)
    wait = float(await pages.until(phone, "window.boxAt"))
    await phone.close()
    return wait


async def in_the_browser(taps: int, loads: int) -> dict[str, list[float]]:
    async with AsyncExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        server = stack.enter_context(party_server("--store", f"{folder}/games.sqlite"))
        browser = await chromium.launch(await stack.enter_async_context(async_playwright()))
        stack.push_async_callback(browser.close)
        party = await Party(server, Devices(browser)).open()
        stack.push_async_callback(party.close)
        waits = {}
        for name, slowed in (("Join link to name box", False), ("The same, slowed", True)):
            waits[name] = [
                await link_to_name_box(party, slowed=slowed) for _ in counted(name, loads)
            ]
        return waits | {"Tap to the display's frame": await tap_to_frame(party, taps)}


def command_to_table() -> float:
    with tempfile.TemporaryDirectory() as folder:
        started = perf_counter()
        with Server("--store", f"{folder}/games.sqlite") as server:
            open_url(f"{server.url}/table").read()
            return (perf_counter() - started) * 1000


def bare_start() -> float:
    started = perf_counter()
    subprocess.run([sys.executable, "-c", "import aiohttp.web"], check=True)
    return (perf_counter() - started) * 1000


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--taps", type=click.IntRange(1), default=40)
@click.option("--loads", type=click.IntRange(1), default=7, help="Page loads, and server starts.")
def main(taps: int, loads: int) -> None:
    waits = asyncio.run(in_the_browser(taps, loads))
    starts = [(command_to_table(), bare_start()) for _ in counted("Starts", loads)]
    waits["Command to served table"] = [ours for ours, _ in starts]
    waits["Python importing aiohttp, for scale"] = [bare for _, bare in starts]
    echo_table(
        "Wait | Median | Fastest | Slowest | Samples",
        [
            f"{name} | {median(ms):,.0f} ms | {min(ms):,.0f} ms | {max(ms):,.0f} ms | {len(ms)}"
            for name, ms in waits.items()
        ],
    )


if __name__ == "__main__":
    main()
