"""Every state of the phone, at a party and on its own. It is Ada's unless a scene says not."""

from collections import Counter
from collections.abc import Awaitable, Sequence

from domino_party.computer.hints import explain_unsearched
from domino_party.game.games import GAMES
from domino_party.party.state import Party as Moment
from domino_party.protocol import CloseCode
from domino_party.tables.line_table import LineTable
from tests.support.pages import until
from tests.support.snapshots import (
    AWAY,
    ONE_DEVICE,
    SETTINGS,
    as_sent,
    claim_on,
    countdown,
    gathered,
    hoarding,
    joined,
    played,
    room_of,
    sheet_of,
    you_of,
)
from tests.support.staged import StagedPage, StagedPhone

from .scene import Scene, Size
from .steps import (
    Json,
    Step,
    answer,
    error,
    go_to,
    hang_up,
    long_claim,
    long_notice,
    open_dialog,
    pick_tab,
    press,
    see,
    tap_tile,
    type_in,
    unfold,
)

USUAL = [(390, 844)]
EVERY_PHONE = [*USUAL, (320, 568), (844, 390), (568, 320)]
LAPTOP = (1366, 768)
CHECKED = [*EVERY_PHONE, (640, 360)]
ZOOMED = [(180, 320), (422, 195)]
"""Phones at 200%."""
EVERY_DEVICE = [*EVERY_PHONE, LAPTOP]
TAUGHT = dict.fromkeys(GAMES, True)


def phone(
    moment: Moment,
    *steps: Step,
    players: Sequence[int] = (1,),
    sizes: Sequence[Size] = USUAL,
    prefs: Json | None = None,
    taught: Json | None = None,
    you: Json | None = None,
    **room: object,
) -> Scene:
    """`players` are those on this phone. `room` and `you` change what it is told."""

    async def open_page(staged: StagedPhone, context: Json) -> None:
        on_laptop = context["viewport"]["width"] == LAPTOP[0]
        device = {"is_mobile": False, "has_touch": False} if on_laptop else {}
        await staged.open(
            room_of(moment, **room),
            you_of(moment, *players) | (you or {}) if players else None,
            storage={"prefs": prefs or {}, "taught": TAUGHT if taught is None else taught},
            **context | device | {"device_scale_factor": 1 if on_laptop else 2},
        )

    return Scene(open_page, StagedPhone, steps, sizes)


def ends_by_tile(table: LineTable) -> Counter[tuple[int, int]]:
    return Counter(play.tile for play in table.plays())


def has_a_choice(table: LineTable) -> bool:
    """Several tiles fit, one of them at either end, and several don't."""
    fitting, hand = ends_by_tile(table), table.hands[table.turn]
    return 1 < len(fitting) < len(hand) - 1 and max(fitting.values()) > 1


def can_score(table: LineTable) -> bool:
    return len(table.plays()) > 3 and any(
        play.points and ends_by_tile(table)[play.tile] > 2 for play in table.plays()
    )


def table_of(moment: Moment) -> LineTable:
    assert moment.table
    return moment.table


async def see_it_kept(staged: StagedPage) -> None:
    await until(staged.page, "Object.keys(localStorage).some((key) => key.includes('unfinished'))")


def pick_up(moment: Moment) -> Step:
    """Tap the tile that fits the most ends."""
    return tap_tile(list(ends_by_tile(table_of(moment)).most_common(1)[0][0]))


def tap_a_misfit(moment: Moment) -> Step:
    table = table_of(moment)
    return tap_tile(list(min(set(table.hands[table.turn]) - set(ends_by_tile(table)))))


def hint_for(moment: Moment) -> Step:
    view = table_of(moment).seat_view()
    advice = as_sent(explain_unsearched(view, view.plays[0]))
    return answer("hint", {"step": moment.step, **advice.pop("play"), **advice})


def uncover(moment: Moment, *players: int) -> Step:
    async def step(staged: StagedPage) -> None:
        await press("controller.uncover", name="Ada")(staged)
        await staged.push(
            room_of(moment, settings=PASSED), you_of(moment, *players, uncovered=players[0])
        )

    return step


