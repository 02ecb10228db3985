"""The phone in Mexican Train."""

from collections import Counter
from collections.abc import Awaitable, Sequence
from typing import Any

from domino_party.computer.trains.plan import best_train
from domino_party.game.tiles import Tile
from domino_party.game.trains import train_of
from domino_party.party.state import Party as Moment
from domino_party.tables.train_table import TrainTable
from tests.support.snapshots import ONE_DEVICE, SETTINGS, gathered, hoarding, played
from tests.support.staged import StagedPage
from tests.support.trains import seated_at, trains

from .phone import EVERY_PHONE, LAPTOP, USUAL, phone
from .phone_round import TABLET
from .scene import Scene
from .steps import Step, answer, in_turn, open_dialog, press, tap_tile

SMALL = EVERY_PHONE[1:2]
UPRIGHT = EVERY_PHONE[:2]
HINTS = SETTINGS | {"hints": True}
# Tiles laid by the early, middle and late part of a round, for each size of table.
STAGES = {2: (0, 14, 28), 6: (6, 30, 52), 12: (8, 34, 54)}


def table_of(moment: Moment) -> TrainTable:
    assert isinstance(moment.table, TrainTable)
    return moment.table


def ready(staged: StagedPage) -> Awaitable[None]:
    return staged.page.locator(".of-trains").wait_for()


def planned(tiles: Sequence[Tile]) -> Step:
    """A script's clicks are spared the guard against double taps."""

    async def step(staged: StagedPage) -> None:
        for high, low in tiles:
            await staged.page.locator(f'[data-slot="{high}-{low}/0"]').dispatch_event("click")

    return step


def best_plan(moment: Moment, most: int = 25) -> Sequence[Tile]:
    table = table_of(moment)
    return best_train(table.trains[train_of(1)].number, table.hands[1], lambda tile: 1)[:most]


def with_plan(moment: Moment, tiles: Sequence[Tile] | None = None) -> Step:
    """On a later turn of hers, Ada has to ask to plan."""
    table, plan = table_of(moment), planned(best_plan(moment) if tiles is None else tiles)
    if table.turn != 1 or 1 in table.yet_to_run:
        return plan
    return in_turn(press("controller.train.mode.plan"), plan, press("controller.train.mode.play"))


def at_stage(players: int, stage: int) -> Moment:
    """It is Ada's turn, except in the middle."""
    lobby = gathered(players, game="mexican_train")
    facts = {"phase": "playing", "round": 1, "laid": STAGES[players][stage]}
    return played(lobby, lambda table: (table.turn == 1) != (stage == 1) and table.plays(), **facts)


def widest_choice(table: TrainTable) -> tuple[Tile, int]:
    return Counter(play.tile for play in table.plays()).most_common(1)[0]


def scene(moment: Moment, *steps: Step, **options: Any) -> Scene:
    return phone(moment, ready, *steps, **options)


MOMENTS = {
    f"{name} of {players}": at_stage(players, stage)
    for players in STAGES
    for stage, name in enumerate(("early", "middle", "late"))
}
FIRST_TURN, WAITING, LATE = (MOMENTS[name] for name in ("early of 2", "middle of 6", "late of 12"))
HOARD = hoarding(WAITING, 1, 25)
LONG_PLAN = best_plan(HOARD, 11)
MANY_OPEN = played(
    gathered(12, game="mexican_train"),
    lambda table: table.plays() and widest_choice(table)[1] > 5,
    turn=1,
    round=1,
)
HANDS = ("12-9 9-4 4-2 2-1 11-4 7-7 6-3", "12-4 12-11 11-11 8-8 5-0")
TO_COVER = seated_at(trains(*HANDS, moves="12-9 12-11@m 9-4 11-11@m draw pass"))
CHOOSING = seated_at(trains(*HANDS, moves="12-9 12-4@m"))
STUCK = seated_at(trains("7-7 6-3 5-1", "12-4 3-3", moves="draw"))
MID_RUN = seated_at(trains(*HANDS, moves="12-9", first_turn="run"))
CHAIN = [(9, 4), (4, 2), (2, 1)]
HINT = {"step": CHOOSING.step, "tile": [9, 4], "end": "train-1", "reason": "builds_train"}

SCENES = {
    f"trains {name}": scene(moment, with_plan(moment), sizes=UPRIGHT)
    for name, moment in MOMENTS.items()
} | {
    "trains 25 tiles": scene(
        HOARD, planned([*LONG_PLAN, LONG_PLAN[4]]), sizes=[*EVERY_PHONE, TABLET, LAPTOP]
    ),
    "trains 25 tiles with no tv": scene(
        HOARD, planned(LONG_PLAN), settings=ONE_DEVICE, sizes=SMALL
    ),
    "trains with no tv": scene(
        FIRST_TURN, with_plan(FIRST_TURN), settings=ONE_DEVICE, sizes=[*EVERY_PHONE, LAPTOP]
    ),
    "trains watched": phone(
        LATE, press("controller.just_watch"), ready, players=(), sizes=[*USUAL, LAPTOP]
    ),
    "trains covered": scene(CHOOSING, players=(1, 2), settings=ONE_DEVICE, sizes=SMALL),
    "trains lesson": scene(FIRST_TURN, taught={"mexican_train": ["goal", "match"]}, sizes=SMALL),
    "trains mid run": scene(MID_RUN, planned(CHAIN), settings=HINTS, sizes=SMALL),
    "trains which train": scene(CHOOSING, tap_tile([9, 4]), sizes=UPRIGHT),
    "trains many open": scene(
        MANY_OPEN, tap_tile(list(widest_choice(table_of(MANY_OPEN))[0])), sizes=EVERY_PHONE
    ),
    "trains asks first": scene(
        CHOOSING,
        with_plan(CHOOSING, CHAIN),
        tap_tile([4, 2]),
        open_dialog("trains.mexican"),
        sizes=SMALL,
    ),
    "trains double": scene(TO_COVER, tap_tile([4, 2]), sizes=SMALL),
    "trains must pass": scene(STUCK, sizes=SMALL),
    "trains hint": scene(
        CHOOSING,
        press("controller.hint"),
        answer("hint", HINT | {"params": {"count": 2}}),
        settings=HINTS,
        sizes=SMALL,
    ),
}
