"""Setting up each scene on a fresh page, and taking its screenshot."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import click
from playwright.async_api import Browser

from tests.support.pages import AT_REST, until
from tests.support.party import Devices, Party, party_server
from tests.support.snapshots import NAMES
from tests.support.staged import StagedPage, screen

from . import HOME_NETWORK
from .steps import Json, Step

Size = tuple[int, int]

_LOADED = """document.fonts.status === 'loaded'
  && [...document.images].every((image) => image.complete)
  && !document.querySelector('.waiting[data-state=connecting], .outcome:empty')
  && !document.querySelector('.screen.game > .felt:empty:not([hidden])')"""
_DRAWN = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


class Scene(NamedTuple):
    open_page: Callable[[Party, Json], Awaitable[StagedPage]]
    """It is given the options for the browser's context."""
    steps: Sequence[Step]
    sizes: Sequence[Size]


class Still(NamedTuple):
    name: str
    scene: Scene
    size: Size


def stills_of(page: str, scenes: Mapping[str, Scene]) -> list[Still]:
    return [
        Still(f"{page} {name} {width}x{height}".replace(" ", "-"), scene, (width, height))
        for name, scene in scenes.items()
        for width, height in scene.sizes
    ]


async def take_stills(browser: Browser, stills: list[Still], out: Path, language: str) -> None:
    with party_server(*HOME_NETWORK) as server:
        party = await Party(server, None).open()
        try:
            # The offers to go on with a game ask the server itself who is playing.
            for name in NAMES[:3]:
                await party.bot(name, plays=False)
            await party.start()
            for still in stills:
                path = out / f"{still.name}.png"
                click.echo(path)
                party.devices = Devices(browser)
                await _take(party, still, path, language)
                await party.devices.close()
        finally:
            await party.close()


async def _take(party: Party, still: Still, path: Path, language: str) -> None:
    staged = await still.scene.open_page(party, {"locale": language, **screen(*still.size)})
    for step in still.scene.steps:
        await step(staged)
    await until(staged.page, f"{_LOADED} && {AT_REST}")
    await staged.page.evaluate(_DRAWN)
    await staged.page.screenshot(path=path)
