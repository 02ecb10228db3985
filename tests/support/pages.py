"""Using a page as a guest does, by the accessible names that the docs promise."""

import re

from axe_playwright_python.base import AXE_SCRIPT, AxeResults

from .bot import PATIENCE, simplest_move

# Lets a test wait until a page has heard of a step, on either transport and under a fake clock.
EAVESDROP = """(() => {
  const note = (value) => {
    for (const message of (value && value.messages) || [value]) {
      if (message && message.type === 'snapshot') window.lastSnapshot = message;
    }
    return value;
  };
  window.realTimeout = setTimeout.bind(window);
  const { JSON, Response } = window, { parse } = JSON, { json } = Response.prototype;
  JSON.parse = (...given) => note(parse(...given));
  Response.prototype.json = function () { return json.call(this).then(note); };
})()"""

# Whatever goes on for longer than this is a countdown or a pulse, and is not waited for.
AT_REST = """document.getAnimations().every((animation) => animation.playState !== 'running'
  || animation.effect.getComputedTiming().endTime > 3000)"""

# From then on, whatever waits for a moment to pass waits for ever.
STOP_TIMERS = "void (window.setTimeout = () => 0)"

TILE = re.compile(r"^\d-\d")


def button(page, start):
    """The buttons whose accessible names start with this."""
    return page.get_by_role("button", name=re.compile(f"^{re.escape(start)}"))


def tiles(page):
    return page.get_by_role("button", name=TILE)


async def until(page, expression):
    """Wait for a script's value to be true, and return it.

    Playwright's own `wait_for_function` needs `eval`, which the pages' security policy forbids.
    """
    return await page.evaluate(f"""async () => {{
      for (let tries = 0; tries < {PATIENCE * 100}; tries += 1) {{
        const value = await ({expression});
        if (value) return value;
        await new Promise((resolve) => (window.realTimeout || setTimeout)(resolve, 10));
      }}
      throw new Error('Waited in vain for ' + {expression!r});
    }}""")


async def snapshot_of(page, step=0):
    """The newest snapshot that a page has heard, once it has heard of this step."""
    return await until(
        page, f"window.lastSnapshot && lastSnapshot.room.step >= {step} && lastSnapshot"
    )


async def join(page, name):
    """Type a name and tap Join. Returns the player's id."""
    await page.get_by_role("textbox").fill(name)
    await button(page, "Join").click()
    return await until(page, "window.lastSnapshot && lastSnapshot.you && lastSnapshot.you.id")


def taps_for(move, snapshot):
    """How the names start of the buttons that make this move."""
    if move["type"] != "play":
        return [move["type"].title()]
    tile = "{}-{}".format(*move["tile"])
    ends = [play for play in snapshot["you"]["plays"] if play["tile"] == move["tile"]]
    return [tile, move["end"].title()] if len(ends) > 1 else [tile]


async def take_turn(page, step=0):
    """Make one move by taps on a phone whose turn it is at `step`, and wait for it to count."""
    snapshot = await snapshot_of(page, step)
    move = simplest_move(snapshot)
    assert move, f"It is not this page's turn: {snapshot}"
    for name in taps_for(move, snapshot):
        await button(page, name).first.click()
    await snapshot_of(page, move["step"] + 1)


async def check_accessibility(page):
    """Fail on anything that axe-core finds, once what is fading in or out has finished."""
    await until(page, AT_REST)
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(AXE_SCRIPT)
    results = AxeResults(await page.evaluate("axe.run({ reporter: 'no-passes' })"))
    assert not results.violations_count, results.generate_report()