def show(**room: object) -> Step:
    return lambda staged: staged.show(**room)


async def place_moved(staged: StagedPhone) -> None:
    staged.refuse("place_moved", player=1, name="Ada")
    await staged.push(staged.room)


def typed_a_namesake(submit: str) -> tuple[Step, ...]:
    taken = {"code": "name_taken", "reason": "name_taken", "params": {"player": 2, "name": "Bo"}}
    return type_in("Bo"), press(submit), answer("error", taken), see("controller.namesake.title")


def welcome_back(staged: StagedPhone) -> Awaitable[None]:
    drawn = {"kind": "draw", "player": 1, "auto": True}
    laid = {"kind": "play", "player": 1, "tile": [6, 4], "end": "left", "auto": True}
    missed = [{"kind": "deal", "player": 2}, drawn, drawn, {"kind": "skip", "player": 1}, laid]
    staged.say(type="welcome", player=1, token="staged", missed=missed)
    return staged.show()


def menu(page: str, *then: Step) -> tuple[Step, Step]:
    return MENU, open_dialog(f"controller.menu.{page}", *then)


LOBBY, THREE = gathered(4), gathered(3)
ON_TURN = played(gathered(4), has_a_choice, round=3, turn=1, laid=7)
OFF_TURN = played(gathered(4), round=3, turn=3, laid=9)
OPENING = played(gathered(4), round=1, turn=1, laid=0)
MUST_DRAW = played(THREE, lambda table: table.boneyard and not table.plays(), turn=1, laid=8)
MUST_PASS = played(gathered(4), lambda table: not table.plays(), turn=1, laid=12)
THIRTY = hoarding(played(gathered(9), turn=1, laid=9), 1, 30)
TWELVE = played(gathered(12), round=1, turn=8, laid=30)
FIVES = played(gathered(3, game="fives", target=200), can_score, round=2, turn=1)
PARTNERS = played(gathered(4, partners=True), has_a_choice, round=3, turn=1)
WON = played(gathered(4), phase="round_over", round=2, ending="domino", winner=1)
BLOCKED = played(gathered(4), phase="round_over", ending="blocked", winner=2)
MATCH = played(gathered(4), phase="match_over", winner=1)

SOLO = gathered(2, {2: "hard"})
SOLO_TURN = played(SOLO, has_a_choice, round=2, turn=1, laid=7)
SOLO_FULL = played(SOLO, lambda table: table.plays(), turn=1, laid=24)
PASSED_FULL = played(THREE, lambda table: table.plays(), turn=1, laid=22)
PASSED = ONE_DEVICE | {"hints": False}

HOME, MENU = go_to("/play"), open_dialog("controller.menu")
COMPUTER, PASS_AND_PLAY = open_dialog("home.way.computer"), open_dialog("home.way.passed")
SHEET = answer("sheet", sheet_of(ON_TURN))
LARGE, RIVAL_AWAY = {"large": True}, {"changes": {3: AWAY}, "countdown": countdown("skip")}
CLAIM = long_claim(room_of(ON_TURN), you_of(ON_TURN, 1))
DEALS = countdown("deal") | {"running": True}
NAMESAKE = typed_a_namesake("controller.join")
RESTING = {1: {"sitting_out": True}}

