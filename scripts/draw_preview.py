"""Draw the picture that a chat shows for a link, from the game's own art, in headless Chromium.

It needs the tests' packages: run it with the Python in .venv, which scripts/test.py sets up.
"""

import asyncio
import io
import sys
from pathlib import Path

from PIL import Image
from playwright.async_api import async_playwright

sys.path.append(str(Path(__file__).resolve().parent.parent))

from domino_party.web.routes.preview import PICTURE, PICTURE_SIZE
from tests.support import chromium
from tests.support.modules import build_of
from tests.support.server import Server

ROOT = Path(__file__).resolve().parent.parent
# Some chats crop it to a square, so the name and the tiles keep to the middle.
_ARRANGE = """async (shared) => {
  const { character } = await import(`${shared}/art/characters.js`);
  const { drawTile } = await import(`${shared}/domino-renderer.js`);
  const poster = document.querySelector('.poster'), title = poster.querySelector('h1');
  const put = (node, x, y, style) => {
    node.style.cssText = `position: absolute; left: ${x}px; top: ${y}px; ${style}`;
    return node;
  };
  const cast = [
    [0, 'winning', 50, 20], [1, 'thinking', 20, 205], [2, 'calm', 75, 375],
    [3, 'nearly_out', 905, 20], [4, 'stuck', 935, 205], [5, 'calm', 880, 375],
  ].map(([badge, mood, x, y]) => put(character(badge, mood), x, y, 'width: 180px; height: 180px'));
  const tiles = [[3, 5], [5, 6], [6, 1]].map((tile, index) =>
    put(drawTile(tile), 292 + 186 * index, 400, 'width: 180px; height: 90px'));
  put(title, 290, 60, 'width: 556px; margin: 0; font-size: 150px; line-height: 1');
  poster.replaceChildren(title, ...cast, ...tiles);
  put(poster, 32, 32, 'width: 1136px; height: 566px; margin: 0; font-size: 40px');
  poster.style.background = 'var(--felt)';
  poster.style.boxShadow = '0 0 0 4px #2c180d, 0 0 0 18px var(--wood)';
  document.body.style.background = 'var(--ground)';
  document.querySelector('.home-ways').remove();
  await document.fonts.ready;
}"""


async def photograph() -> bytes:
    width, height = PICTURE_SIZE
    with Server() as server:
        async with async_playwright() as playwright:
            browser = await chromium.launch(playwright)
            page = await browser.new_page(viewport={"width": width, "height": height})
            await page.goto(f"{server.url}/play")
            await page.wait_for_selector(".poster")
            await page.evaluate(_ARRANGE, f"/a/{build_of(server)}/shared")
            return bytes(await page.screenshot(animations="disabled"))


if __name__ == "__main__":
    picture = Image.open(io.BytesIO(asyncio.run(photograph()))).convert("RGB")
    picture.quantize(method=Image.Quantize.MAXCOVERAGE).save(ROOT / PICTURE, optimize=True)
