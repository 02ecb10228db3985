"""Starting a browser on the kind of origin that a party has: plain HTTP, and not localhost."""

import shutil

from playwright.async_api import Error

from .programs import missing

HOST = "party.test"
ARGUMENTS = [
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--disable-background-networking",
    "--no-proxy-server",
    "--disable-gpu",
    "--mute-audio",
]


async def launch(playwright):
    """The machine's own Chromium, Chrome or Edge, or else Playwright's."""
    paths = filter(None, map(shutil.which, ["chromium", "chromium-browser"]))
    choices = [{"executable_path": path} for path in paths]
    choices += [{"channel": "chrome"}, {"channel": "msedge"}, {}]
    for choice in choices:
        try:
            return await playwright.chromium.launch(args=ARGUMENTS, **choice)
        except Error:
            continue
    return missing("No Chromium, Chrome or Edge would start. Try: playwright install chromium")
