"""Replays, reviews and the tile tracker on the phone."""

from collections.abc import Sequence

from domino_party.live.tracker import track
from domino_party.party.state import Party
from tests.support.snapshots import ONE_DEVICE, as_sent, gathered, played, room_of, sheet_of, you_of

from . import replayed
from .kept import shown
from .phone import EVERY_PHONE, menu, phone
from .replayed import DRAWN, PAIRS, SOLO, TRAINS, frame_at, serving, slide_to
from .scene import Scene, Size
from .steps import Json, Step, answer, in_turn, open_dialog, press, see

TABLET = (1024, 768)
BOTH = EVERY_PHONE[:2]
EVERY = [*EVERY_PHONE, TABLET]
JUDGED = shown(".review-meter[hidden] ~ .review-rounds .review-round")
MID_ROUND = played(gathered(4, game="block"), lambda table: len(track(table).lacks) > 1)
WORDIEST = {"reason": "frees_partner", "params": {"player": 2, "number": 6}}
SHOWING = {"paused": True, "showing": {"record": PAIRS.step, "frame": 5}}


def review(
    moment: Party,
    *steps: Step,
    verdicts: int | None = None,
    reason: Json | None = None,
    **options: object,
) -> Scene:
    opening = open_dialog("controller.review", answer("sheet", sheet_of(moment)))
    served = serving(moment, verdicts=verdicts, reason=reason)
    return phone(moment, served, opening, *steps, **{"settings": ONE_DEVICE} | options)


def replay(moment: Party, share: float, sizes: Sequence[Size] = BOTH) -> Scene:
    sheet = answer("sheet", sheet_of(moment))
    opening = press("controller.replay"), sheet, sheet, shown(".replay-tool")
    return phone(moment, serving(moment), *opening, slide_to(frame_at(moment, share)), sizes=sizes)


def tracker(moment: Party, sizes: Sequence[Size] = BOTH) -> Scene:
    assert moment.table
    counted = as_sent(track(moment.table))
    return phone(moment, open_dialog("host.switch.tracker"), tracker=counted, sizes=sizes)


def open_tip(staged):
    return in_turn(JUDGED, lambda _: staged.page.locator(".review-tip").first.click(), DRAWN)(
        staged
    )


def turn_comes(staged):
    moment = played(gathered(2, {2: "hard"}), round=2, turn=1)
    return staged.push(room_of(moment, settings=ONE_DEVICE), you_of(moment, 1))


SHARED = played(gathered(2, game="party", rounds=1), phase="match_over")

SCENES = {
    "coach offer": phone(SOLO, settings=ONE_DEVICE, sizes=BOTH),
    "coach sheet": phone(PAIRS, *menu("sheet", answer("sheet", sheet_of(PAIRS)))),
    "coach working": review(SOLO, shown(".review-dots :not(.replay-mark-open)"), verdicts=1),
    "coach review": review(SOLO, JUDGED, sizes=BOTH),
    "coach review shared": review(SHARED, JUDGED, players=(1, 2)),
    "coach tip": review(SOLO, open_tip, sizes=EVERY),
    "coach tip wordy": review(SOLO, open_tip, reason=WORDIEST),
    "coach what if": review(SOLO, open_tip, press("review.better")),
    "coach turn": review(SOLO, open_tip, slide_to(1), turn_comes, sizes=BOTH),
    "coach replay pairs": replay(PAIRS, 0.5, EVERY),
    "coach replay ending": replay(replayed.FIVES, 1),
    "coach replay twelve": replay(replayed.TWELVE, 0.4, EVERY),
    "coach replay trains": replay(TRAINS, 0.5, EVERY),
    "coach replay twelve trains": replay(replayed.TWELVE_TRAINS, 0.5, EVERY),
    "coach shown to host": phone(MID_ROUND, **SHOWING, sizes=BOTH),
    "coach shown to guest": phone(PAIRS, see("showing.waits"), players=(2,), **SHOWING),
    "coach watching": phone(
        PAIRS,
        serving(PAIRS),
        press("showing.watch"),
        answer("sheet", sheet_of(PAIRS)),
        DRAWN,
        players=(2,),
        **SHOWING,
    ),
    "coach tracker": tracker(MID_ROUND, EVERY),
    "coach tracker party": tracker(played(gathered(12, game="party"), laid=30)),
    "coach tracker trains": tracker(played(gathered(4, game="mexican_train"), laid=12)),
}
