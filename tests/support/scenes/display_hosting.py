"""The display's states for putting an evening on: a TV, phones that can't join, and the end."""

from domino_party.protocol import CloseCode
from domino_party.web.network.diagnosis import Facts, likely_causes
from tests.support.display_states import STATES
from tests.support.pages import button
from tests.support.snapshots import gathered, played, room_of
from tests.support.staged import StagedPage

from .display import EMPTY, LOBBY, PLAYING, display, wait_a_minute
from .steps import Json, Step, go_to, hang_up, in_turn, open_dialog, see, words

WINDOWS = Facts("home", "windows")
ASKING = [{"id": "staged", "number": 482}]
MATCH_OVER = room_of(played(gathered(4), phase="match_over"))


def laptop(room: Json, facts: Facts = WINDOWS, **changes: object) -> Step:
    """Load the page again, as the computer that started the game."""
    report = {"causes": likely_causes(facts), "arrivals": int(facts.reached), "tv_path": "tv"}
    report |= {"tvs": [], "ending": {"others": 2, "saved": True}} | changes

    async def step(staged: StagedPage) -> None:
        await staged.page.route("**/hosting", lambda route: route.fulfill(json=report))
        async with staged.page.expect_response("**/hosting"):
            await staged.page.reload()
        await staged.heard()
        await staged.push(room)
        tool = "hosting.trouble.tool" if room["phase"] == "lobby" else "hosting.more"
        if not report["tvs"]:
            await button(staged.page, await words(staged.page, tool)).wait_for()

    return step


def as_tv(shows: str, **answer: object) -> Step:
    async def step(staged: StagedPage) -> None:
        await staged.page.route(
            "**/tv",
            lambda route: (
                route.fulfill(json={"number": 482} | answer)
                if route.request.method == "POST"
                else route.fallback()
            ),
        )

    return in_turn(step, go_to("/tv"), see(shows))


def device_arrives(staged: StagedPage) -> object:
    report = {"causes": likely_causes(Facts("home", reached=True)), "arrivals": 1, "tvs": []}
    return staged.page.route("**/hosting", lambda route: route.fulfill(json=report))


TV, CANT_JOIN = open_dialog("hosting.tv.title"), open_dialog("hosting.trouble.tool")
MORE, REQUEST = open_dialog("hosting.more"), see("hosting.tv.request", number=482)
SOLVED = in_turn(device_arrives, see("hosting.finding.solved"))
HINT = in_turn(laptop(EMPTY), wait_a_minute, see("hosting.trouble.title"))
EVERY_CAUSE = WINDOWS._replace(has_vpn=True, has_other_address=True)
TWELVE = STATES["twelve playing"]

SCENES = {
    f"hosting {name}": display(EMPTY, *steps)
    for name, steps in {
        "lobby": [laptop(LOBBY)],
        "match over": [laptop(MATCH_OVER)],
        "more": [laptop(PLAYING), MORE],
        "hint": [HINT],
        "hint solved": [HINT, SOLVED],
        "causes on windows": [laptop(EMPTY), CANT_JOIN],
        "causes at their most": [laptop(PLAYING, EVERY_CAUSE), MORE, CANT_JOIN],
        "causes solved": [laptop(EMPTY, Facts("home", "mac")), CANT_JOIN, SOLVED],
        "tv ways": [laptop(LOBBY), TV],
        "tv request": [laptop(LOBBY, tvs=ASKING), REQUEST],
        "tv request in play": [laptop(TWELVE, tvs=ASKING), REQUEST],
        "tv waiting": [as_tv("hosting.tv.waiting")],
        "tv refused": [as_tv("hosting.tv.refused", refused=True)],
        "end question": [laptop(LOBBY), open_dialog("hosting.end.tool")],
        "ended": [laptop(TWELVE), hang_up(CloseCode.EVENING_ENDED), see("hosting.ended.here")],
    }.items()
}
