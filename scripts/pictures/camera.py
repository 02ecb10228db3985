"""Filming pages whose time moves only a frame at a time, however slow the machine is."""

import asyncio
from io import BytesIO

from PIL import Image
from playwright.async_api import FloatRect, Page

FRAME_MS = 40
_AN_HOUR = 3600
_ONE_PIXEL = FloatRect(x=0, y=0, width=1, height=1)

_ADVANCE = """(ms) => {
  for (const animation of document.getAnimations()) {
    if (animation.playState === 'running') animation.currentTime += ms;
  }
}"""


class Camera:
    def __init__(self, *pages: Page) -> None:
        self._pages = pages

    async def stop_time(self) -> None:
        """Call it while the pages are still blank."""
        for page in self._pages:
            await page.clock.install(time=0)
            await page.clock.pause_at(_AN_HOUR)

    async def stop_animations(self) -> None:
        """Playwright's clock holds the timers, but not CSS or the Web Animations API."""
        for page in self._pages:
            devtools = await page.context.new_cdp_session(page)
            await devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})

    async def advance(self, ms: int = FRAME_MS) -> None:
        for page in self._pages:
            await page.evaluate(_ADVANCE, ms)
            await page.clock.run_for(ms)

    async def draw(self) -> None:
        """Wait for a real frame, which is when a page hears that an animation has ended."""
        await asyncio.gather(*(page.screenshot(clip=_ONE_PIXEL) for page in self._pages))

    async def shoot(self) -> list[Image.Image]:
        pictures = await asyncio.gather(*(page.screenshot() for page in self._pages))
        return [Image.open(BytesIO(picture)) for picture in pictures]
