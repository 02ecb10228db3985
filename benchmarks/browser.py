"""The waits that a guest notices, in Chromium: python -m benchmarks.browser"""

import asyncio
import subprocess
import sys
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager
from statistics import median
from time import perf_counter

import click
from playwright.async_api import Browser, async_playwright

from benchmarks.other_commit import against_option, package_at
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
NOTE_WAY_IN = f"""(() => {{
  {_AFTER_PAINT}
  window.firstAt = {{}};
  const note = (moment, holds) => {{
    const stamp = () => console.debug(moment, (firstAt[moment] = performance.now()));
    const look = () => {{
      if (holds()) afterPaint(stamp);
      else requestAnimationFrame(look);
    }};
    requestAnimationFrame(look);
  }};
  const isInView = (node) => {{
    if (!node || !node.checkVisibility({{ opacityProperty: true }})) return false;
    const {{ x, y, width, height }} = node.getBoundingClientRect();
    return node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  }};
  const box = () => document.querySelector('input');
  note('box', () => isInView(box()) && document.activeElement === box());
  note('letter', () => box() && box().value);
  note('place', () => window.lastSnapshot && lastSnapshot.you);
  note('lobby', () => isInView(document.querySelector('.screen.lobby')));
}})()"""
WAY_IN = {
    "box": "Join link to name box",
    "letter": "Join link to first letter",
    "place": "Join link to a place",
    "lobby": "Join link to lobby",
}
NAME = "Ada"

Waits = dict[str, list[float]]
"""Each wait's samples, in milliseconds."""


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
        await pages.until(display, pages.AT_REST)
        await pages.take_turn(phone, step)
        shown = await pages.until(display, f"shownAt[{step + 1}]")
        waits.append(shown - await phone.evaluate("tappedAt"))
        room = await party.host.until(lambda now, step=step: now["step"] > step)
    for page in (display, *party.phones.values()):
        await page.close()
    return waits


async def way_in(party: Party, *, slowed: bool) -> dict[str, float]:
    """A new phone, with nothing cached, types its name and Enter as soon as it can."""
    phone = await party.phone(url="about:blank", script=NOTE_WAY_IN, **MOVING)
    if slowed:
        tools = await phone.context.new_cdp_session(phone)
        await tools.send("Network.enable")
        await tools.send("Network.emulateNetworkConditions", SLOW_NETWORK)
        await tools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    # Asking the page would wait behind its loading, as a key does not.
    async with phone.expect_console_message(lambda message: message.text.startswith("box ")):
        await phone.goto(party.url, wait_until="commit")
    await phone.keyboard.type(f"{NAME}\n")
    await party.host.until(lambda room: [each["name"] for each in room["players"]] == [NAME])
    moments = await pages.until(phone, "firstAt.place && firstAt.lobby && firstAt")
    await phone.context.close()
    return {wait + (", slowed" if slowed else ""): moments[key] for key, wait in WAY_IN.items()}


@asynccontextmanager
async def new_party(server: Server, browser: Browser) -> AsyncIterator[Party]:
    party = Party(server, Devices(browser))
    try:
        yield await party.open()
    finally:
        await party.close()


async def in_the_browser(packages: list[str | None], taps: int, loads: int) -> list[Waits]:
    """The waits of each version. Their loads alternate, so that a busy spell falls on all."""
    async with AsyncExitStack() as stack:
        browser = await chromium.launch(await stack.enter_async_context(async_playwright()))
        stack.push_async_callback(browser.close)
        versions: dict[Server, Waits] = {}
        for package in packages:
            store = f"{stack.enter_context(tempfile.TemporaryDirectory())}/games.sqlite"
            versions[stack.enter_context(party_server("--store", store, cwd=package))] = {}
        for slowed in (False, True):
            for _ in counted("Slowed loads" if slowed else "Loads", loads):
                for server, waits in versions.items():
                    async with new_party(server, browser) as party:
                        for wait, ms in (await way_in(party, slowed=slowed)).items():
                            waits.setdefault(wait, []).append(ms)
        for server, waits in versions.items():
            async with new_party(server, browser) as party:
                waits["Tap to the display's frame"] = await tap_to_frame(party, taps)
        return list(versions.values())


def command_to_table(package: str | None) -> float:
    with tempfile.TemporaryDirectory() as folder:
        started = perf_counter()
        with Server("--store", f"{folder}/games.sqlite", cwd=package) as server:
            open_url(f"{server.url}/table").read()
            return (perf_counter() - started) * 1000


def bare_start() -> float:
    started = perf_counter()
    subprocess.run([sys.executable, "-c", "import aiohttp.web"], check=True)
    return (perf_counter() - started) * 1000


def measure(packages: list[str | None], taps: int, loads: int) -> list[Waits]:
    """A package is a folder that holds another version's `domino_party`. None is this version."""
    versions = asyncio.run(in_the_browser(packages, taps, loads))
    for _ in counted("Starts", loads):
        for package, waits in zip(packages, versions, strict=True):
            waits.setdefault("Command to served table", []).append(command_to_table(package))
            waits.setdefault("Python importing aiohttp, for scale", []).append(bare_start())
    return versions


def summary(ms: list[float]) -> str:
    return f"{median(ms):,.0f} ms ({min(ms):,.0f} to {max(ms):,.0f})"


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--taps", type=click.IntRange(1), default=40)
@click.option("--loads", type=click.IntRange(1), default=11, help="Page loads, and server starts.")
@against_option
def main(taps: int, loads: int, against: str | None) -> None:
    if against is None:
        [now] = measure([None], taps, loads)
        echo_table("Wait | Now", (f"{wait} | {summary(ms)}" for wait, ms in now.items()))
        return
    with package_at(against) as package:
        then, now = measure([package, None], taps, loads)
    ratios = {wait: median(now[wait]) / median(then[wait]) for wait in now}
    rows = (f"{w} | {summary(then[w])} | {summary(now[w])} | {ratios[w]:.2f}" for w in now)
    echo_table(f"Wait | At {against} | Now | Ratio", rows)


if __name__ == "__main__":
    main()