ARRIVING = {
    "home": phone(LOBBY, HOME, see("home.code"), players=(), sizes=EVERY_DEVICE),
    "home unfinished game": phone(ON_TURN, see_it_kept, HOME, see("home.go_on")),
    "home no code": phone(LOBBY, HOME, press("controller.join"), see("home.no_code"), players=()),
    "home computer": phone(LOBBY, HOME, COMPUTER, players=(), sizes=EVERY_PHONE),
    "home computer more": phone(LOBBY, HOME, COMPUTER, unfold, players=()),
    "home pass and play": phone(LOBBY, HOME, PASS_AND_PLAY, players=(), sizes=EVERY_PHONE),
    "door": phone(LOBBY, players=(), sizes=EVERY_PHONE),
    "door name error": phone(
        LOBBY,
        type_in("Maximiliana the Great"),
        press("controller.join"),
        error("bad_message", "name_too_long", limit=16),
        players=(),
    ),
    "door full room": phone(TWELVE, players=()),
    "door locked room": phone(OFF_TURN, players=(), settings=SETTINGS | {"locked": True}),
    "door claim offer": phone(OFF_TURN, players=(), changes={2: AWAY}),
    "door claim waiting": phone(
        OFF_TURN,
        press("controller.thats_me", name="Bo"),
        show(claims=[claim_on(2, [1, 3, 4])]),
        players=(),
        changes={2: AWAY},
    ),
    "door is this you": phone(LOBBY, *NAMESAKE, players=(), sizes=EVERY_PHONE),
    "door place moved": phone(OFF_TURN, place_moved, sizes=EVERY_PHONE),
    "door full room names": phone(TWELVE, press("controller.playing_elsewhere"), players=()),
    "lobby alone": phone(gathered(1)),
    "lobby host": phone(LOBBY, sizes=EVERY_PHONE),
    "lobby guest": phone(LOBBY, players=[2]),
    "lobby of twelve": phone(gathered(12), sizes=EVERY_PHONE[:2]),
    "lobby add a computer": phone(LOBBY, open_dialog("controller.lobby.computer")),
    "waiting for next deal": phone(joined(OFF_TURN, 1), players=[5]),
    "watcher": phone(OFF_TURN, press("controller.just_watch"), players=(), sizes=EVERY_PHONE),
}

PLAYING = {
    "off turn": phone(OFF_TURN, sizes=EVERY_PHONE),
    "off turn of twelve": phone(TWELVE, sizes=EVERY_PHONE[:2]),
    "off turn rival away": phone(OFF_TURN, **RIVAL_AWAY),
    "large tiles rival away": phone(OFF_TURN, prefs=LARGE, sizes=[(640, 360)], **RIVAL_AWAY),
    "line hidden rival away": phone(OFF_TURN, prefs={"line": False}, **RIVAL_AWAY),
    "zoomed": phone(ON_TURN, sizes=ZOOMED),
    "zoomed rival away": phone(OFF_TURN, sizes=ZOOMED, **RIVAL_AWAY),
    "zoomed choosing an end": phone(FIVES, pick_up(FIVES), sizes=ZOOMED),
    "opening": phone(OPENING),
    "on turn": phone(ON_TURN, sizes=EVERY_PHONE),
    "on turn timer": phone(ON_TURN, countdown=countdown("turn", 9, 30)),
    "choosing an end": phone(ON_TURN, pick_up(ON_TURN), sizes=EVERY_PHONE),
    "tile does not fit": phone(ON_TURN, tap_a_misfit(ON_TURN)),
    "must draw": phone(MUST_DRAW, sizes=EVERY_PHONE),
    "must pass": phone(MUST_PASS),
    "thirty tiles": phone(THIRTY, sizes=EVERY_PHONE),
    "large tiles": phone(ON_TURN, prefs=LARGE, sizes=EVERY_PHONE),
    "all fives": phone(FIVES),
    "all fives choosing an end": phone(FIVES, pick_up(FIVES), sizes=EVERY_PHONE),
    "partners": phone(PARTNERS),
    "line hidden": phone(ON_TURN, prefs={"line": False}, sizes=EVERY_PHONE),
    "shared by two": phone(OFF_TURN, players=[1, 2]),
    "shared on turn": phone(ON_TURN, players=[1, 2], sizes=EVERY_PHONE),
    "shared by five": phone(TWELVE, players=[1, 2, 3, 4, 5], sizes=EVERY_PHONE),
    "shared must draw": phone(
        MUST_DRAW, uncover(MUST_DRAW, 1, 2), players=[1, 2], sizes=EVERY_PHONE
    ),
    "back from away": phone(OFF_TURN, welcome_back, sizes=EVERY_PHONE),
    "sitting out": phone(joined(OFF_TURN, 1), players=[5], changes={5: RESTING[1]}),
    "sitting out result": phone(WON, changes=RESTING, countdown=DEALS, sizes=EVERY_PHONE),
    "paused": phone(OFF_TURN, paused=True),
    "paused by itself": phone(WON, paused=True, nobody_moved=True),
    "claim for others to answer": phone(OFF_TURN, changes={2: AWAY}, claims=[claim_on(2, [3, 4])]),
    "claim to answer": phone(
        OFF_TURN, changes={2: AWAY}, claims=[claim_on(2)], you={"can_approve": [1]}
    ),
    "long claim": phone(ON_TURN, CLAIM, sizes=EVERY_PHONE),
    "long claim line hidden": phone(ON_TURN, CLAIM, prefs={"line": False}),
    "long claim large tiles": phone(ON_TURN, CLAIM, prefs=LARGE),
    "long claim over help": phone(ON_TURN, *menu("help"), CLAIM, sizes=EVERY_PHONE),
    "long notice": phone(MUST_DRAW, long_notice, sizes=EVERY_PHONE),
    "long notice in the lobby": phone(LOBBY, long_notice),
    "long notice over a result": phone(WON, long_notice, countdown=DEALS),
    "round result": phone(WON, countdown=DEALS, sizes=EVERY_PHONE),
    "round result blocked": phone(BLOCKED, players=[3], countdown=DEALS),
    "match result": phone(MATCH, countdown=DEALS, sizes=EVERY_PHONE),
    "reconnecting": phone(ON_TURN, hang_up(), see("net.reconnecting")),
    "replaced": phone(ON_TURN, hang_up(CloseCode.REPLACED), see("controller.waiting.replaced")),
    "no room": phone(
        LOBBY, hang_up(CloseCode.NO_SUCH_ROOM), see("controller.waiting.gone"), players=()
    ),
}

