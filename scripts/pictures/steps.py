"""What can be done to a staged page before its picture. Controls are named by their text's key."""

from collections.abc import Awaitable, Callable
from typing import Any

from playwright.async_api import Locator, Page

from tests.support.pages import button, until
from tests.support.staged import StagedPage

Json = dict[str, Any]
Step = Callable[[StagedPage], Awaitable[object]]

_TRANSLATE = """async ([key, params]) => {
  const { src } = document.querySelector('script[type=module]');
  const { t } = await import(new URL('../shared/lang/index.js', src));
  return t(key, params);
}"""
_MARK_DIALOGS = "document.querySelectorAll('.dialog-ready').forEach((old) => (old.isOld = true))"
_NEW_DIALOG = "[...document.querySelectorAll('.dialog-ready')].some((each) => !each.isOld)"


async def words(page: Page, key: str, **params: object) -> str:
    """A text in the page's language."""
    return str(await page.evaluate(_TRANSLATE, [key, params]))


async def _use(control: Locator) -> None:
    """By touch if there is any, and leaving nothing hovered over."""
    if await control.evaluate("() => navigator.maxTouchPoints"):
        await control.tap()
    else:
        await control.click()
        await control.page.mouse.move(0, 0)


def press(key: str, **params: object) -> Step:
    async def step(staged: StagedPage) -> None:
        await _use(button(staged.page, await words(staged.page, key, **params)).last)

    return step


def pick_tab(key: str) -> Step:
    async def step(staged: StagedPage) -> None:
        await _use(staged.page.get_by_role("tab", name=await words(staged.page, key)))

    return step


async def wake_sound(page: Page) -> None:
    """A browser keeps a page silent until it is clicked, and the display says so."""
    await page.mouse.click(0, await page.evaluate("innerHeight - 1"))
    await page.get_by_text(await words(page, "display.sound.blocked")).wait_for(state="hidden")


def unfold(staged: StagedPage) -> Awaitable[None]:
    return _use(staged.page.locator("summary"))


def tap_tile(tile: list[int]) -> Step:
    return lambda staged: _use(button(staged.page, "{}-{}".format(*tile)).first)


def type_in(text: str) -> Step:
    return lambda staged: staged.page.get_by_role("textbox").first.fill(text)


def open_dialog(key: str, *then: Step, **params: object) -> Step:
    """Press a button, take any steps that its dialog waits for, and see it open."""

    async def step(staged: StagedPage) -> None:
        await staged.page.evaluate(_MARK_DIALOGS)
        for each in (press(key, **params), *then):
            await each(staged)
        await until(staged.page, _NEW_DIALOG)

    return step


def answer(kind: str, message: Json) -> Step:
    """Reply to the page's next message."""

    async def step(staged: StagedPage) -> None:
        await staged.heard()
        staged.say(type=kind, **message)

    return step


def error(code: str, reason: str, **params: object) -> Step:
    async def step(staged: StagedPage) -> None:
        staged.refuse(code, reason, **params)
        await see(f"error.{reason}", **params)(staged)

    return step


def hang_up(code: int | None = None) -> Step:
    return lambda staged: staged.hang_up(code)


def go_to(path: str) -> Step:
    return lambda staged: staged.page.goto(staged.party.origin + path)


def see(key: str, **params: object) -> Step:
    async def step(staged: StagedPage) -> None:
        text = await words(staged.page, key, code=staged.party.code, **params)
        await staged.page.get_by_text(text).first.wait_for()

    return step
