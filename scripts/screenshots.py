"""Picture every state of both pages, and film the README's animation, in headless Chromium.

It needs the tests' packages: run it with the Python in .venv, which scripts/test.py sets up.
"""

import asyncio
import sys
from pathlib import Path

import click
from playwright.async_api import async_playwright

sys.path.append(str(Path(__file__).resolve().parent.parent))

from pictures import display_scenes, phone_scenes
from pictures.animation import film_animation
from pictures.stills import Still, stills_of, take_stills

from tests.support import chromium

ROOT = Path(__file__).resolve().parent.parent
ANIMATION = ROOT / "docs" / "images" / "party.webp"
LANGUAGES = sorted(path.stem for path in (ROOT / "shared" / "lang").glob("??.js"))


async def make(stills: list[Still], out: Path, animation: Path | None, language: str) -> None:
    async with async_playwright() as playwright:
        browser = await chromium.launch(playwright)
        if stills:
            await take_stills(browser, stills, out, language)
        if animation:
            await film_animation(browser, animation, language)


@click.command(help=__doc__)
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default=ROOT / "build" / "screenshots",
    help="The folder for the screenshots.  [default: build/screenshots]",
)
@click.option(
    "--only",
    multiple=True,
    metavar="TEXT",
    help="Only pictures with this in their names, such as phone-lobby or animation. Repeatable.",
)
@click.option(
    "--lang",
    type=click.Choice(LANGUAGES),
    default="en",
    help="The pages' language. In any but English, the animation goes with the screenshots.",
)
def main(out: Path, only: tuple[str, ...], lang: str) -> None:
    def is_wanted(name: str) -> bool:
        return not only or any(text in name for text in only)

    every = stills_of("display", display_scenes.SCENES) + stills_of("phone", phone_scenes.SCENES)
    stills = [still for still in every if is_wanted(still.name)]
    animation = ANIMATION if lang == "en" else out / ANIMATION.name
    if not stills and not is_wanted("animation"):
        names = "\n".join(["animation", *(still.name for still in every)])
        raise click.UsageError(f"No picture has such a name. These are all of them:\n{names}")
    out.mkdir(parents=True, exist_ok=True)
    asyncio.run(make(stills, out, animation if is_wanted("animation") else None, lang))


if __name__ == "__main__":
    main()
