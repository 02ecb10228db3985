"""Replays and the tile tracker on the display."""

from domino_party.live.tracker import track
from domino_party.party.state import Party
from tests.support.snapshots import as_sent, gathered, played, room_of, sheet_of

from . import replayed
from .display import display
from .kept import shown
from .scene import Scene
from .steps import answer


def showing(moment: Party, share: float, **options: object) -> Scene:
    frame = replayed.frame_at(moment, share)
    room = room_of(moment, paused=True, showing={"record": moment.step, "frame": frame})
    steps = replayed.serving(moment), lambda staged: staged.show(room)
    return display(
        room_of(moment), *steps, answer("sheet", sheet_of(moment)), replayed.DRAWN, **options
    )


def tracker(players: int, laid: int, **rules: object) -> Scene:
    moment = played(gathered(players, **rules), laid=laid)
    assert moment.table
    return display(room_of(moment, tracker=as_sent(track(moment.table))), shown(".tracker"))


SCENES = {
    "coach replay pairs": showing(replayed.PAIRS, 0.6),
    "coach replay watched": showing(replayed.FIVES, 1, key=False),
    "coach replay twelve": showing(replayed.TWELVE, 0.4),
    "coach replay trains": showing(replayed.TRAINS, 0.5),
    "coach replay twelve trains": showing(replayed.TWELVE_TRAINS, 0.5),
    "coach tracker": tracker(4, 19, game="block"),
    "coach tracker cuban": tracker(4, 1, game="cuban"),
    "coach tracker cuban late": tracker(4, 30, game="cuban"),
    "coach tracker twelve": tracker(12, 66, game="party"),
    "coach tracker trains": tracker(12, 2, game="mexican_train"),
}
