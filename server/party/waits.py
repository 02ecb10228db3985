"""The one thing that a room is waiting for, and what happens when its time is up."""

from typing import Literal

from msgspec import Struct

from ..game.rules import Level
from ..game.seat_view import Play
from ..tables.table import Table
from . import course
from .presence import Absence, Absences, Moment
from .seating import can_deal
from .state import Party

COUNTING_SECONDS = 5
"""About how long the screens take to count a round's hands."""
READING_SECONDS = 8
RACE_SECONDS = 3
"""After the hands, a display gives the standings the table."""
PODIUM_SECONDS = 10
AWARD_SECONDS = 3
"""The screens give out a match's awards one after another."""
GIVE_UP_SECONDS = 120
REPEAT_GRACE_SECONDS = 2
BRISK_SECONDS = 0.35
"""Just long enough to see a move: for fast computers, and between the draws of a skip."""
FORCED_SECONDS = 1
STAND_IN_LEVEL: Level = "hard"


class Pacing(Struct, frozen=True):
    deal_countdown: float | None = None
    """Exact if it is given. Otherwise a result gets time to be counted, and then to be read."""
    away_grace: float = 8
    computer_delay: float = 1.2
    is_limited: bool = True
    """Off for load tests: no limit on reactions, or on the rooms that an address keeps."""


class Wait(Struct, frozen=True):
    kind: Literal["deal", "skip", "stand_in", "turn", "give_up", "computer", "skipping", "forced"]
    step: int
    seconds: float
    running: bool = True
    level: Level | None = None
    """The computer that moves when the time is up."""


def next_wait(party: Party, absent: Absences, pacing: Pacing) -> Wait | None:
    table = party.table
    if table is None:
        return None
    if table.result is not None:
        if party.settings.deal_on_tap:
            return None
        seconds = _between_deals(party, pacing)
        return Wait("deal", party.step, seconds, not party.paused and can_deal(party, absent))
    for place in party.places:
        if place.owners and place.id in table.hands and place.id not in absent:
            return _turn_wait(party, table, absent.get(table.turn), pacing)
    if any(place.id not in absent and not place.sitting_out for place in party.people()):
        return Wait("give_up", party.step, GIVE_UP_SECONDS, not party.paused)
    return None


def time_up(party: Party, wait: Wait, play: Play | None, moment: Moment) -> Party:
    """`play` is the choice of the wait's computer, if it had anything to play."""
    table = party.round_in_play
    if table is None:
        return course.deal(party, moment)
    if wait.kind == "give_up":
        return course.advance(party, table.give_up())
    if wait.level is None and wait.kind != "forced":
        return course.skip(party, table)
    return course.advance(party, table.make(play, auto=party.place(table.turn).is_person))


def _between_deals(party: Party, pacing: Pacing) -> float:
    match_over = party.phase == "match_over"
    if pacing.deal_countdown is not None:
        return pacing.deal_countdown * (2 if match_over else 1)
    awards = party.last_round.awards if party.last_round else ()
    ceremony = PODIUM_SECONDS + AWARD_SECONDS * len(awards) if match_over else RACE_SECONDS
    return COUNTING_SECONDS + ceremony + READING_SECONDS


def _turn_wait(party: Party, table: Table, absence: Absence | None, pacing: Pacing) -> Wait | None:
    settings, step, running = party.settings, party.step, not party.paused
    if party.skipping:
        return Wait("skipping", step, min(BRISK_SECONDS, pacing.away_grace), running)
    level = party.place(table.turn).computer
    if absence and settings.absent == "wait":
        return None
    if absence and settings.absent == "skip":
        limit = REPEAT_GRACE_SECONDS if absence.waited_for else pacing.away_grace
        return Wait("skip", step, min(limit, pacing.away_grace), running)
    if absence and settings.absent == "computer":
        level = STAND_IN_LEVEL
        if not absence.waited_for:
            return Wait("stand_in", step, pacing.away_grace, running, level)
    if level:
        limit = BRISK_SECONDS if settings.fast else pacing.computer_delay
        return Wait("computer", step, min(limit, pacing.computer_delay), running, level)
    if settings.forced_moves and not table.plays():
        return Wait("forced", step, min(FORCED_SECONDS, pacing.computer_delay), running)
    return Wait("turn", step, settings.turn_timer, running) if settings.turn_timer else None
