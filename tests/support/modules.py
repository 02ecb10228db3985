"""Trying the shared modules alone, on an empty page of the real server's."""

import re

from .chromium import HOST
from .server import open_url


def build_of(server):
    with open_url(f"{server.url}/table") as response:
        return re.search(r'data-build="([^"]+)"', response.read().decode())[1]


async def open_modules(devices, server, *paths, build=None, **options):
    """A page where all that these files under shared/ export is global."""
    page = await devices.open(f"http://{HOST}:{server.port}/healthz", **options)
    await load_modules(page, server, *paths, build=build)
    return page


async def load_modules(page, server, *paths, build=None):
    current = build_of(server)
    shared = f"/a/{current}/shared"
    await page.evaluate(
        """async ([build, language, urls]) => {
          Object.assign(document.documentElement.dataset, { root: './', build });
          await (await import(language)).loadLanguage();
          for (const url of urls) Object.assign(window, await import(url));
        }""",
        [build or current, f"{shared}/lang/index.js", [f"{shared}/{path}" for path in paths]],
    )