MENUS = {
    "menu": phone(ON_TURN, MENU, sizes=EVERY_PHONE),
    "menu settings": phone(ON_TURN, *menu("settings")),
    "menu score sheet": phone(ON_TURN, *menu("sheet", SHEET)),
    "menu last result": phone(ON_TURN, *menu("last_result", SHEET)),
    "menu invite": phone(ON_TURN, *menu("invite")),
    "menu add a player": phone(ON_TURN, *menu("add")),
    "menu add a namesake": phone(ON_TURN, *menu("add"), *typed_a_namesake("controller.place.save")),
    "menu places": phone(ON_TURN, *menu("places")),
    "menu rename": phone(ON_TURN, *menu("places"), open_dialog("controller.place.rename")),
    "menu character": phone(ON_TURN, *menu("character"), sizes=EVERY_PHONE),
    "menu leave": phone(ON_TURN, *menu("places"), open_dialog("controller.place.leave")),
    "help rules": phone(ON_TURN, *menu("help"), sizes=EVERY_PHONE),
    "help questions": phone(ON_TURN, *menu("help"), pick_tab("help.tab.questions")),
    "help tips": phone(ON_TURN, *menu("help"), pick_tab("help.tab.tips")),
    "host game": phone(LOBBY, *menu("host"), pick_tab("host.tab.game"), sizes=EVERY_PHONE),
    "host players": phone(LOBBY, *menu("host"), pick_tab("host.tab.players")),
    "host table": phone(ON_TURN, *menu("host"), pick_tab("host.tab.table")),
}

ON_ONE_DEVICE = {
    "computer full line": phone(SOLO_FULL, settings=ONE_DEVICE, sizes=EVERY_DEVICE),
    "computer choosing an end": phone(SOLO_TURN, pick_up(SOLO_TURN), settings=ONE_DEVICE),
    "computer hint": phone(
        SOLO_TURN, press("controller.hint"), hint_for(SOLO_TURN), settings=ONE_DEVICE
    ),
    "computer match result": phone(played(SOLO, phase="match_over"), settings=ONE_DEVICE),
    "passed cover": phone(PASSED_FULL, players=[1, 2, 3], settings=PASSED, sizes=EVERY_DEVICE),
    "passed uncovered": phone(
        PASSED_FULL,
        uncover(PASSED_FULL, 1, 2, 3),
        players=[1, 2, 3],
        settings=PASSED,
        sizes=EVERY_DEVICE,
    ),
}

SCENES = ARRIVING | PLAYING | MENUS | ON_ONE_DEVICE
