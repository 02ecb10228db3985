"""The phone's states with no TV in view, and on a server for friends."""

from tests.support.snapshots import SETTINGS, gathered, room_of, you_of
from tests.support.staged import StagedPage

from .phone import (
    DEALS,
    EVERY_DEVICE,
    EVERY_PHONE,
    FIVES,
    HOME,
    LAPTOP,
    LOBBY,
    MATCH,
    MENU,
    ON_TURN,
    TWELVE,
    USUAL,
    WON,
    menu,
    phone,
    pick_up,
)
from .phone_lobby import TABLET
from .phone_trains import WAITING, ready
from .queued import SEVEN_PLAYING
from .steps import in_turn, open_dialog, pick_tab, press, see

APART = {"settings": SETTINGS | {"shared_screen": False, "apart": True}}
THREE_KINDS = [*USUAL, TABLET, LAPTOP]
FRIENDS = open_dialog("home.way.friends")
ALONE = gathered(1)


async def react(staged: StagedPage) -> None:
    await staged.page.locator(".screen.game").wait_for()
    staged.say(type="reaction", feeling="laugh", player=2)
    await staged.page.locator(".felt-by").wait_for(state="attached")


async def lose_sight(staged: StagedPage) -> None:
    await staged.page.get_by_role("switch").click()
    await staged.page.keyboard.press("Escape")
    await staged.page.locator(".no-tv[aria-pressed=true]").wait_for(state="attached")


async def want_a_password(staged: StagedPage) -> None:
    refusal = {"type": "error", "code": "password", "reason": "wrong_password"}
    await staged.page.route("**/rooms*", lambda route: route.fulfill(status=401, json=refusal))


async def type_a_wrong_password(staged: StagedPage) -> None:
    await staged.page.locator("[type=password]").fill("double five")
    await in_turn(press("password.go"), see("error.wrong_password"))(staged)


def removed(player: int):
    """The last guest has been taken out, and this is what that player's phone hears."""

    async def step(staged: StagedPage) -> None:
        out = [{"id": 4, "name": staged.name or "Dee", "badge": 3}]
        left = gathered(3)
        await staged.push(room_of(left, removed=out), you_of(left, player) if player < 4 else None)

    return step


SCENES = {
    "apart home": phone(LOBBY, HOME, FRIENDS, players=(), sizes=EVERY_DEVICE),
    "apart password": phone(
        LOBBY,
        want_a_password,
        HOME,
        FRIENDS,
        lambda staged: staged.page.locator(".dialog input").fill("Ada"),
        open_dialog("apart.open"),
        type_a_wrong_password,
        players=(),
    ),
    "apart lobby alone": phone(ALONE, sizes=THREE_KINDS, **APART),
    "apart invitation": phone(
        LOBBY, open_dialog("controller.lobby.share"), sizes=EVERY_PHONE[:2], **APART
    ),
    "apart on turn": phone(ON_TURN, react, sizes=THREE_KINDS, **APART),
    "apart of twelve": phone(TWELVE, sizes=THREE_KINDS, **APART),
    "apart choosing an end": phone(FIVES, pick_up(FIVES), sizes=[TABLET], **APART),
    "apart trains": phone(WAITING, ready, sizes=THREE_KINDS, **APART),
    "apart queue": phone(SEVEN_PLAYING, players=(7,), sizes=[LAPTOP], **APART),
    "apart round result": phone(WON, countdown=DEALS, sizes=[TABLET, LAPTOP], **APART),
    "apart match result": phone(MATCH, countdown=DEALS, sizes=[TABLET, LAPTOP], **APART),
    "apart from the tv": phone(LOBBY, MENU, lose_sight, sizes=EVERY_PHONE[:2]),
    "apart guest from the tv": phone(LOBBY, MENU, lose_sight, players=(2,)),
    "apart removed": phone(LOBBY, removed(4), players=(4,), sizes=EVERY_PHONE[:2]),
    "apart removed list": phone(LOBBY, removed(1), *menu("host"), pick_tab("host.tab.players")),
}
