"""A finished round's frames and verdicts, served in the place of the real room's."""

from functools import cache
from itertools import islice

from msgspec.json import decode, encode
from msgspec.structs import replace
from playwright.async_api import Route

from domino_party.game.record import Record, Sitter
from domino_party.game.seat_view import Play
from domino_party.party.state import Party
from domino_party.review.verdicts import judge
from domino_party.tables.replay import replay
from domino_party.web.routes.replays import frames_of, judgement_of
from tests.support.snapshots import as_sent, gathered, played
from tests.support.staged import StagedPage

from .kept import shown
from .steps import Json, Step, in_turn


def _finished(players: int, computers: dict[int, str] | None = None, **rules: object) -> Party:
    return played(gathered(players, computers, **rules), phase="round_over", round=1)


SOLO = _finished(2, {2: "hard"})
PAIRS = _finished(4, game="dominican")
FIVES = _finished(3, game="fives")
TWELVE = _finished(12, game="party")
TRAINS = _finished(4, game="mexican_train")
TWELVE_TRAINS = _finished(12, game="mexican_train")

DRAWN = shown(".dialog-ready .replay-tiles span")


def record_of(moment: Party, name: str | None = None) -> Record:
    assert moment.table
    sitters = tuple(Sitter(p.id, name or p.name, p.badge, p.computer) for p in moment.places)
    return replace(moment.table.record(), players=sitters)


@cache
def _judgement(encoded: bytes, at: int) -> Json:
    record = decode(encoded, type=Record)
    before, event = next(islice(replay(record), at - 1, None)), record.events[at]
    verdict = judge(record.rules, before.seat_view(), Play(event.tile, event.end, event.points))
    return as_sent(judgement_of("", record, before, verdict))


def serving(moment: Party, *, verdicts: int | None = None, reason: Json | None = None) -> Step:
    """Every record is this round's. After so many `verdicts`, the rest never come.

    A `reason` with its params takes the place of each true one.
    """

    async def step(staged: StagedPage) -> None:
        record, asked = record_of(moment, staged.name), []
        frames = as_sent(list(frames_of("", record)))
        can_review = "trains" not in frames[0]["room"]

        async def give_frames(route: Route) -> None:
            await route.fulfill(json={"frames": frames, "can_review": can_review})

        async def give_verdict(route: Route) -> None:
            asked.append(int(route.request.url.rpartition("/")[2]))
            if verdicts is None or len(asked) <= verdicts:
                await route.fulfill(json=_judgement(encode(record), asked[-1]) | (reason or {}))

        await staged.page.route("**/records/*/frames", give_frames)
        await staged.page.route("**/records/*/verdicts/*", give_verdict)

    return step


def frame_at(moment: Party, share: float) -> int:
    assert moment.table
    return round(share * (len(moment.table.events) - 1))


def slide_to(frame: int) -> Step:
    return in_turn(DRAWN, lambda staged: staged.page.get_by_role("slider").fill(str(frame)))
